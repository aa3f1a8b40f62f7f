package assets

import (
	"errors"
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// minSide is the least side of a shape. Corners closer than this are one corner.
const minSide = fixed.One / 50

// orientation is the cross-product test: positive if a, b, c turn left, and zero if
// they are in line. It is exact: within MaxReach, the raw products fit 64 bits.
func orientation(a, b, c fixed.Vec) fixed.Num {
	u, v := b.Sub(a), c.Sub(a)
	return u.X*v.Y - u.Y*v.X
}

// neighbours gives the i-th item of a ring between the two beside it.
func neighbours[T any](ring []T, i int) (before, at, after T) {
	n := len(ring)
	return ring[(i+n-1)%n], ring[i], ring[(i+1)%n]
}

// splitPolygon gives a drawn polygon counter-clockwise, and its convex decomposition:
// ear clipping, then Hertel-Mehlhorn merging of the triangles.
func splitPolygon(drawn []fixed.Vec) (outline []fixed.Vec, parts [][]fixed.Vec, err error) {
	outline = simplify(drawn)
	if len(outline) < 3 {
		return nil, nil, errors.New("the polygon has no area")
	}
	if crossesItself(outline) {
		return nil, nil, errors.New("the polygon's edges cross or touch each other")
	}
	var area fixed.Num
	for i := range outline {
		_, a, b := neighbours(outline, i)
		area += orientation(outline[0], a, b)
	}
	if area < 0 {
		slices.Reverse(outline)
	}
	if fitsOnePart(outline) {
		return outline, [][]fixed.Vec{outline}, nil
	}
	for _, triangle := range slices.Backward(triangulate(outline)) {
		parts = joinOrAdd(parts, triangle)
	}
	for i := range parts {
		parts[i] = withoutCorners(parts[i], func(a, b, c fixed.Vec) bool { return orientation(a, b, c) == 0 })
	}
	return outline, parts, nil
}

// simplify drops corners that repeat the one before, or that make no turn.
func simplify(ring []fixed.Vec) []fixed.Vec {
	return withoutCorners(ring, func(a, b, c fixed.Vec) bool {
		return orientation(a, b, c) == 0 || b.Sub(a).Len() < minSide/2
	})
}

func withoutCorners(ring []fixed.Vec, needless func(before, at, after fixed.Vec) bool) []fixed.Vec {
	ring = slices.Clone(ring)
	for before := 0; before != len(ring); {
		before = len(ring)
		for i := len(ring) - 1; i >= 0; i-- {
			if needless(neighbours(ring, i)) {
				ring = slices.Delete(ring, i, i+1)
			}
		}
	}
	return ring
}

func crossesItself(ring []fixed.Vec) bool {
	for i := range ring {
		_, a, b := neighbours(ring, i)
		for j := i + 2; j < len(ring) && j-i < len(ring)-1; j++ {
			if _, c, d := neighbours(ring, j); segmentsMeet(a, b, c, d) {
				return true
			}
		}
	}
	return false
}

func segmentsMeet(a, b, c, d fixed.Vec) bool {
	overlap := func(a, b, c, d fixed.Num) bool { return max(a, b) >= min(c, d) && max(c, d) >= min(a, b) }
	return overlap(a.X, b.X, c.X, d.X) && overlap(a.Y, b.Y, c.Y, d.Y) &&
		orientation(a, b, c).Sign()*orientation(a, b, d).Sign() <= 0 &&
		orientation(c, d, a).Sign()*orientation(c, d, b).Sign() <= 0
}

// fitsOnePart reports whether a ring is convex, with few enough real corners for the physics.
func fitsOnePart(ring []fixed.Vec) bool {
	corners := 0
	for i := range ring {
		turn := orientation(neighbours(ring, i))
		if turn < 0 {
			return false
		}
		corners += int(turn.Sign())
	}
	return corners <= phys.MaxVertices
}

// triangulate clips ears, the one with the shortest cut first, which avoids slivers.
// Each triangle is listed with its cut running from its last corner to its first.
func triangulate(outline []fixed.Vec) (triangles [][]fixed.Vec) {
	ring := slices.Clone(outline)
	cuts := make([]fixed.Num, len(ring))
	for i := range ring {
		cuts[i] = earCut(ring, i)
	}
	for len(ring) > 3 {
		i := slices.Index(cuts, slices.Min(cuts))
		a, b, c := neighbours(ring, i)
		triangles = append(triangles, []fixed.Vec{a, b, c})
		ring, cuts = slices.Delete(ring, i, i+1), slices.Delete(cuts, i, i+1)
		for _, neighbour := range [...]int{(i + len(ring) - 1) % len(ring), i % len(ring)} {
			cuts[neighbour] = earCut(ring, neighbour)
		}
	}
	return append(triangles, ring)
}

// earCut is the length of the cut that takes corner i off, and huge if none can.
func earCut(ring []fixed.Vec, i int) fixed.Num {
	a, b, c := neighbours(ring, i)
	inTheWay := func(p fixed.Vec) bool { return p != a && p != b && p != c && contains([]fixed.Vec{a, b, c}, p) }
	if orientation(a, b, c) <= 0 || slices.ContainsFunc(ring, inTheWay) {
		return fixed.MaxProduct
	}
	return c.Sub(a).Len()
}

// joinOrAdd puts a triangle back on the part across its cut, if that stays one part.
func joinOrAdd(parts [][]fixed.Vec, triangle []fixed.Vec) [][]fixed.Vec {
	for n, part := range parts {
		i := slices.Index(part, triangle[0])
		if i < 0 || part[(i+1)%len(part)] != triangle[2] {
			continue
		}
		if joined := slices.Insert(slices.Clone(part), i+1, triangle[1]); fitsOnePart(joined) {
			parts[n] = joined
			return parts
		}
	}
	return append(parts, triangle)
}

// contains reports whether p is in or on a convex, counter-clockwise ring.
func contains(convex []fixed.Vec, p fixed.Vec) bool {
	a := convex[len(convex)-1]
	for _, b := range convex {
		if orientation(a, b, p) < 0 {
			return false
		}
		a = b
	}
	return true
}

// blocks reports whether scenery stands on the upright line from low to high.
func blocks(s sim.Solid, low, high fixed.Vec) bool {
	if s.Radius > 0 {
		centre := s.Outline[0]
		return fixed.V(low.X, centre.Y.Clamp(low.Y, high.Y)).Sub(centre).Len() < s.Radius
	}
	if s.OneWay {
		return false
	}
	for i := range s.Outline {
		if _, a, b := neighbours(s.Outline, i); segmentsMeet(a, b, low, high) {
			return true
		}
	}
	return slices.ContainsFunc(s.Parts, func(part []fixed.Vec) bool { return contains(part, low) })
}
