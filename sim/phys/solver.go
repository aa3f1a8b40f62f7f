package phys

const (
	tickRate = 60
	substeps = 4
	stepRate = tickRate * substeps
)

// State is all that changes, as slices of plain memory that the caller owns. Copying
// what they hold is a snapshot. All but the bodies start zeroed; what is not used may be nil.
type State struct {
	// Bodies may have empty slots, which cost one look at their flags.
	Bodies []Body
	// Contacts is the warm-start cache. Three entries for each body are enough,
	// and running out only makes stacks softer.
	Contacts []Contact
	// Sleep has an entry for each of Bodies. Without it, nothing sleeps.
	Sleep []Sleep
	// Anchors has an entry for each of Bodies. Without it, no contact is recycled.
	Anchors []Anchor
	// Broken has a bit for each joint of the space. Set one to cut the joint.
	Broken BitSet
	// Off has the groups of statics that are switched off.
	Off BitSet
}

// Solver is the scratch memory of Step and of casts, for one goroutine. No
// result depends on what it was used for before.
type Solver struct {
	space *Space
	state State  // during a call
	off   BitSet // a copy of the last state's, for casts

	// The live bodies: upright, then turning, then kinematic. Of a pair, the
	// earlier one owns the contact.
	bodies    []solverBody
	dynamic   int        // how many are not kinematic
	occupants []occupant // by slot
	indexOf   []int32    // by slot; stale for a body that is not live

	broadPhase broadPhase // of where each body may be during a step
	castPhase  broadPhase // of where each is
	indexed    bool       // the second is up to date

	pair          candidate
	nearby        []*fixture  // the statics around one body
	candidates    []candidate // of one body
	kept, corners []*candidate

	awake           []*solverBody // the kinematic too
	changes         []change
	pool            constraintPool
	constraints     []*constraint
	coupled         []*constraint // those that share a body with another
	moving, settled []*constraint // the two kinds, in relaxation
	stepped         bool          // since the last Index
	staticState     bodyState     // of every static
	touches         []Touch

	joints jointSolver

	islands []island // by slot
	sleep   sleepMemo
	waking  []*solverBody

	counters Counters
}

// Counters say how much work a step was.
type Counters struct {
	Awake       int // bodies, other than kinematic ones
	Recycled    int // of those bodies, the ones that kept their constraints. It alone depends on earlier steps.
	Candidates  int // shapes that were compared with each other, as one body's ground
	Constraints int // of contacts and joints
}

// Counters are those of the last Step.
func (s *Solver) Counters() Counters { return s.counters }

// NewSolver makes a solver for slices of up to maxBodies bodies.
func NewSolver(space *Space, maxBodies int) *Solver {
	const contactsPerBody, candidatesPerBody = 4, 64 // room to begin with
	bins := max(maxBodies/8, 64)
	s := &Solver{
		space:       space,
		bodies:      make([]solverBody, 0, maxBodies),
		indexOf:     make([]int32, maxBodies),
		broadPhase:  newBroadPhase(maxBodies, bins),
		castPhase:   newBroadPhase(maxBodies, bins),
		nearby:      make([]*fixture, 0, len(space.statics)),
		candidates:  make([]candidate, 0, candidatesPerBody),
		kept:        make([]*candidate, 0, candidatesPerBody),
		corners:     make([]*candidate, 0, candidatesPerBody),
		awake:       make([]*solverBody, 0, maxBodies),
		pool:        newConstraintPool(maxBodies, contactsPerBody*maxBodies),
		changes:     make([]change, 0, 2*maxBodies),
		constraints: make([]*constraint, 0, contactsPerBody*maxBodies),
		coupled:     make([]*constraint, 0, contactsPerBody*maxBodies),
		moving:      make([]*constraint, 0, contactsPerBody*maxBodies),
		settled:     make([]*constraint, 0, contactsPerBody*maxBodies),
		staticState: bodyState{settled: true},
		joints:      newJointSolver(len(space.joints)),
		islands:     make([]island, maxBodies),
		sleep:       sleepMemo{sleepers: make([]*solverBody, 0, maxBodies)},
		occupants:   make([]occupant, 0, maxBodies),
		waking:      make([]*solverBody, 0, maxBodies),
		touches:     make([]Touch, 0, contactsPerBody*maxBodies),
	}
	return s
}

// Step advances the state by a sixtieth of a second, and leaves casts ready for it.
func (s *Solver) Step(state *State) {
	s.begin(state)
	kept, used := s.matchContacts(state.Contacts)
	s.findContacts()
	s.counters.Constraints = len(s.constraints) + len(s.joints.constraints) + len(s.joints.links)
	s.solve()
	s.storeImpulses(state.Contacts[kept:], used-kept)
	s.finalizeBodies()
	s.sleepBodies()
	s.stepped = true
}

// begin works out which bodies and joints take part in a step.
func (s *Solver) begin(state *State) {
	s.collectBodies(state)
	s.counters = Counters{}
	s.prepareBodies()
	s.breakDetached()
	s.wakeBodies()
	s.collectJoints()
}
