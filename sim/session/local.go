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
	// Agents, if set, play the first seats of a local match, which are then not among its Seats.
	Agents AgentStarter
	// Prepared, if set, is of the same content and setup, and spares the session that work.
	Prepared *Prepared
}

// Local is a match decided on this machine. Bots play every seat whose Level
// is not Person. It builds a view only when one is asked for or recorded.
type Local struct {
	state         Stepper
	bots          *bot.Controller
	levels        []sim.Level
	withdrawn     [sim.MaxPlayers]bool
	skipLookahead bool
	botsPlayed    bool // for the next step
	people        []sim.PlayerID
	countdown     sim.Ticks
	record        Recorder
	agents        Agents // nil for none
	err           error
}

// NewLocal starts a match. One with agents must be closed.
func NewLocal(content *sim.Content, setup sim.Setup, options Options) (_ *Local, err error) {
	l := &Local{countdown: options.Countdown, record: options.Record}
	if err := l.state.Open(content, setup, options); err != nil {
		return nil, err
	}
	if options.Prepared != nil {
		l.bots = options.Prepared.bots
	} else {
		l.bots = bot.New(l.state.Sim, setup.Seed)
	}
	taken := 0
	if options.Agents != nil {
		if l.agents, err = options.Agents(l.state.Stage); err != nil {
			return nil, err
		}
		taken = l.agents.Seats()
	}
	for i, seat := range setup.Seats {
		l.levels = append(l.levels, seat.Level)
		if seat.Level == sim.Person && !seat.Dummy && i >= taken {
			l.people = append(l.people, sim.PlayerID(i))
		}
	}
	l.state.Record(l.record, nil)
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
	l.PlayBots()
	l.botsPlayed = false
	for i, seat := range l.people {
		l.state.Inputs[seat] = inputs[i]
	}
	ended := l.state.World.Phase == sim.Over
	if l.agents != nil && !ended {
		l.err = l.agents.Inputs(l.state.View(), l.state.Inputs)
	}
	if ended || l.err != nil {
		l.Close()
	}
	if l.err != nil {
		return false
	}
	l.state.Step()
	if !ended {
		l.state.Record(l.record, l.state.Inputs)
	}
	return true
}

// PlayBots has the bots choose their inputs for the next step, unless they have. They see only the world
// as it stands, so it may be called ahead of Advance, to take that time elsewhere.
func (l *Local) PlayBots() {
	if l.botsPlayed {
		return
	}
	l.botsPlayed = true
	for seat, level := range l.levels {
		if l.skipLookahead && level == sim.Expert {
			level = sim.Hard
		}
		switch {
		case level == sim.Person:
		case l.withdrawn[seat]:
			l.state.Inputs[seat] = Absent
		case l.state.World.Players[seat].Status != sim.Vacant: // a bot never takes a seat kept for a latecomer
			l.state.Inputs[seat] = l.bots.Input(&l.state.World, sim.PlayerID(seat), level)
		}
	}
}

// SkipLookahead has expert bots play as hard ones, which saves the time that they spend looking ahead.
func (l *Local) SkipLookahead(on bool) { l.skipLookahead = on }

// Withdraw makes a seat's bot absent, or brings it back.
func (l *Local) Withdraw(seat sim.PlayerID, withdrawn bool) { l.withdrawn[seat] = withdrawn }

// Close ends the match's agents.
func (l *Local) Close() {
	if l.agents != nil {
		l.agents.Close()
	}
}

// Stage implements Session.
func (l *Local) Stage() *sim.Stage { return l.state.Stage }

// View implements Session.
func (l *Local) View() *sim.View { return l.state.View() }

// Inspect implements Session.
func (l *Local) Inspect(debug *sim.Debug) { l.state.Sim.Inspect(&l.state.World, debug) }

// Status implements Session.
func (l *Local) Status() Status { return Status{Countdown: l.countdown, Err: l.err} }

// World is the match as it stands. It must not be changed.
func (l *Local) World() *sim.World { return &l.state.World }

// Events are those of the last step, for callers that need no View.
func (l *Local) Events() []sim.Event { return l.state.Events }

// Inputs are those of the last step, one for each seat, the bots' included.
func (l *Local) Inputs() []sim.Input { return l.state.Inputs }
