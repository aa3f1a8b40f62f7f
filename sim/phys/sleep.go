package phys

import "ringout/sim/fixed"

const (
	// sleepSpeed is the speed, at any point of a body, below which it counts as still.
	sleepSpeed = fixed.One / 16
	// sleepTicks is how long every body of an island must be still before it sleeps.
	sleepTicks = tickRate / 2
)

// Sleep is one body's part in sleeping. The zero Sleep is awake.
//
// A sleeping body does not move, costs almost nothing and is in no Touch. Its
// island wakes by itself when a body that is awake reaches it, when one of its
// bodies is given a velocity, and when what held it still has changed: a body, a
// joint, a group of statics. The last is found by a fingerprint of those things,
// so there is no call for the caller to forget.
type Sleep struct {
	fingerprint uint32 // of its island, when that fell asleep
	island      uint16 // the island's lowest slot plus one, or zero when awake
	stillTicks  uint8
	nearGroup   bool // a static that can be switched is within its reach
}

// Asleep reports whether the body slept through the last Step, or fell asleep in it.
func (z Sleep) Asleep() bool { return z.island != 0 }

// fingerprint hashes what a body's rest depends on, other than its neighbours. A mirror leaves it alone.
func (s *Solver) fingerprint(m *solverBody) uint32 {
	mix := func(hash, value uint64) uint64 {
		hash = (hash ^ value) * 0x9e3779b97f4a7c15
		return hash ^ hash>>32
	}
	b := &s.state.Bodies[m.collider]
	hash := mix(uint64(m.collider)<<32|uint64(b.Serial), 1<<63)
	hash = mix(hash, uint64(b.Model)<<16|uint64(b.Flags))
	hash = mix(hash, uint64(b.Gravity.X.Abs()<<32+b.Gravity.Y))
	for _, j := range m.joints {
		if s.state.Broken.Has(j.index) {
			hash = mix(hash, uint64(j.index))
		}
	}
	if s.state.Sleep[m.collider].nearGroup {
		for _, word := range s.state.Off {
			hash = mix(hash, word)
		}
	}
	return uint32(hash)
}

// sleepBodies counts how long each body has been still, and puts to sleep the islands that all have.
func (s *Solver) sleepBodies() {
	if len(s.state.Sleep) == 0 {
		return
	}
	anyReady := false
	for _, m := range s.awake {
		if m.model.Motion != Dynamic {
			continue
		}
		b, z := &s.state.Bodies[m.collider], &s.state.Sleep[m.collider]
		rimSpeed := b.Spin.Abs().Mul(m.model.outerRadius + m.radius)
		if max(b.Vel.X.Abs(), b.Vel.Y.Abs(), rimSpeed) >= sleepSpeed {
			z.stillTicks = 0
			continue
		}
		z.stillTicks = min(z.stillTicks, sleepTicks-1) + 1
		anyReady = anyReady || z.stillTicks == sleepTicks
	}
	// A joint that has just broken leaves its bodies unsupported, however still they are.
	if anyReady && len(s.joints.breaks) == 0 {
		s.findIslands()
		s.sleepIslands(func(is *island) bool { return !is.restless })
	}
}

// sleepIslands puts the chosen ones of the islands to sleep.
func (s *Solver) sleepIslands(chosen func(*island) bool) {
	fallen := s.waking[:0]
	for _, m := range s.awake {
		if is := s.islandOf(int(m.collider)); chosen(is) {
			b := &s.state.Bodies[m.collider]
			b.Vel, b.Spin = fixed.Vec{}, 0
			s.state.Sleep[m.collider] = Sleep{island: uint16(is.parent + 1), nearGroup: s.space.nearGroup(m)}
			is.fingerprint += s.fingerprint(m)
			fallen = append(fallen, m)
		}
	}
	for _, m := range fallen {
		z := &s.state.Sleep[m.collider]
		z.fingerprint = s.islands[z.island-1].fingerprint
	}
}

func (sp *Space) nearGroup(m *solverBody) bool {
	reach := m.model.boundsAt(m.pose).Grown(speculativeDistance)
	for i := range sp.broadPhase.query(&reach, 0) {
		if sp.statics[i].group != Permanent {
			return true
		}
	}
	return false
}

// SleepStacks starts asleep every stack of bodies that stands on scenery with no
// velocity and no joint, so that it stays exactly as it was built until it is
// disturbed. It is for a new State, whose Sleep is not empty.
func (s *Solver) SleepStacks(state *State) {
	s.begin(state)
	s.findContacts()
	for _, m := range s.awake {
		if len(m.joints) == 0 && m.vel == (velocity{}) {
			state.Sleep[m.collider].stillTicks = sleepTicks
		}
	}
	s.findIslands()
	s.sleepIslands(func(is *island) bool { return is.grounded && !is.restless })
	for i := range state.Sleep {
		state.Sleep[i].stillTicks = 0
	}
	s.Index(state)
}
