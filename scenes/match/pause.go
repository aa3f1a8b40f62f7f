package match

import (
	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/options"
	"ringout/scenes/screen"
	"ringout/sim"
)

// pauseScreen stops a match on this machine. One that others play in goes on behind it.
type pauseScreen struct {
	match            *Screen
	resume, settings screen.Action
	actions          []screen.Action // kept for its room
}

// Pause opens the pause menu, unless some menu is over the match already.
func (m *Screen) Pause(ctx *screen.Context) {
	if m.showsInterlude(ctx) { // the standings open again afterwards
		ctx.Pop()
	}
	if ctx.Top() != m {
		return
	}
	ctx.Push(&pauseScreen{
		match:    m,
		resume:   screen.Action{ID: "resume", Label: "Resume", Do: ctx.Pop},
		settings: screen.Action{ID: "settings", Label: "Settings", Do: func() { options.Open(ctx) }},
	})
}

func (*pauseScreen) Name() string { return "pause" }

func (p *pauseScreen) Update(ctx *screen.Context) {
	const width, cardHeight = 300.0, 290
	u, m := ctx.UI, p.match
	restart := screen.Action{ID: "restart", Label: "Restart"}
	if !m.Session.Status().Shared {
		restart.Do = m.Exits.Rematch
	}
	p.actions = append(append(p.actions[:0], p.resume, restart), m.Exits.InMatch...)
	p.actions = append(p.actions, p.settings, m.Exits.Back, m.Exits.Quit)
	actions := screen.Offered(p.actions...)

	u.Dim()
	body := u.Body()
	var chosen func()
	if u.Footer(&body, "Resume") || u.Asked(input.MenuPause) {
		chosen = p.resume.Do
	}
	// A phone held sideways has room for the controls or for five rows of fingers, and not both.
	device, buttonHeight := u.Device(), u.TouchSize(52)
	listing := device != input.Touch && len(m.Seats) > 0
	about := p.about(ctx)
	head := headingHeight + ui.Gap + u.PillSize(about).Y + 2*ui.Gap
	if listing {
		buttonHeight = 52
	}
	columns, rows := 1, len(actions)
	if head+ui.Rows(rows, buttonHeight+ui.Gap) > body.H() && !listing {
		columns, rows = 2, (rows+1)/2
	}
	size := geom.V(width*float64(columns), ui.Rows(rows, buttonHeight+ui.Gap))
	if listing && u.Tall() {
		size.Y += cardHeight + ui.Gap
	} else if listing {
		size = geom.V(2*width+20, max(size.Y, cardHeight))
	}
	body = ui.Middle(body, body.W(), head+ui.Gap+size.Y)
	p.heading(u, ui.Top(&body, head), about)

	menu := ui.Middle(body, size.X, body.H())
	if listing && u.Tall() {
		m.listControls(ctx, ui.Bottom(&menu, cardHeight), device)
	} else if listing {
		m.listControls(ctx, ui.Right(&menu, width), device)
		menu.Max.X -= 14
	}
	menu = ui.Top(&menu, min(menu.H(), ui.Rows(rows, buttonHeight+ui.Gap)))
	for i, action := range actions {
		cell := ui.Cell(menu, columns, rows, i)
		if i == len(actions)-1 { // it fills its row
			cell.Max.X = menu.Max.X
		}
		if u.Button(ui.Inset(cell, 2, 2), action.ID, action.Label) {
			chosen = action.Do
		}
	}
	if chosen != nil {
		chosen()
	}
}

const headingHeight = 52

func (p *pauseScreen) heading(u *ui.UI, r geom.Rect, about string) {
	heading := "Paused"
	if status := p.match.Session.Status(); status.Waiting {
		heading = waitingWord(status)
	} else if status.Shared {
		heading = "The match goes on"
	}
	u.Text(ui.Top(&r, headingHeight), heading, ui.Style{Size: 44, Align: paint.Centre, Outline: true})
	u.Pill(r.Centre().Sub(geom.V(0, ui.Gap)), about, paint.White)
}

// about is the mode and its rule, and any pad that the match is waiting for.
func (p *pauseScreen) about(ctx *screen.Context) string {
	u, m := ctx.UI, p.match
	stage := m.Session.Stage()
	about := u.Join(stage.Mode.Title, " on ", stage.Map.Title, "\n", m.rule(u))
	for _, seat := range m.Seats {
		if d := seat.Device(); !ctx.Hub.Connected(d) {
			about = u.Join(about, "\n", m.missing(ctx, seat.Player(), d))
			break
		}
	}
	return about
}

// missing says whose pad or phone is gone, and what to do.
func (m *Screen) missing(ctx *screen.Context, p sim.PlayerID, d input.Device) string {
	if ctx.Hub.IsPhone(d) {
		return ctx.UI.Join(m.Session.Stage().Seats[p].Name, ", your phone is asleep. Wake it to play on.")
	}
	return ctx.UI.Join(ctx.Hub.Title(d), " is unplugged. Plug it in, and it has its seat back.")
}

// listControls is a reminder of what a device's buttons do.
func (m *Screen) listControls(ctx *screen.Context, r geom.Rect, d input.Device) {
	u := ctx.UI
	u.Card(r)
	r = ui.Inset(r, 20, 14)
	u.Text(ui.Top(&r, 32), ctx.Hub.Title(d), ui.Style{Size: 16, Colour: paint.Mist})
	line := func(key, does string) {
		if key != "" {
			row := ui.Top(&r, 26)
			u.Key(ui.Right(&row, 120), key, 1)
			u.Text(row, does, ui.Style{Size: 15})
		}
	}
	for _, hint := range controlHints {
		if hint.suits(&m.Session.Stage().Mode) {
			line(hint.key(ctx, d), hint.does)
		}
	}
	line(ctx.Hub.Hint(d, input.Down), input.Down.Title())
}
