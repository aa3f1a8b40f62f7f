package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// skill is all that differs between the levels.
type skill struct {
	reaction sim.Ticks   // how late it sees what opponents do
	wobble   fixed.Angle // how far its aim strays
	turn     fixed.Angle // how far its aim moves in a tick
}

const degree = fixed.QuarterTurn / 90

func skillOf(level sim.Level) skill {
	switch level {
	case sim.Easy:
		return skill{reaction: 30, wobble: 28 * degree, turn: 5 * degree}
	case sim.Hard:
		return skill{reaction: 7, wobble: 5 * degree, turn: 24 * degree}
	default:
		return skill{reaction: 16, wobble: 16 * degree, turn: 11 * degree}
	}
}

// temper is a bot's taste, in percent. It is drawn from the seed, whatever the
// level, so that no two in a match play alike.
type temper struct {
	rash   int // how often it would rather dash than keep its distance
	bouncy int // how often it jumps for no reason
	greedy int // how often it goes for a pickup
}

func newTemper(r *fixed.Rand) temper {
	return temper{rash: 60 + r.Below(30), bouncy: 15 + r.Below(35), greedy: 25 + r.Below(35)}
}
