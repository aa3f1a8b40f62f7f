package sim

import (
	"slices"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// startRegrowing starts the timers of an assembly that is no longer whole. The first to end brings it all back.
func startRegrowing(f *Frame, group *assembly) {
	for _, body := range group.bodies {
		if body.Regrow > 0 && f.Wear[body.wear].Regrow == 0 {
			f.Wear[body.wear].Regrow = f.Tick.After(body.Regrow)
		}
	}
}

// regrow brings back a solid, a machine or a body's whole assembly, and reports whether nothing was in the way.
func regrow(f *Frame, ft *feature) bool {
	switch ft.Kind {
	case SolidFeature:
		for i := range ft.statics {
			if static := &ft.statics[i]; !static.OneWay && obstructed(f, placeStatic(static)) {
				return false
			}
		}
		phys.BitSet(f.Off[:]).Remove(int(ft.group()))
		renew(f, ft)
	case MachineFeature:
		body := f.machineAt(ft.Index, f.Tick)
		if obstructed(f, f.space.Place(&body)) {
			return false
		}
		f.Bodies[ft.Target()] = body
		renew(f, ft)
	case BodyFeature:
		if !canRegrow(f, ft.assembly) {
			return false
		}
		regrowAssembly(f, ft.assembly)
	}
	return true
}

// obstructed reports whether a shape would appear around a brawler, or around the centre of a prop or a body.
func obstructed(f *Frame, shape phys.Placed) bool { return obstructedBy(f, shape, f.movable) }

func obstructedBy(f *Frame, shape phys.Placed, obstacles []Target) bool {
	bounds := shape.Bounds()
	return slices.ContainsFunc(obstacles, func(t Target) bool {
		body := &f.Bodies[t]
		if !body.IsLive() {
			return false
		}
		if t.IsBrawler() {
			return bounds.Overlaps(f.space.Bounds(body)) && shape.Overlaps(f.space.Place(body))
		}
		return bounds.Contains(body.Pos) && shape.Nearest(body.Pos) == body.Pos
	})
}

func canRegrow(f *Frame, group *assembly) bool {
	for _, joint := range group.joints {
		for _, end := range f.content.Map.Joints[joint.Index].Ends {
			if end.Of.Kind == SolidFeature && !f.Stands(f.World, end.Of) {
				return false
			}
		}
	}
	others := make([]Target, 0, maxBodies)
	for _, t := range f.movable {
		if ft := f.featureAt(t); ft == nil || ft.assembly != group {
			others = append(others, t)
		}
	}
	return !slices.ContainsFunc(group.bodies, func(ft *feature) bool {
		body := f.mapBodyAtStart(ft.Index)
		// Whoever stands on a body that is still in its place sinks into it a little.
		body.Pos = body.Pos.Sub(fixed.Vec{Y: fixed.One / 16})
		return obstructedBy(f, f.space.Place(&body), others)
	})
}

func regrowAssembly(f *Frame, group *assembly) {
	for _, body := range group.bodies {
		addMapBody(f, body.Target(), f.mapBodyAtStart(body.Index))
		renew(f, body)
	}
	for _, joint := range group.joints {
		phys.BitSet(f.Broken[:]).Remove(joint.Index)
		if joint.wear != noWear {
			f.Wear[joint.wear] = Wear{}
		}
	}
}

func renew(f *Frame, ft *feature) {
	if ft.wear != noWear {
		f.Wear[ft.wear] = Wear{Grown: f.Tick}
	}
	area := f.areaOf(ft)
	f.EmitFor(Nobody, Event{Type: Regrew, Pos: area.Centre(), Power: area.Size().Len() / 2})
}
