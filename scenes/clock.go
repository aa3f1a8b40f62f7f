package scenes

import (
	"time"

	"ringout/sim"
)

// longestFrame is the most time that one frame makes up for. After a longer stall
// the match goes on from where it was, and does not race ahead unseen.
const longestFrame = 250 * time.Millisecond

// clock turns frames of any length into ticks. It counts in whole numbers, so no
// frame rate drifts against another.
type clock struct{ owed int64 }

// tickCost is one tick in the clock's unit: nanoseconds times thousandths of a tick a second.
const tickCost = int64(time.Second) * 1000

// newClock starts half a tick in, so that at 60 frames a second each frame has
// one tick although its length wavers.
func newClock() clock { return clock{owed: tickCost / 2} }

// ticks lets time pass at a speed, in thousandths of the usual, and gives the
// number of ticks that fall due.
func (c *clock) ticks(elapsed time.Duration, speed int) int {
	c.owed += int64(min(elapsed, longestFrame)) * sim.TickRate * int64(speed)
	due := c.owed / tickCost
	c.owed %= tickCost
	return int(due)
}

// fraction is how far the next tick has come.
func (c *clock) fraction() float64 { return float64(c.owed) / float64(tickCost) }
