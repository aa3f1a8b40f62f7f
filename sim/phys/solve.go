package phys

const (
	// An impact takes several iterations to travel through coupled bodies. They go
	// on while an impulse changes by more than the tolerance, within a fixed budget.
	impulseTolerance   = one16 / 8
	maxExtraSolves     = 128
	maxExtraIterations = 6

	// relaxSpeed is the speed and the spin below which a resting body is left out of relaxation.
	relaxSpeed q32 = 1 << 32 / 64
)

// pass is a kind of pass over the constraints. Its value is their softness.
type pass q16

const (
	substep    = pass(impulseScale) // soft, and undoes errors of position
	relaxation = pass(0)            // rigid, and undoes none
)

// solve is a soft step: each substep integrates velocities, solves the constraints
// and integrates positions.
func (s *Solver) solve() {
	s.listCoupled()
	s.listJointContacts()
	for _, m := range s.awake {
		m.beginSubsteps()
	}
	for range substeps - 1 {
		s.solveSubstep()
		for _, m := range s.awake {
			m.nextSubstep()
		}
	}
	s.solveSubstep()
	for _, m := range s.awake {
		m.moved.add(m.vel)
		m.settled = m.resting && m.vel.within(relaxSpeed)
	}
	s.relax()
}

func (s *Solver) solveSubstep() {
	setBiases(s.constraints)
	s.solveJoints(substep)
	if solveContacts(s.constraints, substep) > impulseTolerance {
		s.iterateCoupled(substep)
	}
}

// relax takes back the speed that only served to undo overlaps, and adds restitution.
// Settled bodies have no such speed, so their contacts take part only if an impact reaches them.
func (s *Solver) relax() {
	moving, settled := s.moving[:0], s.settled[:0]
	for _, c := range s.constraints {
		if c.a.settled && c.b.settled && c.spring == 0 {
			settled = append(settled, c)
		} else {
			moving = append(moving, c)
		}
	}
	s.moving, s.settled = moving, settled

	setRelaxBiases(moving)
	s.solveJoints(relaxation)
	if solveContacts(moving, relaxation) > impulseTolerance && len(s.coupled) <= maxExtraSolves {
		setRelaxBiases(settled)
		s.iterateCoupled(relaxation)
	}
}

// listCoupled lists the coupled constraints, until there are too many for extra iterations.
func (s *Solver) listCoupled() {
	coupled := s.coupled[:0]
	for _, c := range s.constraints {
		if len(coupled) > maxExtraSolves {
			break
		}
		if c.a.contacts > 1 || c.movesB && c.b.contacts > 1 {
			c.coupled, coupled = true, append(coupled, c)
		}
	}
	s.coupled = coupled
}

// iterateCoupled gives the coupled constraints their extra iterations.
func (s *Solver) iterateCoupled(p pass) {
	for range min(maxExtraIterations, maxExtraSolves/len(s.coupled)) {
		if solveContacts(s.coupled, p) <= impulseTolerance {
			return
		}
	}
}
