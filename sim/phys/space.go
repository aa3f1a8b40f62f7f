package phys

import "ringout/sim/fixed"

// Space is the scenery, the kinds of body and the joints. It never changes, so any number
// of solvers and goroutines may share it.
type Space struct {
	statics    []fixture
	broadPhase broadPhase
	models     []model
	joints     []joint
	jointsOf   [][]*joint // by slot, as far as the last that has any
	chains     [][]chainLink
	hasOneWay  bool
}

// fixture is a static or a body as contacts and casts see it.
type fixture struct {
	collider Collider
	oneWay   bool
	group    Group
	hull
	material
}

// on reports whether a static is there.
func (f *fixture) on(off BitSet) bool { return f.group == Permanent || !off.Has(int(f.group)) }

type material struct {
	rootFriction fixed.Num // the square root of its friction
	restitution  fixed.Num
	belt, spring q16
}

// model is a Model with what follows from it.
type model struct {
	Model
	material
	inverseMass
	innerRadius fixed.Num // the radius of the largest disc inside it, around its centre
	outerRadius fixed.Num // the farthest that its outline moves in turning one radian
	anchorTurn  fixed.Num // the angle that moves its outline by anchorReach, at most
	halfSize    fixed.Vec // of the least box about its centre that holds its core
}

// boundsAt is a rectangle around the shape, found without placing its corners.
func (m *model) boundsAt(p pose) fixed.Rect {
	cos, sin := p.rot.X.Abs(), p.rot.Y.Abs()
	x := dot(m.halfSize, fixed.V(cos, sin)).floor()
	y := dot(m.halfSize, fixed.V(sin, cos)).floor()
	margin := m.Shape.Radius + epsilon
	return fixed.Around(p.pos, fixed.V(x+margin, y+margin))
}

// NewSpace copies the statics, the models and the joints. A joint is known by its index.
func NewSpace(statics []Static, models []Model, joints ...Joint) *Space {
	sp := &Space{
		statics:    make([]fixture, len(statics)),
		broadPhase: newBroadPhase(len(statics), maxBins),
		models:     make([]model, len(models)),
	}
	sp.broadPhase.beginUpdate(len(statics))
	for i := range statics {
		from, to := &statics[i], &sp.statics[i]
		to.collider, to.oneWay, to.group = staticCollider(i), from.OneWay, from.Group
		to.material = material{from.Friction.Sqrt(), from.Restitution, toQ16(from.Belt), toQ16(from.Spring)}
		to.place(&from.Shape, from.Pos, from.Rot)
		sp.broadPhase.move(i, to.bounds)
		sp.hasOneWay = sp.hasOneWay || from.OneWay
	}
	sp.broadPhase.endUpdate()
	for i := range models {
		sp.models[i] = newModel(&models[i])
	}
	sp.addJoints(joints)
	sp.findChains()
	return sp
}

func newModel(from *Model) model {
	m := model{Model: *from}
	m.material = material{from.Friction.Sqrt(), from.Restitution, toQ16(from.Belt), toQ16(from.Spring)}
	m.innerRadius, m.outerRadius = m.Shape.coreRadii()
	m.innerRadius += m.Shape.Radius
	m.anchorTurn = anchorReach.Div(max(m.outerRadius, fixed.One))
	for _, p := range m.Shape.Points() {
		m.halfSize = upper(m.halfSize, upper(p, p.Neg()))
	}
	if m.Motion != Kinematic {
		m.invMass = fixed.One.Div(max(m.Mass, epsilon))
	}
	if m.Motion == Dynamic {
		m.invInertia = m.invMass.Div(max(m.Shape.unitInertia().Mul(max(m.InertiaScale, fixed.One)), epsilon))
	}
	return m
}

// Place is the shape of a body, where the body is.
func (sp *Space) Place(b *Body) Placed { return Placed{&sp.models[b.Model].Shape, b.Pos, b.Rot} }

// Bounds is a rectangle around a body. It is quicker to find than that of its Place, and may be larger.
func (sp *Space) Bounds(b *Body) fixed.Rect { return sp.models[b.Model].boundsAt(poseOf(b)) }

// Overlaps reports whether p overlaps any static that is not one-way, with no group switched off.
func (sp *Space) Overlaps(p Placed) bool { return sp.OverlapsExcept(p, nil) }

// Overlaps reports whether p overlaps any static that is not one-way, and was on in the last Step or Index.
func (s *Solver) Overlaps(p Placed) bool { return s.space.OverlapsExcept(p, s.off) }

// OverlapsExcept is Overlaps with some groups switched off.
func (sp *Space) OverlapsExcept(p Placed, off BitSet) bool {
	var h hull
	h.place(p.Shape, p.Pos, p.Rot)
	for i := range sp.broadPhase.query(&h.bounds, 0) {
		if s := &sp.statics[i]; !s.oneWay && s.on(off) && h.overlaps(&s.hull) {
			return true
		}
	}
	return false
}

// Push gives a body an impulse of up to 1,000 at a point in the world.
func (sp *Space) Push(b *Body, impulse, at fixed.Vec) {
	m := &sp.models[b.Model]
	b.Vel = clampSpeed(b.Vel.Add(impulse.Scale(m.invMass)))
	// Past this, the body is at MaxSpin, and the product could overflow.
	maxTorque := (4 * MaxSpin).Div(max(m.invInertia, 1))
	torque := at.Sub(b.Pos).Cross(impulse).Clamp(-maxTorque, maxTorque)
	b.Spin = (b.Spin + torque.Mul(m.invInertia)).Clamp(-MaxSpin, MaxSpin)
}
