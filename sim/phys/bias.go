package phys

// Soft constraints: contacts are stiff, heavily damped springs. The ratio of these
// two sets how far a load sinks; with a much higher bias rate, tall stacks would shake.
const (
	impulseScale = one16 / 9 // of an impulse, given up each substep
	biasRate     = one16 / 7 // of an overlap, undone each substep
)

const (
	maxPushSpeed = 2 * one16 // the fastest that overlapping bodies are pushed apart
	touching     = one16 / 2 // a gap, as a speed, that counts as closed
)

// gap is the distance at a point now, as the speed that closes it in a substep.
func (c *constraint) gap(p *contactPoint) q16 {
	a, b := &c.a.moved, &c.b.moved
	return p.gap + p.speed(c.alongNormal(a, b), a.spin, b.spin)
}

// setBiases gives every point its target speed for a substep.
func setBiases(constraints []*constraint) {
	for _, c := range constraints {
		a, b := &c.a.moved, &c.b.moved
		linear, turnA, turnB := c.alongNormal(a, b), a.spin, b.spin
		p, q := &c.points[0], &c.points[1]
		p.setBias(p.gap + p.speed(linear, turnA, turnB))
		if c.twoPoints {
			q.setBias(q.gap + q.speed(linear, turnA, turnB))
		}
	}
}

// setBias lets the point close its gap in this substep, or undo a part of its overlap.
func (p *contactPoint) setBias(gap q16) { p.bias = max(gap, gap*biasRate>>16, -maxPushSpeed) }

// setRelaxBiases gives every point its target speed for relaxation.
func setRelaxBiases(constraints []*constraint) {
	for _, c := range constraints {
		a, b := &c.a.moved, &c.b.moved
		linear, turnA, turnB := c.alongNormal(a, b), a.spin, b.spin
		for i := range c.active() {
			p := &c.points[i]
			gap := p.gap + p.speed(linear, turnA, turnB)
			p.bias = max(gap, 0)
			if c.spring != 0 || c.pushed == 0 || p.approach > restitutionThreshold {
				c.setImpactBias(p, gap)
			}
		}
	}
}

// setImpactBias stops, bounces or throws a point that has arrived. A contact that has not
// pushed is left for the next tick, which then sees the full speed of the impact.
func (c *constraint) setImpactBias(p *contactPoint, gap q16) {
	switch {
	case c.spring != 0 && (gap <= touching || c.pushed != 0 && !c.twoPoints):
		p.bias, c.sprung = -max(c.spring, p.approach*c.restitution>>16), true
	case c.pushed == 0 && gap > 0:
		p.bias = unlimited >> 8
	case p.approach > restitutionThreshold && c.pushed != 0 && (gap <= touching || !c.twoPoints):
		p.bias = -(p.approach * c.restitution >> 16)
	}
}
