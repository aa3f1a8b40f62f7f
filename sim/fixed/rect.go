package fixed

// Rect is an upright rectangle, edges included.
type Rect struct {
	Min Vec `json:"Min"`
	Max Vec `json:"Max"`
}

// Around is the rectangle that reaches half to each side of centre.
func Around(centre, half Vec) Rect { return Rect{centre.Sub(half), centre.Add(half)} }

// BoundsOf is the least rectangle around some points.
func BoundsOf(points []Vec) (r Rect) {
	for i, p := range points {
		if i == 0 {
			r = Rect{Min: p, Max: p}
		}
		r.Min = V(min(r.Min.X, p.X), min(r.Min.Y, p.Y))
		r.Max = V(max(r.Max.X, p.X), max(r.Max.Y, p.Y))
	}
	return r
}

// Centre is the middle of r.
func (r Rect) Centre() Vec { return r.Min.Add(r.Max).Over(2) }

// Size is the width and height of r.
func (r Rect) Size() Vec { return r.Max.Sub(r.Min) }

// Contains reports whether p is in r.
func (r Rect) Contains(p Vec) bool {
	return r.Min.X <= p.X && p.X <= r.Max.X && r.Min.Y <= p.Y && p.Y <= r.Max.Y
}

// Overlaps reports whether two rectangles share more than an edge.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X < s.Max.X && s.Min.X < r.Max.X && r.Min.Y < s.Max.Y && s.Min.Y < r.Max.Y
}

// Grown is r with each edge moved outward by a margin.
func (r Rect) Grown(by Num) Rect { return Rect{r.Min.Sub(V(by, by)), r.Max.Add(V(by, by))} }
