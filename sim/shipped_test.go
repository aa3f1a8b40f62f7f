package sim_test

import (
	"slices"
	"testing"

	"ringout/sim"
	"ringout/sim/fixed"
)

// These values define the game. Any other may be tuned without breaking a test.
func TestTheShippedContentKeepsItsDefiningValues(t *testing.T) {
	p := plannedFrom(shipped())
	t.Run("characters", func(t *testing.T) { definingCharacters(t, p) })
	t.Run("weapons", func(t *testing.T) { definingWeapons(t, p) })
	t.Run("modes", func(t *testing.T) { definingModes(t, p) })
}

func definingCharacters(t *testing.T, p *plan) {
	for name, loadout := range map[string][]string{
		"ranger": {"machine-gun", "shotgun"}, "gunner": {"machine-gun", "bazooka"}, "breacher": {"shotgun", "bazooka"},
	} {
		var carried []string
		for _, id := range p.Characters[find(p.Characters, name)].Weapons {
			carried = append(carried, p.Weapons[id].Name)
		}
		if !slices.Equal(carried, loadout) {
			t.Errorf("%s carries %v, want %v", name, carried, loadout)
		}
	}
	c := p.ranger()
	equal(t, "jumps in the air", c.Jump.InAir, 1)
	d := c.Dash
	equal(t, "charge, delay, active time and cooldown",
		[4]sim.Ticks{d.Charge, d.Delay, d.Active, d.Cooldown}, [4]sim.Ticks{120, 6, 15, 60})
	equal(t, "impulse, knockback and reach",
		[3]fixed.Num{d.Impulse, d.Knockback, d.Reach}, [3]fixed.Num{num(50), num(30), num(1.5)})

	grenade := p.Bullets[c.Grenade.Bullet]
	equal(t, "grenade's cooldown and fuse", [2]sim.Ticks{c.Grenade.Cooldown, grenade.Fuse}, [2]sim.Ticks{120, 60})
	equal(t, "grenade's damage", grenade.Damage, num(60))
	equal(t, "grenade's radius", sim.TraitsOf(sim.Single{}, &grenade).Radius, num(5))
}

func definingWeapons(t *testing.T, p *plan) {
	equal(t, "machine gun's fire rate", p.weapon("machine-gun").FireRate, num(15))
	equal(t, "shotgun's fire rate", p.weapon("shotgun").FireRate, num(5))
	equal[sim.Pattern](t, "shotgun's pattern", p.weapon("shotgun").Pattern,
		sim.Spread{Bullets: 3, Angle: fixed.Degrees(num(22))})
	pellet := p.bulletOf("shotgun")
	equal(t, "pellet's damage and range", [2]fixed.Num{pellet.Damage, pellet.Range}, [2]fixed.Num{num(10), num(15)})
	equal(t, "rocket's radius", sim.TraitsOf(sim.Single{}, p.bulletOf("bazooka")).Radius, num(4))
	for name, delay := range map[string]sim.Ticks{"machine-gun": 60, "shotgun": 60, "bazooka": 120} {
		w := p.weapon(name)
		equal(t, name+"'s reload delay and time", [2]sim.Ticks{w.ReloadDelay, w.ReloadTime}, [2]sim.Ticks{delay, 60})
	}
}

func definingModes(t *testing.T, p *plan) {
	modeAndMap := func(name string) (*sim.Mode, *sim.Map) {
		m := &p.Modes[find(p.Modes, name)]
		return m, &p.library.Maps()[find(p.library.Maps(), m.Map)]
	}
	rumble, arena := modeAndMap(sim.DefaultMode)
	equal(t, "respawn, absence and time between props",
		[3]sim.Ticks{rumble.Respawn, rumble.Absence, rumble.Props.Every}, [3]sim.Ticks{60, 15, 180})
	equal(t, "most props", rumble.Props.Most, 10)
	ballAndCube := []sim.PropKindID{sim.PropKindID(find(p.Props, "ball")), sim.PropKindID(find(p.Props, "cube"))}
	if !slices.Equal(rumble.Props.Kinds, ballAndCube) || arena.PropKinds != nil {
		t.Errorf("the mode drops %v and its map %v, want the ball and the cube", rumble.Props.Kinds, arena.PropKinds)
	}
	if !slices.Equal(arena.PropZones, []fixed.Rect{rect(-5, 9, 5, 12)}) {
		t.Errorf("the default map's prop zones are %v", arena.PropZones)
	}

	inPlay := func(m *sim.Mode) [3]bool { return [3]bool{m.Guns, m.Dash, len(m.Props.Kinds) > 0 || m.Props.Placed} }
	deathmatch, _ := modeAndMap("deathmatch")
	equal(t, "guns, dash and props in deathmatch", inPlay(deathmatch), [3]bool{true, false, false})
	brawl, arena := modeAndMap("brawl")
	equal(t, "guns, dash and props in brawl", inPlay(brawl), [3]bool{false, true, true})
	equal(t, "lives in brawl", brawl.Lives, 3)
	if !slices.ContainsFunc(arena.Machines, func(m sim.Machine) bool { return m.Spin != 0 }) {
		t.Error("brawl's map has no rotor")
	}
}
