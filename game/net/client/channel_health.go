package client

import "time"

const (
	// channelTimeout is how long a sign of life keeps packets on the data channel.
	channelTimeout = time.Second
	// busyPingAfter is how long an answered ping lasts while packets are arriving.
	busyPingAfter = channelTimeout - heartbeatEvery
)

// channelHealth tells whether a data channel works. The server's packets show that it does in one
// direction, so during a match it is pinged a quarter as often, which spares the server an eighth of its datagrams.
type channelHealth struct{ lastPong, lastPacket time.Time }

func (h channelHealth) works(now time.Time) bool {
	unanswered := now.Sub(h.lastPong)
	return unanswered < channelTimeout || unanswered < 2*channelTimeout && now.Sub(h.lastPacket) < channelTimeout
}

func (h channelHealth) needsPing(now time.Time) bool {
	return now.Sub(h.lastPacket) > heartbeatEvery || now.Sub(h.lastPong) > busyPingAfter
}
