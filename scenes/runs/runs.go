// Package runs is the record of the best runs of the gauntlet, and its stored form.
package runs

import (
	"cmp"
	"slices"
	"time"

	"ringout/sim"
)

// Kept is how many runs a Board keeps, besides the best of its latest day.
const Kept = 5

// Day is a date as the number YYYYMMDD, which is also the seed of its daily run.
type Day int

// DayOf is the date where the player is.
func DayOf(t time.Time) Day { return Day(t.Year()*10000 + int(t.Month())*100 + t.Day()) }

// Board is the runs that can be compared.
type Board struct {
	Mode    string
	Players int
}

// Run is how far one try at a gauntlet came.
type Run struct {
	Board
	// Started tells it from every other, in Unix milliseconds.
	Started int64
	Seed    uint64
	Daily   Day    // zero for a run with a seed of its own
	Who     string // the players' names
	// Cleared counts waves, and Ticks is the play that it took to clear them.
	Cleared int
	Ticks   sim.Tick
}

// compare puts first the run that came further, or else sooner.
func compare(a, b Run) int {
	return cmp.Or(cmp.Compare(b.Cleared, a.Cleared), cmp.Compare(a.Ticks, b.Ticks), cmp.Compare(a.Started, b.Started))
}

// Best is the runs that are worth keeping, the best first.
type Best []Run

// With gives the best of these and some more. Of two states of one run, the further stays.
func (b Best) With(more ...Run) (best Best) {
	all := slices.SortedStableFunc(slices.Values(slices.Concat(b, more)), compare)
	latest, listed := map[Board]Day{}, map[Board]int{}
	for _, run := range all {
		latest[run.Board] = max(latest[run.Board], run.Daily)
	}
	type identity struct {
		Board
		started int64
	}
	seen := map[identity]bool{}
	for _, run := range all {
		id := identity{run.Board, run.Started}
		bestOfDay := run.Daily != 0 && run.Daily == latest[run.Board]
		if !seen[id] && (listed[run.Board] < Kept || bestOfDay) {
			best = append(best, run)
			listed[run.Board]++
		}
		seen[id] = true
		if bestOfDay {
			delete(latest, run.Board)
		}
	}
	return best
}

// On lists a board's best runs.
func (b Best) On(board Board) (runs []Run) {
	for _, run := range b {
		if run.Board == board && len(runs) < Kept {
			runs = append(runs, run)
		}
	}
	return runs
}

// OfDay finds a board's best daily run of a day.
func (b Best) OfDay(board Board, day Day) (Run, bool) {
	if i := slices.IndexFunc(b, func(r Run) bool { return r.Board == board && r.Daily == day }); i >= 0 {
		return b[i], true
	}
	return Run{}, false
}
