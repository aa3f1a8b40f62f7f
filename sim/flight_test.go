package sim_test

import (
	"testing"

	"ringout/sim"
)

const homing = "bullet.flight = { kind = 'homing', turn = 200, angle = 60 }"

func TestHomingTurnsTowardAnOpponentInSight(t *testing.T) {
	const script = "1 0 aim=40\n1 0 fire"
	slow := gun(homing, "shoot_force = 20")
	equal(t, "hits", len(play(t, 90, script, slow, brawlersAt(0, 15)).hitsOn(1)), 1)
	for name, others := range map[string]option{
		"a team-mate":      func(p *plan) { brawlersAt(15)(p); teams(1, 1)(p) },
		"one behind it":    brawlersAt(-8),
		"one behind walls": func(p *plan) { brawlersAt(15)(p); thinWall(14)(p) },
	} {
		m := play(t, 30, script, slow, brawlersAt(0), others)
		equal(t, "velocity with "+name, m.last().Bullets[0].Vel, m.views[1].Bullets[0].Vel)
		equal(t, "locked on to "+name, m.last().Bullets[0].Active, false)
	}
}

var mine = []string{
	"shoot_force = 10", "bullet.gravity = 30", "bullet.limit = 2",
	"bullet.flight = { kind = 'proximity', reach = 1, arm = 1 }", "bullet.impact = { kind = 'sticky', radius = 2 }",
}

func TestAMineWaitsForAnOpponentAndNotForItsOwner(t *testing.T) {
	m := play(t, 300, "1 0 fire\n80-110 0 right\n120-160 0 left\n200-300 1 left", gun(mine...), brawlersAt(0, 12))
	equal(t, "armed after half a second", m.views[30].Bullets[0].Active, false)
	equal(t, "armed after a second", m.views[61].Bullets[0].Active, true)
	blast := m.only(sim.Blasted)
	between(t, "tick of the blast", float64(blast.tick), 201, 300)
	between(t, "the opponent's distance", m.at(blast.tick, 1).x-blast.Pos.X.Float(), 1, 1.5)
	equal(t, "hits on the opponent", len(m.hitsOn(1)), 1)
}

func TestAMineDoesNothingUntilItIsArmed(t *testing.T) {
	play(t, 90, "1 0 fire", gun(mine...), brawlersAt(0, 2)).wantTicks(sim.Blasted, 61)
}

func TestPastItsLimitTheOldestBulletGoes(t *testing.T) {
	m := play(t, 100, "1-40 0 fire\n1 1 fire", gun(mine...), brawlersAt(0, 30))
	equal(t, "shots", len(m.events(sim.Shot)), 5)
	left := m.last().Bullets
	equal(t, "mines", len(left), 3)
	equal(t, "owner of the oldest", left[0].Owner, 1)
	equal(t, "the first player's older mine", left[1].ID, m.views[25].Bullets[2].ID)
}

var boomerang = []string{
	"shoot_force = 30", "ammo = 1", "reload_delay = 60", "bullet.range = 100", "bullet.push = 0",
	"bullet.flight = { kind = 'return', after = 0.3 }", "bullet.impact.kind = 'pierce'",
}

func TestABoomerangHitsBothWaysAndIsCaught(t *testing.T) {
	m := play(t, 120, "1 0 fire", gun(boomerang...), brawlersAt(0, 5))
	equal(t, "hits", len(m.hitsOn(1)), 2)
	caught := m.only(sim.Reloaded).tick
	equal(t, "rounds before the catch", m.at(caught-1, 0).ammo, 0)
	equal(t, "rounds after it", m.at(caught, 0).ammo, 1)
	equal(t, "bullets after it", len(m.views[caught].Bullets), 0)
	between(t, "reach, as bots are told", m.traits().Reach.Float(), 8.9, 9.1)
}

func grapple(more ...string) option {
	return gun(append(more, "trigger.kind = 'press'", "bullet.impact.kind = 'cling'")...)
}

func TestATetherReelsItsShooterInWhileFireIsHeld(t *testing.T) {
	for name, above := range map[string]option{"ceiling": block(-9, 12, 9, 13), "platform": platform(-9, 9, 12)} {
		m := play(t, 220, "1 0 aim=90\n1-150 0 fire",
			grapple("bullet.flight = { kind = 'tether', shortest = 2 }"), brawlersAt(0), above)
		between(t, "height under a "+name, m.at(150, 0).y, 9.7, 10.1)
		near(t, "change of height at rest", m.at(150, 0).y-m.at(140, 0).y, 0)
		equal(t, "hooks after letting go", len(m.views[151].Bullets), 0)
		equal(t, "back on the ground", m.end(0).Grounded, true)
	}
}

func TestATetherIsAPendulum(t *testing.T) {
	m := play(t, 70, "1 0 aim=40\n1-70 0 fire",
		grapple("shoot_force = 900", "bullet.flight = { kind = 'tether', speed = 0 }"),
		brawler(0, 15), block(-20, 22, 20, 23))
	hook := m.views[3].Bullets[0].Pos
	length := func(tick sim.Tick) float64 { return m.at(tick, 0).Pos.Sub(hook).Len().Float() }
	between(t, "stretch of the rope", length(70)-length(3), -0.1, 1)
	between(t, "how far past the hook it swings", m.end(0).x-hook.X.Float(), 1, 9)
}

func TestAFieldStrikesOpponentsInReachAtEachPulse(t *testing.T) {
	field := gun("shoot_force = 1", "bullet.drag = 30", "bullet.fuse = 1",
		"bullet.flight = { kind = 'field', reach = 4, every = 0.25, damage = 3, push = -2 }")
	m := play(t, 90, "1 0 fire", field, brawlersAt(0, 4, 9, -2), teams(1, 2, 2, 1))
	m.wantTicks(sim.Struck, 15, 30, 45, 60)
	near(t, "health in reach", m.end(1).health, 88)
	near(t, "speed after a pull", m.at(15, 1).vx, -1)
	equal(t, "hits toward accuracy", m.end(0).Stats.Hits, 1)
	near(t, "damage a second, as bots are told", m.traits().FieldDamage.Float(), 12)
}

func TestDragSlowsABulletUntilItEnds(t *testing.T) {
	m := play(t, 120, "1 0 fire", gun("bullet.drag = 6", "bullet.impact = { kind = 'blast', radius = 1 }"),
		brawlersAt(0))
	between(t, "where it ends", m.only(sim.Blasted).Pos.X.Float(), 9.8, 10)
	between(t, "reach, as bots are told", m.traits().Reach.Float(), 8.9, 9.1)
}

func TestAnyBulletCanBounceBeforeItsImpactActs(t *testing.T) {
	m := play(t, 60, "1 0 fire", gun("bullet.bounces = 1", "bullet.impact = { kind = 'blast', radius = 1 }"),
		brawlersAt(0), thinWall(5), thinWall(-5))
	between(t, "where it bounces", m.only(sim.Bounced).Pos.X.Float(), 4.9, 5)
	between(t, "where it bursts", m.only(sim.Blasted).Pos.X.Float(), -4.9, -4.8)
}

func TestAParriedBulletServesItsNewOwner(t *testing.T) {
	const script = "1 1 aim=180\n1 0 fire\n8 1 attack"
	for name, lines := range map[string][]string{
		"homing": {homing, "shoot_force = 30"}, "boomerang": boomerang,
		"mine":  {"shoot_force = 30", "bullet.flight = { kind = 'proximity', arm = 0.3 }", mine[4]},
		"field": {"shoot_force = 30", "bullet.flight = { kind = 'field', reach = 1, every = 0.05, damage = 1 }"},
	} {
		m := play(t, 150, script, gun(lines...), brawlersAt(0, 9), parrying)
		m.only(sim.Parried)
		equal(t, name+" hurts its shooter", len(m.hitsOn(0)) > 0, true)
		for _, hit := range m.hitsOn(1) {
			equal(t, name+": what hurt the dasher is their own blast", hit.Other, 1)
		}
	}
}

func TestAParriedHookPullsNobody(t *testing.T) {
	m := play(t, 40, "1 1 aim=180\n1-40 0 fire\n8 1 attack",
		grapple("shoot_force = 30", "bullet.flight.kind = 'tether'"), brawlersAt(0, 9), parrying)
	equal(t, "hooks after the parry", len(m.views[m.only(sim.Parried).tick+1].Bullets), 0)
}
