package client

import (
	"testing"
	"time"
)

func TestAChannelIsGivenUpSoonAfterEitherDirectionFails(t *testing.T) {
	const roundTrip, failsAt, step = 30 * time.Millisecond, 10 * time.Second, 10 * time.Millisecond
	for name, c := range map[string]struct {
		packets, packetsGoOn bool
		pings                int // in a second, before it fails
		within               time.Duration
	}{
		"in the lobby":           {false, false, 4, time.Second},
		"in a match":             {true, false, 1, time.Second},
		"only toward the server": {true, true, 1, 2 * time.Second},
	} {
		began, pings := time.Now(), 0
		h, at := channelHealth{lastPong: began, lastPacket: began}, time.Duration(0)
		for pongAt := -step; h.works(began.Add(at)); at += step {
			now := began.Add(at)
			if at == pongAt {
				h.lastPong = now
			}
			if c.packets && (at < failsAt || c.packetsGoOn) {
				h.lastPacket = now
			}
			if at%heartbeatEvery == 0 && at < failsAt && h.needsPing(now) {
				pongAt = at + roundTrip
				pings++
			}
		}
		if perSecond := (pings + 5) / 10; at < failsAt || at > failsAt+c.within || perSecond != c.pings {
			t.Errorf("%s: it was pinged %d times a second, and given up after %v", name, perSecond, at-failsAt)
		}
	}
}
