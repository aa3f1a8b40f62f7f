package phys

import "math"

// Contact is an entry of the warm-start cache: how hard two things pushed on each
// other, so that the next tick starts from that answer. The zero Contact is unused.
type Contact struct {
	normal   [2]int32
	friction int32
	other    Collider
	owner    uint16 // its index plus one
	serials  uint16
}

// matchContacts hands each body the contacts that it owned, which lie side by side. Those of sleepers are
// kept at the front, so that a stack wakes with its load on. It returns how many of them are there
// already, and how many entries are in use.
func (s *Solver) matchContacts(cache []Contact) (kept, used int) {
	for kept < len(cache) && s.ownerSleeps(&cache[kept]) {
		kept++
	}
	for used = kept; used < len(cache) && cache[used].owner != 0; {
		from, owner := used, cache[used].owner
		for used < len(cache) && cache[used].owner == owner {
			used++
		}
		if slot := int(owner - 1); slot < len(s.occupants) && s.occupants[slot] != 0 {
			m := s.bodyAt(slot)
			if m.asleep {
				s.sleep.scattered = true
			} else {
				m.cache = cache[from:used]
			}
		}
	}
	return kept, used
}

func (s *Solver) ownerSleeps(c *Contact) bool {
	slot := uint(c.owner) - 1
	return slot < uint(min(len(s.state.Sleep), len(s.occupants))) && s.state.Sleep[slot].Asleep() &&
		s.occupants[slot] != 0
}

// keepSleeping moves the entries of sleeping bodies to the front, and returns how many there are.
func (s *Solver) keepSleeping(cache []Contact) (kept int) {
	if !s.sleep.scattered {
		return 0
	}
	s.sleep.scattered = false
	for i := range cache {
		if s.ownerSleeps(&cache[i]) {
			cache[kept] = cache[i]
			kept++
		}
	}
	return kept
}

// cachedContact is a's entry for a candidate, or nil.
func (a *solverBody) cachedContact(n *candidate) *Contact {
	return a.cachedImpulses(n.fixture.collider, serials(a, n.body))
}

func (a *solverBody) cachedImpulses(other Collider, serials uint16) *Contact {
	for i := range a.cache {
		if c := &a.cache[i]; c.other == other && c.serials == serials {
			return c
		}
	}
	return nil
}

// serials hashes the generations of a pair, so that a reused slot finds no entry.
func serials(a, b *solverBody) uint16 {
	if b == nil {
		return uint16(a.serial)
	}
	return uint16(a.serial + 251*b.serial)
}

// storeImpulses caches the contacts that pushed, over the used entries of last tick.
func (s *Solver) storeImpulses(cache []Contact, used int) {
	pack := func(impulse q16) int32 { return int32(min(max(impulse, -math.MaxInt32), math.MaxInt32)) }
	next := s.keepSleeping(cache[:used])
	for _, c := range s.constraints {
		if c.pushed == 0 || next == len(cache) {
			continue
		}
		to := &cache[next]
		next++
		to.other, to.owner, to.serials = c.other, uint16(c.body+1), c.serials
		if c.approach() > restitutionThreshold || c.sprung {
			to.normal, to.friction = [2]int32{}, 0
			continue // an impact is over; only a steady load will be there next tick
		}
		first, second := c.points[0].impulse, c.points[1].impulse
		if !c.twoPoints {
			first, second = first*c.share/2, first*(2-c.share)/2
		}
		to.normal[0], to.normal[1], to.friction = pack(first), pack(second), pack(c.tangent.impulse)
	}
	clear(cache[next:max(next, used)])
}

// begin sets what changes from tick to tick even if the bodies do not move. It warm-starts
// from the last tick's impulses, if there are any, so that a stack converges in a few passes.
func (c *constraint) begin(last *Contact) {
	a, b, p, q := c.a, c.b, &c.points[0], &c.points[1]
	c.pushed, c.coupled, c.sprung = 0, false, false
	linear := c.alongNormal(&a.vel, &b.vel)
	p.approach = -p.speed(linear, a.vel.spin, b.vel.spin)
	if c.twoPoints {
		q.approach = -q.speed(linear, a.vel.spin, b.vel.spin)
	}
	if last == nil {
		p.impulse, q.impulse, c.tangent.impulse = 0, 0, 0
		return
	}

	friction := c.tangent.warmStart(q16(last.friction))
	spinA, spinB := friction*c.tangent.spinA, friction*c.tangent.spinB
	first, second := q16(last.normal[0]), q16(last.normal[1])
	if c.twoPoints {
		second = q.warmStart(second)
		spinA, spinB = spinA+second*q.spinA, spinB+second*q.spinB
	} else {
		first, second = first+second, 0
	}
	first = p.warmStart(first)
	a.warm.applyImpulse(first+second, friction, c.ax, c.ay)
	b.warm.applyImpulse(first+second, friction, c.bx, c.by)
	a.warm.spin += q32(spinA + first*p.spinA)
	b.warm.spin -= q32(spinB + first*p.spinB)
}

// warmStart sets the impulse and returns it. It is bounded, since whatever balanced it may have gone.
func (r *jacobianRow) warmStart(impulse q16) q16 {
	const maxSpeed = 64
	r.impulse = min(max(impulse, -maxSpeed*r.mass), maxSpeed*r.mass)
	return r.impulse
}
