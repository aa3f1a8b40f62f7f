package scenes

import (
	"slices"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
)

// title is the first screen. Play is selected, so one press starts a match.
type title struct{ doors []Door }

func newTitle(host *Host) *title {
	doors := slices.Concat(
		[]Door{{"Lobby", "Friends on this machine, bots, modes and maps", (*App).openLobby}},
		host.Doors,
		[]Door{{"Settings", "Controls, screen and sound", (*App).openSettings}},
	)
	if host.CanQuit {
		doors = append(doors, Door{"Quit", "See you in the ring", func(a *App) { a.quitting = true }})
	}
	return &title{doors}
}

func (*title) name() string { return "title" }

// intents takes the step down from Play to the lobby, whichever door lies beneath it.
func (*title) intents(a *App) input.Intents {
	intents := a.hub.Menu(input.Anything)
	if page := &a.top().page; intents.Has(input.MenuDown) && page.Selects("Play") {
		page.Select("Lobby")
		a.ui.Sound(ui.Moved)
		intents &^= input.MenuDown
	}
	return intents
}

func (t *title) update(a *App) {
	u, doors := &a.ui, t.doors
	body := u.Body()
	caption := ui.Bottom(&body, 28)
	columns, rows, width := len(doors), 1, 156*float64(len(doors))
	if u.Tall() {
		columns, rows, width = 1, len(doors), 306
	}
	ui.Bottom(&body, 0)
	menu := ui.Middle(ui.Bottom(&body, ui.Rows(rows, u.Thumb(44)+4)), width, body.H())
	play := ui.Middle(ui.Bottom(&body, 60), 300, 58)
	u.Logo(ui.Middle(geom.R(body.Min.X, body.Min.Y, body.W(), body.H()*0.52), 620, 200))

	about := "A rumble against three bots, right now"
	if u.Primary(play, "Play") {
		a.quickMatch()
	}
	for i, door := range doors {
		if u.Button(ui.Inset(ui.Cell(menu, columns, rows, i), 3, 2), door.Label) {
			door.Open(a)
		}
		if u.Selected(door.Label) {
			about = door.About
		}
	}
	if hint := u.Hint(input.MenuConfirm, about); hint.Key != "" {
		u.Panel(ui.Middle(caption, u.HintsWidth(hint)+24, 40).Grow(3), 12, paint.Ink.Fade(0.85))
		u.Hints(caption, paint.Centre, 1, hint)
	}
	if u.Asked(input.MenuBack) && a.host.CanQuit {
		a.stack[0].page.Select("Quit")
	}
}

func (a *App) quickMatch() {
	plan := quickPlan(a.host.Library, a.settings.Name)
	a.playPlan(&plan)
}
