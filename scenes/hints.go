package scenes

import (
	"slices"
	"strings"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/sim"
)

// lesson is a control that a new player is shown.
type lesson struct {
	does       string
	actions    []input.Action // the first names it; doing any is learning it
	guns, dash bool           // what the mode must have
}

var lessons = [...]lesson{
	{does: "Move", actions: []input.Action{input.Left, input.Right}},
	{does: "Jump, twice", actions: []input.Action{input.Jump}},
	{does: "Fire", actions: []input.Action{input.Fire}, guns: true},
	{does: "Hold to dash", actions: []input.Action{input.Dash}, dash: true},
	{does: "Aim", actions: []input.Action{input.AimRight, input.AimLeft, input.AimUp, input.AimDown}, guns: true},
	{does: "Grenade", actions: []input.Action{input.Grenade}, guns: true},
	{does: "Weapon", actions: []input.Action{input.Next, input.Previous}, guns: true},
}

func (l *lesson) suits(mode *sim.ModeLook) bool {
	return (mode.Guns || !l.guns) && (mode.Dash || !l.dash)
}

// key names the lesson's control on a device, or is empty if it has none.
func (l *lesson) key(a *App, d input.Device) string {
	key := a.hub.Hint(d, l.actions[0])
	if stick, _, is := strings.Cut(key, " stick "); is {
		return a.ui.Join(stick, " stick")
	}
	if l.actions[0] == input.Left && key != "" {
		return a.ui.Join(key, " / ", a.hub.Hint(d, input.Right))
	}
	return key
}

// record is the lesson's name in the settings. Each kind of device is learnt afresh.
func (l *lesson) record(hub *input.Hub, d input.Device) string {
	if d == input.Touch {
		return "touch." + l.actions[0].String()
	}
	return string(hub.Scheme(d)) + "." + l.actions[0].String()
}

func (a *App) learn(record string) {
	if !slices.Contains(a.settings.Learnt, record) {
		a.settings.Learnt = append(a.settings.Learnt, record)
	}
}

// learnAll ends the lessons that a whole match has shown, used or not.
func (a *App) learnAll() {
	for _, seat := range a.match.seats {
		for _, l := range lessons {
			if l.suits(&a.match.session.Stage().Mode) {
				a.learn(l.record(a.hub, seat.Device()))
			}
		}
	}
}

// hints is what one seat is being taught. It keeps its own list, so that one
// player's press does not take a hint from the next on the couch.
type hints struct {
	device  input.Device
	started bool
	due     [len(lessons)]bool
	opacity [len(lessons)]float64
}

func (h *hints) show(a *App, seat *input.Seat) {
	b, d := a.match, seat.Device()
	if !h.started || h.device != d {
		*h = hints{device: d, started: true}
		for i, l := range lessons {
			h.due[i] = l.suits(&b.session.Stage().Mode) && (d == input.Touch || l.key(a, d) != "") &&
				!slices.Contains(a.settings.Learnt, l.record(a.hub, d))
		}
	}
	// The list beside a brawler is kept short. The rest move up as those go.
	listed, most := 0, 4
	if cramped(a, seat) {
		most = 2
	}
	for i := range lessons {
		l, step := &lessons[i], a.frame.Elapsed.Seconds()/0.4
		if h.due[i] && b.view.Tick > 0 && slices.ContainsFunc(l.actions, seat.Using) {
			h.due[i] = false
			a.learn(l.record(a.hub, d))
		}
		if !h.due[i] || listed >= most && d != input.Touch {
			step = -step
		}
		if h.opacity[i] = geom.Clamp(h.opacity[i]+step, 0, 1); h.opacity[i] > 0 {
			listed++
		}
	}
	switch {
	case !a.hub.Connected(d):
		pill(&a.ui, a.ui.Points(b.pane(seat.Player()).At(0.5, 0.75)), "Plug in "+d.String(), paint.Gold)
	case listed == 0:
	case d == input.Touch:
		h.labelTouch(a)
	case b.view.Brawlers[seat.Player()].Status == sim.Alive:
		h.list(a, seat)
	}
}

func cramped(a *App, seat *input.Seat) bool {
	return a.ui.Points(a.match.pane(seat.Player()).Size()).Y < 400
}

// list sets the hints by the seat's brawler, inside its pane.
func (h *hints) list(a *App, seat *input.Seat) {
	const row, pad = 28, 7
	u, b := &a.ui, a.match
	var size geom.Vec
	var keys [len(lessons)]ui.Hint
	for i, shown := range h.opacity {
		if shown > 0 {
			keys[i] = ui.Hint{Key: lessons[i].key(a, h.device), Does: lessons[i].does}
			size = geom.V(max(size.X, u.HintsWidth(keys[i])), size.Y+row*geom.Smooth(shown))
		}
	}
	half, pane := size.Scale(0.5).Add(geom.V(pad, pad/2)), b.pane(seat.Player())
	room := ui.Inset(geom.Rect{Min: u.Points(pane.Min), Max: u.Points(pane.Max)}, half.X+pad, half.Y+pad)
	look := &b.session.Stage().Seats[seat.Player()]
	at := u.Points(b.onScreen(seat.Player(), -look.Height.Float()/2)).Add(geom.V(0, half.Y+14))
	if cramped(a, seat) && pane.Min.Y > 0 { // a lower pane has its card under the brawler
		at = u.Points(b.onScreen(seat.Player(), look.Height.Float())).Sub(geom.V(0, half.Y+26))
	}
	box := geom.Around(room.Nearest(at), half)
	most := slices.Max(h.opacity[:])
	u.Panel(box, 12, paint.Ink.Fade(0.6*most))
	u.Border(box, 12, 1.5, paint.Seat(look.Colour).Fade(0.8*most))
	box = ui.Inset(box, pad, pad/2)
	for i, shown := range h.opacity {
		if height := row * geom.Smooth(shown); shown > 0 {
			u.Hints(geom.R(box.Min.X, box.Min.Y, box.W(), height), paint.Left, shown*shown, keys[i])
			box.Min.Y += height
		}
	}
}

// labelTouch names the buttons on the screen. The sticks name themselves.
func (h *hints) labelTouch(a *App) {
	layout, _ := a.hub.TouchControls()
	for i, shown := range h.opacity {
		for _, button := range layout.Buttons {
			if shown > 0 && button.Action == lessons[i].actions[0] {
				under := a.ui.Points(geom.V(button.Centre.X, button.Centre.Y+button.Radius*0.85))
				style := ui.Style{Size: 14, Colour: paint.White.Fade(shown), Align: paint.Centre, Outline: true}
				a.ui.Text(geom.Around(under, geom.V(60, 10)), lessons[i].does, style)
			}
		}
	}
}
