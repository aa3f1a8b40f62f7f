// Package art holds the drawings of everything that moves: brawlers, guns,
// bullets, props and the marks that effects are made of. Drawings are in the
// arena's units with y up. It knows how things look, never where they are.
package art

import (
	"math"

	"ringout/render/paint"
)

// line is the width of the dark outline around whatever can hurt or be hit.
const line = 0.07

var (
	white   = paint.White
	ink     = paint.Ink
	shade   = paint.Hex(0x2A1470).Fade(0.26)
	shine   = white.Fade(0.55)
	steel   = paint.Hex(0xD5DAEE)
	iron    = paint.Hex(0x666C96)
	charred = paint.Hex(0x3A3560)
	cream   = paint.Hex(0xFFF3DC)
	flame   = paint.Hex(0xFF9A3C)
	cyan    = paint.Hex(0x6FF3FF)
	lime    = paint.Hex(0xB4F04C)
)

// Kit bakes each drawing the first time that it is asked for, sharp up to one
// size, and keeps it.
type Kit struct {
	density float64
	atlas   paint.Atlas
	sprites map[Key]*paint.Sprite
	outfits map[Dress]*Outfit
	marks   [markCount]*paint.Sprite
}

// Key names a drawing within a kit.
type Key struct {
	Kind, Look string
	Variant    int
}

// kits outlive matches, so a rematch bakes nothing.
var kits = map[int]*Kit{}

// KitFor gives a kit that is sharp at density pixels a unit. Sizes come in
// steps, so that dragging a window's corner seldom bakes.
func KitFor(density float64) *Kit {
	const step, mostKits, mostDensity = 1.26, 6, 260
	n := int(math.Ceil(math.Log(min(max(density, 16), mostDensity)) / math.Log(step)))
	if kits[n] == nil {
		if len(kits) >= mostKits {
			clear(kits)
		}
		k := &Kit{density: math.Pow(step, float64(n)), sprites: map[Key]*paint.Sprite{}, outfits: map[Dress]*Outfit{}}
		// A page about 24 units wide holds a whole match's art.
		k.atlas.Side = 1 << min(int(math.Round(math.Log2(k.density*24))), 12)
		kits[n] = k
	}
	return kits[n]
}

// Sprite gives the sprite of a key, calling draw only the first time.
func (k *Kit) Sprite(key Key, draw func(*paint.Drawing)) *paint.Sprite {
	s, ok := k.sprites[key]
	if !ok {
		var d paint.Drawing
		draw(&d)
		s = k.atlas.Bake(&d, k.density)
		k.sprites[key] = s
	}
	return s
}

// Baked counts the kit's sprites.
func (k *Kit) Baked() int { return len(k.sprites) }

// solid draws an outlined shape with a shadow along its underside.
func solid(d *paint.Drawing, s paint.Shape, c paint.Colour) {
	d.Inked(s, c, line*0.75).Fill(s.Minus(s.Move(0, min(s.Bounds().H()*0.3, 0.1))), shade)
}
