package phys

import "ringout/sim/fixed"

// Contact recycling. A body that is almost still collides as if it stood at its Anchor, and the solver
// makes up the difference as it does for the motion of a substep. While it and its neighbours keep their
// anchors, the narrow phase would give the same constraints again, so the last step's are used. That part
// is memoization: a solver that has no last step, as after a rollback, comes to the same result.
const (
	// restSpeed is the speed, at any point of its outline, below which a body is resting.
	restSpeed = fixed.One / 8
	// anchorReach is how far a body may move or turn along each axis, and keep its anchor.
	anchorReach = fixed.One / 256
)

// Anchor is where a body last came to rest. The zero Anchor is nowhere.
type Anchor struct{ pose pose }

// pose is where a body is, and how it is turned.
type pose struct{ pos, rot fixed.Vec }

func poseOf(b *Body) pose { return pose{b.Pos, orIdentity(b.Rot)} }

func (p pose) equals(q pose) bool {
	return (p.pos.X^q.pos.X)|(p.pos.Y^q.pos.Y)|(p.rot.X^q.rot.X)|(p.rot.Y^q.rot.Y) == 0
}

// restAt places the hull at the anchor, after moving that to the body if it is out of reach.
func (m *solverBody) restAt(a *Anchor) {
	at := m.pose
	if m.model.outerRadius == 0 {
		at.rot = identity // a disc is the same however it is turned
	}
	if !at.pos.Sub(a.pose.pos).Within(anchorReach) || !at.rot.Sub(a.pose.rot).Within(m.model.anchorTurn) {
		a.pose = at
	}
	m.placeHull(a.pose)
	m.offset, m.turned = at.pos.Sub(a.pose.pos), a.pose.rot.Cross(at.rot)
	m.moved = velocity{toQ32(m.offset.X * stepRate), toQ32(m.offset.Y * stepRate), toQ32(m.turned * stepRate)}
}

// contactKey is all about a resting body that its own and its neighbours' constraints depend on.
type contactKey struct {
	pose     pose
	gravity  fixed.Vec
	serial   uint32
	collider Collider
	model    ModelID
	flags    Flags
}

// matches reports whether k is the key of a body, as far as that goes without its anchor.
func (k *contactKey) matches(slot Collider, b *Body) bool {
	return k.gravity == b.Gravity && k.serial == b.Serial && k.collider == slot && k.model == b.Model &&
		k.flags == b.Flags
}

// updateKey sets the key of a resting body, and reports whether it was that already.
func (m *solverBody) updateKey(b *Body) (same bool) {
	if m.key.pose.equals(m.placed) && m.key.matches(m.collider, b) {
		return true
	}
	m.key = contactKey{m.placed, b.Gravity, b.Serial, m.collider, b.Model, b.Flags}
	return false
}

// recycling is a solverBody's part in it. Most of it lasts from one step to the next.
type recycling struct {
	resting    bool
	recycles   bool          // in this step, owned is still right
	nearOneWay bool          // whether that holds it depends on the warm-start cache
	offset     fixed.Vec     // from its anchor
	turned     fixed.Num     // likewise, as a small angle
	owned      []*constraint // a part of constraintPool.last
	candidates int           // for the Counters
	key        contactKey
}

// change is where a body is or was, which is not as it was in the last step.
type change struct {
	area fixed.Rect
	last int // of the bodies whose constraints may depend on it
}

// noteChange notes that body i has changed. Earlier bodies own its contacts, so later ones care only
// if it is or was fast enough to strike them.
func (s *Solver) noteChange(i int, area fixed.Rect, gentle bool) {
	if !gentle {
		i = len(s.bodies)
	}
	s.changes = append(s.changes, change{})
	c := &s.changes[len(s.changes)-1]
	c.area, c.last = area, i
}

// constraintPool is a free list, so that a recycled constraint stays where it is in memory.
type constraintPool struct {
	free   []*constraint
	last   []*constraint // those of the last step
	owners []*solverBody // the bodies that were awake in it
	bodies int           // how many there were in all
	off    BitSet        // and the groups that were off
}

func newConstraintPool(bodies, constraints int) constraintPool {
	p := constraintPool{last: make([]*constraint, 0, constraints), owners: make([]*solverBody, 0, bodies)}
	memory := make([]constraint, constraints)
	p.free = make([]*constraint, constraints)
	for i := range memory {
		p.free[constraints-1-i] = &memory[i]
	}
	return p
}

// take returns a constraint with anything in it.
func (p *constraintPool) take() *constraint {
	last := len(p.free) - 1
	if last < 0 {
		return new(constraint)
	}
	c := p.free[last]
	p.free = p.free[:last]
	return c
}

// chooseRecycled works out which bodies keep their constraints, and frees those of the rest.
func (s *Solver) chooseRecycled() {
	p := &s.pool
	groupsChanged := p.off.update(s.off)
	sameScene, anyRecycles := p.bodies == len(s.bodies) && !groupsChanged, false
	for _, m := range s.awake {
		m.recycles = m.recycles && sameScene && !m.nearOneWay
		anyRecycles = anyRecycles || m.recycles
	}
	if anyRecycles {
		for i := range s.changes {
			s.invalidate(&s.changes[i])
		}
	}
	s.changes = s.changes[:0]

	// Freed from the back, they are taken again in the order in which they lie in memory.
	for i := len(p.owners) - 1; i >= 0; i-- {
		if m := p.owners[i]; !sameScene || !m.recycles {
			for j := len(m.owned) - 1; j >= 0; j-- {
				p.free = append(p.free, m.owned[j])
			}
			m.owned = m.owned[:0]
		}
	}
	p.last, s.constraints = s.constraints, p.last[:0]
	p.owners, p.bodies = append(p.owners[:0], s.awake...), len(s.bodies)
}

func (s *Solver) invalidate(c *change) {
	for i := range s.broadPhase.query(&c.area, 0) {
		if i > c.last {
			break
		}
		s.bodies[i].recycles = false
	}
}

// recycleConstraints gives a the constraints that it had in the last step.
func (s *Solver) recycleConstraints(a *solverBody) {
	s.counters.Recycled++
	a.contacts += len(a.owned)
	for _, c := range a.owned {
		s.constraints = append(s.constraints, c)
		if c.movesB {
			c.b.contacts++
		}
		c.begin(a.cachedImpulses(c.other, c.serials))
	}
}
