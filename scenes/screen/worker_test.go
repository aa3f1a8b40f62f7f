package screen_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"ringout/assets/frozen"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/screen"
)

func TestAWorkerRunsItsJobsInOrderWhileItsCallerGoesOn(t *testing.T) {
	w, gate := (&screen.Context{Concurrent: true}).NewWorker(), make(chan struct{})
	for range 3 { // it starts again after running dry
		var order []int
		w.Do(func() { <-gate })
		for i := range 4 {
			w.Do(func() { order = append(order, i) })
		}
		all := screen.Submit(w, func() []int { return order })
		if all.Ready() {
			t.Fatal("a job has overtaken the first")
		}
		gate <- struct{}{}
		if got := all.Wait(); !slices.Equal(got, []int{0, 1, 2, 3}) || !all.Ready() {
			t.Fatalf("the jobs ran as %v", got)
		}
	}
}

func TestWorkersChangeNothingInAPartyOrItsRematch(t *testing.T) {
	play := func(concurrent bool) (rounds []string) {
		var files []*hotseat.Recording
		c := hotseat.New(t, hotseat.RecordTo(&files), func(h *scenes.Host) {
			h.Library, h.Concurrent = frozen.Party(), concurrent
		})
		c.StartParty(1, 2, 2)
		c.Reach("results")
		c.Keys("Enter")
		c.Expect("match")
		c.Wait(5 * time.Second)
		c.App.Close()
		for _, file := range files {
			for _, round := range file.Replay(t).Rounds {
				last, err := round.View(round.Frames - 1)
				rounds = append(rounds, fmt.Sprint(round.Setup, last, err))
			}
		}
		return rounds
	}
	if alone, helped := play(false), play(true); len(alone) < 3 || !slices.Equal(alone, helped) {
		t.Errorf("the recorded rounds end as\n%q\nand with workers as\n%q", alone, helped)
	}
}
