package scenery

import (
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
)

// ocean is calm water out to a level horizon, with light glinting on it.
func (s *horizonBuilder) ocean(near, level float64, far, shallow, glint paint.Colour) {
	m := &s.layer(near).mesh
	ridge(m, geom.Pairs(0, level, period, level), floor, far, shallow)
	const glints = 130
	for i := range glints {
		at := s.randomPoint(i, glints, 0.05, level-0.006)
		length := s.random(0.008, 0.02) + 0.13*(level-at.Y)
		diamond := geom.At(at, length).Points(geom.Pairs(-1, 0, 0, -0.05, 1, 0, 0, 0.05))
		m.Convex(diamond, glint.Fade(s.random(0.15, 0.5)))
	}
}

// coast is what stands on the horizon: headlands with a lighthouse, and ships under sail.
func (s *horizonBuilder) coast(near, level float64, land, sail paint.Colour) {
	m := &s.layer(near).mesh
	const count = 4
	for i := range count {
		f := geom.At(geom.V((float64(i)+0.2)*period/count, level-0.004), s.random(0.11, 0.19))
		top := s.random(0.3, 0.5)
		m.Convex(f.Points(geom.Pairs(-0.2, 0, 1.5, 0, 1.1, 0.17, 0.5, 0.24)), land.Mix(sail, 0.25))
		m.Convex(f.Points(geom.Pairs(-1, 0, 0.8, 0, 0.3, top*0.7, -0.3, top, -0.7, top)), land)
		if i%2 == 0 {
			lighthouse(m, geom.At(f.Point(geom.V(-0.5, top)), 0.075), land, sail)
		}
		offshore := geom.V(s.random(0.36, 0.5), -s.random(0.01, 0.04))
		ship(m, geom.At(f.Origin.Add(offshore), s.random(0.035, 0.06)), land, sail)
	}
}

func lighthouse(m *paint.Mesh, f geom.Transform, dark, light paint.Colour) {
	m.Convex(f.Points(geom.Pairs(-0.16, 0, 0.16, 0, 0.1, 0.9, -0.1, 0.9)), light)
	m.Convex(f.Points(geom.Pairs(-0.14, 0.3, 0.14, 0.3, 0.125, 0.55, -0.125, 0.55)), dark)
	m.Halo(f.Point(geom.V(0, 0.98)), 0, 0.45*f.Size(), paint.White.Fade(0.8), paint.Colour{})
	m.Convex(f.Points(geom.Pairs(-0.16, 1.06, 0.16, 1.06, 0, 1.22)), dark)
}

func ship(m *paint.Mesh, f geom.Transform, hull, sail paint.Colour) {
	m.Convex(f.Points(geom.Pairs(-0.5, 0, 0.45, 0, 0.7, 0.2, -0.62, 0.2)), hull)
	m.Convex(f.Points(geom.Pairs(-0.55, 0.28, 0, 0.28, 0, 1.3, -0.35, 0.8)), sail)
	m.Convex(f.Points(geom.Pairs(0.07, 0.28, 0.62, 0.28, 0.07, 1.1)), sail.Mix(hull, 0.2))
}

// waves is a row of crests that rolls by, with foam along them.
func (s *horizonBuilder) waves(near, level, height float64, crests int, top, bottom, foam paint.Colour) {
	l := s.layer(near)
	l.drift = 0.035 * near
	const steps = 8
	var line, under []geom.Vec
	for i := range crests*steps + 1 {
		along := float64(i) / float64(crests*steps)
		swell := 1 - math.Abs(math.Sin(math.Pi*float64(i)/steps))
		at := geom.V(along*period, level+height*(swell+0.4*math.Sin(10*math.Pi*along)))
		line, under = append(line, at), append(under, at.Sub(geom.V(0, height*(0.15+0.4*swell))))
	}
	ridge(&l.mesh, line, floor*near, top, bottom)
	l.mesh.Ribbon(line, under, foam)
}

// birds is a few far flocks.
func (s *horizonBuilder) birds(near, low, high float64, c paint.Colour) {
	l := s.layer(near)
	l.drift = 0.008
	const flocks, each = 4, 3
	for i := range flocks {
		at := s.randomPoint(i, flocks, low, high)
		for range each {
			at = at.Add(geom.V(s.random(0.03, 0.06), s.random(-0.03, 0.03)))
			f := geom.At(at, s.random(0.01, 0.016)).Turn(s.random(-0.3, 0.3))
			l.mesh.Convex(f.Points(geom.Pairs(0, -0.1, 1.1, 0.3, 0.45, 0.42)), c)
			l.mesh.Convex(f.Points(geom.Pairs(0, -0.1, -0.45, 0.42, -1.1, 0.3)), c)
		}
	}
}

// frond is a leaf that arches to the right from the origin, about a unit long.
func frond() paint.Shape {
	crescent := paint.Disc(0.5, -0.36, 0.62).Minus(paint.Disc(0.44, -0.74, 0.8))
	return crescent.Within(paint.Box(0, -0.3, 1.2, 1, 0))
}

func palm(trunk, leaf, lit paint.Colour) plant {
	return func(d *paint.Drawing) {
		const x, y = 0.4, 2.5
		d.Fill(paint.Line(0.2, 0, -0.2, 0.04, 0.7, 0.17, 1.6, x, y), trunk)
		d.Fill(frond().Turn(-0.45).Plus(frond().Scale(0.9).Turn(0.95)).Paired().Move(x, y), leaf)
		d.Fill(frond().Scale(1.2).Turn(0.2).Paired().Move(x, y), lit)
		d.Fill(paint.Disc(0.1, -0.1, 0.11).Paired().Move(x, y), trunk.Mix(paint.Ink, 0.25))
	}
}

func coral(c paint.Colour) plant {
	return func(d *paint.Drawing) {
		arms := paint.Line(0.09, 0, 0.1, 0.22, 0.22, 0.26, 0.44).Paired()
		d.Fill(arms.Plus(paint.Line(0.1, 0, -0.1, 0, 0.4, -0.06, 0.6)).Plus(paint.Line(0.07, 0, 0.36, 0.11, 0.52)), c)
	}
}

func starfish(c paint.Colour) plant {
	return func(d *paint.Drawing) {
		d.Fill(paint.Star(5, 0.07, 0.2).Grow(0.035).Turn(0.3).Move(0, 0.16), c)
		d.Fill(paint.Disc(0, 0.16, 0.04), paint.White.Fade(0.7))
	}
}
