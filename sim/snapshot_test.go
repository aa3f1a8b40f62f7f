package sim_test

import (
	"bytes"
	"testing"

	"ringout/assets/frozen"
	"ringout/sim"
)

func scrapyard() *plan { return plannedFrom(frozen.Scrapyard(), builtinMap("scrapyard"), seats(6)) }

// Copies, hashes and snapshots skip what is not in use, which is right only while all of that stays zero.
func TestThePartInUseIsTheWholeWorld(t *testing.T) {
	for _, p := range []*plan{scrapyard(), planned(builtinMap("windmill"), seats(6))} {
		s, w := p.begin(t)
		players, copied, restored := newRandomPlayers(1, 6), new(sim.World), new(sim.World)
		for range 1800 {
			s.Step(w, players.next())
			if w.Tick%20 != 0 {
				continue
			}
			copied.CopyFrom(w)
			if err := s.Restore(restored, w.Bytes()); err != nil || *restored != *w || *copied != *w {
				t.Fatalf("%s, tick %d: a copy or a snapshot differs; error %v", p.Map.Name, w.Tick, err)
			}
		}
	}
}

func TestASmallMapHasASmallSnapshot(t *testing.T) {
	_, w := planned(builtinMap("skyline"), seats(4)).begin(t)
	between(t, "its bytes", float64(len(w.Bytes())), 1, 32_000)
}

func TestRestoreRefusesOrSurvivesADamagedWreck(t *testing.T) {
	s, w := scrapyard().begin(t)
	players := newRandomPlayers(1, 6)
	var view sim.View
	for len(view.Pieces) == 0 || w.Tick < 300 {
		s.FillView(w, s.Step(w, players.next()), &view)
	}
	whole, damaged, refused := w.Bytes(), new(sim.World), 0
	stride := 7
	if testing.Short() {
		stride = 29
	}
	for i := 0; i < len(whole); i += stride {
		data := bytes.Clone(whole)
		data[i] ^= byte(1 + players.Below(255))
		if s.Restore(damaged, data) != nil {
			refused++
			continue
		}
		s.FillView(damaged, s.Step(damaged, players.next()), &view)
	}
	between(t, "worlds refused", float64(refused), 20, 10000)
	other, _ := planned(builtinMap("skyline"), seats(6)).begin(t)
	equal(t, "another map's world is refused", other.Restore(damaged, whole) != nil, true)
}

func TestACollapseAllocatesNothing(t *testing.T) {
	s, w := scrapyard().begin(t)
	var view sim.View
	inputs := make([]sim.Input, 6)
	allocations := testing.AllocsPerRun(3, func() {
		s.Begin(w)
		players := randomPlayers{newRandomPlayers(1, 0).Rand, inputs}
		for range 900 {
			s.FillView(w, s.Step(w, players.next()), &view)
		}
	})
	between(t, "allocations in a match", allocations, 0, 1)
}
