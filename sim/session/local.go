package session

import (
	"ringout/sim"
	"ringout/sim/bot"
)

// Options are the choices that every kind of session shares.
type Options struct {
	// Countdown is the number of ticks before the first step.
	Countdown sim.Ticks
	// From is the world to play on from, instead of tick 0.
	From *sim.World
	// Record is told of every frame up to the one that ends the match.
	Record Recorder
}

// Local is a match decided on this machine. Bots play every seat whose Level
// is not Person. It builds a view only when one is asked for or recorded.
type Local struct {
	timeline
	crew      *bot.Crew
	levels    []sim.Level
	people    []sim.PlayerID
	countdown sim.Ticks
	record    Recorder
}

// NewLocal starts a match.
func NewLocal(content *sim.Content, setup sim.Setup, options Options) (*Local, error) {
	rules, err := sim.New(content, setup)
	if err != nil {
		return nil, err
	}
	l := &Local{crew: bot.New(rules, setup.Seed), countdown: options.Countdown, record: options.Record}
	l.begin(rules, options.From)
	for i, seat := range setup.Seats {
		l.levels = append(l.levels, seat.Level)
		if seat.Level == sim.Person {
			l.people = append(l.people, sim.PlayerID(i))
		}
	}
	l.tell(l.record, nil)
	return l, nil
}

// Seats are the seats of people, in order.
func (l *Local) Seats() []sim.PlayerID { return l.people }

// Advance steps the match, once the countdown is over.
func (l *Local) Advance(inputs []sim.Input) bool {
	if l.countdown > 0 {
		l.countdown--
		return false
	}
	for seat, level := range l.levels {
		// A bot never takes a seat that was kept for a latecomer.
		if level != sim.Person && l.world.Players[seat].Status != sim.Vacant {
			l.inputs[seat] = l.crew.Input(&l.world, sim.PlayerID(seat), level)
		}
	}
	for i, seat := range l.people {
		l.inputs[seat] = inputs[i]
	}
	ended := l.world.Phase == sim.Over
	l.step()
	if !ended {
		l.tell(l.record, l.inputs)
	}
	return true
}

// Stage implements Session.
func (l *Local) Stage() *sim.Stage { return l.stage }

// View implements Session.
func (l *Local) View() *sim.View { return l.see() }

// Inspect implements Session.
func (l *Local) Inspect(debug *sim.Debug) { l.rules.Inspect(&l.world, debug) }

// Status implements Session.
func (l *Local) Status() Status { return Status{Countdown: l.countdown} }

// World is the match as it stands. It must not be changed.
func (l *Local) World() *sim.World { return &l.world }

// Events are those of the last step, for callers that need no View.
func (l *Local) Events() []sim.Event { return l.events }
