package phys

import "ringout/sim/fixed"

const (
	// bounceSpeed is the least closing speed that bounces.
	bounceSpeed = one16
	// joltSpeed is the least closing speed that may send a body beyond its margin.
	joltSpeed = 4 * one16
	// crushDepth is how deep a machine gets into a trapped body before it gives up and passes through.
	crushDepth = fixed.One / 8
	// The accelerations with which a machine leans on a body, and nudges one that it is passing through.
	leanForce, nudgeForce = 300, 30
	// unlimited is an impulse beyond any other.
	unlimited = one16 << 20
)

// constraint keeps body A out of B, at one point or along a line between two.
type constraint struct {
	a, b   *motion
	nx, ny q16 // the normal, from B toward A
	// The velocity that a unit impulse along the normal gives each.
	ax, ay, bx, by q16

	slide    row // along the surface: one row serves both points
	friction q16
	points   [2]point
	most     q16  // impulse at a point
	boost    q16  // undoes the coupling of two points
	line     bool // both points are in use
	movesB   bool
	knotted  bool // it shares a body with another constraint
	pushed   q16  // zero unless it has pushed in this tick

	share       q16 // of a single point's impulse, in halves, that is the first point's
	restitution q16
	body        int32
	other       Collider
	serials     uint16
	normal      fixed.Vec
}

// row is one direction in which an impulse acts.
type row struct {
	leverA, leverB q16
	spinA, spinB   q16 // from a unit impulse
	mass           q16 // the impulse that changes the speed by one
	impulse        q16 // in this substep
}

// point is a row along the normal, which can only push.
type point struct {
	row
	bias     q16 // how fast the point may close, in this substep
	slack    q16 // the most impulse that it lets go, in this substep
	gap      q16 // at the start of the tick, as the speed that closes it in a substep
	coupling q16 // the impulse here that cancels a unit at the other point
	approach q16 // the closing speed before the tick
}

func (c *constraint) approach() q16 { return max(c.points[0].approach, c.points[1].approach) }

// weight is how a body answers impulses.
type weight struct{ invMass, invInertia fixed.Num }

func (r *row) set(leverA, leverB q16, a, b weight) {
	r.leverA, r.leverB, r.impulse = leverA, leverB, 0
	r.spinA, r.spinB = leverA.times(a.invInertia), leverB.times(b.invInertia)
	r.mass = one16 * one16 / (toQ16(a.invMass+b.invMass) + r.turning(r))
}

// turning is the speed along r that comes of the spin from a unit impulse along another row.
func (r *row) turning(other *row) q16 { return (r.leverA*other.spinA + r.leverB*other.spinB) >> 16 }

// constrain adds the constraint between a and a neighbour.
func (s *Solver) constrain(a *mover, n *neighbour) {
	s.constraints = append(s.constraints, constraint{})
	c := &s.constraints[len(s.constraints)-1]
	c.a, c.b, c.normal = &a.motion, &s.still, n.normal
	c.body, c.other, c.serials = int32(a.collider), n.solid.collider, serials(a, n.mover)
	c.friction, c.restitution = toQ16(a.grip.Mul(n.solid.grip)), toQ16(restitution(a, n))

	a.contacts++
	wa, wb := a.model.weight, weight{}
	var apart fixed.Vec
	sway := a.sway
	if b := n.mover; b != nil {
		b.contacts++
		wb, apart, sway = b.model.weight, n.centre.Sub(b.pos), sway+b.sway
		if c.movesB = b.model.Motion != Kinematic; c.movesB || n.least() > -crushDepth {
			c.b = &b.motion
		}
	}
	c.nx, c.ny = toQ16(n.normal.X), toQ16(n.normal.Y)
	c.ax, c.ay = c.nx.times(wa.invMass), c.ny.times(wa.invMass)
	c.bx, c.by = -c.nx.times(wb.invMass), -c.ny.times(wb.invMass)
	// The levers are those of the moment that they meet.
	gap := n.least() + dot(n.centre.Sub(a.pos), n.normal).floor()
	c.slide.set(toQ16(-n.height), toQ16(gap-n.height-dot(apart, n.normal).floor()), wa, wb)
	c.setPoints(&n.manifold, apart.Cross(n.normal), sway, wa, wb)

	if speed := c.approach(); c.movesB && speed > joltSpeed {
		// B's turn to look around is still to come, and now it may go farther than it thought.
		n.mover.jolt = max(n.mover.jolt, speed.num()/tickRate)
	}

	last := a.recalled(n)
	c.most = unlimited
	if n.mover != nil && !c.movesB {
		c.limitMachine(a, &s.still, last == nil)
	}
	if last != nil {
		c.resume(last)
	}
}

// restitution is that of a pair, except that the upright land without a bounce.
func restitution(a *mover, n *neighbour) fixed.Num {
	if a.model.Motion == Upright && n.normal.Y >= upward ||
		n.mover != nil && n.mover.model.Motion == Upright && n.normal.Y <= -upward {
		return 0
	}
	return max(a.restitution, n.solid.restitution)
}

// setPoints uses both points only if both may touch, and pushing at one differs
// enough from pushing at the other.
func (c *constraint) setPoints(m *manifold, sideB, sway fixed.Num, a, b weight) {
	p, q := &c.points[0], &c.points[1]
	set := func(p *point, side, gap fixed.Num) {
		p.set(toQ16(side), toQ16(side+sideB), a, b)
		p.gap = toQ16(gap * stepRate)
		p.approach = -c.parting(p, &c.a.vel, &c.b.vel)
	}
	tilt := m.gap[1] - m.gap[0]
	if m.side[0] != m.side[1] && tilt.Abs() < 2*(sway+2*margin) && a.invInertia|b.invInertia != 0 {
		set(p, m.side[0], m.gap[0])
		set(q, m.side[1], m.gap[1])
		shared := toQ16(a.invMass+b.invMass) + (p.turning(&q.row)+q.turning(&p.row))>>1
		p.coupling, q.coupling = p.mass*shared>>16, q.mass*shared>>16
		if free := one16 - p.coupling*q.coupling>>16; free > one16/256 {
			c.line, c.boost = true, one16*one16/free
			return
		}
	}
	c.share = 1 + q16(tilt.Sign())
	set(p, (m.side[0]*fixed.Num(c.share)+m.side[1]*fixed.Num(2-c.share))/2, m.least())
	*q = point{}
}

// limitMachine bounds what a kinematic body can do: it stops whatever runs into
// it and strikes once at full speed, but after that it only leans. Once deep in
// a body it counts as still, and no more than nudges. A body that cannot get out
// of the way is thus neither fired out nor forced into a wall.
func (c *constraint) limitMachine(a *mover, still *motion, fresh bool) {
	const leastMass = 2 * fixed.One // a light prop may have a load on it
	mass, normal := a.model.Mass, c.normal
	vel, _ := a.vel.over(1)
	speed, force := -vel.Dot(normal), max(mass, leastMass)*leanForce
	if c.b == still {
		force = mass.Mul(max(-a.gravity.Dot(normal), 0) + nudgeForce*fixed.One)
	} else if fresh {
		speed = c.approach().num().Mul(fixed.One + c.restitution.num())
	}
	c.most = toQ16(mass.Mul(max(speed, 0)) + force/stepRate)
}

func (c *constraint) active() []point {
	if c.line {
		return c.points[:]
	}
	return c.points[:1]
}
