package paint

import (
	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/geom"
)

// Canvas draws on an image, in its pixels, gathering triangles into as few draw
// calls as it can. Keep one for good: once warm it allocates nothing.
type Canvas struct {
	// Transparency fades all that is drawn: 0 for not at all, and 1 for wholly.
	Transparency float64
	// MayDefer is for a canvas that is drawn again in the next frame: see BeginBudget.
	MayDefer bool

	dst      *ebiten.Image
	clip     geom.Rect
	material material
	vertices []ebiten.Vertex
	indices  []uint32
	calls    int
}

// Begin aims the canvas at dst. What is drawn is clipped to dst's bounds.
func (c *Canvas) Begin(dst *ebiten.Image) {
	c.Flush()
	refreshCaches()
	c.dst, c.clip, c.material = dst, geom.Pixels(dst.Bounds()), plain
}

// Target is the image that was last begun.
func (c *Canvas) Target() *ebiten.Image { return c.dst }

// Flush hands over what has been gathered. Call it when done, and before
// drawing on the same image in any other way.
func (c *Canvas) Flush() {
	if len(c.indices) > 0 {
		c.calls++
	}
	c.submit()
}

func (c *Canvas) submit() {
	baker.flush()
	if len(c.indices) > 0 {
		c.material.draw(c.dst, c.vertices, c.indices)
		c.vertices, c.indices = c.vertices[:0], c.indices[:0]
	}
}

// Calls counts the draw calls made so far.
func (c *Canvas) Calls() int { return c.calls }

// maxBatch vertices are handed over at a time. Ebitengine joins the batches into one draw
// call, but allocates anew for each that is the largest yet on its image.
const maxBatch = 512

// use comes before each shape.
func (c *Canvas) use(b material) {
	switch {
	case !c.material.canDraw(b):
		c.Flush()
		c.material = b
	case len(c.vertices) >= maxBatch:
		c.submit()
	}
}

func (c *Canvas) vertex(at, src geom.Vec, colour Colour) {
	c.vertices = append(c.vertices, newVertex(at, src, colour.Fade(1-c.Transparency)))
}

func newVertex(at, src geom.Vec, colour Colour) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(src.X), SrcY: float32(src.Y),
		ColorR: colour.R, ColorG: colour.G, ColorB: colour.B, ColorA: colour.A,
	}
}

// quad adds four corners, in order around it, unless they are out of sight.
func (c *Canvas) quad(b material, at [4]geom.Vec, src geom.Rect, colours [4]Colour) {
	if c.Transparency == 1 || !geom.Bound(at[:]...).Overlaps(c.clip) {
		return
	}
	c.use(b)
	n := uint32(len(c.vertices))
	for i, from := range src.Corners() {
		c.vertex(at[i], from, colours[i])
	}
	c.indices = append(c.indices, n, n+1, n+2, n, n+2, n+3)
}

// Sprite draws s with its origin and units those of a transform, tinted.
func (c *Canvas) Sprite(s *Sprite, in geom.Transform, tint Colour) {
	if tint == (Colour{}) || !in.Bound(s.Bounds).Grow(1).Overlaps(c.clip) {
		return // what is not seen is not baked
	}
	p := s.level(in.Size(), c)
	if p == nil {
		return
	}
	in = in.Scale(1 / p.density)
	// Half of the clear border is left out, so that no neighbour is sampled.
	at := p.box.Grow(-0.5).Corners()
	for i := range at {
		at[i] = in.Point(at[i])
	}
	smooth := material{page: p.page.image, filter: ebiten.FilterLinear}
	c.quad(smooth, at, p.src.Grow(-0.5), [4]Colour{tint, tint, tint, tint})
}

// Rect fills a rectangle.
func (c *Canvas) Rect(r geom.Rect, colour Colour) { c.Gradient(r, colour, colour) }

// Gradient fills a rectangle with a colour that changes from top to bottom.
func (c *Canvas) Gradient(r geom.Rect, top, bottom Colour) {
	c.Quad(r.Corners(), [4]Colour{top, top, bottom, bottom})
}

// Quad fills four corners, given in order around it, each with its own colour.
func (c *Canvas) Quad(at [4]geom.Vec, colours [4]Colour) { c.quad(plain, at, geom.Rect{}, colours) }

// copy draws part of a page without smoothing.
func (c *Canvas) copy(from *page, src, dst geom.Rect, tint Colour) {
	sharp := material{page: from.image, filter: ebiten.FilterNearest}
	c.quad(sharp, dst.Corners(), src, [4]Colour{tint, tint, tint, tint})
}
