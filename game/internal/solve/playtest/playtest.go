// Package playtest plays a trial from a script, exactly or with a person's errors of timing.
package playtest

import (
	"fmt"
	"math/rand/v2"
	"os"

	"ringout/assets"
	"ringout/sim"
	"ringout/sim/script"
)

// Slip is the most ticks by which an imperfect run has each change of input early or late.
const Slip = 3

// Hold is an input, held for a time.
type Hold struct {
	sim.Input
	Ticks sim.Ticks
}

// Run is all that the player does. After its last Hold, only the aim is kept.
type Run []Hold

// Rules prepares a trial.
func Rules(lib *assets.Library, name string) (*sim.Sim, error) {
	content, err := lib.TrialContent(name)
	if err != nil {
		return nil, err
	}
	return sim.New(content, content.Trial.Setup(&content.Map))
}

// Read is the first minute of a script.
func Read(path string) (Run, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	parsed, err := script.Parse(path, text, 1)
	if err != nil {
		return nil, err
	}
	var run Run
	for tick, in := sim.Tick(1), make([]sim.Input, 1); tick <= 60*sim.TickRate; tick++ {
		parsed.Inputs(tick, in)
		run = run.With(Hold{in[0], 1})
	}
	return run, nil
}

// With appends a hold, or lengthens the last if its input is the same.
func (r Run) With(h Hold) Run {
	if last := len(r) - 1; last >= 0 && r[last].Input == h.Input {
		r[last].Ticks += h.Ticks
		return r
	}
	return append(r, h)
}

// Script is the run as an input script, with aims in whole degrees.
func (r Run) Script() (text []byte) {
	first := sim.Ticks(1)
	for _, h := range r {
		ticks := fmt.Sprintf("%d-%d", first, first+h.Ticks-1)
		text = fmt.Appendf(text, "%-9s 0 %s\n", ticks, script.Words(h.Input))
		first += h.Ticks
	}
	return text
}

// Imperfect moves each change of input by up to Slip ticks, either way.
func (r Run) Imperfect(seed uint64) (off Run) {
	random, late := rand.New(rand.NewPCG(seed, 0)), sim.Ticks(0)
	for _, h := range r {
		length := max(h.Ticks-late+sim.Ticks(random.IntN(2*Slip+1)-Slip), 1)
		late += length - h.Ticks
		off = append(off, Hold{h.Input, length})
	}
	return off
}

// Result is how a run ended.
type Result struct {
	Medal  sim.Medal
	Ticks  sim.Tick
	Reason sim.Reason
}

// Play plays a run until its trial ends.
func Play(rules *sim.Sim, run Run) Result {
	w, last := new(sim.World), Hold{Ticks: sim.MaxLength}
	rules.Begin(w)
	for _, h := range run {
		Step(rules, w, h)
		last.Aim = h.Aim
	}
	Step(rules, w, last)
	return Result{rules.Trial().Medal(w), w.EndedAt, w.Reason}
}

// Step plays a hold, or as much of it as the trial lasts.
func Step(rules *sim.Sim, w *sim.World, h Hold) {
	inputs := [...]sim.Input{h.Input}
	for ; h.Ticks > 0 && w.Phase != sim.Over; h.Ticks-- {
		rules.Step(w, inputs[:])
	}
}

// ImperfectWins counts the medals of so many imperfect runs.
func ImperfectWins(rules *sim.Sim, run Run, runs uint64) (wins int) {
	for seed := range runs {
		if Play(rules, run.Imperfect(seed)).Medal != sim.NoMedal {
			wins++
		}
	}
	return wins
}

// HasSlack reports whether some of a dozen imperfect runs win a medal.
// None of them corrects its errors, as a person would.
func HasSlack(rules *sim.Sim, run Run) bool {
	const runs = 12
	for seed := range uint64(runs) {
		if Play(rules, run.Imperfect(seed)).Medal != sim.NoMedal {
			return true
		}
	}
	return false
}
