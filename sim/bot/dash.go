package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// dash works the attack button, and turns the aim while a dash is under way.
func (b *bot) dash(in *sim.Input) {
	attack := &b.me.Attack
	switch {
	case !b.sim.Mode().Dash:
	case b.committed():
		b.face(in)
	case attack.Charge == 0:
		if attack.Ready(b.now+1) && b.wantsCharge() {
			in.Buttons |= sim.Attack
			b.nerve = b.rand.Between(fixed.One*3/5, fixed.One)
		}
	default:
		if b.lunge = b.opening(); b.lunge == 0 {
			in.Buttons |= sim.Attack
		}
	}
}

// committed reports whether it has let go a dash that is not yet over.
func (b *bot) committed() bool {
	return b.me.Attack.Windup.Running(b.now) || b.me.Attack.Active.Running(b.now)
}

// face keeps the aim on the side of the dash.
func (b *bot) face(in *sim.Input) {
	if b.lunge == 0 {
		return
	}
	if side(in.Aim.Dir().X) != b.lunge {
		in.Aim = in.Aim.Mirror()
		in.Buttons &^= sim.Fire | sim.Grenade
	}
}

func (b *bot) wantsCharge() bool {
	if b.falling {
		return true
	}
	// A charge ends the shield, which is worth more until the foe is near.
	if b.me.Shield.Running(b.now) && b.me.Carried() > 0 {
		return false
	}
	if p, ok := b.pitch(); ok && b.rankToBall(&p) == 0 {
		return true
	}
	return b.foe != sim.Nobody && b.mood == rushing
}

func (b *bot) strength() fixed.Num {
	spec := &b.character.Dash
	return max(fixed.Ratio(b.me.Attack.Charge, spec.Charge), spec.LeastStrength)
}

// opening is the side to which a dash let go now would do some good, or 0.
func (b *bot) opening() fixed.Num {
	if b.falling && b.flying && b.me.AirJumps == 0 {
		// With no jump left, a dash is the last way back.
		d := b.nav.Point(b.flight.To, b.now).Sub(b.feet())
		if d.Y < 0 && d.X.Abs() > fixed.One {
			return side(d.X)
		}
	}
	toward := b.openingOnFoe()
	if toward == 0 {
		toward = b.openingOnProp()
	}
	if toward == 0 || !b.canAfford(toward) {
		return 0
	}
	return toward
}

// openingOnFoe strikes once the charge would carry the foe over an edge, or is all that it has the nerve for.
func (b *bot) openingOnFoe() fixed.Num {
	if b.foe == sim.Nobody || distance(b.foePos, b.body.Pos) > 12*fixed.One || b.world.Brawlers[b.foe].Shield.Running(b.now) {
		return 0
	}
	at := b.expect(b.foe, seconds(b.character.Dash.Delay+2))
	toward := b.inReach(at)
	if toward == 0 {
		return 0
	}
	if strength := b.strength(); strength < b.nerve && b.carry(b.foe, strength) < b.room(at, toward)+fixed.One {
		return 0
	}
	return toward
}

// openingOnProp sends the ball toward the goal, or a prop at a foe who is out of reach.
func (b *bot) openingOnProp() fixed.Num {
	p, playing := b.pitch()
	if playing && b.strength() > b.nerve/2 && b.drives(&p) && b.inReach(p.ball.Pos) == p.forward {
		return p.forward
	}
	d := b.foePos.Sub(b.body.Pos)
	if playing || b.foe == sim.Nobody || b.strength() < b.nerve || d.Y.Abs() > fixed.One || d.X.Abs() < 7*fixed.One || d.X.Abs() > 14*fixed.One {
		return 0
	}
	for _, t := range b.scene.props {
		if pos := b.world.Bodies[t].Pos; (pos.X-b.body.Pos.X).Abs() < 3*fixed.One && b.inReach(pos) == side(d.X) {
			return side(d.X)
		}
	}
	return 0
}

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
	if d.X.Abs() > spec.Reach+fixed.One+b.lungeLength(spec.Active/2) || !b.clear(b.body.Pos, at) {
		return 0
	}
	return side(d.X)
}

// canAfford reports whether a dash that misses would still end where there is a way back.
func (b *bot) canAfford(toward fixed.Num) bool {
	spec := &b.character.Dash
	body := b.motion()
	body.Drift += toward * spec.Impulse.Mul(b.strength()).Div(b.character.Mass) * 2 / 3
	if b.room(b.body.Pos, toward) > b.lungeLength(sim.TickRate)+fixed.One {
		return true
	}
	body.Grounded, body.Feet = false, body.Feet.Add(body.Vel.Scale(seconds(spec.Delay)))
	_, safe := b.nav.Rescue(&body, body.Feet, b.now)
	return safe
}

// lungeLength is how far its dash would take it in some time.
func (b *bot) lungeLength(t sim.Ticks) fixed.Num {
	spec := &b.character.Dash
	return slide(spec.Impulse.Mul(b.strength()).Div(b.character.Mass), spec.Drag, t)
}

// carry is how far a dash of some strength sends a victim before it can steer again.
func (b *bot) carry(victim sim.PlayerID, strength fixed.Num) fixed.Num {
	spec, c := &b.character.Dash, b.sim.Character(victim)
	stun := sim.Ticks(fixed.Int(spec.Stun).Mul(strength).Round())
	return slide(spec.Knockback.Mul(strength).Div(c.Mass), c.Move.Drag, min(stun, sim.TickRate))
}

func slide(speed fixed.Num, drag sim.Drag, t sim.Ticks) (length fixed.Num) {
	for ; t > 0 && speed > 0; t-- {
		length += speed
		speed = drag.Slow(speed)
	}
	return length / sim.TickRate
}
