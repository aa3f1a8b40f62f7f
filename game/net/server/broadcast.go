//go:build !js

package server

import (
	"time"

	"ringout/game/net/protocol"
	"ringout/sim/lobby"
)

const (
	// pingsEvery is how often a room between matches is told everyone's ping.
	pingsEvery = 2 * time.Second
	// broadcastGap throttles updates, and so bounds what a roomful of clients can make the server send.
	broadcastGap = 100 * time.Millisecond
)

// scheduleBroadcast sends everyone the room: now, or shortly if it has only just done so.
func (r *room) scheduleBroadcast() {
	wait := broadcastGap - time.Since(r.lastBroadcast)
	switch {
	case r.broadcastDue:
	case wait <= 0:
		r.broadcast()
	default:
		r.broadcastDue = true
		time.AfterFunc(wait, func() { r.withLock(r.broadcast) })
	}
}

func (r *room) broadcast() {
	r.lastBroadcast, r.broadcastDue = time.Now(), false
	for m := range r.connected {
		r.sendUpdate(m)
	}
}

// sendUpdate sends a member the room, after whatever content of it their connection lacks.
func (r *room) sendUpdate(m *member) {
	c, state := m.conn, r.lobby
	update := protocol.Update{Lobby: state, Pings: map[lobby.MemberID]int{}, You: m.id, Token: m.token, Ack: m.ack}
	for other := range r.connected {
		update.Pings[other.id] = other.ping
	}
	if r.nextMatch != nil {
		update.StartsIn = max(time.Until(r.nextMatch.at), 1)
	}
	if m.peer != nil {
		update.Stream, update.Countdown = m.stream, r.match.rollback.Countdown()
	}
	if state.Content != c.content {
		c.content = state.Content
		c.send(protocol.Content(protocol.ContentFrame, c.content.Sources), false)
	}
	if match := state.Match; match != nil {
		update.SameContent = match.Content == state.Content
		if !update.SameContent && match.Content != c.matchContent {
			c.send(protocol.Content(protocol.MatchContentFrame, match.Content.Sources), false)
		}
		c.matchContent = match.Content
	}
	if m.id == state.Host() {
		c.ws.SetReadLimit(protocol.MaxUpload) // only a host has reason to send so much
	}
	c.sendMessage(protocol.ServerMessage{Update: &update})
}
