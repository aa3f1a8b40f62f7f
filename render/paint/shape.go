package paint

import (
	"math"
	"slices"

	"ringout/render/geom"
)

// Shape is an area, built by constructive solid geometry: it is either a
// primitive, or a boolean operation on two other shapes. Shapes are values, and
// every method gives a new one.
type Shape struct {
	// A primitive is all that lies within radius of the polygon core, which may
	// be a single point, or a line walked there and back.
	core   []geom.Vec
	radius float64

	op          operation
	left, right *Shape
}

type operation uint8

const (
	primitive operation = iota
	union
	intersection
	difference
)

// Disc is a filled circle.
func Disc(x, y, radius float64) Shape { return Poly(x, y).Grow(radius) }

// Box is the rectangle between two corners, rounded by radius.
func Box(x0, y0, x1, y1, radius float64) Shape {
	box := geom.Bound(geom.V(x0, y0), geom.V(x1, y1))
	radius = min(radius, box.W()/2, box.H()/2)
	corners := box.Grow(-radius).Corners()
	return Polygon(corners[:]).Grow(radius)
}

// Line is a stroke with round ends through points given as x, y, x, y…
func Line(width float64, xy ...float64) Shape { return polyline(geom.Pairs(xy...)).Grow(width / 2) }

// Bow is a stroke with round ends along a circle about the origin, between two angles in radians.
func Bow(width, radius, from, to float64) Shape {
	const maxStep = math.Pi / 24
	steps := math.Floor(math.Abs(to-from)/maxStep) + 1
	points := make([]geom.Vec, int(steps)+1)
	for i := range points {
		points[i] = geom.Polar(geom.Lerp(from, to, float64(i)/steps), radius)
	}
	return polyline(points).Grow(width / 2)
}

// Poly is the polygon whose corners are given as x, y, x, y…
func Poly(xy ...float64) Shape { return Polygon(geom.Pairs(xy...)) }

// Polygon is the inside of its corners; one corner is a point and two are a line.
func Polygon(corners []geom.Vec) Shape { return Shape{core: corners} }

// Star has spikes whose tips lie outer from the origin, and notches at inner.
func Star(spikes int, inner, outer float64) Shape {
	var corners []geom.Vec
	step := 2 * math.Pi / float64(spikes)
	for i := range spikes {
		tip := math.Pi/2 + step*float64(i)
		corners = append(corners, geom.Polar(tip, outer), geom.Polar(tip+step/2, inner))
	}
	return Polygon(corners)
}

func polyline(points []geom.Vec) Shape {
	back := slices.Clone(points)
	slices.Reverse(back)
	return Polygon(slices.Concat(points, back))
}

func combine(op operation, left, right Shape) Shape { return Shape{op: op, left: &left, right: &right} }

// Plus is what is in either shape.
func (s Shape) Plus(t Shape) Shape { return combine(union, s, t) }

// Within is what is in both shapes.
func (s Shape) Within(t Shape) Shape { return combine(intersection, s, t) }

// Minus is what is in s and not in t.
func (s Shape) Minus(t Shape) Shape { return combine(difference, s, t) }

// Grow moves the edge of each of the shape's primitives outward by d, rounding
// their corners; inward if d is negative. A hole shrinks as its shape grows.
func (s Shape) Grow(d float64) Shape {
	switch s.op {
	case primitive:
		s.radius += d
		return s
	case difference:
		return s.left.Grow(d).Minus(s.right.Grow(-d))
	}
	return combine(s.op, s.left.Grow(d), s.right.Grow(d))
}

// Edge is a stroke along the shape's edge.
func (s Shape) Edge(width float64) Shape { return s.Grow(width / 2).Minus(s.Grow(-width / 2)) }

// Move shifts the shape.
func (s Shape) Move(x, y float64) Shape { return s.transformed(geom.At(geom.V(x, y), 1)) }

// Turn turns the shape about the origin, from x towards y.
func (s Shape) Turn(radians float64) Shape { return s.transformed(geom.Identity.Turn(radians)) }

// Scale resizes the shape about the origin.
func (s Shape) Scale(k float64) Shape { return s.transformed(geom.Identity.Scale(k)) }

// Paired is the shape with its mirror image across x = 0.
func (s Shape) Paired() Shape { return s.Plus(s.transformed(geom.Identity.Stretch(-1, 1))) }

// transformed needs a transform that keeps proportions, so that circles stay circles.
func (s Shape) transformed(t geom.Transform) Shape {
	if s.op != primitive {
		return combine(s.op, s.left.transformed(t), s.right.transformed(t))
	}
	return Shape{core: t.Points(s.core), radius: s.radius * t.Size()}
}

// Bounds holds the whole shape.
func (s Shape) Bounds() geom.Rect {
	switch s.op {
	case union:
		return s.left.Bounds().Union(s.right.Bounds())
	case intersection:
		return s.left.Bounds().Within(s.right.Bounds())
	case difference:
		return s.left.Bounds()
	}
	return geom.Bound(s.core...).Grow(s.radius)
}
