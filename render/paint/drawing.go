package paint

import (
	"image"
	"math"

	"ringout/render/geom"
)

// Drawing is vector art: coloured shapes, each laid over those before it, in
// units of the artist's choosing. An Atlas bakes it into a Sprite.
type Drawing struct{ layers []layer }

type layer struct {
	shape  Shape
	colour Colour
	blur   float64
}

// Fill adds a shape.
func (d *Drawing) Fill(s Shape, c Colour) *Drawing { return d.Blur(s, c, 0) }

// Blur adds a shape whose edge fades out over a width.
func (d *Drawing) Blur(s Shape, c Colour, width float64) *Drawing {
	d.layers = append(d.layers, layer{s, c, width})
	return d
}

// Inked adds a shape with a dark outline around it.
func (d *Drawing) Inked(s Shape, c Colour, outline float64) *Drawing {
	return d.Fill(s.Grow(outline), Ink).Fill(s, c)
}

// Bounds holds all that is drawn.
func (d *Drawing) Bounds() geom.Rect {
	var box geom.Rect
	for i, l := range d.layers {
		own := l.shape.box.Grow(l.blur / 2)
		if i == 0 {
			box = own
		}
		box = box.Union(own)
	}
	return box
}

// Raster paints the drawing at density pixels a unit, with its origin at pixel
// 0, 0 and a clear border for smooth sampling to fade into.
func (d *Drawing) Raster(density float64) *image.RGBA {
	img := image.NewRGBA(covering(d.Bounds(), density).Inset(-1))
	for _, l := range d.layers {
		l.paint(img, covering(l.shape.box.Grow(l.blur/2), density).Inset(-1).Intersect(img.Rect), density)
	}
	return img
}

func covering(r geom.Rect, density float64) image.Rectangle {
	return image.Rect(int(math.Floor(r.Min.X*density)), int(math.Floor(r.Min.Y*density)),
		int(math.Ceil(r.Max.X*density)), int(math.Ceil(r.Max.Y*density)))
}

// paint measures the distance only near the edge: an area whose middle is far
// enough from it is all in or all out, and any other is cut in four.
func (l *layer) paint(img *image.RGBA, area image.Rectangle, density float64) {
	soft, span := 1.0, geom.V(float64(area.Dx()-1), float64(area.Dy()-1)).Len()
	if l.blur*density > 1 {
		soft = l.blur * density
	}
	d := l.shape.distance(geom.Pixels(area).Centre().Scale(1/density)) * density
	if span > 0 && math.Abs(d) < (span+soft)/2 {
		mid := area.Min.Add(area.Size().Div(2))
		for _, quarter := range [...]image.Rectangle{
			{area.Min, mid}, {image.Pt(mid.X, area.Min.Y), image.Pt(area.Max.X, mid.Y)},
			{image.Pt(area.Min.X, mid.Y), image.Pt(mid.X, area.Max.Y)}, {mid, area.Max},
		} {
			if !quarter.Empty() {
				l.paint(img, quarter, density)
			}
		}
		return
	}
	colour := l.colour
	switch cover := 0.5 - d/soft; {
	case cover <= 0:
		return
	case cover < 1 && l.blur > 0:
		colour = colour.Fade(geom.Smooth(cover))
	case cover < 1:
		colour = colour.Fade(cover)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		blend(img.Pix[img.PixOffset(area.Min.X, y):][:4*area.Dx()], colour)
	}
}

func blend(row []byte, c Colour) {
	r, g, b, a := uint32(c.R*255+0.5), uint32(c.G*255+0.5), uint32(c.B*255+0.5), uint32(c.A*255+0.5)
	keep := (255 - a) * 257
	over := func(top uint32, under byte) byte { return byte(min(top+(uint32(under)*keep+1<<15)>>16, 255)) }
	for ; len(row) >= 4; row = row[4:] {
		row[0], row[1], row[2], row[3] = over(r, row[0]), over(g, row[1]), over(b, row[2]), over(a, row[3])
	}
}
