package client

import (
	"sync"
	"time"

	"ringout/game/net/protocol"
	"ringout/game/net/transport"
	"ringout/sim"
)

const (
	heartbeatEvery = 250 * time.Millisecond
	// The WebSocket is pinged once in socketPingEvery heartbeats, and given up after maxSilent without a frame.
	socketPingEvery, maxSilent = 4, 32
	// channelTimeout is how long an answered ping keeps packets on the data channel.
	channelTimeout = time.Second
)

// connection is a WebSocket to a server and, where UDP gets through, a data
// channel. Packets take the channel for as long as it answers pings, and the
// server replies the way that the last one came.
type connection struct {
	socket *transport.Socket
	opened time.Time
	sent   uint32 // the Seq of its last batch, under the client's lock
	// content and matchContent are the latest that it has brought. Only the socket's reader uses them.
	content, matchContent *sim.Content

	mu                    sync.Mutex
	channel               *transport.Channel
	lastChannelPong       time.Time
	socketRTT, channelRTT time.Duration
	heartbeats, silent    int
}

func (c *connection) direct() bool { return time.Since(c.lastChannelPong) < channelTimeout }

// roundTrip is that of the way that packets take now, in milliseconds, and whether that is the channel.
func (c *connection) roundTrip() (ping int, direct bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.direct() {
		return int(c.channelRTT.Milliseconds()), true
	}
	return int(c.socketRTT.Milliseconds()), false
}

func (c *connection) sendPacket(frame []byte) {
	c.mu.Lock()
	channel, direct := c.channel, c.direct()
	c.mu.Unlock()
	if direct {
		channel.Send(frame)
	} else {
		c.socket.Send(frame)
	}
}

// heartbeat pings the server. Silence is counted in heartbeats, not seconds,
// because a hidden tab's timers may sleep for a minute with nothing wrong.
func (c *connection) heartbeat() {
	ping, _ := c.roundTrip()
	frame := protocol.Ping(c.clock(), ping)

	c.mu.Lock()
	channel, heartbeats, silent := c.channel, c.heartbeats, c.silent
	c.heartbeats++
	c.silent++
	c.mu.Unlock()

	if channel != nil {
		channel.Send(frame)
	}
	if heartbeats%socketPingEvery == 0 {
		c.socket.Send(frame)
	}
	if silent > maxSilent {
		c.socket.Abort()
	}
}

func (c *connection) clock() uint32 { return uint32(time.Since(c.opened).Milliseconds()) }

// read waits for the socket's next frame.
func (c *connection) read() ([]byte, error) {
	frame, err := c.socket.Read()
	c.mu.Lock()
	c.silent = 0
	c.mu.Unlock()
	return frame, err
}

// handlePong folds a sample into the round trip's exponential moving average.
func (c *connection) handlePong(frame []byte, byChannel bool) {
	sent, _, ok := protocol.ReadPing(frame)
	if !ok {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	mean := &c.socketRTT
	if byChannel && c.channel != nil {
		mean, c.lastChannelPong = &c.channelRTT, time.Now()
	}
	// A hitch on this machine can only lengthen a sample, so short ones weigh more.
	switch sample := time.Duration(c.clock()-sent) * time.Millisecond; {
	case *mean == 0:
		*mean = max(sample, 1)
	case sample < *mean:
		*mean += (sample - *mean) / 2
	default:
		*mean += (sample - *mean) / 8
	}
}

// offer asks the server for a data channel. Without one, everything rides the socket.
func (c *connection) offer(receive func(frame []byte)) {
	channel, offer, err := transport.Offer(c.socket, receive)
	if err != nil {
		return
	}
	c.mu.Lock()
	c.channel = channel
	c.mu.Unlock()
	c.socket.Send(protocol.Encode(protocol.ClientMessage{Offer: offer}))
}

// Only the goroutine that called offer may call these two.

func (c *connection) accept(answer string) {
	if c.channel != nil {
		_ = c.channel.Accept(answer) // a channel that never answers a ping is never used
	}
}

func (c *connection) close() {
	c.socket.Abort()
	if c.channel != nil {
		c.channel.Close()
	}
}
