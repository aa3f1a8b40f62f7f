package art

import (
	"fmt"
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// Props paints each prop's look onto its outline. An unknown look is a ball if
// the outline is round, and otherwise a cube. However many there are, and however
// large, they take about the memory of four of the longest sprites at most.
func (k *Cache) Props(looks []sim.PropLook) []*paint.Sprite {
	sprites := make([]*paint.Sprite, len(looks))
	for i := range looks {
		sprites[i] = k.prop(&looks[i], maxSide*min(2/math.Sqrt(float64(len(looks))), 1))
	}
	return sprites
}

func (k *Cache) prop(p *sim.PropLook, side float64) *paint.Sprite {
	key := Key{Kind: "prop", Look: fmt.Sprint(p.Look, p.Outline, keyOf(p.Picture))}
	return k.bake(key, side, func(d *paint.Drawing) {
		shape := propShape(p.Outline)
		if drawable(p.Picture) {
			drawPropPicture(d, p.Picture, shape.Bounds())
			return
		}
		decorate, known := props[p.Look]
		if !known {
			decorate = props["cube"]
			if len(p.Outline.Points) == 1 {
				decorate = props["ball"]
			}
		}
		d.Fill(shape.Grow(outlineWidth*0.4), ink)
		face := shape.Grow(-outlineWidth * 0.6)
		decorate(propFace{d, face, face.Bounds().W() / 2, face.Bounds().H() / 2})
	})
}

// propShape is an outline with its corners rounded.
func propShape(outline sim.Outline) paint.Shape {
	corners := geom.Points(outline.Points)
	shape := paint.Polygon(corners).Grow(outline.Radius.Float())
	if len(corners) > 2 {
		box := shape.Bounds()
		shape = shape.Within(paint.Box(box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, 0.11))
	}
	return shape
}

// PropCoats gives each prop a white coat, to be tinted with its sender's colour and laid over it.
func (k *Cache) PropCoats(looks []sim.PropLook) []*paint.Sprite {
	side := maxSide / 4 * min(2/math.Sqrt(float64(len(looks))), 1)
	coats := make([]*paint.Sprite, len(looks))
	for i, p := range looks {
		coats[i] = k.bake(Key{Kind: "coat", Look: fmt.Sprint(p.Outline)}, side, func(d *paint.Drawing) {
			shape := propShape(p.Outline)
			d.Inked(shape.Edge(0.16), white, 0.05).Fill(shape, white.Fade(0.72))
		})
	}
	return coats
}

// propFace paints on a prop's face, which reaches w and h from the origin.
type propFace struct {
	d    *paint.Drawing
	face paint.Shape
	w, h float64
}

func (s propFace) fill(c paint.Colour)                       { s.d.Fill(s.face, c) }
func (s propFace) fillWithin(on paint.Shape, c paint.Colour) { s.d.Fill(on.Within(s.face), c) }
func (s propFace) rim(width float64, c paint.Colour)         { s.d.Fill(s.face.Minus(s.face.Grow(-width)), c) }
func (s propFace) inked(on paint.Shape, c paint.Colour) {
	s.fillWithin(on.Grow(0.035), ink)
	s.fillWithin(on, c)
}
func (s propFace) halfSide() float64 { return min(s.w, s.h) }
func (s propFace) band(from, to float64) paint.Shape {
	return paint.Box(-2*s.w, from*s.h, 2*s.w, to*s.h, 0)
}

func (s propFace) rivets(inset float64, c paint.Colour) {
	for _, y := range []float64{-1, 1} {
		s.fillWithin(paint.Disc(s.w-inset, y*(s.h-inset), 0.035).Paired(), c)
	}
}

var props = map[string]func(propFace){
	"ball": func(s propFace) {
		s.fill(cream)
		far := 3 * max(s.w, s.h)
		for i, c := range []paint.Colour{paint.Coral, paint.Hex(0x4FB4F0), paint.Gold} {
			s.fillWithin(paint.Poly(0, 0, far, 0, far/2, far*0.866).Turn(float64(i)*2*math.Pi/3), c)
		}
		s.inked(paint.Disc(0, 0, s.halfSide()*0.2), white)
	},
	"cube": func(s propFace) {
		wood, inset := paint.Hex(0xE9A862), s.halfSide()*0.34
		s.fill(wood)
		panel := s.face.Grow(-inset)
		s.inked(panel, paint.Hex(0xB9713A))
		s.fillWithin(paint.Line(0.025, s.w/4, -s.h, s.w/4, s.h).Paired().Within(panel), ink.Fade(0.35))
		brace := paint.Line(inset*0.8, -s.w, -s.h, s.w, s.h)
		s.fillWithin(brace.Grow(0.03).Within(panel), ink)
		s.fillWithin(brace.Within(panel.Grow(0.005)), wood)
		s.rivets(inset*0.5, ink.Fade(0.6))
	},
	"crate": func(s propFace) {
		s.fill(paint.Hex(0x8E9BC4))
		panel := s.face.Grow(-s.halfSide() * 0.28)
		s.inked(panel, paint.Hex(0x56608F))
		s.fillWithin(paint.Line(s.halfSide()*0.2, -s.w, -s.h, s.w, s.h).Paired().Within(panel), paint.Hex(0x7783B0))
		s.inked(paint.Poly(-1, 0, 0, 1, 1, 0, 0, -1).Scale(s.halfSide()*0.3), paint.Gold)
		s.rivets(s.halfSide()*0.14, steel)
	},
	"barrel": func(s propFace) {
		s.fill(paint.Hex(0xEE4540))
		s.fillWithin(paint.Box(-s.w*0.72, -s.h, -s.w*0.48, s.h, 0), white.Fade(0.3))
		s.fillWithin(paint.Box(s.w*0.55, -s.h, s.w, s.h, 0), shade)
		s.inked(s.band(0.6, 0.72).Plus(s.band(-0.72, -0.6)), steel)
		size := min(s.w*0.72, s.h*0.5)
		s.inked(paint.Poly(-1, 0, 0, 1, 1, 0, 0, -1).Scale(size), paint.Gold)
		s.fillWithin(paint.Disc(0, -0.15, 0.32).Plus(paint.Poly(-0.28, 0, 0.06, 0.62, 0.3, -0.05)).Scale(size), ink)
	},
	"bouncy": func(s propFace) {
		s.fill(paint.Hex(0xC45CF5))
		s.rim(s.halfSide()*0.2, paint.Hex(0xF0A6FF))
		s.inked(paint.Star(5, 0.27, 0.58).Scale(s.halfSide()), lime)
	},
	"football": func(s propFace) {
		s.fill(white)
		r := s.halfSide()
		pentagon := paint.Polygon(geom.Circle(geom.Vec{}, r*0.33, 5))
		s.fillWithin(pentagon, charred)
		for i := range 5 {
			spoke := paint.Line(r*0.045, 0, 0, r*0.7, 0).Plus(pentagon.Turn(math.Pi).Move(r*0.95, 0))
			s.fillWithin(spoke.Turn(float64(i)*2*math.Pi/5), charred)
		}
	},
}
