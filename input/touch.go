package input

import "slices"

// TouchLayout is the on-screen controls as they stand, for whoever draws them.
type TouchLayout struct {
	Move, Aim TouchStick
	Buttons   [6]TouchButton
}

// TouchStick is a floating stick: it appears under the thumb, and waits at home otherwise.
type TouchStick struct {
	Centre, Knob Point
	Radius       float64
	Held         bool
	Used         bool // it has been held, and needs no label
	Hidden       bool // the mode has no use for it
	finger       int
}

// TouchButton is a round button.
type TouchButton struct {
	Action Action
	Centre Point
	Radius float64
	Held   bool
	Hidden bool // the mode has no use for it
	finger int
}

// jumpMargin lets the left thumb jump too, since the right is often aiming, but not by a slip.
const jumpMargin = 0.1

type touchControls struct {
	TouchLayout
	noGuns, noGrenades, noDash bool
	omitted                    [actionCount]bool
	known                      []int // fingers that were down in the last frame
}

// TouchControls gives the on-screen controls, if someone is playing with them.
func (h *Hub) TouchControls() (controls *TouchLayout, shown bool) {
	return &h.touch.TouchLayout, h.playing && h.seatOf(Touch) != nil
}

// OmitTouchControl takes an action's button, or for Fire the aiming stick, off the screen until Release.
func (h *Hub) OmitTouchControl(a Action) { h.touch.omitted[a] = true }

func (t *touchControls) update(s *Snapshot, playing bool, actions *actionStates) {
	t.arrange(s)
	jumpHeld := t.Buttons[0].Held
	for _, f := range s.Touches {
		if playing && !slices.Contains(t.known, f.ID) {
			t.assignFinger(f, s.Screen)
		}
	}
	t.known = t.known[:0]
	for _, f := range s.Touches {
		t.known = append(t.known, f.ID)
	}

	var values [actionCount]float64
	move, aim := t.Move.drag(s.Touches), t.Aim.drag(s.Touches)
	values[Left], values[Right], values[Down] = max(-move.X, 0), max(move.X, 0), max(move.Y, 0)
	values[AimLeft], values[AimRight] = max(-aim.X, 0), max(aim.X, 0)
	values[AimUp], values[AimDown] = max(-aim.Y, 0), max(aim.Y, 0)
	values[Fire] = aim.length()
	values[Jump] = max(-move.Y-jumpMargin, 0)
	for i := range t.Buttons {
		b := &t.Buttons[i]
		_, down := fingerAt(s.Touches, b.finger)
		b.Held = b.Held && down && playing
		if b.Held {
			values[b.Action] = 1
		}
	}
	if !playing { // a thumb keeps its stick through a pause, but steers no menu
		clear(values[:])
	}
	for a, value := range values {
		actions[a] = actions[a].read(value)
	}
	if t.Buttons[0].Held && !jumpHeld { // a double jump, though the stick is still up from the first
		actions[Jump].presses = 1
	}
}

// arrange places the controls. A phone's short side is 390 of their units, which grow
// only a little on a tablet, since thumbs do not.
func (t *touchControls) arrange(s *Snapshot) {
	u := min(s.Screen.X/390, s.Screen.Y/390, 1.3*s.Density)
	corner := func(left, up float64) Point { return s.Screen.sub(Point{left, up}.scale(u)) }
	move, aim := Point{110 * u, s.Screen.Y - 95*u}, corner(215, 85)
	jump, dash, grenade, next := corner(70, 70), corner(62, 160), corner(142, 178), corner(50, 238)
	pause, taunt := Point{s.Screen.X/2 + 82*u, 26 * u}, Point{s.Screen.X/2 - 82*u, 26 * u}
	if s.Screen.X < 560*u { // upright, all stays in the bottom third, below the fight
		move, aim = Point{84 * u, s.Screen.Y - 92*u}, corner(84, 92)
		jump, dash, grenade, next = corner(46, 194), corner(126, 190), corner(190, 140), corner(190, 78)
		pause, taunt = Point{34 * u, s.Screen.Y - 196*u}, Point{90 * u, s.Screen.Y - 196*u}
	}
	t.Move.place(move, 56*u)
	t.Aim.place(aim, 56*u)
	t.Aim.Hidden = t.noGuns || t.omitted[Fire]
	for i, b := range [...]TouchButton{
		{Action: Jump, Centre: jump, Radius: 40 * u},
		{Action: Dash, Centre: dash, Radius: 35 * u, Hidden: t.noDash},
		{Action: Grenade, Centre: grenade, Radius: 27 * u, Hidden: t.noGrenades},
		{Action: Next, Centre: next, Radius: 27 * u, Hidden: t.noGuns},
		{Action: Taunt, Centre: taunt, Radius: 22 * u},
		{Action: Pause, Centre: pause, Radius: 22 * u},
	} {
		b.Held, b.finger = t.Buttons[i].Held, t.Buttons[i].finger
		b.Hidden = b.Hidden || t.omitted[b.Action]
		t.Buttons[i] = b
	}
}

// assignFinger gives a new finger to the nearest button within reach, or else to the stick
// on its half of the screen. It stays with that control until it lifts.
func (t *touchControls) assignFinger(f Finger, screen Point) {
	var nearest *TouchButton
	reach := 1.3 // in radii, since thumbs miss
	for i := range t.Buttons {
		b := &t.Buttons[i]
		if off := f.At.sub(b.Centre).length() / b.Radius; off < reach && !b.Hidden {
			nearest, reach = b, off
		}
	}
	switch {
	case nearest != nil:
		nearest.Held, nearest.finger = true, f.ID
	case f.At.X < screen.X/2:
		t.Move.grab(f)
	default:
		t.Aim.grab(f)
	}
}

func (s *TouchStick) place(home Point, radius float64) {
	s.Radius = radius
	if !s.Held {
		s.Centre, s.Knob = home, home
	}
}

func (s *TouchStick) grab(f Finger) {
	if !s.Held && !s.Hidden {
		s.Held, s.Used, s.finger, s.Centre = true, true, f.ID, f.At
	}
}

// drag gives the stick's push, of length 1 at most and with y down. The base trails
// a thumb that overshoots, so turning round never takes a long way back.
func (s *TouchStick) drag(touches []Finger) Point {
	at, down := fingerAt(touches, s.finger)
	s.Held = s.Held && down
	if !s.Held {
		return Point{}
	}
	push := at.sub(s.Centre).scale(1 / s.Radius)
	if length := push.length(); length > 1 {
		push = push.scale(1 / length)
		s.Centre = at.sub(push.scale(s.Radius))
	}
	s.Knob = at
	return push
}
