package scenes

import (
	"slices"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
)

// pauseScreen stops a match on this machine. One that others play in goes on behind it.
type pauseScreen struct{ resume, settings func() }

func (a *App) pause() { a.push(pauseScreen{a.pop, a.openSettings}) }

func (pauseScreen) name() string { return "pause" }

// way is a button and what it does.
type way struct {
	label string
	do    func()
}

// offered leaves out the ways that do nothing.
func offered(ways ...way) []way {
	return slices.DeleteFunc(ways, func(w way) bool { return w.do == nil })
}

func (p pauseScreen) update(a *App) {
	u, b := &a.ui, a.match
	heading, restart := "Paused", b.exits.rematch
	if b.session.Status().Shared {
		heading, restart = "The match goes on", nil
	}
	ways := offered(way{"Resume", p.resume}, way{"Restart", restart}, way{"Settings", p.settings},
		way{"Lobby", b.exits.lobby}, way{"Quit to title", b.exits.quit})

	u.Dim()
	body := u.Body()
	var chosen func()
	if u.Footer(&body, "Resume") || u.Asked(input.MenuPause) {
		chosen = p.resume
	}
	const height = 308
	d := a.hub.Last()
	reminding := d != input.Touch && len(b.seats) > 0
	width, rows := 300.0, 1
	if reminding && u.Tall() {
		rows = 2
	} else if reminding {
		width = 620
	}
	body = ui.Middle(body, body.W(), 100+ui.Rows(rows, height))
	head := ui.Top(&body, 94)
	menu := ui.Middle(body, width, body.H())
	if reminding && u.Tall() {
		listControls(a, ui.Bottom(&menu, height), d)
	} else if reminding {
		listControls(a, ui.Right(&menu, 300), d)
		menu.Max.X -= 14
	}
	u.Text(ui.Top(&head, 56), heading, ui.Style{Size: 44, Align: paint.Centre, Outline: true})
	for _, seat := range b.seats {
		if !a.hub.Connected(seat.Device()) {
			u.Text(head, seat.Device().String()+" is unplugged. Plug it in, and it has its seat back.",
				ui.Style{Size: 16, Colour: paint.Gold, Align: paint.Centre, Outline: true})
			break
		}
	}
	for _, w := range ways {
		if u.Button(ui.Inset(ui.Top(&menu, 57), 0, 2), w.label) {
			chosen = w.do
		}
	}
	if chosen != nil {
		chosen()
	}
}

// listControls is a reminder of what a device's buttons do.
func listControls(a *App, r geom.Rect, d input.Device) {
	u := &a.ui
	u.Card(r)
	r = ui.Inset(r, 20, 14)
	u.Text(ui.Top(&r, 32), d.String(), ui.Style{Size: 16, Colour: paint.Mist})
	line := func(key, does string) {
		if key != "" {
			row := ui.Top(&r, 26)
			u.Key(ui.Right(&row, 120), key, 1)
			u.Text(row, does, ui.Style{Size: 15})
		}
	}
	for _, l := range lessons {
		if l.suits(&a.match.session.Stage().Mode) {
			line(l.key(a, d), l.does)
		}
	}
	line(a.hub.Hint(d, input.Down), input.Down.Title())
}
