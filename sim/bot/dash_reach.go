package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// inReach is the side on which a dash let go now would meet something at a point, or 0.
func (b *bot) inReach(at fixed.Vec) fixed.Num {
	spec := &b.character.Dash
	delay := seconds(spec.Delay + 2)
	from := b.body.Pos.Add(b.body.Vel.Scale(delay))
	if !b.me.Grounded {
		_, drop := b.nav.Under(b.feet(), b.now)
		from.Y = max(from.Y-b.character.Move.Gravity.Mul(delay).Mul(delay)/2, b.body.Pos.Y-drop)
	}
	d := at.Sub(from)
	if d.Y.Abs() > b.character.Height*2/3 || side(d.X) != side(at.X-b.body.Pos.X) {
		return 0
	}
	if d.X.Abs() > spec.Reach+fixed.One+b.dashLength(spec.Active/2) || !b.lineOfSight(b.body.Pos, at) {
		return 0
	}
	return side(d.X)
}

// survivesMiss reports whether a dash that misses would still end where there is a way back.
func (b *bot) survivesMiss(toward fixed.Num) bool {
	spec := &b.character.Dash
	body := b.motion()
	if under, _ := b.nav.Under(body.Feet, b.now); under.Floor != nav.NoFloor {
		if d, _ := b.nav.EdgeDistance(under, toward, b.now); d > b.dashLength(sim.TickRate)+fixed.One {
			return true
		}
	}
	if body.AirJumps == 0 && !b.falling {
		return false
	}
	delay := seconds(spec.Delay)
	body.Feet = body.Feet.Add(body.Vel.Scale(delay))
	body.Drift, body.Drag = body.Drift+toward*b.dashSpeed(), spec.Drag
	if body.Grounded {
		b.slideOff(&body)
	} else {
		fall := b.character.Move.Gravity.Mul(delay)
		body.Feet.Y, body.Vel.Y = body.Feet.Y-fall.Mul(delay)/2, body.Vel.Y-fall
	}
	_, safe := b.nav.Recover(&body, body.Feet, b.now)
	return safe && !b.nav.Harms(body.Feet)
}

// slideOff lets a body's drift carry it to the end of its floor.
func (b *bot) slideOff(body *nav.Body) {
	body.Grounded = false
	for range sim.TickRate {
		if _, drop := b.nav.Under(body.Feet, b.now); drop > fixed.One || b.nav.Harms(body.Feet) {
			return
		}
		body.Feet.X += body.Drift / sim.TickRate
		body.Drift = body.Drag.Slow(body.Drift)
	}
}

func (b *bot) dashSpeed() fixed.Num {
	return b.character.Dash.Impulse.Mul(b.strength()).Div(b.character.Mass)
}

// dashLength is how far its dash would take it in some time.
func (b *bot) dashLength(t sim.Ticks) fixed.Num {
	return slide(b.dashSpeed(), b.character.Dash.Drag, t)
}

// knockDistance is how far a dash of some strength sends a victim before it can steer again.
func (b *bot) knockDistance(victim sim.PlayerID, strength fixed.Num) fixed.Num {
	spec, c := &b.character.Dash, b.sim.Character(victim)
	stun := spec.Stun.Scaled(strength)
	speed := spec.Knockback.Mul(strength).Div(c.Mass)
	if launch := &b.sim.Mode().Launch; launch.On {
		speed += speed.Mul(launch.Scaling).Mul(fixed.One - b.seen(victim).health)
	}
	return slide(speed, c.Move.Drag, min(stun, sim.TickRate))
}

func slide(speed fixed.Num, drag sim.Drag, t sim.Ticks) (length fixed.Num) {
	for ; t > 0 && speed > 0; t-- {
		length += speed
		speed = drag.Slow(speed)
	}
	return length / sim.TickRate
}
