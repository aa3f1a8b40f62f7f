package scenery

import (
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
)

// horizonBuilder builds a backdrop's layers, each from its own run of noise.
type horizonBuilder struct {
	*Backdrop
	draws int
}

// floor is low enough that no layer's foot ever rises into view.
const floor = -bob

func (s *horizonBuilder) layer(near float64) *layer {
	l := &layer{near: near}
	s.layers = append(s.layers, l)
	return l
}

func (s *horizonBuilder) random(lo, hi float64) float64 {
	s.draws++
	return geom.Lerp(lo, hi, geom.Noise(s.draws, len(s.layers)))
}

// randomPoint is a place in the i-th of n equal stretches of the period.
func (s *horizonBuilder) randomPoint(i, n int, low, high float64) geom.Vec {
	return geom.V((float64(i)+s.random(0.15, 0.85))*period/float64(n), s.random(low, high))
}

// hazed is a colour as it looks through the sky at a height: only a share is left.
func (s *horizonBuilder) hazed(c paint.Colour, height, share float64) paint.Colour {
	return s.theme.skyAt(height).Mix(c, share)
}

// ridge fills from a line, which runs from left to right, down to a level.
func ridge(m *paint.Mesh, line []geom.Vec, level float64, top, bottom paint.Colour) {
	base := make([]geom.Vec, len(line))
	for i, p := range line {
		base[i] = geom.V(p.X, level)
	}
	m.Band(line, base, top, bottom)
}

// humps is a row of arcs that starts at a point, as wide as width and about size each.
func (s *horizonBuilder) humps(from geom.Vec, width, size float64) []geom.Vec {
	const steps = 9
	line := []geom.Vec{from}
	for left := width; left > 0; {
		w := size * s.random(1.3, 3.6)
		if left-w < size {
			w = left
		}
		left -= w
		start, end := line[len(line)-1], geom.V(from.X+width-left, from.Y+s.random(0, 0.6)*min(size, left))
		for i := 1; i <= steps; i++ {
			angle := geom.Lerp(0.35, math.Pi-0.35, float64(i)/steps)
			along := 0.5 - math.Cos(angle)/math.Cos(0.35)/2
			line = append(line, start.Lerp(end, along).Add(geom.V(0, (math.Sin(angle)-math.Sin(0.35))*w*0.4)))
		}
	}
	return line
}

func (s *horizonBuilder) clouds(near, level, size float64, top, bottom paint.Colour) {
	l := s.layer(near)
	l.drift = -0.012 * near
	ridge(&l.mesh, s.humps(geom.V(0, level), period, size), floor*near, top, bottom)
}

func (s *horizonBuilder) cumulus(near float64, count int, size, low, high float64, c paint.Colour, share float64) {
	l := s.layer(near)
	l.drift = -0.02 * near
	for i := range count {
		at, width := s.randomPoint(i, count, low, high), size*s.random(1.8, 2.6)
		ridge(&l.mesh, s.humps(at, width, size*0.36), at.Y-size*0.1, s.hazed(c, at.Y, share), paint.Colour{})
	}
}

// streaks are long thin clouds, pointed so that nobody takes one for a platform.
func (s *horizonBuilder) streaks(near, low, high float64, c paint.Colour) {
	l := s.layer(near)
	l.drift = -0.004
	const count = 9
	for i := range count {
		at, length := s.randomPoint(i, count, low, high), s.random(0.12, 0.3)
		lower := at.Add(geom.V(length*0.5, -0.022))
		for _, f := range []geom.Transform{geom.At(at, length), geom.At(lower, length*0.6)} {
			l.mesh.Convex(f.Points(geom.Pairs(-0.8, 0, -0.2, -0.018, 0.3, -0.015, 0.8, 0, 0.2, 0.035, -0.2, 0.04)), c)
		}
	}
}

func (s *horizonBuilder) sun(at geom.Vec, radius float64, c, glow paint.Colour) *paint.Mesh {
	l := s.layer(0.03)
	l.once = true
	l.mesh.Halo(at, radius*0.98, radius*1.3+0.1, glow.Fade(0.45), paint.Colour{})
	shading := func(p geom.Vec) paint.Colour { return c.Mix(glow, 0.35*(1+(at.Y-p.Y)/radius)) }
	l.mesh.Shaded(geom.Circle(at, radius, 72), shading)
	return &l.mesh
}

func (s *horizonBuilder) moon(at geom.Vec, radius float64, c, glow paint.Colour) {
	m := s.sun(at, radius, c, glow)
	for _, crater := range [][3]float64{{-0.35, 0.3, 0.24}, {0.3, -0.35, 0.3}, {0.42, 0.4, 0.13}, {-0.42, -0.4, 0.12}} {
		m.Convex(geom.Circle(at.Add(geom.V(crater[0], crater[1]).Scale(radius)), crater[2]*radius, 24), glow.Fade(0.25))
	}
}

// islets are far islands, each with a tree or two.
func (s *horizonBuilder) islets(near float64, count int, size, low, high float64, c paint.Colour, share float64) {
	m := &s.layer(near).mesh
	for i := range count {
		at := s.randomPoint(i, count, low, high)
		f, tone := geom.At(at, size*s.random(0.6, 1.1)), s.hazed(c, at.Y, share)
		tip := s.random(-0.25, 0.25)
		var under, over []geom.Vec
		for _, x := range []float64{1, 0.8, 0.55, 0.3, 0, -0.25, -0.5, -0.8, -1} {
			depth := (1 - math.Abs(x)) * s.random(0.65, 1.1)
			under, over = append(under, f.Point(geom.V(x+tip*depth, -depth-0.05))), append(over, f.Point(geom.V(x, 0)))
		}
		m.Band(under, over, s.hazed(c, at.Y-size/3, share*0.8), tone)
		m.Stroke(f.Point(geom.V(-1, 0)), f.Point(geom.V(1, 0)), f.Size()*0.12, tone)
		for range 2 {
			foot, tall := f.Point(geom.V(s.random(-0.7, 0.7), 0)), f.Size()*s.random(0.2, 0.4)
			m.Stroke(foot, foot.Add(geom.V(0, tall)), tall*0.16, tone)
			m.Disc(foot.Add(geom.V(0, tall)), tall*0.52, tone)
		}
	}
}

// peaks are a range of mountains, each with a lit side, and snow unless that is clear.
func (s *horizonBuilder) peaks(near, level, height float64, count int, top, foot, snow paint.Colour) {
	m := &s.layer(near).mesh
	tone := func(p geom.Vec) paint.Colour { return foot.Mix(top, geom.Ramp(p.Y, level*0.4, level+height*0.6)) }
	lit := func(p geom.Vec) paint.Colour { return tone(p).Mix(foot, 0.25) }
	for i := range count {
		tip := s.randomPoint(i, count, level+height*0.45, level+height)
		drop := tip.Y - floor*near
		// slopeLine runs down from the tip in uneven steps.
		slopeLine := func(slope float64) (line [5]geom.Vec) {
			for j, down := range [...]float64{0, 0.17, 0.32, 0.58, 1} {
				line[j] = tip.Add(geom.V(slope*down*s.random(0.8, 1.15), -down).Scale(drop))
			}
			return line
		}
		left, spine, right := slopeLine(-s.random(1, 1.3)), slopeLine(s.random(-0.2, 0.4)), slopeLine(s.random(1, 1.3))
		side := func(a, b [5]geom.Vec, colour func(geom.Vec) paint.Colour, peak paint.Colour) {
			for j := range len(a) - 1 {
				m.Shaded([]geom.Vec{a[j], a[j+1], b[j+1], b[j]}[:min(3+j, 4)], colour)
			}
			if peak.A > 0 {
				notch := a[1].Lerp(b[1], 0.5)
				m.Convex([]geom.Vec{tip, a[1], b[1]}, peak)
				m.Convex([]geom.Vec{a[1], a[1].Lerp(a[2].Lerp(b[2], 0.2), 0.45), notch}, peak)
				m.Convex([]geom.Vec{notch, b[1].Lerp(a[2].Lerp(b[2], 0.7), 0.7), b[1]}, peak)
			}
		}
		side(left, spine, tone, snow.Mix(top.Fade(float64(snow.A)), 0.3))
		side(spine, right, lit, snow)
	}
}

func (s *horizonBuilder) aurora(near, level float64, c paint.Colour) {
	l := s.layer(near)
	l.drift = 0.1 * near
	const steps = 96
	phase := s.random(0, 6)
	lowerEdge := func(i int) (at geom.Vec, light paint.Colour) {
		turn := 2 * math.Pi * float64(i) / steps
		y := level + 0.06*math.Sin(2*turn+phase) + 0.025*math.Sin(7*turn)
		brightness := 0.55 + 0.3*math.Sin(3*turn+phase) + 0.15*geom.Noise(i%steps, 0)
		return geom.V(period*float64(i)/steps, y), c.Fade(brightness).Glow()
	}
	for i := range steps {
		a, lightA := lowerEdge(i)
		b, lightB := lowerEdge(i + 1)
		for _, reach := range []geom.Vec{{X: 0.05, Y: 0.2}, {Y: -0.016}} {
			l.mesh.Tile([]geom.Vec{a, b, b.Add(reach), a.Add(reach)}, func(p geom.Vec) paint.Colour {
				return map[geom.Vec]paint.Colour{a: lightA, b: lightB}[p]
			})
		}
	}
}
