package main

import (
	"bytes"
	"image"
	"image/draw"

	"ringout/scenes/studio"
)

var fight = studio.Config{Map: "skyline", Mode: "rumble", Bots: 4}

// One match for each theme.
var themes = []studio.Config{
	{Map: "gorge", Mode: "rumble", Bots: 4},
	{Map: "steamer", Mode: "rumble", Bots: 4},
	{Map: "caldera", Mode: "hill", Bots: 4, Teams: 2},
	{Map: "seesaw", Mode: "rumble", Bots: 4},
	{Map: "topple", Mode: "rumble", Bots: 4},
	{Map: "bigtop", Mode: "rumble", Bots: 4},
	{Map: "wrecker", Mode: "rumble", Bots: 4},
	{Map: "glacier", Mode: "rumble", Bots: 16},
}

func still(file *bytes.Buffer) error {
	match, err := bestMoment(fight, studio.Window, 48, 1)
	if err != nil {
		return err
	}
	return encoder.Encode(file, match.Screenshot())
}

func sheet(file *bytes.Buffer) error {
	const across = 2
	cell := image.Pt(960, 540)
	all := image.NewRGBA(image.Rect(0, 0, across*cell.X, len(themes)/across*cell.Y))
	for i, config := range themes {
		match, err := bestMoment(config, cell, 4, 1)
		if err != nil {
			return err
		}
		at := image.Pt(i%across*cell.X, i/across*cell.Y)
		draw.Draw(all, image.Rectangle{at, at.Add(cell)}, match.Screenshot(), image.Point{}, draw.Src)
	}
	return encoder.Encode(file, all)
}
