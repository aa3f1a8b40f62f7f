package paint

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/geom"
)

const (
	defaultPageSide = 1024
	firstPageHeight = 64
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

// page starts low and doubles its height as it fills, because a texture takes time to make by its area.
type page struct{ image *ebiten.Image }

// region is one picture on a page.
type region struct {
	page *page
	src  geom.Rect // on the page
	box  geom.Rect // about the picture's origin, in pixels
}

// add bakes a drawing at density pixels a unit, with a clear border for linear filtering to fade into.
func (a *Atlas) add(d *Drawing, density float64) region {
	r := a.newRegion(covering(geom.At(geom.Vec{}, density).Bound(d.Bounds())).Inset(-1))
	d.draw(r.page.image, geom.At(r.src.Min.Sub(r.box.Min), density))
	return r
}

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
	at, fits := a.packer.place(size, side)
	if !fits {
		a.open = nil
		a.packer.reset()
		return a.allocate(size)
	}
	if a.open == nil {
		a.open = new(page)
		a.pages++
	}
	a.open.reserve(side, a.packer.height)
	return a.open, at
}

// reserve leaves the old image to the garbage collector, since a canvas may have yet to draw from it.
func (p *page) reserve(width, height int) {
	old := p.image
	if old != nil && old.Bounds().Dy() >= height {
		return
	}
	doubled := firstPageHeight
	for doubled < height {
		doubled *= 2
	}
	p.image = newTexture(width, doubled)
	if old != nil {
		baker.flush()
		p.image.DrawImage(old, nil)
	}
}

// newTexture stays out of Ebitengine's own atlas, which would grow by copying itself to hold it.
func newTexture(width, height int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
}
