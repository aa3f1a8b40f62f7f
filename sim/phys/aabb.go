package phys

import "ringout/sim/fixed"

func lower(a, b fixed.Vec) fixed.Vec { return fixed.V(min(a.X, b.X), min(a.Y, b.Y)) }
func upper(a, b fixed.Vec) fixed.Vec { return fixed.V(max(a.X, b.X), max(a.Y, b.Y)) }

// boundsOf is the rectangle with a and b at opposite corners.
func boundsOf(a, b fixed.Vec) fixed.Rect { return fixed.Rect{Min: lower(a, b), Max: upper(a, b)} }

// union is the least rectangle around two.
func union(a, b fixed.Rect) fixed.Rect {
	return fixed.Rect{Min: lower(a.Min, b.Min), Max: upper(a.Max, b.Max)}
}

// boundsOverlap reports whether two rectangles share a point, in one branch.
func boundsOverlap(a, b *fixed.Rect) bool {
	return (a.Max.X-b.Min.X)|(b.Max.X-a.Min.X)|(a.Max.Y-b.Min.Y)|(b.Max.Y-a.Min.Y) >= 0
}

// distanceOutside is how far p is from r, along the axis on which it is farther.
func distanceOutside(r *fixed.Rect, p fixed.Vec) fixed.Num {
	return max(r.Min.X-p.X, p.X-r.Max.X, r.Min.Y-p.Y, p.Y-r.Max.Y)
}
