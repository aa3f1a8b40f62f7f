package main

import (
	"bytes"
	"image"
	"image/gif"

	"ringout/render/gifenc"
	"ringout/sim"
)

const (
	gifSeconds    = 5
	ticksPerFrame = 3
	framesPerCut  = 5
	mostGIFBytes  = 2_900_000
)

func animation(file *bytes.Buffer) error {
	match, err := bestMoment(fight, image.Pt(720, 405), 6, gifSeconds*sim.TickRate)
	if err != nil {
		return err
	}
	match.Arena.Shake = 0.5 // every shaken frame is stored whole
	encoder := gifenc.Encoder{Tolerance: 100}
	for range gifSeconds * sim.TickRate / ticksPerFrame {
		encoder.Add(match.Screenshot(), 100*ticksPerFrame/sim.TickRate)
		match.Play(ticksPerFrame)
	}
	// A restless camera makes large frames; then the end is cut.
	for all := &encoder.GIF; ; {
		file.Reset()
		if err := gif.EncodeAll(file, all); err != nil || file.Len() < mostGIFBytes {
			return err
		}
		kept := len(all.Image) - framesPerCut
		all.Image, all.Delay = all.Image[:kept], all.Delay[:kept]
	}
}
