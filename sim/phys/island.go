package phys

// island is a group of bodies that contacts and joints connect. They sleep and wake together.
// Islands are a union-find forest over the slots; the fields after parent count at its roots.
type island struct {
	parent      int32
	restless    bool // one of its bodies may not sleep yet
	grounded    bool // one of them rests on a static
	fingerprint uint32
}

// findIslands groups the bodies that are awake. Statics and kinematic bodies connect
// nothing, but what a kinematic body touches or holds is restless.
func (s *Solver) findIslands() {
	for _, m := range s.awake {
		ready := m.model.Motion == Dynamic && s.state.Sleep[m.collider].stillTicks >= sleepTicks
		s.islands[m.collider] = island{parent: int32(m.collider), restless: !ready}
	}
	for _, c := range s.constraints {
		if other, ok := c.other.Body(); ok {
			s.connect(int(c.body), other)
		} else if c.normal.Y >= minTopNormalY {
			s.islandOf(int(c.body)).grounded = true
		}
	}
	for i := range s.joints.constraints {
		s.connect(s.joints.constraints[i].A, s.joints.constraints[i].B)
	}
	for i := range s.joints.links {
		s.connect(s.joints.links[i].A, s.joints.links[i].B)
	}
}

// islandOf finds the root, with path halving.
func (s *Solver) islandOf(slot int) *island {
	at := &s.islands[slot]
	for at.parent != int32(slot) {
		at.parent = s.islands[at.parent].parent
		slot = int(at.parent)
		at = &s.islands[slot]
	}
	return at
}

func (s *Solver) connect(slotA, slotB int) {
	if slotB == World {
		return
	}
	a, b := s.islandOf(slotA), s.islandOf(slotB)
	if b.parent < a.parent {
		a, b = b, a
	}
	b.parent = a.parent
	a.restless, a.grounded = a.restless || b.restless, a.grounded || b.grounded
}
