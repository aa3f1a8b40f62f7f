package bot_test

import (
	"testing"

	"ringout/sim"
	"ringout/sim/fixed"
)

// Each course has a bot at the origin and a pickup that only one skill leads to.
func TestABotFindsItsWay(t *testing.T) {
	const trip = 4 * sim.TickRate
	for name, draw := range map[string]func(*scenario){
		"over a gap that takes two jumps": func(s *scenario) { s.floor(-3, 3, 0).floor(15, 20, 0).pickup(18, 1) },
		"up one-way platforms": func(s *scenario) {
			s.floor(-9, 9, 0).platform(-3, 3, 6).platform(-3, 3, 12).platform(-3, 3, 18).pickup(0, 19)
		},
		"down through a platform between walls": func(s *scenario) {
			s.platform(-4, 4, 0).floor(-4, 4, -6).block(-5, -7, -4, 20).block(4, -7, 5, 20).pickup(0, -5)
		},
		"round the edge of the island above": func(s *scenario) { s.floor(-6, 6, 0).floor(-6, 6, 5.5).pickup(0, 6.5) },
		"round the edge to the island below": func(s *scenario) {
			s.floor(-6, 6, 0).floor(-6, 6, -5.5).pickup(0, -4.5)
		},
		"up a long slope": func(s *scenario) {
			s.floor(-3, 3, 0).polygon(vec(3, 0), vec(23, 0), vec(23, 20)).floor(23, 28, 20).pickup(26, 21)
		},
		"over a thin wall":     func(s *scenario) { s.floor(-3, 20, 0).block(8, 0, 8.1, 6).pickup(16, 1) },
		"through a low tunnel": func(s *scenario) { s.floor(-3, 30, 0).block(5, 2, 25, 40).pickup(28, 1) },
		"away from it first, through a zigzag": func(s *scenario) {
			s.floor(-30, 5, 0).floor(-25, 5, 5).floor(-30, 0, 10).block(5, -1, 6, 30).
				block(-31, -1, -30, 30).pickup(-20, 11)
		},
		"across a row of pillars": func(s *scenario) {
			s.floor(-3, 3, 0).block(11, -9, 11.6, 0).block(20, -9, 20.6, 1).floor(29, 34, 0).pickup(32, 1)
		},
		"across round stones": func(s *scenario) {
			s.floor(-3, 3, 0).floor(28, 33, 0).pickup(31, 1)
			for _, x := range []float64{11, 20} {
				s.Map.Solids = append(s.Map.Solids, sim.Solid{Outline: []fixed.Vec{vec(x, -2)}, Radius: 2 * fixed.One})
			}
		},
		"by ferry": func(s *scenario) {
			s.floor(-3, 3, 0).floor(50, 56, 0).pickup(54, 1)
			s.machine(sim.Machine{Centre: vec(6, -0.3), Half: vec(2, 0.3), Travel: vec(41, 0), Trip: 2 * trip})
		},
		"by lift": func(s *scenario) {
			s.floor(-3, 3, 0).floor(9, 15, 25).pickup(13, 26)
			s.machine(sim.Machine{Centre: vec(6, -0.3), Half: vec(2, 0.3), Travel: vec(0, 25), Trip: trip})
		},
		"past a rotor over a gap": func(s *scenario) {
			s.floor(-3, 3, 0).floor(12, 18, 0).pickup(16, 1)
			s.machine(sim.Machine{Centre: vec(7.5, 3), Half: vec(3, 0.3), Spin: 60 * fixed.One})
		},
		"over a wall of crates": func(s *scenario) {
			s.floor(-3, 20, 0).block(9.7, 0, 10, 1).pickup(16, 1).prop("crate", 8.8, 0.8).
				prop("crate", 8.8, 2.4).prop("crate", 7.1, 0.8)
		},
		"to a pickup that hangs in the air": func(s *scenario) { s.floor(-3, 12, 0).pickup(8, 6) },
		"up to a platform 6.9 high":         func(s *scenario) { s.floor(-9, 9, 0).platform(3, 9, 6.9).pickup(7, 11) },
		"up a ledge by its edge":            func(s *scenario) { s.floor(-9, 9, 0).floor(5, 15, 8.5).pickup(13, 9.5) },
		"up a cliff by a wall jump":         func(s *scenario) { s.floor(-9, 9, 0).block(5, 0, 15, 12).pickup(13, 13) },
		"up a taller one as a climber": func(s *scenario) {
			s.ranger().Wall.Jumps, s.ranger().Wall.Cling = 3, 2*sim.TickRate
			s.floor(-9, 9, 0).block(5, 0, 15, 18).pickup(13, 19)
		},
		"over a gap of 15": func(s *scenario) { s.floor(-3, 3, 0).platform(18, 25, 0).pickup(23, 1) },
		"over a gap of 17 to a ledge": func(s *scenario) {
			s.ranger().Dash.Impulse = 0
			s.floor(-3, 3, 0).floor(20, 27, 0).pickup(25, 1)
		},
		"over a gap of 23 with a dash": func(s *scenario) { s.floor(-3, 3, 0).floor(26, 33, 0).pickup(31, 1) },
		"by a glide": func(s *scenario) {
			s.ranger().Jump.Glide, s.ranger().Dash.Impulse = 7*fixed.Half, 0
			s.floor(-3, 3, 0).floor(31, 38, 0).pickup(36, 1)
		},
		"by a jet": func(s *scenario) {
			s.ranger().Jet.Time = sim.TickRate * 7 / 10
			s.floor(-9, 9, 0).platform(3, 9, 10.5).pickup(7, 12)
		},
		"by a sprint": func(s *scenario) {
			s.ranger().Sprint.Boost, s.ranger().Dash.Impulse = 4*fixed.One, 0
			s.floor(-9, 3, 0).floor(26, 33, 0).pickup(31, 1)
		},
		"by an air dash": func(s *scenario) {
			s.ranger().Jump.AirDash, s.ranger().Dash.Impulse = 10*fixed.One, 0
			s.floor(-3, 3, 0).floor(21.5, 28, 0).pickup(26, 1)
		},
		"from the top of a crate": func(s *scenario) {
			s.floor(-9, 9, 0).platform(3, 9, 8).prop("crate", 5, 0.8).pickup(7, 12)
		},
		"by a spring": func(s *scenario) {
			s.floor(-9, 9, 0).block(3, 0, 5, 0.4).surface(sim.Surface{Spring: 36 * fixed.One}).
				platform(7, 12, 14).pickup(10, 15)
		},
		"from spring to spring": func(s *scenario) {
			s.floor(-3, 3, 0).floor(52, 58, 0).pickup(56, 1)
			s.floor(15, 18, 0).surface(sim.Surface{Spring: 30 * fixed.One}).floor(34, 37, 0).
				surface(sim.Surface{Spring: 30 * fixed.One})
		},
		"across islets with little grip": func(s *scenario) {
			s.ranger().Move.Acceleration /= 5
			s.floor(-3, 3, 0).floor(9, 12, 3).floor(19, 22, -2).floor(29, 32, 1).pickup(31, 2)
		},
		"in low gravity": func(s *scenario) {
			s.ranger().Move.Gravity /= 3
			s.floor(-3, 3, 0).floor(35, 40, 8).pickup(38, 9)
		},
		"as a giant, who must go over the tunnel": func(s *scenario) {
			s.ranger().Height, s.ranger().Radius = 3*fixed.One, fixed.One*2/3
			s.floor(-3, 30, 0).block(5, 2, 20, 5).pickup(26, 1)
		},
		"to one that hangs over the void": func(s *scenario) { s.floor(-3, 3, 0).pickup(7, 2) },
		"with a modder's legs": func(s *scenario) {
			s.ranger().Jump.InAir, s.ranger().Jump.Speed = 3, 14*fixed.One
			s.floor(-3, 3, 0).floor(6, 12, 5.5).pickup(9, 6.5)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t).seat(sim.Normal, 0, 0)
			draw(s)
			s.mustFetch()
		})
	}
}

// mustFetch holds player 0 to getting the pickup unhurt.
func (s *scenario) mustFetch() {
	s.tb.Helper()
	for s.Seed = range sweep(3, 20) {
		m := s.start()
		if !m.until(60, func(e sim.Event) bool { return e.Type == sim.PickedUp || mishap(e) }) {
			s.tb.Errorf("no pickup: %s", m.where(0))
		} else if m.world.Pickups[0] == 0 {
			s.tb.Errorf("hurt or lost on the way: %s", m.where(0))
		}
	}
}

func mishap(e sim.Event) bool {
	return e.Player == 0 && (e.Type == sim.Struck || e.IsDeath())
}

func is(what sim.EventType) func(sim.Event) bool {
	return func(e sim.Event) bool { return e.Type == what }
}

func TestABotDoesNotLeapAtWhatItCannotReach(t *testing.T) {
	m := newScenario(t).floor(-5, 5, 0).floor(35, 40, 0).pickup(38, 1).seat(sim.Normal, 0, 0).
		seat(sim.Person, 37, 0).mode("brawl").start()
	if m.until(120, is(sim.RangOut)) {
		t.Errorf("it fell: %s", m.where(0))
	}
}

func TestABotThrownOffTheStageGetsBack(t *testing.T) {
	for _, from := range []fixed.Vec{vec(11, 1), vec(-10, 0), vec(14, 4), vec(4.8, -1.5)} {
		m := newScenario(t).block(-5, -0.5, 5, 0).seat(sim.Easy, 0, 0).start()
		m.world.Body(0).Pos, m.world.Brawlers[0].Grounded = from, false
		if m.until(5, is(sim.RangOut)) {
			t.Errorf("from %v it fell: %s", from, m.where(0))
		}
	}
}

func TestABotDoesNotHangOnASteepFace(t *testing.T) {
	// It comes down on the face with a floor right beneath, and steers to stay over that.
	for x := 0.5; x < 3; x += 0.25 {
		m := newScenario(t).floor(-1, 1, 0).polygon(vec(-1, 3), vec(4, 3), vec(-1, 10)).seat(sim.Normal, 0, 0).start()
		m.world.Body(0).Pos = vec(x, 10-1.4*(x+1)+1.3)
		m.world.Brawlers[0].Grounded, m.world.Brawlers[0].AirJumps = false, 0
		if !m.until(5, func(e sim.Event) bool { return e.Type == sim.Landed || e.Type == sim.RangOut }) {
			t.Errorf("it hangs: %s", m.where(0))
		}
	}
}

// sprawl is the citadel, side by side and one above another.
func sprawl(tb testing.TB, across, up int) *sim.Content {
	content := *arena(tb, "citadel")
	one, size := content.Map, fixed.V(82*fixed.One, 19*fixed.One)
	half := fixed.V(size.X*fixed.Num(across), size.Y*fixed.Num(up)).Over(2)
	m := sim.Map{Asset: one.Asset, Bounds: fixed.Around(fixed.Vec{}, half.Add(vec(5, 15)))}
	for i := range fixed.Num(across * up) {
		by := fixed.V(size.X*(i%fixed.Num(across)), size.Y*(i/fixed.Num(across))).Sub(half).Add(size.Over(2))
		moved := func(points []fixed.Vec) (to []fixed.Vec) {
			for _, p := range points {
				to = append(to, p.Add(by))
			}
			return to
		}
		for _, solid := range one.Solids {
			twin := sim.Solid{Outline: moved(solid.Outline), OneWay: solid.OneWay}
			for _, part := range solid.Parts {
				twin.Parts = append(twin.Parts, moved(part))
			}
			m.Solids = append(m.Solids, twin)
		}
		m.Spawns = append(m.Spawns, moved(one.Spawns[2:4])...)
	}
	content.Map = m
	return &content
}

func TestABotCrossesAMapTenTimesAsWide(t *testing.T) {
	content := sprawl(t, 10, 1)
	spawns := content.Map.Spawns
	content.Map.Spawns = []fixed.Vec{spawns[0], spawns[len(spawns)-1]}
	setup := crowd(content, sim.DefaultMode, 2, 1)
	setup.Seats[1].Level = sim.Person
	if m := newMatch(t, content, setup); !m.until(170, is(sim.Struck)) {
		t.Errorf("it never found its foe: %s", m.where(0))
	}
}
