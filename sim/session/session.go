// Package session advances a match on this machine, live or from a replay, and
// declares the Session that package rollback also implements. It has no clock:
// its caller calls it once a tick.
package session

import "ringout/sim"

// Session is a match under way. Whoever shows one needs to know nothing else
// about where its inputs come from.
type Session interface {
	// Stage is what stays the same through the match. Only a seat's name and
	// colour may change, when a latecomer takes it.
	Stage() *sim.Stage
	// Seats are those played on this machine. A spectator has none.
	Seats() []sim.PlayerID
	// Advance lets a tick's time pass, given one input for each of Seats. It
	// reports whether there is a new View, which there is not during the
	// countdown or while waiting for a server.
	Advance(inputs []sim.Input) bool
	// View is the latest tick, valid until the next Advance. Its events are
	// those that no earlier View held.
	View() *sim.View
	// Inspect fills debug with the simulation's own geometry.
	Inspect(debug *sim.Debug)
	// Status says how to drive the session, and how it is doing.
	Status() Status
}

// Status is what the loop around a Session must know. The zero value is a
// match on this machine, running at its usual speed.
type Status struct {
	// Countdown is the number of calls to Advance before the first step.
	Countdown sim.Ticks
	// Shared says that others play elsewhere, so the match cannot pause: call
	// Advance behind any menu, with sim.Cancel for inputs.
	Shared bool
	// TimeScale is how much faster than sim.TickRate to call Advance, in
	// thousandths. It is negative to slow down.
	TimeScale int
	// Ping is the round trip to the server, in milliseconds, if Shared.
	Ping int
	// Waiting says that the match is held up for want of word from the server.
	Waiting bool
	// Joining says that it has yet to catch up with the server for the first time.
	Joining bool
	// Err is why the match cannot go on, in words for the player.
	Err error
}

// Countdown is the usual 3-2-1 before a match.
const Countdown sim.Ticks = 3 * sim.TickRate

// ConfirmedTick is a tick that will never be rolled back. Nothing in it may be changed,
// or kept after the call that it is passed to.
type ConfirmedTick struct {
	// Inputs led here from the tick before, one for each seat. They are nil
	// when World was not stepped to but given: in the first one, and after
	// a server's snapshot.
	Inputs []sim.Input
	World  *sim.World
	View   *sim.View
	Stage  *sim.Stage
}

// Recorder is told of each ConfirmedTick, in order.
type Recorder func(ConfirmedTick)
