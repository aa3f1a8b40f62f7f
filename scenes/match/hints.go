package match

import (
	"cmp"
	"slices"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
)

// controlHint is a control that a new player is shown.
type controlHint struct {
	does       string
	actions    []input.Action // the first names it; doing any is learning it
	guns, dash bool           // what the mode must have
}

var controlHints = [...]controlHint{
	{does: "Move", actions: []input.Action{input.Left, input.Right}},
	{does: "Jump, twice", actions: []input.Action{input.Jump}},
	{does: "Fire", actions: []input.Action{input.Fire}, guns: true},
	{does: "Hold to dash", actions: []input.Action{input.Dash}, dash: true},
	{does: "Aim", actions: []input.Action{input.AimRight, input.AimLeft, input.AimUp, input.AimDown}, guns: true},
	{does: "Grenade", actions: []input.Action{input.Grenade}, guns: true},
	{does: "Weapon", actions: []input.Action{input.Next, input.Previous}, guns: true},
}

func (c *controlHint) suits(mode *sim.ModeLook) bool {
	if c.actions[0] == input.Grenade {
		return mode.HasGrenades()
	}
	return (mode.Guns || !c.guns) && (mode.Dash || !c.dash)
}

func (c *controlHint) words(ctx *screen.Context) string {
	if c.dash && ctx.Settings.ToggleCharge {
		return "Tap to charge"
	}
	return c.does
}

// key names the hint's control on a device, or is empty if it has none.
func (c *controlHint) key(ctx *screen.Context, d input.Device) string {
	return ctx.ControlHint(d, c.actions[0], c.does).Key
}

// settingsKey is the hint's name in the settings. Each kind of device is learnt afresh.
func (c *controlHint) settingsKey(hub *input.Hub, d input.Device) string {
	if d == input.Touch {
		return "touch." + c.actions[0].String()
	}
	return string(hub.Scheme(d)) + "." + c.actions[0].String()
}

func learn(ctx *screen.Context, settingsKey string) {
	if !slices.Contains(ctx.Settings.Learnt, settingsKey) {
		ctx.Settings.Learnt = append(ctx.Settings.Learnt, settingsKey)
	}
}

// learnAll ends the hints that a whole match has shown, used or not.
func (m *Screen) learnAll(ctx *screen.Context) {
	for _, seat := range m.Seats {
		for _, c := range controlHints {
			if c.suits(&m.Session.Stage().Mode) {
				learn(ctx, c.settingsKey(ctx.Hub, seat.Device()))
			}
		}
	}
}

const hintFadeSeconds = 0.4

// hints is what one seat is being taught. It keeps its own list, so that one
// player's press does not take a hint from the next on the couch.
type hints struct {
	device  input.Device
	started bool
	due     [len(controlHints)]bool
	opacity [len(controlHints)]float64
	wanted  geom.Rect // where its list would be if there were no other; empty if it has none
}

func (h *hints) show(ctx *screen.Context, m *Screen, seat *input.Seat) {
	d := seat.Device()
	h.wanted = geom.Rect{}
	if !h.started || h.device != d {
		*h = hints{device: d, started: true}
		for i, c := range controlHints {
			h.due[i] = c.suits(&m.Session.Stage().Mode) && c.key(ctx, d) != "" &&
				!slices.Contains(ctx.Settings.Learnt, c.settingsKey(ctx.Hub, d))
		}
	}
	// The list beside a brawler is kept short. The rest move up as those go.
	listed, most := 0, 4
	if shortPane(ctx, m, seat) {
		most = 2
	}
	for i := range controlHints {
		c, step := &controlHints[i], ctx.Frame.Elapsed.Seconds()/hintFadeSeconds
		if h.due[i] && m.View.Tick > 0 && slices.ContainsFunc(c.actions, seat.Using) {
			h.due[i] = false
			learn(ctx, c.settingsKey(ctx.Hub, d))
		}
		if !h.due[i] || listed >= most && d != input.Touch {
			step = -step
		}
		h.opacity[i] = geom.Clamp(h.opacity[i]+step, 0, 1)
		if h.opacity[i] > 0 {
			listed++
		}
	}
	switch {
	case !ctx.Hub.Connected(d):
		remedy := ctx.UI.Join("Plug in ", ctx.Hub.Title(d))
		if ctx.Hub.IsPhone(d) {
			remedy = ctx.UI.Join(m.Session.Stage().Seats[seat.Player()].Name, ", wake your phone")
		}
		m.pill(ctx.UI, ctx.UI.Points(m.Pane(seat.Player()).At(0.5, 0.75)), remedy, paint.Gold)
	case listed == 0, ctx.Hub.IsPhone(d): // a phone labels its own controls
	case d == input.Touch:
		h.labelTouch(ctx)
	case m.View.Brawlers[seat.Player()].Status == sim.Alive:
		h.list(ctx, m, seat)
	}
}

func shortPane(ctx *screen.Context, m *Screen, seat *input.Seat) bool {
	return ctx.UI.Points(m.Pane(seat.Player()).Size()).Y < 400
}

// list sets the hints by the seat's brawler but never on it, inside its pane.
func (h *hints) list(ctx *screen.Context, m *Screen, seat *input.Seat) {
	const row, pad = 28, 7
	u := ctx.UI
	var size geom.Vec
	var keys [len(controlHints)]ui.Hint
	for i, shown := range h.opacity {
		if shown > 0 {
			keys[i] = ui.Hint{Key: controlHints[i].key(ctx, h.device), Does: controlHints[i].words(ctx)}
			size = geom.V(max(size.X, u.HintsWidth(keys[i])), size.Y+row*geom.Smooth(shown))
		}
	}
	half, pane := size.Scale(0.5).Add(geom.V(pad, pad/2)), u.Area(m.Pane(seat.Player()))
	room := ui.Inset(pane, half.X+pad, half.Y+pad)
	look := &m.Session.Stage().Seats[seat.Player()]
	centre := u.Points(m.OnScreen(seat.Player(), 0))
	feet := u.Points(m.OnScreen(seat.Player(), -look.Height.Float()/2))
	body := geom.Around(centre, geom.V(feet.Y-centre.Y, feet.Y-centre.Y))
	at := feet.Add(geom.V(0, half.Y+14))
	if shortPane(ctx, m, seat) && pane.Min.Y > 0 { // a lower pane has its card under the brawler
		at = u.Points(m.OnScreen(seat.Player(), look.Height.Float())).Sub(geom.V(0, half.Y+26))
	}
	box := m.clearOfCards(u, geom.Around(room.Nearest(at), half), pane, body)
	h.wanted = box
	box = m.clearOfCards(u, h.spread(m.hints[:len(m.Seats)], ui.Inset(pane, pad, 0)), pane, body)
	most := slices.Max(h.opacity[:])
	u.Panel(box, 12, paint.Ink.Fade(0.8*most))
	u.Border(box, 12, 1.5, paint.Seat(look.Colour).Fade(0.8*most))
	box = ui.Inset(box, pad, pad/2)
	for i, shown := range h.opacity {
		if height := row * geom.Smooth(shown); shown > 0 {
			u.Hints(geom.R(box.Min.X, box.Min.Y, box.W(), height), paint.Left, shown*shown, keys[i])
			box.Min.Y += height
		}
	}
}

// spread is the list's place once those that are level with it in a pane have been pushed apart, in their order.
func (h *hints) spread(all []hints, pane geom.Rect) geom.Rect {
	level := make([]*hints, 0, input.MaxSeats)
	strip := geom.R(pane.Min.X, h.wanted.Min.Y, pane.W(), h.wanted.H())
	for i := range all {
		if other := &all[i]; other == h || other.wanted.Overlaps(strip) {
			level = append(level, other)
		}
	}
	slices.SortStableFunc(level, func(a, b *hints) int { return cmp.Compare(a.wanted.Min.X, b.wanted.Min.X) })
	own := slices.Index(level, h)
	left, right := pane.Min.X, pane.Max.X
	for _, before := range level[:own] {
		left = max(left, before.wanted.Min.X) + before.wanted.W() + ui.Gap
	}
	for _, after := range level[own+1:] {
		right -= after.wanted.W() + ui.Gap
	}
	x := max(min(max(h.wanted.Min.X, left), right-h.wanted.W()), pane.Min.X)
	return h.wanted.Move(geom.V(x-h.wanted.Min.X, 0))
}

// labelTouch names the buttons on the screen. The sticks name themselves.
func (h *hints) labelTouch(ctx *screen.Context) {
	layout, _ := ctx.Hub.TouchControls()
	for i, shown := range h.opacity {
		for _, button := range layout.Buttons {
			if shown > 0 && button.Action == controlHints[i].actions[0] {
				under := ctx.UI.Points(geom.V(button.Centre.X, button.Centre.Y+button.Radius*0.85))
				style := ui.Style{Size: 14, Colour: paint.White.Fade(shown), Align: paint.Centre, Outline: true}
				ctx.UI.Text(geom.Around(under, geom.V(60, 8)), controlHints[i].words(ctx), style)
			}
		}
	}
}
