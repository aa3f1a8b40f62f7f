package phys

// occupant is what a slot holds: a ModelID plus one, or zero if it is empty.
type occupant uint32

func occupantOf(b *Body) occupant { return occupant(b.Flags&Live) * (occupant(b.Model) + 1) }

// bodyAt is the live body in a slot.
func (s *Solver) bodyAt(slot int) *solverBody { return &s.bodies[s.indexOf[slot]] }

// collectBodies takes up a state. Its live bodies are listed anew only if they are not the last one's.
func (s *Solver) collectBodies(state *State) {
	s.state = *state
	s.off.update(state.Off)
	s.stepped, s.indexed = false, false
	if !s.sameOccupants(state.Bodies) {
		s.listBodies(state.Bodies)
	}
}

func (s *Solver) sameOccupants(bodies []Body) bool {
	if len(bodies) != len(s.occupants) {
		return false
	}
	for i, was := range s.occupants {
		if occupantOf(&bodies[i]) != was {
			return false
		}
	}
	return true
}

// listBodies gives each live body its place in s.bodies, by a counting sort.
func (s *Solver) listBodies(bodies []Body) {
	var count, next [Kinematic + 1]int
	models := s.space.models
	s.occupants = s.occupants[:len(bodies)]
	for slot := range bodies {
		b := &bodies[slot]
		s.occupants[slot] = occupantOf(b)
		if b.IsLive() {
			count[models[b.Model].Motion]++
		}
	}
	s.dynamic = count[Upright] + count[Dynamic]
	s.bodies = s.bodies[:s.dynamic+count[Kinematic]]
	next[Dynamic], next[Kinematic] = count[Upright], s.dynamic
	for slot := range bodies {
		if b := &bodies[slot]; b.IsLive() {
			model := &models[b.Model]
			s.assign(next[model.Motion], slot, model)
			next[model.Motion]++
		}
	}
	s.sleep.disturbed = true
}

// assign makes one of s.bodies stand for the body in a slot.
func (s *Solver) assign(index, slot int, model *model) {
	m := &s.bodies[index]
	s.indexOf[slot] = int32(index)
	m.index, m.asleep = index, false
	if m.model == model && m.collider == Collider(slot) {
		return
	}
	m.collider, m.model, m.material = Collider(slot), model, model.material
	m.placed, m.indexed, m.joints = pose{}, pose{}, nil
	if slot < len(s.space.jointsOf) {
		m.joints = s.space.jointsOf[slot]
	}
}

// Index makes casts ready for the state as it is, without changing it.
func (s *Solver) Index(state *State) {
	s.collectBodies(state)
	for i := range s.bodies {
		m := &s.bodies[i]
		if at := poseOf(&state.Bodies[m.collider]); !at.equals(m.pose) {
			m.pose, m.slept.body = at, Body{} // which matches no live body
		}
	}
}

// index updates the broad phase of casts. It is left to the first cast that needs it, as placing each hull is.
func (s *Solver) index() {
	s.castPhase.beginUpdate(len(s.bodies))
	for i := range s.bodies {
		if m := &s.bodies[i]; !m.indexed.equals(m.pose) {
			m.indexed = m.pose
			s.castPhase.move(i, m.model.boundsAt(m.pose))
		}
	}
	s.castPhase.endUpdate()
	s.indexed = true
}
