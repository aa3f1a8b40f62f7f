package paint

import (
	"iter"
	"math"

	"ringout/render/geom"
)

// Mesh is plain-coloured triangles, built once and drawn under any transform. Its
// edges fade over one pixel whatever the zoom, so it suits what is too large to
// be a sprite. Parts that are out of sight, or smaller than a pixel, cost next to nothing.
type Mesh struct {
	vertices []meshVertex
	indices  []uint16 // counted from their part's first vertex
	parts    []meshPart
}

// meshVertex is kept small, since a large map has half a million.
type meshVertex struct {
	x, y       float32
	outX, outY float32 // a further step, in pixels
	offset     float32 // of a ribbon: how far to the left of its middle
	colour     Colour
}

func (v *meshVertex) at() geom.Vec { return geom.V(float64(v.x), float64(v.y)) }

// meshPart ends before the given vertex and index.
type meshPart struct {
	box           geom.Rect
	vertex, index int32
	feathered     bool
}

// Triangles counts the triangles.
func (m *Mesh) Triangles() int { return len(m.indices) / 3 }

func (m *Mesh) add(at, out geom.Vec, c Colour) {
	v := meshVertex{x: float32(at.X), y: float32(at.Y), outX: float32(out.X), outY: float32(out.Y), colour: c}
	m.vertices = append(m.vertices, v)
}

func (m *Mesh) join(a, b, c, d int) {
	m.indices = append(m.indices, uint16(a), uint16(b), uint16(c), uint16(a), uint16(c), uint16(d))
}

// fill cuts off every other corner, again and again. A fan would be all long
// slivers, which cost a renderer far more than their area.
func (m *Mesh) fill(corners int) {
	for step := 1; 2*step < corners; step *= 2 {
		for i := 0; i+step < corners; i += 2 * step {
			m.indices = append(m.indices, uint16(i), uint16(i+step), uint16(min(i+2*step, corners)%corners))
		}
	}
}

// endPart closes the part that the last n vertices belong to.
func (m *Mesh) endPart(n int) *meshPart {
	own := m.vertices[len(m.vertices)-n:]
	box := geom.Bound(own[0].at())
	for _, v := range own[1:] {
		box = box.Include(v.at())
	}
	m.parts = append(m.parts, meshPart{box: box, vertex: int32(len(m.vertices)), index: int32(len(m.indices))})
	return &m.parts[len(m.parts)-1]
}

// Tile adds a convex polygon with hard edges, which meets its neighbours without a seam.
func (m *Mesh) Tile(corners []geom.Vec, colour func(geom.Vec) Colour) {
	if len(corners) < 3 {
		return
	}
	for _, p := range corners {
		m.add(p, geom.Vec{}, colour(p))
	}
	m.fill(len(corners))
	m.endPart(len(corners))
}

// Convex adds a counter-clockwise convex polygon with smooth edges.
func (m *Mesh) Convex(corners []geom.Vec, c Colour) {
	m.Shaded(corners, func(geom.Vec) Colour { return c })
}

// Shaded is Convex with a colour for each corner.
func (m *Mesh) Shaded(corners []geom.Vec, colour func(geom.Vec) Colour) {
	n := len(corners)
	if n < 3 {
		return
	}
	for _, p := range corners {
		m.add(p, geom.Vec{}, colour(p))
	}
	m.fill(n)
	for i, p := range corners {
		m.add(p, mitre(corners[(i+1)%n], p, corners[(i+n-1)%n]), Colour{})
		m.join(i, (i+1)%n, n+(i+1)%n, n+i)
	}
	m.endPart(2 * n)
}

// mitre is the step from b that moves the path a, b, c one unit to its left.
func mitre(a, b, c geom.Vec) geom.Vec {
	before, after := b.Sub(a).Unit().Perp(), c.Sub(b).Unit().Perp()
	return before.Add(after).Scale(1 / max(1+before.Dot(after), 0.5))
}

// Stroke adds a line, whose square ends reach just far enough to close a corner.
func (m *Mesh) Stroke(a, b geom.Vec, width float64, c Colour) {
	along := b.Sub(a).Unit().Scale(width)
	a, b = a.Sub(along.Scale(0.45)), b.Add(along.Scale(0.45))
	across := along.Perp().Scale(0.5)
	m.Ribbon([]geom.Vec{a.Add(across), b.Add(across)}, []geom.Vec{a.Sub(across), b.Sub(across)}, c)
}

// Ribbon fills between two smooth edges, point for point.
func (m *Mesh) Ribbon(left, right []geom.Vec, c Colour) {
	for from, to := range runs(len(left)) {
		for i := from; i <= to; i++ {
			half := left[i].Sub(right[i]).Scale(0.5)
			for _, side := range [...]float64{1, -1} {
				m.add(left[i].Add(half.Scale(side-1)), half.Unit().Scale(side), c)
				m.vertices[len(m.vertices)-1].offset = float32(side * half.Len())
			}
			if n := 2 * (i - from); n > 0 {
				m.join(n-2, n-1, n+1, n)
			}
		}
		m.endPart(2 * (to - from + 1)).feathered = true
	}
}

// runs cuts a long row of points into parts that share their ends, so that those out of sight are left out.
func runs(points int) iter.Seq2[int, int] {
	const run = 12
	return func(yield func(from, to int) bool) {
		for from := 0; from < points-1; from += run {
			if !yield(from, min(from+run, points-1)) {
				return
			}
		}
	}
}

// Disc adds a filled circle.
func (m *Mesh) Disc(centre geom.Vec, radius float64, c Colour) {
	m.Convex(geom.Circle(centre, radius, min(12+int(radius*12), 64)), c)
}

// Band fills from a smooth edge to a hard base, point for point. The base must
// lie to the right of the edge as it is walked.
func (m *Mesh) Band(edge, base []geom.Vec, atEdge, atBase Colour) {
	last := len(edge) - 1
	for from, to := range runs(len(edge)) {
		for i := from; i <= to; i++ {
			before, after := edge[max(i-1, 0)], edge[min(i+1, last)]
			m.add(edge[i], after.Sub(before).Unit().Perp(), Colour{})
			m.add(edge[i], geom.Vec{}, atEdge)
			m.add(base[i], geom.Vec{}, atBase)
			if n := 3 * (i - from); n > 0 {
				m.join(n-3, n-2, n+1, n)
				m.join(n-2, n-1, n+2, n+1)
			}
		}
		m.endPart(3 * (to - from + 1))
	}
}

// Halo adds a ring whose colour changes from its inner radius to its outer.
func (m *Mesh) Halo(centre geom.Vec, inner, outer float64, inside, outside Colour) {
	const sides = 32
	for i := range sides {
		dir := geom.Polar(2*math.Pi*float64(i)/sides, 1)
		m.add(centre.Add(dir.Scale(inner)), geom.Vec{}, inside)
		m.add(centre.Add(dir.Scale(outer)), geom.Vec{}, outside)
		next := 2 * ((i + 1) % sides)
		m.join(2*i, 2*i+1, next+1, next)
	}
	m.endPart(2 * sides)
}

// Seen holds all of a local space that the canvas shows.
func (c *Canvas) Seen(in geom.Transform) geom.Rect { return in.LocalBound(c.clip) }

// Mesh draws m with its origin and units those of a transform.
func (c *Canvas) Mesh(m *Mesh, in geom.Transform) {
	pixel := 1 / in.Size()
	seen := c.Seen(in).Grow(2 * pixel)
	var before meshPart
	for _, part := range m.parts {
		if part.box.Overlaps(seen) && part.box.W()+part.box.H() > 1.5*pixel {
			c.use(material{feathered: part.feathered})
			first := uint32(len(c.vertices))
			for i := before.vertex; i < part.vertex; i++ {
				v := &m.vertices[i]
				var edge geom.Vec
				if offset := float64(v.offset) / pixel; part.feathered {
					edge = geom.V(offset+math.Copysign(1, offset), math.Abs(offset))
				}
				c.vertex(in.Point(v.at().Add(geom.V(float64(v.outX), float64(v.outY)).Scale(pixel))), edge, v.colour)
			}
			for _, i := range m.indices[before.index:part.index] {
				c.indices = append(c.indices, first+uint32(i))
			}
		}
		before = part
	}
}
