package phys_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// random draws evenly spread numbers. Rapid's own favour round ones, which put
// bodies exactly between two equal choices.
type random struct{ state uint64 }

func newRandom(t *rapid.T) *random { return &random{rapid.Uint64().Draw(t, "seed")} }

func (d *random) between(lo, hi float64) float64 {
	d.state = d.state*6364136223846793005 + 1442695040888963407
	x := (d.state ^ d.state>>29) * 0xbf58476d1ce4e5b9
	return lo + (hi-lo)*float64(x>>11)/(1<<53)
}

func (d *random) vec(size float64) fixed.Vec {
	return vec(d.between(-size, size), d.between(-size, size))
}

// cage is a regular polygon of walls 0.1 thick that meet only at their inner corners.
func cage(centre fixed.Vec, radius float64, sides int, turn float64) (walls []phys.Static) {
	for i := range sides {
		var corners []fixed.Vec
		for _, c := range [][2]float64{{radius, 0}, {radius + 0.1, 0}, {radius + 0.1, 1}, {radius, 1}} {
			angle := turn + 2*math.Pi*float64((i+int(c[1]))%sides)/float64(sides)
			corners = append(corners, centre.Add(vec(c[0]*math.Cos(angle), c[0]*math.Sin(angle))))
		}
		shape, _ := phys.Polygon(corners)
		walls = append(walls, phys.Static{Shape: shape, Friction: num(0.6)})
	}
	return walls
}

// This test also covers the package's stated ranges, when built with -tags fixedcheck.
func TestNothingLeavesACageOfThinWalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newRandom(t)
		centre, sides := d.vec(950), int(d.between(3, 9))
		size := []float64{0.3, 1, 6}[int(d.between(0, 3))]
		kinds := models()
		for i := range 9 {
			half := func() fixed.Num { return num(max(0.1, d.between(-size/2, size))) }
			shape := []phys.Shape{phys.Circle(half()), phys.Box(half(), half()),
				phys.Capsule(half()/2+num(0.05), half()/2)}[i%3]
			kinds = append(kinds, phys.Model{
				Shape: shape, Motion: phys.Motion(i / 8), Mass: num(min(max(d.between(-10, 30), 0.25), 20)),
				Friction: num(d.between(0, 2)), Restitution: num(d.between(0, 1)),
			})
		}
		kinds[rotor].Shape = phys.Box(num(50), num(0.5))
		radius := 4 + 5*size
		w := worldOf(cage(centre, radius, sides, d.between(0, 7)), kinds)
		arm := w.add(rotor, 0, 0)
		arm.Pos, arm.Spin = centre.Add(d.vec(45)), num(d.between(-2, 2))
		for i := range 12 {
			b := w.add([]phys.ModelID{brawler, cube, extra + phys.ModelID(i%9)}[min(i, 2)], 0, 0)
			b.Pos, b.Gravity = centre.Add(d.vec(radius/3)), d.vec(140)
		}
		for tick := range 60 {
			struck := &w.bodies[int(d.between(1, 13))]
			struck.Vel, struck.Spin = d.vec([]float64{30, 100, 600}[tick%3]), num(d.between(-80, 80))
			w.run(1)
			w.Touches()
			for i, b := range w.bodies[1:] {
				if hit, crossed := w.space.Cast(centre, b.Pos, phys.Filter{}); crossed && hit.Fraction < fixed.One {
					t.Fatalf("tick %d: body %d is out, at %v", tick, i+1, b.Pos.Sub(centre))
				}
			}
		}
	})
}

func mirror(v fixed.Vec) fixed.Vec { return fixed.V(-v.X, v.Y) }

func mirrored(b phys.Body) phys.Body {
	b.Pos, b.Vel, b.Gravity, b.Spin, b.Rot.Y = mirror(b.Pos), mirror(b.Vel), mirror(b.Gravity), -b.Spin, -b.Rot.Y
	return b
}

func mirroredShape(s phys.Shape) phys.Shape {
	var points []fixed.Vec
	for _, p := range slices.Backward(s.Points()) {
		points = append(points, mirror(p))
	}
	s, _ = phys.Polygon(points)
	return s
}

// arena is its own mirror image.
func arena() []phys.Static {
	statics := []phys.Static{
		slab(0, -1, 3, 0), piece(3, -1, 7, -1, 7, 2, 3, 0), slab(7, -1, 8, 30),
		oneWay(slab(1, 4, 4, 4.2)), piece(4, 7, 7, 5.5, 7, 8), slab(0, 12, 8, 13),
	}
	for _, s := range slices.Clone(statics) {
		s.Shape = mirroredShape(s.Shape)
		statics = append(statics, s)
	}
	return statics
}

func scatter(d *random, kinds ...phys.ModelID) *world {
	w := newWorld(arena()...)
	for _, kind := range kinds {
		b := w.add(kind, d.between(-3, 3), d.between(1, 10))
		if b.Vel = d.vec(35); kind == rotor {
			b.Vel, b.Spin = fixed.Vec{}, num(d.between(-2, 2))
		}
	}
	return w
}

func TestMirroredPlayHasTheMirroredResult(t *testing.T) {
	for name, kinds := range map[string][]phys.ModelID{
		"brawlers": {brawler, brawler, brawler},
		"props":    {brawler, ball, cube, cube, bouncer, rotor},
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			d := newRandom(t)
			w, image := scatter(d, kinds...), newWorld(arena()...)
			for _, b := range w.bodies {
				image.bodies = append(image.bodies, mirrored(b))
			}
			for tick := range 240 {
				if tick%20 == 19 {
					w.bodies[0].Vel = d.vec(35)
					image.bodies[0].Vel = mirror(w.bodies[0].Vel)
				}
				w.run(1)
				image.run(1)
				for i, b := range w.bodies {
					if got := mirrored(image.bodies[i]); got != b {
						t.Fatalf("tick %d, body %d:\n%#v\nbut the mirror gives\n%#v", tick, i, b, got)
					}
				}
			}
		}))
	}
}

func TestResultDoesNotDependOnTheSolversPast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newRandom(t)
		w := scatter(d, cube, brawler, ball, cube, rotor, cube, brawler)
		other := scatter(d, brawler, bouncer, cube, cube, cube, cube, ball, ball, ball)
		for tick := range 90 {
			w.bodies[tick%4].Flags ^= phys.Flags(d.between(0, 1.1)) * phys.Live
			other.run(1)
			bodies, cache := slices.Clone(w.bodies), slices.Clone(w.cache)
			other.Step(&phys.State{Bodies: bodies, Contacts: cache, Anchors: slices.Clone(w.anchors)})
			w.run(1)
			if !slices.Equal(bodies, w.bodies) || !slices.Equal(cache, w.cache) ||
				!slices.Equal(other.Touches(), w.Touches()) {
				t.Fatalf("tick %d differs", tick)
			}
		}
	})
}

func TestCacheHoldsOnlyWhatIsInUse(t *testing.T) {
	w := newWorld(floor())
	w.cache = w.cache[:2]
	for i := range 3 {
		w.add(cube, 2*float64(i), 0.5)
	}
	w.run(60)
	near(t, "height of the cube that found no room", w.bodies[2].Pos.Y, 0.5, 0.002)
	if slices.Contains(w.cache, phys.Contact{}) {
		t.Errorf("cache = %v, want it full", w.cache)
	}
	w.bodies = w.bodies[:1]
	if w.run(1); w.cache[1] != (phys.Contact{}) {
		t.Errorf("an unused entry holds %v", w.cache[1])
	}
}

func TestNewSerialForgetsOldImpulses(t *testing.T) {
	w := newWorld(floor())
	for i := range 12 {
		w.add(cube, 0, 0.5+float64(i))
	}
	w.run(60)
	for i := range w.bodies {
		w.bodies[i].Serial++
	}
	fresh := slices.Clone(w.bodies)
	w.Step(&phys.State{Bodies: fresh, Anchors: slices.Clone(w.anchors)})
	if w.run(1); !slices.Equal(fresh, w.bodies) {
		t.Error("the step differs from one with an empty cache")
	}
}

func TestStepAndCastAllocateNothing(t *testing.T) {
	w := scatter(&random{1}, brawler, ball, cube, cube, rotor)
	allocs := testing.AllocsPerRun(200, func() {
		w.run(1)
		w.Touches()
		w.Cast(vec(-6, 9), vec(6, -1), phys.Filter{})
		w.space.Overlaps(w.space.Place(&w.bodies[0]))
	})
	if allocs != 0 {
		t.Errorf("%v allocations a tick", allocs)
	}
}
