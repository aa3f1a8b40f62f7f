package paint

import "ringout/render/geom"

// A sprite has mip levels, each a step smaller, so that a camera can pull back without shimmer.
const (
	mipStep    = 0.62
	minMipSide = 12   // pixels
	mipSlack   = 0.97 // a level this close to the wanted size is magnified to it
)

// Sprite is a drawing as pixels, at one or more sizes. Each size is baked when
// it is first drawn, so a first frame pays only for what it shows.
type Sprite struct {
	// Bounds holds the drawing, in its own units.
	Bounds geom.Rect

	atlas   *Atlas
	drawing *Drawing
	levels  []mipLevel // from the largest
}

type mipLevel struct {
	bakeJob // without a page until it is begun
	density float64
}

// Bake makes a sprite that is sharp at density pixels a unit and at any less. It keeps d.
func (a *Atlas) Bake(d *Drawing, density float64) *Sprite {
	s := &Sprite{Bounds: d.Bounds(), atlas: a, drawing: d}
	baker.work += workPerLayer * len(d.layers)
	side := max(s.Bounds.W(), s.Bounds.H())
	for ; ; density *= mipStep {
		s.levels = append(s.levels, mipLevel{density: density})
		if side*density*mipStep < minMipSide {
			return s
		}
	}
}

// prewarmWork is the baking of one Prewarm, in bakeQueue's units.
const prewarmWork = 1000

// Prewarm bakes a few of the sizes that sprites lack, so that no later frame has to, unless
// what is on the screen is waiting to be baked. It gives the sprites that it has not finished.
func Prewarm(sprites []*Sprite) []*Sprite {
	if budget.limited && budget.wasBehind {
		return sprites
	}
	limit := baker.work + prewarmWork
	if budget.limited {
		limit = budget.end
	}
	for ; len(sprites) > 0; sprites = sprites[1:] {
		for i := range sprites[0].levels {
			if !sprites[0].bake(i, limit) {
				return sprites
			}
		}
	}
	return nil
}

// level is the smallest picture that need not be magnified to size pixels a unit.
// If a canvas defers finishing that, it is the largest that there is, or nil.
func (s *Sprite) level(size float64, c *Canvas) *mipLevel {
	i := 0
	for i+1 < len(s.levels) && s.levels[i+1].density >= size*mipSlack {
		i++
	}
	if s.bake(i, c.workLimit()) {
		return &s.levels[i]
	}
	budget.behind = true
	for i := range s.levels {
		if s.levels[i].done() {
			return &s.levels[i]
		}
	}
	return nil
}

// bake works on a level up to a limit of the baker's work, and reports whether it is done.
func (s *Sprite) bake(i, limit int) bool {
	level := &s.levels[i]
	if !level.done() && baker.work < limit {
		if level.page == nil {
			level.bakeJob = s.atlas.begin(s.drawing, level.density)
		}
		level.advance(limit)
	}
	return level.done()
}
