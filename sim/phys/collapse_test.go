package phys_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// playground has a bit of everything: joints that break, a belt, a spring, a shelf to switch off, and sleep.
func playground(d *random) *world {
	belt, spring, shelf := slab(-30, -1, -8, 0), slab(8, -1, 10, 0), slab(12, 2, 16, 3)
	belt.Belt, spring.Spring, shelf.Group = num(3), num(12), 1
	w := contraption(d, belt, slab(-8, -1, 8, 0), spring, slab(10, -1, 40, 0), shelf)
	for i := range w.joints {
		w.joints[i].Strength = num(max(d.between(-4000, 8000), 0))
	}
	w.join()
	w.allowSleep()
	for i := range 3 {
		w.add(cube, 14+d.between(-0.1, 0.1), 3.5+float64(i))
		w.add(cube, 20+d.between(-0.1, 0.1), 0.5+float64(i))
	}
	w.add(ball, d.between(-20, -10), 1)
	w.add(brawler, d.between(-5, 9), 12)
	return w
}

// meddle does to the world what a match might on a tick.
func (w *world) meddle(tick int, kick fixed.Vec) {
	switch tick {
	case 60:
		w.off.Add(1)
	case 90:
		w.broken.Add(0)
	case 120:
		w.bodies[len(w.bodies)-3].Vel = kick
	}
}

func (w *world) equal(other *world) bool {
	return slices.Equal(w.bodies, other.bodies) && slices.Equal(w.cache, other.cache) &&
		slices.Equal(w.sleep, other.sleep) && slices.Equal(w.anchors, other.anchors) &&
		slices.Equal(w.broken, other.broken)
}

func TestRestoreAndResimulateIsExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newRandom(t)
		w, kick := playground(d), d.vec(20)
		history, slept := []*world{w.clone()}, 0
		for tick := range 150 {
			w.meddle(tick, kick)
			w.run(1)
			history, slept = append(history, w.clone()), max(slept, w.sleepers())
		}
		if slept < 6 {
			t.Fatalf("only %d bodies ever slept", slept)
		}
		for i, from := range []int{int(d.between(0, 150)), 55, 100} {
			again := history[from].clone()
			if i == 0 {
				again.join() // a solver with no past
			}
			for tick := from; tick < 150; tick++ {
				again.meddle(tick, kick)
				again.run(1)
				if !again.equal(history[tick+1]) {
					t.Fatalf("from tick %d, tick %d differs", from, tick)
				}
			}
		}
	})
}

func (w *world) mirrorImage() *world {
	image := w.clone()
	image.statics, image.joints = nil, nil
	for _, s := range w.statics {
		s.Shape, s.Belt = mirroredShape(s.Shape), -s.Belt
		image.statics = append(image.statics, s)
	}
	for i, b := range w.bodies {
		image.bodies[i] = mirrored(b)
	}
	for _, j := range w.joints {
		twin := phys.NewHinge(image.bodies, j.A, j.B, fixed.Vec{})
		twin.Kind, twin.Length, twin.Strength = j.Kind, j.Length, j.Strength
		twin.AnchorA, twin.AnchorB = mirror(j.AnchorA), mirror(j.AnchorB)
		image.joints = append(image.joints, twin)
	}
	image.join()
	return image
}

func TestAMirroredCollapseIsTheMirrorImage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newRandom(t)
		w, kick := playground(d), d.vec(20)
		image := w.mirrorImage()
		for tick := range 150 {
			w.meddle(tick, kick)
			image.meddle(tick, mirror(kick))
			w.run(1)
			image.run(1)
			for i, b := range w.bodies {
				if got := mirrored(image.bodies[i]); got != b || image.sleep[i] != w.sleep[i] {
					t.Fatalf("tick %d, body %d:\n%#v\nbut the mirror gives\n%#v", tick, i, b, got)
				}
			}
		}
	})
}

func TestACollapseAllocatesNothing(t *testing.T) {
	start := playground(&random{3})
	runs := []*world{start.clone(), start.clone(), start.clone(), start.clone()}
	play := func() {
		w := runs[0]
		runs = runs[1:]
		for tick := range 150 {
			w.meddle(tick, vec(9, 9))
			w.run(1)
			w.space.CastRopes(w.state(), vec(-9, 7), vec(9, 8))
		}
	}
	// The lesser of two, since the runtime's own allocations count too.
	if allocs := min(testing.AllocsPerRun(1, play), testing.AllocsPerRun(1, play)); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

// extreme is one end of a range or the other, or something between.
func (d *random) extreme(lo, hi float64) float64 {
	return min(max(lo*math.Pow(hi/lo, d.between(-0.5, 1.5)), lo), hi)
}

// This test covers the limits, when built with -tags fixedcheck.
func TestBodiesAndJointsAtTheLimitsStayInTheirCage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newRandom(t)
		centre := d.vec(880)
		walls := cage(centre, 100, 6, d.between(0, 7))
		walls[0].Belt, walls[1].Spring, walls[4].Spring = phys.MaxSurfaceSpeed, phys.MaxSurfaceSpeed,
			phys.MaxSurfaceSpeed
		w := newWorld(walls...)
		w.allowSleep()
		var joints []phys.Joint
		for i := range 16 {
			mass := d.extreme(0.1, 200)
			if i%4 != 0 {
				mass = min(max(mass, 0.5), 10) * []float64{1, 20}[i/8]
			}
			body := &w.bodies[w.block(0, 0, d.extreme(0.5, 28), d.extreme(0.201, 28), mass)]
			body.Pos, body.Rot, body.Gravity = centre.Add(d.vec(25)), dir(d.between(0, 7)), d.vec(140)
			model := &w.models[body.Model]
			model.Friction, model.Restitution, model.InertiaScale = num(d.extreme(0.01, 10)), num(d.between(0, 1)),
				num(d.extreme(1, 4))
			if err := model.Check(); err != nil {
				t.Fatal(err)
			}
			if i%4 < 2 {
				continue
			}
			at := w.bodies[i-1].ToWorld(w.models[body.Model-1].Shape.Points()[2])
			body.Pos = at.Sub(model.Shape.Points()[0].Turn(body.Rot))
			if body.Pos.Sub(centre).Len() > num(80) {
				body.Pos = centre
				continue
			}
			joint := phys.NewHinge(w.bodies, i, i-1, at)
			joint.Kind, joint.Strength = phys.JointKind(d.between(0, 3)), num(d.extreme(100, 1e6))*fixed.Num(i%2)
			joints = append(joints, joint)
		}
		w.join(joints...)
		w.wantWithinLimits(t)
		for tick := range 60 {
			struck := &w.bodies[int(d.between(0, 16))]
			struck.Vel, struck.Spin = d.vec([]float64{30, 100, 600}[tick%3]), num(d.between(-80, 80))
			w.space.Push(struck, d.vec(700), struck.ToWorld(w.models[struck.Model].Shape.Points()[0]))
			w.run(1)
			w.Touches()
			w.space.CastRopes(w.state(), centre.Add(d.vec(300)), centre.Add(d.vec(300)))
			for i, b := range w.bodies {
				if hit, crossed := w.space.Cast(centre, b.Pos, phys.Filter{}); crossed && hit.Fraction < fixed.One {
					t.Fatalf("tick %d: body %d is out, at %v", tick, i, b.Pos.Sub(centre))
				}
			}
		}
	})
}

func TestAPileOf256MixedBodiesComesToRest(t *testing.T) {
	w, d := newWorld(floor(), slab(-41, 0, -40, 200), slab(40, 0, 41, 200)), &random{1}
	w.allowSleep()
	for i := range 256 {
		width, height := d.extreme(0.4, 4), d.extreme(0.4, 3)
		w.block(float64(i%16)*4.8-36, 2+float64(i/16)*3.2, width, height, width*height)
	}
	w.join()
	ticks := 0
	for ; ticks < 1200 && w.sleepers() < 256; ticks++ {
		w.run(1)
	}
	t.Logf("asleep after %d ticks", ticks)
	for i, b := range w.bodies {
		if b.Pos.Y < num(0.1) || !w.sleep[i].Asleep() {
			t.Fatalf("body %d is at %v, moving at %v", i, b.Pos, b.Vel)
		}
	}
}
