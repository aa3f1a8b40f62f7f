package client

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"ringout/game/net/protocol"
	"ringout/sim/lobby"
)

// maxBatchBytes is the most that a batch's arguments come to. It leaves room in a frame for the rest.
const maxBatchBytes = protocol.MaxFrame * 3 / 4

var (
	errNotEntered = errors.New("the room has not been reached yet")
	errTooLong    = errors.New("that is too long to send")
)

// Send implements lobby.Room. A command waits through a reconnection, and is applied exactly once.
func (c *Client) Send(command lobby.Command) error { return c.SendAll(command) }

// SendAll gives commands up to the first that is refused. Nothing is sent until all are queued,
// so an idle client's go in one batch, and a match cannot start by itself between two of them.
func (c *Client) SendAll(commands ...lobby.Command) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer c.flush()
	for _, command := range commands {
		if err := c.enqueue(command); err != nil {
			return err
		}
	}
	return nil
}

func (c *Client) enqueue(command lobby.Command) error {
	switch {
	case c.status.Err != nil:
		return c.status.Err
	case c.status.Token == "":
		return errNotEntered
	case len(lobby.Encode(command).Args) > maxBatchBytes:
		return errTooLong
	case is[lobby.Start](command) && slices.ContainsFunc(c.pending, is[lobby.Start]):
		return nil // a second press
	}
	err := c.predict(command)
	choose, chooses := command.(lobby.Choose)
	// The server of a public room finds the content by its name, and may have some that this machine lacks.
	byName := chooses && choose.Content == nil && c.predicted.Public && errors.Is(err, lobby.ErrNotArrived)
	if err != nil && !byName {
		return err
	}
	if chooses {
		if !byName {
			choose.Content = c.predicted.Content
		}
		command = choose
		// A host who races through the maps uploads only the one that they stop at.
		if last := len(c.pending) - 1; last >= c.inFlight && is[lobby.Choose](c.pending[last]) {
			c.pending = c.pending[:last]
		}
	}
	c.pending = append(c.pending, command)
	return nil
}

func is[C lobby.Command](command lobby.Command) bool {
	_, ok := command.(C)
	return ok
}

// predict applies a command ahead of the server. A Start is only checked, since the server draws its seed.
func (c *Client) predict(command lobby.Command) error {
	next, err := c.predicted.Apply(c.me, command)
	if !is[lobby.Start](command) {
		c.predicted = next
	}
	return err
}

// reconcile takes the server's state, and applies again the commands that it does not yet reflect.
func (c *Client) reconcile(state lobby.State, ack uint32) {
	if ack != c.ack {
		c.pending, c.inFlight, c.ack = c.pending[c.inFlight:], 0, ack
	}
	c.confirmed, c.predicted = state, state
	for _, command := range c.pending {
		_ = c.predict(command) // the server will refuse it too, and say why
	}
}

// flush sends the next batch. It is stop-and-wait: with one batch out at a time, a client keeps
// within the server's rate, and knows what content the room will have when the batch arrives.
func (c *Client) flush() {
	if c.conn == nil || c.conn.sent > c.ack || len(c.pending) == 0 {
		return
	}
	commands := c.pending[:c.inFlight] // after a reconnection, the same batch goes again
	if len(commands) == 0 {
		commands = nextBatch(c.pending)
	}
	batch := protocol.Batch{Seq: c.ack + 1}
	for _, command := range commands {
		if choose, ok := command.(lobby.Choose); ok && choose.Content != nil && !c.upload(choose.Content.Sources) {
			return // a later heartbeat tries again
		}
		batch.Commands = append(batch.Commands, lobby.Encode(command))
	}
	c.inFlight, c.conn.sent = len(commands), batch.Seq
	c.conn.socket.Send(protocol.Encode(protocol.ClientMessage{Batch: &batch}))
}

// nextBatch is as many commands as fit in a message, with at most one Choose.
func nextBatch(pending []lobby.Command) []lobby.Command {
	size := 0
	for i, command := range pending {
		size += len(lobby.Encode(command).Args)
		secondChoose := is[lobby.Choose](command) && slices.ContainsFunc(pending[:i], is[lobby.Choose])
		if i == protocol.MaxCommands || size > maxBatchBytes || secondChoose {
			return pending[:i]
		}
	}
	return pending
}

// upload sends packed content unless the room has it. It reports false if it is too soon after the last.
func (c *Client) upload(packed []byte) bool {
	if has := c.confirmed.Content; has != nil && bytes.Equal(has.Sources, packed) {
		return true
	}
	if !c.uploads.AllowN(time.Now(), len(packed)) {
		return false
	}
	c.conn.socket.Send(protocol.Content(protocol.ContentFrame, packed))
	return true
}
