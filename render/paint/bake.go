package paint

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/geom"
)

// bakeQueue turns drawings into pixels. Package vector fills each path into an
// alpha mask; Porter-Duff compositing then joins and cuts the masks, and colours
// the result. Each of those steps is taken for many masks at once.
type bakeQueue struct {
	// pools take turns by depth of nesting, since no page may be drawn onto itself.
	pools      [2]maskPool
	outline    outline
	composites []composite
	fills      []fill
	// work counts masks and their outlines' segments, which the processor's time goes by.
	work int
	// sent is the work at which Ebitengine last sent its commands, at the end of a frame or by submit.
	sent  int
	probe *ebiten.Image
}

// baker is flushed before anything is drawn from an atlas.
var baker bakeQueue

// maxMaskPages bounds the masks' memory at any size of screen.
const maxMaskPages = 4

// maxUnsentWork bounds the heap, since Ebitengine keeps a frame's vertices in buffers
// that never shrink. It is ten times what a frame of 1/60 s may bake.
const maxUnsentWork = 3000

// workPerMask is what placing and colouring a mask costs, in segments.
const workPerMask = 4

// composite is an operation that leaves its result in the left mask.
type composite struct {
	left, right mask
	op          operation
	depth       int
}

// fill is one layer of a drawing, waiting to be coloured.
type fill struct {
	dst    *ebiten.Image
	at     image.Point
	mask   mask
	colour Colour
}

var (
	blendMax = ebiten.Blend{BlendOperationRGB: ebiten.BlendOperationMax, BlendOperationAlpha: ebiten.BlendOperationMax}
	blends   = [...]ebiten.Blend{
		union:        ebiten.BlendSourceOver,
		intersection: ebiten.BlendDestinationIn,
		difference:   ebiten.BlendDestinationOut,
	}
)

func (q *bakeQueue) newMask(area image.Rectangle, depth int) mask {
	pool := &q.pools[depth%2]
	pages := pool.inUse
	m := pool.allocate(area.Size())
	q.work += workPerMaskPage * (pool.inUse - pages)
	return m
}

// shapeMask queues the mask of an area, to whose pixels place takes the shape.
func (q *bakeQueue) shapeMask(s Shape, place geom.Transform, area image.Rectangle, depth int) mask {
	switch {
	case s.fitsOnePath():
		m := q.newMask(area, depth)
		q.outline.begin(&m.page.path, geom.Pixels(m.Rectangle))
		q.outline.add(s, m.placing(area, place))
		q.work += workPerMask + q.outline.segments
		return m
	case s.op == primitive:
		return q.shapeMask(s.eroded(), place, area, depth)
	}
	left, right := q.shapeMask(*s.left, place, area, depth), q.shapeMask(*s.right, place, area, depth+1)
	q.composites = append(q.composites, composite{left, right, s.op, depth})
	return left
}

// letteringMask thickens by dilation: each pixel takes the most of several shifted copies.
func (q *bakeQueue) letteringMask(l *lettering, place geom.Transform, area image.Rectangle) mask {
	const supersample, copies = 2, 16
	m := q.newMask(area, 0)
	dst := m.page.image.SubImage(m.Rectangle).(*ebiten.Image)
	size := math.Ceil(supersample * place.Size() * l.height / capHeight)
	start := geom.V(-Width(l.text, size)/2, size*capHeight/2)
	shifts := slices.Concat(geom.Circle(geom.Vec{}, l.thicken, copies), geom.Circle(geom.Vec{}, l.thicken/2, copies/2))
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true, Blend: blendMax}
	for g := range embeddedFont().glyphs(l.text, size) {
		img, at := g.source.rasterise(), g.origin.Add(g.source.offset)
		for _, shift := range shifts {
			letters := m.placing(area, place).Compose(geom.Upright(shift, l.height/capHeight/size))
			options.GeoM = geoM(letters.Move(start).Move(geom.V(float64(at.X), float64(at.Y))))
			dst.DrawImage(img, &options)
		}
		q.work += workPerMask * len(shifts)
	}
	return m
}

func geoM(t geom.Transform) (m ebiten.GeoM) {
	for column, v := range [...]geom.Vec{t.X, t.Y, t.Origin} {
		m.SetElement(0, column, v.X)
		m.SetElement(1, column, v.Y)
	}
	return m
}

func (q *bakeQueue) queue(f fill) {
	q.fills = append(q.fills, f)
	if max(q.pools[0].inUse, q.pools[1].inUse) >= maxMaskPages {
		q.flush()
	}
}

// flush finishes all that is queued.
func (q *bakeQueue) flush() {
	if len(q.fills) == 0 {
		return
	}
	for i := range q.pools {
		q.pools[i].fillPaths()
	}
	// The deepest go first, as each operand must, and like operations then follow each other into one draw.
	slices.SortStableFunc(q.composites, func(a, b composite) int { return cmp.Compare(b.depth, a.depth) })
	for _, c := range q.composites {
		c.right.drawOn(c.left.page.image, c.left.Min, White, blends[c.op])
	}
	for _, f := range q.fills {
		f.mask.drawOn(f.dst, f.at, f.colour, ebiten.BlendSourceOver)
	}
	if q.work-q.sent > maxUnsentWork {
		q.submit()
	}
	clear(q.fills) // so that they keep no atlas alive
	q.composites, q.fills = q.composites[:0], q.fills[:0]
}

// submit makes Ebitengine send what it has queued, which reading a changed pixel does.
func (q *bakeQueue) submit() {
	if q.probe == nil {
		q.probe = newTexture(1, 1)
	}
	q.probe.DrawImage(q.fills[0].mask.page.image, nil)
	q.probe.At(0, 0)
	q.sent = q.work
}
