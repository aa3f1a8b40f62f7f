package main

import (
	"bytes"
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/studio"
)

var plateColour, discColour = paint.Hex(0x4B2A8A), paint.Hex(0x6B399E)

// pageIcon fills its square, since a phone cuts its own shape out of the middle.
func pageIcon(side int) func(*bytes.Buffer) error {
	const emblemShare = 0.68 // within the circle that every phone keeps
	return func(file *bytes.Buffer) error {
		plate := new(paint.Drawing).Fill(paint.Box(-2, -2, 2, 2, 0), plateColour).Fill(paint.Disc(0, 0, 0.88), discColour)
		return encoder.Encode(file, emblemOn(plate, side, emblemShare))
	}
}

// desktopIcon has the rounded plate and the margin of macOS. The packages scale it for every system.
func desktopIcon(file *bytes.Buffer) error {
	const side, half, corner, emblemShare = 1024, 0.805, 0.36, 0.7
	plate := new(paint.Drawing).Fill(paint.Box(-half, -half, half, half, corner), plateColour)
	return encoder.Encode(file, emblemOn(plate.Fill(paint.Disc(0, 0, 0.72), discColour), side, emblemShare))
}

// emblemOn puts the window's icon on a plate, of which the picture shows -1 to 1.
func emblemOn(plate *paint.Drawing, side int, share float64) image.Image {
	icon := image.NewRGBA(image.Rect(0, 0, side, side))
	middle := icon.Bounds().Inset(int(float64(side) * (1 - share) / 2))
	studio.Frame(func(*ebiten.Image) {
		draw.Draw(icon, icon.Bounds(), plate.Square(side, float64(side)/2), image.Point{}, draw.Src)
		draw.Draw(icon, middle, ui.Emblem(middle.Dx()), image.Point{}, draw.Over)
	})
	return icon
}
