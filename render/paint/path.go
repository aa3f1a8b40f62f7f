package paint

import (
	"math"
	"slices"

	"ringout/render/geom"
)

const (
	// pathEpsilon is the distance in pixels, and the angle, below which two corners or directions are the same.
	pathEpsilon = 1e-4
	// curveTolerance is how many pixels an outline may stray from a true arc. Path.Arc is
	// far more exact, and so costs several times the triangles, which anti-aliasing draws eight times.
	curveTolerance = 0.08
)

// fitsOnePath reports whether the shape is only a union of grown polygons. Their
// outlines all wind the same way, so the non-zero fill rule joins them.
func (s Shape) fitsOnePath() bool {
	if s.op == primitive {
		return s.radius >= 0
	}
	return s.op == union && s.left.fitsOnePath() && s.right.fitsOnePath()
}

// eroded restates a primitive of negative radius. A convex polygon's sides move
// inward; any other loses a stroke along its edge.
func (s Shape) eroded() Shape {
	if corners := normalised(slices.Clone(s.core)); geom.Convex(corners) {
		return Polygon(geom.Inset(corners, -s.radius))
	}
	edge := polyline(slices.Concat(s.core, s.core[:1]))
	return Polygon(s.core).Minus(edge.Grow(-s.radius))
}

// add traces a shape that fits one path, which place takes to pixels.
func (o *outline) add(s Shape, place geom.Transform) {
	if s.op == union {
		o.add(*s.left, place)
		o.add(*s.right, place)
		return
	}
	o.corners = o.corners[:0]
	for _, p := range s.core {
		o.corners = append(o.corners, place.Point(p))
	}
	corners, radius := normalised(o.corners), s.radius*place.Size()
	if len(corners) == 0 || !geom.Bound(corners...).Grow(radius).Overlaps(o.clip) {
		return
	}
	for i, corner := range corners {
		before := corner.Sub(corners[(i+len(corners)-1)%len(corners)])
		after := corners[(i+1)%len(corners)].Sub(corner)
		j := join{corner: corner, radius: radius, normal: before.Angle() - math.Pi/2}
		j.turn = math.Atan2(before.Cross(after), before.Dot(after))
		switch {
		case len(corners) == 1:
			j.turn = 2 * math.Pi
		case j.turn < pathEpsilon-math.Pi: // the end of a line
			j.turn = math.Pi
		}
		j.appendTo(o, min(before.Len(), after.Len()))
	}
	o.close()
}

// join is the part of an offset curve that goes past one corner of its polygon.
type join struct {
	corner       geom.Vec
	radius       float64
	normal, turn float64 // the curve's normal as it arrives, and how far that turns
}

// at is the point of the curve where its normal has turned by an angle.
func (j join) at(angle float64) geom.Vec { return j.corner.Add(geom.Polar(j.normal+angle, j.radius)) }

// mitre is where the curve's tangents at two angles meet.
func (j join) mitre(from, to float64) geom.Vec {
	return j.corner.Add(geom.Polar(j.normal+(from+to)/2, j.radius/math.Cos((to-from)/2)))
}

func (j join) appendTo(o *outline, shorterEdge float64) {
	slight := math.Abs(j.turn) < 2 && j.radius*(1/math.Cos(j.turn/2)-1) < curveTolerance
	switch {
	case j.radius == 0:
		o.lineTo(j.corner)
	case slight && j.radius*math.Tan(-j.turn/2) < shorterEdge/2:
		o.lineTo(j.mitre(0, j.turn))
	case j.turn < 0:
		// Inside a concave corner the curve crosses itself. Going by way of the
		// corner keeps the winding number positive there.
		o.lineTo(j.at(0))
		o.lineTo(j.corner)
		o.lineTo(j.at(j.turn))
	default:
		j.appendArc(o)
	}
}

// appendArc uses as few quadratic Béziers as will do: one over an angle a strays by radius·a⁴/128.
func (j join) appendArc(o *outline) {
	widest := min(math.Pow(128*curveTolerance/j.radius, 0.25), math.Pi/2)
	curves := math.Ceil(j.turn / widest)
	o.lineTo(j.at(0))
	for i := range int(curves) {
		from, to := j.turn*float64(i)/curves, j.turn*float64(i+1)/curves
		o.quadTo(j.mitre(from, to), j.at(to))
	}
}

// normalised rewrites a polygon so that it has no repeated corner, and winds from x towards y.
func normalised(polygon []geom.Vec) []geom.Vec {
	same := func(a, b geom.Vec) bool { return a.Sub(b).Len() < pathEpsilon }
	corners := slices.CompactFunc(polygon, same)
	if last := len(corners) - 1; last > 0 && same(corners[0], corners[last]) {
		corners = corners[:last]
	}
	var twiceArea float64
	for i, p := range corners {
		twiceArea += p.Cross(corners[(i+1)%len(corners)])
	}
	if twiceArea < 0 {
		slices.Reverse(corners)
	}
	return corners
}
