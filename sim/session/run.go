package session

import (
	"errors"

	"ringout/sim"
	"ringout/sim/replay"
)

// Run is a win of a trial.
type Run struct {
	Name  string // of who played
	Medal sim.Medal
	Ticks sim.Ticks
	Path  []sim.BrawlerView // the player's brawler, by tick
}

// ErrUnverified is a replay whose inputs do not give the win that it shows.
var ErrUnverified = errors.New("its inputs do not win this trial in that time; " +
	"it was made under other rules, or with other content")

// VerifyRun plays a replay's inputs on a trial. It trusts nothing else in the replay, so
// a run is judged by this content, whatever it was recorded with.
func VerifyRun(content *sim.Content, r *replay.Round) (*Run, error) {
	a, err := NewAttempt(content, sim.Seat{})
	if err != nil {
		return nil, err
	}
	if r.Frames > int32(content.Trial.Medals.Bronze)+1 {
		return nil, ErrUnverified
	}
	inputs, err := r.InputsOf(sim.Challenger)
	if err != nil {
		return nil, err
	}
	run := &Run{Name: r.Stage.Seats[sim.Challenger].Name, Ticks: sim.Ticks(len(inputs))}
	run.Path = append(run.Path, a.View().Brawlers[sim.Challenger])
	for _, in := range inputs {
		a.step(in)
		run.Path = append(run.Path, a.View().Brawlers[sim.Challenger])
	}
	run.Medal = content.Trial.Medal(a.World())
	if run.Medal == sim.NoMedal || len(a.inputs) != len(inputs) {
		return nil, ErrUnverified
	}
	return run, nil
}
