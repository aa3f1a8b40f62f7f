package sim

import "ringout/sim/fixed"

// Task is what a mode asks of one player for now. The zero value is to fight.
type Task struct {
	Kind TaskKind
	Area fixed.Rect
	// Quarry are the opponents who matter most, in any kind of task.
	Quarry Players
	// For Push: what is pushed, and where the other side wants it.
	Body Target
	Home fixed.Rect
}

// TaskKind is the verb of a Task.
type TaskKind uint8

// The kinds of task.
const (
	Fight TaskKind = iota
	Hold           // stay in the Area, and drive others out
	Touch          // get to the middle of the Area, before all else
	Push           // get the Body into the Area
	Hunt           // go after the Quarry, however far
)

// Task is what the mode asks of a living player.
func (s *Sim) Task(w *World, p PlayerID) Task { return s.mode.Rules.Task(s, w, p) }
