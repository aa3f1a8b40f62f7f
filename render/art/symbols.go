package art

import (
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
)

// Symbol is a small drawing that effects and the HUD tint and scale. Most are
// white, and reach about one unit from the origin.
type Symbol uint8

// The symbols.
const (
	Dot Symbol = iota
	Glow
	Puff
	Spark // points right
	Hoop  // lies flat
	Twinkle
	Shard
	Nut
	Burst
	Muzzle // flares right from the origin
	Bubble
	Gloss   // the light on a ball, which does not turn with it
	Chevron // points right
	Pointer // points right
	Crosshair
	HitTick
	Crown
	Heart
	Fist
	Block
	PlusOne
	Guard  // a crescent that bulges right
	Canopy // its cords meet at the origin
	Split  // a warning of zero health
	Flag
	symbolCount
)

// Symbol gives a symbol's sprite.
func (k *Cache) Symbol(m Symbol) *paint.Sprite {
	if k.symbols[m] == nil {
		side := 1.1 * k.density // most are drawn at half their size or less
		switch m {
		case Puff, Hoop, Burst, Muzzle, Bubble, Gloss, Guard, Canopy:
			side = maxSide
		}
		k.symbols[m] = k.bake(Key{Kind: "symbol", Variant: int(m)}, side, symbols[m])
	}
	return k.symbols[m]
}

// BakeSymbols asks for all the symbols, so that they are prewarmed and none is baked in mid-fight.
func (k *Cache) BakeSymbols() {
	for m := range symbolCount {
		k.Symbol(m)
	}
}

func plain(s func() paint.Shape) func(*paint.Drawing) {
	return func(d *paint.Drawing) { d.Fill(s(), white) }
}

func outlined(width float64, s func() paint.Shape) func(*paint.Drawing) {
	return func(d *paint.Drawing) { d.Inked(s(), white, width) }
}

// around repeats a shape at each quarter turn.
func around(s paint.Shape) paint.Shape { return s.Paired().Plus(s.Paired().Turn(math.Pi / 2)) }

var symbols = [symbolCount]func(*paint.Drawing){
	Dot:  plain(func() paint.Shape { return paint.Disc(0, 0, 1) }),
	Glow: func(d *paint.Drawing) { d.Blur(paint.Disc(0, 0, 0.5), white, 1) },
	Puff: func(d *paint.Drawing) {
		puff := paint.Disc(0, 0, 0.7)
		for i, radius := range []float64{0.5, 0.38, 0.46, 0.36, 0.48, 0.34} {
			puff = puff.Plus(paint.Disc(0.5, 0, radius).Turn(float64(i) * math.Pi / 3))
		}
		d.Fill(puff, paint.Hex(0xE6DCE8)).Fill(paint.Disc(-0.16, 0.2, 0.84).Within(puff), white)
	},
	Spark: plain(func() paint.Shape { return paint.Poly(1, 0, 0.55, 0.17, -1, 0, 0.55, -0.17) }),
	Hoop: plain(func() paint.Shape {
		oval := geom.Circle(geom.Vec{}, 1, 32)
		for i := range oval {
			oval[i].Y *= 0.3
		}
		return paint.Polygon(oval).Edge(0.11)
	}),
	Twinkle: plain(func() paint.Shape { return paint.Star(4, 0.24, 1) }),
	Shard:   plain(func() paint.Shape { return paint.Poly(-0.8, -0.5, 0.9, -0.6, 0.5, 0.7, -0.4, 0.6) }),
	Nut: outlined(0.25, func() paint.Shape {
		return paint.Star(3, 0.8, 0.8).Minus(paint.Disc(0, 0, 0.36))
	}),
	Burst: func(d *paint.Drawing) {
		star := paint.Star(5, 0.36, 1).Plus(paint.Star(5, 0.36, 0.74).Turn(0.66))
		d.Inked(star, paint.Gold, 0.04).Fill(star.Scale(0.66), white)
	},
	Muzzle: func(d *paint.Drawing) {
		flare := paint.Poly(-0.08, 0, 0.1, 0.2, 0.2, 0.52, 0.36, 0.22, 0.8, 0.36, 0.6, 0.11, 1.3, 0,
			0.6, -0.11, 0.8, -0.36, 0.36, -0.22, 0.2, -0.52, 0.1, -0.2)
		d.Fill(flare.Grow(0.03), white)
	},
	Bubble: func(d *paint.Drawing) {
		ball := paint.Disc(0, 0, 1)
		d.Fill(ball, white.Fade(0.1)).Fill(ball.Minus(paint.Disc(-0.06, 0.08, 0.88)), white.Fade(0.22))
		d.Fill(ball.Edge(0.045), white.Fade(0.9))
		d.Fill(paint.Disc(0, 0, 0.82).Edge(0.07).Within(paint.Disc(-0.6, 0.6, 0.34)), white.Fade(0.85))
	},
	Gloss: func(d *paint.Drawing) {
		d.Fill(paint.Disc(0, 0, 1).Minus(paint.Disc(-0.16, 0.2, 0.98)), shade)
		d.Fill(paint.Line(0.2, -0.56, 0.36, -0.46, 0.5, -0.3, 0.6), white.Fade(0.8))
	},
	Guard: func(d *paint.Drawing) {
		crescent := paint.Disc(0, 0, 1).Minus(paint.Disc(-0.26, 0, 1.06))
		d.Fill(paint.Disc(0, 0, 1).Minus(paint.Disc(-0.75, 0, 1.22)), white.Fade(0.3)).Inked(crescent, white, 0.025)
	},
	Canopy: func(d *paint.Drawing) {
		dome := paint.Disc(0, 0.45, 1.08).Within(paint.Box(-2, 1, 2, 2, 0))
		for _, x := range [...]float64{-0.63, 0, 0.63} {
			dome = dome.Minus(paint.Disc(x, 0.68, 0.45))
		}
		d.Fill(paint.Line(0.03, 0.92, 1, 0, 0, 0.31, 1).Paired(), ink).Inked(dome, white, 0.045)
		d.Fill(paint.Poly(0, 1.7, 0.32, 1, -0.32, 1).Within(dome), shade)
	},
	Split: outlined(0.16, func() paint.Shape {
		return paint.Poly(0.45, 1, -0.6, -0.12, -0.08, -0.18, -0.45, -1, 0.6, 0.22, 0.08, 0.26)
	}),
	Chevron: outlined(0.14, func() paint.Shape { return paint.Line(0.36, -0.35, 0.7, 0.35, 0, -0.35, -0.7) }),
	Pointer: outlined(0.2, func() paint.Shape { return paint.Poly(-0.4, 0.7, 0.7, 0, -0.4, -0.7).Grow(0.08) }),
	Crosshair: outlined(0.085, func() paint.Shape {
		ring := paint.Disc(0, 0, 0.66).Edge(0.12)
		return around(paint.Line(0.15, 0.48, 0, 0.95, 0)).Plus(ring).Plus(paint.Disc(0, 0, 0.09))
	}),
	HitTick: outlined(0.07, func() paint.Shape { return around(paint.Line(0.16, 0.62, 0, 1.1, 0)).Turn(math.Pi / 4) }),
	Crown: outlined(0.14, func() paint.Shape {
		return paint.Poly(-0.7, -0.55, -0.9, 0.5, -0.4, 0.05, 0, 0.7, 0.4, 0.05, 0.9, 0.5, 0.7, -0.55)
	}),
	Flag: outlined(0.14, func() paint.Shape {
		cloth := paint.Poly(-0.6, 0.85, 0.9, 0.85, 0.55, 0.35, 0.9, -0.15, -0.6, -0.15)
		return cloth.Plus(paint.Line(0.2, -0.65, 0.85, -0.65, -0.9))
	}),
	Heart: plain(func() paint.Shape {
		return paint.Disc(0.44, 0.3, 0.5).Plus(paint.Poly(0, -0.88, 0.81, -0.04, 0, 0.3, -0.2, 0)).Paired()
	}),
	Fist: plain(func() paint.Shape {
		short := paint.Line(0.18, -1, 0.36, -0.55, 0.36)
		lines := short.Plus(short.Move(0, -0.72)).Plus(paint.Line(0.18, -1.2, 0, -0.55, 0))
		return lines.Plus(paint.Star(8, 0.42, 0.78).Move(0.38, 0))
	}),
	Block: plain(func() paint.Shape {
		brace := paint.Line(0.18, -0.55, -0.55, 0.55, 0.55)
		return paint.Box(-0.6, -0.6, 0.6, 0.6, 0.1).Edge(0.2).Plus(brace).Turn(0.25)
	}),
	PlusOne: func(d *paint.Drawing) { d.Lettering("+1", 1, 0.18, ink).Lettering("+1", 1, 0.05, white) },
}
