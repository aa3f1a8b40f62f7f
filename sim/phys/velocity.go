package phys

import "ringout/sim/fixed"

// velocity is linear and angular.
type velocity struct{ x, y, spin q32 }

func (t *velocity) add(change velocity) {
	*t = velocity{t.x + change.x, t.y + change.y, t.spin + change.spin}
}

// applyImpulse adds the effect of impulses along a normal and along its surface. A
// unit of push gives the velocity (x, y).
func (t *velocity) applyImpulse(push, friction, x, y q16) {
	t.x += q32(push*x + friction*y)
	t.y += q32(push*y - friction*x)
}

// within reports whether no part of the velocity is over a limit.
func (t *velocity) within(limit q32) bool {
	return max(uint64(t.x+limit), uint64(t.y+limit), uint64(t.spin+limit)) <= uint64(2*limit)
}

// bodyState is the part of a body that the solver changes.
type bodyState struct {
	vel   velocity
	moved velocity // the sum of its velocities over the substeps so far
	was   velocity // vel before this substep
	warm  velocity // what gravity and last tick's impulses add to vel in the first substep

	contacts int
	settled  bool // it was resting, and after the substeps it still is
}

func (m *bodyState) start(vel fixed.Vec, spin fixed.Num, gravity fixed.Vec) {
	m.vel = velocity{toQ32(vel.X), toQ32(vel.Y), toQ32(spin)}
	m.moved, m.contacts = velocity{}, 0
	m.warm = velocity{toQ32(gravity.X) / stepRate, toQ32(gravity.Y) / stepRate, 0}
}

// displacement is how far the substeps so far have moved and turned the body.
func (m *bodyState) displacement() (path fixed.Vec, angle fixed.Num) {
	return fixed.V(m.moved.x.perSubstep(), m.moved.y.perSubstep()), m.moved.spin.perSubstep()
}

// beginSubsteps integrates the velocity for the first substep.
func (m *bodyState) beginSubsteps() {
	m.was = m.vel
	m.vel.add(m.warm)
}

// nextSubstep integrates the position, and then the velocity. That gains again what gravity and
// all its contacts added in the last substep, which warm-starts them without visiting one.
func (m *bodyState) nextSubstep() {
	v, was := m.vel, m.was
	m.moved.add(v)
	m.vel, m.was = velocity{2*v.x - was.x, 2*v.y - was.y, 2*v.spin - was.spin}, v
}
