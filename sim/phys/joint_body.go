package phys

import "ringout/sim/fixed"

// jointBody is a body as its joints see it, in the present substep.
type jointBody struct {
	parent      *jointBody // toward its root
	constraints int        // of joints and contacts

	inverseMass
	pos, rot         fixed.Vec
	velX, velY, spin q40       // so that applying an impulse needs no rounding
	stiffness        fixed.Num // geometric, times the square of a substep
}

// load takes the body's pose and velocity, part of the way through the tick.
func (b *jointBody) load(m *solverBody) {
	path, angle := m.displacement()
	b.pos, b.rot = m.pose.pos.Add(path), turn(m.pose.rot, angle)
	b.inverseMass, b.stiffness = m.model.inverseMass, 0
	b.loadVelocity(m)
}

func (b *jointBody) loadVelocity(m *solverBody) {
	b.velX, b.velY, b.spin = m.vel.x.toQ40(), m.vel.y.toQ40(), m.vel.spin.toQ40()
}

// stabilize integrates geometric stiffness implicitly. Tension turns a link into line
// like a spring, and on a light link that spring would overshoot and gain energy.
func (b *jointBody) stabilize() {
	damping := fixed.One + q40(b.stiffness*b.invInertia).floor()
	b.spin, b.invInertia = b.spin/q40(damping)<<fixed.Shift, b.invInertia<<fixed.Shift/damping
}

// store hands back the change of velocity, and keeps it out of the contacts' warm start.
func (b *jointBody) store(m *solverBody) {
	now := velocity{b.velX.toQ32(), b.velY.toQ32(), b.spin.toQ32()}
	if !now.within(toQ32(min(MaxSpin, MaxSpeed/2))) {
		vel, spin := clampSpeed(fixed.V(now.x.num(), now.y.num())), now.spin.num().Clamp(-MaxSpin, MaxSpin)
		now = velocity{toQ32(vel.X), toQ32(vel.Y), toQ32(spin)}
	}
	m.was.add(velocity{now.x - m.vel.x, now.y - m.vel.y, now.spin - m.vel.spin})
	m.vel = now
}

// jointEnd is where a joint takes hold of a body.
type jointEnd struct {
	*jointBody
	pivot fixed.Vec // in the body's frame
	arm   fixed.Num // the anchor's distance from the centre
	lever fixed.Vec // the pivot's velocity for a unit of spin
	turn  fixed.Vec // the spin from a unit impulse along each axis
}

// place sets the end's lever, and returns where its pivot is.
func (e *jointEnd) place() fixed.Vec {
	arm := e.pivot.Turn(e.rot)
	e.lever = arm.Perp()
	return e.pos.Add(arm)
}

// velocity is that of the pivot.
func (e *jointEnd) velocity() (x, y q40) {
	b := e.jointBody
	spin := b.spin.round()
	return b.velX + q40(e.lever.X*spin), b.velY + q40(e.lever.Y*spin)
}

func (e *jointEnd) applyImpulse(impulse fixed.Vec) {
	b := e.jointBody
	b.velX += q40(impulse.X * b.invMass)
	b.velY += q40(impulse.Y * b.invMass)
	b.spin += dot(e.turn, impulse)
}
