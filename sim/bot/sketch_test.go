package bot_test

import (
	"slices"
	"testing"

	"ringout/sim"
	"ringout/sim/fixed"
)

// sketch is a small match drawn for one test: a rumble without a prop spawner, on an empty map.
type sketch struct {
	sim.Content
	sim.Setup
	tb testing.TB
}

func newSketch(tb testing.TB) *sketch {
	tb.Helper()
	s := &sketch{tb: tb, Setup: sim.Setup{Mode: sim.DefaultMode, Seed: 1}}
	s.Catalog = builtIn(tb).Catalog
	s.Characters, s.Weapons, s.Bullets = slices.Clone(s.Characters), slices.Clone(s.Weapons), slices.Clone(s.Bullets)
	s.Map = sim.Map{Asset: sim.Asset{Name: tb.Name()}, Bounds: rect(-80, -30, 80, 60)}
	return s
}

func vec(x, y float64) fixed.Vec { return fixed.V(fixed.FromFloat(x), fixed.FromFloat(y)) }

func rect(x0, y0, x1, y1 float64) fixed.Rect { return fixed.Rect{Min: vec(x0, y0), Max: vec(x1, y1)} }

func index[T interface{ Named() sim.Asset }](s *sketch, assets []T, name string) int {
	s.tb.Helper()
	i, err := sim.Find(assets, "asset", name)
	if err != nil {
		s.tb.Fatal(err)
	}
	return i
}

// polygon adds a convex solid, whose corners go counter-clockwise.
func (s *sketch) polygon(corners ...fixed.Vec) *sketch {
	s.Map.Solids = append(s.Map.Solids, sim.Solid{Outline: corners, Parts: [][]fixed.Vec{corners}})
	return s
}

func (s *sketch) block(x0, y0, x1, y1 float64) *sketch {
	return s.polygon(vec(x0, y0), vec(x1, y0), vec(x1, y1), vec(x0, y1))
}

func (s *sketch) floor(x0, x1, y float64) *sketch { return s.block(x0, y-1, x1, y) }

func (s *sketch) platform(x0, x1, y float64) *sketch {
	s.block(x0, y-0.3, x1, y)
	s.Map.Solids[len(s.Map.Solids)-1].OneWay = true
	return s
}

func (s *sketch) machine(m sim.Machine) { s.Map.Machines = append(s.Map.Machines, m) }

func (s *sketch) prop(kind string, x, y float64) *sketch {
	s.Map.Props = append(s.Map.Props, sim.PlacedProp{Pos: vec(x, y), Kind: sim.PropKindID(index(s, s.Props, kind))})
	return s
}

func (s *sketch) weapon(name string) sim.WeaponID { return sim.WeaponID(index(s, s.Weapons, name)) }

func (s *sketch) pickup(x, y float64) *sketch {
	s.Map.Pickups = append(s.Map.Pickups, sim.Pickup{Pos: vec(x, y), Weapon: s.weapon("railgun")})
	return s
}

// seat stands a ranger at a point. A Person does only what the test puts in its input.
func (s *sketch) seat(level sim.Level, x, y float64) *sketch {
	s.Map.Spawns = append(s.Map.Spawns, vec(x, y))
	s.Seats = append(s.Seats, sim.Seat{Character: sim.DefaultCharacter, Level: level})
	return s
}

func (s *sketch) ranger() *sim.Character {
	return &s.Characters[index(s, s.Characters, sim.DefaultCharacter)]
}

// armed gives rangers these weapons, and a grenade that cannot be thrown far enough to be used.
func (s *sketch) armed(weapons ...string) *sketch {
	c := s.ranger()
	c.Weapons, c.Grenade.Speed = nil, 0
	for _, name := range weapons {
		c.Weapons = append(c.Weapons, s.weapon(name))
	}
	return s
}

func (s *sketch) mode(name string) *sketch {
	s.Mode = name
	return s
}

func (s *sketch) start() *match {
	s.tb.Helper()
	return newMatch(s.tb, &s.Content, s.Setup)
}
