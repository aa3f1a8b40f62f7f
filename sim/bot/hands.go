package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// hands is a bot's aim, trigger and dash button.
type hands struct {
	mark     sim.Target
	onTarget bool // the gun in hand can reach the mark
	holdFire sim.Timer
	burst    fixed.Num // the damage that is still to be fired
	throwing sim.Timer

	slot       uint8 // the weapon that it wants in hand, while keepWeapon runs
	keepWeapon sim.Timer

	stray, strayTo fixed.Angle // the error in its aim, and where that is drifting
	restray        sim.Timer

	lunge    fixed.Num // the side to which it has let go a dash
	patience sim.Timer // until it dashes at whoever is in reach, near an edge or not
}

// shoot works the aim, the trigger, the grenade and the weapon switch.
func (b *bot) shoot(in *sim.Input) {
	if b.keepWeapon.Running(b.now) && b.slot != b.me.Current && !b.last.Buttons.Has(sim.Next|sim.Previous) {
		if b.slot == b.me.Current-1 {
			in.Buttons |= sim.Previous
		} else {
			in.Buttons |= sim.Next
		}
	}
	throwing := b.throwing.Running(b.now) && !b.me.Grenade.Running(b.now)
	if b.mark == noMark || !throwing && b.me.Carried() == 0 {
		b.turnTo(in, b.gaze(in))
		return
	}
	g, button := &b.grenade, sim.Grenade
	if !throwing {
		g, button = b.gun(), sim.Fire
	}
	steady := b.turnTo(in, b.lead(g)+b.wobble())
	ready := throwing || b.onTarget && !b.holdFire.Running(b.now) && b.me.Slots[b.me.Current].Ready(b.now+1)
	if steady && ready && !in.Buttons.Has(sim.Next|sim.Previous) && !b.backfires(g, in.Aim) {
		in.Buttons |= button
		if !throwing {
			b.pace(g)
		}
	}
}

// pace counts a shot. A bot fires in bursts of about enough to finish a foe, and
// then looks at what it did, which gives the foe a turn.
func (b *bot) pace(g *gun) {
	if b.burst <= 0 {
		b.burst = b.character.Health.Full.Mul(b.rand.Between(fixed.One/3, fixed.One))
	}
	if b.burst -= max(g.bullet.Damage, g.bullet.Push/2) * fixed.Num(g.Bullets); b.burst <= 0 {
		b.holdFire = b.now.After(g.period + b.ticks(0, 20) + 3*b.skill.reaction)
	}
}

// gaze is where it looks with nothing to shoot: at its foe, or the way it goes.
func (b *bot) gaze(in *sim.Input) fixed.Angle {
	switch {
	case b.foe != sim.Nobody:
		return b.foePos.Sub(b.body.Pos).Angle()
	case in.Move < -sim.FullMove/2:
		return fixed.HalfTurn
	case in.Move > sim.FullMove/2:
		return 0
	}
	return b.last.Aim
}

// turnTo moves the aim as far as the bot's skill lets it, and reports whether it got there.
func (b *bot) turnTo(in *sim.Input, want fixed.Angle) bool {
	in.Aim = b.last.Aim + min(max(want-b.last.Aim, -b.skill.turn), b.skill.turn)
	return in.Aim == want
}

// lead is the aim at which a bullet and the mark arrive together.
func (b *bot) lead(g *gun) fixed.Angle {
	at := b.foePos
	if !b.mark.IsBrawler() {
		at = b.markPos(0)
	}
	_, flight, _ := g.arc(at.Sub(b.body.Pos))
	at = b.markPos(flight)
	if g.Radius > 0 && at.Y < b.body.Pos.Y+fixed.Half {
		at.Y -= fixed.Half // a blast at the feet need not be a hit
	}
	aim, _, _ := g.arc(at.Sub(b.body.Pos))
	return aim.Angle()
}

// wobble is the error in the aim. It wanders, as a hand does, and does not jitter.
func (b *bot) wobble() fixed.Angle {
	if !b.restray.Running(b.now) {
		b.restray = b.now.After(b.ticks(10, 24))
		b.strayTo = fixed.Angle(b.rand.Below(2*int(b.skill.wobble)+1)) - b.skill.wobble
	}
	b.stray += (b.strayTo - b.stray) / 5
	return b.stray
}

// backfires reports whether an explosive shot would burst on something close enough to hurt the shooter.
func (b *bot) backfires(g *gun, aim fixed.Angle) bool {
	if g.Radius == 0 {
		return false
	}
	dir, safe := aim.Dir(), g.Radius*7/8
	inTheWay := func(body *phys.Body) bool {
		d := body.Pos.Sub(b.body.Pos)
		along := d.Dot(dir)
		return body.Flags&phys.Live != 0 && 0 < along && along < safe && d.Cross(dir).Abs() < fixed.One*5/4
	}
	for i := range b.world.Bodies {
		if inTheWay(&b.world.Bodies[i]) {
			return true
		}
	}
	_, walled := b.sim.Space().Cast(b.body.Pos, b.body.Pos.Add(dir.Scale(safe)), phys.Filter{OneWay: g.bullet.Gravity > 0})
	return walled
}
