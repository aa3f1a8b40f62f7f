package sim_test

import (
	"fmt"
	"testing"

	"ringout/sim"
)

func TestPressFiresOncePerPressAndKeepsAnEarlyOne(t *testing.T) {
	m := play(t, 90, "1-40 0 fire\n42 0 fire\n45-90 0 fire", gun("trigger.kind = 'press'"), brawlersAt(0))
	m.wantTicks(sim.Shot, 1, 42, 54)
	equal(t, "tap", m.traits().Tap, true)
}

const charged = "trigger = { kind = 'charge', time = 1, boost = 2 }"

func TestChargeFiresOnTheReleaseAndHitsHarderTheLongerItIsHeld(t *testing.T) {
	for script, damage := range map[string]float64{"71-100": 20, "41-100": 30, "1-100": 30} {
		m := play(t, 115, script+" 0 fire", gun(charged), brawlersAt(0, 6))
		m.wantTicks(sim.Shot, 101)
		hit := m.only(sim.Struck)
		near(t, "damage for "+script, hit.Power.Float(), damage)
		near(t, "speed of the victim", m.at(hit.tick, 1).vx, damage/5)
		near(t, "charge on show", m.at(100, 0).Trigger.Float(), (damage-10)/20)
		equal(t, "charge after the shot", m.at(101, 0).Trigger, 0)
	}
}

func TestAnInterruptedChargeIsDroppedWithoutFiring(t *testing.T) {
	for _, interruption := range []string{"31 0 cancel", "31 0 absent", "31 0 next", "25-40 0 attack"} {
		disarming := func(p *plan) { p.ranger().Dash.Disarms = true }
		m := play(t, 60, "1-30 0 fire\n"+interruption, gun(charged), brawlersAt(0), disarming)
		equal(t, "shots after "+interruption, len(m.events(sim.Shot)), 0)
		equal(t, "charge after "+interruption, m.end(0).Trigger, 0)
	}
}

func TestChargingAWeaponEndsTheShield(t *testing.T) {
	m := play(t, 20, "10-20 0 fire", gun(charged), brawlersAt(0), func(p *plan) { p.rules().Shield = 120 })
	equal(t, "tick without a shield", m.first(0, func(b brawlerState) bool { return b.Shield == 0 }), 10)
}

func TestBurstFinishesByItselfAndThenRests(t *testing.T) {
	burst := gun("fire_rate = 15", "trigger = { kind = 'burst', shots = 3, pause = 0.5 }")
	play(t, 80, "1 0 fire", burst, brawlersAt(0)).wantTicks(sim.Shot, 1, 5, 9)
	play(t, 80, "1-80 0 fire", burst, brawlersAt(0)).wantTicks(sim.Shot, 1, 5, 9, 43, 47, 51)
	// Switching away and back cuts the burst short, and skips no pause.
	play(t, 36, "1 0 fire\n2 0 next\n4 0 next\n5-36 0 fire", burst, brawlersAt(0)).wantTicks(sim.Shot, 1, 35)
}

func TestSpinWindsUpToTheFireRateAndDownAgain(t *testing.T) {
	m := play(t, 200, "1-120 0 fire",
		gun("fire_rate = 30", "ammo = 200", "trigger = { kind = 'spin', time = 1, least = 0.25 }"), brawlersAt(0))
	shots := m.events(sim.Shot)
	equal(t, "first shot", shots[0].tick, 15)
	equal(t, "first gap", shots[1].tick-shots[0].tick, 8)
	equal(t, "last gap", shots[len(shots)-1].tick-shots[len(shots)-2].tick, 2)
	near(t, "spin half a second after letting go", m.at(150, 0).Trigger.Float(), 0.5)
	equal(t, "spin at the end", m.end(0).Trigger, 0)
}

const lifting = "trigger = { kind = 'lift', reach = 8, speed = 30, hold = 2 }"

func TestLiftHoldsAPropAtTheMuzzleAndThrowsIt(t *testing.T) {
	m := play(t, 130, "1-80 0 fire\n20 0 aim=90\n50 0 aim=178", gun(lifting), brawlersAt(0, -8), prop("cube", 6, 1))
	held := m.views[48].Props[0]
	equal(t, "prop on show as held", m.at(48, 0).Holding, held.ID)
	between(t, "its x, aimed up", held.Pos.X.Float(), -0.2, 0.2)
	between(t, "its y, aimed up", held.Pos.Y.Float(), 2.8, 3.2)
	m.wantTicks(sim.Shot, 81)
	between(t, "speed of the throw", m.views[81].Props[0].Vel.X.Float(), -30.1, -29.9)
	equal(t, "bullets", len(m.views[81].Bullets), 0)
	hit := m.hitsOn(1)[0]
	equal(t, "who hurt the victim", hit.Other, 0)
	equal(t, "with what", hit.DamageType, sim.ByProp)
}

func TestALiftedPropGoesOverItsCarriersHead(t *testing.T) {
	for _, turn := range []int{10, 25, 50} {
		m := play(t, 100, fmt.Sprintf("1-100 0 fire\n%d 0 aim=180", turn), gun(lifting),
			brawlersAt(0), prop("cube", 6, 0.5))
		between(t, "the carrier's x", m.last().Brawlers[0].Pos.X.Float(), -0.3, 0.3)
		between(t, "the prop's x", m.last().Props[0].Pos.X.Float(), -3, -1.5)
	}
}

func TestLiftThrowsByItselfAfterItsHold(t *testing.T) {
	m := play(t, 125, "1-125 0 fire", gun(lifting), brawlersAt(0), prop("cube", 4, 1))
	m.wantTicks(sim.Shot, 122)
}

func TestLiftFiresItsBulletWhenItFindsNoProp(t *testing.T) {
	for name, place := range map[string]option{
		"too far": prop("cube", 10, 1), "behind": prop("cube", -3, 1),
		"past a wall": func(p *plan) { thinWall(3)(p); prop("cube", 5, 1)(p) },
	} {
		m := play(t, 31, "1-30 0 fire", gun(lifting), brawlersAt(0), place)
		equal(t, "held, "+name, m.at(30, 0).Holding, 0)
		equal(t, "bullets, "+name, m.end(0).Stats.Bullets, 1)
	}
}

func TestLiftIsNoWayToFly(t *testing.T) {
	for _, aim := range []string{"-90", "-60", "90"} {
		m := play(t, 400, "1-400 0 fire\n1 0 aim="+aim, gun(lifting), brawler(0, 1.3), prop("cube", 0, 0.6))
		between(t, "greatest height, aiming "+aim, m.most(1, 0, height), 0, 3)
	}
}

func TestMagazineComesBackAllAtOnce(t *testing.T) {
	m := play(t, 150, "1-25 0 fire", gun("reload.kind = 'magazine'"), brawlersAt(0))
	equal(t, "rounds a tick before", m.at(144, 0).ammo, 7)
	equal(t, "rounds a second's delay and a second's reload after the last shot", m.at(145, 0).ammo, 10)
}

func TestLandingReloadsOnlyOnTheGround(t *testing.T) {
	m := play(t, 100, "1 0 fire", gun("reload.kind = 'landing'", "reload_delay = 0", "reload_time = 0.1"),
		brawler(0, 25))
	landed := m.only(sim.Landed).tick
	equal(t, "rounds in the air", m.at(landed-1, 0).ammo, 9)
	equal(t, "rounds on the ground", m.at(landed+1, 0).ammo, 10)
}

func TestNegativeRecoilIsALunge(t *testing.T) {
	near(t, "speed", play(t, 1, "1 0 fire", gun("recoil = -12"), brawlersAt(0)).end(0).vx, 6)
}
