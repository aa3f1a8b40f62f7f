package phys

// Contacts are stiff, heavily damped springs. The ratio of these two sets how
// far a load sinks; recovery above softness would make tall stacks shake.
const (
	softness = one16 / 16 // of an impulse, given up each substep
	recovery = one16 / 16 // of an overlap, undone each substep
)

const (
	partingSpeed = 3 * one16 // the fastest that overlapping bodies are pushed apart
	mostGive     = one16 / 2 // the fastest that a load sinks
	touching     = one16 / 2 // a gap, as a speed, that counts as closed

	// A pass that changes an impulse by more than calm is repeated, as long as the
	// repeats of a substep stay within spareSolves contacts.
	calm        = one16 / 16
	spareSolves = 128
	mostPasses  = 6
)

func (s *Solver) substep() {
	for i := range s.movers {
		s.movers[i].accelerate()
	}
	for i := range s.constraints {
		s.constraints[i].aim()
	}
	s.converge()
	for i := range s.movers {
		s.movers[i].advance()
	}
}

// settle takes back the speed that only served to undo overlaps, and adds bounces.
func (s *Solver) settle() {
	for i := range s.constraints {
		s.constraints[i].aimLast()
	}
	s.converge()
}

func (s *Solver) converge() {
	for pass := 1; ; pass++ {
		var change q16
		for i := range s.constraints {
			change = max(change, s.constraints[i].solve())
		}
		if change <= calm || pass == mostPasses || pass*len(s.constraints) > spareSolves {
			return
		}
	}
}

// parting is how fast a point of A leaves B along the normal.
func (c *constraint) parting(r *row, a, b *twist) q16 {
	return q16(((a.x-b.x)*q32(c.nx) + (a.y-b.y)*q32(c.ny) + a.spin*q32(r.leverA) - b.spin*q32(r.leverB)) >> 32)
}

// gap is the distance at a point now, as the speed that closes it in a substep.
func (c *constraint) gap(p *point) q16 { return p.gap + c.parting(&p.row, &c.a.moved, &c.b.moved) }

func (c *constraint) active() []point {
	if c.line {
		return c.points[:]
	}
	return c.points[:1]
}

// aim lets each point close its gap in this substep, or undo a part of its overlap.
func (c *constraint) aim() {
	for i := range c.active() {
		p := &c.points[i]
		gap := c.gap(p)
		p.bias = max(gap, gap*recovery>>16, -partingSpeed) + min(p.give*p.impulse>>16, mostGive)
	}
}

// aimLast stops or bounces the points that have arrived. A contact that has not
// pushed is left for the next tick, which then sees the full speed of the blow.
func (c *constraint) aimLast() {
	for i := range c.active() {
		p := &c.points[i]
		gap := c.gap(p)
		switch {
		case !c.pushed && gap > 0:
			p.bias = unlimited >> 8
		case p.approach > bounceSpeed && c.pushed && (gap <= touching || !c.line):
			p.bias = -(p.approach * c.restitution >> 16)
		default:
			p.bias = max(gap, 0)
		}
	}
}

// solve corrects the impulses of one contact, and returns by how much.
func (c *constraint) solve() q16 {
	a, b := &c.a.vel, &c.b.vel
	p, q, slide := &c.points[0], &c.points[1], &c.slide

	sliding := (a.x-b.x)*q32(c.ny) - (a.y-b.y)*q32(c.nx) + a.spin*q32(slide.leverA) - b.spin*q32(slide.leverB)
	grip := (p.impulse + q.impulse) * c.friction >> 16
	drag := min(max(slide.impulse-q16(sliding/(1<<32))*slide.mass/one16, -grip), grip) - slide.impulse
	slide.impulse += drag
	c.apply(a, b, drag, 0, 0)

	dp, dq := -((c.parting(&p.row, a, b) + p.bias) * p.mass >> 16), q16(0)
	if c.line {
		// Both points are solved at once and exactly: each answers what the other
		// would do if both pushed, or its letting go.
		dq = -((c.parting(&q.row, a, b) + q.bias) * q.mass >> 16)
		bothP := max((dp-p.coupling*dq>>16)*c.boost>>16, -p.impulse)
		bothQ := max((dq-q.coupling*dp>>16)*c.boost>>16, -q.impulse)
		dp, dq = dp-p.coupling*bothQ>>16, dq-q.coupling*bothP>>16
		dq = min(max(dq, -q.impulse), c.most-q.impulse)
		q.impulse += dq
	}
	dp = min(max(dp, -p.impulse), c.most-p.impulse)
	p.impulse += dp
	c.apply(a, b, 0, dp, dq)
	c.pushed = c.pushed || p.impulse|q.impulse != 0
	return max(dp, -dp, dq, -dq)
}

// apply gives A an impulse along the surface and one at each point, and B the opposite.
func (c *constraint) apply(a, b *twist, drag, first, second q16) {
	p, q, push := &c.points[0], &c.points[1], first+second
	a.x += q32(push*c.ax + drag*c.ay)
	a.y += q32(push*c.ay - drag*c.ax)
	a.spin += q32(drag*c.slide.spinA + first*p.spinA + second*q.spinA)
	if c.movesB {
		b.x -= q32(push*c.bx + drag*c.by)
		b.y -= q32(push*c.by - drag*c.bx)
		b.spin -= q32(drag*c.slide.spinB + first*p.spinB + second*q.spinB)
	}
}
