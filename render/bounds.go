package render

import (
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
)

// drawBounds shows the sides and the bottom closing in during sudden death.
func (s paneRenderer) drawBounds() {
	if s.after.Bounds == s.stage.Map.Bounds {
		return
	}
	safe := s.world.Bound(geom.RectOf(s.before.Bounds).Lerp(geom.RectOf(s.after.Bounds), s.alpha))
	safe.Min.Y = min(s.rect.Min.Y, safe.Max.Y) // the top is open
	all, danger := s.rect.Union(safe), paint.Hex(0xE0203C).Fade(0.4)
	s.c.Rect(geom.Rect{Min: all.Min, Max: geom.V(safe.Min.X, all.Max.Y)}, danger)
	s.c.Rect(geom.Rect{Min: geom.V(safe.Max.X, all.Min.Y), Max: all.Max}, danger)
	s.c.Rect(geom.Rect{Min: safe.At(0, 1), Max: geom.V(safe.Max.X, all.Max.Y)}, danger)
	corners := safe.Corners()
	for i := 1; i < 4; i++ {
		from, to := corners[i], corners[(i+1)%4]
		s.c.Stroke(from, to, (0.45+0.12*math.Sin(s.now*8))*s.unit, paint.Coral.Fade(0.55))
		s.c.Stroke(from, to, 0.1*s.unit, paint.White)
	}
}
