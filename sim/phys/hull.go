package phys

import (
	"math"

	"ringout/sim/fixed"
)

// epsilon is a length too small to matter but larger than any rounding error.
const epsilon = fixed.One >> 13

// hull is a shape in world coordinates.
type hull struct {
	bounds fixed.Rect
	pos    fixed.Vec
	radius fixed.Num
	count  int
	faces  [MaxVertices]face
}

// face is a corner of a core, and the edge that leaves it counter-clockwise.
type face struct {
	point, normal fixed.Vec
	level         q40 // of the edge, along its normal
}

// above is how far p is in front of the face.
func (f *face) above(p fixed.Vec) q40 { return dot(f.normal, p) - f.level }

var identity = fixed.V(fixed.One, 0)

func (h *hull) place(s *Shape, pos, rot fixed.Vec) {
	h.pos, h.radius, h.count = pos, s.Radius, s.count
	faces := h.faces[:s.count]
	rotated := rot != identity && rot != fixed.Vec{} && s.count > 1
	lo, hi := fixed.V(math.MaxInt64, math.MaxInt64), fixed.V(math.MinInt64, math.MinInt64)
	for i := range faces {
		point, normal := s.points[i], s.normals[i]
		if rotated {
			point, normal = point.Turn(rot), normal.Turn(rot)
		}
		point = point.Add(pos)
		faces[i].point, faces[i].normal = point, normal
		lo, hi = lower(lo, point), upper(hi, point)
	}
	// Measuring at the middle of an edge favours neither end, as a mirror needs.
	end := faces[0].point
	for i := len(faces) - 1; i >= 0; i-- {
		f := &faces[i]
		f.level, end = dot(f.normal, f.point.Add(end))>>1, f.point
	}
	h.bounds = fixed.Rect{Min: lo, Max: hi}.Grown(s.Radius + epsilon)
}

// shift makes h a copy of from, moved by an offset. Its bounds are left unset.
func (h *hull) shift(from *hull, by fixed.Vec) {
	h.pos, h.radius, h.count = from.pos.Add(by), from.radius, from.count
	for i := range from.faces[:from.count] {
		f := &from.faces[i]
		h.faces[i] = face{f.point.Add(by), f.normal, f.level + dot(f.normal, by)}
	}
}

// end is the corner at which face i ends.
func (h *hull) end(i int) fixed.Vec {
	if i++; i == h.count {
		i = 0
	}
	return h.faces[i].point
}

// minProjection is the least level of the core along a direction.
func (h *hull) minProjection(along fixed.Vec) q40 {
	least := q40(math.MaxInt64)
	for i := range h.faces[:h.count] {
		least = min(least, dot(along, h.faces[i].point))
	}
	return least
}

// closest is the shortest way out from the hull to p, and the distance between its
// surface and p, which is negative inside.
func (h *hull) closest(p fixed.Vec) (normal fixed.Vec, distance fixed.Num) {
	corner := h.faces[0].point
	if h.count > 1 {
		best, height := 0, q40(math.MinInt64)
		for i := range h.faces[:h.count] {
			if above := h.faces[i].above(p); above > height {
				best, height = i, above
			}
		}
		f := &h.faces[best]
		switch end := h.end(best); {
		case cross(f.normal, p.Sub(f.point)) < 0 && height > -toQ40(epsilon):
			corner = f.point
		case cross(f.normal, p.Sub(end)) > 0 && height > -toQ40(epsilon):
			corner = end
		default:
			return f.normal, height.floor() - h.radius
		}
	}
	normal, distance = direction(p.Sub(corner))
	return normal, distance - h.radius
}

// direction is Vec.Unit, except that it takes the zero vector to point up.
func direction(v fixed.Vec) (fixed.Vec, fixed.Num) {
	unit, length := v.Unit()
	if length == 0 {
		unit.Y = fixed.One
	}
	return unit, length
}

func (h *hull) overlaps(other *hull) bool {
	var m manifold
	return boundsOverlap(&h.bounds, &other.bounds) && m.find(h, other, -epsilon)
}
