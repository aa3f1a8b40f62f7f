package client

import (
	"errors"
	"slices"

	"ringout/game/net/protocol"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/rollback"
	"ringout/sim/session"
)

// maxUnread is the most packets kept for a session that is not advancing.
const maxUnread = 512

// ErrReplaced ends a session whose client has a newer Match: the next one, or the same with more seats.
var ErrReplaced = errors.New("the room has gone on to another match")

// ErrStopped ends headless play in a match that the host has cut short.
var ErrStopped = errors.New("the host ended the match")

// Match is a client's part in a match. It is the transport of its own rollback.Client.
type Match struct {
	lobby.Match
	// Seats are the client's own; none, if it watches.
	Seats []sim.PlayerID

	client    *Client
	stream    protocol.Stream
	countdown sim.Ticks
	unread    [][]byte // under the client's lock
}

// Session is a rollback.Client whose stage follows the lobby's names, for latecomers and renames.
type Session struct {
	*rollback.Client
	match *Match
}

// Play makes the match's session, with the server's countdown. Call it once.
func (m *Match) Play(options session.Options) (Session, error) {
	options.Countdown = m.countdown
	predictor, err := rollback.NewClient(m.Content, m.Setup, m.Seats, m, options)
	return Session{predictor, m}, err
}

// Advance implements session.Session.
func (s Session) Advance(inputs []sim.Input) bool {
	seats := s.Stage().Seats
	if now := s.match.client.State().Match; now != nil && now.Number == s.match.Number {
		for i := range min(len(seats), len(now.Setup.Seats)) {
			seats[i].Name, seats[i].Hat = now.Setup.Seats[i].Name, now.Setup.Seats[i].Hat
			seats[i].HatPicture = s.match.Content.HatPicture(seats[i].Hat)
		}
	}
	return s.Client.Advance(inputs)
}

func (m *Match) deliver(packet []byte) {
	if len(m.unread) == maxUnread {
		m.unread = slices.Delete(m.unread, 0, 1)
	}
	if packet != nil {
		m.unread = append(m.unread, packet)
	}
}

// Send implements rollback.Transport.
func (m *Match) Send(packet []byte) {
	m.client.mu.Lock()
	conn := m.client.conn
	m.client.mu.Unlock()
	if conn != nil {
		conn.sendPacket(m.stream.Wrap(packet))
	}
}

// Receive implements rollback.Transport.
func (m *Match) Receive() []byte {
	m.client.mu.Lock()
	defer m.client.mu.Unlock()
	if len(m.unread) == 0 {
		return nil
	}
	packet := m.unread[0]
	m.unread = slices.Delete(m.unread, 0, 1)
	return packet
}

// Ping implements rollback.Transport.
func (m *Match) Ping() int { return m.client.Status().Ping }

// Err implements rollback.Transport.
func (m *Match) Err() error {
	m.client.mu.Lock()
	defer m.client.mu.Unlock()
	if m.client.status.Err == nil && m.client.match != m {
		return ErrReplaced
	}
	return m.client.status.Err
}
