package scenes

import (
	"slices"

	"ringout/assets"
	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/sound"
	"ringout/render/ui"
	"ringout/sim"
)

// lobby is where a Plan is made. The first person seated, the pointer and any
// device with no seat share the selection; everyone else steers their own card.
type lobby struct {
	plan     *Plan
	room     room // nil on the couch
	previews previews
	seated   []card     // in this frame
	featured *sim.Asset // the character that is being chosen in this frame, if any
	cursors  [input.Anything]int
	landing  [input.Anything]float64 // the share of a newcomer's entrance that is left
}

// room is the part of a lobby that is on other machines.
type room interface {
	// sync runs first in each frame. It sends what is decided here, and writes into
	// the plan what is decided elsewhere.
	sync(a *App, plan *Plan)
	// leads reports whether the match is chosen and started here.
	leads() bool
	// library is what the match is chosen from.
	library(a *App) *assets.Library
	// banner fills a strip above the seats.
	banner(a *App, r geom.Rect)
	// caption goes under the name of the ith of those Elsewhere.
	caption(i int) string
	start(a *App)
	leave(a *App)
}

func (a *App) openLobby() {
	if len(a.plan.People) == 0 {
		a.plan.Join(a.host.Library, a.hub.Last())
	}
	a.openRoom(&a.plan, nil)
}

// openRoom opens a lobby. Someone who sits alone sits at the device that opened it.
func (a *App) openRoom(plan *Plan, r room) {
	l := &lobby{plan: plan, room: r, previews: previews{}}
	plan.name = a.settings.Name
	if len(plan.People) == 1 {
		plan.People[0].Device = a.hub.Last()
	}
	plan.Tidy(l.library(a))
	a.push(l).page.Select("Start")
}

func (*lobby) name() string { return "lobby" }

func (l *lobby) library(a *App) *assets.Library {
	if l.room != nil {
		return l.room.library(a)
	}
	return a.host.Library
}

func (l *lobby) leads() bool { return l.room == nil || l.room.leads() }

// intents leaves out the guests' devices, and the press by which a device joins.
func (l *lobby) intents(a *App) input.Intents {
	devices := l.plan.Devices()
	if _, joining := l.joining(a); joining {
		return 0
	}
	intents := a.hub.Menu(input.Anything)
	for i, d := range devices {
		if i > 0 {
			intents &^= a.hub.Menu(d) &^ input.MenuPause
		}
	}
	if a.hub.Pressed("Escape") {
		intents &^= input.MenuPause
	}
	if len(devices) > 0 {
		intents |= a.hub.Menu(devices[0]) &^ input.MenuPause
	}
	return intents
}

func (l *lobby) update(a *App) {
	u := &a.ui
	if l.room != nil {
		if l.room.sync(a, l.plan); a.top().screen != l {
			return
		}
	} else {
		l.plan.name = a.settings.Name
		l.plan.Tidy(l.library(a)) // the name or the content may have changed meanwhile
	}
	l.readDevices(a)

	u.Dim()
	body := u.Body()
	var startHint ui.Hint
	if a.hub.Last().IsPad() && l.leads() {
		startHint = u.Hint(input.MenuPause, "Start")
	}
	back := u.Footer(&body, "Back", u.Hint(input.MenuNext, "Next card"), startHint)
	var options geom.Rect
	if u.Tall() {
		options = ui.Bottom(&body, max(ui.Rows(6, u.Thumb(39))+76, body.H()*0.37))
	} else {
		body = ui.Middle(body, body.W(), 560)
		options = ui.Right(&body, 300)
		body.Max.X -= 8
	}
	aside := geom.R(body.Min.X+170, body.Min.Y, body.W()-176, 46) // beside the heading
	back = u.Header(&body, "Lobby") || back
	if l.room != nil {
		l.room.banner(a, ui.Top(&body, 56))
	}
	start := l.options(a, options) || u.Asked(input.MenuPause) && l.leads()
	l.invitation(a, ui.Bottom(&body, 44))
	l.cards(a, body)
	l.describe(u, aside)

	switch {
	case back && l.room != nil:
		l.room.leave(a)
	case back:
		a.pop()
	case start && l.room != nil:
		l.room.start(a)
	case start && l.plan.Players() == 0:
		a.Toast("Take a seat or add a bot first.")
	case start:
		a.playPlan(l.plan)
	}
}

// joining finds a device that asks for a seat. A pad may ask with Start, too.
func (l *lobby) joining(a *App) (input.Device, bool) {
	taken := l.plan.Devices()
	for i := range input.MaxPads {
		if pad := input.Pad(i); a.hub.Menu(pad).Has(input.MenuPause) && !slices.Contains(taken, pad) {
			return pad, true
		}
	}
	return a.hub.Joining(taken...)
}

// readDevices seats newcomers, frees the seats of those who go, and lets each guest
// steer their own card.
func (l *lobby) readDevices(a *App) {
	lib := l.library(a)
	if d, joining := l.joining(a); joining {
		l.join(a, d)
		return
	}
	for i, person := range slices.Backward(l.plan.People) {
		d := person.Device
		if !a.hub.Connected(d) || i > 0 && a.hub.Menu(d).Has(input.MenuBack) {
			l.plan.Leave(lib, i)
			a.ui.Sound(ui.Backed)
		} else if i > 0 {
			l.steerCard(a, &l.plan.People[i])
		}
	}
}

func (l *lobby) join(a *App, d input.Device) {
	if !l.plan.Join(l.library(a), d) {
		a.Toast("Every seat is taken.")
		return
	}
	l.cursors[d], l.landing[d] = 0, 1
	a.host.Speaker.Cue(sound.Join)
}

func (l *lobby) steerCard(a *App, person *Person) {
	lib, intents, cursor := l.library(a), a.hub.Menu(person.Device), &l.cursors[person.Device]
	traits := l.plan.traits(lib, &person.Seat)
	down, across := ui.Step(intents, input.MenuUp, input.MenuDown), ui.Step(intents, input.MenuLeft, input.MenuRight|input.MenuConfirm)
	*cursor = ui.Wrap(*cursor+down, len(traits))
	if across != 0 {
		l.plan.stepTrait(lib, &person.Seat, traits[*cursor], across)
	}
	if down != 0 || across != 0 {
		a.ui.Sound(ui.Moved)
	}
}

// invitation says what to press to take a seat. It is a button too, for the mouse and for fingers.
func (l *lobby) invitation(a *App, r geom.Rect) {
	u, taken := &a.ui, l.plan.Devices()
	if len(taken) == input.MaxSeats {
		return
	}
	u.Panel(r, 14, paint.Ink.Fade(0.95))
	if d := a.hub.Last(); (d == input.KeyboardMouse || d == input.Touch) && !slices.Contains(taken, d) {
		if u.IconButton(ui.Inset(ui.Right(&r, 50), 4, 4), "Join", ui.Plus) {
			l.join(a, d)
		}
	}
	r = ui.Inset(r, 14, 0)
	u.Text(ui.Left(&r, 112), "Press to join", ui.Style{Size: 16, Colour: paint.Mint.Mix(paint.White, 0.3+0.3*u.Wave(1.4, 0))})
	hints := append(make([]ui.Hint, 0, 4), ui.Hint{Key: "A", Does: "Pad"})
	for _, d := range a.hub.Devices() {
		switch hint := (ui.Hint{Key: a.hub.Hint(d, input.Jump), Does: shortName(d)}); {
		case slices.Contains(taken, d):
		case d.IsPad():
			hints[0].Key = hint.Key
		case !a.frame.Handheld:
			hints = append(hints, hint)
		}
	}
	for len(hints) > 1 && u.HintsWidth(hints...) > r.W() {
		hints = hints[:len(hints)-1]
	}
	u.Hints(r, paint.Centre, 1, hints...)
}

func shortName(d input.Device) string {
	if d == input.KeyboardMouse {
		return "Keyboard"
	}
	return d.String()
}
