package render

import (
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
)

// eachPickup visits the points where weapons wait, in a mode that has them.
func (s paneRenderer) eachPickup(visit func(s paneRenderer, at geom.Transform, gun *paint.Sprite, available bool)) {
	for i, p := range s.stage.Map.Pickups {
		if s.stage.Mode.HasPickups() && i < len(s.after.Stock) && int(s.after.Stock[i]) < len(s.sprites.guns) {
			bob := geom.V(0, 0.08*math.Sin(s.now*2.6+float64(i)))
			visit(s, s.world.Move(geom.Of(p.Pos).Add(bob)), s.sprites.guns[s.after.Stock[i]], s.after.Pickups[i])
		}
	}
}

func (s paneRenderer) drawPickupRings() {
	s.eachPickup(func(s paneRenderer, at geom.Transform, _ *paint.Sprite, available bool) {
		colour := paint.White.Fade(0.16)
		if available {
			colour = paint.Gold
			s.c.Ring(at.Origin, 0.39*s.unit, 0.78*s.unit, paint.Hex(0xFFF0B8).Fade(0.22))
		}
		for i := range 4 {
			s.c.Arc(at.Origin, 0.78*s.unit, 0.06*s.unit, s.now*0.9+float64(i)*math.Pi/2, 1.15, colour)
		}
	})
}

func (s paneRenderer) drawPickups() {
	s.eachPickup(func(s paneRenderer, at geom.Transform, gun *paint.Sprite, available bool) {
		if available {
			s.c.Sprite(gun, at.Turn(0.3).Move(gun.Bounds.Centre().Scale(-1)), paint.White)
		}
	})
}
