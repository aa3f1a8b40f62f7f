package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// To the rules, a map's bodies and the pieces of what broke are props, each of a kind of its own.
const (
	bodyGravity    = 30 * fixed.One
	bodyFallSpeed  = 40 * fixed.One
	bodyHurtSpeed  = 12 * fixed.One
	bodyBaseDamage = 5 * fixed.One // at that speed, and one more for each unit of mass
	bodyMostDamage = 40 * fixed.One

	// chainLength is the number of bodies from which an assembly is damped, so that it settles and sleeps.
	chainLength = 4
	chainDrag   = fixed.Half
	// lostMargin is how far outside the map a body is removed, so that what dangles there stays whole.
	lostMargin = 24 * fixed.One
	// carryingSpeed is the least speed at which a body is the cause of where its rider goes.
	carryingSpeed = fixed.One
)

// Model is the body as the physics takes it, were it loose.
func (b *MapBody) Model() (phys.Model, error) {
	shape, err := b.Outline.Shape()
	m := phys.Model{
		Shape: shape, Motion: phys.Dynamic, Mass: b.Mass, Drag: b.Drag,
		Friction: b.Surface.Friction(), Belt: b.Surface.Belt, Spring: b.Surface.Spring,
	}
	if !b.Round() {
		m.InertiaScale = phys.MaxInertiaScale
	}
	return m, err
}

// model is the body as the physics takes it, in its assembly.
func (b *MapBody) model(in *assembly) (phys.Model, error) {
	m, err := b.Model()
	switch {
	case len(in.bodies) >= chainLength && !b.Round():
		m.Drag = max(m.Drag, chainDrag)
	case len(in.joints) > 0:
		m.InertiaScale = 0 // only stacks need it, and a seesaw should answer at once
	}
	return m, err
}

func kindOfBody(mass fixed.Num) PropKind {
	return PropKind{
		Mass: mass, Gravity: bodyGravity, FallSpeed: bodyFallSpeed,
		HurtSpeed: bodyHurtSpeed, Damage: min(bodyBaseDamage+mass, bodyMostDamage),
	}
}

func (s *Sim) mapBodyModel(i int) phys.ModelID {
	return s.propModel(PropKindID(len(s.content.Props) + i))
}

// mapBodyAtStart is the i-th of the map's bodies as it was drawn.
func (s *Sim) mapBodyAtStart(i int) phys.Body {
	b := &s.content.Map.Bodies[i]
	return phys.Body{
		Pos: b.Pos, Rot: b.Angle.Dir(), Gravity: fixed.Vec{Y: -bodyGravity}, Model: s.mapBodyModel(i), Flags: phys.Live,
	}
}

// placeMapBodies puts out the map's bodies, which so take the first ids. Stacks start asleep.
func placeMapBodies(f *Frame) {
	for i := range f.content.Map.Bodies {
		addMapBody(f, FirstMapBody+Target(i), f.mapBodyAtStart(i))
	}
	if len(f.content.Map.Bodies) > 0 {
		f.solver.SleepStacks(f.physics())
	}
}

func addMapBody(f *Frame, t Target, body phys.Body) {
	body.Serial = uint32(f.newID())
	f.Bodies[t], f.Sleep[t] = body, phys.Sleep{}
	*f.Prop(t) = Prop{Credit: Credit{Cause: Cause{By: Nobody}}}
}

// removeLostBodies removes the map's bodies that have fallen far out of it, and the pieces whose time is up.
func removeLostBodies(f *Frame) {
	bounds := f.content.Map.Bounds.Grown(lostMargin)
	for _, t := range f.mapBodies {
		body, ft := &f.Bodies[t], f.featureAt(t)
		lost := !inBounds(bounds, body.Pos) || body.Pos.Y > worldEdge
		switch {
		case !body.IsLive():
		case ft == nil && (lost || !f.Prop(t).Fuse.Running(f.Tick)):
			removeProp(f, t)
		case lost:
			removeProp(f, t)
			startRegrowing(f, ft.assembly)
		}
	}
}

// applyRiderWeight gives each body the part of its rider's weight that acts along its surface.
// The rider presses only straight into it, which would squeeze a tilted body sideways.
func applyRiderWeight(f *Frame) {
	if len(f.mapBodies) == 0 {
		return
	}
	for _, a := range f.living {
		if a.Grounded && f.carries(a.Under) {
			weight := PerTick(a.character.Mass.Mul(a.character.Move.Gravity))
			along := a.Ground.Normal.Perp()
			f.space.Push(&f.Bodies[a.Under], along.Scale(-weight.Mul(along.Y)), a.feet())
		}
	}
}

// carries reports whether a target is a body of the map that takes its rider along. A loose ball does not.
func (f *Frame) carries(t Target) bool {
	ft := f.featureAt(t)
	return ft != nil && ft.Kind == BodyFeature && f.Bodies[t].IsLive() &&
		(len(ft.assembly.joints) > 0 || !f.content.Map.Bodies[ft.Index].Round())
}

// spreadCredit hands the latest credit on through what the map's bodies touch and are tied to,
// one step a tick, and to the brawlers that they carry off.
func spreadCredit(f *Frame) {
	if len(f.mapBodies) == 0 {
		return
	}
	for i := range f.touches {
		a, b := Target(f.touches[i].Body), targetOf(f.touches[i].Other)
		if a.IsMapBody() || b.IsMapBody() {
			shareCredit(f, a, b)
		}
	}
	for i := range f.joints {
		if !f.JointBroken(i) {
			shareCredit(f, Target(f.joints[i].A), Target(f.joints[i].B))
		}
	}
	for _, a := range f.living {
		if !a.alive() || !a.Grounded || !a.Under.IsMapBody() {
			continue
		}
		credit := f.Prop(a.Under).Credit
		later := credit.Until > a.Credit.Until && credit.Until.Running(f.Tick)
		if later && f.canBlame(a, credit.By) && !f.surfaceVelocity(a.Under, a.feet()).Within(carryingSpeed) {
			a.Credit = Credit{Cause{By: credit.By, DamageType: ByCollapse}, credit.Until}
			if credit.DamageType == ByRope {
				a.Credit = credit
			}
		}
	}
}

func shareCredit(f *Frame, a, b Target) {
	if !a.IsProp() || !b.IsProp() || !f.Bodies[a].IsLive() || !f.Bodies[b].IsLive() {
		return
	}
	earlier, later := f.Prop(a), f.Prop(b)
	if earlier.Credit.Until > later.Credit.Until {
		earlier, later = later, earlier
	}
	if later.Credit.Until > earlier.Credit.Until {
		earlier.send(later.Credit)
	}
}

// canBlame reports whether a player can be the cause of a brawler's death.
func (f *Frame) canBlame(a *actor, by PlayerID) bool { return by != Nobody && !a.side.Has(by) }

// blameCollapse credits a player with the fall of all that is on or over an area which has lost its hold.
func blameCollapse(f *Frame, area fixed.Rect, cause Cause) {
	const margin, jumpHeight = fixed.Half, 4 * fixed.One
	if cause.By == Nobody {
		return
	}
	credit := f.credit(cause)
	area = area.Grown(margin)
	for _, t := range f.props {
		if f.Bodies[t].IsLive() && area.Overlaps(f.boundsOf(t)) {
			f.Prop(t).send(credit)
		}
	}
	area.Max.Y += jumpHeight
	for _, a := range f.living {
		elsewhere := a.Grounded && a.feet().Y > area.Max.Y-jumpHeight
		if a.alive() && !elsewhere && f.canBlame(a, cause.By) && area.Overlaps(f.boundsOf(Target(a.id))) {
			a.Credit = credit
		}
	}
}

// boundsOf is the least rectangle around a live body.
func (f *Frame) boundsOf(t Target) fixed.Rect {
	var buffer [phys.MaxVertices]fixed.Vec
	return fixed.BoundsOf(f.corners(t, buffer[:0])).Grown(f.shapes[f.Bodies[t].Model].Radius)
}

// corners appends those of a live body's core, where it is.
func (f *Frame) corners(t Target, into []fixed.Vec) []fixed.Vec {
	body := &f.Bodies[t]
	for _, p := range f.shapes[body.Model].Points() {
		into = append(into, body.ToWorld(p))
	}
	return into
}
