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
			b.patience = b.now.After(b.character.Dash.Charge + b.ticks(sim.TickRate, 4*sim.TickRate))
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
	if b.lunge != 0 && side(in.Aim.Dir().X) != b.lunge {
		in.Aim = in.Aim.Mirror()
		in.Buttons &^= sim.Fire | sim.Grenade
	}
}

func (b *bot) wantsCharge() bool {
	if b.falling {
		return true
	}
	// A charge ends the shield, which is worth more while a foe is near.
	if b.me.Shield.Running(b.now) && distance(b.foePos, b.body.Pos) < 10*fixed.One && b.me.Carried() > 0 {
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

// closing reports whether it is going in with a charge, and holding its fire.
// It gives that up some time after its patience ends: the foe may be out of reach.
func (b *bot) closing() bool {
	return b.mood == rushing && b.me.Attack.Charge > b.character.Dash.Charge*3/5 && b.patience.Running(b.now-3*sim.TickRate)
}

// opening is the side to which a dash let go now would do some good, or 0.
func (b *bot) opening() fixed.Num {
	toward := b.openingOnFoe()
	switch {
	case b.falling && b.flying && b.me.AirJumps == 0: // when no jump will do, a dash may
		toward = side(b.nav.Point(b.flight.To, b.now).X - b.body.Pos.X)
	case toward == 0:
		toward = b.openingOnProp()
	}
	if toward == 0 || !b.canAfford(toward) {
		return 0
	}
	return toward
}

// openingOnFoe strikes once the charge would carry the foe over an edge, or when its patience ends.
func (b *bot) openingOnFoe() fixed.Num {
	if b.foe == sim.Nobody || distance(b.foePos, b.body.Pos) > 12*fixed.One || b.world.Brawlers[b.foe].Shield.Running(b.now) {
		return 0
	}
	at := b.expect(b.foe, seconds(b.character.Dash.Delay+2))
	toward := b.inReach(at)
	if toward == 0 {
		return 0
	}
	if b.patience.Running(b.now) && b.carry(b.foe, b.strength()) < b.room(at, toward)+fixed.One {
		return 0
	}
	return toward
}

// openingOnProp sends the ball toward the goal, or a prop at a foe who is out of reach.
func (b *bot) openingOnProp() fixed.Num {
	p, playing := b.pitch()
	if playing && b.strength() > fixed.One/3 && b.drives(&p) && b.inReach(p.ball.Pos) == p.forward {
		return p.forward
	}
	d := b.foePos.Sub(b.body.Pos)
	inLine := d.Y.Abs() <= fixed.One && 7*fixed.One <= d.X.Abs() && d.X.Abs() <= 14*fixed.One
	if playing || b.foe == sim.Nobody || b.patience.Running(b.now) || !inLine {
		return 0
	}
	for _, t := range b.scene.props {
		if pos := b.world.Bodies[t].Pos; (pos.X-b.body.Pos.X).Abs() < 3*fixed.One && b.inReach(pos) == side(d.X) {
			return side(d.X)
		}
	}
	return 0
}
