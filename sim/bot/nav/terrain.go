package nav

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

// cell is the width of a column of terrain.
const cell = fixed.One / 4

// step is how far below a top the feet may be and still count as on it: the
// columns are coarse, and a capsule sits lower on a slope than a box does.
const step = fixed.One * 3 / 5

// terrain is the configuration space: scenery cut into columns and grown by the
// size of a brawler, which is thereby a point: its feet. Seams, overlaps and
// gaps too tight to enter all vanish in the growing.
type terrain struct {
	left    fixed.Num
	columns [][]span // each from the bottom up
	spans   int      // that were drawn at the start, before merging
	// Once the start is drawn, only the columns marked here are drawn into, and none grows past its capacity.
	dirty []bool
}

// span is a range of heights at which feet cannot be. A one-way platform's is its top alone.
type span struct {
	bottom, top fixed.Num
	ground      *ground // what its top is made of
	floor       FloorID // what its top is part of
	oneWay      bool
	passable    bool // by force: some of it is loose, or can be broken
}

// brush is how a shape is drawn: by how much it is grown, and as what.
type brush struct {
	radius, below, above fixed.Num
	ground               *ground
	oneWay               bool
}

func newTerrain(bounds fixed.Rect) terrain {
	return terrain{left: bounds.Min.X, columns: make([][]span, bounds.Size().X/cell+1)}
}

// index is the column nearest to x.
func (t *terrain) index(x fixed.Num) int {
	return int(((x - t.left + cell/2) / cell).Clamp(0, fixed.Num(len(t.columns)-1)))
}

func (t *terrain) x(column int) fixed.Num { return t.left + fixed.Num(column)*cell }

func (t *terrain) at(x fixed.Num) []span { return t.columns[t.index(x)] }

func (t *terrain) takes(column int) bool {
	if t.dirty == nil {
		return t.spans <= maxSpans
	}
	return t.dirty[column]
}

func (t *terrain) drawSolid(solid *sim.Solid, b brush) {
	if solid.Radius > 0 {
		t.drawDisc(solid.Outline[0], solid.Radius, b)
	}
	for _, part := range solid.Parts {
		t.drawPolygon(part, b)
	}
}

func (t *terrain) drawDisc(centre fixed.Vec, radius fixed.Num, b brush) {
	reach := radius + b.radius
	for i, last := t.index(centre.X-reach), t.index(centre.X+reach); i <= last; i++ {
		if dx := max((t.x(i)-centre.X).Abs()-b.radius, 0); dx < radius && t.takes(i) {
			half := (radius - dx).Mul(radius + dx).Sqrt()
			t.add(i, centre.Y-half, centre.Y+half, b)
		}
	}
}

func (t *terrain) drawPolygon(corners []fixed.Vec, b brush) {
	box := fixed.BoundsOf(corners)
	for i, last := t.index(box.Min.X-b.radius), t.index(box.Max.X+b.radius); i <= last; i++ {
		if !t.takes(i) {
			continue
		}
		if bottom, top := slice(corners, t.x(i)-b.radius, t.x(i)+b.radius); bottom <= top {
			t.add(i, bottom, top, b)
		}
	}
}

// slice is the range of heights that a convex polygon has between two values of x.
func slice(corners []fixed.Vec, left, right fixed.Num) (bottom, top fixed.Num) {
	bottom, top = far, -far
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if a.X > b.X {
			a, b = b, a
		}
		if a.X == b.X || b.X < left || a.X > right {
			continue
		}
		for _, x := range [...]fixed.Num{max(a.X, left), min(b.X, right)} {
			y := a.Y + (b.Y - a.Y).Mul((x - a.X).Div(b.X-a.X))
			bottom, top = min(bottom, y), max(top, y)
		}
	}
	return bottom, top
}

// touch is the distance within which two spans are one.
const touch = fixed.One / 16

// add puts a span into a column, merged with those that it touches.
func (t *terrain) add(column int, bottom, top fixed.Num, b brush) {
	s := span{
		bottom: bottom - b.below, top: top + b.above, ground: b.ground, floor: NoFloor,
		oneWay: b.oneWay, passable: b.ground.loose || b.ground.Health > 0,
	}
	if s.oneWay {
		s.bottom = s.top
	}
	spans := t.columns[column]
	first := firstAbove(spans, s.bottom-touch)
	end := first
	for ; end < len(spans) && spans[end].bottom <= s.top+touch; end++ {
		if b.ground.stepUp {
			return // it must not change what it rests on
		}
		s.merge(&spans[end])
	}
	if t.dirty == nil {
		t.spans++
	} else if end == first && len(spans) == cap(spans) {
		return
	}
	t.columns[column] = slices.Replace(spans, first, end, s)
}

// merge keeps the ground of the higher top or, of two that are flush, one that is not plain.
func (s *span) merge(other *span) {
	flush := (other.top - s.top).Abs() <= touch
	if flush && s.ground.plain() || !flush && other.top > s.top {
		s.ground = other.ground
	}
	s.bottom, s.top = min(s.bottom, other.bottom), max(s.top, other.top)
	s.oneWay, s.passable = s.oneWay && other.oneWay, s.passable || other.passable
}

// firstAbove is the index of the lowest span whose top is at or above y, by binary search.
func firstAbove(column []span, y fixed.Num) int {
	low, high := 0, len(column)
	for low < high {
		if middle := (low + high) / 2; column[middle].top >= y {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

// near is the spans of a column that reach between two heights.
func (t *terrain) near(x, low, high fixed.Num) []span {
	column := t.at(x)
	column = column[firstAbove(column, low):]
	for i := range column {
		if column[i].bottom > high {
			return column[:i]
		}
	}
	return column
}

// blocked reports whether feet at p are inside solid scenery, by more than a step.
func (t *terrain) blocked(p fixed.Vec) bool {
	spans := t.near(p.X, p.Y, p.Y)
	return len(spans) > 0 && spans[0].holds(p.Y)
}

func (s *span) holds(y fixed.Num) bool { return s.bottom < y && y < s.top-step }

// outside moves feet out of a wall, sideways or else up. Those that touch one may be in its
// column or in a crevice that the growing has filled, and a body may have moved since it was drawn.
func (t *terrain) outside(p fixed.Vec) fixed.Vec {
	for _, cells := range [...]fixed.Num{0, -1, 1, -2, 2, -3, 3} {
		if q := fixed.V(p.X+cells*cell, p.Y); !t.blocked(q) {
			return q
		}
	}
	const mostLift = 2 * fixed.One
	if top := t.near(p.X, p.Y, p.Y)[0].top; top-p.Y < mostLift {
		p.Y = top
	}
	return p
}
