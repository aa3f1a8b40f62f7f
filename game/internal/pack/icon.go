package main

import (
	"bytes"
	_ "embed"
	"image"
	"image/png"

	"golang.org/x/image/draw"
)

// iconFile is drawn from the game's logo by `make pictures`, with the margin that macOS expects.
//
//go:embed icon.png
var iconFile []byte

func iconWithMargin() (image.Image, error) { return png.Decode(bytes.NewReader(iconFile)) }

// icons gives the icon at each size, as Windows and Linux show one: nearly filling its square.
func icons(sides ...int) ([]image.Image, error) {
	const marginShare = 12
	whole, err := iconWithMargin()
	if err != nil {
		return nil, err
	}
	plate := whole.Bounds().Inset(whole.Bounds().Dx() / marginShare)
	var all []image.Image
	for _, side := range sides {
		icon := image.NewRGBA(image.Rect(0, 0, side, side))
		draw.CatmullRom.Scale(icon, icon.Bounds(), whole, plate, draw.Src, nil)
		all = append(all, icon)
	}
	return all, nil
}
