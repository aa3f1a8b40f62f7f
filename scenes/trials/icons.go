package trials

import (
	"math"

	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/sim"
)

var medalColours = [...]paint.Colour{
	sim.NoMedal: paint.Slate, sim.Bronze: paint.Hex(0xE09358), sim.Silver: paint.Hex(0xD5E0F2), sim.Gold: paint.Gold,
}

// The medals differ in their marks too, so that colour is not the only cue.
var medalIcons = [...]ui.Icon{
	sim.NoMedal: medalIcon(sim.NoMedal, paint.Disc(0, 0, 0.1)),
	sim.Bronze:  medalIcon(sim.Bronze, paint.Disc(0, 0, 0.24)),
	sim.Silver:  medalIcon(sim.Silver, paint.Star(4, 0.24, 0.44)),
	sim.Gold:    medalIcon(sim.Gold, paint.Star(5, 0.22, 0.48).Turn(math.Pi)),
}

func medalIcon(medal sim.Medal, mark paint.Shape) ui.Icon {
	return ui.NewIcon(func() *paint.Drawing {
		metal, ribbon := medalColours[medal], paint.Coral
		if medal == sim.NoMedal {
			ribbon = metal
		}
		return new(paint.Drawing).
			Inked(paint.Poly(0.12, -1, 0.66, -1, 0.26, -0.1, -0.26, -0.1).Paired(), ribbon, 0.09).
			Inked(paint.Disc(0, 0.28, 0.72), metal.Mix(paint.Ink, 0.25), 0.09).
			Fill(paint.Disc(0, 0.28, 0.57), metal).
			Fill(mark.Move(0, 0.28), metal.Mix(paint.Ink, 0.45))
	})
}

var (
	retryIcon = ui.Glyph(paint.Bow(0.36, 0.85, -0.6, 4.1).Plus(paint.Poly(-1.05, -1.15, 0.15, -1, -0.3, -0.1)))
	// lessonIcon is a mortarboard.
	lessonIcon = ui.NewIcon(func() *paint.Drawing {
		return new(paint.Drawing).
			Inked(paint.Box(-0.58, -0.1, 0.58, 0.68, 0.25), paint.Mint.Mix(paint.Ink, 0.3), 0.09).
			Inked(paint.Poly(-1.1, -0.25, 0, -0.78, 1.1, -0.25, 0, 0.28), paint.Mint, 0.09).
			Fill(paint.Line(0.1, 0, -0.25, 0.82, 0, 0.82, 0.45).Plus(paint.Disc(0.82, 0.52, 0.14)), paint.Gold)
	})
)
