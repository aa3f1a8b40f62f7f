package phys

import "ringout/sim/fixed"

// maxJointSpeed is the most speed that one solve of a joint corrects, along each axis.
const maxJointSpeed = 2 * MaxSpeed

// maxJointBias is the fastest that the anchors of a joint are drawn back together.
const maxJointBias = 64 * fixed.One

// jointConstraint is a joint that is being solved. Impulses are those on A.
type jointConstraint struct {
	*joint
	a, b jointEnd

	// The error, as the velocity that undoes it in a substep.
	bias     fixed.Vec
	spinBias fixed.Num

	mass     symmetric // the effective mass
	axis     fixed.Vec // of a rope, from A toward B; mass.xx is along it
	ropeBias fixed.Num
	// tensionScale is the impulse with which it pulls, for a unit of stretch.
	tensionScale fixed.Num

	// Accumulated in this substep.
	impulse fixed.Vec
	torque  fixed.Num
	tension fixed.Num

	budget   fixed.Num // the impulse that it can still pass in this tick, if it has a Strength
	yielding bool      // it was held to the budget
}

// measure finds the joint's error where its bodies are now.
func (c *jointConstraint) measure() {
	apart := c.b.place().Sub(c.a.place())
	var stretch fixed.Num
	if c.Kind == Rope {
		// Speculative: a slack rope lets its ends part by as much as makes it taut.
		var distance fixed.Num
		c.axis, distance = direction(apart)
		c.ropeBias = min((distance-c.Length)*stepRate, maxJointBias)
		stretch = max(c.ropeBias, 0) / stepRate
	} else {
		c.bias = fixed.V(apart.X*stepRate, apart.Y*stepRate).Clamp(maxJointBias)
		x, y := c.bias.X.Abs(), c.bias.Y.Abs()
		stretch = (max(x, y) + min(x, y)>>1) / stepRate // its length, or up to 12% more
	}
	if c.Kind == Weld {
		sine := c.a.rot.Turn(c.angle).Cross(c.b.rot)
		c.spinBias = (sine * stepRate).Clamp(-maxJointBias, maxJointBias)
		return
	}
	// The tension follows from the stretch, which the joint pulls to undo.
	pull := q40(stretch * c.tensionScale).floor()
	c.a.stiffness += q40(pull * c.a.arm).floor()
	c.b.stiffness += q40(pull * c.b.arm).floor()
}

// relax starts from no impulse, and leaves no bias but what is left of a rope's slack.
func (c *jointConstraint) relax() {
	c.impulse, c.torque, c.tension = fixed.Vec{}, 0, 0
	c.bias, c.spinBias = fixed.Vec{}, 0
	if c.Kind == Rope {
		c.ropeBias = min(c.ropeBias+c.parting().Dot(c.axis), 0)
	}
}

// response is the matrix that gives the speed between the pivots from an impulse.
func (c *jointConstraint) response() (xx, yy, xy q40) {
	a, b := &c.a, &c.b
	a.turn, b.turn = a.lever.Scale(a.invInertia), b.lever.Scale(b.invInertia)
	linear := toQ40(a.invMass + b.invMass)
	xx = linear + q40(a.lever.X*a.turn.X+b.lever.X*b.turn.X)
	yy = linear + q40(a.lever.Y*a.turn.Y+b.lever.Y*b.turn.Y)
	return xx, yy, q40(a.lever.X*a.turn.Y + b.lever.X*b.turn.Y)
}

// prepare finds the effective mass, and starts from no impulse.
func (c *jointConstraint) prepare() {
	c.impulse, c.torque, c.tension = fixed.Vec{}, 0, 0
	xx, yy, xy := c.response()
	if c.Kind == Rope {
		along := symmetric{xx.floor(), yy.floor(), xy.round()}.times(c.axis).Dot(c.axis)
		c.mass.xx = fixed.One.Div(max(along, c.a.invMass+c.b.invMass))
		return
	}
	c.mass = invert(xx.floor(), yy.floor(), xy.round())
}

// parting is how fast the pivot of B leaves that of A.
func (c *jointConstraint) parting() fixed.Vec {
	ax, ay := c.a.velocity()
	bx, by := c.b.velocity()
	return fixed.V((bx - ax).round(), (by - ay).round())
}

// sweepJoints is one iteration, forward or back. Each joint in turn gets the impulse that
// satisfies it alone. It returns the largest speed that it corrected.
func sweepJoints(constraints []jointConstraint, back bool) (corrected fixed.Num) {
	i, step := 0, 1
	if back {
		i, step = len(constraints)-1, -1
	}
	for ; uint(i) < uint(len(constraints)); i += step {
		c := &constraints[i]
		speed := c.parting()
		if c.Kind == Rope {
			corrected = max(corrected, c.solveRope(speed))
			continue
		}
		speed = speed.Add(c.bias)
		size := max(speed.X.Abs(), speed.Y.Abs())
		if size > maxJointSpeed {
			speed = speed.Clamp(maxJointSpeed)
		}
		corrected = max(corrected, size)
		impulse := c.mass.times(speed)
		if c.Kind == Weld || c.Strength != 0 {
			corrected = max(corrected, c.finishSolve(impulse))
			continue
		}
		c.a.applyImpulse(impulse)
		c.b.applyImpulse(impulse.Neg())
	}
	return corrected
}

// solveRope pulls the ends together, but never pushes. It returns the speed that it corrected.
func (c *jointConstraint) solveRope(parting fixed.Vec) fixed.Num {
	speed := (parting.Dot(c.axis) + c.ropeBias).Clamp(-maxJointSpeed, maxJointSpeed)
	pull := max(speed.Mul(c.mass.xx), -c.tension)
	if pull == 0 {
		return 0
	}
	c.tension += pull
	c.finishSolve(c.axis.Scale(pull))
	return speed.Abs()
}

// finishSolve adds a weld's torque to an impulse, and applies what the joint can bear of both.
// It returns the spin that it corrected.
func (c *jointConstraint) finishSolve(impulse fixed.Vec) fixed.Num {
	var spin, torque fixed.Num
	if c.Kind == Weld {
		spin = ((c.b.spin - c.a.spin).round() + c.spinBias).Clamp(-MaxSpin, MaxSpin)
		torque = spin.Div(max(c.a.invInertia+c.b.invInertia, 1))
	}
	if c.Strength != 0 {
		impulse, torque = c.limit(impulse, torque)
	}
	c.a.applyImpulse(impulse)
	c.b.applyImpulse(impulse.Neg())
	c.a.spin += q40(torque * c.a.invInertia)
	c.b.spin -= q40(torque * c.b.invInertia)
	return spin.Abs()
}

// limit holds the accumulated impulse to the budget, and returns what may be added. A joint
// that breaks thus takes no more from a blow than it could bear, and the rest carries through.
func (c *jointConstraint) limit(impulse fixed.Vec, torque fixed.Num) (fixed.Vec, fixed.Num) {
	oldImpulse, oldTorque := c.impulse, c.torque
	c.impulse, c.torque = oldImpulse.Add(impulse), oldTorque+torque
	load := c.load()
	c.yielding = load > c.budget
	if c.yielding {
		share := c.budget.Div(load)
		c.impulse, c.torque = c.impulse.Scale(share), c.torque.Mul(share)
		c.tension = c.tension.Mul(share)
	}
	return c.impulse.Sub(oldImpulse), c.torque - oldTorque
}

// load is the size of the accumulated impulse, or of its torque about the anchor if that is more.
func (c *jointConstraint) load() fixed.Num {
	const scale = 256 // keeps the squares in range
	impulse := c.impulse.Over(scale)
	load := impulse.Len() * scale
	if c.Kind == Weld {
		arm := c.pivotA.Sub(c.AnchorA).Turn(c.a.rot)
		load = max(load, (c.torque + arm.Cross(impulse)*scale).Abs())
	}
	return load
}
