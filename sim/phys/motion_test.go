package phys_test

import (
	"math"
	"testing"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

func TestBodiesComeToRestAtTheirTrueHeight(t *testing.T) {
	for model, height := range map[phys.ModelID]float64{brawler: 0.9, ball: 0.5, cube: 0.5, bouncer: 0.5} {
		w := newWorld(floor())
		b := w.add(model, 3, 6)
		w.run(300)
		near(t, "height", b.Pos.Y, height, 0.002)
		near(t, "speed", b.Vel.Len(), 0, 0.001)
		w.run(3600)
		near(t, "x after a minute", b.Pos.X, 3, 0.0001)
	}
}

func TestFreeFlightFollowsAParabola(t *testing.T) {
	w := newWorld()
	b := w.add(cube, 0, 0)
	b.Vel, b.Spin = vec(3, 20), num(2)
	w.run(60)
	near(t, "x", b.Pos.X, 3, 0.0001)
	near(t, "y", b.Pos.Y, 5, 0.07)
	near(t, "vy", b.Vel.Y, -10, 0.0001)
	near(t, "cos", b.Rot.X, math.Cos(2), 0.0001)
	near(t, "sin", b.Rot.Y, math.Sin(2), 0.0001)
}

func TestSpeedAndSpinAreClamped(t *testing.T) {
	w := newWorld()
	b := w.add(cube, 0, 0)
	b.Vel, b.Spin, b.Gravity = vec(30000, -40000), num(-5000), fixed.Vec{}
	w.run(1)
	near(t, "vx", b.Vel.X, 240, 0.01)
	near(t, "vy", b.Vel.Y, -320, 0.01)
	near(t, "spin", b.Spin, -phys.MaxSpin.Float(), 0)
	near(t, "length of Rot", b.Rot.Len(), 1, 0.0001)
}

func TestSlidingBallRollsAtTwoThirdsOfItsSpeed(t *testing.T) {
	w := newWorld(floor())
	b := w.add(ball, 0, 0.5)
	b.Vel = vec(9, 0)
	w.run(60)
	near(t, "speed", b.Vel.X, 6, 0.02)
	near(t, "spin", b.Spin, -12, 0.05)
}

func TestFrictionStopsACubeAndHoldsItOnASlope(t *testing.T) {
	w := newWorld(floor())
	b := w.add(cube, 0, 0.5)
	b.Vel = vec(12, 0)
	w.run(90)
	near(t, "sliding distance", b.Pos.X, 12*12/(2*0.6*30), 0.08)

	w = newWorld(piece(-10, -4, 10, -4, 10, 4))
	b = w.add(cube, 0, 0.54)
	b.Rot = dir(math.Atan(0.4))
	w.run(60)
	start := b.Pos
	w.run(1200)
	near(t, "creep", b.Pos.Sub(start).Len(), 0, 0.002)
}

func TestCubeTumblesOntoAFace(t *testing.T) {
	w := newWorld(floor())
	b := w.add(cube, 0, 3)
	b.Rot, b.Spin = dir(0.6), num(5)
	w.run(240)
	near(t, "height", b.Pos.Y, 0.5, 0.002)
	near(t, "tilt", b.Rot.X.Mul(b.Rot.Y), 0, 0.001)
}

func TestTowerOfCubesStands(t *testing.T) {
	w := newWorld(floor())
	var top *phys.Body
	for i := range 8 {
		top = w.add(cube, 0.03*float64(i%3), 0.5+1.05*float64(i))
	}
	w.run(900)
	near(t, "x", top.Pos.X, 0.03, 0.03)
	near(t, "y", top.Pos.Y, 7.5, 0.06)
	near(t, "speed", top.Vel.Len(), 0, 0.01)
}

func TestPyramidSettlesAndStaysStill(t *testing.T) {
	const base = 13
	w := newWorld(floor())
	var top *phys.Body
	for row := range base {
		for i := range base - row {
			top = w.add(cube, (float64(i)-float64(base-row-1)/2)*1.1, float64(row)+0.5)
		}
	}
	w.run(180)
	near(t, "drift of the top", top.Pos.Sub(vec(0, base-0.5)).Len(), 0, 0.045)
	settled := top.Pos
	for range 60 {
		w.run(1)
		near(t, "tremor", top.Pos.Sub(settled).Len(), 0, 0.001)
	}
}

func TestCubeDashedIntoAWallStopsAtIt(t *testing.T) {
	for i := range 10 {
		w := newWorld(floor(), slab(0, 0, 0.1, 9))
		struck := w.add(cube, -0.5-0.06*float64(i), 0.5)
		w.add(brawler, -4-float64(i)/17, 0.9).Vel = vec(35, 0)
		for range 20 {
			if w.run(1); struck.Pos.X > num(-0.48) {
				t.Fatalf("the cube is in the wall, at %v", struck.Pos)
			}
		}
	}
}

func TestPushOffCentreSpinsAllButTheUpright(t *testing.T) {
	w := newWorld()
	box, upright := w.add(cube, 5, 0), w.add(brawler, 5, 0)
	for _, b := range []*phys.Body{box, upright} {
		w.space.Push(b, vec(2, 0), vec(4.5, 0.5))
	}
	near(t, "the cube's speed", box.Vel.X, 2, 0.001)
	near(t, "the cube's spin", box.Spin, -6, 0.001)
	near(t, "the brawler's speed", upright.Vel.X, 1, 0.001)
	near(t, "the brawler's spin", upright.Spin, 0, 0)
}

func TestBounceKeepsItsShareOfSpeedWheneverInTheTickItLands(t *testing.T) {
	for i := range 20 {
		w := newWorld(floor())
		b := w.add(bouncer, 0, 1+float64(i)/60)
		b.Vel, b.Gravity = vec(0, -20), fixed.Vec{}
		w.run(5)
		near(t, "rebound", b.Vel.Y, 10, 0.01)
	}
}

func TestBrawlerLandsWithoutBouncing(t *testing.T) {
	for _, under := range []phys.ModelID{cube, bouncer, brawler} {
		for i := range 10 {
			w := newWorld(floor())
			w.add(under, 0, 0.9)
			w.run(60)
			b := w.add(brawler, 0, 4+float64(i)/20)
			b.Vel = vec(0, -28)
			for tick := range 30 {
				if w.run(1); b.Vel.Y > num(0.5) {
					t.Fatalf("on model %d, it rises at %v on tick %d", under, b.Vel.Y, tick)
				}
			}
		}
	}
}

func TestCollisionKeepsMomentum(t *testing.T) {
	w := newWorld()
	a, b := w.add(brawler, 0, 0), w.add(bouncer, 3, 0)
	a.Gravity, b.Gravity, a.Vel = fixed.Vec{}, fixed.Vec{}, vec(30, 0)
	w.run(20)
	near(t, "the brawler's speed", a.Vel.X, 15, 0.01)
	near(t, "the ball's speed", b.Vel.X, 30, 0.01)
}

func TestOverlappingStartsPartGently(t *testing.T) {
	for _, model := range []phys.ModelID{brawler, ball, cube} {
		w := newWorld(floor())
		a, b := w.add(model, 0, 0.3), w.add(model, 0, 0.3)
		for range 120 {
			w.run(1)
			near(t, "speed", max(a.Vel.Len(), b.Vel.Len()), 0, 7)
		}
		if d := a.Pos.Sub(b.Pos).Len(); d < num(0.79) || min(a.Pos.Y, b.Pos.Y) < num(0.49) {
			t.Errorf("model %d ends at %v and %v", model, a.Pos, b.Pos)
		}
	}
}

func TestTouchesReportEachPairOnce(t *testing.T) {
	w := newWorld(slab(50, 0, 51, 1), floor())
	w.add(cube, 2, 0.5)
	w.add(ball, 9, 0.6).Gravity = fixed.Vec{}
	w.add(brawler, 2, 2).Vel = vec(0, -12)
	w.run(1)
	touches := w.Touches()
	if len(touches) != 2 {
		t.Fatalf("touches = %+v, want two", touches)
	}
	landing, resting := touches[0], touches[1]
	if i, ok := landing.Other.Body(); landing.Body != 2 || !ok || i != 0 {
		t.Errorf("landing = %+v, want body 2 on body 0", landing)
	}
	near(t, "approach", landing.Approach, 12, 0.001)
	near(t, "normal", landing.Normal.Y, 1, 0)
	near(t, "point", landing.Point.Sub(vec(2, 1)).Len(), 0, 0.02)
	if i, ok := resting.Other.Static(); resting.Body != 0 || !ok || i != 1 {
		t.Errorf("resting = %+v, want body 0 on static 1", resting)
	}
}
