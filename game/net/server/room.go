//go:build !js

package server

import (
	"cmp"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"time"

	"ringout/game/net/protocol"
	"ringout/sim"
	"ringout/sim/lobby"
)

// room is a lobby, its members' connections and its match. Every rule of who sits
// where and may do what is the lobby's. All of it is reached through withLock.
type room struct {
	server  *Server
	code    protocol.Code
	number  int
	creator *quota
	log     *slog.Logger
	done    chan struct{} // closed with the room

	mu      sync.Mutex
	closed  bool
	lobby   lobby.State
	members map[lobby.MemberID]*member // the same as the lobby's
	match   *match                     // the lobby's latest
	streams protocol.Stream            // the last one given out
	budget  tickBudget
	desyncs int
	voted   string // the map that a vote last chose

	lastLeave, lastBroadcast time.Time
	broadcastDue             bool
	nextMatch                *scheduledMatch // or nil
}

// newRoom makes a server's nth room. The code is a room's only lock, so logs know it by that number.
func newRoom(s *Server, code protocol.Code, number int, creator *quota, state lobby.State) *room {
	return &room{
		server: s, code: code, number: number, creator: creator,
		log: s.log.With("room", number), done: make(chan struct{}),
		lobby: state, members: map[lobby.MemberID]*member{},
		budget: newTickBudget(s.config.Limits.TickBudget),
	}
}

// withLock runs f with the room to itself, unless the room has closed. A panic closes this room and no other.
func (r *room) withLock(f func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer func() {
		if fault := recover(); fault != nil {
			r.server.metrics.faults.Inc()
			r.log.Error("fault in a room", "panic", fault, "stack", string(debug.Stack()))
			r.close(errFault)
		}
	}()
	if !r.closed {
		f()
	}
}

func (r *room) close(why refusal) {
	if r.closed {
		return
	}
	r.closed = true
	for m := range r.connected {
		m.conn.disconnect(why)
	}
	r.updateListing()
	r.server.removeRoom(r)
	close(r.done)
	r.log.Info("room closed", "reason", why.reason)
}

// closeIfDrained closes the room of a server that is draining, unless somebody is still playing.
func (r *room) closeIfDrained() {
	idle := r.match == nil || r.lobby.Stopped() || r.match.rollback.Done() && !r.lobby.Playing()
	if r.server.isDraining() && (idle || r.empty()) {
		r.close(errShutDown)
	}
}

func (r *room) empty() bool { return r.lobby.Host() == lobby.System }

// upload is the host's content, or why it was refused.
type upload struct {
	content *sim.Content
	err     error
}

// applyBatch gives the lobby a member's commands. One that is refused does not stop the rest.
func (r *room) applyBatch(m *member, seq uint32, commands []lobby.Command, up upload) {
	if seq <= m.ack {
		r.changed()
		return
	}
	m.ack = seq
	var first error
	accepted := false
	for _, command := range commands {
		err := r.applyFrom(m, command, up)
		first, accepted = cmp.Or(first, err), accepted || err == nil
	}
	if first != nil {
		m.conn.refuse(first)
	}
	if accepted && m.id == r.lobby.Host() && !r.lobby.Quick {
		r.cancelNextMatch() // a host who is still choosing has the whole break again
	}
	if accepted {
		r.changed()
	} else { // so that a flood of refusals costs the others nothing
		r.sendUpdate(m)
	}
}

func (r *room) applyFrom(m *member, command lobby.Command, up upload) error {
	switch command.(type) {
	case lobby.Say, lobby.Vote:
		if !m.chat.Allow() {
			return errChatRate
		}
	}
	command, err := r.withContent(m, command, up)
	if err != nil {
		return err
	}
	return r.apply(m.id, command)
}

// apply gives the lobby a command, and runs any match that it starts. Call changed afterwards.
func (r *room) apply(who lobby.MemberID, command lobby.Command) error {
	if start, ok := command.(lobby.Start); ok {
		start.Seed = uint64(rand.Uint32())
		command = start
	}
	next, err := r.lobby.Apply(who, command)
	if err != nil {
		return err
	}
	if next.Match != nil && (r.match == nil || next.Match.Number != r.match.number) {
		if err := r.startMatch(next.Match); err != nil {
			return err
		}
	}
	r.lobby = next
	return nil
}

// report tells the lobby something that it cannot refuse, such as that a member has gone.
func (r *room) report(command lobby.Command) {
	if err := r.apply(lobby.System, command); err != nil {
		panic(err)
	}
	r.changed()
}

// changed brings the match and the clients into line with the lobby.
func (r *room) changed() {
	r.forgetQuitters()
	r.followVote()
	if r.lobby.Due() {
		if err := r.apply(lobby.System, lobby.Start{Options: r.lobby.Options}); err != nil {
			r.members[r.lobby.Host()].conn.refuse(err)
		}
	}
	for id, m := range r.members {
		if _, known := r.lobby.Member(id); !known {
			m.dismiss(errRemoved) // only one who was kicked is still connected
			delete(r.members, id)
		} else if m.conn != nil && r.lobby.Playing() {
			r.joinMatch(m)
		}
	}
	r.withdrawBots()
	r.scheduleNextMatch()
	r.updateListing()
	r.scheduleBroadcast()
}
