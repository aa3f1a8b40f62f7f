package input

import (
	"slices"
	"time"
)

// pad is one slot for a pad. It remembers the last one there, to know it again.
type pad struct {
	connected  bool
	id         int
	model      string
	scheme     Scheme
	style      padStyle
	controls   controlStates
	rumbleLeft time.Duration // how much of a rumble is left
	// triggers has raw half axes that were at their end when the pad arrived: triggers.
	triggers []Control
	number   int // among the pads, or among the phones, from 0

	// Of a phone, as in PadState.
	cancelled, renamed bool
	player             string
	owner              PhoneOwner // as the screens have set it since the last Update
}

func (h *Hub) readPads() {
	for i := range h.pads {
		p := &h.pads[i]
		p.rumbleLeft = max(p.rumbleLeft-h.snapshot.Elapsed, 0)
		present := slices.ContainsFunc(h.snapshot.Pads, p.is) || slices.ContainsFunc(h.snapshot.Phones, p.is)
		if p.connected && !present {
			p.connected, p.renamed = false, false
			clear(p.controls)
			h.unplugged(Pad(i))
		}
	}
	for _, state := range h.snapshot.Pads {
		h.readPad(state, false)
	}
	for _, state := range h.snapshot.Phones {
		h.readPad(state, true)
	}
	for i := range h.pads {
		h.pads[i].owner = PhoneOwner{}
	}
}

func (h *Hub) readPad(state PadState, phone bool) {
	at := slices.IndexFunc(h.pads[:], func(p pad) bool { return p.connected && p.is(state) })
	if at < 0 {
		at = h.slotFor(state, phone)
		if at < 0 {
			return
		}
		number := h.numberFor(at, phone)
		h.pads[at] = newPad(state, phone)
		h.pads[at].number = number
	}
	h.pads[at].read(state, h.snapshot.Focused)
}

// numberFor is the number that a slot had, if it stays of one kind, or else the lowest that is free.
func (h *Hub) numberFor(slot int, phone bool) (number int) {
	sameKind := func(p pad) bool { return p.scheme != "" && (p.scheme == PhoneScheme) == phone }
	if sameKind(h.pads[slot]) {
		return h.pads[slot].number
	}
	for slices.ContainsFunc(h.pads[:], func(p pad) bool { return sameKind(p) && p.number == number }) {
		number++
	}
	return number
}

func (p *pad) is(s PadState) bool { return p.id == s.ID && p.model == s.Model }

func newPad(s PadState, phone bool) pad {
	p := pad{connected: true, id: s.ID, model: s.Model, scheme: PadScheme, controls: controlStates{}}
	p.style = styleOf(s.Name)
	if phone {
		p.scheme = PhoneScheme
	} else if !s.Standard {
		p.scheme = RawScheme(s.Model)
		for _, c := range rawAxes[4:] { // the first two axes are a stick, which may well be pushed
			if s.Values[c] > 0.9 {
				p.triggers = append(p.triggers, c)
			}
		}
	}
	return p
}

func (p *pad) read(s PadState, focused bool) {
	p.cancelled, p.renamed, p.player = s.Cancelled, s.Renamed, s.Player
	for c, was := range p.controls {
		if _, given := s.Values[c]; !given {
			p.controls[c] = was.read(0)
		}
	}
	for c, value := range s.Values {
		if slices.Contains(p.triggers, c) {
			continue
		}
		now := p.controls[c].read(value)
		now.presses = max(now.presses, occurrences(s.Pressed, c))
		if !focused { // the press is meant for another program
			now.presses = 0
		}
		p.controls[c] = now
	}
}

// slotFor finds the free slot that suits a new pad best, or -1. A player who
// waits for a pad gets it, even one of another make. A sleeping phone's slot is
// kept for it, unless a pad comes to its player's help or no other is free.
func (h *Hub) slotFor(s PadState, phone bool) int {
	const lastResort = -1
	best, bestScore := -1, lastResort-1
	for i, p := range h.pads {
		if p.connected {
			continue
		}
		if phone && p.is(s) {
			return i
		}
		// In order of priority: a seat waits on it, it had this model, it had this very pad.
		awaited := h.seatOf(Pad(i)) != nil
		score := 4*count(awaited) + 2*count(p.model == s.Model) + count(p.is(s))
		if p.owner != (PhoneOwner{}) && (phone || !awaited) {
			score = lastResort
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

func occurrences(list []Control, c Control) (n int) {
	for _, listed := range list {
		n += count(listed == c)
	}
	return n
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (h *Hub) unplugged(d Device) {
	if seat := h.seatOf(d); seat != nil {
		seat.cancel()
		h.interrupted = true
	}
}

// appendPads adds those that are connected.
func (h *Hub) appendPads(list []Device) []Device {
	for i, p := range h.pads {
		if p.connected {
			list = append(list, Pad(i))
		}
	}
	return list
}
