package session_test

import (
	"slices"
	"testing"

	"ringout/assets/frozen"
	"ringout/sim"
	"ringout/sim/session"
)

func newLocal(t *testing.T, setup sim.Setup, options session.Options) *session.Local {
	t.Helper()
	content, err := frozen.Library().Content("skyline")
	if err != nil {
		t.Fatal(err)
	}
	l, err := session.NewLocal(content, setup, options)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestPeoplePlayTheirSeatsAndBotsTheRest(t *testing.T) {
	setup := rumble(60, 3)
	setup.Seats[0].Level = sim.Hard
	var last []sim.Input
	botMoved := false
	l := newLocal(t, setup, session.Options{Record: func(f session.ConfirmedTick) {
		last = slices.Clone(f.Inputs)
		botMoved = botMoved || f.Inputs != nil && f.Inputs[0].Move != 0
	}})
	given := []sim.Input{{Buttons: sim.Jump}, {Buttons: sim.Down}}
	for range 120 {
		l.Advance(given)
	}
	if !slices.Equal(l.Seats(), []sim.PlayerID{1, 2}) || !slices.Equal(last[1:], given) || !botMoved {
		t.Errorf("seats %v, inputs %v, bot moved %t", l.Seats(), last, botMoved)
	}
}

func TestTheCountdownComesBeforeTickOne(t *testing.T) {
	l := newLocal(t, rumble(60, 1), session.Options{Countdown: 3})
	for want := sim.Ticks(3); want > 0; want-- {
		if got := l.Status().Countdown; got != want || l.Advance(make([]sim.Input, 1)) || l.View().Tick != 0 {
			t.Fatalf("countdown %d, want %d, on tick %d", got, want, l.View().Tick)
		}
	}
	if !l.Advance(make([]sim.Input, 1)) || l.View().Tick != 1 {
		t.Errorf("after the countdown the tick is %d", l.View().Tick)
	}
}

func TestRecordingRunsFromTheGivenWorldToTheEnd(t *testing.T) {
	setup := rumble(1, 1)
	earlier := newLocal(t, setup, session.Options{})
	for range 57 {
		earlier.Advance([]sim.Input{{Move: 20}})
	}
	var frames []frame
	l := newLocal(t, setup, session.Options{From: earlier.World(), Record: func(f session.ConfirmedTick) {
		frames = append(frames, frame{f.View.Tick, f.World.Hash(), f.Inputs != nil})
	}})
	for range 10 {
		l.Advance(make([]sim.Input, 1))
	}
	if len(frames) != 4 || frames[0] != (frame{57, earlier.World().Hash(), false}) || frames[3].tick != 60 ||
		!frames[3].stepped {
		t.Errorf("recorded %+v, want ticks 57 to 60", frames)
	}
}

func rumble(seconds, people int) sim.Setup {
	setup := sim.Setup{Mode: "rumble", Seed: 1, Length: sim.Ticks(seconds * sim.TickRate)}
	for range people {
		setup.Seats = append(setup.Seats, sim.Seat{Character: sim.DefaultCharacter})
	}
	return setup
}

type frame struct {
	tick    sim.Tick
	hash    uint64
	stepped bool
}

func TestExpertsWhoSkipTheirLookaheadPlayAsHardBots(t *testing.T) {
	play := func(level sim.Level, skipLookahead bool) uint64 {
		setup := rumble(60, 2)
		setup.Seats[0].Level, setup.Seats[1].Level = level, level
		l := newLocal(t, setup, session.Options{})
		l.SkipLookahead(skipLookahead)
		for range 5 * sim.TickRate {
			l.Advance(nil)
		}
		return l.World().Hash()
	}
	if hard := play(sim.Hard, false); play(sim.Expert, true) != hard || play(sim.Expert, false) == hard {
		t.Error("thrift is not what tells an expert from a hard bot")
	}
}
