package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/geom"
)

// Drawing is vector art: coloured shapes, each laid over those before it, in
// units of the artist's choosing. An Atlas bakes it into a Sprite. Making one
// needs no display.
type Drawing struct{ layers []layer }

type layer struct {
	shape     Shape
	colour    Colour
	blur      float64
	lettering *lettering    // if set, it is drawn instead of the shape, which only bounds it
	picture   *pictureLayer // likewise
}

type lettering struct {
	text            string
	height, thicken float64
}

// Fill adds a shape.
func (d *Drawing) Fill(s Shape, c Colour) *Drawing { return d.Blur(s, c, 0) }

// Blur adds a shape whose edge fades out over a width.
func (d *Drawing) Blur(s Shape, c Colour, width float64) *Drawing {
	d.layers = append(d.layers, layer{shape: s, colour: c, blur: width})
	return d
}

// Inked adds a shape with a dark outline around it.
func (d *Drawing) Inked(s Shape, c Colour, outline float64) *Drawing {
	return d.Fill(s.Grow(outline), Ink).Fill(s, c)
}

// Lettering adds a few capitals or digits, centred on the origin with y up. They
// are height tall, and their edges are moved outward by thicken.
func (d *Drawing) Lettering(s string, height, thicken float64, c Colour) *Drawing {
	const overshoot = 0.06 // of the height, by which round letters pass a capital's top and foot
	x, y := Width(s, measuredSize)/measuredSize/capHeight*height/2, height*(0.5+overshoot)
	bounds := Box(-x, -y, x, y, 0).Grow(thicken)
	d.layers = append(d.layers, layer{shape: bounds, colour: c, lettering: &lettering{s, height, thicken}})
	return d
}

// Bounds holds all that is drawn.
func (d *Drawing) Bounds() geom.Rect {
	var box geom.Rect
	for i, l := range d.layers {
		if i == 0 {
			box = l.bounds()
		}
		box = box.Union(l.bounds())
	}
	return box
}

func (l layer) bounds() geom.Rect { return l.shape.Bounds().Grow(l.blur / 2) }

// Square is the drawing in the middle of a new image, at density pixels a unit.
func (d *Drawing) Square(side int, density float64) *ebiten.Image {
	img := newTexture(side, side)
	middle := geom.Pixels(img.Bounds()).Centre()
	place := geom.At(middle, density).Move(d.Bounds().Centre().Scale(-1))
	for _, p := range d.passes(img.Bounds(), place) {
		p.draw(img, place)
	}
	baker.flush()
	return img
}

// covering is the whole pixels that r touches.
func covering(r geom.Rect) image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(int(math.Floor(r.Min.X)), int(math.Floor(r.Min.Y))),
		Max: image.Pt(int(math.Ceil(r.Max.X)), int(math.Ceil(r.Max.Y))),
	}
}
