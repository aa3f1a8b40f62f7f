package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

const (
	propFloat   = 2 * fixed.One // as MapBody.Float
	liquidDrag  = 4             // the share of its speed a second that a body wholly under loses
	sinkSpeed   = 4 * fixed.One // of a brawler in water
	waterBrake  = 3 * fixed.One // of a faster one, each tick
	splashSpeed = 4 * fixed.One
)

// floatBodies lets each liquid act on what is in it. It follows gravity, which it changes.
func floatBodies(f *Frame) {
	for i := range f.content.Map.Hazards {
		h := &f.content.Map.Hazards[i]
		if !h.Liquid() {
			continue
		}
		area := h.Area(f.Tick)
		for _, t := range f.movable {
			body := &f.Bodies[t]
			if !body.IsLive() || body.Pos.X < area.Min.X || body.Pos.X > area.Max.X || body.Pos.Y < area.Min.Y {
				continue
			}
			if f.inHazard(i, f.Tick, f.space.Place(body), f.boundsOf(t)) {
				immerse(f, t, h.Kind, area.Max.Y)
			}
		}
	}
}

func immerse(f *Frame, t Target, kind HazardKind, level fixed.Num) {
	body := &f.Bodies[t]
	under := body.Pos.Y < level
	if !under && body.Vel.Y < -splashSpeed && body.Pos.Y+PerTick(body.Vel.Y) < level {
		f.Emit(splash(kind, fixed.V(body.Pos.X, level), -body.Vel.Y))
	}
	switch {
	case t.IsMapBody() || t.IsProp() && kind == Water:
		applyBuoyancy(f, t, level)
	case t.IsProp() && under:
		f.burnt.add(t)
	case t.IsBrawler() && under && kind == Water:
		swim(f, &f.actors[t])
	}
}

func splash(kind HazardKind, at fixed.Vec, speed fixed.Num) Event {
	e := Event{Type: Splashed, Player: Nobody, Other: Nobody, Pos: at, Power: speed}
	if kind == Lava {
		e.DamageType = ByHazard
	}
	return e
}

// swim slows a brawler's fall, and lets it jump again and again.
func swim(f *Frame, a *actor) {
	if a.body.Vel.Y < -sinkSpeed {
		a.body.Vel.Y = a.body.Vel.Y.Toward(-sinkSpeed, waterBrake)
	}
	a.recoverAirMoves(f.Tick)
}

// applyBuoyancy is Archimedes' principle: lift by the share of a body that is under a level, at that share's centre.
func applyBuoyancy(f *Frame, t Target, level fixed.Num) {
	body := &f.Bodies[t]
	kind := f.PropKind(body)
	share, centre := f.submerged(t, level)
	lift := kind.Gravity.Mul(f.floatOf(t)).Mul(share)
	kept := fixed.One - PerTick(liquidDrag*share)
	vel := body.Vel.Scale(kept)
	// The push is for its torque. The lift itself goes with gravity, so that the two cancel in each substep.
	f.space.Push(body, fixed.Vec{Y: PerTick(lift).Mul(kind.Mass)}, centre)
	body.Vel, body.Spin = vel, body.Spin.Mul(kept)
	body.Gravity.Y = min(body.Gravity.Y+lift, worldEdge)
}

// floatOf is the lift on the whole of a body over its weight, now.
func (f *Frame) floatOf(t Target) fixed.Num {
	ft := f.featureAt(t)
	if ft == nil {
		return propFloat
	}
	b, age := &f.content.Map.Bodies[ft.Index], Ticks(f.Tick)
	if b.Sinks == 0 || b.Float <= fixed.One {
		return b.Float
	}
	if ft.wear != noWear {
		age -= Ticks(f.Wear[ft.wear].Grown)
	}
	// Its draught, which is the inverse, grows steadily up to a limit.
	const mostDraught = 8
	draught := fixed.One.Div(b.Float)
	draught += (fixed.One - draught).Mul(fixed.Ratio(min(age, mostDraught*b.Sinks), b.Sinks))
	return fixed.One.Div(draught)
}

// submerged is the share of a body's area that is under a level, and where its centre is.
func (f *Frame) submerged(t Target, level fixed.Num) (share fixed.Num, centre fixed.Vec) {
	body := &f.Bodies[t]
	shape := &f.shapes[body.Model]
	if shape.Radius > 0 { // a round body counts as its bounding box
		bounds := f.boundsOf(t)
		return (level - bounds.Min.Y).Div(bounds.Size().Y).Clamp(0, fixed.One), body.Pos
	}
	var whole, under [phys.MaxVertices + 2]fixed.Vec
	for i, p := range shape.Points() {
		whole[i] = p.Turn(body.Rot)
	}
	wet := clip(under[:0], whole[:len(shape.Points())], fixed.Vec{Y: level - body.Pos.Y}, fixed.Vec{Y: fixed.One})
	var twiceArea, moment fixed.Num // by the shoelace formula
	for i, p := range wet {
		q := wet[(i+1)%len(wet)]
		twiceArea += p.Cross(q)
		moment += (p.X + q.X).Mul(p.Cross(q))
	}
	if twiceArea < fixed.One/256 {
		return 0, body.Pos
	}
	return min(twiceArea.Div(2*shape.Area()), fixed.One), body.Pos.Add(fixed.Vec{X: moment.Div(3 * twiceArea)})
}
