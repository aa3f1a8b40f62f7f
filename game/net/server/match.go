//go:build !js

package server

import (
	"errors"
	"fmt"
	"time"

	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/rollback"
	"ringout/sim/session"
)

const tickLength = time.Second / sim.TickRate

// match runs a lobby.Match. It is kept after its end, for whoever comes back to see how it went.
type match struct {
	number   int
	rollback *rollback.Server
	ticking  bool
	schedule lobby.Scheduler
}

func (r *room) startMatch(planned *lobby.Match) error {
	if r.server.isDraining() && !r.lobby.Playing() { // a series is played to its end
		return errShutDown
	}
	options := session.Options{Countdown: planned.Countdown(session.Countdown)}
	running, err := rollback.NewServer(planned.Content, planned.Setup, options)
	if err != nil {
		return err
	}
	running.OnDesync = r.reportDesync
	r.match = &match{number: planned.Number, rollback: running}
	r.server.metrics.started.Inc()
	r.log.Info("match started", "match", planned.Number, "mode", planned.Setup.Mode, "map", planned.MapName(),
		"seats", r.lobby.Players())
	return nil
}

// joinMatch makes a member a peer of the room's match, in the seats that the lobby gives them, unless they are one.
func (r *room) joinMatch(m *member) {
	seats := r.lobby.Match.SeatsOf(m.id)
	same := m.match == r.match && m.seats == len(seats)
	if same && m.peer != nil {
		return
	}
	if m.peer != nil {
		m.peer.Leave()
	}
	if !same {
		r.streams++
		m.match, m.seats, m.stream, m.missedEnd = r.match, len(seats), r.streams, true
	}
	m.peer = r.match.rollback.Join(m, seats)
	r.startTicking()
}

// withdrawBots takes the bots that have given way to people out of the match, and brings back any that are needed.
func (r *room) withdrawBots() {
	if r.lobby.Playing() {
		for seat := range sim.PlayerID(len(r.lobby.Match.Places)) {
			r.match.rollback.Withdraw(seat, r.lobby.GaveWay(seat))
		}
	}
}

// Send implements rollback.PeerTransport.
func (m *member) Send(packet []byte) { m.conn.send(m.stream.Wrap(packet), m.conn.direct) }

// SendReliable implements rollback.PeerTransport.
func (m *member) SendReliable(packet []byte) {
	m.conn.server.metrics.snapshots.Inc()
	m.conn.send(m.stream.Wrap(packet), false)
}

func (r *room) handlePacket(from *member, frame []byte) error {
	packet := from.stream.Unwrap(frame)
	if from.peer == nil || packet == nil || r.lobby.Stopped() {
		return nil
	}
	switch err := from.peer.Receive(packet); {
	case errors.Is(err, rollback.ErrNotYourSeat):
		return errSeat
	case err != nil:
		return errMalformed
	}
	r.startTicking()
	return nil
}

func (r *room) startTicking() {
	if m := r.match; !m.ticking {
		m.ticking = true
		go r.tickLoop(m)
	}
}

// tickLoop ticks a match. Time that the server loses is not made up: a burst of
// ticks would pass deadlines whose inputs are waiting unread, whereas clients
// fall in with a clock that has slipped.
func (r *room) tickLoop(m *match) {
	metrics := r.server.metrics
	metrics.matches.Inc()
	defer metrics.matches.Dec()
	clock := time.NewTicker(tickLength)
	defer clock.Stop()
	for running, last := true, time.Now(); running; {
		due := <-clock.C
		running = false
		r.withLock(func() {
			m.ticking = r.match == m && r.tick()
			running = m.ticking
		})
		metrics.ticked(due.Sub(last), time.Since(due))
		last = due
	}
}

// tick reports whether there should be another: not while the room is empty,
// nor once the match is stopped, or over and no client is still asking how.
func (r *room) tick() bool {
	if r.empty() || r.lobby.Stopped() {
		r.closeIfDrained()
		return false
	}
	running, began := r.match.rollback, time.Now()
	running.SkipLookahead(r.budget.low(began))
	r.server.metrics.lateInputs.Add(float64(running.Tick()))
	if !r.budget.spend(time.Now(), time.Since(began)) {
		r.close(errOverBudget)
		return false
	}
	r.runScheduler(running.World())
	done := running.Done() && !r.lobby.Playing()
	if done {
		r.closeIfDrained()
	}
	return !done
}

// runScheduler tells the lobby how its match is going, which may start the next round.
func (r *room) runScheduler(world *sim.World) {
	command := r.match.schedule.Tick(r.lobby.Match, world)
	if command == nil {
		return
	}
	if _, ends := command.(lobby.EndRound); ends {
		hash := fmt.Sprintf("%016x", world.Hash())
		r.log.Info("match ended", "match", r.match.number, "ticks", world.Tick, "hash", hash)
	}
	if err := r.apply(lobby.System, command); err != nil {
		r.log.Warn("the next round cannot start", "err", err)
		r.report(lobby.Advance{Phase: lobby.Over})
	}
	r.changed()
}
