package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// BallBody is the last prop slot, which is kept for a mode's ball. The map's placed props
// keep the first ones, and the spawner fills those between.
const BallBody Target = FirstMapBody - 1

// spawnProps drops a random prop each time the spawner's timer ends, if there is room.
func spawnProps(f *Frame) {
	spec, m := &f.mode.Props, &f.content.Map
	if !f.Spawner.JustEnded(f.Tick) {
		return
	}
	f.Spawner = f.Tick.After(spec.Every)
	kinds := spec.Kinds
	if len(kinds) > 0 && m.PropKinds != nil && !spec.Only {
		kinds = m.PropKinds
	}
	var count int32
	for t := FirstProp; t <= BallBody; t++ {
		if f.Bodies[t].IsLive() {
			count++
		}
	}
	free := freePropSlot(f)
	if len(kinds) == 0 || len(m.PropZones) == 0 || count >= spec.Most || free == Scenery {
		return
	}
	kind := kinds[f.Rand.Below(len(kinds))]
	addProp(f, free, kind, dropPoint(f, kind))
}

// freePropSlot is the first that is nobody's, or Scenery if there is none.
func freePropSlot(f *Frame) Target {
	for t := FirstProp + Target(len(f.content.Map.Props)); t < BallBody; t++ {
		if !f.Bodies[t].IsLive() {
			return t
		}
	}
	return Scenery
}

// dropPoint is a random point of a zone, drawn again while it is in scenery that the zone covers.
func dropPoint(f *Frame, kind PropKindID) (at fixed.Vec) {
	const tries = 32
	zones := f.content.Map.PropZones
	for range tries {
		zone := zones[f.Rand.Below(len(zones))]
		at = fixed.V(f.Rand.Between(zone.Min.X, zone.Max.X), f.Rand.Between(zone.Min.Y, zone.Max.Y))
		if !f.solver.Overlaps(f.propAt(kind, at)) {
			break
		}
	}
	return at
}

func (s *Sim) propAt(kind PropKindID, at fixed.Vec) phys.Placed {
	return phys.Placed{Shape: &s.shapes[s.propModel(kind)], Pos: at, Rot: upright()}
}

// placeProps puts out the map's own props, and puts back those that were lost once their place is clear.
func placeProps(f *Frame) {
	if !f.mode.Props.Placed {
		return
	}
	for i, placed := range f.content.Map.Props {
		t := FirstProp + Target(i)
		due := !f.Bodies[t].IsLive() && !f.Placed[i].Running(f.Tick)
		if due && (f.Tick == 0 || !obstructed(f, f.propAt(placed.Kind, placed.Pos))) {
			addProp(f, t, placed.Kind, placed.Pos)
		}
	}
}

func addProp(f *Frame, t Target, kind PropKindID, at fixed.Vec) {
	id := f.newID()
	f.Bodies[t] = phys.Body{Pos: at, Rot: upright(), Serial: uint32(id), Model: f.propModel(kind), Flags: phys.Live}
	*f.Prop(t) = Prop{Health: f.content.Props[kind].Burst.Health, Credit: Credit{Cause: Cause{By: Nobody}}}
	f.EmitFor(Nobody, Event{Type: PropSpawned, Pos: at})
}

func removeProp(f *Frame, t Target) {
	i := int(t - FirstProp)
	f.Bodies[t], f.Props[i], f.Sleep[t] = phys.Body{}, Prop{}, phys.Sleep{}
	if i < len(f.content.Map.Props) {
		f.Placed[i] = f.Tick.After(f.mode.Restock)
	}
}

func removeLostProps(f *Frame) {
	for _, t := range f.props[:len(f.props)-len(f.mapBodies)] {
		body := &f.Bodies[t]
		if body.IsLive() && (!inBounds(f.content.Map.Bounds, body.Pos) || body.Pos.Y > worldEdge || f.burnt.has(t)) {
			removeProp(f, t)
		}
	}
}
