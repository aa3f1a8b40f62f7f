package art

import (
	"math"

	"ringout/render/paint"
)

// BulletStyle is how one look of bullet flies. Lengths are in units and times in seconds.
type BulletStyle struct {
	Colour paint.Colour
	// The trail behind it, and how long that lasts.
	TrailWidth, TrailSeconds float64
	Flash                    float64 // size of the muzzle flash
	Spin                     float64 // radians a second; without it, it points where it goes
	Smoke, Rope              bool
	Beam                     bool // the trail has a white core
	Gust                     bool // it swells as it flies, and is fired with a puff
	Flame                    bool // it swells and cools as it flies, or stands and flickers where it sticks
	Lamp                     bool // it blinks in its owner's colour while it is active
	Splash                   Splash

	draw func(*paint.Drawing)
}

// Splash is what a bullet leaves where it strikes.
type Splash uint8

// The splashes.
const (
	Sparks  Splash = iota
	Scorch         // smoke and embers
	Zap            // a ring and glints of its colour
	Shatter        // splinters of its colour
	Cut            // a stroke across the way that it went
)

// The colours of rope, and of the beam that lifts a prop.
var (
	RopeColour    = paint.Hex(0xF0D49A)
	TractorColour = paint.Hex(0x6CFFC8)
)

// BulletStyleOf gives a look of bullet. An unknown look is a tracer.
func BulletStyleOf(look string) *BulletStyle {
	if a, known := bullets[look]; known {
		return a
	}
	return bullets["tracer"]
}

// Bullet is a bullet by its look, flying right.
func (k *Cache) Bullet(look string) *paint.Sprite {
	return k.Sprite(Key{Kind: "bullet", Look: look}, BulletStyleOf(look).draw)
}

var bullets = map[string]*BulletStyle{
	"tracer": {
		Colour: paint.Hex(0xFFE27A), TrailWidth: 0.13, TrailSeconds: 0.05, Flash: 0.62,
		draw: func(d *paint.Drawing) {
			slug := paint.Line(0.13, -0.26, 0, 0, 0)
			d.Inked(slug, paint.Gold, 0.04).Fill(slug.Grow(-0.025).Move(0.02, 0), white)
		},
	},
	"pellet": {
		Colour: paint.Hex(0xFFC27A), TrailWidth: 0.17, TrailSeconds: 0.13, Flash: 1,
		draw: func(d *paint.Drawing) {
			d.Inked(paint.Disc(0, 0, 0.115), flame, 0.04).Fill(paint.Disc(0.015, 0, 0.08), white)
		},
	},
	"rocket": {
		Colour: flame, TrailWidth: 0.26, TrailSeconds: 0.07, Flash: 1.15, Smoke: true,
		draw: func(d *paint.Drawing) {
			d.Fill(paint.Poly(-0.45, 0.1, -1.15, 0, -0.45, -0.1).Grow(0.04), flame)
			d.Fill(paint.Poly(-0.45, 0.08, -0.85, 0, -0.45, -0.08), cream)
			shaded(d, paint.Poly(-0.2, 0, -0.52, 0.24, -0.44, 0, -0.52, -0.24), paint.Coral)
			nose := paint.Poly(0.05, 0.09, 0.26, 0, 0.05, -0.09).Grow(0.04)
			hull := paint.Box(-0.42, -0.13, 0.05, 0.13, 0.04).Plus(nose)
			shaded(d, hull, cream)
			d.Fill(hull.Within(paint.Box(0, -1, 1, 1, 0)), paint.Coral)
		},
	},
	"grenade": {
		Colour: white.Fade(0.4), TrailWidth: 0.12, TrailSeconds: 0.22, Flash: 0.6, Spin: 11,
		draw: func(d *paint.Drawing) {
			shaded(d, paint.Box(-0.07, 0.15, 0.07, 0.31, 0.02).Plus(paint.Line(0.05, 0, 0.3, 0.2, 0.22)), steel)
			shaded(d, paint.Disc(0, 0, 0.21), paint.Hex(0x62C46A))
			d.Fill(paint.Line(0.03, -0.2, 0, 0.2, 0).Plus(paint.Line(0.03, 0, -0.2, 0, 0.2)), ink.Fade(0.5))
			d.Fill(paint.Disc(-0.08, 0.09, 0.04), white)
		},
	},
	"rail": {
		Colour: cyan, TrailWidth: 0.36, TrailSeconds: 0.42, Flash: 1.1, Beam: true,
		draw: func(d *paint.Drawing) {
			d.Fill(paint.Poly(0.3, 0, -0.1, 0.17, -0.9, 0, -0.1, -0.17), white)
		},
	},
	"disc": {
		Colour: paint.Hex(0xFF6FD0), TrailWidth: 0.22, TrailSeconds: 0.17, Flash: 0.6, Spin: 30,
		draw: func(d *paint.Drawing) {
			d.Inked(paint.Star(7, 0.18, 0.27), paint.Hex(0xFF6FD0), 0.05).Fill(paint.Disc(0, 0, 0.1).Edge(0.06), white)
		},
	},
	"sticky": {
		Colour: lime.Fade(0.7), TrailWidth: 0.15, TrailSeconds: 0.16, Flash: 0.7, Spin: 6,
		draw: func(d *paint.Drawing) {
			shaded(d, paint.Star(6, 0.15, 0.21).Grow(0.05), lime)
			d.Inked(paint.Disc(0, 0, 0.07), paint.Coral, 0.03)
		},
	},
	"gust": {
		Colour: paint.Hex(0xDDF6FF).Fade(0.4), TrailWidth: 0.1, TrailSeconds: 0.14, Flash: 0.9, Gust: true,
		draw: func(d *paint.Drawing) {
			for i, fade := range []float64{0.9, 0.55, 0.3} {
				x, r := -0.26*float64(i), 0.55-0.11*float64(i)
				d.Fill(paint.Disc(x-r, 0, r).Minus(paint.Disc(x-r-0.24, 0, r+0.12)), paint.Hex(0xEAFAFF).Fade(fade))
			}
		},
	},
	"harpoon": {
		Colour: steel, Flash: 0.55, Rope: true,
		draw: func(d *paint.Drawing) { shaded(d, harpoonHead().Scale(1.2).Move(0.15, 0), steel) },
	},
	"slash": {
		Colour: paint.Hex(0xCFF6FF), Splash: Cut,
		draw: func(d *paint.Drawing) {
			d.Inked(paint.Disc(-0.4, 0, 0.5).Minus(paint.Disc(-0.7, 0, 0.62)), white, 0.04)
		},
	},
	"smash": {
		Colour: paint.Gold, Splash: Shatter,
		draw: func(d *paint.Drawing) { shaded(d, paint.Star(5, 0.16, 0.34), paint.Gold) },
	},
	"buckshot": {
		Colour: paint.Hex(0xFFF0D0).Fade(0.7), TrailWidth: 0.1, TrailSeconds: 0.09, Flash: 1.7,
		draw: func(d *paint.Drawing) { shaded(d, paint.Poly(0.16, 0, -0.1, 0.12, -0.1, -0.12), steel) },
	},
	"slug": {
		Colour: paint.Hex(0xFFD0A0), TrailWidth: 0.2, TrailSeconds: 0.55, Flash: 1.1, Smoke: true, Splash: Shatter,
		draw: func(d *paint.Drawing) {
			d.Inked(paint.Poly(0.2, 0, 0, 0.08, -0.6, 0.05, -0.6, -0.05, 0, -0.08), cream, 0.04)
		},
	},
	"dart": {
		Colour: azure.Mix(white, 0.3), TrailWidth: 0.16, TrailSeconds: 0.06, Flash: 0.75, Splash: Zap,
		draw: func(d *paint.Drawing) {
			dart := paint.Poly(0.15, 0, -0.5, 0.15, -0.32, 0, -0.5, -0.15)
			d.Inked(dart, azure, 0.04).Fill(dart.Scale(0.55), white)
		},
	},
	"spark": {
		Colour: flame, TrailWidth: 0.1, TrailSeconds: 0.03, Flash: 0.85,
		draw: func(d *paint.Drawing) { d.Inked(paint.Line(0.09, -0.4, 0, 0, 0), paint.Hex(0xFFD27A), 0.035) },
	},
	"beam": {
		Colour: scarlet, TrailWidth: 0.26, TrailSeconds: 0.11, Flash: 0.35, Beam: true, Splash: Zap,
		draw: func(d *paint.Drawing) {
			d.Blur(paint.Disc(0, 0, 0.2), scarlet, 0.16).Fill(paint.Disc(0, 0, 0.08), white)
		},
	},
	"flame": {
		Colour: flame.Fade(0.8), TrailWidth: 0.34, TrailSeconds: 0.08, Flame: true, Splash: Scorch,
		draw: func(d *paint.Drawing) {
			puff := paint.Disc(0.1, 0.06, 0.24).Plus(paint.Disc(-0.14, 0.08, 0.19)).Plus(paint.Disc(-0.02, -0.14, 0.2))
			d.Fill(puff, flame).Fill(puff.Scale(0.62).Turn(0.6), paint.Hex(0xFFE680))
		},
	},
	"fire": {
		Colour: flame, TrailWidth: 0.18, TrailSeconds: 0.1, Flame: true, Splash: Scorch,
		draw: func(d *paint.Drawing) {
			d.Inked(tongue().Scale(0.9), paint.Hex(0xFF5C38), 0.04).Fill(tongue().Scale(0.62).Move(0, 0.03), flame)
			d.Fill(tongue().Scale(0.34).Move(0, 0.05), cream)
		},
	},
	"bottle": {
		Colour: paint.Hex(0xA8F0D0), Flash: 0.5, Spin: 12, Smoke: true, Splash: Scorch,
		draw: func(d *paint.Drawing) { drawBottle(d, 0, -0.06) },
	},
	"missile": {
		Colour: azure.Mix(white, 0.6), TrailWidth: 0.2, TrailSeconds: 0.6, Flash: 1, Lamp: true,
		draw: func(d *paint.Drawing) {
			d.Fill(paint.Poly(-0.5, 0.07, -1, 0, -0.5, -0.07).Grow(0.03), cyan)
			shaded(d, paint.Poly(-0.16, 0, -0.56, 0.28, -0.46, 0, -0.56, -0.28), azure)
			hull := paint.Line(0.2, -0.42, 0, 0.1, 0)
			shaded(d, hull, white)
			d.Fill(hull.Within(paint.Box(-0.02, -1, 1, 1, 0)), scarlet)
		},
	},
	"cluster": {
		Colour: flame.Fade(0.6), TrailWidth: 0.2, TrailSeconds: 0.2, Flash: 1, Spin: 8,
		draw: func(d *paint.Drawing) {
			for i := range 5 {
				shaded(d, paint.Disc(0.18, 0, 0.12).Turn(float64(i)*2*math.Pi/5), flame)
			}
			d.Inked(paint.Disc(0, 0, 0.09), steel, 0.04)
		},
	},
	"bomblet": {
		Colour: flame.Fade(0.6), TrailWidth: 0.1, TrailSeconds: 0.2, Flash: 0.5, Spin: 14,
		draw: func(d *paint.Drawing) {
			shaded(d, paint.Disc(0, 0, 0.14), flame)
			d.Fill(paint.Disc(0.04, 0.04, 0.045), white)
		},
	},
	"mine": {
		Colour: white.Fade(0.3), TrailWidth: 0.1, TrailSeconds: 0.12, Flash: 0.4, Spin: 9, Lamp: true,
		draw: func(d *paint.Drawing) {
			shaded(d, paint.Star(8, 0.22, 0.36), steel)
			shaded(d, paint.Disc(0, 0, 0.23), charred)
			d.Fill(paint.Disc(0, 0, 0.15).Edge(0.05), paint.Hex(0xFFD93C))
		},
	},
	"vortex": {
		Colour: violet, TrailWidth: 0.4, TrailSeconds: 0.2, Flash: 0.7, Spin: 9, Splash: Zap,
		draw: func(d *paint.Drawing) {
			d.Blur(paint.Disc(0, 0, 0.7), violet, 0.5)
			for i := range 3 {
				arm := paint.Disc(0.18, 0, 0.62).Minus(paint.Disc(0.05, -0.14, 0.64))
				d.Fill(arm.Turn(float64(i)*2*math.Pi/3), violet.Mix(white, 0.6))
			}
			d.Fill(paint.Disc(0, 0, 0.42), white).Fill(paint.Disc(0, 0, 0.37), ink)
		},
	},
	"boomerang": {
		Colour: paint.Hex(0xFFE9A8).Fade(0.6), TrailWidth: 0.5, TrailSeconds: 0.16, Spin: 26, Splash: Cut,
		draw: func(d *paint.Drawing) { drawBoomerang(d, 0.06, -0.04) },
	},
	"hook": {
		Colour: steel, Flash: 0.4, Rope: true,
		draw: func(d *paint.Drawing) { shaded(d, hook().Scale(1.25).Move(0.05, 0), steel) },
	},
	"pulse": {
		Colour: TractorColour, TrailWidth: 0.3, TrailSeconds: 0.12, Flash: 0.7, Splash: Zap,
		draw: func(d *paint.Drawing) {
			d.Inked(paint.Bow(0.13, 0.55, -0.9, 0.9).Move(-0.5, 0), TractorColour, 0.04)
			d.Fill(paint.Bow(0.08, 0.4, -0.8, 0.8).Move(-0.65, 0), white)
		},
	},
}
