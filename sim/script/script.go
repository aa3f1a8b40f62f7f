// Package script reads input scripts: text that says what each player holds on
// each tick. It makes inputs and knows nothing of what they do.
//
//	130-249 0 attack     # a full charge, released on tick 250
//	300     1 aim=180 fire
package script

import (
	"sort"

	"ringout/sim"
	"ringout/sim/fixed"
)

// Script is what its players hold, tick by tick. It is read-only.
type Script struct {
	changes [][]change // by player, in order of tick
}

// change is an input that holds from a tick until the next change.
type change struct {
	from  sim.Tick
	input sim.Input
}

// Inputs fills into, by player, with what is held on a tick. Any tick may be asked for, in any order.
func (s *Script) Inputs(tick sim.Tick, into []sim.Input) {
	for p, changes := range s.changes[:min(len(into), len(s.changes))] {
		into[p] = sim.Input{}
		if i := sort.Search(len(changes), func(i int) bool { return changes[i].from > tick }); i > 0 {
			into[p] = changes[i-1].input
		}
	}
}

// line is one line of a script, parsed.
type line struct {
	first, last sim.Tick
	keys        keys
	aims        bool
	aim         fixed.Angle
}

// flatten merges one player's lines, which are in order of their first tick. It
// is a sweep line: it visits only the ticks where something may change, so that the
// cost follows the number of lines and not their span. It overwrites the lines.
func flatten(lines []line) []change {
	var (
		changes = make([]change, 0, len(lines)+2) // enough unless there are gaps
		release [keyBits]sim.Tick                 // when each key is let go
		aiming  = lines[:0]                       // a stack: the latest that still runs sets the aim
		input   sim.Input
	)
	const never = LastTick + 2
	for now, next := sim.Tick(1), never; now < never; now, next = next, never {
		for ; len(lines) > 0 && lines[0].first == now; lines = lines[1:] {
			l := lines[0]
			for bit := range release {
				if l.keys>>bit&1 != 0 {
					release[bit] = max(release[bit], l.last+1)
				}
			}
			if l.aims {
				aiming = append(aiming, l)
			}
		}
		if len(lines) > 0 {
			next = lines[0].first
		}

		for len(aiming) > 0 && aiming[len(aiming)-1].last < now {
			aiming = aiming[:len(aiming)-1]
		}
		if len(aiming) > 0 {
			latest := aiming[len(aiming)-1]
			input.Aim, next = latest.aim, min(next, latest.last+1)
		}
		var held keys
		for bit, at := range release {
			if at > now {
				held, next = held|1<<bit, min(next, at)
			}
		}
		input = held.input(input.Aim)
		changes = append(changes, change{now, input})
	}
	return changes
}
