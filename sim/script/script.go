// Package script reads input scripts: text that says what each player holds on
// each tick. It makes inputs and knows nothing of what they do.
//
//	130-249 0 attack     # a full charge, released on tick 250
//	300     1 aim=180 fire
package script

import (
	"slices"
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

// keys are the buttons, with left and right above them.
type keys uint32

const (
	left keys = 1 << (16 + iota)
	right
	keyBits = 18
)

// flatten adds up one player's lines in a single sweep, so that the cost
// follows the number of lines and not the ticks that they span.
func flatten(lines []line) []change {
	type edge struct {
		at   sim.Tick
		step int // +1 where a line starts, -1 after it ends
		*line
	}
	edges := make([]edge, 0, 2*len(lines))
	for i := range lines {
		l := &lines[i]
		edges = append(edges, edge{l.first, 1, l}, edge{l.last + 1, -1, l})
	}
	slices.SortStableFunc(edges, func(a, b edge) int { return int(a.at - b.at) })

	var (
		changes []change
		holders [keyBits]int // how many lines hold each key
		aiming  []*line      // in the order that they started; the latest that still runs sets the aim
		input   sim.Input
	)
	for i, e := range edges {
		var held keys
		for bit := range holders {
			if holders[bit] += e.step * int(e.keys>>bit&1); holders[bit] > 0 {
				held |= 1 << bit
			}
		}
		if e.aims && e.step > 0 {
			aiming = append(aiming, e.line)
		}
		if i+1 < len(edges) && edges[i+1].at == e.at {
			continue
		}
		for len(aiming) > 0 && aiming[len(aiming)-1].last < e.at {
			aiming = aiming[:len(aiming)-1]
		}
		if len(aiming) > 0 {
			input.Aim = aiming[len(aiming)-1].aim
		}
		input.Buttons, input.Move = sim.Buttons(held), 0
		if held&left != 0 {
			input.Move -= sim.FullMove
		}
		if held&right != 0 {
			input.Move += sim.FullMove
		}
		changes = append(changes, change{e.at, input})
	}
	return changes
}
