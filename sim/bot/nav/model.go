package nav

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// fly steers a model of the body, and reports whether it lands on the flight's floor.
func (p *prediction) fly(way Trajectory, b Body) (landing, bool) {
	b.Feet = p.terrain.outside(b.Feet)
	moves, flown := b.AirJumps+b.WallJumps+b.Grabs, !b.Grounded
	escaping := p.Harms(b.Feet) // whoever starts in a hazard has to go through some of it
	for t := timeStep; t <= longestFlight; t += timeStep {
		p.taken++
		shift, _ := p.shift(way.To.Floor, t+lookAhead)
		c := p.steer(&way, &b, shift)
		p.applyControls(&b, c)
		impact := -b.Vel.Y
		on := p.move(&b, c, way.To.Floor, t)
		p.grabLedge(&b, c, way.To.Y+shift.Y)
		harmed := p.Harms(b.Feet)
		escaping = escaping && harmed
		outside := b.Feet.Y < p.bounds.Min.Y || !fixed.Between(b.Feet.X, p.bounds.Min.X, p.bounds.Max.X)
		switch {
		case outside, harmed && !escaping, t > 2*timeStep && p.grazes(b.Feet, t), p.tooLow(&way, &b):
			return landing{}, false
		case !b.Grounded:
			flown = true
		case on == way.To.Floor || flown && !p.Springy(Place{Floor: on}) || !flown && t > LongestRunUp:
			arrived := on == way.To.Floor && !way.visiting && p.sticks(&p.floors[on], &b, impact, t)
			return landing{t, moves - b.AirJumps - b.WallJumps - b.Grabs}, arrived
		case flown:
			p.bounce(&b, &p.floors[on])
		}
	}
	return landing{}, false
}

// tooLow reports whether a body has fallen past its landing for good, so that a failure ends early.
func (p *prediction) tooLow(way *Trajectory, b *Body) bool {
	target := &p.floors[way.To.Floor]
	if b.Vel.Y >= 0 || b.AirJumps > 0 || b.Jet > 0 || target.mover != nil {
		return false
	}
	m := &p.mobility
	return b.Feet.Y+m.grabHeight(b)+fixed.Num(min(b.WallJumps, mostJumps))*m.rise()+step < target.low
}

// applyControls changes the body's speed as the controls would in one step.
func (p *prediction) applyControls(b *Body, c Controls) {
	m := &p.mobility
	acceleration := m.acceleration
	if b.Grounded {
		acceleration -= acceleration.Mul(b.Slip)
	}
	b.Vel.X = b.Vel.X.Toward(c.Move.Mul(m.topSpeed(b, c.Move)).Mul(p.speedShare), acceleration/stepsPerSecond)
	if c.Dash {
		b.Lunge, b.Windup, b.Charge = c.Move.Sign()*b.Charge.Mul(p.speedShare), m.dashDelay+timeStep, 0
	}
	b.Windup -= timeStep
	if b.Lunge != 0 && b.Windup <= 0 {
		m.lunge(b, b.Lunge)
		b.Lunge = 0
	}
	for range timeStep {
		b.Drift = b.Drag.Slow(b.Drift)
	}
	switch {
	case c.Jump && !b.Jumping:
		p.jump(b, c.Move.Sign())
	case b.Grounded:
		b.Vel.Y = 0
	case !c.Jump && b.Rising:
		b.Vel.Y, b.Rising = min(b.Vel.Y, b.Vel.Y.Mul(m.jump.Cut)), false
	}
	b.Jumping = c.Jump
}

func (m *mobility) topSpeed(b *Body, move fixed.Num) fixed.Num {
	switch {
	case m.sprint.Boost == 0 || b.Vel.X*move.Sign() <= m.speed/2:
		b.RunUp = 0
	case b.RunUp >= m.sprint.Delay:
		return m.speed + m.sprint.Boost
	case b.Grounded:
		b.RunUp += timeStep
	}
	return m.speed
}

func (m *mobility) lunge(b *Body, speed fixed.Num) { b.Drift, b.Drag = b.Drift+speed, m.dashDrag }

// jump spends the first that the body has of the ground, a wall and an air jump.
func (p *prediction) jump(b *Body, toward fixed.Num) {
	m := &p.mobility
	switch {
	case b.Grounded || b.Coyote > 0:
	case b.canWallJump():
		b.WallJumps--
		b.Vel.X, b.Carry, b.Drift, b.WallTime = 0, 0, 0, 0
		m.lunge(b, -b.WallSide*m.wall.Kick)
	case b.AirJumps > 0:
		b.AirJumps--
		b.Carry = 0
		if m.jump.AirDash > 0 {
			m.lunge(b, toward*m.jump.AirDash)
		}
	default:
		return
	}
	b.Vel.Y = max(b.Vel.Y, m.jump.Speed.Mul(p.speedShare))
	b.Grounded, b.Coyote, b.Rising = false, 0, true
}

// fall is a body's vertical speed after one step of gravity, or of the jet, the glide or the wall that holds it up.
func (m *mobility) fall(b *Body, onWall bool) fixed.Num {
	const brake = 3 * fixed.One * fixed.Num(timeStep)
	least := -m.fallSpeed
	switch falling := b.Vel.Y <= 0; {
	case b.Grounded:
	case b.Jumping && b.AirJumps == 0 && b.Jet > 0 && b.Vel.Y <= m.jet.Speed:
		least, b.Jet, b.Rising = m.jet.Speed, max(b.Jet-timeStep, 0), false
	case falling && onWall && m.wall.Slide > 0:
		least = -m.wall.Slide
	case falling && b.Jumping && m.jump.Glide > 0:
		least = -m.jump.Glide
	}
	if b.Vel.Y < least {
		return b.Vel.Y.Toward(least, brake)
	}
	return max(b.Vel.Y-m.gravity/stepsPerSecond, least)
}

// sticks reports whether a landing is a good one. A capsule that drops hard on a floor's very tip rolls off.
func (p *prediction) sticks(f *floor, b *Body, impact fixed.Num, after sim.Ticks) bool {
	const hardLanding = 14 * fixed.One
	shift, _ := p.shift(f.id, after)
	x, vx := b.Feet.X-shift.X, b.Vel.X+b.Drift+b.Carry
	rollsLeft := f.open[0] && x < f.left+cell/2 && vx < p.mobility.speed/2
	rollsRight := f.open[1] && x > f.right-cell/2 && vx > -p.mobility.speed/2
	rolls := impact > hardLanding && (rollsLeft || rollsRight)
	return !rolls && !p.throwsIntoHarm(f, b.Feet)
}

// throwsIntoHarm reports whether a floor is a spring with a hazard over it, nearer than any ceiling.
func (g *Graph) throwsIntoHarm(f *floor, feet fixed.Vec) bool {
	if f.spring == 0 {
		return false
	}
	speed := min(f.spring, fastest)
	apex := feet.Y + speed.Mul(speed).Div(2*g.mobility.gravity)
	for _, s := range g.terrain.near(feet.X, feet.Y+step, apex) {
		if !s.oneWay {
			apex = min(apex, s.bottom)
		}
	}
	return g.harmsBetween(feet.X, feet.Y, apex)
}

// bounce throws a body off a spring, square to its slope.
func (g *Graph) bounce(b *Body, spring *floor) {
	slope := g.height(spring, b.Feet.X+fixed.Half) - g.height(spring, b.Feet.X-fixed.Half)
	normal, _ := fixed.V(-slope, fixed.One).Unit()
	speed := min(spring.spring, fastest)
	b.Vel.Y, b.Drift = normal.Y.Mul(speed), b.Drift+normal.X.Mul(speed)
	b.Grounded, b.Rising = false, false
	g.mobility.refill(b)
}
