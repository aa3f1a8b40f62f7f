package nav

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// size is all about a character that decides where it can stand.
type size struct {
	radius, height fixed.Num
	slope          fixed.Angle
}

func sizeOf(c *sim.Character) size { return size{c.Radius, 2 * c.HalfHeight(), c.Move.Slope} }

// mobility is all about a character that decides where it can go.
type mobility struct {
	size
	speed, acceleration fixed.Num
	gravity, fallSpeed  fixed.Num

	jump   sim.JumpSpec
	wall   sim.WallSpec
	ledge  sim.LedgeSpec
	jet    sim.JetSpec
	sprint sim.SprintSpec

	dashSpeed           fixed.Num // at full charge; zero in a mode without dashes
	dashDrag            sim.Drag
	dashDelay, dashWait sim.Ticks // from the release, and from one dash to the next at full charge
}

func mobilityOf(c *sim.Character, mode *sim.Mode) mobility {
	m := mobility{
		size: sizeOf(c), speed: max(c.Move.Speed, fixed.Half), acceleration: c.Move.Acceleration,
		gravity: c.Move.Gravity, fallSpeed: c.Move.FallSpeed,
		jump: c.Jump, wall: c.Wall, ledge: c.Ledge, jet: c.Jet, sprint: c.Sprint,
		dashDrag: c.Dash.Drag, dashDelay: c.Dash.Delay, dashWait: c.Dash.Cooldown + c.Dash.Charge,
	}
	if mode.Dash {
		m.dashSpeed = min(c.Dash.Impulse.Div(c.Mass), fastest)
	}
	return m
}

// fastest is the greatest speed that a prediction allows for.
const fastest = 100 * fixed.One

// standing is a body at rest, with all its moves to spend.
func (m *mobility) standing(feet fixed.Vec) Body {
	b := Body{Feet: feet, Grounded: true, Drag: m.dashDrag}
	m.refill(&b)
	return b
}

func (m *mobility) refill(b *Body) {
	b.AirJumps, b.WallJumps, b.Grabs, b.Jet = m.jump.InAir, m.wall.Jumps, m.ledge.Grabs, m.jet.Time
}

// run is the distance that can be run in some time.
func (m *mobility) run(t sim.Ticks) fixed.Num { return m.speed * fixed.Num(t) / sim.TickRate }

// rise is how high one jump goes.
func (m *mobility) rise() fixed.Num { return m.jump.Speed.Mul(m.jump.Speed).Div(2 * m.gravity) }

// grabHeight is how far above its feet a body can catch a ledge.
func (m *mobility) grabHeight(b *Body) fixed.Num {
	if b.Grabs == 0 {
		return 0
	}
	return m.height + m.ledge.Reach
}

// gap is how far feet are from a landing.
type gap struct{ above, across fixed.Num }

// airtime is the time in seconds until feet that rise at vy come down by a
// height, and negative if they never get that high.
func (m *mobility) airtime(above, vy fixed.Num) fixed.Num {
	squared := vy.Mul(vy) + 2*m.gravity.Mul(above)
	if squared < 0 {
		return -fixed.One
	}
	return (vy + squared.Sqrt()).Div(m.gravity)
}

// clears reports whether a gap is crossed with no further jump.
func (m *mobility) clears(way gap, vy fixed.Num) bool {
	if way.across == 0 && way.above > -step/2 {
		return true
	}
	return m.airtime(way.above, vy).Mul(m.speed) >= way.across
}

// lastChance reports whether putting off an air jump would shorten the flight.
// It is longest when the fall before the jump is as fast as the one after.
func (m *mobility) lastChance(above, vy fixed.Num) bool {
	return vy.Mul(vy) >= m.jump.Speed.Mul(m.jump.Speed)+2*m.gravity.Mul(above-fixed.One)
}

// mostJumps is how many jumps of one kind an estimate counts.
const mostJumps = 4

// shortfall is by how much a body misses a point even with every air jump that it
// has. It is optimistic: only what is not positive is worth predicting.
func (m *mobility) shortfall(b *Body, to fixed.Vec) fixed.Num {
	jumps, vy := fixed.Num(min(b.AirJumps, mostJumps)), b.Vel.Y
	if b.Grounded {
		vy = m.jump.Speed
	}
	if jumps > 0 {
		vy = max(vy, 0)
	}
	above := min(b.Feet.Y-to.Y+jumps*m.rise()+step, sim.MaxMapSide*fixed.One)
	across := (to.X - b.Feet.X).Abs()
	seconds := m.airtime(above, vy)
	if seconds < 0 {
		return across - 2*above
	}
	return across - fixed.One - (seconds + jumps*m.jump.Speed.Div(m.gravity)*3/2).Mul(m.speed)
}

// boldShortfall is the shortfall with every other move too. Each brings the point nearer, or lower.
func (m *mobility) boldShortfall(b *Body, to fixed.Vec) fixed.Num {
	const lungeTime, sprintTime = fixed.One / 3, 2 * fixed.One // the seconds for which each adds its speed
	jet := fixed.Ratio(b.Jet, sim.TickRate)
	to.Y -= m.grabHeight(b) + jet.Mul(m.jet.Speed)
	lunges := b.Charge + b.Lunge.Abs() + b.Drift.Abs() + fixed.Num(min(b.AirJumps, mostJumps))*m.jump.AirDash
	across := lunges.Mul(lungeTime) + jet.Mul(m.speed) + m.sprint.Boost.Mul(sprintTime)
	if m.jump.Glide > 0 {
		height := (b.Feet.Y - to.Y + 2*m.rise()).Clamp(0, fastest)
		across += min(height.Div(m.jump.Glide), fixed.Ratio(longestFlight, sim.TickRate)).Mul(m.speed)
	}
	to.X = to.X.Toward(b.Feet.X, across)
	if to.Y > b.Feet.Y {
		to.Y = max(to.Y-fixed.Num(min(b.WallJumps, mostJumps))*m.rise(), b.Feet.Y)
	}
	return m.shortfall(b, to)
}
