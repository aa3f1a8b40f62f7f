package assets_test

import (
	"testing"

	"ringout/assets"
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

func builtInArenas(t *testing.T) []sim.Map {
	t.Helper()
	lib, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	return lib.Maps()
}

// floorsOf is a map's scenery as it starts, with its bodies held still.
func floorsOf(t *testing.T, m *sim.Map) *phys.Space {
	t.Helper()
	statics, err := m.Statics()
	if err != nil {
		t.Fatal(err)
	}
	for _, body := range m.Bodies {
		shape, err := body.Outline.Shape()
		if err != nil {
			t.Fatal(err)
		}
		statics = append(statics, phys.Static{Shape: shape, Pos: body.Pos, Rot: body.Angle.Dir()})
	}
	return phys.NewSpace(statics, nil)
}

// floorBeside is how far one can go from a point, one way, and still come down on a floor.
func floorBeside(floors *phys.Space, feet fixed.Vec, way fixed.Num) (distance fixed.Num) {
	const step, enough, above, below = fixed.One / 8, 8 * fixed.One, 2 * fixed.One, 9 * fixed.One
	for ; distance < enough; distance += step {
		x := feet.X + way*(distance+step/2)
		from, to := fixed.V(x, feet.Y+above), fixed.V(x, feet.Y-below)
		if _, ok := floors.Cast(from, to, phys.Filter{OneWay: true}); !ok {
			break
		}
	}
	return distance
}

// The dead return at the point farthest from their opponents, so one on an islet would get most of them.
func TestEveryBuiltInSpawnPointIsOverBroadFloor(t *testing.T) {
	const toEdge, breadth = 2 * fixed.One, 6 * fixed.One
	for _, m := range builtInArenas(t) {
		floors := floorsOf(t, &m)
		for _, spawn := range m.Spawns {
			left, right := floorBeside(floors, spawn, -1), floorBeside(floors, spawn, 1)
			if min(left, right) < toEdge || left+right < breadth {
				t.Errorf("%s: from %v the floor goes %v left and %v right", m.Name, spawn, left, right)
			}
		}
	}
}

func TestBuiltInArenasGiveEveryPlayerASpawnPointWithAMirrorImage(t *testing.T) {
	for _, m := range builtInArenas(t) {
		if len(m.Spawns) < m.MaxPlayers || len(m.Spawns)%2 != 0 {
			t.Errorf("%s has %d spawn points for %d players", m.Name, len(m.Spawns), m.MaxPlayers)
			continue
		}
		for i := 0; i < len(m.Spawns); i += 2 {
			if left, right := m.Spawns[i], m.Spawns[i+1]; left != fixed.V(-right.X, right.Y) {
				t.Errorf("%s: player %d starts at %v, and the next at %v", m.Name, i, left, right)
			}
		}
	}
}
