// Package virtual is a keyboard, a mouse, pads and fingers that a test holds. It
// makes the snapshots that a Poller would, and needs no display.
package virtual

import (
	"maps"
	"slices"
	"time"

	"ringout/input"
)

// Machine is everything that is plugged into one machine. Change its fields or call
// its methods, then call Poll.
type Machine struct {
	input.Snapshot
	pads   []*Pad
	nextID int
}

// NewMachine makes a focused window of the given size, at 60 frames a second.
func NewMachine(width, height float64) *Machine {
	return &Machine{Snapshot: input.Snapshot{
		Elapsed: time.Second / 60, Screen: input.Point{X: width, Y: height}, Density: 1, Focused: true,
	}}
}

// Poll gives the state of the devices, and starts the next frame.
func (m *Machine) Poll() *input.Snapshot {
	s := m.Snapshot
	s.Held, s.Touches, s.Phones = slices.Clone(s.Held), slices.Clone(s.Touches), slices.Clone(s.Phones)
	for _, p := range m.pads {
		state := p.PadState
		state.Values = maps.Clone(p.Values)
		if p.phone {
			s.Phones = append(s.Phones, state)
		} else {
			s.Pads = append(s.Pads, state)
		}
		p.Release(p.tapped...)
		p.tapped, p.Renamed, p.Cancelled = nil, false, false
	}
	m.Pressed, m.Typed, m.Wheel, m.Pasted = nil, nil, 0, ""
	m.Back, m.TouchCancelled = false, false
	return &s
}

// Press holds keys or mouse buttons down.
func (m *Machine) Press(controls ...input.Control) {
	m.Held = append(m.Held, controls...)
	m.Tap(controls...)
}

// Release lets them go.
func (m *Machine) Release(controls ...input.Control) {
	m.Held = slices.DeleteFunc(m.Held, func(c input.Control) bool { return slices.Contains(controls, c) })
}

// Tap presses and releases them before the next frame.
func (m *Machine) Tap(controls ...input.Control) { m.Pressed = append(m.Pressed, controls...) }

// Point moves the mouse.
func (m *Machine) Point(x, y float64) { m.Cursor = input.Point{X: x, Y: y} }

// Touch puts a finger on the screen, or moves it there.
func (m *Machine) Touch(finger int, x, y float64) {
	m.Lift(finger)
	m.Touches = append(m.Touches, input.Finger{ID: finger, At: input.Point{X: x, Y: y}})
}

// Lift takes a finger off.
func (m *Machine) Lift(finger int) {
	m.Touches = slices.DeleteFunc(m.Touches, func(f input.Finger) bool { return f.ID == finger })
}

// CancelTouches takes every finger away, as a call or a system gesture does.
func (m *Machine) CancelTouches() { m.Touches, m.TouchCancelled = nil, true }

// Pad is a pad on a Machine, or a phone that serves as one.
type Pad struct {
	input.PadState
	tapped []input.Control
	phone  bool
}

// Plug connects a standard pad, under an ID that no pad has had. Clear Standard
// before the next frame for one with no known layout.
func (m *Machine) Plug(model string) *Pad {
	p := &Pad{PadState: input.PadState{ID: m.nextID, Model: model, Name: model, Standard: true}}
	p.Values = map[input.Control]float64{}
	m.nextID++
	m.pads = append(m.pads, p)
	return p
}

// AddPhone connects a phone.
func (m *Machine) AddPhone() *Pad {
	m.nextID = max(m.nextID, 1) // a phone's ID is never 0
	p := m.Plug("phone")
	p.phone = true
	return p
}

// Wake brings back a phone that Unplug put to sleep.
func (m *Machine) Wake(phone *Pad) {
	m.Unplug(phone)
	m.pads = append(m.pads, phone)
}

// TypeName types a name on a phone.
func (p *Pad) TypeName(name string) { p.Player, p.Renamed = name, true }

// Unplug disconnects a pad, or puts a phone to sleep.
func (m *Machine) Unplug(p *Pad) {
	m.pads = slices.DeleteFunc(m.pads, func(other *Pad) bool { return other == p })
}

// Press holds buttons down, or pushes sticks all the way.
func (p *Pad) Press(controls ...input.Control) {
	for _, c := range controls {
		p.Values[c] = 1
	}
}

// Release lets them go.
func (p *Pad) Release(controls ...input.Control) {
	for _, c := range controls {
		delete(p.Values, c)
	}
}

// Tap holds them for one frame. Two taps need a frame between them.
func (p *Pad) Tap(controls ...input.Control) {
	p.Press(controls...)
	p.tapped = append(p.tapped, controls...)
}

// LeftStick holds the left stick at x to the right and y up, each from -1 to 1.
func (p *Pad) LeftStick(x, y float64) {
	p.axis(input.LeftStickLeft, input.LeftStickRight, x)
	p.axis(input.LeftStickDown, input.LeftStickUp, y)
}

// RightStick holds the right stick likewise.
func (p *Pad) RightStick(x, y float64) {
	p.axis(input.RightStickLeft, input.RightStickRight, x)
	p.axis(input.RightStickDown, input.RightStickUp, y)
}

func (p *Pad) axis(negative, positive input.Control, value float64) {
	p.Values[negative], p.Values[positive] = max(-value, 0), max(value, 0)
}
