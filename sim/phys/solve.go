package phys

import "ringout/sim/fixed"

// Contacts are stiff, heavily damped springs. The ratio of these two sets how
// far a load sinks; with much more recovery, tall stacks would shake.
const (
	softness = one16 / 9 // of an impulse, given up each substep
	recovery = one16 / 7 // of an overlap, undone each substep
)

const (
	partingSpeed = 2 * one16 // the fastest that overlapping bodies are pushed apart
	touching     = one16 / 2 // a gap, as a speed, that counts as closed

	// A blow takes several passes to travel through a knot of bodies. They are
	// repeated while an impulse changes by more than calm, within a fixed budget.
	calm        = one16 / 8
	spareSolves = 128
	mostRepeats = 6
)

// solve moves the movers through the substeps of a tick.
func (s *Solver) solve() {
	s.order()
	movers := s.movers
	for range substeps {
		for i := range movers {
			movers[i].accelerate()
		}
		for _, c := range s.all {
			c.points[0].aim(c.gap(&c.points[0]))
			if c.line {
				c.points[1].aim(c.gap(&c.points[1]))
			}
		}
		s.converge()
		for i := range movers {
			movers[i].advance()
		}
	}
	// A last pass takes back the speed that only served to undo overlaps, and adds bounces.
	for _, c := range s.all {
		c.aimLast(&c.points[0])
		if c.line {
			c.aimLast(&c.points[1])
		}
	}
	s.converge()
}

// order lists the constraints, and the knots among them.
func (s *Solver) order() {
	all, knots := s.all[:0], s.knots[:0]
	for i := range s.constraints {
		c := &s.constraints[i]
		all = append(all, c)
		if len(knots) <= spareSolves && (c.a.contacts > 1 || c.movesB && c.b.contacts > 1) {
			c.knotted, knots = true, append(knots, c)
		}
	}
	s.all, s.knots = all, knots
}

func (s *Solver) converge() {
	change := relax(s.all)
	for repeat := 1; change > calm && repeat <= mostRepeats && repeat*len(s.knots) <= spareSolves; repeat++ {
		change = relax(s.knots)
	}
}

// parting is how fast a point of A leaves B along the normal.
func (c *constraint) parting(p *point, a, b *twist) q16 {
	return q16(((a.x-b.x)*q32(c.nx) + (a.y-b.y)*q32(c.ny) + a.spin*q32(p.leverA) - b.spin*q32(p.leverB)) >> 32)
}

// gap is the distance at a point now, as the speed that closes it in a substep.
func (c *constraint) gap(p *point) q16 { return p.gap + c.parting(p, &c.a.moved, &c.b.moved) }

// aim lets the point close its gap in this substep, or undo a part of its overlap.
func (p *point) aim(gap q16) {
	p.bias = max(gap, gap*recovery>>16, -partingSpeed)
	// Little slack makes a blow meet a hard surface. Enough to cancel the recovery
	// keeps the impulses on a jammed body from growing without end.
	p.slack = max(-p.bias, one16) * p.mass >> 16
}

// aimLast stops or bounces a point that has arrived. A contact that has not
// pushed is left for the next tick, which then sees the full speed of the blow.
func (c *constraint) aimLast(p *point) {
	gap := c.gap(p)
	p.slack = 0
	switch {
	case c.pushed == 0 && gap > 0:
		p.bias = unlimited >> 8
	case p.approach > bounceSpeed && c.pushed != 0 && (gap <= touching || !c.line):
		p.bias = -(p.approach * c.restitution >> 16)
	default:
		p.bias = max(gap, 0)
	}
}

// relax corrects the impulses of each constraint in turn, and returns the
// largest correction within a knot.
func relax(constraints []*constraint) (change q16) {
	for _, c := range constraints {
		if fixed.Checked {
			c.checkRange()
		}
		a, b := &c.a.vel, &c.b.vel
		p, q, slide := &c.points[0], &c.points[1], &c.slide
		x, y, spinA, spinB := a.x-b.x, a.y-b.y, a.spin, b.spin

		parting := x*q32(c.nx) + y*q32(c.ny)
		if p.impulse|slide.impulse == 0 && !c.line && p.wants(parting, spinA, spinB) <= 0 {
			continue
		}

		sliding := x*q32(c.ny) - y*q32(c.nx) + spinA*q32(slide.leverA) - spinB*q32(slide.leverB)
		grip := (p.impulse + q.impulse) * c.friction >> 16
		drag := min(max(slide.impulse-q16(sliding/(1<<32))*slide.mass/one16, -grip), grip) - slide.impulse
		slide.impulse += drag
		spinA += q32(drag * slide.spinA)
		spinB -= q32(drag * slide.spinB)

		push := p.wants(parting, spinA, spinB)
		if c.line {
			// Both points are solved at once and exactly: each answers what the
			// other would do if both pushed, or its letting go.
			push -= p.gives(p.impulse + p.coupling*q.impulse>>16)
			other := q.wants(parting, spinA, spinB) - q.gives(q.impulse+q.coupling*p.impulse>>16)
			bothP := max((push-p.coupling*other>>16)*c.boost>>16, -p.impulse)
			bothQ := max((other-q.coupling*push>>16)*c.boost>>16, -q.impulse)
			push, other = p.add(push-p.coupling*bothQ>>16, c.most), q.add(other-q.coupling*bothP>>16, c.most)
			spinA += q32(push*p.spinA + other*q.spinA)
			spinB -= q32(push*p.spinB + other*q.spinB)
			push += other
		} else {
			push = p.add(push-p.gives(p.impulse), c.most)
			spinA += q32(push * p.spinA)
			spinB -= q32(push * p.spinB)
		}

		a.shove(push, drag, c.ax, c.ay)
		a.spin = spinA
		if c.movesB {
			b.shove(push, drag, c.bx, c.by)
			b.spin = spinB
		}
		c.pushed |= p.impulse | q.impulse
		if c.knotted {
			change = max(change, push, -push)
		}
	}
	return change
}

// wants is the change of impulse that would bring the point to its aim.
func (p *point) wants(parting, spinA, spinB q32) q16 {
	return -((q16((parting+spinA*q32(p.leverA)-spinB*q32(p.leverB))>>32) + p.bias) * p.mass >> 16)
}

// gives is the part of a load that the point lets go.
func (p *point) gives(load q16) q16 { return min(max(load*softness>>16, 0), p.slack) }

// add changes the impulse by as much as its limits allow, and returns that.
func (p *point) add(change, most q16) q16 {
	was := p.impulse
	p.impulse = min(max(was+change, 0), most)
	return p.impulse - was
}

// shove adds the effect of impulses along a normal and along its surface. A
// unit of push gives the velocity (x, y).
func (t *twist) shove(push, drag, x, y q16) {
	t.x += q32(push*x + drag*y)
	t.y += q32(push*y - drag*x)
}

// checkRange panics if a sum of four products with a velocity could overflow.
func (c *constraint) checkRange() {
	size := func(q q32) q32 { return max(q, -q) >> 32 }
	for _, pair := range [...][2]*twist{{&c.a.vel, &c.b.vel}, {&c.a.moved, &c.b.moved}} {
		a, b := pair[0], pair[1]
		for _, r := range [...]*row{&c.slide, &c.points[0].row, &c.points[1].row} {
			turning := size(size(a.spin)*q32(r.leverA)<<16) + size(size(b.spin)*q32(r.leverB)<<16)
			if size(a.x-b.x)+size(a.y-b.y)+turning >= 1<<15 {
				panic("phys: a velocity overflows")
			}
		}
	}
}
