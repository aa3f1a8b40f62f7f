package bot_test

import (
	"testing"

	"ringout/sim"
	"ringout/sim/bot"
	"ringout/sim/fixed"
)

// firingRange has a bot on a perch, and a dummy out of jumping range that cannot be killed or pushed.
func firingRange(t *testing.T, level sim.Level, distance float64) *scenario {
	s := newScenario(t).mode("deathmatch")
	s.block(-1.5, -1, 1.5, 0).seat(level, 0, 0)
	s.block(distance-1.5, -1, distance+1.5, 0).seat(sim.Person, distance, 0)
	s.ranger().Health.Full, s.ranger().Jump.Speed = 10000*fixed.One, 0
	for i := range s.Bullets {
		s.Bullets[i].Push = 0
	}
	return s
}

func accuracy(m *match) float64 {
	stats := m.world.Players[0].Stats
	return float64(stats.Hits) / float64(max(stats.Bullets, 1))
}

func never(sim.Event) bool { return false }

func TestHigherLevelsAimBetter(t *testing.T) {
	below := 0.0
	for _, level := range []sim.Level{sim.Easy, sim.Normal, sim.Hard} {
		m := firingRange(t, level, 15).armed("machine-gun").start()
		m.until(60, never)
		if accuracy(m) <= below*1.3 {
			t.Errorf("%v hits with %.2f of its shots, and the level below with %.2f", level, accuracy(m), below)
		}
		below = accuracy(m)
	}
}

func TestHigherLevelsReactSooner(t *testing.T) {
	var slower sim.Tick
	for _, level := range []sim.Level{sim.Easy, sim.Normal, sim.Hard} {
		m := firingRange(t, level, 60).armed("machine-gun").floor(-20, -10, 0).start()
		m.until(5, never)
		m.world.Body(1).Pos.X = -15 * fixed.One
		appeared := m.world.Tick
		m.until(5, is(sim.Shot))
		took := m.world.Tick - appeared
		if took < 7 || slower > 0 && took >= slower {
			t.Errorf("%v fires after %d ticks, and the level below after %d", level, took, slower)
		}
		slower = took
	}
}

func TestHardBeatsEasy(t *testing.T) {
	content, duels, won := arena(t, "skyline"), sweep(10, 200), uint64(0)
	for seed := range duels {
		setup, hard := crowd(content, sim.DefaultMode, 2, seed), seed%2
		setup.Seats[hard].Level, setup.Seats[1-hard].Level = sim.Hard, sim.Easy
		m := newMatch(t, content, setup)
		if m.until(240, is(sim.Ended)); m.world.Players[hard].Fate == sim.Victor {
			won++
		}
	}
	if won*10 < duels*9 {
		t.Errorf("hard won %d of %d", won, duels)
	}
}

// A disc takes a quarter of a second or more to get there, in which the target moves by three times its width.
func TestABotLeadsItsShots(t *testing.T) {
	s := firingRange(t, sim.Hard, 70).armed("ricochet").platform(-40, 40, 15)
	s.Map.Spawns[1] = vec(0, 15)
	m := s.start()
	for m.world.Tick < 60*sim.TickRate {
		if x := m.world.Body(1).Pos.X; m.world.Tick == 0 || x.Abs() > 14*fixed.One {
			m.inputs[1].Move = sim.FullMove * sim.Axis(-x.Sign()|1)
		}
		m.step()
	}
	if accuracy(m) < 0.25 {
		t.Errorf("it hits a runner with %.2f of its shots", accuracy(m))
	}
}

func TestABotLobsWhatFalls(t *testing.T) {
	m := firingRange(t, sim.Hard, 20).armed("sticky-launcher").block(9, -5, 10, 2.5).start()
	if m.until(40, never); accuracy(m) < 0.5 {
		t.Errorf("over a wall, %.2f of its sticky bombs hit", accuracy(m))
	}

	s := firingRange(t, sim.Hard, 11).floor(8, 20, 0)
	s.ranger().Weapons = nil
	m = s.start()
	wanted := func(e sim.Event) bool { return e.Type == sim.Struck && e.Player == 1 && e.DamageType == sim.ByGrenade }
	if !m.until(20, wanted) {
		t.Error("no grenade hit")
	}
}

func TestABotChoosesAModdersWeaponsByRange(t *testing.T) {
	for distance, want := range map[float64]string{6: "blunderbuss", 24: "musket"} {
		for _, loadout := range [][]string{{"blunderbuss", "musket"}, {"musket", "blunderbuss"}} {
			s := firingRange(t, sim.Normal, distance)
			blunderbuss, musket := s.Weapons[s.weapon("shotgun")], s.Weapons[s.weapon("machine-gun")]
			blunderbuss.Name, blunderbuss.Pattern = "blunderbuss",
				sim.Spread{Bullets: 9, Angle: fixed.Degrees(15 * fixed.One)}
			musket.Name, musket.Force, musket.FireRate = "musket", 300*fixed.One, 6*fixed.One
			s.Weapons = append(s.Weapons, blunderbuss, musket)
			m := s.armed(loadout...).start()
			var first sim.Event
			m.until(10, func(e sim.Event) bool { first = e; return e.Type == sim.Shot })
			if first.Type != sim.Shot || first.Weapon != s.weapon(want) {
				t.Errorf("at %v with %v, its first shot is not from the %s: %+v", distance, loadout, want, first)
			}
		}
	}
}

func TestABotDoesNotFireARocketPointBlank(t *testing.T) {
	s := firingRange(t, sim.Hard, 15).armed("bazooka").floor(1.5, 3.5, 0).
		block(3.4, 0, 3.5, 0.5).prop("crate", 2.5, 0.8)
	unwanted := func(e sim.Event) bool { return e.Type == sim.Struck && e.Player == 0 && e.Power > 15*fixed.One }
	if m := s.start(); m.until(20, unwanted) {
		t.Errorf("it blew itself up: %s", m.where(0))
	}
}

func TestABotShootsTheBarrelBesideItsFoe(t *testing.T) {
	// The foe itself is behind a wall, and the barrel on a ledge above it.
	s := firingRange(t, sim.Hard, 14).mode("rumble").armed("machine-gun").
		block(11, -1, 11.5, 2).platform(13, 15, 2.6).prop("barrel", 14, 3.2)
	wanted := func(e sim.Event) bool { return e.Type == sim.Struck && e.Player == 1 && e.DamageType == sim.ByProp }
	if m := s.start(); !m.until(15, wanted) {
		t.Error("the barrel never hurt the foe")
	}
}

func TestABotDashesItsFoeTowardTheNearerEdge(t *testing.T) {
	for _, x := range []float64{-10, 10} {
		// It starts on the wrong side, between the foe and the edge.
		m := newScenario(t).mode("brawl").floor(-15, 15, 0).seat(sim.Normal, 1.4*x, 0).seat(sim.Person, x, 0).start()
		var out sim.Event
		m.until(8, func(e sim.Event) bool { out = e; return e.Type == sim.RangOut })
		if out.Type != sim.RangOut || out.Player != 1 || out.DamageType != sim.ByDash || out.Pos.X.Float()*x < 0 {
			t.Errorf("foe at %v: no ring-out by that edge: %+v", x, out)
		}
	}
}

func TestABotDashesAPropAtAFoeOutOfReach(t *testing.T) {
	s := newScenario(t).mode("brawl").floor(-75, 20, 0).seat(sim.Normal, -70, 0).
		seat(sim.Person, 10, 0).prop("ball", 0, 0.5)
	s.ranger().Jump.Speed = 0
	m := s.start()
	if !m.until(20, func(e sim.Event) bool {
		return e.Type == sim.Struck && e.Player == 1 && e.Other == 0 && e.DamageType == sim.ByProp
	}) {
		t.Errorf("it never did: %s", m.where(0))
	}
}

// The bot has a hill to stand on, and grenades drop onto it from a ledge.
func TestABotRunsFromAGrenade(t *testing.T) {
	damage := func(level sim.Level) (sum float64) {
		s := newScenario(t).mode("hill").armed().floor(-20, 20, 0).seat(level, 0, 0).
			platform(1.2, 3, 6).seat(sim.Person, 1.3, 6)
		s.Map.Hills = []fixed.Rect{rect(-1, 0, 2, 3)}
		s.ranger().Health.Full, s.ranger().Jump.Speed = 10000*fixed.One, 0
		s.Bullets[s.ranger().Grenade.Bullet].Push = 0
		m := s.start()
		m.bots.Order(0, bot.Orders{NoDash: true}) // or it would parry them
		m.inputs[1] = sim.Input{Aim: fixed.HalfTurn, Buttons: sim.Grenade}
		m.until(30, func(e sim.Event) bool {
			if e.Type == sim.Struck && e.Player == 0 {
				sum += e.Power.Float()
			}
			return false
		})
		return sum
	}
	if still, running := damage(sim.Person), damage(sim.Normal); running >= still/3 {
		t.Errorf("it takes %.0f damage, and one who stands still %.0f", running, still)
	}
}

func TestABotLeavesItsTeamAlone(t *testing.T) {
	s := newScenario(t).floor(-20, 20, 0).seat(sim.Hard, 0, 0).seat(sim.Person, 6, 0)
	s.Seats[0].Team, s.Seats[1].Team = 1, 1
	unwanted := func(e sim.Event) bool { return e.Type == sim.Shot || e.Type == sim.Dashed || e.Type == sim.Thrown }
	if m := s.start(); m.until(30, unwanted) {
		t.Errorf("it attacked: %s", m.where(0))
	}
}

func TestABotFollowsTheHill(t *testing.T) {
	content := arena(t, "summit")
	m := newMatch(t, content, crowd(content, "hill", 1, 1))
	if m.until(200, is(sim.Ended)); m.world.Players[0].Score < 130 {
		t.Errorf("alone for 180 s, it scored %d", m.world.Players[0].Score)
	}
}

func TestABotScoresInTheRightGoal(t *testing.T) {
	content := arena(t, "stadium")
	for seat := range 2 {
		setup := crowd(content, "ball", 2, 1)
		setup.Seats[1-seat].Level = sim.Person
		m := newMatch(t, content, setup)
		m.until(200, is(sim.Ended))
		if goals, own := m.world.Players[seat].Score, m.world.Players[1-seat].Score; goals < 10 || own*5 > goals {
			t.Errorf("seat %d scored %d goals and %d own goals", seat, goals, own)
		}
	}
}

func TestABotOutlastsTheClosingBounds(t *testing.T) {
	// A wall keeps them apart, and the bounds close on the bot's side of it.
	s := newScenario(t).floor(-70, 70, 0).block(20, 0, 21, 50).seat(sim.Normal, -60, 0).seat(sim.Person, 25, 0)
	s.Map.Spawns = append(s.Map.Spawns, vec(-65, 0))
	s.Length = 1
	m := s.start()
	if m.until(30, is(sim.Ended)); m.world.Players[0].Fate != sim.Victor {
		t.Errorf("it lost: %s", m.where(0))
	}
}
