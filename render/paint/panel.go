package paint

import (
	"image"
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

// rounded stretches the middle row and column of a small rounded square.
func (c *Canvas) rounded(r geom.Rect, radius, stroke float64, colour Colour) {
	if r.W() <= 0 || r.H() <= 0 {
		return
	}
	r = geom.Pixels(r.Image())
	radius = math.Floor(min(max(math.Round(radius), stroke), r.W()/2, r.H()/2))
	p := stamp(stampKey{size: int32(radius), stroke: int32(stroke)}, rasterCorners)
	src := p.src.Grow(-1)
	cuts := func(r geom.Rect) [4]geom.Vec {
		inner := r.Grow(-radius)
		return [4]geom.Vec{r.Min, inner.Min, inner.Max, r.Max}
	}
	cell := func(cuts [4]geom.Vec, x, y int) geom.Rect {
		return geom.Rect{Min: geom.V(cuts[x].X, cuts[y].Y), Max: geom.V(cuts[x+1].X, cuts[y+1].Y)}
	}
	from, to := cuts(src), cuts(r)
	for i := range 9 {
		if middle := i == 4; !middle || stroke == 0 {
			c.copy(p, cell(from, i%3, i/3), cell(to, i%3, i/3), colour)
		}
	}
}

func rasterCorners(key stampKey) *image.RGBA {
	radius := float64(key.size)
	shape := Box(0, 0, 2*radius+1, 2*radius+1, radius)
	if key.stroke > 0 {
		shape = shape.Minus(shape.Grow(-float64(key.stroke)))
	}
	return new(Drawing).Fill(shape, White).Raster(1)
}
