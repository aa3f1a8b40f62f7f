//go:build !js

package server

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"ringout/assets"
	"ringout/game/net/protocol"
	"ringout/game/net/transport"
	"ringout/sim"
	"ringout/sim/lobby"
)

// What one connection may send in a second, and in a burst. A client sends at
// most 65 frames a second, and a batch for each update; the bursts let a stalled link drain.
const (
	frameRate, frameBurst     = 240, 960
	messageRate, messageBurst = 20, 60

	// maxPacket is above the largest that lobby.MaxLocal players can make.
	maxPacket = 4 << 10
)

// connection is one client's WebSocket and data channel.
type connection struct {
	server *Server
	ws     *websocket.Conn
	socket *transport.Socket
	quota  *quota
	room   *room

	frames, messages, bytes *rate.Limiter
	channel                 atomic.Pointer[transport.Channel]
	disconnecting           sync.Once
	gone                    atomic.Bool

	// For the socket's reader alone.
	offered bool
	upload  upload // for the next batch

	// Under the room's lock.
	member                *member      // nil once it has left or been replaced
	direct                bool         // its last packet came by the channel
	content, matchContent *sim.Content // what the client has been sent
}

func newConnection(s *Server, conn *websocket.Conn) *connection {
	conn.SetReadLimit(protocol.MaxFrame)
	return &connection{
		server: s, ws: conn, socket: transport.NewSocket(conn),
		frames:   rate.NewLimiter(frameRate, frameBurst),
		messages: rate.NewLimiter(messageRate, messageBurst),
		bytes:    rate.NewLimiter(protocol.UploadRate, protocol.UploadBurst),
	}
}

func (c *connection) read() ([]byte, error) {
	frame, err := c.socket.Read()
	switch {
	case errors.Is(err, websocket.ErrMessageTooBig):
		return nil, errOversized
	case errors.Is(err, transport.ErrSlowReader):
		return nil, errSlow
	}
	return frame, err
}

// serve reads from the client until it goes or is sent away.
func (c *connection) serve() error {
	go c.socket.KeepAlive(c.server.config.Limits.Keepalive)
	for !c.gone.Load() {
		frame, err := c.read()
		if err == nil {
			err = c.handleFrame(frame, false)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// asMember runs f under the room's lock, unless the connection has lost its place.
func (c *connection) asMember(f func(*member)) {
	c.room.withLock(func() {
		if c.member != nil {
			f(c.member)
		}
	})
}

// handleFrame takes a frame from the socket or, if direct, the data channel. An error ends the connection.
func (c *connection) handleFrame(frame []byte, direct bool) (err error) {
	c.server.metrics.by(direct).received.Add(float64(len(frame)))
	switch now := time.Now(); {
	case !c.frames.AllowN(now, 1) || !c.bytes.AllowN(now, len(frame)):
		return errFlooding
	case len(frame) == 0:
		return errMalformed
	case frame[0] == protocol.MessageFrame && !direct:
		return c.handleMessage(frame)
	case frame[0] == protocol.ContentFrame && !direct:
		c.upload.content, c.upload.err = c.unpack(frame[1:])
		return nil
	case len(frame) > maxPacket:
		return errOversized
	case frame[0] == protocol.PacketFrame:
		c.asMember(func(m *member) {
			c.direct = direct
			err = c.room.handlePacket(m, frame)
		})
		return err
	case frame[0] == protocol.PingFrame:
		_, ping, ok := protocol.ReadPing(frame)
		if !ok {
			return errMalformed
		}
		c.asMember(func(m *member) { c.room.handlePing(m, ping) })
		c.send(frame, direct)
		return nil
	}
	return errMalformed
}

func (c *connection) handleMessage(frame []byte) error {
	if !c.messages.Allow() {
		return errFlooding
	}
	if len(frame) > protocol.MaxFrame {
		return errOversized
	}
	switch message, err := protocol.Decode[protocol.ClientMessage](frame); {
	case err != nil || message.Hello != nil:
		return errMalformed
	case message.Batch != nil:
		return c.handleBatch(message.Batch)
	case message.Offer != "":
		return c.answer(message.Offer)
	case message.Leave:
		return errLeft
	}
	return nil
}

func (c *connection) handleBatch(batch *protocol.Batch) (err error) {
	if len(batch.Commands) > protocol.MaxCommands {
		return errOversized
	}
	commands := make([]lobby.Command, len(batch.Commands))
	for i, encoded := range batch.Commands {
		if commands[i], err = encoded.Decode(); err != nil {
			return errMalformed
		}
	}
	c.asMember(func(m *member) { c.room.applyBatch(m, batch.Seq, commands, c.upload) })
	c.upload = upload{}
	return nil
}

// unpack parses an upload outside the room's lock, so that no match waits for it.
func (c *connection) unpack(packed []byte) (*sim.Content, error) {
	hosting := false
	c.asMember(func(m *member) { hosting = m.id == c.room.lobby.Host() })
	if !hosting {
		return nil, lobby.ErrNotHost
	}
	c.server.unpacking.Lock()
	defer c.server.unpacking.Unlock()
	if c.quota.parsing.Tokens() < 0 {
		return nil, errUploads
	}
	began := time.Now()
	content, err := assets.Unpack(packed)
	c.quota.parsing.ReserveN(time.Now(), int(min(time.Since(began), parsingBurst).Milliseconds()))
	return content, err
}

func (c *connection) answer(offer string) error {
	if c.offered {
		return errFlooding
	}
	c.offered = true
	if c.server.port == nil {
		return nil
	}
	channel, answer, err := c.server.port.Answer(offer, func(frame []byte) {
		if err := c.handleFrame(frame, true); err != nil {
			c.disconnect(err)
		}
	})
	if err != nil {
		c.room.log.Debug("no data channel", "err", err) // the WebSocket will do
		return nil
	}
	c.channel.Store(channel)
	c.sendMessage(protocol.ServerMessage{Answer: answer})
	return nil
}

func (c *connection) sendMessage(message protocol.ServerMessage) {
	c.send(protocol.Encode(message), false)
}

func (c *connection) send(frame []byte, direct bool) {
	c.server.metrics.by(direct).sent.Add(float64(len(frame)))
	if channel := c.channel.Load(); direct && channel != nil {
		channel.Send(frame)
	} else {
		c.socket.Send(frame)
	}
}

// refuse tells the client why a command was not carried out, which is no reason to send it away.
func (c *connection) refuse(err error) {
	why := refusal{"command", err.Error()}
	errors.As(err, &why)
	c.server.metrics.refused.WithLabelValues(why.reason).Inc()
	c.sendMessage(protocol.ServerMessage{Refusal: why.message})
}

// disconnect ends the connection, and tells the client why if that is our doing.
func (c *connection) disconnect(err error) {
	c.disconnecting.Do(func() {
		c.gone.Store(true)
		if why := (refusal{}); errors.As(err, &why) {
			c.server.metrics.refused.WithLabelValues(why.reason).Inc()
			c.sendMessage(protocol.ServerMessage{Goodbye: why.message, Removed: why == errRemoved})
		}
		c.socket.Close()
	})
}

// finish gives up the client's place and waits for its last frames to leave.
func (c *connection) finish(err error) {
	c.disconnect(err)
	if c.room != nil {
		c.asMember(func(m *member) { c.room.leave(m, errors.Is(err, errLeft)) })
	}
	if channel := c.channel.Load(); channel != nil {
		channel.Close()
	}
	c.socket.Wait()
	if c.quota != nil {
		c.server.limiter.removeConnection(c.quota)
		c.server.metrics.connections.Dec()
	}
}
