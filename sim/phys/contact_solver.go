package phys

import "ringout/sim/fixed"

// solveContacts is one iteration of sequential impulses (projected Gauss-Seidel).
// It returns the largest correction to a coupled constraint.
func solveContacts(constraints []*constraint, kind pass) (change q16) {
	softness := q16(kind)
	for _, c := range constraints {
		if fixed.Checked {
			c.checkRange()
		}
		a, b := &c.a.vel, &c.b.vel
		p, q, tangent := &c.points[0], &c.points[1], &c.tangent
		x, y, spinA, spinB := a.x-b.x, a.y-b.y, a.spin, b.spin

		normalSpeed := x*q32(c.nx) + y*q32(c.ny)
		load := p.impulse + q.impulse
		if load|tangent.impulse == 0 && c.parting(normalSpeed, spinA, spinB) {
			continue
		}

		tangentSpeed := x*q32(c.ny) - y*q32(c.nx) + spinA*q32(tangent.leverA) - spinB*q32(tangent.leverB)
		maxFriction := load * c.friction >> 16
		toStop := tangent.impulse - (q16(tangentSpeed/(1<<32))-c.belt)*tangent.mass/one16
		friction := min(max(toStop, -maxFriction), maxFriction) - tangent.impulse
		tangent.impulse += friction
		spinA += q32(friction * tangent.spinA)
		spinB -= q32(friction * tangent.spinB)

		var push q16
		errorP := p.speedError(normalSpeed, spinA, spinB)
		if c.twoPoints {
			// Block solver. Most often both points push, and the inverse of their 2×2 matrix gives both at once.
			errorQ := q.speedError(normalSpeed, spinA, spinB)
			first := p.impulse - (errorP*p.blockMass+errorQ*c.crossMass+p.impulse*softness)>>16
			second := q.impulse - (errorQ*q.blockMass+errorP*c.crossMass+q.impulse*softness)>>16
			if first|second < 0 || first+second > c.maxLinearLoad {
				first, second = c.solveClamped(errorP, errorQ, softness)
			}
			pushP, pushQ := first-p.impulse, second-q.impulse
			p.impulse, q.impulse = first, second
			spinA += q32(pushP*p.spinA + pushQ*q.spinA)
			spinB -= q32(pushP*p.spinB + pushQ*q.spinB)
			push = pushP + pushQ
		} else {
			push = c.clamp(p.impulse+p.softImpulse(errorP, p.impulse, softness)) - p.impulse
			p.impulse += push
			spinA += q32(push * p.spinA)
			spinB -= q32(push * p.spinB)
		}

		a.applyImpulse(push, friction, c.ax, c.ay)
		a.spin = spinA
		if c.movesB {
			b.applyImpulse(push, friction, c.bx, c.by)
			b.spin = spinB
		}
		c.pushed |= p.impulse | q.impulse
		if c.coupled {
			change = max(change, push, -push)
		}
	}
	return change
}

// solveClamped gives the impulses of two points of which one lets go or is at a limit.
// Each allows for what the other would do if both pushed, or for its letting go.
func (c *constraint) solveClamped(errorP, errorQ, softness q16) (first, second q16) {
	p, q := &c.points[0], &c.points[1]
	aloneP := p.softImpulse(errorP, max(p.impulse+p.coupling*q.impulse>>16, 0), softness)
	aloneQ := q.softImpulse(errorQ, max(q.impulse+q.coupling*p.impulse>>16, 0), softness)
	bothP := max((aloneP-p.coupling*aloneQ>>16)*c.blockScale>>16, -p.impulse)
	bothQ := max((aloneQ-q.coupling*aloneP>>16)*c.blockScale>>16, -q.impulse)
	return c.clamp(p.impulse + aloneP - p.coupling*bothQ>>16), c.clamp(q.impulse + aloneQ - q.coupling*bothP>>16)
}

// alongNormal is how fast the centre of A leaves that of B.
func (c *constraint) alongNormal(a, b *velocity) q32 {
	return (a.x-b.x)*q32(c.nx) + (a.y-b.y)*q32(c.ny)
}

// speed is that along the row, given its linear part.
func (r *jacobianRow) speed(linear, spinA, spinB q32) q16 {
	return q16((linear + spinA*q32(r.leverA) - spinB*q32(r.leverB)) >> 32)
}

// speedError is how much faster the point parts than it must.
func (p *contactPoint) speedError(normalSpeed, spinA, spinB q32) q16 {
	return p.speed(normalSpeed, spinA, spinB) + p.bias
}

// parting reports whether a single point needs no push.
func (c *constraint) parting(normalSpeed, spinA, spinB q32) bool {
	return !c.twoPoints && c.points[0].speedError(normalSpeed, spinA, spinB) >= 0
}

// softImpulse is the change of impulse that cancels an error of speed, less the part of its load that
// a soft constraint gives up. That part is capped: little makes an impact meet a hard surface, and
// enough to cancel the bias keeps the impulses on a jammed body from growing without end.
func (p *contactPoint) softImpulse(speedError, load, softness q16) q16 {
	soft := load * softness
	if soft > one16*p.mass {
		soft = min(soft, max(-p.bias, one16)*p.mass)
	}
	return -((speedError*p.mass + soft) >> 16)
}

// clamp keeps a point from pulling, and from pushing harder than it may.
func (c *constraint) clamp(impulse q16) q16 { return min(max(impulse, 0), c.maxImpulse) }

// checkRange panics if a sum of four products with a velocity could overflow.
func (c *constraint) checkRange() {
	size := func(q q32) q32 { return max(q, -q) >> 32 }
	for _, pair := range [...][2]*velocity{{&c.a.vel, &c.b.vel}, {&c.a.moved, &c.b.moved}} {
		a, b := pair[0], pair[1]
		for _, r := range [...]*jacobianRow{&c.tangent, &c.points[0].jacobianRow, &c.points[1].jacobianRow} {
			angularResponse := size(size(a.spin)*q32(r.leverA)<<16) + size(size(b.spin)*q32(r.leverB)<<16)
			if size(a.x-b.x)+size(a.y-b.y)+angularResponse >= 1<<15 {
				panic("phys: a velocity overflows")
			}
		}
	}
}
