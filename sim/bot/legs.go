package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// legs is how far a bot has got on the way to its goal.
type legs struct {
	leg     nav.Leg
	bound   nav.FloorID // the goal's floor when the leg was chosen
	reroute sim.Timer
	shun    nav.Leg   // the last one that failed
	awaited nav.Leg   // the last one with a flight
	waited  sim.Ticks // at the start of a flight that cannot be flown yet
	stalled sim.Ticks // pushing against something
	stalls  fixed.Num // hops in a row that did not get past it
	wish    fixed.Num // the height of a hop that is asked for

	flight   nav.Flight
	flying   bool
	crossing bool      // the flight is the leg's
	airborne bool      // the flight has left the ground
	runUp    sim.Timer // by when it must have
	recheck  sim.Timer
	hung     sim.Ticks // in the air, and hardly falling
	falling  bool      // no flight is known to land
}

// stallTime is how long it takes to notice being held up.
const stallTime sim.Ticks = 12

// hop asks for a jump of some height on this tick, if the legs are free.
func (b *bot) hop(height fixed.Num) { b.wish = max(b.wish, height) }

func (b *bot) motion() nav.Body {
	body := nav.Body{
		Feet: b.feet(), Vel: b.body.Vel, Drift: b.me.Drift, Carry: b.me.Ground.Carry.X, Drag: b.character.Move.Drag,
		AirJumps: int32(b.me.AirJumps), Grounded: b.me.Grounded, Jumping: b.last.Buttons.Has(sim.Jump),
	}
	body.Vel.X -= body.Drift + body.Carry
	if b.me.Dashed {
		body.Drag = b.character.Dash.Drag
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
	switch {
	case b.me.Stun.Running(b.now + 1):
		b.flying = false
	case !body.Grounded:
		c = b.fly(&body)
	case b.flying:
		c = b.runOff(&body)
	default:
		c = b.walk(&body)
	}
	b.wish = 0
	in.Move = sim.Axis((c.Move * fixed.Num(sim.FullMove)).Round())
	if c.Jump {
		in.Buttons |= sim.Jump
	}
	if c.Down {
		in.Buttons |= sim.Down
	}
}

// land ends a flight. A leg that has only led back to where it began is shunned.
func (b *bot) land(body *nav.Body) {
	if here, _ := b.nav.Under(body.Feet, b.now); b.crossing && here.Floor == b.leg.From.Floor {
		b.shun = b.leg
	}
	b.flying, b.crossing, b.reroute, b.hung = false, false, 0, 0
}

// runOff starts a flight from the ground, with a jump after all if something is in the way.
func (b *bot) runOff(body *nav.Body) nav.Controls {
	c := b.nav.Steer(&b.flight, body, b.now)
	b.wish = 0
	if b.watchForStall(body, c.Move); b.wish > 0 {
		b.flight = nav.Hop(b.flight.To, body.Feet.Y+b.wish)
	}
	return c
}

// fly keeps to the flight while it will still land, and otherwise finds another.
func (b *bot) fly(body *nav.Body) nav.Controls {
	b.airborne = true
	if !b.flying || !b.recheck.Running(b.now) {
		b.recheck = b.now.After(2 * thinkEvery)
		if b.falling = !b.flying || !b.nav.Holds(b.flight, body, b.now); b.falling {
			b.recheck = b.now.After(thinkEvery)
			b.rescue(body)
		}
	}
	if !b.flying {
		return nav.Controls{}
	}
	// Over the floor that it is bound for, it is free to go on with its business.
	if under, _ := b.nav.Under(body.Feet, b.now); under.Floor == b.flight.To.Floor {
		switch under.Floor {
		case b.goal.Floor:
			b.flight.To = b.goal
		case b.leg.From.Floor:
			b.flight.To = b.leg.From
		}
	}
	return b.wriggle(body, b.nav.Steer(&b.flight, body, b.now))
}

// wriggle gets off a face that is too steep to stand on, where its own steering would hold it.
func (b *bot) wriggle(body *nav.Body, c nav.Controls) nav.Controls {
	const spell = 20 // ticks to each side
	if b.hung++; body.Vel.Y.Abs() > 5*fixed.One {
		b.hung = 0
	}
	if b.hung > spell {
		c.Move, c.Jump = fixed.One, !body.Jumping
		if b.now/spell%2 == 0 {
			c.Move = -c.Move
		}
	}
	return c
}

func (b *bot) rescue(body *nav.Body) {
	wish := body.Feet
	if b.goal.Floor != nav.NoFloor {
		wish = b.nav.Point(b.goal, b.now)
	}
	flight, safe := b.nav.Rescue(body, wish, b.now)
	b.falling = !safe
	// A flight that looks doubtful is still a better hope than a miss, unless a push has spoilt it.
	if flight.To.Floor != nav.NoFloor && (safe || !b.flying || body.Drift != 0) {
		b.flight, b.flying = flight, true
	}
}

func (b *bot) walk(body *nav.Body) nav.Controls {
	// On a prop or a head, it walks as on the floor below.
	here, _ := b.nav.Under(body.Feet, b.now)
	b.falling = false
	if here.Floor == nav.NoFloor {
		if b.rescue(body); !b.flying {
			return nav.Controls{}
		}
		return b.takeOff(b.flight, body)
	}
	if b.goal.Floor == nav.NoFloor {
		b.goal = b.nav.Safe(here)
	}
	b.route(here)
	dx := b.leg.From.X - here.X
	if b.me.Attack.Windup.Running(b.now) {
		// No rehearsal allows for the dash that is about to come.
		return nav.Controls{Move: b.nav.Approach(body, dx)}
	}
	if b.leg.Flies() && dx.Abs() < fixed.One*3/2 {
		if flight, ok := b.tryFlight(body); ok {
			b.crossing = true
			return b.takeOff(flight, body)
		}
	}
	b.watchForStall(body, dx)
	if b.wish > 0 {
		if flight := nav.Hop(b.leg.From, body.Feet.Y+b.wish); b.nav.Holds(flight, body, b.now) {
			return b.takeOff(flight, body)
		}
	}
	return nav.Controls{Move: b.nav.Approach(body, dx)}
}

func (b *bot) route(here nav.Place) {
	// The way to a distant goal starts the same wherever exactly it is, and is dear to find.
	const distant = 40 * fixed.One
	moved := b.goal.Floor != b.bound && distance(b.nav.Point(b.goal, b.now), b.body.Pos) < distant
	if moved || here.Floor == b.goal.Floor || here.Floor != b.leg.From.Floor || !b.reroute.Running(b.now) {
		leg := b.nav.Route(here, b.goal, b.shun, b.now)
		if leg.Flies() && leg != b.awaited {
			b.awaited, b.waited = leg, 0
		}
		b.leg, b.bound, b.reroute = leg, b.goal.Floor, b.now.After(sim.TickRate)
	}
}

// tryFlight rehearses the leg's flight every few ticks. A mover has to come
// and a rotor to pass; when even they would have, it looks for another way.
func (b *bot) tryFlight(body *nav.Body) (nav.Flight, bool) {
	b.waited++
	if b.waited%3 != 1 {
		return nav.Flight{}, false
	}
	if b.waited > b.nav.Wait(b.leg) {
		b.shun, b.reroute, b.waited = b.leg, 0, 0
	}
	return b.nav.Plan(body, b.leg.To, b.now)
}

// watchForStall hops over whatever does not give way, higher each time.
func (b *bot) watchForStall(body *nav.Body, dx fixed.Num) {
	switch {
	case dx.Abs() < fixed.Half:
		b.stalled = 0
	case body.Vel.X*dx.Sign() > b.character.Move.Speed/3:
		b.stalled, b.stalls = 0, 0
	default:
		if b.stalled++; b.stalled >= stallTime {
			b.stalled, b.stalls = 0, b.stalls%3+1
			b.hop(b.stalls * fixed.One * 5 / 2)
		}
	}
}

func (b *bot) takeOff(flight nav.Flight, body *nav.Body) nav.Controls {
	b.flight, b.flying, b.airborne, b.waited = flight, true, false, 0
	b.runUp, b.recheck = b.now.After(sim.TickRate*2/3), b.now.After(2*thinkEvery)
	return b.nav.Steer(&b.flight, body, b.now)
}
