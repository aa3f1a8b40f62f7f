package editor

import (
	"math"

	"ringout/render/paint"
	"ringout/render/ui"
)

// The colours of the tools' pictures.
var (
	rock   = paint.Hex(0x9486D8)
	timber = paint.Hex(0xE0A060)
	steel  = paint.Hex(0xC4CCE0)
	fire   = paint.Hex(0xFF7A3C)
	sea    = paint.Hex(0x56B4E9)
	frost  = paint.Hex(0xBDEEFF)
)

// icon is an outlined shape, with a detail on it.
func icon(body paint.Shape, colour paint.Colour, detail paint.Shape, tint paint.Colour) ui.Icon {
	return ui.NewIcon(func() *paint.Drawing {
		return new(paint.Drawing).Inked(body, colour, 0.14).Fill(detail, tint)
	})
}

var (
	slabShape    = paint.Box(-1.1, -0.35, 1.1, 0.45, 0.15)
	squareShape  = paint.Box(-0.8, -0.8, 0.8, 0.8, 0.14)
	discShape    = paint.Disc(0, 0, 0.85)
	poolShape    = paint.Box(-1.05, -0.3, 1.05, 0.8, 0.2).Plus(paint.Disc(0.55, -0.25, 0.42).Paired())
	bubbles      = paint.Disc(-0.45, 0.3, 0.18).Plus(paint.Disc(0.4, 0.05, 0.24))
	arrowShape   = paint.Line(0.2, -0.6, 0.05, 0.6, 0.05).Plus(paint.Line(0.2, 0.35, -0.15, 0.6, 0.05, 0.35, 0.25))
	blobShape    = paint.Poly(-0.9, -0.1, -0.4, -0.7, 0.2, -0.3, 0.8, -0.6, 0.9, 0.3, 0.1, 0.8, -0.6, 0.6).Grow(0.1)
	wedgeShape   = paint.Poly(0.25, -0.8, 1, 0.75, 0.25, 0.75)
	signShape    = paint.Poly(0, -0.8, 0.9, 0.7, -0.9, 0.7).Grow(0.1)
	exclamation  = paint.Line(0.22, 0, -0.3, 0, 0.1).Plus(paint.Disc(0, 0.48, 0.13))
	frameCorners = paint.Line(0.24, 0.35, -0.75, 0.85, -0.75, 0.85, -0.3).Paired()

	selectIcon = ui.Glyph(paint.Poly(-0.55, -0.95, 0.75, 0.2, 0.2, 0.3, 0.5, 0.85, 0.2, 1, -0.1, 0.45, -0.55, 0.8))
	eraseIcon  = icon(paint.Box(-0.9, -0.45, 0.9, 0.45, 0.2).Turn(-0.7), paint.Coral,
		paint.Box(-0.9, -0.45, -0.2, 0.45, 0.2).Turn(-0.7), paint.White)
	islandIcon = icon(paint.Poly(-1.1, -0.6, 1.1, -0.6, 1, 0, 0.45, 0.45, 0, 0.9, -0.5, 0.4, -1, 0.05), rock,
		paint.Box(-1.1, -0.65, 1.1, -0.25, 0.12), paint.Mint)
	platformIcon = icon(paint.Box(-1.1, -0.4, 1.1, 0, 0.15), timber,
		paint.Line(0.2, -0.35, 0.75, 0, 0.4, 0.35, 0.75), paint.White)
	bridgeIcon = icon(paint.Line(0.34, -1, 0, -0.45, 0.45, 0.45, 0.45, 1, 0), timber,
		paint.Line(0.16, 1, 0, 1.15, -0.75).Paired(), paint.White)
	spawnIcon = icon(paint.Box(-0.65, -0.9, 0.65, 0.7, 0.6).Plus(paint.Disc(0.35, 0.75, 0.22).Paired()), sea,
		paint.Box(-0.45, -0.45, 0.45, 0.05, 0.22).Minus(paint.Disc(0.18, -0.2, 0.1).Paired()), paint.Ink)
	pickupIcon = icon(paint.Box(-0.9, -0.5, 1, 0.05, 0.12).Plus(paint.Line(0.45, -0.45, 0, -0.6, 0.55)), paint.Gold,
		paint.Box(0.1, -0.3, 0.8, -0.16, 0.05), paint.Ink)
	freehandIcon = icon(blobShape, rock, blobShape.Minus(blobShape.Move(0, 0.3)), paint.Mint)
	blockIcon    = icon(squareShape, rock, paint.Box(-0.8, -0.8, 0.8, -0.4, 0.12), paint.Mint)
	crateIcon    = icon(squareShape, timber, paint.Line(0.16, -0.5, -0.5, 0.5, 0.5).Paired(), paint.Ink.Fade(0.6))
	lavaIcon     = icon(poolShape, fire, bubbles, paint.Gold)
	waterIcon    = icon(poolShape, sea, bubbles, frost)
	springIcon   = icon(paint.Box(-0.9, 0.35, 0.9, 0.85, 0.2), paint.Coral,
		paint.Line(0.24, -0.45, -0.35, 0, -0.8, 0.45, -0.35).Plus(paint.Line(0.24, 0, -0.7, 0, 0)), paint.White)
	moverIcon = icon(slabShape, steel, arrowShape.Paired(), paint.Ink)
	beltIcon  = icon(paint.Box(-1.1, -0.35, 1.1, 0.45, 0.4), paint.Gold, arrowShape, paint.Ink)
	iceIcon   = icon(slabShape, frost, paint.Line(0.18, -0.6, 0.2, -0.3, -0.15), paint.White)
	ropeIcon  = icon(paint.Disc(0.35, 0.5, 0.45), steel, paint.Line(0.18, -0.6, -0.95, 0.15, 0.15), timber)
	hingeIcon = icon(paint.Line(0.5, -0.9, 0.45, 0, -0.3, 0.9, 0.45), timber, paint.Disc(0, -0.25, 0.2), paint.Ink)
	weldIcon  = icon(slabShape, steel, paint.Star(6, 0.3, 0.7), fire)
	rotorIcon = icon(paint.Box(-1.1, -0.25, 1.1, 0.25, 0.12).Turn(-0.6), steel, paint.Disc(0, 0, 0.3), paint.Coral)
	wheelIcon = icon(discShape, steel, paint.Disc(0, 0, 0.25), paint.Ink)

	boulderIcon   = icon(discShape, rock, discShape.Minus(discShape.Move(0, 0.35)), paint.Mint)
	breakableIcon = icon(squareShape, rock, paint.Line(0.14, 0.1, -0.8, -0.25, -0.2, 0.25, 0.15, -0.1, 0.8), paint.Ink)
	crumblyIcon   = icon(paint.Box(0.1, -0.6, 1, 0, 0.1).Paired(), timber, bubbles.Move(0, 0.45), timber)
	spikesIcon    = icon(paint.Poly(-1, 0.7, -0.65, -0.6, -0.33, 0.4, 0, -0.6, 0.33, 0.4, 0.65, -0.6, 1, 0.7), steel,
		paint.Box(-1, 0.5, 1, 0.75, 0.05), paint.Coral)
	propIcon = icon(paint.Box(-0.6, -0.85, 0.6, 0.85, 0.25), paint.Coral,
		paint.Box(-0.6, -0.2, 0.6, 0.2, 0), paint.Gold)
	dropIcon = icon(paint.Box(-0.4, 0.1, 0.4, 0.9, 0.1), timber, paint.Line(0.16, 0.3, -0.9, 0.3, -0.3).Paired(), frost)
	hillIcon = ui.Crown
	goalIcon = icon(paint.Poly(-0.5, -0.9, 0.85, -0.4, -0.5, 0.1), paint.Coral,
		paint.Line(0.2, -0.6, -0.9, -0.6, 0.9), paint.White)
	ballIcon = icon(discShape, paint.White, paint.Star(5, 0.3, 0.45), paint.Ink)

	undoIcon   = ui.Glyph(hookedArrow(1))
	redoIcon   = ui.Glyph(hookedArrow(-1))
	mirrorIcon = ui.Glyph(wedgeShape.Paired())
	flipIcon   = ui.Glyph(arrowShape.Scale(1.5).Paired())
	turnIcon   = ui.Glyph(paint.Disc(0, 0, 0.85).Minus(paint.Disc(0, 0, 0.55)).Minus(paint.Box(0.1, -0.3, 1, 0.25, 0)).
			Plus(paint.Poly(0.2, -0.25, 1, -0.9, 1, -0.05)))
	snapIcon = ui.Glyph(paint.Line(0.22, 0.35, -0.85, 0.35, 0.85).Paired().
			Plus(paint.Line(0.22, 0.35, -0.85, 0.35, 0.85).Paired().Turn(math.Pi / 2)))
	copyIcon = ui.Glyph(paint.Box(-0.9, -0.9, 0.35, 0.35, 0.15).Minus(paint.Box(-0.5, -0.5, 1, 1, 0.15)).
			Plus(paint.Box(-0.3, -0.3, 0.9, 0.9, 0.15)))
	slidersIcon = ui.Glyph(paint.Line(0.22, -0.9, -0.45, 0.9, -0.45).Plus(paint.Line(0.22, -0.9, 0.45, 0.9, 0.45)).
			Plus(paint.Disc(-0.35, -0.45, 0.34)).Plus(paint.Disc(0.35, 0.45, 0.34)))
	shareIcon = ui.Glyph(paint.Line(0.18, 0.6, -0.6, -0.6, 0, 0.6, 0.6).Plus(paint.Disc(-0.6, 0, 0.34)).
			Plus(paint.Disc(0.6, -0.6, 0.34)).Plus(paint.Disc(0.6, 0.6, 0.34)))
	matchIcon = ui.Glyph(paint.Box(-0.8, -0.8, 0.8, 0.8, 0.7).Minus(paint.Box(-0.55, -0.35, 0.55, 0.2, 0.25)).
			Plus(paint.Disc(0.23, -0.08, 0.12).Paired()))
	moreIcon    = ui.Glyph(paint.Disc(0.75, 0, 0.25).Paired().Plus(paint.Disc(0, 0, 0.25)))
	tickIcon    = ui.Glyph(paint.Line(0.36, -0.75, 0.05, -0.2, 0.6, 0.8, -0.55))
	fitIcon     = ui.Glyph(frameCorners.Plus(frameCorners.Turn(math.Pi)))
	warningIcon = icon(signShape, paint.Gold, exclamation, paint.Ink)
	errorIcon   = icon(signShape, paint.Coral, exclamation, paint.Ink)
)

// hookedArrow points left, or right if x is -1.
func hookedArrow(x float64) paint.Shape {
	shaft := paint.Line(0.32, -0.7*x, -0.35, 0.35*x, -0.35, 0.75*x, -0.05, 0.75*x, 0.4, 0.35*x, 0.7, -0.3*x, 0.7)
	return shaft.Plus(paint.Poly(-1.05*x, -0.35, -0.4*x, -0.95, -0.4*x, 0.25))
}
