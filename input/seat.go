package input

import (
	"image"
	"math"
	"time"

	"ringout/sim"
	"ringout/sim/fixed"
)

// Seat joins one local player's device to their brawler.
type Seat struct {
	hub    *Hub
	device Device
	player sim.PlayerID

	actions     actionStates
	latches     [Taunt + 1]latch
	lastSide    float64 // which of left and right was pressed last, as -1 or 1
	sinceSample time.Duration
	cancelled   bool
	charge      toggle
	aim         aimState
	pane        image.Rectangle // as last sampled
}

// SampleContext is what a player sees when a tick is sampled.
type SampleContext struct {
	Stage *sim.Stage
	View  *sim.View
	// Pane is the player's part of the screen, which the crosshair stays in.
	// Left empty, it is all of it.
	Pane image.Rectangle
	// ToWorld turns a point of the screen into one of the world, by the pane's camera.
	ToWorld func(Point) fixed.Vec
}

// staleAfter is how long a press waits for a tick. It drops taps made during a countdown.
const staleAfter = 250 * time.Millisecond

var buttonOf = [...]sim.Buttons{
	Down: sim.Down, Jump: sim.Jump, Dash: sim.Dash, Fire: sim.Fire,
	Grenade: sim.Grenade, Next: sim.Next, Previous: sim.Previous, Taunt: sim.Taunt,
}

// Assign gives a player's brawler to a device, until Release.
func (h *Hub) Assign(player sim.PlayerID, d Device) *Seat {
	seat := &Seat{hub: h, device: d, player: player}
	seat.mute()
	h.seats = append(h.seats, seat)
	return seat
}

// Configure leaves out the crosshair and the touch controls that a match has no use for.
// Sampling does so too; call it to have them right during the countdown.
func (h *Hub) Configure(stage *sim.Stage) {
	h.touch.noGuns, h.touch.noDash = !stage.Mode.Guns, !stage.Mode.Dash
	h.touch.noGrenades = !stage.Mode.HasGrenades()
}

// Release ends play and gives up every seat.
func (h *Hub) Release() {
	h.Play(false)
	h.seats = nil
	clear(h.touch.omitted[:])
}

// Play says whether devices drive the match or a menu. Leaving the match drops
// every charge, and a button that closed a menu does nothing in the match.
func (h *Hub) Play(on bool) {
	if h.playing && !on {
		for _, seat := range h.seats {
			seat.cancel()
		}
	}
	h.playing = on
}

func (h *Hub) seatOf(d Device) *Seat {
	for _, seat := range h.seats {
		if seat.Device() == d {
			return seat
		}
	}
	return nil
}

// Device is what the seat is played with; for Anything, what was used last.
func (s *Seat) Device() Device { return s.hub.resolve(s.device) }

// Player is whose seat it is.
func (s *Seat) Player() sim.PlayerID { return s.player }

// Using reports whether the player is doing an action, so its hint can fade.
func (s *Seat) Using(a Action) bool { return s.actions[a].active() }

func (s *Seat) cancel() {
	s.cancelled = true
	s.mute()
}

// mute forgets every press. Steering is let through again at once, and the other
// buttons once they have been let go.
func (s *Seat) mute() {
	s.actions, s.charge = actionStates{}, toggle{}
	for a := range s.latches {
		s.latches[a] = latch{muted: Action(a) > Down}
	}
}

func (s *Seat) live() bool { return s.hub.playing && s.hub.snapshot.Focused }

// cancelled reports whether the system has taken a finger away from a device in this frame.
func (h *Hub) cancelled(d Device) bool {
	if d.IsPad() {
		return h.Connected(d) && h.pads[d-firstPad].cancelled
	}
	return d == Touch && h.snapshot.TouchCancelled
}

func (s *Seat) update() {
	h := s.hub
	if !h.snapshot.Focused || h.cancelled(s.Device()) {
		s.cancel()
	}
	if !s.live() {
		return
	}
	s.actions = actionStates{}
	for d := range deviceCount {
		if s.device == d || s.device == Anything {
			for a := range s.actions {
				s.actions[a] = s.actions[a].merge(h.actions[d][a])
			}
		}
	}
	for a := range s.latches {
		if s.sinceSample > staleAfter {
			s.latches[a].queued = 0
		}
		s.latches[a].update(s.actions[a])
	}
	s.sinceSample += h.snapshot.Elapsed
	if s.actions[Left].presses > 0 {
		s.lastSide = -1
	} else if s.actions[Right].presses > 0 {
		s.lastSide = 1
	}
}

// Sample is the seat's input for the next tick. Call it once for each.
func (s *Seat) Sample(ctx SampleContext) sim.Input {
	s.sinceSample, s.pane = 0, ctx.Pane
	s.hub.Configure(ctx.Stage)
	if s.cancelled || !s.live() {
		s.cancelled = false
		return sim.Input{Aim: s.aim.last, Buttons: sim.Cancel}
	}
	var in sim.Input
	var on [len(s.latches)]bool
	for a := range s.latches {
		on[a] = s.latches[a].tick()
		if Action(a) == Dash && s.hub.Handling.ToggleCharge {
			on[a] = s.toggleCharge(ctx.View, on[a])
		}
		if on[a] {
			in.Buttons |= buttonOf[a]
		}
	}
	push := s.steering(on[Left], on[Right])
	if math.Abs(push.X) > -push.Y && s.actions[Down].value < 1 && s.actions[Down].down {
		in.Buttons &^= sim.Down // a stick that sags while running must not drop its player
	}
	const diagonalGain = 1.5 // so that a diagonal runs at full speed
	in.Move = sim.Axis(math.Round(max(-1, min(push.X*diagonalGain, 1)) * float64(sim.FullMove)))
	in.Aim = s.aimAt(ctx, push)
	return in
}

// steering is the stick's push, or that of a key that may be up again already.
func (s *Seat) steering(left, right bool) Point {
	actions := s.actions
	if left && right { // last input priority, so rolling from one key to the other never stalls
		left, right = s.lastSide < 0, s.lastSide > 0
		actions[Left], actions[Right] = controlState{}, controlState{}
	}
	if left && !actions[Left].down {
		actions[Left].value = 1
	}
	if right && !actions[Right].down {
		actions[Right].value = 1
	}
	return actions.stick(Left, s.hub.Handling.MoveDeadZone)
}
