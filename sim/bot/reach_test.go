package bot_test

import (
	"slices"
	"testing"

	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// Each map has two spawn points on an island at the origin.
func TestFindUnreachable(t *testing.T) {
	vault := func(s *scenario, lid sim.Surface) {
		s.block(2, 0, 2.5, 3).block(6, 0, 6.5, 3).block(2, 3, 6.5, 3.5).surface(lid).pickup(4, 1)
	}
	for name, c := range map[string]struct {
		draw            func(*scenario)
		spawns, pickups []int
	}{
		"an island within a dash": {draw: func(s *scenario) {
			s.floor(30, 40, 0).seat(sim.Person, 35, 0).pickup(38, 1)
		}},
		"one beyond it": {
			draw:   func(s *scenario) { s.pickup(0, 1).floor(40, 50, 0).seat(sim.Person, 45, 0).pickup(48, 1) },
			spawns: []int{2}, pickups: []int{1},
		},
		"a pit with no way back": {
			draw:   func(s *scenario) { s.floor(10, 20, -20).seat(sim.Person, 15, -20).pickup(18, -19) },
			spawns: []int{2},
		},
		"a spawn point over the void": {draw: func(s *scenario) { s.seat(sim.Person, 60, 0) }, spawns: []int{2}},
		"pickups in the air":          {draw: func(s *scenario) { s.pickup(12, 5).pickup(0, 14) }, pickups: []int{1}},
		"a sealed vault":              {draw: func(s *scenario) { vault(s, sim.Surface{}) }, pickups: []int{0}},
		"one whose lid breaks":        {draw: func(s *scenario) { vault(s, sim.Surface{Health: 50 * fixed.One}) }},
		"an island beyond a bridge":   {draw: func(s *scenario) { s.floor(45, 50, 0).pickup(48, 1).bridge(8.2, 18) }},
	} {
		s := newScenario(t).floor(-8, 8, 0).seat(sim.Person, -4, 0).seat(sim.Person, 0, 0)
		c.draw(s)
		got, whole := nav.FindUnreachable(s.start().Sim, 0, func() {})
		if !whole || !slices.Equal(got.Spawns, c.spawns) || !slices.Equal(got.Pickups, c.pickups) {
			t.Errorf("%s: got %+v (whole: %v), want spawns %v and pickups %v", name, got, whole, c.spawns, c.pickups)
		}
	}
}

func TestAllOfEveryArenaCanBeReached(t *testing.T) {
	for _, m := range builtIn(t).Maps() {
		content := arena(t, m.Name)
		setup := sim.Setup{Mode: m.Modes[0], Seats: []sim.Seat{{Character: sim.DefaultCharacter}}}
		lost, whole := nav.FindUnreachable(newMatch(t, content, setup).Sim, 0, func() {})
		if !whole || lost.Spawns != nil || lost.Pickups != nil {
			t.Errorf("%s: cut off: %+v (whole: %v)", m.Name, lost, whole)
		}
	}
}
