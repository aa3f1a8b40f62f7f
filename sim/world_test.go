package sim_test

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"ringout/assets/frozen"
	"ringout/sim"
	"ringout/sim/fixed"
)

// flaws lists what keeps a type from being plain bytes that are the same on every target.
func flaws(t reflect.Type, path string) (found []string) {
	switch t.Kind() {
	case reflect.Bool, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64,
		reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return nil
	case reflect.Array:
		return flaws(t.Elem(), path+"[]")
	case reflect.Struct:
		var size uintptr
		for field := range t.Fields() {
			found = append(found, flaws(field.Type, path+"."+field.Name)...)
			if field.Name != "_" {
				size += field.Type.Size()
			}
		}
		if size != t.Size() {
			found = append(found, path+" has padding")
		}
		return found
	}
	return []string{fmt.Sprintf("%s is a %v", path, t.Kind())}
}

func TestWorldIsPlainBytes(t *testing.T) {
	for _, flaw := range flaws(reflect.TypeFor[sim.World](), "World") {
		t.Error(flaw)
	}
	type planted struct {
		Small   int8
		Large   int32
		Pointer *int32
		Float   float32
	}
	equal(t, "flaws found in a planted type", len(flaws(reflect.TypeFor[planted](), "planted")), 3)
}

// randomPlayers hold random buttons for random times.
type randomPlayers struct {
	fixed.Rand
	inputs []sim.Input
}

func newRandomPlayers(seed uint64, players int) *randomPlayers {
	return &randomPlayers{fixed.NewRand(seed), make([]sim.Input, players)}
}

func (m *randomPlayers) next() []sim.Input {
	for i := range m.inputs {
		if m.Below(12) == 0 {
			buttons := sim.Buttons(m.Uint32())
			if m.Below(8) > 0 {
				buttons &^= sim.Absent | sim.Cancel
			}
			m.inputs[i] = sim.Input{Aim: fixed.Angle(m.Uint32()), Buttons: buttons, Move: sim.Axis(m.Below(400) - 200)}
		}
	}
	return m.inputs
}

// anyMatch draws a mode, a built-in map and a cast.
func anyMatch(t *rapid.T) *plan {
	lib := shipped()
	p := plannedFrom(lib,
		mode(lib.Modes[rapid.IntRange(0, len(lib.Modes)-1).Draw(t, "mode")].Name),
		builtinMap(lib.Maps()[rapid.IntRange(0, len(lib.Maps())-1).Draw(t, "map")].Name),
		seats(rapid.IntRange(1, sim.MaxPlayers).Draw(t, "seats")), seed(rapid.Uint64().Draw(t, "seed")), seconds(8))
	for i := range p.Seats {
		p.Seats[i].Character = lib.Characters[i%len(lib.Characters)].Name
	}
	return p
}

// anyMoment plays any match at random for up to ten seconds.
func anyMoment(t *rapid.T) (*plan, *sim.Sim, *sim.World, *randomPlayers) {
	p := anyMatch(t)
	s, w := p.begin(t)
	players := newRandomPlayers(p.Seed, len(p.Seats))
	for range rapid.IntRange(0, 600).Draw(t, "tick") {
		s.Step(w, players.next())
	}
	return p, s, w, players
}

func TestACopiedWorldStepsTheSameUnderANewSim(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, s, w, players := anyMoment(t)
		fresh, copied := p.begin(t)
		if err := fresh.Restore(copied, w.Bytes()); err != nil {
			t.Fatal(err)
		}
		for range 120 {
			inputs := players.next()
			s.Step(w, inputs)
			fresh.Step(copied, inputs)
			if w.Hash() != copied.Hash() {
				t.Fatalf("the hashes part on tick %d", w.Tick)
			}
		}
	})
}

func TestRestoreRefusesOrSurvivesADamagedWorld(t *testing.T) {
	p := planned(builtinMap("windmill"), seats(6))
	s, w := p.begin(t)
	players := newRandomPlayers(1, 6)
	for range 400 {
		s.Step(w, players.next())
	}
	if s.Restore(new(sim.World), w.Bytes()[1:]) == nil {
		t.Error("a short world is accepted")
	}
	var view sim.View
	whole, damaged, refused := w.Bytes(), new(sim.World), 0
	for i, value := range whole {
		// Most of a world is unused slots; the rest is where damage tells.
		if value == 0 && (i < 2 || whole[i-1]|whole[i-2] == 0) || i%3 != 0 {
			continue
		}
		data := bytes.Clone(whole)
		data[i] ^= byte(1 + players.Below(255))
		if s.Restore(damaged, data) != nil {
			refused++
			continue
		}
		for range 3 {
			s.FillView(damaged, s.Step(damaged, players.next()), &view)
		}
	}
	between(t, "worlds refused", float64(refused), 20, 10000)
}

func TestStepAndFillViewAllocateNothing(t *testing.T) {
	for _, rules := range frozen.Library().Modes {
		s, w := planned(mode(rules.Name), builtinMap(rules.Map), seats(sim.MaxPlayers)).begin(t)
		players := newRandomPlayers(1, sim.MaxPlayers)
		// Single runs, since an average is rounded down; the least, since the runtime's own allocations count too.
		least := math.Inf(1)
		for range 3 {
			least = min(least, testing.AllocsPerRun(1, func() {
				s.Begin(w)
				for range 600 {
					s.Step(w, players.next())
				}
			}))
		}
		equal(t, "allocations in "+rules.Name, least, 0)
		var view sim.View
		equal(t, "allocations of a reused view", testing.AllocsPerRun(10, func() { s.FillView(w, nil, &view) }), 0)
	}
}

func TestMirroredPlayHasTheMirroredResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weapon := rapid.SampledFrom(frozen.Library().Weapons).Draw(t, "weapon").Name
		gap, wall := rapid.Float64Range(1, 8).Draw(t, "gap"), rapid.Float64Range(9, 15).Draw(t, "wall")
		text := fmt.Sprintf("%d-140 0 jump\n%d-160 0 attack\n%d-200 0 fire grenade\n",
			rapid.IntRange(100, 140).Draw(t, "jump"), rapid.IntRange(1, 160).Draw(t, "charge"),
			rapid.IntRange(120, 200).Draw(t, "fire"))
		aim, run := rapid.IntRange(-89, 89).Draw(t, "aim"), rapid.IntRange(120, 180).Draw(t, "run")

		a := play(t, 280, text+fmt.Sprintf("1 0 aim=%d\n%d-180 0 right", aim, run), brawlersAt(0, gap),
			block(wall, 0, wall+1, 9), armed(weapon))
		b := play(t, 280, text+fmt.Sprintf("1 0 aim=%d\n%d-180 0 left", 180-aim, run), brawlersAt(0, -gap),
			block(-wall-1, 0, -wall, 9), armed(weapon))
		mirror := func(v fixed.Vec) fixed.Vec { return fixed.V(-v.X, v.Y) }
		for tick, v := range a.views {
			other := b.views[tick]
			for i, got := range other.Brawlers {
				if want := v.Brawlers[i]; got.Pos != mirror(want.Pos) || got.Vel != mirror(want.Vel) ||
					got.Health != want.Health {
					t.Fatalf("tick %d, brawler %d: %#v %#v is not the mirror of %#v %#v", tick, i, got.Pos, got.Vel,
						want.Pos, want.Vel)
				}
			}
			equal(t, "bullets", len(other.Bullets), len(v.Bullets))
			for i, got := range other.Bullets {
				if want := v.Bullets[i]; got.Pos != mirror(want.Pos) {
					t.Fatalf("tick %d, bullet %d: %#v is not the mirror of %#v", tick, i, got.Pos, want.Pos)
				}
			}
		}
	})
}

func TestNewRefusesAnImpossibleSetup(t *testing.T) {
	for want, change := range map[string]option{
		`unknown mode "tag"; known: rumble, brawl, deathmatch, hill, ball`: mode("tag"),
		"a match has 1 to 16 players and bots, not 17":                     seats(16),
		"a match lasts 1 to 86400 seconds":                                 seconds(-1),
		"team 5: there are at most 4":                                      teams(5),
	} {
		p := planned(brawlersAt(0), change)
		if _, err := sim.New(&p.Content, p.Setup); err == nil || err.Error() != want {
			t.Errorf("error = %v, want %s", err, want)
		}
	}
}
