package scenery

import (
	"math"

	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// Scenery is one map, as meshes and plants in its theme.
type Scenery struct {
	Backdrop *Backdrop

	theme  *theme
	ground paint.Mesh
	features
	walls    []wall
	painting *painting
	plants   []placedPlant
	cache    *art.Cache
	sprites  []*paint.Sprite // of the theme's plants: the tall, the low, then the hanging
}

type placedPlant struct {
	plant     int
	transform geom.Transform
	sway      float64
}

const (
	maxPlants = 4000
	// minPlantScale is the pixels a unit below which plants are only noise.
	minPlantScale = 7
)

// New builds the scenery of a map.
func New(m *sim.Map) *Scenery { return NewPausing(m, func() {}) }

// NewPausing is New for another goroutine. It calls pause between short stretches of work.
func NewPausing(m *sim.Map, pause func()) *Scenery {
	colours := themeOf(m.Theme).in(&m.Palette)
	s := &Scenery{Backdrop: BackdropOf(m.Theme).under(colours), theme: colours}
	land := newTerrain(m.Solids, pause)
	s.features = newFeatures(m, s.theme, land)
	s.walls = wallsOf(m, &s.features)
	s.painting = newPainting(m, &s.features)
	builder := groundBuilder{land, s.theme, &s.ground}
	builder.addUndersides(m.Hazards)
	builder.addUnmerged()
	for _, machine := range m.Machines {
		addTrack(&s.ground, s.theme, machine)
	}
	for _, solid := range m.Solids {
		if solid.OneWay && ordinary(solid) && len(solid.Outline) > 2 {
			addPlatform(&s.ground, s.theme, geom.Points(solid.Outline))
		}
	}
	builder.addRock()
	builder.addTurf()
	builder.addOutline()
	for _, e := range land.boundary {
		s.scatterPlants(land, e)
	}
	return s
}

// scatterPlants sets them along a stretch of boundary, wherever they have room.
func (s *Scenery) scatterPlants(land *terrain, e edge) {
	const spacing, edgeMargin = 1.15, 0.55
	t, up := s.theme, e.normal().Y
	if math.Abs(up) < 0.5 {
		return
	}
	box := geom.Bound(e.from, e.to)
	first := int(math.Ceil((box.Min.X + edgeMargin) / spacing))
	for i := first; float64(i)*spacing < box.Max.X-edgeMargin && len(s.plants) < maxPlants; i++ {
		random := func(n int) float64 { return geom.Noise(i*8+n, int(math.Round(e.from.Y*3))) }
		at := e.from.Lerp(e.to, geom.Ramp((float64(i)+0.4*random(0)-0.2)*spacing, e.from.X, e.to.X))
		room := 4 * land.airShare(at, geom.V(0, math.Copysign(4, up)))
		pick := func(from []plant) int { return int(random(1) * float64(len(from))) }
		g := placedPlant{transform: geom.At(at, 0.8+0.4*random(2)).Stretch(math.Copysign(1, random(3)-0.5), 1)}
		switch {
		case up < 0 && room > 3.5 && random(4) < 0.36:
			g.plant, g.sway = len(t.tall)+len(t.low)+pick(t.hanging), 0.06
		case up > 0.95 && room > 3.9 && i%4 == 0 && random(4) < 0.5:
			g.plant, g.sway = pick(t.tall), 0.012
		case up > 0.95 && room > 1 && random(5) < 0.55:
			g.plant, g.sway = len(t.tall)+pick(t.low), 0.07
		default:
			continue
		}
		if t.plated && up > 0 {
			g.sway = 0
		}
		s.plants = append(s.plants, g)
	}
}

// Bake takes the plants' sprites from a cache, readies the map's pictures, and must come before Draw.
func (s *Scenery) Bake(cache *art.Cache) {
	s.painting.bake()
	if s.cache == cache {
		return
	}
	s.cache, s.sprites = cache, s.sprites[:0]
	for _, group := range [][]plant{s.theme.tall, s.theme.low, s.theme.hanging} {
		for _, p := range group {
			key := art.Key{Kind: "plant", Look: s.theme.name, Variant: len(s.sprites)}
			s.sprites = append(s.sprites, cache.Sprite(key, p))
		}
	}
}

// Draw draws all that is behind the brawlers.
func (s *Scenery) Draw(c *paint.Canvas, world geom.Transform, seconds float64) {
	if world.Size() >= minPlantScale {
		seen := c.Seen(world).Grow(4)
		for _, g := range s.plants {
			if at := g.transform.Origin; seen.Has(at) {
				lean := geom.V(g.sway*math.Sin(seconds*1.7+at.X*0.8), 0)
				g.transform.Y = g.transform.Y.Add(lean)
				c.Sprite(s.sprites[g.plant], world.Compose(g.transform), paint.White)
			}
		}
	}
	s.drawBehindGround(c, world, seconds)
	c.Mesh(&s.ground, world)
	s.painting.draw(c, world, sim.OverGround, seconds)
	s.drawOverGround(c, world, seconds)
}

// Triangles counts those of all the fixed scenery.
func (s *Scenery) Triangles() int { return s.ground.Triangles() }
