package phys

import (
	"math"

	"ringout/sim/fixed"
)

// hair is a length too small to matter but larger than any rounding error.
const hair = fixed.One >> 13

// wide is a product of two Nums that keeps all 40 fraction bits. Sums and
// comparisons of wides are exact, and cost no rounding.
type wide int64

func dot(a, b fixed.Vec) wide   { return wide(a.X*b.X + a.Y*b.Y) }
func cross(a, b fixed.Vec) wide { return wide(a.X*b.Y - a.Y*b.X) }
func widen(n fixed.Num) wide    { return wide(n) << fixed.Shift }

// floor rounds down, which suits distances: a mirror leaves their sign alone.
func (w wide) floor() fixed.Num { return fixed.Num(w >> fixed.Shift) }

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
	level         wide // of the edge, along its normal
}

// above is how far p is in front of the face.
func (f *face) above(p fixed.Vec) wide { return dot(f.normal, p) - f.level }

var unturned = fixed.V(fixed.One, 0)

func (h *hull) place(s *Shape, pos, rot fixed.Vec) {
	h.pos, h.radius, h.count = pos, s.Radius, s.count
	faces := h.faces[:s.count]
	turned := rot != unturned && rot != fixed.Vec{} && s.count > 1
	lo, hi := fixed.V(math.MaxInt64, math.MaxInt64), fixed.V(math.MinInt64, math.MinInt64)
	for i := range faces {
		point, normal := s.points[i], s.normals[i]
		if turned {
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
	h.bounds = grown(fixed.Rect{Min: lo, Max: hi}, s.Radius+hair)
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

// lowest is the least level of the core along a direction.
func (h *hull) lowest(along fixed.Vec) wide {
	least := wide(math.MaxInt64)
	for i := range h.faces[:h.count] {
		least = min(least, dot(along, h.faces[i].point))
	}
	return least
}

// away is the shortest way out from the hull to p, and the distance between its
// surface and p, which is negative inside.
func (h *hull) away(p fixed.Vec) (normal fixed.Vec, distance fixed.Num) {
	corner := h.faces[0].point
	if h.count > 1 {
		best, height := 0, wide(math.MinInt64)
		for i := range h.faces[:h.count] {
			if above := h.faces[i].above(p); above > height {
				best, height = i, above
			}
		}
		f := &h.faces[best]
		switch end := h.end(best); {
		case cross(f.normal, p.Sub(f.point)) < 0 && height > -widen(hair):
			corner = f.point
		case cross(f.normal, p.Sub(end)) > 0 && height > -widen(hair):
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
	return meet(&h.bounds, &other.bounds) && m.find(h, other, -hair)
}
