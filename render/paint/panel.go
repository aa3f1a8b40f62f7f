package paint

import (
	"math"

	"ringout/render/geom"
)

// Panel fills a rectangle with round corners, snapped to whole pixels. A radius
// of half the height makes a pill, or a disc.
func (c *Canvas) Panel(r geom.Rect, radius float64, colour Colour) { c.rounded(r, radius, 0, colour) }

// Border strokes the inside of Panel's edge.
func (c *Canvas) Border(r geom.Rect, radius, width float64, colour Colour) {
	c.rounded(r, radius, max(math.Round(width), 1), colour)
}

// rounded is nine-slice scaling: it stretches the middle row and column of a small rounded square.
func (c *Canvas) rounded(r geom.Rect, radius, stroke float64, colour Colour) {
	if r.W() <= 0 || r.H() <= 0 {
		return
	}
	r = geom.Pixels(r.Image())
	radius = math.Floor(min(max(math.Round(radius), stroke), r.W()/2, r.H()/2))
	corners := pixels.corner(cornerKey{radius, stroke})
	cuts := func(r geom.Rect) [4]geom.Vec {
		inner := r.Grow(-radius)
		return [4]geom.Vec{r.Min, inner.Min, inner.Max, r.Max}
	}
	cell := func(cuts [4]geom.Vec, x, y int) geom.Rect {
		return geom.Rect{Min: geom.V(cuts[x].X, cuts[y].Y), Max: geom.V(cuts[x+1].X, cuts[y+1].Y)}
	}
	from, to := cuts(corners.src.Grow(-1)), cuts(r)
	for i := range 9 {
		x, y := i%3, i/3
		src, dst := cell(from, x, y), cell(to, x, y)
		switch side := (x == 1) != (y == 1); {
		case stroke > 0 && x == 1 && y == 1:
			continue
		case stroke > 0 && side:
			src, dst = borderStrip(src, x, y, stroke), borderStrip(dst, x, y, stroke)
		}
		c.copy(corners.page, src, dst, colour)
	}
}

// borderStrip is the outermost strip of a side's cell: all that a border covers of it.
func borderStrip(r geom.Rect, x, y int, width float64) geom.Rect {
	switch {
	case x == 0:
		r.Max.X = min(r.Max.X, r.Min.X+width)
	case x == 2:
		r.Min.X = max(r.Min.X, r.Max.X-width)
	case y == 0:
		r.Max.Y = min(r.Max.Y, r.Min.Y+width)
	default:
		r.Min.Y = max(r.Min.Y, r.Max.Y-width)
	}
	return r
}

// cornerKey names the picture of a panel's corners. Lengths are in whole pixels.
type cornerKey struct{ radius, stroke float64 }

func (p *pixelCache) corner(key cornerKey) region {
	r, known := p.corners[key]
	if !known {
		shape := Box(0, 0, 2*key.radius+1, 2*key.radius+1, key.radius)
		if key.stroke > 0 {
			shape = shape.Minus(shape.Grow(-key.stroke))
		}
		job := p.atlas.begin(new(Drawing).Fill(shape, White), 1)
		job.advance(unlimited)
		r, p.corners[key] = job.region, job.region
	}
	return r
}
