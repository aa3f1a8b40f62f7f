package sim_test

import (
	"math"
	"slices"
	"testing"

	"ringout/assets/frozen"
	"ringout/sim"
	"ringout/sim/fixed"
)

// pen keeps props on the floor, away from a brawler at -30.
func pen(p *plan) { thinWall(-8)(p); thinWall(8)(p); propZone(-5, 9, 5, 12)(p); brawlersAt(-30)(p) }

func TestSpawnerDropsAPropEveryThreeSecondsUpToTen(t *testing.T) {
	m := play(t, 2400, "", pen)
	m.wantTicks(sim.PropSpawned, 180, 360, 540, 720, 900, 1080, 1260, 1440, 1620, 1800)
	kinds := map[string]bool{}
	for i, p := range m.last().Props {
		kinds[m.Props[p.Kind].Name] = true
		first := m.views[180*(i+1)].Props[i]
		equal(t, "first brawlerState in the zone", rect(-5, 9, 5, 12).Contains(first.Pos), true)
	}
	if len(kinds) != 2 || !kinds["ball"] || !kinds["cube"] {
		t.Errorf("kinds = %v, want ball and cube", kinds)
	}
}

func TestALostPropMakesRoomOnTheTimersBeat(t *testing.T) {
	m := play(t, 3000, "", floor(-40, -20), pen,
		func(p *plan) { p.rules().Props.Most = 1; p.Map.Bounds.Min.Y = num(-40) })
	m.wantTicks(sim.PropSpawned, 180, 540, 900, 1260, 1620, 1980, 2340, 2700)
	if a, b := m.views[180].Props[0].ID, m.views[540].Props[0].ID; a == b {
		t.Errorf("id %d is used twice", a)
	}
}

func TestDefaultMapDropsBallsAndCubesInItsZone(t *testing.T) {
	arena := frozen.Library().Maps()[find(frozen.Library().Maps(), planned().rules().Map)]
	if !slices.Equal(arena.PropZones, []fixed.Rect{rect(-5, 9, 5, 12)}) || arena.PropKinds != nil {
		t.Errorf("zones = %v with kinds %v, want x -5 to 5 and y 9 to 12 with the mode's kinds", arena.PropZones,
			arena.PropKinds)
	}
}

func TestNoListOrNoZoneSpawnsNothing(t *testing.T) {
	play(t, 400, "", brawlersAt(0)).wantTicks(sim.PropSpawned)
	play(t, 400, "", pen, func(p *plan) { p.rules().Props.Kinds = nil }).wantTicks(sim.PropSpawned)
}

func TestAMapChoosesItsOwnProps(t *testing.T) {
	m := play(t, 180, "", pen, func(p *plan) {
		p.Map.PropKinds = []sim.PropKindID{sim.PropKindID(find(p.Props,
			"barrel"))}
	})
	equal(t, "kind", m.Props[m.last().Props[0].Kind].Name, "barrel")
}

func TestTheSeedDecidesTheProps(t *testing.T) {
	drop := func(n uint64) sim.PropView { return play(t, 180, "", pen, seed(n)).last().Props[0] }
	if a, again, b := drop(1), drop(1), drop(2); a != again || a == b {
		t.Errorf("seed 1 drops %+v, then %+v; seed 2 drops %+v", a, again, b)
	}
}

func TestBallsRollAndCubesTumbleAndStack(t *testing.T) {
	m := play(t, 300, "", brawlersAt(-39), ramp(30), prop("ball", 4, 3),
		block(-21, 0, -20, 3), prop("cube", -19.8, 4), prop("cube", -30, 0.5), prop("cube", -30.1, 1.6),
		prop("cube", -29.9, 2.7))
	before, after := m.views[100].Props[0], m.views[101].Props[0]
	near(t, "the ball's turn against its travel", (after.Angle-before.Angle).Radians()*0.5,
		(before.Pos.X - after.Pos.X).Float())
	between(t, "the ball's travel in that tick", (before.Pos.X - after.Pos.X).Float(), 0.05, 1)

	tumbled := m.last().Props[1]
	near(t, "height of the cube that fell off", tumbled.Pos.Y.Float(), 0.5)
	between(t, "its turn", math.Abs(tumbled.Angle.Radians()), 1.5, 3.2)
	between(t, "height of the stack's top", m.last().Props[4].Pos.Y.Float(), 2.45, 2.52)
}

func TestEverythingPushesProps(t *testing.T) {
	for name, c := range map[string]struct {
		script string
		weapon string
	}{
		"walking": {"1-60 0 right", "shotgun"}, "a dash": {"1-30 0 attack", "shotgun"},
		"bullets": {"1-60 0 fire aim=-5", "machine-gun"}, "a blast": {"1 0 fire aim=-30", "bazooka"},
	} {
		m := play(t, 120, c.script, brawlersAt(0), armed(c.weapon), prop("cube", 3, 0.5))
		between(t, "x after "+name, m.last().Props[0].Pos.X.Float(), 3.2, 60)
	}
}

func TestAFastPropHurtsAndCreditsItsSender(t *testing.T) {
	m := play(t, 400, fullDash, floor(-5, 9), brawlersAt(0, 8.5), prop("cube", 2.6, 0.5),
		func(p *plan) { p.ranger().Dash.Impulse = 0 })
	hit := m.only(sim.Struck)
	equal(t, "means", hit.DamageType, sim.ByProp)
	between(t, "damage", hit.Power.Float(), 14, 30)
	equal(t, "ring-out credited to", m.only(sim.RangOut).Other, 0)
}

func TestAFallingCubeIsHarmlessAndAFallingCrateIsNot(t *testing.T) {
	late := func(kind string) *match {
		return play(t, 300, "", brawlersAt(0), propZone(0, 12, 0, 12), func(p *plan) {
			p.rules().Props.Kinds = []sim.PropKindID{sim.PropKindID(find(p.Props, kind))}
		})
	}
	late("cube").wantTicks(sim.Struck)
	equal(t, "credit for the crate", late("crate").only(sim.Struck).Other, sim.Nobody)
}

func TestACrateIsHeavyAndABouncyBallBounces(t *testing.T) {
	sent := func(kind string, y float64) float64 {
		return play(t, 257, fullDash, brawlersAt(0), prop(kind, 2.6, y)).last().Props[0].Vel.X.Float()
	}
	between(t, "a crate's speed over a cube's", sent("crate", 0.8)/sent("cube", 0.5), 0.1, 0.5)

	m := play(t, 100, "", brawlersAt(-20), prop("bouncy", 0, 4.6), prop("ball", 5, 4.5))
	var rise [2]float64
	for _, v := range m.views[40:] {
		rise = [2]float64{max(rise[0], v.Props[0].Pos.Y.Float()), max(rise[1], v.Props[1].Pos.Y.Float())}
	}
	between(t, "the bouncy ball's reflectBullet", rise[0], 3.3, 4.6)
	between(t, "a plain ball's", rise[1], 0.5, 2)
}

func TestABarrelSetsOffItsNeighboursInItsShootersName(t *testing.T) {
	m := play(t, 260, "130-140 0 fire aim=-2", brawlersAt(0), prop("barrel", 9, 0.6), prop("barrel", 11.5, 0.6))
	blasts := m.events(sim.Blasted)
	if len(blasts) != 2 || blasts[0].tick >= blasts[1].tick || blasts[1].Player != 0 {
		t.Fatalf("blasts = %+v, want one after the other, by player 0", blasts)
	}
	equal(t, "props left", len(m.last().Props), 0)
}

func TestAPlacedPropComesBack(t *testing.T) {
	m := play(t, 800, "", brawlersAt(0), prop("cube", 50, -19))
	gone := sim.Tick(slices.IndexFunc(m.views, func(v sim.View) bool { return len(v.Props) == 0 }))
	m.wantTicks(sim.PropSpawned, gone+sim.Tick(m.rules().Restock))
}

func TestNoPropAppearsInsideScenery(t *testing.T) {
	for _, e := range play(t, 1800, "", pen, block(-6, 8, 2, 13)).events(sim.PropSpawned) {
		between(t, "x of a dropped prop", e.Pos.X.Float(), 2.5, 5)
	}
	served := play(t, 1, "", mode("ball"), brawlersAt(-9, 9), block(-2, 2, 2, 6)).only(sim.PropSpawned)
	between(t, "y of a served ball", served.Pos.Y.Float(), 7.1, 8.1)
}
