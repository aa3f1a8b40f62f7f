package bot_test

import (
	"flag"
	"fmt"
	"sync"
	"testing"

	"ringout/assets"
	"ringout/sim"
	"ringout/sim/bot"
	"ringout/sim/fixed"
)

var full = flag.Bool("full", false, "play the full sweeps, which take minutes")

// sweep is how many matches to play.
func sweep(quick, whole uint64) uint64 {
	if *full {
		return whole
	}
	return quick
}

// short is the first of two sizes under -short.
func short(less, usual uint64) uint64 {
	if testing.Short() {
		return less
	}
	return usual
}

var library = sync.OnceValues(func() (*assets.Library, error) { return assets.Load() })

func builtIn(tb testing.TB) *assets.Library {
	tb.Helper()
	lib, err := library()
	if err != nil {
		tb.Fatal(err)
	}
	return lib
}

func arena(tb testing.TB, name string) *sim.Content {
	tb.Helper()
	content, err := builtIn(tb).Content(name)
	if err != nil {
		tb.Fatal(err)
	}
	return content
}

// match is bots at play. A seat whose level is Person stands still.
type match struct {
	*sim.Sim
	world  *sim.World
	bots   *bot.Controller
	inputs []sim.Input
}

func newMatch(tb testing.TB, content *sim.Content, setup sim.Setup) *match {
	tb.Helper()
	s, err := sim.New(content, setup)
	if err != nil {
		tb.Fatal(err)
	}
	m := &match{Sim: s, world: new(sim.World), bots: bot.New(s, setup.Seed), inputs: make([]sim.Input, s.Seats())}
	s.Begin(m.world)
	return m
}

// crowd is n normal bots, who take the characters in turn from one that the seed picks.
func crowd(content *sim.Content, mode string, n int, seed uint64) sim.Setup {
	setup := sim.Setup{Mode: mode, Seed: seed}
	for i := range uint64(n) {
		character := content.Characters[(seed+i)%uint64(len(content.Characters))]
		setup.Seats = append(setup.Seats, sim.Seat{Character: character.Name, Level: sim.Normal})
	}
	return setup
}

func (m *match) think() {
	for p := range sim.PlayerID(m.Seats()) {
		if level := m.Seat(p).Level; level != sim.Person {
			m.inputs[p] = m.bots.Input(m.world, p, level)
		}
	}
}

func (m *match) step() []sim.Event {
	m.think()
	return m.Step(m.world, m.inputs)
}

// until plays to the first event that satisfies found, for at most some seconds.
func (m *match) until(seconds int, found func(sim.Event) bool) bool {
	for range seconds * sim.TickRate {
		for _, e := range m.step() {
			if found(e) {
				return true
			}
		}
	}
	return false
}

func (m *match) feet(p sim.PlayerID) fixed.Vec {
	return m.world.Body(p).Pos.Sub(fixed.Vec{Y: m.Character(p).HalfHeight()})
}

// where tells how to see a moment again.
func (m *match) where(p sim.PlayerID) string {
	return fmt.Sprintf("%s on %s, %d bots, seed %d, tick %d: player %d at %v",
		m.Mode().Name, m.Content().Map.Name, m.Seats(), m.Seed(), m.world.Tick, p, m.feet(p))
}
