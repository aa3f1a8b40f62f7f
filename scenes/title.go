package scenes

import (
	"slices"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
)

// title is the first screen. Play is selected, so one press starts a match.
type title struct{}

func (title) name() string { return "title" }

func (title) update(a *App) {
	u := &a.ui
	doors := slices.Concat(
		[]Door{{"Lobby", "Play with friends on this machine, and choose the mode and the map", (*App).openLobby}},
		a.host.Doors,
		[]Door{{"Settings", "Controls, screen and sound", (*App).openSettings}},
	)
	if a.host.CanQuit {
		doors = append(doors, Door{"Quit", "See you in the ring", func(a *App) { a.quitting = true }})
	}

	u.Wash(paint.Ink.Fade(0.1), paint.Ink.Fade(0.55))
	body := u.Body()
	u.Footer(&body, "")
	caption := ui.Bottom(&body, 24)
	columns, rows, width := len(doors), 1, 156*float64(len(doors))
	if u.Tall() {
		columns, rows, width = 1, len(doors), 340
	}
	menu := ui.Middle(ui.Bottom(&body, ui.Rows(rows, 50)), width, body.H())
	play := ui.Middle(ui.Bottom(&body, 78), 340, 66)
	u.Logo(ui.Middle(geom.R(body.Min.X, body.Min.Y, body.W(), body.H()*0.62), 640, 210))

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
	u.Text(caption, about, ui.Style{Size: 15, Align: paint.Centre, Outline: true})
	if u.Asked(input.MenuBack) && a.host.CanQuit {
		a.stack[0].page.Select("Quit")
	}
}

func (a *App) quickMatch() {
	plan := quickPlan(a.host.Library, a.settings.Name)
	a.playPlan(&plan)
}
