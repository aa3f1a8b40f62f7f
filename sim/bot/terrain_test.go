package bot_test

import (
	"testing"

	"ringout/sim"
	"ringout/sim/bot"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// surface sets that of the last solid.
func (s *scenario) surface(surface sim.Surface) *scenario {
	s.Map.Solids[len(s.Map.Solids)-1].Surface = surface
	return s
}

func corners(r fixed.Rect) []fixed.Vec {
	return []fixed.Vec{r.Min, fixed.V(r.Max.X, r.Min.Y), r.Max, fixed.V(r.Min.X, r.Max.Y)}
}

func (s *scenario) hazard(kind sim.HazardKind, area fixed.Rect) *sim.Hazard {
	outline := corners(area)
	s.Map.Hazards = append(s.Map.Hazards, sim.Hazard{
		Kind: kind, Outline: outline, Parts: [][]fixed.Vec{outline}, Bounds: area, Damage: 100 * fixed.One,
	})
	return &s.Map.Hazards[len(s.Map.Hazards)-1]
}

func (s *scenario) addBody(at fixed.Vec, outline sim.Outline, mass float64) sim.Feature {
	s.Map.Bodies = append(s.Map.Bodies, sim.MapBody{Outline: outline, Pos: at, Mass: fixed.FromFloat(mass)})
	return sim.Feature{Kind: sim.BodyFeature, Index: len(s.Map.Bodies) - 1}
}

func (s *scenario) box(area fixed.Rect, mass float64) sim.Feature {
	outline := sim.Outline{Points: corners(fixed.Around(fixed.Vec{}, area.Size().Over(2)))}
	return s.addBody(area.Centre(), outline, mass)
}

// hinge pins two features together. The zero Feature is the world.
func (s *scenario) hinge(a, b sim.Feature, at fixed.Vec) {
	s.Map.Joints = append(s.Map.Joints,
		sim.Joint{Kind: phys.Hinge, Ends: [2]sim.JointEnd{{Of: a, At: at}, {Of: b, At: at}}})
}

func (s *scenario) rope(body sim.Feature, from, to fixed.Vec) {
	s.Map.Joints = append(s.Map.Joints,
		sim.Joint{Kind: phys.Rope, Ends: [2]sim.JointEnd{{Of: body, At: from}, {At: to}}})
}

// bridge hangs planks of two units from x to the right, with a little slack.
func (s *scenario) bridge(x float64, planks int) {
	var before sim.Feature
	for range planks {
		plank := s.box(rect(x, -0.4, x+2, 0), 2)
		s.hinge(plank, before, vec(x, -0.2))
		before, x = plank, x+2
	}
	s.rope(before, vec(x, -0.2), vec(x+0.5, -0.2))
	s.Map.Joints[len(s.Map.Joints)-1].Length = fixed.One
}

// stage hangs a deck from a rope at each end.
func (s *scenario) stage(x0, x1 float64) {
	deck := s.box(rect(x0, -0.6, x1, 0), 20)
	s.rope(deck, vec(x0+0.3, 0), vec(x0+0.3, 12))
	s.rope(deck, vec(x1-0.3, 0), vec(x1-0.3, 12))
}

// treacherous adds something of all that moves, breaks and hurts.
func (s *scenario) treacherous() *scenario {
	s.floor(-30, -24, 0).surface(sim.Surface{Crumble: sim.TickRate, Regrow: sim.TickRate})
	s.platform(-6, 6, 8).surface(sim.Surface{Health: 20 * fixed.One, Regrow: sim.TickRate, Slip: fixed.Half})
	s.bridge(-23.8, 7)
	s.stage(14, 22)
	s.rope(s.addBody(vec(-8, 12), sim.Outline{Points: []fixed.Vec{{}}, Radius: fixed.One}, 20), vec(-8, 12), vec(0, 12))
	s.hazard(sim.Spikes, rect(5, 0, 7, 0.5))
	tide := s.hazard(sim.Lava, rect(-40, -20, 40, -4))
	tide.Rise, tide.Trip, tide.Tide = 5*fixed.One, 4*sim.TickRate, true
	return s
}

func wreckage(tb testing.TB) *sim.Content {
	s := newScenario(tb).floor(-8, 8, 0).treacherous()
	s.Map.Spawns = []fixed.Vec{vec(-27, 0), vec(-4, 0), vec(2, 0), vec(0, 8), vec(18, 0)}
	return &s.Content
}

// Each course has a bot at the origin, and a pickup beyond something that moves, gives way or hurts.
func TestABotCrossesTreacherousGround(t *testing.T) {
	for name, draw := range map[string]func(*scenario){
		"a rope bridge": func(s *scenario) { s.floor(-3, 3, 0).floor(40, 46, 0).pickup(44, 1).bridge(3.2, 18) },
		"hanging stages": func(s *scenario) {
			s.floor(-3, 3, 0).floor(45, 51, 0).pickup(49, 1).stage(11, 19)
			s.stage(28, 36)
		},
		"a seesaw": func(s *scenario) {
			s.floor(-3, 3, 0).floor(36, 42, 0).pickup(40, 1).block(11, -5, 12, -3).block(27, -5, 28, -3)
			s.hinge(s.box(rect(10, -0.6, 29, 0), 30), sim.Feature{}, vec(19.5, -0.3))
		},
		"a tower of blocks": func(s *scenario) {
			s.floor(-3, 20, 0).pickup(17, 1)
			for y := range 4 {
				s.box(rect(8, 1.5*float64(y), 10, 1.5*float64(y+1)), 20)
			}
		},
		"a tunnel that a block has closed": func(s *scenario) {
			s.floor(-3, 30, 0).block(5, 3.2, 9, 40).pickup(25, 1).box(rect(4, 0, 5.5, 3), 3)
		},
		"tiles that crumble": func(s *scenario) {
			s.floor(-3, 3, 0).floor(39, 45, 0).pickup(43, 1)
			for x := 3.0; x < 39; x += 3 {
				s.floor(x, x+3, 0).surface(sim.Surface{Crumble: sim.TickRate * 2 / 3, Regrow: 3 * sim.TickRate})
			}
		},
		"islets of ice": func(s *scenario) {
			s.floor(-3, 3, 0).pickup(35, 1)
			for x := 10.0; x < 40; x += 11 {
				s.floor(x, x+5, 0).surface(sim.Surface{Slip: fixed.FromFloat(0.95)})
			}
		},
		"belts that run both ways": func(s *scenario) {
			s.floor(-3, 3, 0).floor(7, 17, 0).surface(sim.Surface{Belt: -6 * fixed.One})
			s.floor(24, 34, 0).surface(sim.Surface{Belt: 6 * fixed.One}).pickup(31, 1)
		},
		"spikes on the floor": func(s *scenario) {
			s.floor(-3, 25, 0).pickup(22, 1).hazard(sim.Spikes, rect(7, 0, 15, 0.6))
		},
		"a floor that burns": func(s *scenario) {
			s.floor(-3, 7, 0).floor(15, 25, 0).pickup(22, 1).floor(7, 15, 0).
				surface(sim.Surface{Damage: 50 * fixed.One})
		},
		"a gap under spikes": func(s *scenario) {
			s.floor(-3, 3, 0).floor(8, 16, 0).pickup(14, 1).hazard(sim.Spikes, rect(-3, 6.2, 16, 7))
		},
		"rafts on lava": func(s *scenario) {
			s.floor(-3, 3, 0).floor(42, 48, 0).pickup(46, 1).hazard(sim.Lava, rect(-20, -12, 60, -2))
			for _, x := range []float64{10, 27} {
				s.Map.Bodies[s.box(rect(x, -2.5, x+8, -0.5), 30).Index].Float = 4 * fixed.One
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t).seat(sim.Normal, 0, 0)
			draw(s)
			s.mustFetch()
		})
	}
}

// Each has a bot at the origin, where it cannot stay.
func TestABotLeavesADoomedPlace(t *testing.T) {
	for name, draw := range map[string]func(*scenario){
		"before rising lava": func(s *scenario) {
			s.floor(-9, 9, 0).platform(4, 9, 5).platform(-9, -3, 10).platform(2, 9, 15).pickup(-5, 1)
			lava := s.hazard(sim.Lava, rect(-40, -20, 40, -2))
			lava.Rise, lava.Trip = 15*fixed.One, 15*sim.TickRate
		},
		"on a floor that crumbles": func(s *scenario) {
			s.floor(10, 20, 0).floor(-4, 4, 0).surface(sim.Surface{Crumble: sim.TickRate})
		},
		"on a sinking ship": func(s *scenario) {
			s.floor(12, 20, 2).hazard(sim.Lava, rect(-40, -20, 40, -1.5))
			ship := &s.Map.Bodies[s.box(rect(-6, -3, 6, 0), 60).Index]
			ship.Float, ship.Sinks = 2*fixed.One, 10*sim.TickRate
		},
		"under a wrecking ball": func(s *scenario) {
			ball := s.addBody(vec(-12, 9), sim.Outline{Points: []fixed.Vec{{}}, Radius: 3 * fixed.Half}, 40)
			s.floor(-20, 20, 0).rope(ball, vec(-12, 9), vec(0, 15.3))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t).seat(sim.Normal, 0, 0)
			draw(s)
			for s.Seed = range sweep(2, 20) {
				if m := s.start(); m.until(20, mishap) {
					t.Errorf("hurt or lost: %s", m.where(0))
				}
			}
		})
	}
}

func TestABotDoesNotTakeASpringUnderSpikes(t *testing.T) {
	s := newScenario(t).seat(sim.Normal, 0, 0).floor(-3, 3, 0).floor(32, 38, 0).pickup(36, 1)
	s.floor(14, 18, 0).surface(sim.Surface{Spring: 36 * fixed.One}).hazard(sim.Spikes, rect(5, 11, 30, 12))
	if m := s.start(); m.until(20, func(e sim.Event) bool { return e.Type == sim.Sprang }) {
		t.Errorf("it did: %s", m.where(0))
	}
}

func TestABotPrefersFirmFloor(t *testing.T) {
	// Its foe is as near to the one as to the other.
	s := newScenario(t).floor(-13, -3, 0).floor(-2, 2, 0).seat(sim.Normal, 1, 0).seat(sim.Person, 0, 0).armed()
	s.stage(3, 13)
	var firm, loose int
	for s.Seed = range 4 {
		m := s.start()
		m.bots.Order(0, bot.Orders{NoDash: true, NoGuns: true})
		for range 20 * sim.TickRate {
			switch m.step(); {
			case m.world.Brawlers[0].Under.IsMapBody():
				loose++
			case m.world.Brawlers[0].Grounded && m.feet(0).X < -3*fixed.One:
				firm++
			}
		}
	}
	if firm < 10*loose {
		t.Errorf("%d ticks on firm floor, and %d on the hanging stage", firm, loose)
	}
}

func TestBotsFightOnBodiesAlone(t *testing.T) {
	s := newScenario(t).seat(sim.Normal, -14, 0).seat(sim.Normal, 14, 0).mode("brawl")
	s.stage(-18, -4)
	s.stage(4, 18)
	if m := s.start(); !m.until(30, is(sim.Knocked)) {
		t.Errorf("nobody landed a dash: %s", m.where(0))
	}
}

func TestABotCutsTheRopeThatItsFoeHangsBy(t *testing.T) {
	for foeX, want := range map[float64]bool{14: true, -8: false} {
		s := newScenario(t).floor(-10, 3, 0).seat(sim.Hard, 0, 0).seat(sim.Person, foeX, 0).armed("machine-gun")
		s.ranger().Health.Full, s.ranger().Mass = 10000*fixed.One, 20*fixed.One
		// The ropes are tied high, out of the line of fire.
		deck := s.box(rect(11, -0.6, 17, 0), 100)
		s.rope(deck, vec(11, 5), vec(11, 12))
		s.rope(deck, vec(17, 5), vec(17, 12))
		m := s.start()
		post := vec(0, 0)
		m.bots.Order(0, bot.Orders{NoDash: true, Post: &post})
		if cut := m.until(20, is(sim.Broke)); cut != want {
			t.Errorf("with its foe at %v, it cut a rope: %v", foeX, cut)
		}
	}
}
