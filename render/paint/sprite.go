package paint

import "ringout/render/geom"

// A sprite has a picture at each step smaller, down to the least side, so that a
// camera can pull back without shimmer.
const (
	levelStep = 0.62
	leastSide = 12
)

// Sprite is a drawing as pixels, at one or more sizes. Each size is painted when
// it is first drawn, so a first frame pays only for what it shows.
type Sprite struct {
	// Bounds holds the drawing, in its own units.
	Bounds geom.Rect

	atlas   *Atlas
	drawing *Drawing
	levels  []patch // from the largest; without a page until painted
}

// Bake makes a sprite that is sharp at density pixels a unit and at any less. It keeps d.
func (a *Atlas) Bake(d *Drawing, density float64) *Sprite {
	s := &Sprite{Bounds: d.Bounds(), atlas: a, drawing: d}
	side := max(s.Bounds.W(), s.Bounds.H())
	for ; ; density *= levelStep {
		s.levels = append(s.levels, patch{density: density})
		if side*density*levelStep < leastSide {
			return s
		}
	}
}

// Finish paints every size now, so that no later frame has to.
func (s *Sprite) Finish() {
	for i := range s.levels {
		s.painted(i)
	}
}

// level is the smallest picture that need not be magnified to size pixels a unit.
func (s *Sprite) level(size float64) *patch {
	i := 0
	for i+1 < len(s.levels) && s.levels[i+1].density >= size*0.97 {
		i++
	}
	return s.painted(i)
}

func (s *Sprite) painted(level int) *patch {
	p := &s.levels[level]
	if p.page == nil {
		*p = s.atlas.add(s.drawing.Raster(p.density), p.density)
	}
	return p
}
