package assets

import (
	"cmp"
	"slices"

	"ringout/sim/fixed"
)

// merger joins the convex parts of tiles into few large ones, by greedy meshing: along each
// row, then down the rows, wherever two share a whole edge and their union is convex.
// Its parts are in grid space, and turn as splitPolygon's do.
type merger struct {
	parts  [][]fixed.Vec // nil for one that has joined another
	row    int           // the first part of the row in hand
	stacks bool          // rows may join; those of platforms stay floors of their own

	inRow, above map[[2]fixed.Vec]int // which part has an edge
}

func newMerger(stacks bool) *merger {
	return &merger{stacks: stacks, inRow: map[[2]fixed.Vec]int{}, above: map[[2]fixed.Vec]int{}}
}

// add takes a part of the row in hand.
func (m *merger) add(part []fixed.Vec) {
	m.parts = append(m.parts, part)
	m.join(len(m.parts)-1, m.inRow)
}

func (m *merger) endRow() {
	row := slices.DeleteFunc(m.parts[m.row:], func(part []fixed.Vec) bool { return part == nil })
	m.parts = m.parts[:m.row+len(row)]
	for i := m.row; m.stacks && i < len(m.parts); i++ {
		m.join(i, m.above)
	}
	clear(m.inRow)
	m.row = len(m.parts)
}

// join has a part take in every neighbour that it can, and then lists its edges.
func (m *merger) join(i int, edges map[[2]fixed.Vec]int) {
	for k := 0; k < len(m.parts[i]); k++ {
		_, from, to := neighbours(m.parts[i], k)
		other, touches := edges[[2]fixed.Vec{to, from}]
		if !touches {
			continue
		}
		if union, ok := convexUnion(m.parts[i], m.parts[other], k); ok {
			for n := range m.parts[other] {
				_, a, b := neighbours(m.parts[other], n)
				delete(edges, [2]fixed.Vec{a, b})
			}
			m.parts[i], m.parts[other], k = union, nil, -1
		}
	}
	for k := range m.parts[i] {
		_, from, to := neighbours(m.parts[i], k)
		edges[[2]fixed.Vec{from, to}] = i
	}
}

// convexUnion joins two rings across the edge that starts at the first one's corner k.
func convexUnion(a, b []fixed.Vec, k int) (union []fixed.Vec, ok bool) {
	n := slices.Index(b, a[k])
	if n < 0 {
		return nil, false
	}
	union = slices.Concat(a[k+1:], a[:k], b[n:], b[:n])
	union = withoutCorners(union[:len(union)-1], func(a, b, c fixed.Vec) bool { return orientation(a, b, c) == 0 })
	return union, len(union) >= 3 && fitsOnePart(union)
}

// finish gives the parts. A wall that ledges have cut into storeys becomes one again, through
// the ledges, wherever filled says that the gap is all ground.
func (m *merger) finish(filled func(gap fixed.Rect) bool) (parts [][]fixed.Vec) {
	var boxes []fixed.Rect
	for _, part := range m.parts {
		if box, ok := asBox(part); ok && m.stacks {
			boxes = append(boxes, box)
		} else if part != nil {
			parts = append(parts, part)
		}
	}
	slices.SortStableFunc(boxes, func(a, b fixed.Rect) int {
		return cmp.Or(cmp.Compare(a.Min.X, b.Min.X), cmp.Compare(a.Max.X, b.Max.X), cmp.Compare(a.Min.Y, b.Min.Y))
	})
	for i := 0; i < len(boxes); {
		wall := boxes[i]
		for i++; i < len(boxes) && boxes[i].Min.X == wall.Min.X && boxes[i].Max.X == wall.Max.X; i++ {
			if !filled(fixed.Rect{Min: fixed.V(wall.Min.X, wall.Max.Y), Max: fixed.V(wall.Max.X, boxes[i].Min.Y)}) {
				break
			}
			wall.Max.Y = max(wall.Max.Y, boxes[i].Max.Y)
		}
		parts = append(parts, boxCorners(wall))
	}
	return parts
}

func boxCorners(r fixed.Rect) []fixed.Vec {
	return []fixed.Vec{r.Min, fixed.V(r.Max.X, r.Min.Y), r.Max, fixed.V(r.Min.X, r.Max.Y)}
}

// asBox recognises an upright rectangle.
func asBox(part []fixed.Vec) (box fixed.Rect, ok bool) {
	if len(part) != 4 {
		return box, false
	}
	box = fixed.BoundsOf(part)
	return box, !slices.ContainsFunc(boxCorners(box), func(p fixed.Vec) bool { return !slices.Contains(part, p) })
}
