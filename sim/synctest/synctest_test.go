package synctest_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"ringout/assets"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
	"ringout/sim/synctest"
)

var (
	matches = flag.Int("matches", 0, "how many matches to play; by default one for each map")
	seconds = flag.Int("seconds", 15, "the length of each match")
)

// run plays bots to the end of the match, or to the first mismatch.
func run(t *testing.T, content *sim.Content, setup sim.Setup, wrap func(*sim.Sim) synctest.Stepper) (err error) {
	t.Helper()
	rules, err := sim.New(content, setup)
	if err != nil {
		t.Fatal(err)
	}
	test := synctest.New(wrap(rules), 4)
	var mismatch error
	match, err := session.NewLocal(content, setup, session.Options{Record: func(f session.ConfirmedTick) {
		mismatch = test.Check(f.Inputs, f.World, f.View.Events)
	}})
	if err != nil {
		t.Fatal(err)
	}
	for mismatch == nil && match.World().Phase != sim.Over {
		match.Advance(nil)
	}
	return mismatch
}

// nthMatch is the nth match: the maps in turn, each in the modes that it suits in turn.
func nthMatch(t *testing.T, lib *assets.Library, n int) (*sim.Content, sim.Setup) {
	t.Helper()
	content, err := lib.Content(lib.Maps()[n%len(lib.Maps())].Name)
	if err != nil {
		t.Fatal(err)
	}
	modes := slices.DeleteFunc(slices.Clone(lib.Modes), func(m sim.Mode) bool {
		return len(content.Map.Modes) > 0 && !slices.Contains(content.Map.Modes, m.Name)
	})
	setup := sim.Setup{Mode: modes[(n+n/len(lib.Maps()))%len(modes)].Name, Seed: uint64(n),
		Length: sim.Ticks(*seconds * sim.TickRate)}
	if testing.Short() {
		setup.Length /= 3
	}
	setup.Seats = lobby.BotSeats(&lib.Catalog, 2+n%7, sim.Easy)
	for bot := range setup.Seats {
		setup.Seats[bot].Level += sim.Level((n + bot) % 3)
	}
	return content, setup
}

func library(t *testing.T) *assets.Library {
	lib, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

func TestBotMatchesStayInSync(t *testing.T) {
	lib := library(t)
	for n := range max(*matches, len(lib.Maps())) {
		content, setup := nthMatch(t, lib, n)
		t.Run(fmt.Sprint(n, " ", setup.Mode, " ", content.Map.Name), func(t *testing.T) {
			if err := run(t, content, setup, func(s *sim.Sim) synctest.Stepper { return s }); err != nil {
				t.Error(err)
			}
		})
	}
}

// leaky remembers, outside the world, that it has seen tick 100, and acts on that.
type leaky struct {
	*sim.Sim
	seen bool
	act  func(*sim.World, []sim.Event) []sim.Event
}

func (l *leaky) Step(w *sim.World, inputs []sim.Input) []sim.Event {
	events := l.Sim.Step(w, inputs)
	if w.Tick == 100 && l.seen {
		events = l.act(w, events)
	}
	l.seen = l.seen || w.Tick == 100
	return events
}

func TestHiddenStateIsCaughtAtItsTickAndField(t *testing.T) {
	content, setup := nthMatch(t, library(t), 0)
	for field, act := range map[string]func(*sim.World, []sim.Event) []sim.Event{
		"World.Bodies[1].Vel.Y": func(w *sim.World, events []sim.Event) []sim.Event {
			w.Body(1).Vel.Y++
			w.Bullets[7].ID++
			return events
		},
		"Events' length": func(_ *sim.World, events []sim.Event) []sim.Event { return append(events, sim.Event{}) },
	} {
		err := run(t, content, setup, func(s *sim.Sim) synctest.Stepper { return &leaky{Sim: s, act: act} })
		m, ok := errors.AsType[*synctest.Mismatch](err)
		if !ok || m.Tick != 100 || m.From != 97 || m.Field != field || m.Was == m.Is {
			t.Errorf("error = %v, want %s at tick 100", err, field)
		}
	}
}
