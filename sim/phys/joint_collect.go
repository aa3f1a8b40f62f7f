package phys

import "ringout/sim/fixed"

// breakDetached breaks the joints that have lost a body.
func (s *Solver) breakDetached() {
	for i := range s.space.joints {
		if !s.state.Broken.Has(i) && !s.space.joints[i].attached(s.state.Bodies) {
			s.state.Broken.Add(i)
		}
	}
}

// collectJoints lists the joints that are whole and awake.
func (s *Solver) collectJoints() {
	js := &s.joints
	js.constraints, js.breaks = js.constraints[:0], js.breaks[:0]
	js.chains, js.links = js.chains[:0], js.links[:0]
	for _, m := range js.sources {
		m.jointBody = nil
	}
	js.bodies, js.sources = js.bodies[:0], js.sources[:0]
	js.world = jointBody{rot: identity}
	for i := range s.space.joints {
		if j := &s.space.joints[i]; !j.chained && s.solves(j) {
			js.constraints = js.constraints[:len(js.constraints)+1]
			s.setJoint(&js.constraints[len(js.constraints)-1], j, jointIterations)
		}
	}
	for _, chain := range s.space.chains {
		s.collectChain(chain)
	}
}

// collectChain lists each run of a chain's links that are to be solved.
func (s *Solver) collectChain(chain []chainLink) {
	js := &s.joints
	first := len(js.links)
	for i, from := range chain {
		solved := s.solves(from.joint)
		if solved {
			js.links = js.links[:len(js.links)+1]
			l := &js.links[len(js.links)-1]
			s.setJoint(&l.jointConstraint, from.joint, chainStiffness)
			l.compliance = (l.a.invMass + l.b.invMass) / chainStiffness
			l.carryX, l.carryY = fixed.Vec{}, fixed.Vec{}
			if from.reversed {
				l.a, l.b = l.b, l.a
			}
		}
		if len(js.links) > first && (!solved || i == len(chain)-1) {
			js.chains = append(js.chains, chainConstraint{links: js.links[first:]})
			first = len(js.links)
		}
	}
}

// setJoint makes c the constraint of a joint, which pulls with so many times the impulse that would close its gap.
func (s *Solver) setJoint(c *jointConstraint, j *joint, stiffness fixed.Num) {
	c.joint, c.budget, c.yielding = j, j.Strength/tickRate, false
	c.a.jointBody, c.a.pivot, c.a.arm = s.jointBodyOf(j.A), j.pivotA, j.armA
	c.b.jointBody, c.b.pivot, c.b.arm = s.jointBodyOf(j.B), j.pivotB, j.armB
	c.a.constraints++
	c.b.constraints++
	c.tensionScale = (stiffness * fixed.One).Div(c.a.invMass + c.b.invMass)
	if j.B != World && !j.Collide {
		c.b.root().parent = c.a.root()
	}
}

// solves reports whether a joint is whole and awake, and holds something that it can move.
func (s *Solver) solves(j *joint) bool {
	if s.state.Broken.Has(j.index) {
		return false
	}
	a := s.bodyAt(j.A)
	if j.B == World {
		return !a.asleep && a.index < s.dynamic
	}
	b := s.bodyAt(j.B)
	return !a.asleep && !b.asleep && min(a.index, b.index) < s.dynamic
}

func (s *Solver) jointBodyOf(slot int) *jointBody {
	js := &s.joints
	if slot == World {
		return &js.world
	}
	m := s.bodyAt(slot)
	if m.jointBody == nil {
		js.bodies = append(js.bodies, jointBody{})
		js.sources = append(js.sources, m)
		m.jointBody = &js.bodies[len(js.bodies)-1]
		m.jointBody.parent, m.jointBody.inverseMass = m.jointBody, m.model.inverseMass
	}
	return m.jointBody
}

// listJointContacts lists the contacts that bear on a joint.
func (s *Solver) listJointContacts() {
	js := &s.joints
	js.contacts, js.touching = js.contacts[:0], js.touching[:0]
	if len(js.sources) == 0 {
		return
	}
	for _, m := range js.sources {
		if m.contacts > 0 {
			js.touching = append(js.touching, m)
			m.jointBody.constraints += m.contacts
		}
	}
	js.world.constraints = 0 // nothing passes from one joint to another through it
	for i := range js.chains {
		js.chains[i].findShared()
	}
	for _, c := range s.constraints {
		if s.bodyAt(int(c.body)).jointBody != nil || c.movesB && s.bodyAt(int(c.other)).jointBody != nil {
			js.contacts = append(js.contacts, c)
		}
	}
}
