package phys_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// zigzag hinges links of any size and mass within the limits, listed in any order and either way
// round. It hangs from the world at one end or both.
func zigzag(d *random) (w *world, length float64) {
	w = newWorld()
	lightest, at, last := d.extreme(0.51, 9.9), vec(0, 0), phys.World
	var joints []phys.Joint
	hinge := func(a, b int) {
		if d.between(0, 1) < 0.5 {
			a, b = b, a
		}
		joints = append(joints, phys.NewHinge(w.bodies, a, b, at))
		swap := int(d.between(0, float64(len(joints))))
		joints[swap], joints[len(joints)-1] = joints[len(joints)-1], joints[swap]
	}
	bend := d.extreme(0.01, 3)
	for range int(d.between(2, phys.MaxAssembly+1)) {
		size := d.extreme(0.5, 6)
		link := w.block(0, 0, size, 0.21, lightest*d.extreme(1, 19.9))
		body := &w.bodies[link]
		body.Rot = dir(d.between(-bend, bend))
		body.Pos = at.Add(body.Rot.Scale(num(size / 2)))
		hinge(link, last)
		at, last, length = body.ToWorld(vec(size/2, 0)), link, length+size
	}
	if d.between(0, 1) < 0.5 {
		hinge(last, phys.World)
	}
	w.join(joints...)
	return w, length
}

func TestAnyChainHoldsAndGainsNoEnergy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newRandom(t)
		w, length := zigzag(d)
		w.wantWithinLimits(t)
		if gain := w.energyGain(d, 120); gain > 0.01 {
			t.Fatalf("the energy rose by %.2f", gain)
		}
		if stretch := w.stretch() / length; stretch > 0.1 || w.broken[0] != 0 {
			t.Fatalf("it has stretched by %.1f%%, and broken %b", 100*stretch, w.broken)
		}
	})
}

// The solver's products are not all checked, but one that overflowed would tear the chain apart.
func TestAChainOutlastsTheHardestBlows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newRandom(t)
		w, length := zigzag(d)
		for tick := range 60 {
			for i := range w.bodies {
				if b := &w.bodies[i]; tick < 3 {
					b.Vel, b.Spin = d.vec(400), num(d.between(-60, 60))
				}
			}
			w.run(1)
		}
		if stretch := w.stretch() / length; stretch > 0.5 || w.broken[0] != 0 {
			t.Fatalf("it has stretched by %.1f%%, and broken %b", 100*stretch, w.broken)
		}
	})
}

func TestABridgeThatIsCutHangsInTwoHalves(t *testing.T) {
	w := newWorld()
	w.bridge(10, 1, 1)
	for i := range w.models {
		w.models[i].Drag = 2 * fixed.One
	}
	w.join()
	w.run(30)
	w.broken.Add(4)
	w.run(600)
	for slot, want := range map[int][2]float64{3: {0, -3.5}, 4: {10, -5.5}} {
		near(t, "a loose end's x", w.bodies[slot].Pos.X, want[0], 0.05)
		near(t, "a loose end's y", w.bodies[slot].Pos.Y, want[1], 0.05)
	}
}

func TestAClosedLoopOfHingesHolds(t *testing.T) {
	const links = 6
	w := newWorld()
	corner := func(i int) fixed.Vec { return dir(2 * math.Pi * float64(i) / links) }
	for i := range links {
		body := &w.bodies[w.block(0, 0, 1, 0.25, 1)]
		body.Pos, body.Rot = corner(i).Add(corner(i+1)).Over(2), corner(i+1).Sub(corner(i))
	}
	joints := []phys.Joint{phys.NewHinge(w.bodies, 0, phys.World, w.bodies[0].Pos)}
	for i := range links {
		joints = append(joints, phys.NewHinge(w.bodies, i, (i+1)%links, corner(i+1)))
	}
	w.join(joints...)
	if gain := w.energyGain(&random{1}, 300); gain > 0.01 || w.stretch() > 0.01 {
		t.Errorf("the energy rose by %.2f, and the loop stretched by %.3f", gain, w.stretch())
	}
}
