package phys

import (
	"errors"
	"fmt"

	"ringout/sim/fixed"
)

// MaxVertices is the most corners that a polygon may have.
const MaxVertices = 8

// Shape is every point within Radius of its core: a convex polygon, a line or a point.
type Shape struct {
	Radius  fixed.Num
	count   int
	points  [MaxVertices]fixed.Vec
	normals [MaxVertices]fixed.Vec // outward, of the edge that leaves each point
}

// Circle is a disc.
func Circle(radius fixed.Num) Shape { return Shape{Radius: radius, count: 1} }

// Capsule is an upright line that reaches half above and below the centre, grown by radius.
func Capsule(radius, half fixed.Num) Shape {
	if half == 0 {
		return Circle(radius)
	}
	return outline(radius, fixed.V(0, -half), fixed.V(0, half))
}

// Box is a rectangle of the given half width and half height.
func Box(hx, hy fixed.Num) Shape {
	return outline(0, fixed.V(-hx, -hy), fixed.V(hx, -hy), fixed.V(hx, hy), fixed.V(-hx, hy))
}

// Polygon is the convex shape with these corners, given counter-clockwise.
// Points that repeat or lie along an edge are dropped.
func Polygon(points []fixed.Vec) (Shape, error) {
	corners := dropCollinear(points)
	switch {
	case len(corners) < 3:
		return Shape{}, errors.New("a polygon needs three corners that are not in a line")
	case len(corners) > MaxVertices:
		return Shape{}, fmt.Errorf("a polygon has at most %d corners, not %d", MaxVertices, len(corners))
	}
	s := outline(0, corners...)
	for i, corner := range corners {
		for _, p := range points {
			if s.normals[i].Dot(p.Sub(corner)) > 8*epsilon {
				return Shape{}, errors.New("a polygon must be convex, with its corners counter-clockwise")
			}
		}
	}
	return s, nil
}

// dropCollinear keeps the points at which an outline turns.
func dropCollinear(points []fixed.Vec) []fixed.Vec {
	var distinct, corners []fixed.Vec
	for i, p := range points {
		if p != points[(i+1)%len(points)] {
			distinct = append(distinct, p)
		}
	}
	n := len(distinct)
	for i, p := range distinct {
		in, _ := p.Sub(distinct[(i+n-1)%n]).Unit()
		out, _ := distinct[(i+1)%n].Sub(p).Unit()
		const straight = 4 // the rounding of two directions
		if in.Cross(out).Abs() > straight {
			corners = append(corners, p)
		}
	}
	return corners
}

func outline(radius fixed.Num, points ...fixed.Vec) Shape {
	s := Shape{Radius: radius, count: len(points)}
	for i, p := range points {
		s.points[i] = p
		s.normals[i], _ = p.Sub(points[(i+1)%len(points)]).Perp().Unit()
	}
	return s
}

// Points are the corners, counter-clockwise.
func (s *Shape) Points() []fixed.Vec { return s.points[:s.count] }

// Area is that of the shape, rounding included.
func (s *Shape) Area() fixed.Num {
	var twiceCore, perimeter fixed.Num
	for i, p := range s.Points() {
		q := s.points[(i+1)%s.count]
		twiceCore += p.Sub(s.points[0]).Cross(q.Sub(s.points[0]))
		perimeter += q.Sub(p).Len()
	}
	return twiceCore/2 + s.Radius.Mul(perimeter+fixed.Pi.Mul(s.Radius))
}

// Centred is the shape with its centre of mass at the origin, as a body's must be, and where that centre was.
func (s *Shape) Centred() (Shape, fixed.Vec) {
	var mean, moment fixed.Vec
	var twiceArea fixed.Num
	for _, p := range s.Points() {
		mean = mean.Add(p)
	}
	mean = mean.Over(int64(s.count))
	for i, p := range s.Points() {
		p, q := p.Sub(mean), s.points[(i+1)%s.count].Sub(mean)
		twiceArea += p.Cross(q)
		moment = moment.Add(p.Add(q).Scale(p.Cross(q)))
	}
	centre := mean
	if twiceArea > 0 {
		centre = mean.Add(fixed.V(moment.X.Div(3*twiceArea), moment.Y.Div(3*twiceArea)))
	}
	centred := *s
	for i, p := range s.Points() {
		centred.points[i] = p.Sub(centre)
	}
	return centred, centre
}

// radii are the distances from the origin to the nearest and the farthest point of the outline.
func (s *Shape) radii() (inner, outer fixed.Num) {
	inner, outer = s.coreRadii()
	return inner + s.Radius, outer + s.Radius
}

// coreRadii are the distances from the origin to the nearest edge and the
// farthest corner of the core.
func (s *Shape) coreRadii() (inner, outer fixed.Num) {
	inner = fixed.MaxProduct
	for i, p := range s.Points() {
		inner, outer = min(inner, s.normals[i].Dot(p)), max(outer, p.Len())
	}
	return max(inner, 0), outer
}

// unitInertia is the moment of inertia about the origin for a mass of one. It is
// exact for discs and polygons, and close for rounded shapes.
func (s *Shape) unitInertia() fixed.Num {
	rim := s.Radius.Mul(s.Radius) / 2
	var area, moment fixed.Num
	for i, p := range s.Points() {
		q := s.points[(i+1)%s.count]
		area += p.Cross(q)
		moment += p.Cross(q).Mul(p.Dot(p) + p.Dot(q) + q.Dot(q))
	}
	if area == 0 {
		length := s.points[0].Len() + s.Radius.Mul(s.points[0].Len().Sign()*fixed.Half)
		return rim + length.Mul(length)/3
	}
	return rim + moment.Div(6*area)
}

// Placed is a shape somewhere in the world.
type Placed struct {
	Shape *Shape
	Pos   fixed.Vec
	Rot   fixed.Vec // the cosine and sine of its angle; zero means unturned
}

// Bounds is a rectangle around the shape.
func (a Placed) Bounds() fixed.Rect {
	var h hull
	h.place(a.Shape, a.Pos, a.Rot)
	return h.bounds
}

// Overlaps reports whether a and b share more than their outlines.
func (a Placed) Overlaps(b Placed) bool {
	var ha, hb hull
	ha.place(a.Shape, a.Pos, a.Rot)
	hb.place(b.Shape, b.Pos, b.Rot)
	return ha.overlaps(&hb)
}

// Nearest is the point of the shape that is nearest to p: p itself, if it is inside.
func (a Placed) Nearest(p fixed.Vec) fixed.Vec {
	var h hull
	h.place(a.Shape, a.Pos, a.Rot)
	normal, distance := h.closest(p)
	return p.Sub(normal.Scale(max(distance, 0)))
}
