package phys

import "ringout/sim/fixed"

// solverBody is a live body, with what a step works out about it.
type solverBody struct {
	bodyState
	model           *model
	index           int // in Solver.bodies
	serial          uint32
	pose            pose // the body's own
	placed          pose // its hull's, which for a step is its anchor if it is resting
	indexed         pose // the one that the broad phase of casts has
	gravity         fixed.Vec
	path            fixed.Vec // where this tick would take it, if it met nothing
	turnReach       fixed.Num // how far its outline may move by turning, this tick
	impactReach     fixed.Num // how far an impact may send it, this tick
	staticClearance fixed.Num // how far its centre is from any static, at least, along either axis
	safeReach       fixed.Num // how far it may move along each axis with no sweep
	cache           []Contact // the contacts that it owned last tick
	joints          []*joint
	jointBody       *jointBody // nil unless one of them is being solved
	embedded        bool       // a joint passes it through some statics
	asleep          bool
	slept           sleeper // what it was when it was last found asleep
	recycling
	fixture
}

// placeHull places the hull, unless it is already there.
func (m *solverBody) placeHull(at pose) {
	if !m.placed.equals(at) {
		m.placed = at
		m.place(&m.model.Shape, at.pos, at.rot)
	}
}

// prepareBodies lists the bodies that are awake, predicts their paths, and updates the broad
// phase with the swept bounds.
func (s *Solver) prepareBodies() {
	bodies, sleep, anchors := s.state.Bodies, s.state.Sleep, s.state.Anchors
	s.awake = s.awake[:0]
	s.broadPhase.beginUpdate(len(s.bodies))
	for i := range s.bodies {
		m := &s.bodies[i]
		b, model := &bodies[m.collider], m.model
		if m.asleep && len(sleep) > 0 && m.slept.matches(b, sleep[m.collider]) {
			continue
		}
		if m.asleep || len(sleep) > 0 {
			s.loadSleep(m, b)
		}
		if !m.asleep {
			s.awake = append(s.awake, m)
		}
		vel, spin, gravity := clampSpeed(b.Vel), b.Spin.Clamp(-MaxSpin, MaxSpin), b.Gravity
		switch model.Motion {
		case Upright:
			spin = 0
		case Kinematic:
			gravity = fixed.Vec{}
		}
		if model.Drag != 0 {
			kept := fixed.One - model.Drag/tickRate
			vel, spin = vel.Scale(kept), spin.Mul(kept)
		}
		m.start(vel, spin, gravity)
		m.serial, m.pose, m.gravity = b.Serial, poseOf(b), gravity
		m.cache, m.embedded, m.impactReach = m.cache[:0], false, 0
		rimSpeed := spin.Abs().Mul(model.outerRadius)

		wasResting := m.resting
		m.resting = model.Motion == Dynamic && len(m.joints) == 0 && len(anchors) > 0 && !m.asleep &&
			vel.Within(restSpeed-1) && rimSpeed < restSpeed
		if m.resting {
			m.restAt(&anchors[m.collider])
			if m.recycles = m.updateKey(b) && wasResting; m.recycles {
				continue
			}
			vel, rimSpeed = fixed.Vec{}, 0
		} else {
			m.placeHull(m.pose)
			m.recycles = false
		}

		// Gravity acts before each substep, so it counts for a little over half the tick.
		m.path = vel.Add(gravity.Scale(fixed.One * (substeps + 1) / (2 * stepRate))).Over(tickRate)
		m.turnReach = rimSpeed / tickRate
		r := m.bounds.Grown(m.turnReach + speculativeDistance/2)
		swept := fixed.Rect{Min: lower(r.Min, r.Min.Add(m.path)), Max: upper(r.Max, r.Max.Add(m.path))}
		s.noteChange(i, union(*s.broadPhase.rect(i), swept), wasResting && m.resting)
		s.broadPhase.move(i, swept)
	}
	s.broadPhase.endUpdate()
}

// finalizeBodies writes the step's results back to the caller's bodies.
func (s *Solver) finalizeBodies() {
	bodies := s.state.Bodies
	for _, m := range s.awake {
		b := &bodies[m.collider]
		b.Vel = clampSpeed(fixed.V(m.vel.x.num(), m.vel.y.num()))
		b.Spin = m.vel.spin.num().Clamp(-MaxSpin, MaxSpin)
		path, angle := m.displacement()
		if m.resting {
			path, angle = path.Sub(m.offset), angle-m.turned
		}
		b.Rot = m.pose.rot
		if angle != 0 {
			b.Rot = rotate(b.Rot, angle)
		}
		if m.mayTunnel(path) {
			path = s.sweep(m, b, path)
		}
		b.Pos = b.Pos.Add(path)
		m.pose = pose{b.Pos, b.Rot}
	}
}

// clampSpeed holds a velocity to MaxSpeed.
func clampSpeed(v fixed.Vec) fixed.Vec {
	const safe = 256 * fixed.One // along each axis
	if uint64(v.X+safe)|uint64(v.Y+safe) >= uint64(2*safe) {
		return clampFastSpeed(v)
	}
	return v
}

// clampFastSpeed is the rare part of clampSpeed, apart so that the rest is inlined.
func clampFastSpeed(v fixed.Vec) fixed.Vec {
	size := v.X.Abs() + v.Y.Abs()
	// Scale down first: the length of a wild velocity would overflow.
	if unit, speed := v.Over(1 + int64(size/(4*MaxSpeed))).Unit(); speed > MaxSpeed {
		return unit.Scale(MaxSpeed - fixed.One/1024)
	}
	return v
}

// turn turns a vector by an angle, of which up to maxTurn counts. The Taylor series are good to a radian.
func turn(v fixed.Vec, angle fixed.Num) fixed.Vec {
	const one, shift = fixed.One, fixed.Shift
	angle = angle.Clamp(-maxTurn, maxTurn)
	sq := angle * angle >> shift // a mirror leaves it alone, so it may be rounded down
	cos := one - sq*(one/2-sq*(one/24-sq*(one/720)>>shift)>>shift)>>shift
	sin := angle.Mul(one - sq*(one/6-sq*(one/120)>>shift)>>shift)
	return v.Turn(fixed.V(cos, sin))
}

// rotate is turn for a unit vector, whose length one step of Newton's method keeps at one.
func rotate(rot fixed.Vec, angle fixed.Num) fixed.Vec {
	rot = turn(rot, angle)
	return rot.Scale((3*fixed.One - rot.Dot(rot)) >> 1)
}
