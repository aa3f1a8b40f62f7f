//go:build !js

package monkey_test

import (
	"ringout/input"
	"ringout/input/virtual"
)

// unknownButtons are those of a pad with no standard layout.
var unknownButtons = []input.Control{
	"Button1", "Button2", "Button3", "Button10", "Axis1-", "Axis1+", "Axis2-", "Axis2+",
}

// otherDevice is a phone or the unknown pad, with one of its controls. Failing both it is the usual pad.
func (m *monkey) otherDevice() (*virtual.Pad, input.Control) {
	phones := m.PhoneServer.Phones()
	switch {
	case len(phones) > 0 && m.rand.IntN(4) > 0:
		sticks := []input.Control{input.LeftStickLeft, input.LeftStickRight, input.LeftStickUp, input.RightTrigger}
		return pick(m, phones), pick(m, append(sticks, input.PhoneButtons[:]...))
	case m.unknownPad != nil:
		return m.unknownPad, pick(m, unknownButtons)
	}
	return m.pad, pick(m, buttons)
}

func (m *monkey) tapOtherDevice() {
	for range 3 {
		pad, control := m.otherDevice()
		m.note("%s on %s %d", control, pad.Model, pad.ID)
		m.Buttons(pad, control)
	}
}

// noteInMatch counts a situation, if a match is being played.
func (m *monkey) noteInMatch(situation string) {
	if m.App.Screen() == "match" {
		m.seen.situations[situation]++
	}
}

// holdsSeat reports whether a kind of device is playing.
func (m *monkey) holdsSeat(kind string) bool {
	open := m.tally.match
	for i := 0; open != nil && i < len(open.Seats); i++ {
		if deviceKind(m.App.Hub(), open.Seats[i].Device()) == kind {
			return true
		}
	}
	return false
}

func (m *monkey) replug() {
	m.note("unplug the pad, and plug it in again")
	if m.holdsSeat("pad") {
		m.noteInMatch(unplugged)
	}
	m.Unplug(m.pad)
	m.Frames(1 + m.rand.IntN(20))
	m.pad = m.Plug("pad")
}

func (m *monkey) toggleUnknownPad() {
	m.note("plug or unplug the unknown pad")
	if m.unknownPad != nil {
		m.Unplug(m.unknownPad)
		m.unknownPad = nil
		return
	}
	m.unknownPad = m.Plug("odd")
	m.unknownPad.Standard = false
	m.Frames(1)
}

func (m *monkey) scan() {
	const mostPhones = 9 // one too many
	if m.PhoneServer.Listening() && len(m.PhoneServer.Phones()) < mostPhones {
		name := pick(m, []string{"", "", "Bob", "Ann"})
		m.note("a phone called %q scans the code", name)
		m.Scan(name)
	}
}

// stirPhones has one come, sleep, wake, lose a finger or be given a name.
func (m *monkey) stirPhones() {
	phones := m.PhoneServer.Phones()
	if len(phones) == 0 || m.rand.IntN(6) == 0 {
		m.scan()
		return
	}
	switch phone := pick(m, phones); m.rand.IntN(5) {
	case 0:
		m.sleep(phone)
	case 1, 2:
		m.note("phone %d wakes", phone.ID)
		m.Wake(phone)
	case 3:
		m.note("phone %d loses a finger", phone.ID)
		phone.Cancelled = true
	case 4:
		name := pick(m, texts)
		m.note("type %q on phone %d", name, phone.ID)
		phone.TypeName(name)
	}
}

func (m *monkey) sleep(phone *virtual.Pad) {
	m.note("phone %d sleeps", phone.ID)
	if m.holdsSeat("phone") {
		m.noteInMatch(asleep)
	}
	m.Unplug(phone)
	m.Frames(1)
}
