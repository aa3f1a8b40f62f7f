package render

import (
	"math"

	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/scenery"
	"ringout/sim"
)

// interpolated is the transform of something on its way from one pose to the next.
func (s paneRenderer) interpolated(before, after sim.Pose) geom.Transform {
	return s.world.Compose(scenery.Interpolate(before, after, s.alpha))
}

func (s paneRenderer) drawProps() {
	for i, p := range s.after.Props {
		if int(p.Kind) >= len(s.sprites.props) {
			continue
		}
		transform, sprite := s.interpolated(s.props[i], p.Pose), s.sprites.props[p.Kind]
		if p.Lit {
			transform = transform.Scale(1.08 + 0.06*math.Sin(s.now*45))
		}
		s.c.Sprite(sprite, transform, paint.White)
		if s.seated(p.Sender) {
			s.c.Sprite(s.sprites.propCoats[p.Kind], transform, s.sprites.brawlers[p.Sender].Colour)
		}
		if p.Lit {
			s.c.Sprite(sprite, transform, paint.White.Glow().Fade(0.5+0.5*s.Flash))
		}
		look := &s.stage.Props[p.Kind]
		if outline := &look.Outline; len(outline.Points) == 1 && look.Picture.IsZero() {
			s.drawSymbol(art.Gloss, geom.Upright(transform.Origin, s.unit*(outline.Radius.Float()-0.03)), paint.White)
		}
	}
}
