package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// steerBrawlers is the character controller: it turns inputs into velocities. A brawler's
// speed along the ground has three parts: what carries it, its drift, and its own, which
// is the only one that steering changes.
func steerBrawlers(f *Frame) {
	for _, a := range f.living {
		face(a)
		if a.Stance == Hanging {
			hang(f, a)
		}
		if a.Stance != Hanging {
			run(f, a)
			jump(f, a)
			fall(a)
			takeStance(f, a)
		}
	}
}

func face(a *actor) {
	switch aim := a.player.Input.Aim; {
	case -fixed.QuarterTurn < aim && aim < fixed.QuarterTurn:
		a.Facing = 1
	case aim != fixed.QuarterTurn && aim != -fixed.QuarterTurn:
		a.Facing = -1
	}
}

func run(f *Frame, a *actor) {
	move, ground := &a.character.Move, &a.Ground
	own := a.speed(a.body.Vel) - a.Drift
	wanted := (runSpeed(a, own) * fixed.Num(a.move)).DivInt(int64(FullMove))
	own = own.Toward(wanted, ground.gripped(PerTick(move.Acceleration)))
	if own*fixed.Num(a.SteepSide) > 0 {
		own = 0
	}

	drag := move.Drag
	if a.OwnDrift {
		drag = a.character.Dash.Drag
	}
	a.Drift -= ground.gripped(a.Drift - drag.Slow(a.Drift))

	if !a.Grounded {
		a.body.Vel.X = ground.Carry.X + own + a.Drift
		return
	}
	ground.Carry = carry(f, a).Add(ground.Along.Scale(ground.Belt))
	a.body.Vel = ground.Carry.Add(ground.Along.Scale(own + a.Drift))
	a.body.Vel.Y -= ground.Gap * TickRate
}

// speed is how fast a velocity takes the brawler along its ground.
func (a *actor) speed(vel fixed.Vec) fixed.Num { return vel.Sub(a.Ground.Carry).Dot(a.Ground.Along) }

// Slow is what is left of a speed after one tick.
func (d Drag) Slow(speed fixed.Num) fixed.Num {
	return speed.Toward(0, PerTick(speed.Abs().Mul(d.Rate)+d.Brake))
}

func jump(f *Frame, a *actor) {
	spec := &a.character.Jump
	pressed := a.pressed.Has(Jump)
	if pressed {
		// Jump buffering: a press just before landing still counts. It lasts one tick
		// more for the press itself, and one since a landing is found after steering.
		a.JumpBuffer = f.Tick.After(spec.Buffer + 2)
	}
	switch wants := a.JumpBuffer.Running(f.Tick) && !a.Stun.Running(f.Tick); {
	case wants && (a.Grounded || a.Coyote.Running(f.Tick)):
		startJump(f, a, spec.Speed+max(a.Ground.Carry.Y, 0), Event{})
	case pressed && a.canWallJump(f.Tick):
		wallJump(f, a)
	case pressed && a.AirJumps > 0:
		airJump(f, a)
	case a.Rising && (a.body.Vel.Y <= 0 || !a.held.Has(Jump)):
		// Variable jump height: letting go cuts the rise short.
		a.Rising = false
		a.body.Vel.Y = min(a.body.Vel.Y, a.body.Vel.Y.Mul(spec.Cut))
	}
}

func airJump(f *Frame, a *actor) {
	spec, event := &a.character.Jump, Event{Power: fixed.One}
	a.AirJumps--
	a.Ground.Carry.X = 0
	if side := fixed.Num(a.move).Sign(); side != 0 && spec.AirDash > 0 {
		a.lunge(side * spec.AirDash)
		event.Dir.X = side * fixed.One
	}
	startJump(f, a, spec.Speed, event)
}

// startJump jumps, and completes the event that says so.
func startJump(f *Frame, a *actor, speed fixed.Num, event Event) {
	a.leap(speed)
	event.Type, event.Pos = Jumped, a.feet()
	f.EmitFor(a.id, event)
}

func (a *actor) leap(speed fixed.Num) {
	a.takeOff()
	a.JumpBuffer, a.Stance = 0, Free
	// A blast may already lift it faster, and steering never takes that away.
	a.Rising = a.body.Vel.Y <= speed
	a.body.Vel.Y = max(a.body.Vel.Y, speed)
}

// lunge adds sideways speed of a brawler's own making, which fades as a dash does.
func (a *actor) lunge(speed fixed.Num) {
	a.push(fixed.Vec{X: speed.Mul(a.character.Mass)})
	a.OwnDrift = true
}

func fall(a *actor) {
	move, body := &a.character.Move, a.body
	body.Flags = phys.Live
	if a.held.Has(Down) {
		body.Flags |= phys.DropThrough
	}
	if a.Grounded {
		// Pressing straight into the ground is what keeps it from sliding down a slope.
		body.Gravity = a.Ground.Normal.Scale(-move.Gravity)
		return
	}
	if excess := body.Vel.Y + move.FallSpeed; excess < 0 {
		body.Vel.Y = move.Drag.Slow(excess) - move.FallSpeed
	}
	body.Gravity = cappedGravity(body.Vel.Y, move.Gravity, move.FallSpeed)
}

// push changes a brawler's velocity from outside its steering.
func (a *actor) push(impulse fixed.Vec) {
	const liftOff = fixed.One * 3 / 2
	change := fixed.V(impulse.X.Div(a.character.Mass), impulse.Y.Div(a.character.Mass))
	if change.Y > liftOff {
		a.takeOff()
		a.Rising = false
	}
	if (a.Stance == Hanging || a.Stance == Pounding) && max(change.X.Abs(), change.Y.Abs()) > gripSpeed {
		a.Stance = Free
	}
	a.OwnDrift = a.OwnDrift && change.X.Abs() < a.Drift.Abs()
	a.Drift = (a.Drift + change.Dot(a.Ground.Along)).Clamp(-phys.MaxSpeed, phys.MaxSpeed)
	a.body.Vel = limitSpeed(a.body.Vel.Add(change))
}

// limitSpeed keeps speeds that add up between two physics steps from overflowing.
func limitSpeed(v fixed.Vec) fixed.Vec { return v.Clamp(phys.MaxSpeed) }

func (a *actor) feet() fixed.Vec { return a.body.Pos.Sub(fixed.Vec{Y: a.character.HalfHeight()}) }
