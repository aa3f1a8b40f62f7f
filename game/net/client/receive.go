package client

import (
	"bytes"
	"errors"
	"fmt"
	"time"

	"ringout/assets"
	"ringout/game/net/protocol"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

// maxReason is the most letters shown of a server's explanation.
const maxReason = 300

const seatGivenUp = "you were away too long, and your seat was given up"

// handleSocketFrame takes a frame from the WebSocket. An error stops the client.
func (c *Client) handleSocketFrame(conn *connection, frame []byte) (err error) {
	switch {
	case len(frame) == 0:
	case frame[0] == protocol.MessageFrame:
		err = c.handleMessage(conn, frame)
	case frame[0] == protocol.ContentFrame:
		conn.content, err = c.unpack(frame[1:])
	case frame[0] == protocol.MatchContentFrame:
		conn.matchContent, err = c.unpack(frame[1:])
	default:
		c.handleDatagram(conn, frame, false)
	}
	return err
}

// handleDatagram takes a ping or a packet, which may come by either transport.
func (c *Client) handleDatagram(conn *connection, frame []byte, byChannel bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case len(frame) == 0:
	case frame[0] == protocol.PingFrame:
		conn.handlePong(frame, byChannel)
	case frame[0] == protocol.PacketFrame && c.match != nil:
		c.match.deliver(c.match.stream.Unwrap(frame))
	}
}

// unpack parses content, unless it is what the lobby shows already, as a host's own choice is.
func (c *Client) unpack(packed []byte) (*sim.Content, error) {
	if shown := c.State().Content; shown != nil && bytes.Equal(shown.Sources, packed) {
		return shown, nil
	}
	content, err := assets.Unpack(packed)
	if err != nil {
		return nil, fmt.Errorf("the host's maps and weapons cannot be used: %w", err)
	}
	return content, nil
}

func (c *Client) handleMessage(conn *connection, frame []byte) error {
	switch message, err := protocol.Decode[protocol.ServerMessage](frame); {
	case err != nil:
		return fmt.Errorf("the server sent a %w", err)
	case message.Removed:
		return goodbyeError{lobby.ErrRemoved}
	case message.Goodbye != "":
		return goodbyeError{errors.New(lobby.Printable(message.Goodbye, maxReason))}
	case message.Refusal != "":
		c.mu.Lock()
		defer c.mu.Unlock()
		c.notify(lobby.Printable(message.Refusal, maxReason))
	case message.Answer != "":
		conn.accept(message.Answer)
	case message.Update != nil:
		return c.handleUpdate(conn, message.Update)
	}
	return nil
}

func (c *Client) handleUpdate(conn *connection, update *protocol.Update) error {
	if update.SameContent {
		conn.matchContent = conn.content
	}
	update.Lobby.Content = conn.content
	if match := update.Lobby.Match; match != nil {
		match.Content = conn.matchContent
	}
	if err := checkUpdate(update); err != nil {
		return fmt.Errorf("the server sent a room that makes no sense: %w", err)
	}
	if first := c.applyUpdate(conn, update); first && !c.options.NoUDP {
		conn.offer(func(frame []byte) { c.handleDatagram(conn, frame, true) })
	}
	return nil
}

// checkUpdate makes sure that nothing in an update can trip the lobby, the screens or a session.
func checkUpdate(u *protocol.Update) error {
	state := u.Lobby
	if err := state.Check(); err != nil {
		return err
	}
	switch me, known := state.Member(u.You); {
	case !known || me.Away || u.Token == "":
		return errors.New("you are not in it")
	case state.Content != nil && (state.Mode() == nil || len(state.Content.Characters) == 0):
		return errors.New("its content lacks the mode, or any character")
	case state.Match == nil && u.Stream != 0, u.Countdown < 0, u.Countdown > session.Countdown:
		return errors.New("it starts no match that can be played")
	case state.Match != nil && (state.Match.Content == nil || state.Match.Mode() == nil):
		return errors.New("its match has no content")
	case state.Match != nil && len(state.Match.SeatsOf(u.You)) > lobby.MaxLocal:
		return errors.New("it gives this machine too many seats")
	}
	return nil
}

// applyUpdate reports whether the update is the connection's first.
func (c *Client) applyUpdate(conn *connection, u *protocol.Update) (first bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.status.Token != "" && u.Token != c.status.Token { // the room had forgotten us
		if c.confirmed.CardsHeld(c.me) > 0 {
			c.notify(seatGivenUp)
		}
		c.pending, c.inFlight = nil, 0
	}
	first, c.conn, c.me = c.conn != conn, conn, u.You
	c.status.Token, c.status.Pings, c.status.Reconnecting = u.Token, u.Pings, false
	c.status.StartsAt = time.Time{}
	if u.StartsIn > 0 {
		c.status.StartsAt = time.Now().Add(u.StartsIn)
	}
	c.reconcile(u.Lobby, u.Ack)
	c.flush()

	switch match := u.Lobby.Match; {
	case u.Stream == 0:
		c.match = nil
	case c.match == nil || c.match.stream != u.Stream:
		c.match = &Match{
			Match: *match, Seats: match.SeatsOf(u.You),
			client: c, stream: u.Stream, countdown: u.Countdown,
		}
	}
	return first
}
