package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// trigger is how a bot paces its fire.
type trigger struct {
	holdFire sim.Timer
	burst    fixed.Num   // the damage that is still to be fired
	lastShot sim.Instant // the last one that was counted
	throwing sim.Timer

	slot       uint8 // the weapon that it wants in hand, while keepWeapon runs
	keepWeapon sim.Timer
}

// shoot works the aim, the trigger, the grenade and the weapon switch.
func (b *bot) shoot(in *sim.Input) {
	b.countShot()
	if b.shootToRecover(in) {
		return
	}
	if b.keepWeapon.Running(b.now) {
		b.draw(in, b.slot)
	}
	throwing := b.throwing.Running(b.now) && !b.me.Grenade.Running(b.now)
	switch {
	case b.disarmed() || !b.armed() && !throwing:
		b.turnTo(in, b.idleAim(in))
	case b.target == noTarget:
		b.turnTo(in, b.idleAim(in))
		if b.armed() && b.inHand().Trigger.Level > 0 && b.gun().SpinUp == 0 {
			in.Buttons |= sim.Fire // to let go would waste the charge
		}
	case throwing:
		if b.aimAtTarget(in, &b.grenade) {
			in.Buttons |= sim.Grenade
		}
	default:
		if b.pull(in) && !in.Buttons.Has(sim.Next|sim.Previous) {
			in.Buttons |= sim.Fire
		}
	}
}

// draw switches toward a slot, and reports whether it is in hand.
func (b *bot) draw(in *sim.Input, slot uint8) bool {
	switch {
	case slot == b.me.Current:
		return true
	case b.last.Buttons.Has(sim.Next | sim.Previous):
	case slot == b.me.Current-1:
		in.Buttons |= sim.Previous
	default:
		in.Buttons |= sim.Next
	}
	return false
}

// pull aims the gun in hand, and reports whether to hold fire, as its traits ask.
func (b *bot) pull(in *sim.Input) bool {
	g, slot := b.gun(), b.inHand()
	if g.Lift > 0 {
		if hold, lifting := b.liftProp(in); lifting {
			return hold
		}
	}
	clearShot := b.aimAtTarget(in, g) && b.onTarget && !b.targetParries()
	rested, held := !b.holdFire.Running(b.now), b.last.Buttons.Has(sim.Fire)
	switch {
	case g.Charge > 0:
		charged := slot.Trigger.Level == fixed.One || g.Melee && slot.Trigger.Level > fixed.Half
		release := charged && clearShot && rested
		return !release
	case g.SpinUp > 0:
		return b.onTarget && rested && !b.targetParries() && !b.recoilsOff(g, in.Aim)
	case g.Tap || g.Lift > 0:
		return clearShot && rested && !held && slot.Ready(b.now+1) || g.Rope && held && b.ropeInFlight()
	}
	return clearShot && rested && slot.Ready(b.now+1)
}

// ropeInFlight reports whether its hook has yet to catch.
func (b *bot) ropeInFlight() bool {
	flight := seconds(sim.Ticks(b.now - b.me.LastShot.Tick()))
	return flight.Mul(b.gun().speed) < distance(b.body.Pos, b.foePos)+fixed.One
}

// liftProp takes up a prop and throws it at the target. With none in reach it is not lifting.
func (b *bot) liftProp(in *sim.Input) (hold, lifting bool) {
	const heldWithin = 3 * fixed.One
	g := b.gun()
	if load, holding := b.world.Resolve(b.inHand().Trigger.Load); holding && b.inHand().Trigger.Level == fixed.One {
		body := &b.world.Bodies[load]
		throw := ballistics{speed: g.ThrowSpeed, gravity: b.kindOf(load).Gravity, reach: plentyOfRoom}
		steady := b.turnTo(in, b.lead(&throw, 0)+b.aimError())
		inFront := body.Pos.Sub(b.body.Pos).Dot(in.Aim.Dir()) > fixed.One
		ready := steady && inFront && distance(body.Pos, b.body.Pos) < heldWithin
		release := ready && b.reaches(&throw, b.foePos)
		return !release, true
	}
	if b.onTarget {
		return false, false
	}
	nearest, least := noTarget, g.Lift
	for _, t := range b.perception.props {
		pos := b.world.Bodies[t].Pos
		if d := distance(pos, b.body.Pos); d < least && t != b.me.Under && b.lineOfSight(b.body.Pos, pos) {
			nearest, least = t, d
		}
	}
	if nearest == noTarget {
		return false, false
	}
	return b.turnTo(in, b.world.Bodies[nearest].Pos.Sub(b.body.Pos).Angle()), true
}

// targetParries reports whether a shot now would come straight back.
func (b *bot) targetParries() bool {
	if !b.target.IsBrawler() || !b.alert {
		return false
	}
	foe := sim.PlayerID(b.target)
	return b.sim.Character(foe).Dash.Parry.On && b.seen(foe).dash.Running(b.now+2)
}

// countShot counts a shot that has been fired. A bot fires in bursts of about enough
// to crack a foe, and then looks at what it did, which gives the foe a turn.
func (b *bot) countShot() {
	if b.me.LastShot == b.lastShot || !b.armed() {
		return
	}
	g := b.gun()
	b.lastShot = b.me.LastShot
	if b.burst <= 0 {
		b.burst = b.character.Health.Full.Mul(b.rand.Between(fixed.One/3, fixed.One))
		if g.SpinUp > 0 {
			b.burst *= 2
		}
	}
	b.burst -= max(g.damage, g.push/2) * fixed.Num(g.Bullets)
	if b.burst <= 0 {
		pause := b.ticks(b.skill.pause/2, b.skill.pause*3/2)
		b.holdFire = b.now.After(g.period - g.Charge + pause + b.mercyPause())
	}
}
