package editor

import (
	"cmp"
	"reflect"
	"slices"

	"ringout/assets"
	"ringout/input"
	"ringout/render/ui"
	"ringout/scenes/match"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
)

// usualPlayers is how many play a map that suits that many.
const usualPlayers = 4

// testOptions say what Play starts. They are not part of the map.
type testOptions struct {
	mode string // empty for one that suits the map
	bots *int   // nil for as many as suit it
}

func (t testOptions) modeOn(lib *assets.Library, m *sim.Map) string {
	if slices.ContainsFunc(lib.Modes, func(mode sim.Mode) bool { return mode.Name == t.mode }) {
		return t.mode
	}
	if m.Suits(sim.DefaultMode) {
		return sim.DefaultMode
	}
	return m.Modes[0]
}

func (t testOptions) botsOn(m *sim.Map) int {
	if t.bots != nil {
		return *t.bots
	}
	return max(min(usualPlayers, m.MaxPlayers), m.MinPlayers, 2) - 1
}

// rulesOfClass are those without which an object of a class does nothing.
var rulesOfClass = map[string]sim.Rules{"hill": sim.Hill{}, "goal": sim.Flags{}, "ball": sim.Ball{}}

// follow chooses the mode that tries out an object that has just been drawn.
func (t *testOptions) follow(lib *assets.Library, m *sim.Map, class string) {
	rules := rulesOfClass[class]
	if class == "goal" && len(m.Balls) > 0 {
		rules = sim.Ball{}
	}
	uses := func(mode sim.Mode) bool { return reflect.TypeOf(mode.Rules) == reflect.TypeOf(rules) }
	if i := slices.IndexFunc(lib.Modes, uses); i >= 0 {
		t.mode = lib.Modes[i].Name
	}
}

// play starts a match against bots. A test has no countdown, is not recorded, and ends with the pause button.
func (e *Editor) play(ctx *screen.Context, test bool) {
	draft := e.draft(ctx.Library)
	lib, err := draft.Library()
	if err != nil {
		e.showProblem(draft.Problems[0])
		if len(e.selected) == 0 { // or else the hint tells
			ctx.Toast(explain(draft.Problems[0].Cause))
		} else {
			ctx.Toast("Fix this first. Then it can be played.")
		}
		return
	}
	config, err := e.options.configFor(ctx, lib, draft.Map)
	if err == nil {
		config.Preview = test
		config.Back = screen.Action{ID: "editor", Label: "Editor", Do: ctx.LeaveGameplay}
		err = match.Start(ctx, config)
	}
	match.NotifyFailure(ctx, err)
	e.testing = test && err == nil
	if e.testing {
		key := "Pause"
		if !ctx.UI.Touching() {
			key = cmp.Or(ctx.UI.Hint(input.MenuPause, "").Key, key)
		}
		ctx.Toast(key + " goes back to the editor.")
	}
}

// draft is the map as it now is. That is usually the one on the screen, which spares reading it again.
func (e *Editor) draft(lib *assets.Library) *assets.Draft {
	if e.builder.current(e.doc) && e.builder.library == lib {
		return e.builder.draft
	}
	return lib.ReadDraft(e.doc.Write(e.State()))
}

// configFor has a lobby deal the seats, since that knows each mode's teams.
func (t testOptions) configFor(ctx *screen.Context, lib *assets.Library, m *sim.Map) (match.Config, error) {
	options := lobby.Options{Mode: t.modeOn(lib, m), Map: m.Name}
	content, err := lib.Content(m.Name)
	if err != nil {
		return match.Config{}, err
	}
	room := lobby.NewLocal(ctx.Seed, lobby.Profile{Name: ctx.Settings.Name})
	choose, bots := lobby.Choose{Options: options, Content: content}, lobby.SetBots{Count: t.botsOn(m)}
	if err := lobby.SendAll(room, choose, bots); err != nil {
		return match.Config{}, err
	}
	if err := room.Send(lobby.Start{Options: room.State().Options}); err != nil {
		return match.Config{}, err
	}
	setup := room.State().Match.Setup
	return match.Config{Content: content, Setup: setup, Devices: ctx.Hub.PickDevices(1), OwnContent: true}, nil
}

// endTest comes back from a test, and reports whether it did.
func (e *Editor) endTest(ctx *screen.Context) bool {
	if ctx.Top() == e {
		e.testing = false
	}
	_, inMatch := ctx.Top().(*match.Screen)
	// A browser keeps the Esc that frees the pointer to itself.
	asked := ctx.Hub.Menu(input.Anything).Has(input.MenuPause) || ctx.Hub.Interrupted() && ctx.Frame.Focused
	if !e.testing || !inMatch || !asked {
		return false
	}
	ctx.LeaveGameplay()
	ctx.UI.ClearToasts()
	ctx.Page().Select(canvasID)
	return true
}

// testPage is the page on which the testOptions are chosen.
type testPage struct{ editor *Editor }

func (*testPage) Name() string { return "editor-match" }

func (p *testPage) Update(ctx *screen.Context) {
	const pad, rows = 12, 3
	u, e, lib := ctx.UI, p.editor, ctx.Library
	body, back := u.Sheet("Test match", 560)
	row := u.TouchSize(ui.Row)
	card := ui.Top(&body, ui.Rows(rows, row)+2*pad)
	u.Card(card)
	card = ui.Inset(card, pad, pad)

	m := e.builder.draft.Map
	name := e.options.modeOn(lib, m)
	mode := max(slices.IndexFunc(lib.Modes, func(mode sim.Mode) bool { return mode.Name == name }), 0)
	if step := u.Choice(ui.Top(&card, row), "mode", "Mode", lib.Modes[mode].Title); step != 0 {
		e.options.mode = nextMode(lib.Modes, mode, step)
	}
	bots := e.options.botsOn(m)
	if step := u.Choice(ui.Top(&card, row), "bots", "Bots", u.Numbers("%d", bots)); step != 0 {
		e.options.bots = new(ui.Wrap(bots+step, sim.MaxPlayers))
	}
	play := u.Primary(ui.Top(&card, row), "play", "Play")
	if back || play {
		ctx.Pop()
	}
	if play {
		e.play(ctx, true)
	}
}

// nextMode passes over a gauntlet, which brings its own maps and bots.
func nextMode(modes []sim.Mode, from, step int) string {
	next := ui.Wrap(from+step, len(modes))
	for next != from && modes[next].IsGauntlet() {
		next = ui.Wrap(next+step, len(modes))
	}
	return modes[next].Name
}
