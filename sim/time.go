package sim

import "ringout/sim/fixed"

// TickRate is the number of ticks in a second.
const TickRate = 60

// Tick is a moment of a match. The first step is tick 1.
type Tick int32

// Ticks is a duration. Content files give it in seconds.
type Ticks int32

// Scaled is a share of the duration, to the nearest tick.
func (t Ticks) Scaled(by fixed.Num) Ticks { return Ticks(fixed.Int(t).Mul(by).Round()) }

// WholeSeconds rounds up, as a countdown shows it.
func (t Ticks) WholeSeconds() int { return int(max(t, 0)+TickRate-1) / TickRate }

// Instant is a moment that may lie between ticks, for rates that do not divide TickRate.
type Instant fixed.Num

// Tick is the nearest tick.
func (i Instant) Tick() Tick { return Tick(fixed.Num(i).Round()) }

// Timer is the tick on which something ends. One of n ticks started on tick t
// runs on t to t+n-1 and has just ended on t+n alone. The zero Timer is idle.
type Timer Tick

// After starts a timer of n ticks on t.
func (t Tick) After(n Ticks) Timer { return Timer(t) + Timer(n) }

// Running reports whether the timer has yet to end.
func (t Timer) Running(now Tick) bool { return now < Tick(t) }

// JustEnded reports whether the timer ends on this very tick.
func (t Timer) JustEnded(now Tick) bool { return now == Tick(t) }

// elapsed reports whether the timer was started, and has ended.
func (t Timer) elapsed(now Tick) bool { return t != 0 && !t.Running(now) }

// Left is how long the timer still runs.
func (t Timer) Left(now Tick) Ticks { return Ticks(max(Tick(t)-now, 0)) }

// share is the fraction of a timer of the given length that is left.
func (t Timer) share(now Tick, length Ticks) fixed.Num {
	if !t.Running(now) || length == 0 {
		return 0
	}
	return fixed.Ratio(t.Left(now), length)
}

// PerTick turns a rate a second, such as a speed or an acceleration, into one a tick.
func PerTick(n fixed.Num) fixed.Num { return n.DivInt(TickRate) }
