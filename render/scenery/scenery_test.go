package scenery_test

import (
	"fmt"
	"math"
	"testing"

	"ringout/render/geom"
	"ringout/render/scenery"
	"ringout/sim"
	"ringout/sim/fixed"
)

// field is a map of side by side blocks, each some units wide, a pitch apart.
func field(theme string, side, width, pitch int) *sim.Map {
	m := &sim.Map{Theme: theme}
	for i := range side * side {
		x, y, w := fixed.Int(i%side*pitch-500), fixed.Int(i/side*pitch-500), fixed.Int(width)
		corners := []fixed.Vec{{X: x, Y: y}, {X: x + w, Y: y}, {X: x + w, Y: y + w}, {X: x, Y: y + w}}
		m.Solids = append(m.Solids, sim.Solid{Outline: corners, Parts: [][]fixed.Vec{corners}})
	}
	return m
}

func TestHugeMapsGetCoarserDetail(t *testing.T) {
	for _, theme := range []string{"dusk", "foundry"} {
		small := scenery.New(field(theme, 1, 40, 0)).Triangles()
		huge := scenery.New(field(theme, 1, 1000, 0)).Triangles()
		if small == 0 || huge > 25*small {
			t.Errorf("%s: a block of 625 times the area takes %d triangles against %d", theme, huge, small)
		}
	}
}

func TestNoRockHangsOverSpikesUnderACeiling(t *testing.T) {
	withSpikesAt := func(y int) int {
		m := field("dusk", 1, 20, 0)
		corners := []fixed.Vec{
			fixed.V(fixed.Int(-495), fixed.Int(y-1)), fixed.V(fixed.Int(-485), fixed.Int(y-1)),
			fixed.V(fixed.Int(-485), fixed.Int(y)), fixed.V(fixed.Int(-495), fixed.Int(y)),
		}
		spikes := sim.Hazard{Kind: sim.Spikes}
		spikes.Outline, spikes.Parts = corners, [][]fixed.Vec{corners}
		spikes.Bounds = fixed.Rect{Min: corners[0], Max: corners[2]}
		m.Hazards = []sim.Hazard{spikes}
		return scenery.New(m).Triangles()
	}
	if under, far := withSpikesAt(-500), withSpikesAt(-520); under >= far {
		t.Errorf("the ceiling has %d triangles with spikes under it, and %d with them far off", under, far)
	}
}

func TestUnknownThemeIsDuskAndCaseDoesNotMatter(t *testing.T) {
	dusk := scenery.BackdropOf("dusk")
	ice := scenery.BackdropOf("ice")
	if scenery.BackdropOf("swamp") != dusk || scenery.BackdropOf("ICE") != ice || ice == dusk {
		t.Error("a theme's name gives the wrong backdrop")
	}
}

func BenchmarkBuilding(b *testing.B) {
	for _, size := range [][3]int{{2, 10, 14}, {1, 1000, 0}, {64, 11, 15}, {64, 900, 1}} {
		m := field("foundry", size[0], size[1], size[2])
		b.Run(fmt.Sprintf("%d-blocks-of-%d", len(m.Solids), size[1]), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(scenery.New(m).Triangles()), "triangles")
			}
		})
	}
}

func TestARayStopsAtWallsAndMachinesButNotAtPlatforms(t *testing.T) {
	m := field("dusk", 2, 10, 30) // blocks from -500 to -490, and from -470 to -460
	m.Solids[0].OneWay = true
	m.Machines = []sim.Machine{{Centre: fixed.V(fixed.Int(-480), fixed.Int(-480)), Half: fixed.V(fixed.One, fixed.One)}}
	s := scenery.New(m)
	for y, want := range map[float64]float64{-495: 0.4, -480: 0.29, -485: 1, -465: 0.1} {
		if got := s.Raycast(geom.V(-510, y), geom.V(-410, y)); math.Abs(got-want) > 1e-9 {
			t.Errorf("at y = %v the ray goes %v of its way, want %v", y, got, want)
		}
	}
}
