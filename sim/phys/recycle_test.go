package phys_test

import (
	"slices"
	"testing"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// restingYard has things at rest on a floor, on a one-way shelf and on a ledge of group 1.
func restingYard() *world {
	ledge := slab(8, 1, 12, 2)
	ledge.Group = 1
	w := newWorld(floor(), oneWay(slab(-12, 1.8, -8, 2)), ledge)
	w.tower(0, 3, 3)
	w.add(cube, -10, 2.5)
	w.add(cube, 10, 2.5)
	w.add(ball, 20, 0.5)
	w.add(brawler, -3, 0.9)
	w.add(mover, -20, 0.6)
	return w
}

// Whatever the caller changes between two steps, a solver that recycles agrees with one that cannot.
func TestRecyclingChangesNoResult(t *testing.T) {
	const corner, middle, onShelf, walker, machine = 0, 4, 9, 12, 13
	for name, change := range map[string]func(w *world){
		"nothing":           func(*world) {},
		"a kick":            func(w *world) { w.bodies[corner].Vel = vec(6, 1) },
		"a slow push":       func(w *world) { w.bodies[middle].Gravity.X = num(20) },
		"a removal":         func(w *world) { w.bodies[middle].Flags = 0 },
		"a swap":            func(w *world) { w.bodies[middle].Flags = 0; w.add(ball, 1, 3.5) },
		"a teleport":        func(w *world) { w.bodies[middle].Pos = vec(30, 0.5) },
		"a nudge":           func(w *world) { w.bodies[middle].Pos.X += num(0.001) },
		"a new serial":      func(w *world) { w.bodies[middle].Serial++ },
		"a new model":       func(w *world) { w.bodies[middle].Model = ball },
		"a drop":            func(w *world) { w.bodies[onShelf].Flags |= phys.DropThrough },
		"a group gone":      func(w *world) { w.off.Add(1) },
		"a charge":          func(w *world) { w.bodies[walker].Vel = vec(40, 0) },
		"a machine":         func(w *world) { w.bodies[machine].Vel = vec(30, 0) },
		"an empty cache":    func(w *world) { clear(w.cache) },
		"leave to sleep":    func(w *world) { w.allowSleep() },
		"another's casts":   func(w *world) { w.Index(&phys.State{Bodies: w.bodies[5:]}) },
		"another's step":    func(w *world) { w.Step(&phys.State{Bodies: slices.Clone(w.bodies[5:])}) },
		"a spin":            func(w *world) { w.bodies[middle].Spin = num(3) },
		"a turn":            func(w *world) { w.bodies[middle].Rot = dir(0.3) },
		"one woken by hand": func(w *world) { clear(w.sleep[:min(len(w.sleep), 1)]) },
		"no more sleep":     func(w *world) { w.sleep = nil },
		"casts elsewhere": func(w *world) {
			moved := w.clone()
			moved.bodies[middle].Pos.X += num(0.3)
			w.Index(moved.state())
			w.Cast(vec(-30, 1.5), vec(30, 1.5), phys.Filter{})
			w.bodies[walker].Vel = vec(40, 0)
		},
		"the anchors lost": func(w *world) { clear(w.anchors) },
	} {
		awake, asleep := restingYard(), restingYard()
		asleep.allowSleep()
		awake.run(60)
		asleep.run(90)
		if c := awake.Counters(); c.Recycled < 9 || asleep.sleepers() < 9 {
			t.Fatalf("%d bodies recycle their contacts, and %d sleep", c.Recycled, asleep.sleepers())
		}
		for _, w := range []*world{awake, asleep} {
			change(w)
			w.wantSameAsNewSolvers(t, name)
		}
	}
}

func (w *world) wantSameAsNewSolvers(t *testing.T, after string) {
	t.Helper()
	for tick := range 60 {
		fresh := w.clone()
		fresh.Solver = phys.NewSolver(w.space, len(w.bodies))
		fresh.run(1)
		w.run(1)
		if !w.equal(fresh) || !slices.Equal(w.Touches(), fresh.Touches()) {
			t.Fatalf("%d ticks after %s, a new solver has another result", tick, after)
		}
		w.Cast(vec(-30, 1.5), vec(30, 1.5), phys.Filter{})
	}
}

func TestACastMeetsARestingBodyWhereItIs(t *testing.T) {
	w := newWorld(floor())
	b := w.add(ball, 0, 0.5)
	b.Vel.X, b.Spin = num(0.05), num(-0.1)
	for range 30 {
		w.run(1)
		hit, _ := w.Cast(fixed.V(num(5), b.Pos.Y), b.Pos, phys.Filter{})
		near(t, "the hit", hit.Point.X, b.Pos.X.Float()+0.5, 0.0001)
	}
	near(t, "its place after rolling for half a second", b.Pos.X, 0.025, 0.001)
}
