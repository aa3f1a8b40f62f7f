package ui

import (
	"image"
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
)

// The logo's letters are strokes 2 high about their middles.
const logoStroke = 0.56

func stroke(xy ...float64) paint.Shape { return paint.Line(logoStroke, xy...) }

// bow is a stroke along a circle, between angles in degrees clockwise from the right.
func bow(x, y, radius, from, to float64) paint.Shape {
	return paint.Bow(logoStroke, radius, from*math.Pi/180, to*math.Pi/180).Move(x, y)
}

// raised dresses a shape as a thick, shiny letter.
func raised(s paint.Shape, face, shade paint.Colour) *paint.Drawing {
	side := s.Plus(s.Move(0, 0.1)).Plus(s.Move(0, 0.2))
	return new(paint.Drawing).Inked(side, shade.Mix(paint.Ink, 0.4), 0.15).Fill(s, face).
		Fill(s.Within(paint.Box(-2, 0.2, 2, 2, 0)), face.Mix(shade, 0.35))
}

func letter(face, shade paint.Colour, s paint.Shape) Icon {
	return NewIcon(func() *paint.Drawing { return raised(s, face, shade) })
}

var ember = paint.Hex(0xF08A2C)

// logoLetters spell the name, each at its distance from the middle.
var logoLetters = [...]struct {
	x    float64
	icon Icon
}{
	{-5.72, letter(paint.White, paint.Mist, stroke(0.62, 1, 0.05, 0.2, -0.55, 0.2, -0.55, 1, -0.55, -1, 0.05, -1).
		Plus(bow(0.05, -0.4, 0.6, -90, 90)))},
	{-4.28, letter(paint.White, paint.Mist, stroke(0, -1, 0, 1))},
	{-2.84, letter(paint.White, paint.Mist, stroke(-0.64, 1, -0.64, -1, 0.64, 1, 0.64, -1))},
	{-0.5, letter(paint.White, paint.Mist, bow(0, 0, 1, -55, -352).Plus(stroke(0.99, 0.14, 0.25, 0.14)))},
	{4.86, letter(paint.Gold, ember, bow(0, 0.36, 0.64, 0, 180).Plus(stroke(0.64, -1, 0.64, 0.36).Paired()))},
	{6.95, letter(paint.Gold, ember, stroke(-0.68, -1, 0.68, -1).Plus(stroke(0, -1, 0, 1)))},
}

// ring is the O, which a brawler has just left the hard way.
func ring() *paint.Drawing {
	return raised(paint.Disc(0, 0, 1.14).Edge(logoStroke), paint.Coral, paint.Hex(0xC2305A))
}

// flyer adds that brawler to a drawing, turned about its middle at x, y.
func flyer(d *paint.Drawing, x, y, size float64) *paint.Drawing {
	put := func(s paint.Shape) paint.Shape { return s.Turn(0.7).Scale(size).Move(x, y) }
	edge, blue := 0.13*size, paint.Seat(0)
	return d.Inked(put(paint.Box(0.08, 0.72, 0.52, 1.02, 0.15).Paired()), paint.Slate, edge).
		Inked(put(paint.Line(0.08, 0, -0.7, 0, -1.1).Plus(paint.Disc(0, -1.15, 0.15))), blue, edge).
		Inked(put(paint.Box(-0.55, -0.8, 0.55, 0.75, 0.55)), blue, edge).
		Fill(put(paint.Box(-0.4, -0.42, 0.46, 0.08, 0.25)), paint.Ink).
		Fill(put(paint.Box(0.08, -0.31, 0.22, -0.03, 0.07).Paired().Move(0.05, 0)), paint.White)
}

var (
	logoRing  = NewIcon(ring)
	logoFlyer = NewIcon(func() *paint.Drawing { return flyer(new(paint.Drawing), 0, 0, 1) })
	logoBurst = NewIcon(func() *paint.Drawing {
		return new(paint.Drawing).Fill(paint.Star(9, 0.5, 1), paint.Gold).Fill(paint.Star(9, 0.3, 0.62), paint.White)
	})
)

// Logo is the game's name, as large as r takes. Its letters appear and drop in one by one,
// which also spreads their baking over many frames.
func (u *UI) Logo(r geom.Rect) {
	unit := min(r.W()/14.8, r.H()/4.8)
	name := geom.At(r.Centre(), unit).Turn(-0.045).Move(geom.V(-0.7, 0.75))
	place := func(x float64) (geom.Transform, paint.Colour) {
		age := u.Age() - (x+6)*0.025
		fall := 1 - Spring(geom.Ramp(age, 0, 0.45))
		return name.Move(geom.V(x, 0.06*u.Wave(3, -x/14)-2*fall)), paint.White.Fade(geom.Ramp(age, 0.03, 0.1))
	}
	for _, l := range logoLetters {
		in, tint := place(l.x)
		u.Icon(l.icon, in, tint)
	}
	o, tint := place(2.36)
	out := Spring(geom.Ramp(u.Age(), 0.45, 0.85))
	u.Icon(logoRing, o, tint)
	u.Icon(logoBurst, o.Move(geom.V(0.85, -0.95)).Turn(u.clock*0.4).Scale(0.8+0.05*u.Wave(0.8, 0)), tint)
	u.Icon(logoFlyer, o.Move(geom.V(1.75, -1.95).Scale(out)).Turn(0.1*u.Wave(2.2, 0)).Scale(0.8), tint)
}

// Emblem is the logo's ring as a square picture, for a window's icon. Its pixels can be
// read only once the window is open.
func Emblem(side int) image.Image {
	const half = 2.05
	d := ring().Fill(paint.Star(9, 0.5, 0.95).Move(0.4, -0.4), paint.Gold)
	return flyer(d, 0.95, -0.95, 0.85).Square(side, float64(side)/(2*half))
}
