package paint

import (
	"math"

	"ringout/render/geom"
)

// Mesh is plain-coloured triangles, built once and drawn in any frame. Its
// edges fade over one pixel whatever the zoom, so it suits what is too large to
// be a sprite. Parts that are out of sight, or smaller than a pixel, cost next to nothing.
type Mesh struct {
	vertices []meshVertex
	indices  []uint32 // counted from their part's first vertex
	parts    []meshPart
}

type meshVertex struct {
	at     geom.Vec
	out    geom.Vec // a further step, in pixels
	colour Colour
}

// meshPart ends before the given vertex and index.
type meshPart struct {
	box           geom.Rect
	vertex, index int
}

// Triangles counts the triangles.
func (m *Mesh) Triangles() int { return len(m.indices) / 3 }

func (m *Mesh) add(at, out geom.Vec, c Colour) {
	m.vertices = append(m.vertices, meshVertex{at, out, c})
}

func (m *Mesh) join(a, b, c, d int) {
	m.indices = append(m.indices, uint32(a), uint32(b), uint32(c), uint32(a), uint32(c), uint32(d))
}

func (m *Mesh) fan(corners int) {
	for i := 2; i < corners; i++ {
		m.indices = append(m.indices, 0, uint32(i-1), uint32(i))
	}
}

// endPart closes the part that the last n vertices belong to.
func (m *Mesh) endPart(n int) {
	own := m.vertices[len(m.vertices)-n:]
	box := geom.Bound(own[0].at)
	for _, v := range own[1:] {
		box = box.Include(v.at)
	}
	m.parts = append(m.parts, meshPart{box, len(m.vertices), len(m.indices)})
}

// Tile adds a convex polygon with hard edges, which meets its neighbours without a seam.
func (m *Mesh) Tile(corners []geom.Vec, colour func(geom.Vec) Colour) {
	if len(corners) < 3 {
		return
	}
	for _, p := range corners {
		m.add(p, geom.Vec{}, colour(p))
	}
	m.fan(len(corners))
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
	m.fan(n)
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
	along := b.Sub(a).Unit()
	across := along.Perp()
	for _, end := range [...]geom.Vec{a.Sub(along.Scale(width * 0.45)), b.Add(along.Scale(width * 0.45))} {
		left, right := end.Add(across.Scale(width/2)), end.Sub(across.Scale(width/2))
		m.add(left, across, Colour{})
		m.add(left, geom.Vec{}, c)
		m.add(right, geom.Vec{}, c)
		m.add(right, across.Scale(-1), Colour{})
	}
	for i := range 3 {
		m.join(i, i+1, i+5, i+4)
	}
	m.endPart(8)
}

// Disc adds a filled circle.
func (m *Mesh) Disc(centre geom.Vec, radius float64, c Colour) {
	m.Convex(geom.Circle(centre, radius, min(12+int(radius*12), 64)), c)
}

// Band fills from a smooth edge to a hard base, point for point. The base must
// lie to the right of the edge as it is walked.
func (m *Mesh) Band(edge, base []geom.Vec, atEdge, atBase Colour) {
	const run = 12 // points in a part
	last := len(edge) - 1
	for from := 0; from < last; from += run {
		to := min(from+run, last)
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

// Seen holds all of a frame that the canvas shows.
func (c *Canvas) Seen(in geom.Frame) geom.Rect {
	corners := c.clip.Corners()
	for i, p := range corners {
		corners[i] = in.Local(p)
	}
	return geom.Bound(corners[:]...)
}

// Mesh draws m with its origin and units those of a frame.
func (c *Canvas) Mesh(m *Mesh, in geom.Frame) {
	pixel := 1 / in.Size()
	seen := c.Seen(in).Grow(2 * pixel)
	var before meshPart
	for _, part := range m.parts {
		if part.box.Overlaps(seen) && part.box.W()+part.box.H() > 1.5*pixel {
			c.use(brush{})
			first := uint32(len(c.vertices))
			for _, v := range m.vertices[before.vertex:part.vertex] {
				c.vertex(in.Point(v.at.Add(v.out.Scale(pixel))), geom.Vec{}, v.colour)
			}
			for _, i := range m.indices[before.index:part.index] {
				c.indices = append(c.indices, first+i)
			}
		}
		before = part
	}
}
