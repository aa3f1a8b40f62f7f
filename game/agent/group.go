// Package agent lets other programs play seats. Each is sent a line of the
// trace before a tick, and answers with a line of script words. It knows
// nothing of the rules, and gives a program no more than a View holds.
package agent

import (
	"context"
	"fmt"
	"slices"
	"time"

	"ringout/game/trace"
	"ringout/sim"
)

// Timeout is how long a tick waits for its answers.
type Timeout time.Duration

const (
	// Lockstep waits for every answer, so that the match does not depend on the machine's speed.
	Lockstep Timeout = 0
	// RealTime waits for a small part of a frame. A program that is later keeps what it last
	// held, and is sent nothing more until it has answered.
	RealTime = Timeout(4 * time.Millisecond)
)

// Group is the programs of one match, in its first seats. It implements session.Agents.
type Group struct {
	agents  []*agent
	encoder *trace.Encoder
	timeout Timeout
	line    []byte
	err     error
	closed  bool
}

// Start runs each command, with no shell. The group must be closed.
func Start(commands []string, stage *sim.Stage, timeout Timeout) (*Group, error) {
	g := &Group{encoder: trace.NewEncoder(stage), timeout: timeout}
	for seat, command := range commands {
		a, err := start(command, sim.PlayerID(seat))
		if err != nil {
			g.Close()
			return nil, err
		}
		g.agents = append(g.agents, a)
	}
	return g, nil
}

// Seats is how many seats the group plays.
func (g *Group) Seats() int { return len(g.agents) }

// Err is why a program has failed, if one has.
func (g *Group) Err() error { return g.err }

// Inputs fills in what the programs hold on the tick after a view.
func (g *Group) Inputs(view *sim.View, into []sim.Input) error {
	if g.err == nil && !g.closed {
		g.err = g.exchange(view)
	}
	for seat, a := range g.agents {
		into[seat] = a.held
	}
	return g.err
}

func (g *Group) exchange(view *sim.View) error {
	passed := make(chan struct{})
	close(passed)
	g.line = g.encoder.Append(g.line[:0], view)
	for seat, a := range g.agents {
		if err := a.await(passed); err != nil {
			return err
		}
		if !a.asked {
			fields := slices.Clip(g.line[:len(g.line)-len("}")])
			a.ask(fmt.Appendf(fields, `,"you":%d}`+"\n", seat), view.Tick+1)
		}
	}
	deadline := context.Background()
	if g.timeout != Lockstep {
		var cancel context.CancelFunc
		deadline, cancel = context.WithTimeout(deadline, time.Duration(g.timeout))
		defer cancel()
	}
	for _, a := range g.agents {
		if a.tick != view.Tick+1 {
			continue // it is late already
		}
		if err := a.await(deadline.Done()); err != nil {
			return err
		}
	}
	return nil
}

// Close ends the programs: it closes their input, and kills any that do not then exit.
func (g *Group) Close() {
	if g.closed {
		return
	}
	g.closed = true
	for _, a := range g.agents {
		a.stop()
		close(a.lines)
	}
	for _, a := range g.agents {
		_ = a.process.Wait() // how it ends no longer matters
	}
}
