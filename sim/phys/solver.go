package phys

import "ringout/sim/fixed"

const (
	tickRate = 60
	substeps = 4
	stepRate = tickRate * substeps
)

// Solver is the scratch memory of Step and of casts, for one goroutine. No
// result depends on what it was used for before.
type Solver struct {
	space *Space

	// The live bodies: upright, then turning, then kinematic. Of a pair, the
	// earlier one owns the contact.
	movers  []mover
	dynamic int        // how many are not kinematic
	slots   [3][]int32 // their indexes, by Motion
	moverOf []int32    // by index; stale for a body that is not live

	bounds []fixed.Rect // of each mover, as the sieve has them
	sieve  sieve

	pair          neighbour
	near          []neighbour // of one mover
	kept, corners []*neighbour

	constraints []constraint
	all, knots  []*constraint // the knots share a body with another
	still       motion        // of every static
	touches     []Touch
}

// NewSolver makes a solver for slices of up to maxBodies bodies.
func NewSolver(space *Space, maxBodies int) *Solver {
	s := &Solver{
		space:       space,
		movers:      make([]mover, 0, maxBodies),
		moverOf:     make([]int32, maxBodies),
		bounds:      make([]fixed.Rect, 0, maxBodies),
		sieve:       newSieve(maxBodies, min(max(maxBodies/8, 32), 256)),
		near:        make([]neighbour, 0, 64),
		kept:        make([]*neighbour, 0, 64),
		corners:     make([]*neighbour, 0, 64),
		constraints: make([]constraint, 0, 4*maxBodies),
		all:         make([]*constraint, 0, 4*maxBodies),
		knots:       make([]*constraint, 0, 4*maxBodies),
		touches:     make([]Touch, 0, 4*maxBodies),
	}
	for i := range s.slots {
		s.slots[i] = make([]int32, 0, maxBodies)
	}
	return s
}

// Step advances the bodies by a sixtieth of a second, and leaves casts ready
// for their new poses. It reads and rewrites memory, which starts zeroed; a few
// entries for each body are enough, and running out only makes stacks softer.
func (s *Solver) Step(bodies []Body, memory []Contact) {
	s.gather(bodies)
	s.launch(bodies)
	used := s.recall(memory)
	s.findContacts(bodies)
	s.solve()
	s.remember(memory, used)
	s.land(bodies)
	s.index()
}

// Index makes casts ready for the bodies as they are, without moving them.
func (s *Solver) Index(bodies []Body) {
	s.gather(bodies)
	s.index()
}

// gather lists the live bodies as movers.
func (s *Solver) gather(bodies []Body) {
	slots := &s.slots
	for i := range slots {
		slots[i] = slots[i][:0]
	}
	for i := range bodies {
		if b := &bodies[i]; b.Flags&Live != 0 {
			list := &slots[s.space.models[b.Model].Motion]
			*list = append(*list, int32(i))
		}
	}
	s.dynamic = len(slots[Upright]) + len(slots[Dynamic])
	s.movers = s.movers[:s.dynamic+len(slots[Kinematic])]
	s.bounds = s.bounds[:len(s.movers)]
	s.constraints = s.constraints[:0]
	next := 0
	for _, kind := range [...]Motion{Upright, Dynamic, Kinematic} {
		for _, slot := range slots[kind] {
			m, b := &s.movers[next], &bodies[slot]
			m.collider, m.serial, m.memory = Collider(slot), b.Serial, nil
			s.moverOf[slot] = int32(next)
			m.pose(&s.space.models[b.Model], b)
			next++
		}
	}
}

func (s *Solver) index() {
	for i := range s.movers {
		s.bounds[i] = s.movers[i].bounds
	}
	s.sieve.fill(s.bounds)
}
