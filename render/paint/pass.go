package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/geom"
)

// pass is the least of a drawing that can be baked at a time: one sharp layer, within one tile.
type pass struct {
	layer
	tile image.Rectangle
}

// passes lists them in order, for some pixels to which place takes the drawing.
func (d *Drawing) passes(pixels image.Rectangle, place geom.Transform) []pass {
	passes := make([]pass, 0, len(d.layers))
	for _, l := range d.layers {
		if l.picture != nil {
			passes = append(passes, pass{layer: l})
			continue
		}
		// A large layer is baked in tiles, each the size of a page of masks.
		area := covering(place.Bound(l.bounds())).Intersect(pixels)
		for y := area.Min.Y; y < area.Max.Y; y += maxMaskSide {
			for x := area.Min.X; x < area.Max.X; x += maxMaskSide {
				tile := image.Rect(x, y, x+maxMaskSide, y+maxMaskSide).Intersect(area)
				passes = l.appendPasses(passes, tile, place.Size())
			}
		}
	}
	return passes
}

// appendPasses blurs by stacking ever smaller copies of the shape, each just opaque
// enough to bring the stack up to the next step of a smooth ramp.
func (l layer) appendPasses(passes []pass, tile image.Rectangle, density float64) []pass {
	const stepPixels, maxSteps = 2, 24
	if l.blur*density <= 1 {
		return append(passes, pass{l, tile})
	}
	steps := min(math.Ceil(l.blur*density/stepPixels)+1, maxSteps)
	var reached float64
	for step := 1.0; step <= steps; step++ {
		want := geom.Smooth(step / steps)
		share := (want - reached) / (1 - reached*float64(l.colour.A))
		grown := l.shape.Grow(l.blur * (0.5 - (step-0.5)/steps))
		passes = append(passes, pass{layer{shape: grown, colour: l.colour.Fade(share)}, tile})
		reached = want
	}
	return passes
}

func (p *pass) draw(dst *ebiten.Image, place geom.Transform) {
	switch {
	case p.picture != nil:
		p.picture.draw(dst, place, p.colour)
	case p.lettering != nil:
		baker.queue(fill{dst, p.tile.Min, baker.letteringMask(p.lettering, place, p.tile), p.colour})
	default:
		baker.queue(fill{dst, p.tile.Min, baker.shapeMask(p.shape, place, p.tile, 0), p.colour})
	}
}
