package scenery

import (
	"ringout/render/geom"
	"ringout/sim"
)

// wall is scenery that stops a straight shot.
type wall struct {
	shape
	block *block // that moves or breaks it; nil for fixed ground
}

func wallsOf(m *sim.Map, f *features) (walls []wall) {
	for i, solid := range m.Solids {
		if !solid.OneWay && len(solid.Outline) > 0 {
			walls = append(walls, wall{solidShape(solid), f.blocks[sim.SolidFeature][i]})
		}
	}
	for _, kind := range [...]sim.FeatureKind{sim.MachineFeature, sim.BodyFeature} {
		for _, b := range f.blocks[kind] {
			walls = append(walls, wall{b.shape, b})
		}
	}
	return walls
}

// Raycast is the share of the way between two points that is clear of
// walls, machines and bodies, as of the last Update.
func (s *Scenery) Raycast(from, to geom.Vec) float64 {
	share := 1.0
	for i := range s.walls {
		w, a, b := &s.walls[i], from, to
		if w.block != nil {
			if !w.block.there {
				continue
			}
			a, b = w.block.pose.Local(from), w.block.pose.Local(to)
		}
		if !geom.Bound(a, b).Overlaps(w.box) {
			continue
		}
		for _, part := range w.parts {
			if enters, leaves := geom.Span(a, b, part); enters < leaves {
				share = min(share, enters)
			}
		}
	}
	return share
}
