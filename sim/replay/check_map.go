package replay

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

func validMap(m *sim.Map, s *sim.Stage) bool {
	area := func(r fixed.Rect) bool {
		return onMap(r.Min) && onMap(r.Max) && r.Min.X < r.Max.X && r.Min.Y < r.Max.Y
	}
	return validAsset(m.Asset) && area(m.Bounds) && all(m.Spawns, onMap) && all(m.Balls, onMap) &&
		all(m.PropZones, area) && all(m.Hills, area) && all(m.Goals, area) &&
		len(m.Machines) <= sim.MaxMachines && len(m.Pickups) <= sim.MaxPickups &&
		all(m.Solids, func(s sim.Solid) bool {
			circle := len(s.Outline) == 1 && onMap(s.Outline[0]) && fixed.Between(s.Radius, 1, maxExtent)
			return all(s.Parts, validPolygon) && (circle || s.Radius == 0 && validPolygon(s.Outline))
		}) &&
		all(m.Machines, func(m sim.Machine) bool {
			return onMap(m.Centre) && onMap(m.Travel) &&
				fixed.Between(m.Half.X, 1, maxExtent) && fixed.Between(m.Half.Y, 1, maxExtent)
		}) &&
		all(m.Pickups, func(p sim.Pickup) bool { return onMap(p.Pos) && int(p.Weapon) < len(s.Weapons) }) &&
		all(m.Props, func(p sim.PlacedProp) bool { return onMap(p.Pos) && int(p.Kind) < len(s.Props) })
}

func onMap(p fixed.Vec) bool { return p.Within(maxExtent) }

func validPolygon(corners []fixed.Vec) bool { return len(corners) >= 3 && all(corners, onMap) }

func hasFeature(m *sim.Map, f sim.Feature) bool { return 0 <= f.Index && f.Index < m.Count(f.Kind) }

// validFeatures checks the map's bodies, joints, hazards and surfaces, and all that points at them.
func validFeatures(s *sim.Stage) bool {
	m := &s.Map
	exists := func(f sim.Feature) bool { return hasFeature(m, f) }
	end := func(e sim.JointEnd) bool {
		return onMap(e.At) && (e.Of == sim.Feature{} || exists(e.Of) && e.Of.Kind != sim.JointFeature)
	}
	return len(m.Bodies) <= sim.MaxMapBodies && len(m.Joints) <= sim.MaxJoints && len(m.Hazards) <= sim.MaxHazards &&
		len(s.Breakables) <= sim.MaxBreakables && all(s.Breakables, exists) &&
		all(m.Solids, func(s sim.Solid) bool { return validSurface(s.Surface) }) &&
		all(m.Machines, func(m sim.Machine) bool { return validSurface(m.Surface) }) &&
		all(m.Bodies, func(b sim.MapBody) bool {
			return onMap(b.Pos) && validBody(b.Outline) && validSurface(b.Surface)
		}) &&
		all(s.Pieces, func(p sim.PieceLook) bool { return exists(p.Of) && validBody(p.Outline) }) &&
		all(m.Joints, func(j sim.Joint) bool {
			return j.Kind <= phys.Weld && all(j.Ends[:], end) && fixed.Between(j.Length, 0, phys.MaxRopeLength)
		}) &&
		all(m.Hazards, validHazard)
}

func validSurface(s sim.Surface) bool {
	return fixed.Between(s.Friction(), 0, phys.MaxFriction) &&
		fixed.V(s.Belt, s.Spring).Within(phys.MaxSurfaceSpeed)
}

func validBody(o sim.Outline) bool {
	return (len(o.Points) == 1 || len(o.Points) >= 3) && len(o.Points) <= phys.MaxVertices &&
		all(o.Points, within(phys.MaxBodyRadius)) && fixed.Between(o.Radius, 0, phys.MaxBodyRadius)
}

func validHazard(h sim.Hazard) bool {
	timely := func(t sim.Ticks) bool { return fixed.Between(t, 0, sim.MaxLength) }
	return slices.Contains([]sim.HazardKind{sim.Lava, sim.Water, sim.Spikes}, h.Kind) &&
		validPolygon(h.Outline) && all(h.Parts, validPolygon) && h.Bounds == fixed.BoundsOf(h.Outline) &&
		fixed.Between(h.Rise, 0, maxExtent) && timely(h.Delay) && timely(h.Trip)
}
