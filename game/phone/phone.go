//go:build !js

package phone

import (
	"encoding/json"
	"math"
	"time"

	"ringout/game/net/transport"
	"ringout/input"
	"ringout/sim/lobby"
)

// report is all that a page's thumbs hold: the move stick's x and y and the aim stick's,
// as signed bytes with y down, and then a bit for each of input.PhoneButtons.
type report [reportSize]byte

const (
	reportSize = 5
	cancelBit  = 1 << 7 // beside the buttons: the system took a finger away
	maxPresses = 32     // kept for one frame
)

func (r report) buttons() byte { return r[reportSize-1] }

func (r report) stick(n int) input.Point {
	axis := func(b byte) float64 { return max(float64(int8(b))/math.MaxInt8, -1) }
	return input.Point{X: axis(r[2*n]), Y: axis(r[2*n+1])}
}

// phone is one that has been let in, awake or asleep. The Server's lock guards it.
type phone struct {
	token  string            // the page's own secret, by which it is known again
	socket *transport.Socket // nil while it is asleep

	held      report
	pressed   []input.Control // since the last poll
	cancelled bool
	player    string // the name that its page remembers
	renamed   bool   // since the last poll

	state input.PadState      // as last polled
	shown *input.PhoneDisplay // as last sent on this socket
}

func newPhone(id int, token string) *phone {
	state := input.PadState{ID: id, Model: "phone", Name: "Phone", Standard: true, Values: map[input.Control]float64{}}
	return &phone{token: token, state: state}
}

// rename is what a page sends, as JSON, when a name is typed on it.
type rename struct {
	Name *string `json:"name"`
}

// receive takes in a report or a rename, and reports whether the frame was one.
func (p *phone) receive(frame []byte) bool {
	if len(frame) == reportSize { // which is too short for a rename
		p.read(report(frame))
		return true
	}
	var typed rename
	if json.Unmarshal(frame, &typed) != nil || typed.Name == nil {
		return false
	}
	p.setPlayer(*typed.Name)
	p.renamed = true
	return true
}

func (p *phone) setPlayer(name string) { p.player = lobby.Printable(name, lobby.MaxName) }

// read takes in a report. Presses are latched, since Wi-Fi may bring a whole tap between two frames.
func (p *phone) read(r report) {
	if r.buttons()&cancelBit != 0 {
		p.cancel()
	}
	fresh := r.buttons() &^ p.held.buttons()
	for i, button := range input.PhoneButtons {
		if fresh&(1<<i) != 0 && len(p.pressed) < maxPresses {
			p.pressed = append(p.pressed, button)
		}
	}
	p.held = r
}

func (p *phone) cancel() { p.cancelled, p.pressed = true, p.pressed[:0] }

// detach lets go of the socket. What was held is cancelled, even if the phone is back by the next frame.
func (p *phone) detach() {
	p.cancel()
	p.socket, p.shown, p.held = nil, nil, report{}
}

func (p *phone) dismiss(why ending) {
	if p.socket != nil {
		sendAway(p.socket, why)
		p.detach()
	}
}

func (p *phone) poll() input.PadState {
	state := &p.state
	input.PhoneSticks(state.Values, p.held.stick(0), p.held.stick(1))
	for i, button := range input.PhoneButtons {
		state.Values[button] = float64(p.held.buttons() >> i & 1)
	}
	state.Pressed, state.Cancelled = append(state.Pressed[:0], p.pressed...), p.cancelled
	state.Player, state.Renamed = p.player, p.renamed
	p.pressed, p.cancelled, p.renamed = p.pressed[:0], false, false
	return *state
}

// Poll puts the phones that are awake into a frame's snapshot, until the next call.
func (s *Server) Poll(frame *input.Snapshot) {
	s.mu.Lock()
	defer s.mu.Unlock()
	frame.Phones = frame.Phones[:0]
	for _, p := range s.phones {
		if p.socket != nil {
			frame.Phones = append(frame.Phones, p.poll())
		}
	}
}

// Apply tells each phone what to show, if that has changed, and when to buzz. It never waits for the network.
func (s *Server) Apply(hub *input.Hub) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range s.phones {
		if p.socket == nil {
			continue
		}
		if display := hub.PhoneDisplay(p.state.ID); p.shown == nil || display != *p.shown {
			p.shown = new(display)
			send(p.socket, message{Display: p.shown})
		}
		for _, r := range hub.Rumbles() {
			if r.Phone && r.Pad == p.state.ID {
				send(p.socket, message{Buzz: buzzLength(r).Milliseconds()})
			}
		}
	}
}

// buzzLength stands in for a rumble's strength, since a page can only turn the motor on and off.
func buzzLength(r input.Rumble) time.Duration {
	return time.Duration(float64(r.Length) * max(r.Heavy, r.Light))
}
