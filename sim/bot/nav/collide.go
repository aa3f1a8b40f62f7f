package nav

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// move carries the body through one step, sliding along walls and ceilings,
// and gives the floor that it ends on. Of step-ups, it lands only on the one that it is bound for.
func (p *prediction) move(b *Body, c Controls, to FloorID, after sim.Ticks) FloorID {
	m := &p.mobility
	b.Coyote, b.WallTime = b.Coyote-timeStep, b.WallTime-timeStep
	dx := (b.Vel.X + b.Drift + b.Carry) / stepsPerSecond
	wall := p.wallAt(b, b.Feet.X+dx)
	firm := wall != nil && !wall.ground.loose
	if firm {
		b.WallSide, b.WallTime = dx.Sign(), max(m.jump.Coyote, timeStep)
	}
	if wall == nil {
		b.Feet.X += dx
	} else {
		b.Vel.X, b.Drift = 0, 0
	}
	from, vy := b.Feet.Y, b.Vel.Y
	b.Vel.Y = m.fall(b, firm && c.Move*b.WallSide > 0)
	b.Feet.Y += (vy + b.Vel.Y) / (2 * stepsPerSecond)

	walking := b.Grounded
	if walking {
		b.Feet.Y -= step // to follow a slope down
	}
	on := p.land(b, from, c.Down, to, after)
	if walking && !b.Grounded {
		b.Feet.Y, b.Coyote = b.Feet.Y+step, m.jump.Coyote-timeStep
	}
	return on
}

// land stops a body that has moved from a height at the floor or the ceiling in its way.
func (p *prediction) land(b *Body, from fixed.Num, down bool, to FloorID, after sim.Ticks) FloorID {
	walking := b.Grounded
	b.Grounded = false
	on := NoFloor
	for _, s := range p.terrain.near(b.Feet.X, min(from, b.Feet.Y), max(from, b.Feet.Y)+cell) {
		ignored := s.oneWay && down && !s.ground.loose || s.ground.stepUp && !walking && s.floor != to
		if !ignored && b.meet(s, from) {
			on = s.floor
		}
	}
	for _, id := range p.movers {
		f := &p.floors[id]
		shift, there := p.shift(id, after)
		top := f.low + shift.Y
		if there && f.spans(b.Feet.X-shift.X) && b.meet(span{bottom: top - f.mover.thickness, top: top}, from) {
			on = id
		}
	}
	return on
}

// wallAt finds what keeps a body from moving sideways to x. A slope lifts it,
// but a ledge has to be cleared.
func (p *prediction) wallAt(b *Body, x fixed.Num) *span {
	y := b.Feet.Y
	spans := p.terrain.near(x, y, y)
	for i := range spans {
		s := &spans[i]
		if s.bottom < y && y < s.top && (s.holds(y) || s.floor == NoFloor || !p.floors[s.floor].spans(b.Feet.X)) {
			return s
		}
	}
	return nil
}

// meet stops a body that has moved into a span from the height from, and reports whether it landed.
func (b *Body) meet(s span, from fixed.Num) bool {
	slack := step
	if s.oneWay {
		slack = cell / 2
	}
	switch {
	case b.Feet.Y > s.top || s.oneWay && b.Vel.Y > 0:
	case from >= s.top-slack && b.Vel.Y > 0:
		b.Feet.Y = s.top
	case from >= s.top-slack:
		b.Feet.Y, b.Vel.Y, b.Grounded = s.top, 0, true
		return true
	case !s.oneWay && b.Feet.Y > s.bottom:
		b.Feet.Y, b.Vel.Y = s.bottom, min(b.Vel.Y, 0)
	}
	return false
}

// grabLedge catches a firm ledge that a falling body steers at. The body jumps
// from it at once or, if it is bound for a height well below, lets go.
func (p *prediction) grabLedge(b *Body, c Controls, boundFor fixed.Num) {
	m := &p.mobility
	if b.Grounded || b.Vel.Y > 0 || b.Grabs == 0 || c.Move == 0 || c.Down {
		return
	}
	x, y := b.Feet.X, b.Feet.Y
	hand := y + m.grabHeight(b) - cell/2
	for _, s := range p.terrain.near(x+c.Move.Sign()*(m.ledge.Reach-cell/2), y+m.height/2, hand) {
		if s.top > hand || s.oneWay || s.floor == NoFloor || s.ground.loose ||
			len(p.terrain.near(x, y-fixed.Half, y+m.ledge.Reach)) > 0 {
			continue
		}
		b.Grabs--
		b.Vel, b.Drift, b.Carry, b.Rising = fixed.Vec{}, 0, 0, false
		if boundFor < s.top-fixed.One {
			b.Grabs = 0
			return
		}
		b.Vel.Y = max(m.jump.Speed, (2 * m.gravity.Mul(s.top+fixed.Half-y)).Sqrt())
		return
	}
}

// grazes reports whether feet come so near to a machine that it might bat them away.
// The top of a mover is safe, unless it hurts.
func (p *prediction) grazes(feet fixed.Vec, after sim.Ticks) bool {
	for _, id := range p.movers {
		f := &p.floors[id]
		shift, there := p.shift(id, after)
		at, safeFrom := feet.Sub(shift), f.low-cell/2
		if f.mover.ground.Damage > 0 {
			safeFrom = f.low + cell
		}
		beside := f.left-p.clearance < at.X && at.X < f.right+p.clearance
		if there && beside && f.low-f.mover.thickness-p.clearance <= at.Y && at.Y < safeFrom {
			return true
		}
	}
	return p.parked[0] == nil && p.struck(feet, p.start+sim.Tick(after))
}
