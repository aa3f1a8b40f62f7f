package lobby

import (
	"slices"
	"strings"

	"ringout/assets"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
)

// choose sends options with the content that they name, from this machine's library. In
// place of a mode or a map that it lacks, it takes the usual one.
func (l *Screen) choose(ctx *screen.Context, options lobby.Options) {
	l.sendChoice(ctx, lobby.Choose{Options: options})
}

func (l *Screen) sendChoice(ctx *screen.Context, choice lobby.Choose) {
	lib, options := ctx.Library, choice.Options
	if options.Mode == "" {
		options.Mode, options.Suggested = l.room.State().Suggestion(&lib.Catalog), true
	}
	mode := lookUp(lib.Modes, options.Mode)
	options.Mode = mode.Name
	if options.Map == "" && mode.Series.Shuffle {
		options.Map = sim.AllMaps
	}
	if options.Map != sim.AllMaps && lib.Map(options.Map) == nil {
		maps := l.maps(lib, mode.Name)
		options.Map = (*lookUp(maps, mode.Map)).Name
	}
	gone := func(name string) bool { return indexOf(lib.Variants, name) < 0 }
	options.Variants = slices.DeleteFunc(slices.Clone(options.Variants), gone)
	use := assets.Use{Modes: []string{mode.Name}, Variants: options.NeededVariants()}
	content, err := lib.ContentFor(options.Map, use) // it may be uploaded
	if err != nil {
		ctx.Notify("This map cannot be played", err.Error())
		return
	}
	choice.Options, choice.Content = options, content
	l.send(ctx, choice)
}

// offeredModes leaves out gauntlets, which have a screen of their own.
func offeredModes(lib *assets.Library) []sim.Mode {
	return slices.DeleteFunc(slices.Clone(lib.Modes), func(m sim.Mode) bool { return m.IsGauntlet() })
}

// chooseMode also goes to the new mode's own map and rounds. A round's length is not a match's, nor the other way.
func (l *Screen) chooseMode(ctx *screen.Context, name string) {
	options := l.byHand()
	options.Mode, options.Map, options.Rounds = name, "", 0
	if l.state.Mode().Series.Rounds > 1 || lookUp(ctx.Library.Modes, name).Series.Rounds > 1 {
		options.Length = 0
	}
	l.choose(ctx, options)
}

func (l *Screen) chooseMap(ctx *screen.Context, name string) {
	options := l.byHand()
	options.Map = name
	l.choose(ctx, options)
}

// Reload implements screen.Reloader: a host's room plays the files as they now are.
func (l *Screen) Reload(ctx *screen.Context) error {
	if l.hosting() {
		l.choose(ctx, l.state.Options)
	}
	return nil
}

// maps are those that suit a mode and hold everyone. Failing any, they are those
// that suit the mode, and failing those, all.
func (l *Screen) maps(lib *assets.Library, mode string) []*sim.Map {
	var all, suited, fitting []*sim.Map
	for i := range lib.Maps() {
		m := &lib.Maps()[i]
		all = append(all, m)
		if m.Suits(mode) {
			suited = append(suited, m)
		}
		if m.Suits(mode) && l.state.Players() <= m.MaxPlayers {
			fitting = append(fitting, m)
		}
	}
	switch {
	case fitting != nil:
		return fitting
	case suited != nil:
		return suited
	}
	return all
}

type named interface{ Named() sim.Asset }

// indexOf finds an asset by name, or gives -1.
func indexOf[T named](list []T, name string) int {
	return slices.IndexFunc(list, func(item T) bool { return strings.EqualFold(item.Named().Name, name) })
}

// lookUp finds an asset by name, or else takes the first.
func lookUp[T named](list []T, name string) *T { return &list[max(indexOf(list, name), 0)] }

// stepName goes from one asset's name to its neighbour's, round either end.
func stepName[T named](list []T, name string, step int) string {
	return list[ui.Wrap(indexOf(list, name)+step, len(list))].Named().Name
}
