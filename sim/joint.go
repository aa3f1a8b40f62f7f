package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// JointBroken reports whether the i-th of the map's joints has been cut or has snapped.
func (w *World) JointBroken(i int) bool { return phys.BitSet(w.Broken[:]).Has(i) }

// JointEnds is where the two ends of the i-th of the map's joints are, unless it is broken.
func (s *Sim) JointEnds(w *World, i int) (a, b fixed.Vec) { return s.joints[i].Ends(w.Bodies[:]) }

// Holds reports whether the i-th of the map's joints is in the same assembly as a body.
func (s *Sim) Holds(i int, t Target) bool {
	ft := s.featureAt(t)
	return ft != nil && ft.assembly == s.features[JointFeature][i].assembly
}

// buildJoints ties the map's bodies and machines together as they were drawn.
func (s *Sim) buildJoints() {
	m := &s.content.Map
	if len(m.Joints) == 0 {
		return
	}
	bodies := make([]phys.Body, maxBodies)
	for i := range m.Machines {
		bodies[int(firstMachine)+i] = s.machineAt(i, 0)
	}
	for i := range m.Bodies {
		bodies[int(FirstMapBody)+i] = s.mapBodyAtStart(i)
	}
	for _, j := range m.Joints {
		// Scenery is phys.World.
		a, b, at := int(j.Ends[0].Of.Target()), int(j.Ends[1].Of.Target()), j.Ends[0].At
		var joint phys.Joint
		switch j.Kind {
		case phys.Hinge:
			joint = phys.NewHinge(bodies, a, b, at)
		case phys.Weld:
			joint = phys.NewWeld(bodies, a, b, at)
		case phys.Rope:
			joint = phys.NewRope(bodies, a, b, at, j.Ends[1].At)
			joint.Length = max(joint.Length, j.Length)
		}
		joint.Strength = j.Strength
		s.joints = append(s.joints, joint)
	}
}

// snapJoints reports the joints that broke under load in this step, as the doing of whoever last sent their bodies.
func snapJoints(f *Frame) {
	for _, i := range f.solver.Breaks() {
		j, by := &f.joints[i], Nobody
		if !f.Bodies[j.A].IsLive() || j.B != phys.World && !f.Bodies[j.B].IsLive() {
			continue // it went with a body
		}
		for _, t := range [...]Target{Target(j.A), Target(j.B)} {
			if t.IsProp() && by == Nobody {
				by = f.Prop(t).Credit.at(f.Tick).By
			}
		}
		a, b := j.Ends(f.Bodies[:])
		breakJoint(f, i, a.Add(b).Over(2), by)
	}
}

// breakJoint cuts a joint at a point, and credits a player with the fall of all that it held.
func breakJoint(f *Frame, i int, at fixed.Vec, by PlayerID) {
	phys.BitSet(f.Broken[:]).Add(i)
	f.EmitFor(by, Event{Type: Broke, Pos: at})
	cause := Cause{By: by, DamageType: ByCollapse}
	if f.content.Map.Joints[i].Kind == phys.Rope {
		cause.DamageType = ByRope
	}
	collapse(f, f.features[JointFeature][i].assembly, cause)
}

// collapse credits the fall of an assembly that has lost a joint or a body, and starts it regrowing.
func collapse(f *Frame, group *assembly, cause Cause) {
	for _, body := range group.bodies {
		if t := body.Target(); f.Bodies[t].IsLive() {
			blameCollapse(f, f.boundsOf(t), cause)
		}
	}
	startRegrowing(f, group)
}

// releaseJoints breaks the joints that a feature held.
func releaseJoints(f *Frame, held Feature, by PlayerID) {
	for i := range f.content.Map.Joints {
		ends := &f.content.Map.Joints[i].Ends
		if (ends[0].Of == held || ends[1].Of == held) && !f.JointBroken(i) {
			phys.BitSet(f.Broken[:]).Add(i)
			collapse(f, f.features[JointFeature][i].assembly, Cause{By: by, DamageType: ByCollapse})
		}
	}
}

// cutRopes strikes every rope that a bullet crosses between two points. None stops it.
func cutRopes(f *Frame, b *Bullet, start, to fixed.Vec) {
	if b.DamageType == ByGrenade {
		return
	}
	damage, _ := f.Strength(b)
	dir, length := to.Sub(start).Unit()
	for done := fixed.Num(0); done < length && damage > 0; done += skin {
		from := start.Add(dir.Scale(done))
		i, fraction, ok := f.space.CastRopes(f.physics(), from, to)
		if !ok {
			return
		}
		done += (length - done).Mul(fraction)
		strikeRope(f, i, from.Lerp(to, fraction), damage, b.By)
	}
}

// blastRopes strikes the ropes in the inner half of a blast.
func blastRopes(f *Frame, e Explosion) {
	for _, i := range f.ropes {
		if f.JointBroken(i) || e.Damage == 0 {
			continue
		}
		a, b := f.joints[i].Ends(f.Bodies[:])
		along, length := b.Sub(a).Unit()
		nearest := a.Add(along.Scale(e.At.Sub(a).Dot(along).Clamp(0, length)))
		if distance := nearest.Sub(e.At).Len(); distance < e.Radius/2 && f.lineOfSight(e.At, nearest) {
			strikeRope(f, i, nearest, e.Damage.Mul(fixed.One-distance.Div(e.Radius)), e.By)
		}
	}
}

func strikeRope(f *Frame, i int, at fixed.Vec, damage fixed.Num, by PlayerID) {
	rope := &f.features[JointFeature][i]
	wearDown(f, rope, damage, by)
	if rope.wear == noWear || f.Wear[rope.wear].Damage == rope.Health {
		breakJoint(f, i, at, by)
		return
	}
	f.EmitFor(by, Event{Type: Sparked, Pos: at, Dir: fixed.Vec{Y: fixed.One}})
}
