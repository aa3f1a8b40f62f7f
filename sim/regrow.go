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

// regrow brings back a solid, a machine or a body's whole assembly, once nothing is in the way.
func regrow(f *Frame, ft *feature) {
	switch ft.Kind {
	case SolidFeature:
		for i := range ft.statics {
			if static := &ft.statics[i]; !static.OneWay && obstructed(f, placeStatic(static), nil) {
				return
			}
		}
		phys.BitSet(f.Off[:]).Remove(int(ft.group()))
		renew(f, ft)
	case MachineFeature:
		if body := f.machineAt(ft.Index, f.Tick); !obstructed(f, f.space.Place(&body), nil) {
			f.Bodies[ft.Target()] = body
			renew(f, ft)
		}
	case BodyFeature:
		if canRegrow(f, ft.assembly) {
			regrowAssembly(f, ft.assembly)
		}
	}
}

// obstructed reports whether a shape would appear around a brawler, or around the centre
// of a prop or of a body that is not of an assembly.
func obstructed(f *Frame, shape phys.Placed, own *assembly) bool {
	return slices.ContainsFunc(f.movable, func(t Target) bool {
		body := &f.Bodies[t]
		if ft := f.featureAt(t); !body.IsLive() || ft != nil && ft.assembly == own {
			return false
		}
		if t.IsBrawler() {
			return shape.Overlaps(f.space.Place(body))
		}
		return shape.Nearest(body.Pos) == body.Pos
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
	return !slices.ContainsFunc(group.bodies, func(ft *feature) bool {
		body := f.mapBodyAtStart(ft.Index)
		// Whoever stands on a body that is still in its place sinks into it a little.
		body.Pos = body.Pos.Sub(fixed.Vec{Y: fixed.One / 16})
		return obstructed(f, f.space.Place(&body), group)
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
