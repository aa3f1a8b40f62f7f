package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

const (
	takeOffRange = fixed.One * 3 / 2 // from the start of a segment's jump
	retryEvery   = 3                 // ticks between predictions of a jump that must wait
	stallHop     = fixed.One * 5 / 2 // the first hop's height; the next are twice and three times as high
)

// movement is the path follower's state.
type movement struct {
	version   nav.Version // of the graph that its places are from
	segment   nav.Segment
	routedTo  nav.Place // the goal when the segment was chosen
	reroute   sim.Timer
	avoid     nav.Segment // the last one that failed
	awaited   nav.Segment // the last one with a flight
	waited    sim.Ticks   // at the start of a flight that cannot be flown yet
	stalled   sim.Ticks   // pushing against something
	stalls    fixed.Num   // hops in a row that did not get past it
	hopHeight fixed.Num   // the height of a hop that is asked for

	// What the route asks of the dash and the guns on this tick.
	wantsCharge bool
	lungeSide   fixed.Num
	wallSide    fixed.Num // of a wall to shoot through

	flight
}

func nowhere() nav.Place { return nav.Place{Floor: nav.NoFloor} }

func newMovement() movement {
	none := nav.Segment{From: nowhere(), To: nowhere()}
	m := movement{segment: none, routedTo: nowhere(), avoid: none, awaited: none}
	m.trajectory.To = nowhere()
	return m
}

// stallTime is how long it takes to notice being held up.
const stallTime sim.Ticks = 12

// hop asks for a jump of some height on this tick, unless one is under way.
func (b *bot) hop(height fixed.Num) { b.hopHeight = max(b.hopHeight, height) }

func (b *bot) motion() nav.Body {
	me, c, next := b.me, b.character, b.now+1
	body := nav.Body{
		Feet: b.feet(), Vel: b.body.Vel, Drift: me.Drift, Drag: c.Move.Drag, Carry: me.Ground.Carry.X,
		Slip: me.Ground.Slip, Grounded: me.Grounded, Jumping: b.last.Buttons.Has(sim.Jump), Rising: me.Rising,

		AirJumps: int32(me.AirJumps), WallJumps: c.Wall.Jumps - int32(me.Spent.WallJumps),
		Grabs: c.Ledge.Grabs - int32(me.Spent.Grabs), Jet: c.Jet.Time - me.Spent.Jet,
		Coyote: me.Coyote.Left(next), WallSide: fixed.Num(me.WallSide), RunUp: me.RunUp,
	}
	body.Vel.X -= body.Drift + body.Carry
	if me.OwnDrift {
		body.Drag = c.Dash.Drag
	}
	if me.WallTouch != 0 {
		body.WallTime = (me.WallTouch + sim.Timer(c.Jump.Coyote)).Left(b.now)
	}
	if me.Dash.Charge == c.Dash.Charge {
		body.Charge = b.dashSpeed()
	}
	if me.Dash.Windup.Running(b.now) {
		body.Lunge = b.dashSide * c.Dash.Impulse.Mul(me.Dash.Strength).Div(c.Mass)
		body.Windup = me.Dash.Windup.Left(b.now)
	}
	return body
}

// travel works the move, jump and down controls.
func (b *bot) travel(in *sim.Input) {
	body := b.motion()
	if body.Grounded && b.flying && (b.airborne || !b.runUp.Running(b.now)) {
		b.land(&body)
	}
	var c nav.Controls
	b.wantsCharge, b.lungeSide, b.wallSide = false, 0, 0
	switch {
	case b.me.Stun.Running(b.now + 1):
		b.flying = false
	case b.me.Stance == sim.Hanging: // see leaveLedge
	case !body.Grounded:
		c = b.fly(&body)
	case b.flying:
		c = b.runOff(&body)
	default:
		c = b.walk(&body)
	}
	b.hopHeight = 0
	b.wantsCharge = b.wantsCharge || b.flying && b.trajectory.HoldsCharge()
	in.Move = sim.Axis((c.Move * fixed.Num(sim.FullMove)).Round())
	if c.Jump {
		in.Buttons |= sim.Jump
	}
	if c.Down {
		in.Buttons |= sim.Down
	}
	if c.Dash {
		b.lungeSide = side(c.Move)
	}
}

// dashAcross holds and lets go the dash that a flight needs, whatever the fight would do with it.
func (b *bot) dashAcross(in *sim.Input) {
	switch {
	case b.lungeSide != 0:
		in.Buttons &^= sim.Dash
		b.dashSide = b.lungeSide
	case b.wantsCharge && b.canDash():
		in.Buttons |= sim.Dash
	}
}

// clearingWay reports whether it has good reason to stand still: to shoot a wall, or to charge a dash.
func (b *bot) clearingWay() bool {
	return b.wallSide != 0 || b.wantsCharge && b.canDash() && b.me.Dash.Charge < b.character.Dash.Charge
}

func (b *bot) walk(body *nav.Body) nav.Controls {
	const chargeRange = 12 * fixed.One // from a flight that needs a dash
	// On a head or most props, it walks as on the floor below.
	here := b.nav.Standing(body.Feet, b.segment, b.now)
	b.falling = false
	if here.Floor == nav.NoFloor {
		return b.leaveFalseFloor(body)
	}
	if b.goal.Floor == nav.NoFloor {
		b.goal = b.nav.Safe(here)
	}
	b.route(here)
	dx := b.segment.From.X - here.X
	// Steering makes up for a belt as for drift.
	onBelt := *body
	onBelt.Drift += b.me.Ground.Belt
	run := nav.Controls{Move: b.nav.Approach(&onBelt, dx)}
	if b.me.Dash.Windup.Running(b.now) {
		return run // a jump would carry the dash that is about to come
	}
	b.wantsCharge = b.segment.Effort == nav.Dashing && dx.Abs() < chargeRange
	if b.segment.Jumps() && dx.Abs() < takeOffRange {
		if trajectory, ok := b.tryJump(body); ok {
			b.crossing = true
			return b.takeOff(trajectory, body)
		}
	}
	if push, ok := b.breakOut(here); ok {
		return push
	}
	if trajectory, ok := b.tryVisit(body, dx); ok {
		return b.takeOff(trajectory, body)
	}
	b.watchForStall(body, dx)
	if b.hopHeight > 0 {
		if trajectory := nav.Hop(b.segment.From, body.Feet.Y+b.hopHeight); b.nav.StillLands(trajectory, body, b.now) {
			return b.takeOff(trajectory, body)
		}
	}
	return run
}

// leaveFalseFloor jumps off what no route can use: spikes, a rotor, a floor that is going.
// With no landing in reach, it rides a body that is merely swinging until there is one.
func (b *bot) leaveFalseFloor(body *nav.Body) nav.Controls {
	const sinkingSpeed = 8 * fixed.One
	b.recoverFooting(body)
	rides := b.falling && b.me.Under.IsMapBody() && b.body.Vel.Y > -sinkingSpeed && !b.nav.Harms(body.Feet)
	switch {
	case rides:
		b.flying, b.falling = false, false
		return nav.Controls{Move: b.nav.Approach(body, b.world.Bodies[b.me.Under].Pos.X-body.Feet.X)}
	case !b.flying:
		return nav.Controls{}
	}
	return b.takeOff(b.trajectory, body)
}

// tryJump predicts the segment's flight every few ticks. A mover has to come
// and a rotor to pass; when even they would have, it looks for another way.
func (b *bot) tryJump(body *nav.Body) (nav.Trajectory, bool) {
	b.waited++
	if b.waited%retryEvery != 1 {
		return nav.Trajectory{}, false
	}
	if b.waited > b.nav.Wait(b.segment) {
		b.avoid, b.reroute, b.waited = b.segment, 0, 0
	}
	return b.nav.Plan(body, b.segment, b.now)
}

// tryVisit looks, from the end of its route, for a flight through a destination that has no floor under it.
func (b *bot) tryVisit(body *nav.Body, dx fixed.Num) (nav.Trajectory, bool) {
	bound := (b.tactic == fetching || b.tactic == roaming) && !b.segment.Jumps() && dx.Abs() < takeOffRange
	if !bound || b.now%retryEvery != 0 {
		return nav.Trajectory{}, false
	}
	under, _ := b.nav.Under(b.destination, b.now)
	if under.Floor == b.goal.Floor || b.nav.Locate(b.destination, b.now) != b.goal {
		return nav.Trajectory{}, false
	}
	return b.nav.Visit(body, b.destination, b.now)
}

// watchForStall hops over whatever does not give way, higher each time.
func (b *bot) watchForStall(body *nav.Body, dx fixed.Num) {
	switch {
	case dx.Abs() < fixed.Half:
		b.stalled = 0
	case body.Vel.X*dx.Sign() > b.character.Move.Speed/3:
		b.stalled, b.stalls = 0, 0
	case body.Slip > 0 && body.Vel.X.Abs() > fixed.One: // it is only turning round
	default:
		b.stalled++
		if b.stalled >= stallTime {
			b.stalled, b.stalls = 0, b.stalls%3+1
			b.hop(b.stalls * stallHop)
		}
	}
}
