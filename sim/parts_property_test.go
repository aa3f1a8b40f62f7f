package sim_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/synctest"
)

// mixParts gives each weapon and bullet the parts of others, as perks may.
func mixParts(c *sim.Catalog, r *fixed.Rand) {
	weapons, bullets := slices.Clone(c.Weapons), slices.Clone(c.Bullets)
	weapon := func() *sim.Weapon { return &weapons[r.Below(len(weapons))] }
	bullet := func() *sim.BulletKind { return &bullets[r.Below(len(bullets))] }
	for i := range c.Weapons {
		w := &c.Weapons[i]
		w.Trigger, w.Reload, w.Pattern = weapon().Trigger, weapon().Reload, weapon().Pattern
	}
	for i := range c.Bullets {
		c.Bullets[i].Flight, c.Bullets[i].Impact = bullet().Flight, bullet().Impact
	}
	for i := range c.Characters {
		c.Characters[i].Grenade.Pattern = weapon().Pattern
	}
}

// dealWeapons shares the catalog's weapons out among the characters, from one of them on.
func dealWeapons(c *sim.Catalog, first int) {
	for i := range c.Characters {
		c.Characters[i].Weapons = nil
		for slot := range sim.MaxSlots {
			id := (first + i*sim.MaxSlots + slot) % len(c.Weapons)
			c.Characters[i].Weapons = append(c.Characters[i].Weapons, sim.WeaponID(id))
		}
	}
}

// With -tags fixedcheck, this also shows that no mix of parts overflows.
func TestAnyMixOfPartsIsSoundAndRollsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyMatch(t)
		p.Mode, p.Seats = sim.DefaultMode, p.Seats[:min(len(p.Seats), 8)]
		if rapid.Bool().Draw(t, "vast") {
			vastArena(p)
		}
		r := fixed.NewRand(p.Seed)
		dealWeapons(&p.Catalog, r.Below(len(p.Weapons)))
		if rapid.Bool().Draw(t, "mixed") {
			mixParts(&p.Catalog, &r)
		}
		if oneIn := rapid.IntRange(0, 4).Draw(t, "one in"); oneIn > 0 {
			stretch(reflect.ValueOf(&p.Weapons).Elem(), "", &r, oneIn)
			stretch(reflect.ValueOf(&p.Bullets).Elem(), "", &r, oneIn)
		}
		s, w := p.begin(t)
		other, _ := p.begin(t)
		rollback, players := synctest.New(other, 1), newRandomPlayers(p.Seed, len(p.Seats))
		s.Stage()
		for range 150 {
			inputs := players.next()
			if err := rollback.Check(inputs, w, s.Step(w, inputs)); err != nil {
				t.Fatal(err)
			}
			if err := s.Check(w); err != nil {
				t.Fatalf("tick %d: %v", w.Tick, err)
			}
		}
	})
}

func TestNoShippedWeaponAllocates(t *testing.T) {
	p := plannedFrom(shipped(), builtinMap("skyline"), seats(sim.MaxPlayers))
	dealWeapons(&p.Catalog, 0)
	for i := range p.Seats {
		p.Seats[i].Character = p.Characters[i%len(p.Characters)].Name
	}
	s, w := p.begin(t)
	players, fired := newRandomPlayers(1, sim.MaxPlayers), make([]bool, len(p.Weapons))
	least := math.Inf(1) // the runtime's own allocations count too
	for range 2 {
		least = min(least, testing.AllocsPerRun(1, func() {
			s.Begin(w)
			for range 900 {
				for _, e := range s.Step(w, players.next()) {
					fired[e.Weapon] = fired[e.Weapon] || e.Type == sim.Shot
				}
			}
		}))
	}
	equal(t, "allocations", least, 0)
	equal(t, "first weapon never fired", slices.Index(fired, false), -1)
}

func TestEveryShippedWeaponPlaysTheSameInAMirror(t *testing.T) {
	for _, weapon := range shipped().Weapons {
		for n := range uint64(3) {
			r := fixed.NewRand(n)
			gap, aim := float64(2+r.Below(7)), r.Below(70)-20
			begin := func(side float64) (*sim.Sim, *sim.World) {
				return plannedFrom(shipped(), brawlersAt(0, side*gap), armed(weapon.Name),
					prop("ball", side*(gap+2), 0.7),
					block(side*12-1, 0, side*12+1, 9), block(-9, 9, 9, 10), func(p *plan) { p.rules().Shield = 0 }).
					begin(t)
			}
			s, w := begin(1)
			mirrorSim, mirror := begin(-1)
			for w.Tick < 200 {
				in := sim.Input{Aim: fixed.Degrees(fixed.Int(aim)), Move: sim.Axis(w.Tick / 150 * 90)}
				if w.Tick%70 < 50 {
					in.Buttons = sim.Fire
				}
				s.Step(w, []sim.Input{in, {}})
				in.Aim, in.Move = in.Aim.Mirror(), -in.Move
				mirrorSim.Step(mirror, []sim.Input{in, {Aim: fixed.HalfTurn}})
				if got, want := places(mirror, -1), places(w, 1); !slices.Equal(got, want) {
					t.Fatalf("%s, match %d, tick %d:\n%v is not the mirror of\n%v", weapon.Name, n, w.Tick, got, want)
				}
			}
		}
	}
}

// places lists where the two brawlers and every bullet are, with x times side.
func places(w *sim.World, side fixed.Num) (list []fixed.Vec) {
	list = append(list, w.Body(0).Pos, w.Body(1).Pos)
	for _, b := range w.InFlight() {
		list = append(list, b.Pos)
	}
	for i := range list {
		list[i].X *= side
	}
	return list
}

func TestAtLeastHalfOfTheShippedWeaponsHaveNoPartToThemselves(t *testing.T) {
	lib, users := shipped(), map[string]int{}
	partsOf := func(w sim.Weapon) (names []string) {
		b := lib.Bullets[w.Bullet]
		for _, part := range []any{w.Trigger, w.Reload, w.Pattern, b.Flight, b.Impact} {
			names = append(names, fmt.Sprintf("%T", part))
		}
		return names
	}
	for _, w := range lib.Weapons {
		for _, name := range partsOf(w) {
			users[name]++
		}
	}
	shared := slices.DeleteFunc(slices.Clone(lib.Weapons), func(w sim.Weapon) bool {
		return slices.ContainsFunc(partsOf(w), func(name string) bool { return users[name] == 1 })
	})
	t.Logf("%d of %d", len(shared), len(lib.Weapons))
	between(t, "share of the weapons", float64(len(shared))/float64(len(lib.Weapons)), 0.5, 1)
}
