package paint

import (
	"math"
	"time"
)

// Costs, in bakeQueue's units of work.
const (
	// workPerSecond gives a frame of 1/60 s about a fifth of a millisecond.
	workPerSecond   = 300 * 60
	workPerGlyph    = 40
	pixelsPerWork   = 25  // of a glyph
	workPerLine     = 60  // to shape it, before the cost of each byte
	workPerMaskPage = 100 // whatever it holds
	workPerLayer    = 10  // to build its shape
)

// budget amortises baking over frames. Once a frame has spent it, a canvas that MayDefer
// draws a sprite at another size if it has one, and otherwise leaves out what is new.
var budget struct {
	limited    bool
	share      int // of this frame
	start, end int // the baker's work at the end of the last frame, and at which this one's share is spent
	// behind says that something was deferred in this frame, and wasBehind in the one before.
	behind, wasBehind bool
}

// BeginBudget limits baking to the share of a frame of some length, until EndBudget. Text
// that was measured since the last one, as a layout does, has used some of it.
func BeginBudget(frame time.Duration) {
	budget.limited, budget.wasBehind, budget.behind = true, budget.behind, false
	budget.share = int(frame.Seconds()*workPerSecond) + 1
	budget.end, baker.sent = budget.start+budget.share, baker.work
}

// EndBudget has everything drawn whole again.
func EndBudget() { budget.limited, budget.start = false, baker.work }

// Deferred reports whether something has been left for a later frame.
func Deferred() bool { return budget.limited && budget.behind }

// unlimited is a limit that the baker's work never reaches.
const unlimited = math.MaxInt

// workLimit is the baker's work at which the rest must wait for a later frame.
func (c *Canvas) workLimit() int {
	if c.MayDefer && budget.limited {
		return budget.end
	}
	return unlimited
}

// defers reports whether new work must wait for a later frame, even with some to spare.
func (c *Canvas) defers(spare int) bool {
	spent := baker.work-spare >= c.workLimit()
	budget.behind = budget.behind || spent
	return spent
}

// DefersText reports whether a line was never measured, and this frame has no time to.
func (c *Canvas) DefersText(s string) bool {
	_, known := widths[s]
	return !known && c.defers(spareFor(s))
}

// spareFor lets a short line overdraw the budget. A clock or a score would blink if it waited.
func spareFor(s string) int {
	const short = 5 // bytes
	if len(s) <= short {
		return budget.share / 2
	}
	return 0
}
