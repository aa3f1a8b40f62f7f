//go:build !js

package server

import (
	"crypto/rand"
	"time"

	"golang.org/x/time/rate"

	"ringout/game/net/protocol"
	"ringout/sim/lobby"
	"ringout/sim/rollback"
)

// A member may say or vote so many times at once, and then one in every chatEvery.
const (
	chatBurst = 5
	chatEvery = 2 * time.Second
)

// member is the network's side of a lobby.Member. It outlasts a connection.
type member struct {
	id    lobby.MemberID
	token lobby.Token
	conn  *connection // nil while away
	left  time.Time
	quit  bool // it left on purpose
	ping  int
	ack   uint32 // the Seq of the last batch applied
	chat  *rate.Limiter

	// Its part in a match. Only peer ends with the connection.
	match  *match
	seats  int // how many; a member only ever gains seats in a match
	stream protocol.Stream
	peer   *rollback.Peer
	// missedEnd stays set until its connection has shown life after the match's end.
	missedEnd bool
}

// connected yields the members who are not away.
func (r *room) connected(yield func(*member) bool) {
	for _, m := range r.members {
		if m.conn != nil && !yield(m) {
			return
		}
	}
}

// holders are the members whose tokens a Hello has.
func (r *room) holders(hello *protocol.Hello) (found []*member) {
	for _, token := range hello.Tokens {
		if known, ok := r.lobby.MemberWith(token); ok {
			found = append(found, r.members[known.ID])
		}
	}
	return found
}

// claim finds the member that a client is, or nil for a newcomer. The windows of one machine
// share their tokens: a second must not unseat the first, and a reload is whichever left last.
func (r *room) claim(hello *protocol.Hello) (best *member) {
	for _, m := range r.holders(hello) {
		switch {
		case hello.Resume:
			return m
		case m.conn != nil:
		case len(hello.People) == 0 && r.lobby.CardsHeld(m.id) > 0: // it asked to watch
		case best == nil || m.left.After(best.left):
			best = m
		}
	}
	return best
}

// enter makes a connection a member's, and sends it the room.
func (r *room) enter(c *connection, hello *protocol.Hello) error {
	m, people := r.claim(hello), hello.People
	if m == nil {
		m = &member{token: lobby.Token(rand.Text()), chat: rate.NewLimiter(rate.Every(chatEvery), chatBurst)}
	} else if hello.Resume {
		people = nil // its cards are as it left them
	}
	m.dismiss(errReplaced)
	enter := lobby.Enter{
		Token: m.token, People: people,
		Origin: lobby.Origin(c.quota.network.String()), Earlier: hello.Tokens, Quick: hello.Quick,
	}
	if err := r.apply(lobby.System, enter); err != nil {
		return notAdmitted(err)
	}
	entered, _ := r.lobby.MemberWith(m.token)
	m.id, m.conn, m.quit, c.member = entered.ID, c, false, m
	r.members[m.id] = m

	stillShown := hello.Resume && m.match != nil
	if r.match != nil && !r.lobby.Stopped() && (stillShown || hello.MidMatch || m.missedEnd) {
		r.joinMatch(m) // even one that is over, to see how it ended
	}
	r.changed()
	if r.broadcastDue {
		r.sendUpdate(m)
	}
	return nil
}

// dismiss ends the member's connection, if it has one.
func (m *member) dismiss(why refusal) {
	if c := m.conn; c != nil {
		m.detach()
		c.disconnect(why)
	}
}

func (m *member) detach() {
	if m.peer != nil {
		m.peer.Leave()
	}
	m.conn.member = nil
	m.conn, m.peer, m.left = nil, nil, time.Now()
}

// leave marks a member as away.
func (r *room) leave(m *member, onPurpose bool) {
	m.detach()
	m.quit, r.lastLeave = onPurpose, m.left
	if onPurpose && r.lobby.Quick && !r.awaitsAnyone() { // the next stranger starts afresh
		r.close(errEmpty)
		return
	}
	r.report(lobby.Disconnect{Member: m.id})
	time.AfterFunc(r.server.config.Limits.SeatKept, func() { r.withLock(r.expire) })
	r.closeIfDrained()
}

// awaitsAnyone reports whether some member is present, or may mean to come back.
func (r *room) awaitsAnyone() bool {
	for _, m := range r.members {
		if !m.quit {
			return true
		}
	}
	return false
}

// forgetQuitters frees the places of those who left on purpose, once no match has seats of theirs.
func (r *room) forgetQuitters() {
	for _, m := range r.members {
		if m.quit && (!r.lobby.Playing() || m.seats == 0) {
			_ = r.apply(lobby.System, lobby.Forget{Member: m.id}) // System is never refused this
		}
	}
}

// expire forgets the members who have been away too long, and closes a room that has been empty as long.
func (r *room) expire() {
	kept := r.server.config.Limits.SeatKept
	for id, m := range r.members {
		if m.conn == nil && time.Since(m.left) >= kept {
			r.report(lobby.Forget{Member: id})
		}
	}
	if r.empty() && time.Since(r.lastLeave) >= kept {
		r.close(errEmpty)
	}
}

func (r *room) handlePing(m *member, ping int) {
	m.ping = ping
	if r.lobby.Playing() {
		return
	}
	m.missedEnd = false
	if time.Since(r.lastBroadcast) > pingsEvery {
		r.scheduleBroadcast()
	}
}
