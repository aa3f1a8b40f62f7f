package phys

import "ringout/sim/fixed"

const (
	// restitutionThreshold is the least closing speed that bounces.
	restitutionThreshold = one16
	// impactThreshold is the least closing speed that may send a body beyond the speculative distance.
	impactThreshold = 4 * one16
	// crushDepth is how deep a kinematic body gets into a trapped one before it passes through.
	crushDepth = fixed.One / 8
	// The accelerations with which a kinematic body pushes another, and nudges one that it is passing through.
	kinematicPush, kinematicNudge = 300, 30
	// minDeterminant keeps the block solver well conditioned.
	minDeterminant = one16 / 256
	// unlimited is an impulse beyond any other.
	unlimited = one16 << 20
)

// constraint is a contact constraint: it keeps body A out of B, at one point or two.
type constraint struct {
	a, b   *bodyState
	nx, ny q16 // the normal, from B toward A
	// The velocity that a unit impulse along the normal gives each.
	ax, ay, bx, by q16

	tangent    jacobianRow // friction: one row serves both points
	friction   q16
	belt       q16 // the speed along the tangent that friction aims for
	points     [2]contactPoint
	maxImpulse q16  // at a point
	twoPoints  bool // both points are in use
	movesB     bool
	coupled    bool // it shares a body with another constraint
	pushed     q16  // zero unless it has pushed in this tick

	// Of the block solver.
	crossMass     q16 // the impulse at one point for a unit of speed at the other
	maxLinearLoad q16 // up to this, no limit on impulse or on softness applies
	blockScale    q16 // one over the determinant of the two points' coupling

	share       q16 // of a single point's impulse, in halves, that is the first point's
	restitution q16
	spring      q16 // the least speed at which the two part, once they touch
	sprung      bool
	body        int32
	other       Collider
	serials     uint16
	normal      fixed.Vec
}

// jacobianRow is one direction in which an impulse acts. The constraint holds its linear part.
type jacobianRow struct {
	leverA, leverB q16
	spinA, spinB   q16 // from a unit impulse
	mass           q16 // the effective mass: the impulse that changes the speed by one
	impulse        q16 // accumulated in this substep
}

// contactPoint is a row along the normal, which can only push.
type contactPoint struct {
	jacobianRow
	bias      q16 // how fast the point may close, in this substep
	blockMass q16 // its effective mass, while the other point pushes too
	gap       q16 // at the start of the tick, as the speed that closes it in a substep
	coupling  q16 // the impulse here that cancels a unit at the other point
	approach  q16 // the closing speed before the tick
}

func (c *constraint) approach() q16 { return max(c.points[0].approach, c.points[1].approach) }

// inverseMass is how impulses change the velocity of a body.
type inverseMass struct{ invMass, invInertia fixed.Num }

func (r *jacobianRow) set(leverA, leverB q16, a, b inverseMass) {
	r.leverA, r.leverB = leverA, leverB
	r.spinA, r.spinB = leverA.times(a.invInertia), leverB.times(b.invInertia)
	r.mass = one16 * one16 / (toQ16(a.invMass+b.invMass) + r.angularResponse(r))
}

// angularResponse is the speed along r that comes of the spin from a unit impulse along another row.
func (r *jacobianRow) angularResponse(other *jacobianRow) q16 {
	return (r.leverA*other.spinA + r.leverB*other.spinB) >> 16
}

// addConstraint adds the constraint between a and a candidate.
func (s *Solver) addConstraint(a *solverBody, n *candidate) {
	c := s.pool.take()
	*c = constraint{}
	s.constraints = append(s.constraints, c)
	c.a, c.b, c.normal = &a.bodyState, &s.staticState, n.normal
	c.body, c.other, c.serials = int32(a.collider), n.fixture.collider, serials(a, n.body)
	c.friction, c.restitution = toQ16(a.rootFriction.Mul(n.fixture.rootFriction)), toQ16(restitution(a, n))

	c.belt = beltOf(a, n)
	if n.normal.Y >= minTopNormalY {
		c.spring = n.fixture.spring
	} else if n.normal.Y <= -minTopNormalY {
		c.spring = a.spring
	}

	a.contacts++
	wa, wb := a.model.inverseMass, inverseMass{}
	var apart fixed.Vec
	turnReach := a.turnReach
	if b := n.body; b != nil {
		b.contacts++
		wb, apart, turnReach = b.model.inverseMass, n.centre.Sub(b.pos), turnReach+b.turnReach
		c.movesB = b.model.Motion != Kinematic
		if c.movesB || n.separation() > -crushDepth {
			c.b = &b.bodyState
		}
	}
	c.nx, c.ny = toQ16(n.normal.X), toQ16(n.normal.Y)
	c.ax, c.ay = c.nx.times(wa.invMass), c.ny.times(wa.invMass)
	c.bx, c.by = -c.nx.times(wb.invMass), -c.ny.times(wb.invMass)
	// The levers are those of the moment that they meet.
	gap := n.separation() + dot(n.centre.Sub(a.pos), n.normal).floor()
	heightB := gap - n.height - dot(apart, n.normal).floor()
	c.tangent.set(toQ16(-n.height), toQ16(heightB), wa, wb)
	c.setPoints(&n.manifold, apart.Cross(n.normal), turnReach, wa, wb)

	last := a.cachedImpulses(c.other, c.serials)
	c.begin(last)
	if speed := c.approach(); c.movesB && speed > impactThreshold {
		// B's own contacts are still to be found, and this impact may send it farther than its path.
		n.body.impactReach = max(n.body.impactReach, speed.num()/tickRate)
	}

	c.maxImpulse = unlimited
	if n.body != nil && !c.movesB {
		c.limitKinematic(a, &s.staticState, last == nil)
	}
	c.maxLinearLoad = min(min(c.points[0].mass, c.points[1].mass)*(one16/impulseScale), c.maxImpulse)
}

// restitution is that of a pair, except that the upright land without a bounce.
func restitution(a *solverBody, n *candidate) fixed.Num {
	if a.model.Motion == Upright && n.normal.Y >= minTopNormalY ||
		n.body != nil && n.body.model.Motion == Upright && n.normal.Y <= -minTopNormalY {
		return 0
	}
	return max(a.restitution, n.fixture.restitution)
}

// setPoints uses both points only if both may touch, and pushing at one differs
// enough from pushing at the other.
func (c *constraint) setPoints(m *manifold, sideB, turnReach fixed.Num, a, b inverseMass) {
	p, q := &c.points[0], &c.points[1]
	set := func(p *contactPoint, side, gap fixed.Num) {
		p.set(toQ16(side), toQ16(side+sideB), a, b)
		p.gap = toQ16(gap * stepRate)
	}
	tilt := m.gap[1] - m.gap[0]
	bothMayTouch := m.side[0] != m.side[1] && tilt.Abs() < 2*(turnReach+2*speculativeDistance)
	if bothMayTouch && a.invInertia|b.invInertia != 0 {
		set(p, m.side[0], m.gap[0])
		set(q, m.side[1], m.gap[1])
		shared := toQ16(a.invMass+b.invMass) + (p.angularResponse(&q.jacobianRow)+q.angularResponse(&p.jacobianRow))>>1
		p.coupling, q.coupling = p.mass*shared>>16, q.mass*shared>>16
		if det := one16 - p.coupling*q.coupling>>16; det > minDeterminant {
			c.setBlock(det)
			return
		}
	}
	c.share = 1 + q16(tilt.Sign())
	set(p, (m.side[0]*fixed.Num(c.share)+m.side[1]*fixed.Num(2-c.share))/2, m.separation())
	*q = contactPoint{}
}

// setBlock inverts the two points' matrix, given the determinant of their coupling.
func (c *constraint) setBlock(det q16) {
	p, q := &c.points[0], &c.points[1]
	c.twoPoints, c.blockScale = true, one16*one16/det
	p.blockMass, q.blockMass = p.mass*c.blockScale>>16, q.mass*c.blockScale>>16
	// The mean of its two equal forms favours neither point, as a mirror needs.
	c.crossMass = -((p.coupling*q.mass + q.coupling*p.mass) >> 9 * c.blockScale >> 24)
}

// limitKinematic bounds what a kinematic body can do: it stops whatever runs into
// it and strikes once at full speed, but after that its force is limited. Once deep in
// a body it counts as still, and no more than nudges. A body that cannot get out
// of the way is thus neither fired out nor forced into a wall.
func (c *constraint) limitKinematic(a *solverBody, staticState *bodyState, fresh bool) {
	const minMass = 2 * fixed.One // a light prop may have a load on it
	mass, normal := a.model.Mass, c.normal
	vel := fixed.V(a.vel.x.num(), a.vel.y.num())
	speed, force := -vel.Dot(normal), max(mass, minMass)*kinematicPush
	if c.b == staticState {
		force = mass.Mul(max(-a.gravity.Dot(normal), 0) + kinematicNudge*fixed.One)
	} else if fresh {
		speed = c.approach().num().Mul(fixed.One + c.restitution.num())
	}
	c.maxImpulse = toQ16(mass.Mul(max(speed, 0)+c.spring.num()) + force/stepRate)
}

// beltOf is the speed at which two surfaces run past each other. A loose body's belt
// does not act on what is under it, or it would drive away.
func beltOf(a *solverBody, n *candidate) (speed q16) {
	if n.normal.Y <= 0 {
		speed += a.belt
	}
	if n.body == nil || n.body.model.Motion == Kinematic || n.normal.Y >= 0 {
		speed += n.fixture.belt
	}
	return speed
}

func (c *constraint) active() []contactPoint {
	if c.twoPoints {
		return c.points[:]
	}
	return c.points[:1]
}
