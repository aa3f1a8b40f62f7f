package art

import (
	"math"

	"ringout/render/paint"
)

// Gun is a weapon by its look, held at the origin with its muzzle at 1, 0.
// An unknown look is the machine gun.
func (k *Cache) Gun(look string) *paint.Sprite {
	draw, known := guns[look]
	if !known {
		return k.Gun("machine-gun")
	}
	return k.Sprite(Key{Kind: "gun", Look: look}, draw)
}

var guns = map[string]func(*paint.Drawing){
	"machine-gun": func(d *paint.Drawing) {
		shaded(d, paint.Line(0.13, 0.44, -0.1, 0.49, -0.3), flame)
		shaded(d, paint.Box(0.5, -0.05, 0.95, 0.05, 0.02), steel)
		shaded(d, paint.Box(0.88, -0.08, 1, 0.08, 0.03), iron)
		shaded(d, paint.Box(-0.06, -0.12, 0.62, 0.12, 0.06).Plus(paint.Box(0.1, 0, 0.22, 0.18, 0.02)), iron)
		d.Fill(paint.Line(0.045, 0.28, 0.03, 0.52, 0.03), steel)
	},
	"shotgun": func(d *paint.Drawing) {
		shaded(d, paint.Poly(0.3, -0.08, 0.8, -0.08, 1, -0.16, 1, 0.16, 0.8, 0.09, 0.3, 0.09), steel)
		d.Fill(paint.Line(0.03, 0.4, 0, 1, 0), ink)
		shaded(d, paint.Box(0.46, -0.19, 0.72, -0.07, 0.05), wood)
		shaded(d, paint.Poly(-0.16, -0.17, 0.36, -0.08, 0.36, 0.1, 0.1, 0.1, -0.16, 0.03).Grow(0.02), wood)
	},
	"bazooka": func(d *paint.Drawing) {
		olive := paint.Hex(0x6FAE5A)
		shaded(d, paint.Box(0.3, 0.1, 0.48, 0.25, 0.03), steel)
		shaded(d, paint.Poly(-0.42, -0.19, -0.2, -0.12, -0.2, 0.12, -0.42, 0.19), iron)
		shaded(d, paint.Box(-0.24, -0.15, 0.86, 0.15, 0.03), olive)
		d.Fill(paint.Box(0.56, -0.15, 0.66, 0.15, 0), paint.Gold).Fill(paint.Line(0.04, -0.12, 0.07, 0.44, 0.07), shine)
		shaded(d, paint.Box(0.8, -0.2, 1, 0.2, 0.05), paint.Coral)
	},
	"railgun": func(d *paint.Drawing) {
		d.Blur(paint.Line(0.2, 0.5, 0, 1, 0), cyan, 0.16)
		shaded(d, paint.Poly(0.4, 0.07, 1.08, 0.07, 0.96, 0.14, 0.4, 0.14), white)
		shaded(d, paint.Poly(0.4, -0.07, 1.08, -0.07, 0.96, -0.14, 0.4, -0.14), white)
		d.Fill(paint.Line(0.06, 0.4, 0, 0.98, 0), cyan)
		shaded(d, paint.Poly(-0.18, -0.1, 0.5, -0.14, 0.5, 0.14, 0.02, 0.17, -0.18, 0.06), paint.Hex(0x4C58C8))
		d.Fill(paint.Line(0.05, 0.26, -0.04, 0.26, 0.08).Plus(paint.Line(0.05, 0.38, -0.04, 0.38, 0.08)), cyan)
	},
	"ricochet": func(d *paint.Drawing) {
		pink := paint.Hex(0xFF6FD0)
		shaded(d, paint.Disc(0.62, 0.06, 0.23), pink)
		d.Fill(paint.Disc(0.62, 0.06, 0.14).Edge(0.04), white)
		stock := paint.Poly(-0.06, -0.13, 1, -0.13, 0.92, 0, 0.34, 0, 0.26, 0.13, -0.06, 0.13)
		shaded(d, stock.Grow(0.01), paint.Hex(0x8A63E8))
		d.Fill(paint.Disc(0.1, 0.03, 0.045), pink)
	},
	"sticky-launcher": func(d *paint.Drawing) {
		shaded(d, paint.Disc(0.36, 0.18, 0.17), lime)
		d.Fill(paint.Disc(0.31, 0.25, 0.045), white)
		shaded(d, paint.Box(-0.06, -0.13, 0.8, 0.11, 0.08), paint.Hex(0x9356B8))
		shaded(d, paint.Box(0.7, -0.18, 0.98, 0.18, 0.08), iron)
		d.Fill(paint.Line(0.09, 0.96, 0.1, 0.96, -0.24), lime)
	},
	"wind-cannon": func(d *paint.Drawing) {
		shaded(d, paint.Poly(0.4, -0.08, 0.72, -0.13, 0.96, -0.3, 0.96, 0.3, 0.72, 0.13, 0.4, 0.08), paint.Gold)
		shaded(d, paint.Line(0.08, 0.97, -0.29, 0.97, 0.29), cream)
		shaded(d, paint.Disc(0.24, 0.02, 0.23), paint.Hex(0x7FD0F0))
		d.Fill(paint.Star(4, 0.04, 0.18).Turn(0.4).Grow(0.015).Move(0.24, 0.02), white)
	},
	"harpoon": func(d *paint.Drawing) {
		shaded(d, harpoonHead().Move(1.12, 0), steel)
		shaded(d, paint.Box(-0.1, -0.1, 0.66, 0.1, 0.05), paint.Hex(0x2BA6A6))
		shaded(d, paint.Disc(0.46, -0.15, 0.13), RopeColour)
		d.Fill(paint.Disc(0.46, -0.15, 0.045), ink)
	},
	"sword": func(d *paint.Drawing) {
		blade := paint.Poly(0.26, -0.075, 1.02, -0.075, 1.2, 0, 1.02, 0.075, 0.26, 0.075)
		d.Blur(blade.Grow(0.04), cyan.Fade(0.6), 0.12)
		shaded(d, blade, white)
		d.Fill(paint.Line(0.03, 0.34, 0, 0.98, 0), cyan)
		shaded(d, paint.Line(0.08, 0, 0, 0.24, 0), wood)
		shaded(d, paint.Line(0.07, 0.3, -0.17, 0.25, 0, 0.3, 0.17).Plus(paint.Disc(-0.03, 0, 0.06)), paint.Gold)
	},
	"hammer": func(d *paint.Drawing) {
		shaded(d, paint.Line(0.09, -0.1, 0, 0.9, 0), wood)
		shaded(d, paint.Box(0.74, -0.3, 1.14, 0.3, 0.04), paint.Coral)
		shaded(d, paint.Box(0.69, 0.24, 1.19, 0.4, 0.05).Plus(paint.Box(0.69, -0.4, 1.19, -0.24, 0.05)), steel)
		d.Fill(paint.Star(5, 0.055, 0.13).Move(0.94, 0), cream)
	},
	"sniper-rifle": func(d *paint.Drawing) {
		shaded(d, paint.Box(0.4, -0.028, 0.96, 0.028, 0.01).Plus(paint.Box(0.9, -0.055, 1.02, 0.055, 0.02)), steel)
		shaded(d, paint.Poly(-0.24, -0.14, 0.02, -0.07, 0.56, -0.05, 0.56, 0.05, -0.24, 0.05).Grow(0.01), forest)
		shaded(d, paint.Poly(0.08, 0.1, 0.34, 0.1, 0.46, 0.07, 0.46, 0.21, 0.34, 0.18, 0.08, 0.18), iron)
		d.Fill(paint.Line(0.05, 0.46, 0.1, 0.46, 0.18), scarlet)
	},
	"burst-rifle": func(d *paint.Drawing) {
		shaded(d, paint.Poly(0.04, -0.08, 0.2, -0.08, 0.16, -0.3, 0, -0.28), iron)
		shaded(d, paint.Box(0.7, -0.045, 1, 0.045, 0.02), iron)
		shaded(d, paint.Line(0.05, 0.16, 0.1, 0.24, 0.22, 0.54, 0.22, 0.62, 0.1), iron)
		shaded(d, paint.Poly(-0.16, -0.13, 0.66, -0.13, 0.84, -0.02, 0.78, 0.11, -0.16, 0.11).Grow(0.01), cream)
		for _, x := range []float64{0.36, 0.49, 0.62} {
			d.Fill(paint.Line(0.07, x, -0.04, x+0.03, 0.05), azure)
		}
	},
	"minigun": func(d *paint.Drawing) {
		for _, y := range []float64{-0.11, 0.11, 0} {
			shaded(d, paint.Box(0.4, y-0.035, 1, y+0.035, 0.01), steel)
		}
		shaded(d, paint.Box(0.82, -0.17, 0.9, 0.17, 0.03), iron)
		shaded(d, paint.Line(0.05, 0.04, 0.15, 0.1, 0.29, 0.32, 0.29, 0.38, 0.15), iron)
		shaded(d, paint.Box(-0.12, -0.18, 0.48, 0.18, 0.08), paint.Gold)
		d.Fill(paint.Line(0.05, 0.24, -0.1, 0.32, 0.12).Plus(paint.Line(0.05, 0.11, -0.1, 0.19, 0.12)), ink)
	},
	"laser": func(d *paint.Drawing) {
		shaded(d, paint.Poly(0, 0.1, -0.14, 0.36, 0.3, 0.14), scarlet)
		shaded(d, paint.Line(0.06, 0.5, 0, 0.92, 0), iron)
		shaded(d, paint.Line(0.06, 0.62, -0.16, 0.62, 0.16).Plus(paint.Line(0.06, 0.77, -0.11, 0.77, 0.11)), paint.Gold)
		shaded(d, paint.Line(0.34, 0.12, 0, 0.34, 0), steel)
		d.Blur(paint.Disc(0.95, 0, 0.16), scarlet, 0.14)
		d.Inked(paint.Disc(0.95, 0, 0.075), scarlet.Mix(white, 0.4), 0.04)
		d.Fill(paint.Line(0.07, 0.16, 0.03, 0.36, 0.03), scarlet)
	},
	"boomstick": func(d *paint.Drawing) {
		brass := paint.Hex(0xE8B04A)
		shaded(d, paint.Poly(0.3, 0.02, 1, 0.02, 1, 0.26, 0.8, 0.17, 0.3, 0.15), brass)
		shaded(d, paint.Poly(0.3, -0.02, 1, -0.02, 1, -0.26, 0.8, -0.17, 0.3, -0.15), brass)
		shaded(d, paint.Line(0.2, 0.3, 0, 0.06, -0.02, -0.08, -0.22), paint.Hex(0x8A4A32))
		shaded(d, paint.Box(0.26, -0.19, 0.42, 0.19, 0.04), iron)
	},
	"flamethrower": func(d *paint.Drawing) {
		shaded(d, paint.Line(0.22, 0.3, -0.19, 0.54, -0.19), scarlet)
		d.Fill(paint.Line(0.05, 0.42, -0.27, 0.42, -0.11), cream)
		shaded(d, paint.Box(-0.08, -0.06, 0.72, 0.08, 0.04), iron)
		shaded(d, paint.Poly(0.64, -0.08, 0.96, -0.13, 0.96, 0.15, 0.64, 0.1).Grow(0.01), steel)
		d.Fill(paint.Disc(0.74, 0.01, 0.03).Plus(paint.Disc(0.85, 0.01, 0.035)), ink)
		d.Inked(tongue().Scale(0.2).Move(1.03, -0.08), azure, 0.025)
	},
	"homing-missile": func(d *paint.Drawing) {
		shaded(d, paint.Poly(0.8, -0.11, 1.06, 0, 0.8, 0.11).Grow(0.02), scarlet)
		shaded(d, paint.Box(0.52, -0.32, 0.8, -0.14, 0.05), iron)
		d.Fill(paint.Disc(0.72, -0.25, 0.04), lime)
		shaded(d, paint.Box(-0.3, -0.18, 0.82, 0.18, 0.04), azure)
		d.Fill(paint.Disc(0.46, 0, 0.1).Edge(0.04).Plus(paint.Disc(0.46, 0, 0.035)), white)
		d.Fill(paint.Box(-0.18, -0.18, -0.1, 0.18, 0).Plus(paint.Box(0.68, -0.18, 0.74, 0.18, 0)), ink.Fade(0.5))
	},
	"cluster-bomb": func(d *paint.Drawing) {
		shaded(d, paint.Box(-0.14, -0.09, 0.3, 0.09, 0.04), wood)
		shaded(d, paint.Box(0.6, -0.13, 1, 0.17, 0.04), iron)
		shaded(d, paint.Disc(0.45, -0.02, 0.27), flame)
		for i := range 5 {
			d.Fill(paint.Disc(0.155, 0, 0.06).Turn(float64(i)*2*math.Pi/5).Move(0.45, -0.02), ink)
		}
	},
	"firebomb": func(d *paint.Drawing) {
		shaded(d, paint.Line(0.11, 0, -0.1, 0.5, -0.1).Plus(paint.Line(0.09, 0.5, -0.1, 0.94, -0.18, 1.06, 0)), wood)
		drawBottle(d, 0.74, 0.1)
	},
	"mine-layer": func(d *paint.Drawing) {
		shaded(d, paint.Bow(0.2, 0.12, 0, math.Pi).Move(0.44, 0.14), iron)
		d.Inked(paint.Disc(0.44, 0.38, 0.05), scarlet, 0.03)
		hull := paint.Poly(-0.08, -0.12, 0.7, -0.17, 1.02, -0.1, 1.02, 0.1, 0.7, 0.17, -0.08, 0.12).Grow(0.02)
		shaded(d, hull, paint.Hex(0xFFD93C))
		for _, x := range []float64{0.4, 0.62, 0.84} {
			d.Fill(paint.Line(0.09, x-0.07, -0.2, x+0.07, 0.2).Within(hull), ink)
		}
	},
	"vortex": func(d *paint.Drawing) {
		d.Blur(paint.Disc(0.8, 0, 0.3), violet, 0.24)
		shaded(d, paint.Box(-0.1, -0.11, 0.56, 0.11, 0.07), charred)
		shaded(d, paint.Bow(0.09, 0.27, 0.75, 2*math.Pi-0.75).Move(0.78, 0), steel)
		d.Fill(paint.Disc(0.8, 0, 0.16), violet.Mix(white, 0.5)).Fill(paint.Disc(0.8, 0, 0.115), ink)
		d.Fill(paint.Line(0.05, 0.14, 0.02, 0.4, 0.02), violet)
	},
	"boomerang": func(d *paint.Drawing) { drawBoomerang(d, 0.66, 0.02) },
	"grapple": func(d *paint.Drawing) {
		shaded(d, hook().Move(1.08, 0), steel)
		shaded(d, paint.Box(-0.04, -0.11, 0.62, 0.11, 0.06), paint.Hex(0xF06A3C))
		shaded(d, paint.Disc(0.46, -0.14, 0.17), RopeColour)
		d.Fill(paint.Disc(0.46, -0.14, 0.1).Edge(0.03).Plus(paint.Disc(0.46, -0.14, 0.035)), ink)
	},
	"gravity-gun": func(d *paint.Drawing) {
		d.Blur(paint.Disc(0.86, 0, 0.22), TractorColour, 0.2)
		magnet := paint.Bow(0.15, 0.22, math.Pi/2, 3*math.Pi/2).Move(0.72, 0)
		magnet = magnet.Plus(paint.Box(0.7, 0.145, 1, 0.295, 0)).Plus(paint.Box(0.7, -0.295, 1, -0.145, 0))
		shaded(d, paint.Box(-0.08, -0.12, 0.5, 0.12, 0.08), iron)
		d.Fill(paint.Line(0.06, 0.14, 0.02, 0.34, 0.02), TractorColour)
		shaded(d, magnet, scarlet)
		d.Fill(magnet.Within(paint.Box(0.86, -1, 2, 1, 0)), white)
	},
}

// hook is a grapple with its point at the origin.
func hook() paint.Shape {
	return paint.Line(0.06, -0.5, 0, 0, 0).Plus(paint.Bow(0.065, 0.22, -1.9, 1.9).Move(-0.24, 0))
}

// tongue is a flame that stands on the origin, one unit high.
func tongue() paint.Shape {
	tips := paint.Poly(-0.29, 0.34, -0.3, 0.72, -0.13, 0.58, 0.04, 1, 0.29, 0.4).Grow(0.015)
	return paint.Disc(0, 0.3, 0.31).Plus(tips)
}

func drawBottle(d *paint.Drawing, x, y float64) {
	flask := paint.Disc(x, y, 0.2).Plus(paint.Box(x-0.06, y, x+0.06, y+0.34, 0.02))
	d.Inked(tongue().Scale(0.3).Move(x, y+0.3), paint.Gold, 0.03)
	shaded(d, flask, paint.Hex(0xA8F0D0))
	d.Fill(paint.Disc(x, y, 0.16).Within(paint.Box(x-1, y-1, x+1, y+0.04, 0)), flame)
}

func drawBoomerang(d *paint.Drawing, x, y float64) {
	wings := paint.Line(0.17, -0.36, -0.3, 0.16, -0.02, -0.14, 0.48).Move(x, y)
	shaded(d, wings, paint.Hex(0xFFC94A))
	bands := paint.Line(0.07, -0.28, -0.1, -0.12, -0.38).Plus(paint.Line(0.07, -0.2, 0.24, 0.1, 0.42))
	d.Fill(bands.Move(x, y).Within(wings), paint.Hex(0x1FA89A))
}

// harpoonHead is a harpoon with its point at the origin.
func harpoonHead() paint.Shape {
	return paint.Line(0.06, -0.7, 0, -0.2, 0).Plus(paint.Poly(0, 0, -0.34, 0.16, -0.24, 0, -0.34, -0.16))
}
