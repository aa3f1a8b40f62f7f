package scenery

import (
	"cmp"
	"math"
	"slices"

	"ringout/render/geom"
	"ringout/sim"
)

// terrain is a map's solids taken as one body, so that pieces which abut or
// overlap look like a single island.
type terrain struct {
	parts []*part
	// columns lists the parts that reach into each upright strip of the map.
	columns map[int][]*part
	// boundary is where the body meets the air, with the air on its left.
	boundary []edge
	length   float64 // of the boundary
	// unmerged are the solids of a heap that are drawn one by one.
	unmerged []solid
	pause    func()
}

type part struct {
	corners []geom.Vec
	box     geom.Rect
}

type edge struct{ from, to geom.Vec }

const (
	columnWidth = 4
	// seamWidth is the widest crack that still counts as two pieces touching.
	seamWidth = 0.03
	// minGroundNormal is the least upward share of a surface's normal that is ground.
	minGroundNormal = 0.6
)

func (e edge) normal() geom.Vec { return e.to.Sub(e.from).Unit().Perp() }
func (e edge) length() float64  { return e.to.Sub(e.from).Len() }

// at is a point along the edge, exact at both ends so that neighbours agree.
func (e edge) at(t float64) geom.Vec { return e.from.Scale(1 - t).Add(e.to.Scale(t)) }

func column(x float64) int { return int(math.Floor(x / columnWidth)) }

func newTerrain(solids []sim.Solid, pause func()) *terrain {
	t := &terrain{columns: map[int][]*part{}, pause: pause}
	var outlines [][]geom.Vec
	var heaped int
	for _, s := range largestFirst(solids) {
		if t.inHeap(s.box.Centre()) {
			if t.buried(s.outline) {
				continue
			}
			heaped++
			if heaped > maxHeaped {
				t.unmerged = append(t.unmerged, s)
				continue
			}
		}
		outlines = append(outlines, s.outline)
		for _, corners := range s.convexParts {
			t.addPart(corners)
		}
	}
	for _, outline := range outlines {
		for i, p := range outline {
			t.addBoundary(edge{outline[(i+1)%len(outline)], p})
		}
	}
	t.mergeBoundary()
	for _, e := range t.boundary {
		t.length += e.length()
	}
	return t
}

// mergeBoundary joins level edges that run on from one another.
func (t *terrain) mergeBoundary() {
	level := func(e edge) bool { return math.Abs(e.normal().Y) > 0.9999 }
	height := func(e edge) float64 { return math.Round(e.from.Y / seamWidth) }
	flat := slices.DeleteFunc(slices.Clone(t.boundary), func(e edge) bool { return !level(e) })
	t.boundary = slices.DeleteFunc(t.boundary, level)
	slices.SortFunc(flat, func(a, b edge) int {
		ahead := math.Round(a.normal().Y) // tops run right, and undersides left
		return cmp.Or(cmp.Compare(ahead, math.Round(b.normal().Y)),
			cmp.Compare(height(a), height(b)), cmp.Compare(ahead*a.from.X, ahead*b.from.X))
	})
	for i := 0; i < len(flat); {
		run := flat[i]
		ahead := run.to.Sub(run.from).Unit()
		continues := func(e edge) bool {
			inLine := height(e) == height(run) && e.normal().Dot(run.normal()) > 0
			return inLine && e.from.Sub(run.to).Dot(ahead) < 2*seamWidth
		}
		for i++; i < len(flat) && continues(flat[i]); i++ {
			if flat[i].to.Sub(run.to).Dot(ahead) > 0 {
				run.to = flat[i].to
			}
		}
		t.boundary = append(t.boundary, run)
	}
}

// interval is part of a line, in fractions of its length.
type interval struct{ from, to float64 }

// covered lists, in order and merged, the intervals of a line that are in rock.
func (t *terrain) covered(a, b geom.Vec) []interval {
	var found []interval
	box := geom.Bound(a, b).Grow(seamWidth)
	t.pause() // every slow step of dressing a map comes through here
	first := column(min(a.X, b.X))
	for c := first; c <= column(max(a.X, b.X)); c++ {
		for _, p := range t.columns[c] {
			if seen := c > max(first, column(p.box.Min.X)); seen || !p.box.Overlaps(box) {
				continue
			}
			from, to := geom.Span(a, b, p.corners)
			if to-from == 1 {
				return append(found[:0], interval{0, 1})
			}
			if from < to {
				found = append(found, interval{from, to})
			}
		}
	}
	slices.SortFunc(found, func(x, y interval) int { return cmp.Compare(x.from, y.from) })
	merged, crack := found[:0], seamWidth/b.Sub(a).Len()
	for _, s := range found {
		if last := len(merged) - 1; last >= 0 && s.from <= merged[last].to+crack {
			merged[last].to = max(merged[last].to, s.to)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}

// addBoundary keeps those intervals of an edge that have air beside them.
func (t *terrain) addBoundary(e edge) {
	out, at := e.normal().Scale(seamWidth), 0.0
	for _, s := range append(t.covered(e.from.Add(out), e.to.Add(out)), interval{1, 1}) {
		if (s.from-at)*e.length() > 2*seamWidth {
			t.boundary = append(t.boundary, edge{e.at(at), e.at(s.from)})
		}
		at = s.to
	}
}

// solidShare is how far rock goes on from p along reach, as a share of that.
func (t *terrain) solidShare(p, reach geom.Vec) float64 {
	if s := t.covered(p, p.Add(reach)); len(s) > 0 && s[0].from*reach.Len() <= 2*seamWidth {
		return s[0].to
	}
	return 0
}

// airShare is the same for open air, from a point on the boundary.
func (t *terrain) airShare(p, reach geom.Vec) float64 {
	p = p.Add(reach.Unit().Scale(2 * seamWidth))
	if s := t.covered(p, p.Add(reach)); len(s) > 0 {
		return s[0].from
	}
	return 1
}

func (t *terrain) addPart(corners []geom.Vec) {
	p := &part{corners, geom.Bound(corners...)}
	t.parts = append(t.parts, p)
	for c := column(p.box.Min.X); c <= column(p.box.Max.X); c++ {
		t.columns[c] = append(t.columns[c], p)
	}
}
