package phys

import "ringout/sim/fixed"

const (
	// jointIterations sets how stiff joints are outside a chain: each one adds as much again.
	jointIterations = 8
	// jointTolerance is the corrected speed below which the iterations stop early.
	jointTolerance = fixed.One / 256
)

// jointSolver solves the joints of a step, before the contacts of each substep.
//
// It is position-based dynamics with small steps: every substep starts from no
// impulse and undoes the whole error. That is stable at any mass ratio, and with
// no warm starting a joint has nothing to save for a rollback. Chains of hinges
// are solved directly, and all other joints one by one.
type jointSolver struct {
	constraints []jointConstraint // of the joints that are in no chain
	chains      []chainConstraint
	links       []link // of all the chains
	bodies      []jointBody
	sources     []*solverBody // of each of bodies
	contacts    []*constraint // those on any of bodies
	touching    []*solverBody // the sources that have contacts
	world       jointBody
	breaks      []int
}

func newJointSolver(joints int) jointSolver {
	return jointSolver{
		constraints: make([]jointConstraint, 0, joints),
		chains:      make([]chainConstraint, 0, joints),
		links:       make([]link, 0, joints),
		bodies:      make([]jointBody, 0, 2*joints),
		sources:     make([]*solverBody, 0, 2*joints),
		contacts:    make([]*constraint, 0, 8*joints),
		touching:    make([]*solverBody, 0, 2*joints),
		breaks:      make([]int, 0, joints),
	}
}

// Breaks lists the joints that gave way under load in the last Step. The slice is valid until the next.
func (s *Solver) Breaks() []int { return s.joints.breaks }

// solveJoints is one substep of the joints, or their relaxation pass.
func (s *Solver) solveJoints(kind pass) {
	js := &s.joints
	if len(js.sources) == 0 {
		return
	}
	if kind == substep {
		js.prepareSubstep()
	} else {
		js.prepareRelaxation()
	}
	js.iterate(kind)
	for i, m := range js.sources {
		js.bodies[i].store(m)
	}
	js.breakOverloaded(s.state.Broken)
}

// prepareSubstep measures the joints where their bodies are now, and finds their effective masses.
func (js *jointSolver) prepareSubstep() {
	for i, m := range js.sources {
		js.bodies[i].load(m)
	}
	for i := range js.constraints {
		js.constraints[i].measure()
	}
	for i := range js.links {
		js.links[i].measure()
	}
	for i := range js.bodies {
		js.bodies[i].stabilize()
	}
	for i := range js.constraints {
		js.constraints[i].prepare()
	}
	for i := range js.chains {
		js.chains[i].factor()
	}
}

// prepareRelaxation keeps the last substep's levers and masses, and undoes no error.
func (js *jointSolver) prepareRelaxation() {
	for i, m := range js.sources {
		js.bodies[i].loadVelocity(m)
	}
	for i := range js.constraints {
		js.constraints[i].relax()
	}
	for i := range js.links {
		js.links[i].relax()
	}
}

// iterate is symmetric Gauss-Seidel: it sweeps forward and back by turns, so that a load travels
// along the joints whichever end it is on. A chain that is alone needs one solve, and no relaxation.
func (js *jointSolver) iterate(kind pass) {
	for iteration := range jointIterations {
		converged := sweepJoints(js.constraints, iteration%2 == 1) < jointTolerance
		for i := range js.chains {
			if chain := &js.chains[i]; chain.shared || iteration == 0 && kind == substep {
				converged = chain.solve() < chainTolerance && converged
			}
		}
		if converged && iteration > 0 || iteration == jointIterations-1 {
			return
		}
		js.solveContacts(kind)
	}
}

// solveContacts gives the contacts on jointed bodies an iteration for each of the joints'.
// A contact that lagged behind them would push with last substep's force, and add energy.
func (js *jointSolver) solveContacts(kind pass) {
	if len(js.contacts) == 0 {
		return
	}
	for _, m := range js.touching {
		m.jointBody.store(m)
	}
	solveContacts(js.contacts, kind)
	for _, m := range js.touching {
		m.jointBody.loadVelocity(m)
	}
}

func (js *jointSolver) breakOverloaded(broken BitSet) {
	whole := 0
	for i := range js.constraints {
		c := &js.constraints[i]
		if c.yielding {
			broken.Add(c.index)
			js.breaks = append(js.breaks, c.index)
			continue
		}
		if c.Strength != 0 {
			c.budget -= c.load()
		}
		if whole < i {
			js.constraints[whole] = *c
		}
		whole++
	}
	js.constraints = js.constraints[:whole]
}
