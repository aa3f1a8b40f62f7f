package render

import (
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// drawGhost draws an earlier run's brawler, at the moment that the picture has come to.
func (s paneRenderer) drawGhost() {
	tick := int(s.after.Tick)
	if tick < 1 || tick >= len(s.Ghost) {
		return
	}
	b := &s.Ghost[tick]
	anim := newAnimator(b)
	anim.place(&s.Ghost[tick-1], b, s.alpha, s.now)
	pose, body := anim.pose(b, &s.stage.Seats[sim.Challenger], s.now)
	parts, at := s.sprites.brawlers[sim.Challenger], s.world.Compose(body)
	const transparency, pallor = 0.45, 0.4
	s.c.Transparency = transparency
	parts.Draw(s.c, at, at, &pose)
	s.c.Transparency = 0
	s.c.Sprite(parts.Silhouette, at, paint.White.Fade(pallor))
}

// drawLaterGate outlines a gate whose turn is yet to come.
func (s paneRenderer) drawLaterGate(r geom.Rect) {
	s.c.Rect(r, paint.White.Fade(0.07))
	s.drawCorners(r, paint.White.Fade(0.4))
}

// drawToppleLine is a dashed line across a zone.
func (s paneRenderer) drawToppleLine(r geom.Rect) {
	for x := max(r.Min.X, s.rect.Min.X); x < min(r.Max.X, s.rect.Max.X); x += s.unit {
		s.c.Stroke(geom.V(x, r.Min.Y), geom.V(x+0.55*s.unit, r.Min.Y), 0.1*s.unit, paint.Gold.Fade(0.8))
	}
}

// drawTarget is a bullseye.
func (s paneRenderer) drawTarget(at geom.Vec) {
	centre, size := s.world.Point(at), s.unit*(1+0.05*math.Sin(s.now*5))
	for _, ring := range [...]struct {
		radius float64
		colour paint.Colour
	}{{0.56, paint.Ink}, {0.48, paint.Coral}, {0.33, paint.White}, {0.17, paint.Coral}} {
		s.c.Panel(geom.Bound(centre).Grow(ring.radius*size), ring.radius*size, ring.colour)
	}
}
