// Package art holds the drawings of everything that moves: brawlers, guns,
// bullets, props and the symbols that effects are made of. Drawings are in the
// arena's units with y up. It knows how things look, never where they are.
package art

import (
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
)

// outlineWidth is the width of the dark outline around whatever can hurt or be hit.
const outlineWidth = 0.07

// maxSide is the longest sprite, in pixels.
const maxSide = 2000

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
	wood    = paint.Hex(0xC9763C)
	forest  = paint.Hex(0x3F9468)
	scarlet = paint.Hex(0xFF4458)
	azure   = paint.Hex(0x4AA8FF)
	violet  = paint.Hex(0xB45CFF)
)

// Cache bakes each drawing the first time that it is asked for, sharp up to one
// size, and keeps it.
type Cache struct {
	density  float64
	atlas    paint.Atlas
	sprites  map[Key]*paint.Sprite
	brawlers map[Skin]*Brawler
	pictures map[pictureKey]*paint.Sprite
	symbols  [symbolCount]*paint.Sprite
	pending  []*paint.Sprite // those with sizes that may not be baked yet
}

// Key names a drawing within a cache.
type Key struct {
	Kind, Look string
	Variant    int
}

// Caches outlive matches, so a rematch bakes nothing. Their sizes come in steps, so
// that dragging a window's corner seldom bakes.
var (
	matchCache *Cache
	menuCaches = map[float64]*Cache{}
)

func quantised(density float64) float64 {
	const step, minDensity, maxDensity = 1.26, 16, 250
	return math.Pow(step, math.Ceil(math.Log(geom.Clamp(density, minDensity, maxDensity))/math.Log(step)))
}

func newCache(density float64) *Cache {
	return &Cache{
		density: density, sprites: map[Key]*paint.Sprite{}, brawlers: map[Skin]*Brawler{},
		pictures: map[pictureKey]*paint.Sprite{},
	}
}

// MatchCache is sharp at density pixels a unit, and has pages large enough that a
// whole match is drawn from one. Only the latest is kept.
func MatchCache(density float64) *Cache {
	density = quantised(density)
	if matchCache == nil || matchCache.density != density {
		const pageUnits, minPageBits, maxPageBits = 24, 10, 12
		matchCache = newCache(density)
		matchCache.atlas.Side = 1 << int(geom.Clamp(math.Round(math.Log2(density*pageUnits)), minPageBits, maxPageBits))
	}
	return matchCache
}

// MenuCache is sharp at density pixels a unit, for the few pictures of a menu.
func MenuCache(density float64) *Cache {
	density = quantised(density)
	if menuCaches[density] == nil {
		menuCaches[density] = newCache(density)
	}
	return menuCaches[density]
}

// Sprite gives the sprite of a key, calling draw only the first time.
func (k *Cache) Sprite(key Key, draw func(*paint.Drawing)) *paint.Sprite {
	return k.bake(key, maxSide, draw)
}

// bake magnifies a sprite rather than make it more than side pixels long.
func (k *Cache) bake(key Key, side float64, draw func(*paint.Drawing)) *paint.Sprite {
	s, ok := k.sprites[key]
	if !ok {
		var d paint.Drawing
		draw(&d)
		s = k.atlas.Bake(&d, min(k.density, side/max(d.Bounds().W(), d.Bounds().H())))
		k.sprites[key], k.pending = s, append(k.pending, s)
	}
	return s
}

// PrewarmSome bakes a little of the sizes that sprites lack. It is for every frame that has time.
func (k *Cache) PrewarmSome() { k.pending = paint.Prewarm(k.pending) }

// Pending counts the sprites that are still to be prewarmed.
func (k *Cache) Pending() int { return len(k.pending) }

// shaded draws an outlined shape with a shadow along its underside.
func shaded(d *paint.Drawing, s paint.Shape, c paint.Colour) {
	d.Inked(s, c, outlineWidth*0.75).Fill(s.Minus(s.Move(0, min(s.Bounds().H()*0.3, 0.1))), shade)
}
