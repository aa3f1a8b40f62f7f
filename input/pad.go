package input

import (
	"slices"
	"time"
)

// pad is one place for a pad. It remembers the last one there, to know it again.
type pad struct {
	connected bool
	id        int
	model     string
	scheme    Scheme
	style     padStyle
	board     board
	shaking   time.Duration // how much of a rumble is left
	// resting has raw half axes that were at their end when the pad arrived: triggers.
	resting []Control
}

func (h *Hub) readPads() {
	for i := range h.pads {
		p := &h.pads[i]
		p.shaking = max(p.shaking-h.frame.Elapsed, 0)
		if p.connected && !slices.ContainsFunc(h.frame.Pads, p.is) {
			p.connected = false
			clear(p.board)
			h.unplugged(Pad(i))
		}
	}
	for _, state := range h.frame.Pads {
		at := slices.IndexFunc(h.pads[:], func(p pad) bool { return p.connected && p.is(state) })
		if at < 0 {
			if at = h.placeFor(state); at < 0 {
				continue
			}
			h.pads[at] = newPad(state)
		}
		h.pads[at].read(state, h.frame.Focused)
	}
}

func (p *pad) is(s PadState) bool { return p.id == s.ID && p.model == s.Model }

func newPad(s PadState) pad {
	p := pad{connected: true, id: s.ID, model: s.Model, scheme: PadScheme, style: styleOf(s.Name), board: board{}}
	if !s.Standard {
		p.scheme = RawScheme(s.Model)
		for _, c := range rawAxes[4:] { // the first two axes are a stick, which may well be pushed
			if s.Values[c] > 0.9 {
				p.resting = append(p.resting, c)
			}
		}
	}
	return p
}

func (p *pad) read(s PadState, focused bool) {
	for c, was := range p.board {
		if _, given := s.Values[c]; !given {
			p.board[c] = was.read(0)
		}
	}
	for c, value := range s.Values {
		if slices.Contains(p.resting, c) {
			continue
		}
		now := p.board[c].read(value)
		if !focused { // the press is meant for another program
			now.presses = 0
		}
		p.board[c] = now
	}
}

// placeFor finds the free place that suits a new pad best, or -1. A player who
// waits for a pad gets it, even one of another make.
func (h *Hub) placeFor(s PadState) int {
	best, bestScore := -1, -1
	for i, p := range h.pads {
		if p.connected {
			continue
		}
		score := 0
		for _, fits := range [...]bool{h.seatOf(Pad(i)) != nil, p.model == s.Model, p.is(s)} {
			score *= 2
			if fits {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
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
