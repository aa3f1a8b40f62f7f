//go:build !js

package monkey_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"ringout/scenes"
	"ringout/scenes/people"
	"ringout/scenes/screen"
	"ringout/sim"
)

// expectedFailure keeps a failure from the test that has planted it.
type expectedFailure struct {
	testing.TB
	said string
}

func (f *expectedFailure) Errorf(format string, args ...any) { f.said += fmt.Sprintf(format, args...) }
func (f *expectedFailure) Fatal(args ...any)                 { f.Fatalf("%v", args) }
func (f *expectedFailure) Fatalf(format string, args ...any) {
	f.Errorf(format, args...)
	runtime.Goexit()
}

// faultyScreen has no way out.
type faultyScreen struct{ panics bool }

func (*faultyScreen) Name() string { return "faulty" }

func (s *faultyScreen) Update(*screen.Context) {
	if s.panics {
		panic("planted")
	}
}

func TestEachCheckFindsAFaultThatIsPlantedForIt(t *testing.T) {
	library := shipped(t)
	for want, plant := range map[string]func(m *monkey){
		"panic: planted": func(m *monkey) {
			m.App.Context().Push(&faultyScreen{panics: true})
			m.Frames(1)
		},
		"no way was found from the faulty screen": func(m *monkey) {
			m.App.Context().Push(new(faultyScreen))
			m.findTheTitle()
		},
		"the profiles were": func(m *monkey) {
			m.tamper = func(h *scenes.Host) { h.SaveProfiles = func(people.Profiles) error { return nil } }
			m.reload()
			m.App.Context().Profiles.Add("Ann", 0)
			m.reload()
		},
		"and the figures are": func(m *monkey) {
			m.follow("Lobby", "Start")
			m.Fight()
			m.tally.match.Session.(interface{ World() *sim.World }).World().Players[1].Stats.Kills++
			m.Frames(3)
		},
		"the results of party give": func(m *monkey) {
			m.startParty()
			m.Fight()
			m.tally.series[0].kills++ // as if a round's figures were left out of the totals
			m.playToResults()
		},
		"diverges from the recording": func(m *monkey) {
			m.follow("Lobby", "Start")
			m.Fight()
			m.tally.match.Session.(interface{ World() *sim.World }).World().Bodies[1].Pos.X++
			m.Frames(60)
			m.reload()
			m.openReplays()
		},
	} {
		t.Run(want, func(t *testing.T) {
			failure, done := &expectedFailure{TB: t}, make(chan struct{})
			m := newMonkey(failure, library, 2, newCoverage())
			go func() {
				defer close(done)
				defer m.explainFailure()
				plant(m)
			}()
			if <-done; !strings.Contains(failure.said, want) {
				t.Errorf("the monkey said %q", failure.said)
			}
		})
	}
}
