package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/geom"
)

const leastPage = 1024

// Atlas packs sprites onto shared pages, so that they are drawn together. The
// zero Atlas is ready, and its memory goes with its last sprite.
type Atlas struct {
	// Side is the pages' size in pixels, a power of two; zero suits small sprites.
	Side int

	page  *ebiten.Image
	pages int
	rows  []image.Rectangle // what is still free of each
	used  int               // of the page's height
}

// patch is one picture on a page.
type patch struct {
	page    *ebiten.Image
	src     geom.Rect // on the page
	box     geom.Rect // about the drawing's origin, in pixels
	density float64
}

func (a *Atlas) add(img *image.RGBA, density float64) patch {
	page, at := a.room(img.Rect.Size())
	page.SubImage(at).(*ebiten.Image).WritePixels(img.Pix)
	return patch{page, geom.Pixels(at), geom.Pixels(img.Rect), density}
}

// room finds a free place, in a row of pictures about as tall.
func (a *Atlas) room(size image.Point) (*ebiten.Image, image.Rectangle) {
	pageSide := max(a.Side, leastPage)
	if max(size.X, size.Y) > pageSide/2 {
		a.pages++
		return ebiten.NewImage(size.X, size.Y), image.Rectangle{Max: size}
	}
	for i := range a.rows {
		if row := &a.rows[i]; size.X <= row.Dx() && size.Y <= row.Dy() && row.Dy() <= size.Y*3/2+4 {
			at := image.Rectangle{row.Min, row.Min.Add(size)}
			row.Min.X = at.Max.X
			return a.page, at
		}
	}
	height := size.Y + size.Y/8
	if a.page == nil || a.used+height > pageSide {
		*a = Atlas{Side: a.Side, page: newPage(pageSide), pages: a.pages + 1}
	}
	a.rows = append(a.rows, image.Rect(0, a.used, pageSide, a.used+height))
	a.used += height
	return a.room(size)
}

// newPage stays out of Ebitengine's own atlas, which would grow by copying itself to hold it.
func newPage(side int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, side, side), &ebiten.NewImageOptions{Unmanaged: true})
}
