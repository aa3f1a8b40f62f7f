package phys

import "ringout/sim/fixed"

// findContacts is the narrow phase: it makes a constraint of each pair that may push this tick.
func (s *Solver) findContacts() {
	s.chooseRecycled()
	for _, a := range s.awake {
		if a.index >= s.dynamic {
			break
		}
		s.counters.Awake++
		first := len(s.constraints)
		if a.recycles {
			s.recycleConstraints(a)
		} else {
			s.findContactsOf(a)
		}
		s.counters.Candidates += a.candidates
		a.owned = s.constraints[first:]
	}
}

// findContactsOf makes the constraints that a body owns.
func (s *Solver) findContactsOf(a *solverBody) {
	s.candidates = s.candidates[:0]
	swept := s.broadPhase.rect(a.index)
	for j := range s.broadPhase.query(swept, a.index+1) {
		b := &s.bodies[j]
		if b.asleep || jointed(a, b) {
			continue
		}
		if a.model.Motion != b.model.Motion {
			// Props are ground to the upright, and machines to everything.
			s.addGround(a, &b.fixture, b)
			continue
		}
		n := &s.pair
		n.fixture, n.body = &b.fixture, b
		if n.collide(a) && n.willTouch(a, a.path) {
			s.addConstraint(a, n)
		}
	}
	s.findStatics(a, *swept, s.state.Bodies[a.collider].Flags&DropThrough != 0)
	a.candidates = len(s.candidates)
	if len(s.candidates) > 0 {
		s.addGroundConstraints(a)
	}
}

// findStatics adds the statics that a may touch within its swept bounds.
func (s *Solver) findStatics(a *solverBody, swept fixed.Rect, dropping bool) {
	reach := swept.Grown(a.impactReach + speculativeDistance/2)
	nearby, clearance := s.nearby[:0], a.model.innerRadius
	a.nearOneWay = false
	for i := range s.space.broadPhase.query(&reach, 0) {
		b := &s.space.statics[i]
		if !b.on(s.off) {
			continue
		}
		clearance = min(clearance, distanceOutside(&b.bounds, a.pos))
		a.nearOneWay = a.nearOneWay || b.oneWay
		if !b.oneWay || !dropping {
			nearby = append(nearby, b)
		}
	}
	a.setClearance(clearance)
	if len(a.joints) > 0 {
		nearby = s.dropEmbedding(a, nearby)
	}
	if len(nearby) > maxStaticCandidates {
		s.addReducedGround(a, nearby)
		return
	}
	for _, b := range nearby {
		s.addGround(a, b, nil)
	}
}

// addGround notes something that a may slide along. Such things can form one
// surface with seams in it, so they are judged together, nearest first.
func (s *Solver) addGround(a *solverBody, b *fixture, body *solverBody) {
	at := len(s.candidates)
	s.candidates = append(s.candidates, candidate{fixture: b, body: body})
	candidates := s.candidates
	if !candidates[at].collide(a) {
		s.candidates = candidates[:at]
		return
	}
	for ; at > 0 && candidates[at].before(&candidates[at-1]); at-- {
		candidates[at], candidates[at-1] = candidates[at-1], candidates[at]
	}
}

// addGroundConstraints keeps the candidates that are really in the way. Faces are
// judged before corners, since a corner may be no more than a seam in a face.
func (s *Solver) addGroundConstraints(a *solverBody) {
	path, kept, corners := a.path, s.kept[:0], s.corners[:0]
	for i := range s.candidates {
		n := &s.candidates[i]
		switch {
		case !n.blocks(a, path):
		case len(s.candidates) == 1:
			kept = append(kept, n)
		case !n.onFace():
			corners = append(corners, n)
		case !n.isGhost(a, kept):
			kept = append(kept, n)
			if n.body == nil {
				// From here on, the body slides along this face.
				path = path.Sub(n.normal.Scale(min(path.Dot(n.normal)+max(n.separation(), 0), 0)))
			}
		}
	}
	for _, n := range corners {
		if !n.isGhost(a, kept) {
			kept = append(kept, n)
		}
	}
	// Scenery is solved last, so that its constraints end up satisfied.
	for _, static := range [...]bool{false, true} {
		for _, n := range kept {
			if (n.body == nil) == static {
				s.addConstraint(a, n)
			}
		}
	}
	s.kept, s.corners = kept, corners
}
