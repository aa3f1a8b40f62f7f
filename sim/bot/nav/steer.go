package nav

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// Body is a brawler in motion.
type Body struct {
	Feet, Vel fixed.Vec
	Drift     fixed.Num // sideways speed beside Vel, which steering does not change
	Drag      sim.Drag  // what wears it down
	Carry     fixed.Num // sideways speed that moving ground lent it, kept until an air jump
	Slip      fixed.Num // the share of its acceleration that its ground takes away
	Grounded  bool
	Jumping   bool // the jump button was held on the last tick
	Rising    bool // by a jump that letting go cuts short

	// What it has left until it lands.
	AirJumps, WallJumps, Grabs int32
	Jet                        sim.Ticks

	Coyote   sim.Ticks // for which a jump still counts as from the ground
	WallTime sim.Ticks // for which it counts as from a wall
	WallSide fixed.Num
	RunUp    sim.Ticks // toward a sprint

	Charge fixed.Num // the speed of a dash that it could let go
	Lunge  fixed.Num // the velocity of one that it has, which comes after Windup
	Windup sim.Ticks
}

func (b *Body) canWallJump() bool { return b.WallJumps > 0 && b.WallTime > 0 }

// Controls is the movement input for one tick.
type Controls struct {
	Move       fixed.Num // from -1 to 1
	Jump, Down bool
	Dash       bool // let go of the charge, facing the way that it moves
}

// Trajectory is a way through the air to a place.
type Trajectory struct {
	To      Place
	takeOff takeOff
	// Until the feet pass the corner's height, upward if cornerWay is 1 and downward
	// if it is -1, they steer for its x: that is the way round an island's edge.
	corner    fixed.Vec
	cornerWay fixed.Num
	// A run-up goes to one side as far as brink, and jumps there.
	brink, side fixed.Num
	dashes      bool
	// undershoot is how far under the landing the air jumps are timed to end:
	// at a ledge, or far above for the most height.
	undershoot fixed.Num
	// A hop goes as high as apex, whether it needs to or not.
	hops bool
	apex fixed.Num
	// While it is visiting, the body steers to touch a point on the way.
	visiting bool
	visit    fixed.Vec
}

type takeOff uint8

const (
	leap takeOff = iota
	stepOff
	dropThrough
	runUp
)

// Hop is a jump that takes the feet up to apex, and down on the floor that it left.
func Hop(to Place, apex fixed.Num) Trajectory { return Trajectory{To: to, hops: true, apex: apex} }

// HoldsCharge reports whether the flight has a dash that is yet to be let go.
func (way *Trajectory) HoldsCharge() bool { return way.dashes && way.takeOff == runUp }

// Approach steers so as to come to rest after moving by dx.
func (g *Graph) Approach(b *Body, dx fixed.Num) fixed.Num {
	m := &g.mobility
	if b.Grounded && b.Slip > 0 {
		// On ice its speed lags far behind its steering, so it steers for where it would stop.
		grip := max(m.acceleration-m.acceleration.Mul(b.Slip), fixed.One)
		speed := (b.Vel.X + b.Drift).Clamp(-fastest, fastest)
		dx -= speed.Mul(speed.Abs()).Div(2 * grip)
	}
	// Arrival steering: no faster than half of its brakes can stop from, and gently at the very end.
	const settleRate = 10 // a second
	left := min(dx.Abs(), fastest)
	wanted := min(settleRate*left, m.speed+b.Drift.Abs(), fastest)
	if squared := m.acceleration.Mul(left); squared < wanted.Mul(wanted) {
		wanted = squared.Sqrt()
	}
	return (dx.Sign()*wanted - b.Drift).Div(m.speed).Clamp(-fixed.One, fixed.One)
}

// lookAhead is how far ahead a jump aims at a mover.
const lookAhead sim.Ticks = 10

// Steer gives the controls for one tick of a flight.
func (g *Graph) Steer(way *Trajectory, b *Body, now sim.Tick) Controls {
	return g.steer(way, b, g.floors[way.To.Floor].shift(now+sim.Tick(lookAhead)))
}

func (g *Graph) steer(way *Trajectory, b *Body, shift fixed.Vec) Controls {
	if way.takeOff == runUp {
		return way.runUp(b)
	}
	if way.visiting {
		return g.steerThrough(way, b)
	}
	if way.cornerWay*(b.Feet.Y-way.corner.Y) > 0 {
		way.cornerWay = 0
	}
	x, via := way.To.X+shift.X, b.Feet.X
	if way.cornerWay != 0 {
		x, via = way.corner.X, way.corner.X
	}
	c := Controls{Move: g.Approach(b, x-b.Feet.X), Down: way.takeOff == dropThrough && way.cornerWay != 0}
	if b.Grounded {
		c.Jump = way.takeOff == leap && !b.Jumping
		return c
	}
	// Any part of the floor will do to land on, so jumps are spent only on reaching its nearest.
	landing := g.place(&g.floors[way.To.Floor], via-shift.X).vec().Add(shift)
	c.Jump = g.mobility.holdsJump(way, b, via, landing)
	if c.Jump && !b.Jumping && g.mobility.jump.AirDash > 0 && (x-b.Feet.X).Abs() < g.mobility.jump.AirDash/4 {
		c.Move = 0 // or the jump would lunge past the mark
	}
	return c
}

func (way *Trajectory) runUp(b *Body) Controls {
	c := Controls{Move: way.side * fixed.One}
	if (b.Feet.X-way.brink)*way.side >= 0 || !b.Grounded && b.Coyote <= timeStep {
		c.Jump, c.Dash, way.takeOff = true, way.dashes, leap
	}
	return c
}

// steerThrough makes for the point to be visited, jumping whenever the body is too low for it.
func (g *Graph) steerThrough(way *Trajectory, b *Body) Controls {
	d := way.visit.Sub(g.centre(b.Feet))
	way.visiting = d.X.Abs() > g.size.radius || d.Y.Abs() > g.size.height/2
	c := Controls{Move: g.Approach(b, d.X)}
	switch {
	case b.Grounded:
		c.Jump = !b.Jumping
	case b.Vel.Y > 0:
		c.Jump = b.Jumping && !g.mobility.clears(gap{above: -d.Y, across: d.X.Abs() + cell}, b.Vel.Y/2)
	default:
		c.Jump = !b.Jumping && d.Y > g.size.height/2
	}
	return c
}

// holdsJump works the jump button in the air, on a way by via to a landing.
func (m *mobility) holdsJump(way *Trajectory, b *Body, via fixed.Num, landing fixed.Vec) bool {
	detour := (via - b.Feet.X).Abs()
	left := gap{above: b.Feet.Y - landing.Y, across: detour + m.stretch(landing.X-via, b.Vel.X+b.Drift+b.Carry)}
	way.hops = way.hops && b.Feet.Y < way.apex-fixed.Half && (b.Vel.Y > 0 || b.AirJumps > 0)
	switch {
	case way.hops:
		return b.Jumping == (b.Vel.Y > 0)
	case b.Vel.Y > 0:
		return b.Jumping && (left.across > 0 || left.above < fixed.Half)
	case way.cornerWay < 0 || m.clears(left, b.Vel.Y):
		return false
	case b.canWallJump() && left.above < 0:
		return !b.Jumping
	case b.AirJumps == 0:
		return b.Jet > 0 || m.jump.Glide > 0 && left.above+m.grabHeight(b) > 0
	case b.Jumping:
		return false
	case detour > 3*cell && (way.corner.X-b.Feet.X).Sign() == (way.corner.X-landing.X).Sign():
		return left.above+m.rise() < fixed.Half // it is still under the island
	}
	ample := gap{left.above - fixed.Half, left.across + fixed.One}
	return m.lastChance(left.above+way.undershoot, b.Vel.Y) || detour < fixed.One && m.clears(ample, m.jump.Speed)
}

// stretch is the distance to a safe point dx away, less the margin that safety
// adds and plus what is lost in getting up to speed.
func (m *mobility) stretch(dx, vx fixed.Num) fixed.Num {
	if dx.Abs() <= cell {
		return 0
	}
	lack := (m.speed - dx.Sign()*vx).Clamp(0, 4*m.speed)
	return dx.Abs() - cell + lack.Mul(lack).Div(2*m.acceleration)
}
