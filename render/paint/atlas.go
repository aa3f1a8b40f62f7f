package paint

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/geom"
)

const (
	defaultPageSide = 1024
	firstPageSide   = 256
)

// Atlas packs sprites onto shared pages, so that they are drawn together. The
// zero Atlas is ready, and its memory goes with it and its last sprite.
type Atlas struct {
	// Side is the pages' full size in pixels, a power of two; zero suits small sprites.
	Side int

	pages  int
	open   *page // that is being filled
	packer shelfPacker
}

// page starts small and doubles as it fills, because a texture takes time to make by its area.
type page struct{ image *ebiten.Image }

// region is one picture on a page.
type region struct {
	page *page
	src  geom.Rect // on the page
	box  geom.Rect // about the picture's origin, in pixels
}

// bakeJob is a region that can be baked over several frames.
type bakeJob struct {
	region
	place  geom.Transform
	passes []pass // those that are left
}

// begin makes room for a drawing at density pixels a unit, with a clear border for linear filtering to fade into.
func (a *Atlas) begin(d *Drawing, density float64) bakeJob {
	r := a.newRegion(covering(geom.At(geom.Vec{}, density).Bound(d.Bounds())).Inset(-1))
	place := geom.At(r.src.Min.Sub(r.box.Min), density)
	return bakeJob{r, place, d.passes(r.src.Image(), place)}
}

// advance bakes until the job is done, or the baker's work has reached a limit.
func (j *bakeJob) advance(limit int) {
	for ; len(j.passes) > 0; j.passes = j.passes[1:] {
		if baker.work >= limit {
			return
		}
		j.passes[0].draw(j.page.image, j.place)
	}
	j.passes = nil
}

func (j *bakeJob) done() bool { return j.page != nil && j.passes == nil }

func (a *Atlas) newRegion(box image.Rectangle) region {
	page, at := a.allocate(box.Size())
	return region{page, geom.Pixels(image.Rectangle{at, at.Add(box.Size())}), geom.Pixels(box)}
}

// allocate finds a clear place. A large picture has a page of its own.
func (a *Atlas) allocate(size image.Point) (*page, image.Point) {
	side := cmp.Or(a.Side, defaultPageSide)
	if max(size.X, size.Y) > side/2 {
		a.pages++
		return &page{newTexture(size.X, size.Y)}, image.Point{}
	}
	if a.open == nil {
		a.open = &page{newTexture(firstPageSide, firstPageSide)}
		a.packer.reset()
		a.pages++
	}
	for room := a.open.image.Bounds().Size(); room.Y <= side; room = doubled(room) {
		if at, fits := a.packer.place(size, room); fits {
			a.open.resize(room)
			return a.open, at
		}
	}
	a.open = nil
	return a.allocate(size)
}

// doubled keeps a page square, or twice as high as it is wide.
func doubled(size image.Point) image.Point {
	if size.Y > size.X {
		return image.Pt(2*size.X, size.Y)
	}
	return image.Pt(size.X, 2*size.Y)
}

// resize leaves the old image to the garbage collector, since a canvas may have yet to draw from it.
func (p *page) resize(size image.Point) {
	if old := p.image; old.Bounds().Size() != size {
		baker.flush()
		p.image = newTexture(size.X, size.Y)
		p.image.DrawImage(old, nil)
	}
}

// newTexture stays out of Ebitengine's own atlas, which would grow by copying itself to hold it.
func newTexture(width, height int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
}
