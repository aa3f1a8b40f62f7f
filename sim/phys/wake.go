package phys

// sleepMemo is what the last step found of the sleepers. While none of it has changed, their islands'
// fingerprints cannot have, and a sleeper costs one comparison. It is memoization, and alters no result.
type sleepMemo struct {
	sleepers    []*solverBody // some may have woken since
	broken, off BitSet
	scattered   bool // in this step, some of their contacts are not at the front of the cache
	disturbed   bool // in this step, a body has come or gone, or a sleeper is new or has changed
}

// sleeper is a sleeping body's part in the sleepMemo.
type sleeper struct {
	body  Body
	sleep Sleep
}

// matches compares field by field, since == would call a loop over the bytes in wasm.
func (z *sleeper) matches(b *Body, sleep Sleep) bool {
	was := &z.body
	differs := (b.Pos.X ^ was.Pos.X) | (b.Pos.Y ^ was.Pos.Y) | (b.Rot.X ^ was.Rot.X) | (b.Rot.Y ^ was.Rot.Y) |
		(b.Gravity.X ^ was.Gravity.X) | (b.Gravity.Y ^ was.Gravity.Y) | b.Vel.X | b.Vel.Y | b.Spin
	return differs == 0 && b.Serial == was.Serial && b.Flags == was.Flags &&
		sleep.fingerprint == z.sleep.fingerprint && sleep.island == z.sleep.island &&
		sleep.nearGroup == z.sleep.nearGroup
}

// loadSleep finds out whether a body starts the step asleep.
func (s *Solver) loadSleep(m *solverBody, b *Body) {
	if m.asleep {
		m.asleep, s.sleep.disturbed = false, true
	}
	if len(s.state.Sleep) == 0 || m.index >= s.dynamic {
		return
	}
	z := &s.state.Sleep[m.collider]
	if int(z.island) > len(s.islands) {
		*z = Sleep{}
	}
	if z.Asleep() {
		m.asleep, m.slept, s.sleep.disturbed = true, sleeper{*b, *z}, true
	}
}

// wakeBodies finds out who sleeps through this step.
func (s *Solver) wakeBodies() {
	memo := &s.sleep
	jointsChanged, groupsChanged := memo.broken.update(s.state.Broken), memo.off.update(s.state.Off)
	disturbed := memo.disturbed || jointsChanged || groupsChanged
	memo.disturbed = false
	if disturbed {
		memo.sleepers = s.appendBodies(memo.sleepers[:0], true)
	}
	if len(memo.sleepers) == 0 {
		return
	}
	s.waking = s.waking[:0]
	for _, m := range s.awake {
		// One that has not moved from its anchor woke nobody in the last step.
		if disturbed || !m.recycles {
			s.waking = append(s.waking, m)
		}
	}
	awake := len(s.waking)
	if disturbed {
		s.wakeChanged()
	}
	s.wakeTouched()
	if len(s.waking) > awake {
		s.awake = s.appendBodies(s.awake[:0], false)
	}
}

// appendBodies appends the bodies that are asleep, or those that are not.
func (s *Solver) appendBodies(list []*solverBody, asleep bool) []*solverBody {
	for i := range s.bodies {
		if m := &s.bodies[i]; m.asleep == asleep {
			list = append(list, m)
		}
	}
	return list
}

// wakeChanged wakes the islands that the caller has changed since the last step.
func (s *Solver) wakeChanged() {
	sleepers := s.sleep.sleepers
	islandOf := func(m *solverBody) *island { return &s.islands[m.slept.sleep.island-1] }
	for _, m := range sleepers {
		islandOf(m).fingerprint = 0
	}
	for _, m := range sleepers {
		islandOf(m).fingerprint += s.fingerprint(m)
	}
	for _, m := range sleepers {
		if m.asleep && (m.vel != velocity{} || m.slept.sleep.fingerprint != islandOf(m).fingerprint) {
			s.wakeIsland(m.slept.sleep.island)
		}
	}
}

// wakeTouched wakes the islands that a body may touch in this step, and those that they may.
func (s *Solver) wakeTouched() {
	for next := 0; next < len(s.waking); { // a queue, which wakeIsland adds to
		m := s.waking[next]
		next++
		for i := range s.broadPhase.query(s.broadPhase.rect(m.index), 0) {
			other := &s.bodies[i]
			if !other.asleep {
				continue
			}
			n := candidate{fixture: &m.fixture, body: m}
			if n.collide(other) && n.willTouch(other, other.path) {
				s.wakeIsland(other.slept.sleep.island)
			}
		}
	}
}

func (s *Solver) wakeIsland(id uint16) {
	for _, m := range s.sleep.sleepers {
		if m.asleep && m.slept.sleep.island == id {
			s.state.Sleep[m.collider], m.asleep = Sleep{}, false
			s.waking = append(s.waking, m)
			s.noteChange(m.index, *s.broadPhase.rect(m.index), false)
		}
	}
}
