package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/geom"
)

const (
	leastPage = 1024
	padding   = 4 // room for what Ebitengine adds around an image
	// A sprite is baked again at each step smaller, down to the least side, so
	// that a camera can pull back without shimmer and without baking.
	levelStep = 0.62
	leastSide = 12
)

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

// Sprite is a drawing as pixels, at one or more sizes.
type Sprite struct {
	// Bounds holds the drawing, in its own units.
	Bounds geom.Rect
	levels []patch // from the largest
}

// patch is one picture on a page.
type patch struct {
	page    *ebiten.Image
	src     geom.Rect // on the page
	box     geom.Rect // about the drawing's origin, in pixels
	density float64
}

// Bake makes a sprite that is sharp at density pixels a unit and at any less.
func (a *Atlas) Bake(d *Drawing, density float64) *Sprite {
	s := &Sprite{Bounds: d.Bounds()}
	side := max(s.Bounds.W(), s.Bounds.H())
	for ; ; density *= levelStep {
		s.levels = append(s.levels, a.add(d.Raster(density), density))
		if side*density*levelStep < leastSide {
			return s
		}
	}
}

// level is the smallest picture that need not be magnified to size pixels a unit.
func (s *Sprite) level(size float64) *patch {
	i := 0
	for i+1 < len(s.levels) && s.levels[i+1].density >= size*0.97 {
		i++
	}
	return &s.levels[i]
}

func (a *Atlas) add(img *image.RGBA, density float64) patch {
	page, at := a.room(img.Rect.Size())
	page.SubImage(at).(*ebiten.Image).WritePixels(img.Pix)
	return patch{page, geom.Pixels(at), geom.Pixels(img.Rect), density}
}

// room finds a free place, in a row of pictures about as tall.
func (a *Atlas) room(size image.Point) (*ebiten.Image, image.Rectangle) {
	pageSide := max(a.Side, leastPage) - padding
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
		*a = Atlas{Side: a.Side, page: ebiten.NewImage(pageSide, pageSide), pages: a.pages + 1}
	}
	a.rows = append(a.rows, image.Rect(0, a.used, pageSide, a.used+height))
	a.used += height
	return a.room(size)
}

// stamps holds the letters and panel corners made so far, which are drawn pixel
// for pixel. It starts afresh once a window's many sizes have filled it.
var stamps struct {
	atlas Atlas
	made  map[stampKey]*patch
}

const mostStampPages = 8

// stampKey names a letter, or with none a panel's corners. Lengths are in pixels.
type stampKey struct {
	letter rune
	size   int32
	shift  int32 // of a letter, in subpixels
	stroke int32 // of a border
}

func stamp(key stampKey, raster func(stampKey) *image.RGBA) *patch {
	if p, ok := stamps.made[key]; ok {
		return p
	}
	if stamps.made == nil || stamps.atlas.pages > mostStampPages {
		stamps.atlas, stamps.made = Atlas{}, map[stampKey]*patch{}
	}
	p := stamps.atlas.add(raster(key), 1)
	stamps.made[key] = &p
	return &p
}
