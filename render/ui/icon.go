package ui

import (
	"math"

	"ringout/render/paint"
)

// Icon is a small drawing that reaches about 1 to each side of its origin, with y
// down. Most are white, to be tinted. Make them once, with NewIcon.
type Icon *func() *paint.Drawing

// NewIcon makes an icon of a drawing, which is not made until it is first shown.
func NewIcon(draw func() *paint.Drawing) Icon { return &draw }

// Glyph makes an icon of one shape.
func Glyph(s paint.Shape) Icon {
	return NewIcon(func() *paint.Drawing { return new(paint.Drawing).Fill(s, paint.White) })
}

var chevron = paint.Line(0.5, -0.4, -0.85, 0.45, 0, -0.4, 0.85)

// The icons.
var (
	Chevron     = Glyph(chevron)
	ChevronBack = Glyph(chevron.Turn(math.Pi))
	Plus        = Glyph(plus)
	Cross       = Glyph(plus.Turn(math.Pi / 4))
	Pause       = Glyph(paint.Box(0.2, -0.9, 0.8, 0.9, 0.2).Paired())
	Heart       = Glyph(paint.Disc(0.44, -0.3, 0.5).Plus(paint.Poly(0, 0.88, 0.81, 0.04, 0, -0.3, -0.2, 0)).Paired())
	Crown       = NewIcon(func() *paint.Drawing {
		crown := paint.Poly(-0.8, 0.6, -1, -0.5, -0.45, -0.05, 0, -0.75, 0.45, -0.05, 1, -0.5, 0.8, 0.6).Grow(0.06)
		return new(paint.Drawing).Inked(crown, paint.Gold, 0.16).Fill(paint.Disc(0, 0.22, 0.17), paint.Coral)
	})
	Gear = NewIcon(func() *paint.Drawing {
		wheel := paint.Disc(0, 0, 0.76)
		for i := range 4 {
			wheel = wheel.Plus(paint.Box(-1.05, -0.2, 1.05, 0.2, 0.1).Turn(float64(i) * math.Pi / 4))
		}
		return new(paint.Drawing).Fill(wheel.Minus(paint.Disc(0, 0, 0.34)), paint.White)
	})
	Power = Glyph(paint.Bow(0.28, 0.8, -0.85, math.Pi+0.85).Plus(paint.Line(0.28, 0, -0.95, 0, -0.1)))
	Film  = NewIcon(func() *paint.Drawing {
		film := new(paint.Drawing).Inked(paint.Box(-1, -0.85, 1, 0.85, 0.14), paint.Mist, 0.09)
		for _, y := range [...]float64{-0.55, 0, 0.55} {
			film.Fill(paint.Box(0.62, y-0.13, 0.86, y+0.13, 0.04).Paired(), paint.Ink)
		}
		return film.Fill(paint.Poly(-0.2, -0.33, 0.33, 0, -0.2, 0.33).Grow(0.06), paint.Ink)
	})
	Jigsaw = NewIcon(func() *paint.Drawing {
		piece := paint.Box(-0.85, -0.5, 0.55, 0.9, 0.14).Plus(paint.Disc(-0.15, -0.7, 0.3)).
			Plus(paint.Disc(0.75, 0.2, 0.3)).Minus(paint.Disc(-0.68, 0.2, 0.3))
		return new(paint.Drawing).Inked(piece, paint.Gold, 0.09)
	})

	plus = paint.Line(0.45, -0.9, 0, 0.9, 0).Plus(paint.Line(0.45, 0, -0.9, 0, 0.9))
)

// iconAtlas holds the icons as sprites.
type iconAtlas struct {
	atlas paint.Atlas
	baked map[Icon]baked
}

type baked struct {
	*paint.Sprite
	density float64
}

// sprite is an icon that is sharp at a size in pixels. It is baked with room to
// grow, so that an animation or a window being dragged larger seldom bakes again.
func (a *iconAtlas) sprite(icon Icon, size float64) *paint.Sprite {
	if a.baked == nil {
		a.baked = map[Icon]baked{}
	}
	if b := a.baked[icon]; b.Sprite == nil || b.density < size {
		density := max(size*1.3, 8)
		a.baked[icon] = baked{a.atlas.Bake((*icon)(), density), density}
	}
	return a.baked[icon].Sprite
}
