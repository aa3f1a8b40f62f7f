package lobby

import (
	"fmt"
	"slices"

	"ringout/assets"
	"ringout/render/geom"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
)

// shuffle stands among the maps for a bag of them.
var shuffle = sim.Asset{Name: sim.AllMaps, Title: "Shuffle", About: "A new map for every round, of all that suit"}

// followSuggestion has the mode follow the number of people, until the host chooses something.
func (l *Screen) followSuggestion(ctx *screen.Context) {
	options := l.state.Options
	if !options.Suggested || !l.hosting() {
		return
	}
	// Each suggestion is tried once, or one that cannot be played would say so in every frame.
	if mode := l.state.Suggestion(&ctx.Library.Catalog); mode != options.Mode && mode != l.suggested {
		options.Mode, options.Map, l.suggested = mode, "", mode
		l.choose(ctx, options)
	}
}

// byHand is the room's options, for the host to change. They then stay, whoever comes or goes.
func (l *Screen) byHand() lobby.Options {
	options := l.room.State().Options
	options.Suggested = false
	return options
}

func (l *Screen) roundsCell(ctx *screen.Context, r geom.Rect) {
	s, value := l.state, "One match"
	if s.Rounds() > 1 {
		value = ctx.UI.Numbers("First to %d", s.Rounds())
	}
	if step := choice(ctx, r, "rounds", "Rounds", value); step != 0 {
		counts := []int32{1, 2, 3, 5, 7, 10, s.Mode().Series.Rounds, s.Rounds()}
		slices.Sort(counts)
		options := l.byHand()
		options.Rounds = ui.Cycle(slices.Compact(counts), s.Rounds(), step)
		l.send(ctx, lobby.Choose{Options: options})
	}
}

// mapChoices are shuffle, unless a map has taken its name, and then the maps on offer.
func (l *Screen) mapChoices(lib *assets.Library) (choices []galleryItem) {
	maps := l.maps(lib, l.state.Options.Mode)
	if len(maps) > 1 && lib.Map(sim.AllMaps) == nil {
		choices = append(choices, galleryItem{Asset: shuffle, note: fmt.Sprintf("%d maps", len(maps)), arenas: maps})
	}
	ours := func(m *sim.Map) bool { return assets.IsBuiltInMap(m.Name) }
	own := slices.DeleteFunc(slices.Clone(maps), ours) // first, or thirty others would hide them
	builtIn := slices.DeleteFunc(slices.Clone(maps), func(m *sim.Map) bool { return !ours(m) })
	for _, m := range slices.Concat(own, builtIn) {
		note := fmt.Sprintf("%d–%d players", m.MinPlayers, m.MaxPlayers)
		choices = append(choices, galleryItem{Asset: m.Asset, note: note, arenas: []*sim.Map{m}})
	}
	return choices
}

func (l *Screen) mapTitle() string {
	if l.state.Content.Bag != nil {
		return shuffle.Title
	}
	return l.state.Content.Map.Title
}

// mostInCollage is how many maps stand for a bag.
const mostInCollage = 4

// collage is one map's picture, or those of the first few of many.
func collage(u *ui.UI, previews screen.Previews, r geom.Rect, maps []*sim.Map) {
	maps = maps[:min(len(maps), mostInCollage)]
	columns := min(len(maps), 2)
	for i, m := range maps {
		u.Picture(ui.Cell(r, columns, (len(maps)+1)/2, i), previews.Of(m))
	}
}
