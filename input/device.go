package input

// Device is what one player holds. A pad keeps its Device when it is unplugged
// and plugged in again.
type Device uint8

// The devices. Pad gives the rest.
const (
	KeyboardMouse Device = iota
	LetterKeys
	ArrowKeys
	Touch
	firstPad

	// Anything is every device at once, for someone who plays alone.
	Anything    = firstPad + MaxPads
	deviceCount = Anything
)

// MaxPads is how many pads are read.
const MaxPads = 8

// MaxSeats is how many can play on one machine.
const MaxSeats = 8

// Pad is the device of the nth pad, from 0.
func Pad(n int) Device { return firstPad + Device(n) }

// IsPad reports whether d is a pad.
func (d Device) IsPad() bool { return d >= firstPad && d < deviceCount }

// String names the device, and a pad by its slot. Hub.Title is the name for players.
func (d Device) String() string {
	switch {
	case d.IsPad():
		return [MaxPads]string{"Pad 1", "Pad 2", "Pad 3", "Pad 4", "Pad 5", "Pad 6", "Pad 7", "Pad 8"}[d-firstPad]
	case d == Anything:
		return "Any device"
	}
	return [...]string{"Keyboard and mouse", "Letter keys", "Arrow keys", "Touch"}[d]
}

// An analogue control counts as down from pressAt until it falls to releaseAt (hysteresis),
// so one that trembles at the threshold is pressed once.
const (
	pressAt   = 0.55
	releaseAt = 0.4
)

// controlStates is the controls of one piece of hardware in this frame.
type controlStates map[Control]controlState

type controlState struct {
	value   float64
	down    bool
	presses int
}

// active reports whether the control is down, or was tapped since the frame before.
func (r controlState) active() bool { return r.down || r.presses > 0 }

// read sets an analogue control, and finds a press from what it was before.
func (r controlState) read(value float64) controlState {
	next := controlState{value: value, down: value >= pressAt || r.down && value > releaseAt}
	if next.down && !r.down {
		next.presses = 1
	}
	return next
}

// merged combines controls that do the same thing.
func (b controlStates) merged(controls ...Control) (sum controlState) {
	for _, c := range controls {
		sum = sum.merge(b[c])
	}
	return sum
}

func (r controlState) merge(o controlState) controlState {
	return controlState{max(r.value, o.value), r.down || o.down, r.presses + o.presses}
}

// pressed finds one of the candidates that went down in this frame.
func (b controlStates) pressed(candidates []Control) (Control, bool) {
	for _, c := range candidates {
		if b[c].presses > 0 {
			return c, true
		}
	}
	return "", false
}

// actionStates is what one device is doing in this frame.
type actionStates [actionCount]controlState

// stick is the push of four actions that start at left, with y up. The dead zone
// is radial, so a worn stick rests and a diagonal is not bent toward an axis.
func (a *actionStates) stick(left Action, deadZone float64) Point {
	const saturation = 0.85
	push := Point{a[left+1].value - a[left].value, a[left+2].value - a[left+3].value}
	length := push.length()
	if length <= deadZone {
		return Point{}
	}
	return push.scale(min((length-deadZone)/(saturation-deadZone), 1) / length)
}
