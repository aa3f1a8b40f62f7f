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
func (k *Kit) Props(looks []sim.PropLook) []*paint.Sprite {
	sprites := make([]*paint.Sprite, len(looks))
	for i := range looks {
		sprites[i] = k.prop(&looks[i], mostSide*min(2/math.Sqrt(float64(len(looks))), 1))
	}
	return sprites
}

func (k *Kit) prop(p *sim.PropLook, side float64) *paint.Sprite {
	return k.bake(Key{Kind: "prop", Look: fmt.Sprint(p.Look, p.Outline)}, side, func(d *paint.Drawing) {
		corners := geom.Points(p.Outline.Points)
		shape := paint.Polygon(corners).Grow(p.Outline.Radius.Float())
		if len(corners) > 2 {
			box := shape.Bounds()
			shape = shape.Within(paint.Box(box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, 0.11))
		}
		decorate, known := props[p.Look]
		if !known {
			decorate = props["cube"]
			if len(corners) == 1 {
				decorate = props["ball"]
			}
		}
		d.Fill(shape.Grow(line*0.4), ink)
		face := shape.Grow(-line * 0.6)
		decorate(skin{d, face, face.Bounds().W() / 2, face.Bounds().H() / 2})
	})
}

// skin paints on a prop's face, which reaches w and h from the origin.
type skin struct {
	d    *paint.Drawing
	face paint.Shape
	w, h float64
}

func (s skin) coat(c paint.Colour)                   { s.d.Fill(s.face, c) }
func (s skin) patch(on paint.Shape, c paint.Colour)  { s.d.Fill(on.Within(s.face), c) }
func (s skin) rim(width float64, c paint.Colour)     { s.d.Fill(s.face.Minus(s.face.Grow(-width)), c) }
func (s skin) seamed(on paint.Shape, c paint.Colour) { s.patch(on.Grow(0.035), ink); s.patch(on, c) }
func (s skin) small() float64                        { return min(s.w, s.h) }
func (s skin) band(from, to float64) paint.Shape {
	return paint.Box(-2*s.w, from*s.h, 2*s.w, to*s.h, 0)
}

func (s skin) rivets(inset float64, c paint.Colour) {
	for _, y := range []float64{-1, 1} {
		s.patch(paint.Disc(s.w-inset, y*(s.h-inset), 0.035).Paired(), c)
	}
}

var props = map[string]func(skin){
	"ball": func(s skin) {
		s.coat(cream)
		far := 3 * max(s.w, s.h)
		for i, c := range []paint.Colour{paint.Coral, paint.Hex(0x4FB4F0), paint.Gold} {
			s.patch(paint.Poly(0, 0, far, 0, far/2, far*0.866).Turn(float64(i)*2*math.Pi/3), c)
		}
		s.seamed(paint.Disc(0, 0, s.small()*0.2), white)
	},
	"cube": func(s skin) {
		wood, inset := paint.Hex(0xE9A862), s.small()*0.34
		s.coat(wood)
		panel := s.face.Grow(-inset)
		s.seamed(panel, paint.Hex(0xB9713A))
		s.patch(paint.Line(0.025, s.w/4, -s.h, s.w/4, s.h).Paired().Within(panel), ink.Fade(0.35))
		brace := paint.Line(inset*0.8, -s.w, -s.h, s.w, s.h)
		s.patch(brace.Grow(0.03).Within(panel), ink)
		s.patch(brace.Within(panel.Grow(0.005)), wood)
		s.rivets(inset*0.5, ink.Fade(0.6))
	},
	"crate": func(s skin) {
		s.coat(paint.Hex(0x8E9BC4))
		panel := s.face.Grow(-s.small() * 0.28)
		s.seamed(panel, paint.Hex(0x56608F))
		s.patch(paint.Line(s.small()*0.2, -s.w, -s.h, s.w, s.h).Paired().Within(panel), paint.Hex(0x7783B0))
		s.seamed(paint.Poly(-1, 0, 0, 1, 1, 0, 0, -1).Scale(s.small()*0.3), paint.Gold)
		s.rivets(s.small()*0.14, steel)
	},
	"barrel": func(s skin) {
		s.coat(paint.Hex(0xEE4540))
		s.patch(paint.Box(-s.w*0.72, -s.h, -s.w*0.48, s.h, 0), white.Fade(0.3))
		s.patch(paint.Box(s.w*0.55, -s.h, s.w, s.h, 0), shade)
		s.seamed(s.band(0.6, 0.72).Plus(s.band(-0.72, -0.6)), steel)
		size := min(s.w*0.72, s.h*0.5)
		s.seamed(paint.Poly(-1, 0, 0, 1, 1, 0, 0, -1).Scale(size), paint.Gold)
		s.patch(paint.Disc(0, -0.15, 0.32).Plus(paint.Poly(-0.28, 0, 0.06, 0.62, 0.3, -0.05)).Scale(size), ink)
	},
	"bouncy": func(s skin) {
		s.coat(paint.Hex(0xC45CF5))
		s.rim(s.small()*0.2, paint.Hex(0xF0A6FF))
		s.seamed(paint.Star(5, 0.27, 0.58).Scale(s.small()), lime)
	},
	"football": func(s skin) {
		s.coat(white)
		r := s.small()
		patch := paint.Polygon(geom.Circle(geom.Vec{}, r*0.33, 5))
		s.patch(patch, charred)
		for i := range 5 {
			spoke := paint.Line(r*0.045, 0, 0, r*0.7, 0).Plus(patch.Turn(math.Pi).Move(r*0.95, 0))
			s.patch(spoke.Turn(float64(i)*2*math.Pi/5), charred)
		}
	},
}
