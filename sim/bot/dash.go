package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// When to charge and when to let go. Distances are in units.
const (
	// Past the charge that it wants, it waits this long for a ring-out, and then takes any hit.
	leastPatience, mostPatience = sim.TickRate / 3, sim.TickRate
	giveUpAfter                 = sim.TickRate // past its patience: it wants its guns back

	keepShieldWithin = 10 * fixed.One // of a foe
	dashRange        = 12 * fixed.One // no dash reaches farther
	tapRange         = 6 * fixed.One  // a charge starts this far off, and farther for a longer one
	leastBallKick    = fixed.One / 3  // strength
)

// dashButton is the state of a bot's dash button.
type dashButton struct {
	dashSide fixed.Num // the side to which it has let go a dash
	patience sim.Timer // until it dashes at whoever is in reach, near an edge or not
}

// dash works the dash button, and turns the aim while a dash is under way.
func (b *bot) dash(in *sim.Input) {
	switch state := &b.me.Dash; {
	case !b.canDash():
	case b.committed():
		b.face(in)
	case state.Charge == 0:
		if state.Ready(b.now+1) && !b.me.Stun.Running(b.now+1) && b.startsCharge() {
			in.Buttons |= sim.Dash
		}
	default:
		b.dashSide = b.dashChance()
		if b.dashSide == 0 {
			in.Buttons |= sim.Dash
		}
	}
}

// committed reports whether it has let go a dash that is not yet over.
func (b *bot) committed() bool { return b.me.Dash.UnderWay(b.now) }

// disarmed reports whether its dash keeps it from firing.
func (b *bot) disarmed() bool {
	return b.committed() || b.character.Dash.Disarms && b.me.Dash.Charge > 0
}

// face keeps the aim on the side of the dash.
func (b *bot) face(in *sim.Input) {
	if b.dashSide != 0 && side(in.Aim.Dir().X) != b.dashSide {
		in.Aim = in.Aim.Mirror()
		in.Buttons &^= sim.Fire | sim.Grenade
	}
}

// startsCharge decides whether to press the button, and for how long it means to hold it.
func (b *bot) startsCharge() bool {
	b.patience = b.now.After(0)
	if b.falling || b.parrySide() != 0 || b.jabs() {
		return true
	}
	strength, wanted := b.plannedStrength()
	if wanted {
		charge := b.character.Dash.Charge.Scaled(strength)
		b.patience = b.now.After(charge + b.ticks(leastPatience, mostPatience))
	}
	return wanted
}

// plannedStrength is the charge that its tactic calls for now, if any.
func (b *bot) plannedStrength() (strength fixed.Num, wanted bool) {
	d := distance(b.foePos, b.body.Pos)
	// A charge ends the shield, which is worth more while a foe is near.
	if b.me.Shield.Running(b.now) && d < keepShieldWithin && b.armed() {
		return 0, false
	}
	if game, ok := b.ballGame(); ok && b.rankToBall(&game) == 0 {
		return fixed.One, true
	}
	switch {
	case b.foe == sim.Nobody:
		return 0, false
	case b.tactic == bowling:
		return fixed.Half, distance(b.destination, b.body.Pos) < dashRange
	case b.tactic != rushing:
		return 0, false
	}
	strength = b.strengthToRingOut(b.foePos)
	return strength, !b.armed() || d < tapRange+dashRange.Mul(strength-b.character.Dash.LeastStrength)
}

// jabs reports whether a mere tap would pay: it launches the cracked, takes the air
// jump of one who is over the void, breaks a charge, and fills the wait for a reload.
func (b *bot) jabs() bool {
	if b.foe == sim.Nobody || !b.alert || b.chanceToHit() == 0 {
		return false
	}
	foe := b.seen(b.foe)
	return b.launchable(b.foe) || b.roomBehind(b.foePos, b.foePos.X-b.body.Pos.X) < fixed.One ||
		b.breaksCharges() && foe.charge > b.skill.reaction || b.armed() && b.inHand().Locked
}

// breaksCharges reports whether it spends a weak dash on spoiling a foe's. With no guns in play
// everyone is always charging, so no charge would ever grow strong enough for a ring-out.
func (b *bot) breaksCharges() bool { return b.sim.Mode().Guns }

func (b *bot) strength() fixed.Num {
	spec := &b.character.Dash
	return max(fixed.Ratio(b.me.Dash.Charge, spec.Charge), spec.LeastStrength)
}

// dashChance is the side to which a dash let go now would do some good, or 0.
func (b *bot) dashChance() fixed.Num {
	if b.falling {
		return b.chanceToRecover()
	}
	if toward := b.chanceOnFoe(); toward != 0 && b.survivesMiss(toward) {
		return toward
	}
	if toward := b.chanceOnProp(); toward != 0 && b.survivesMiss(toward) {
		return toward
	}
	// A parry guards every side, and a spent plan needs none, so either way will do for these.
	toward := b.parrySide()
	if toward == 0 && b.armed() && b.character.Dash.Disarms && !b.keepsCharge() {
		toward = side(b.foePos.X - b.body.Pos.X)
	}
	if game, playing := b.ballGame(); playing && toward != 0 {
		toward = game.forward // the other way might be an own goal
	}
	switch {
	case toward == 0 || b.survivesMiss(toward):
		return toward
	case b.survivesMiss(-toward):
		return -toward
	}
	return 0
}

// keepsCharge reports whether a charge is still worth more than its guns.
func (b *bot) keepsCharge() bool {
	_, playingBall := b.ballGame()
	return b.patience.Running(b.now-giveUpAfter) && (playingBall || b.tactic == rushing || b.tactic == bowling)
}

// chanceOnFoe strikes once the charge would carry the foe over an edge, or when its patience ends.
func (b *bot) chanceOnFoe() fixed.Num {
	toward := b.chanceToHit()
	if toward == 0 || !b.patience.Running(b.now) || b.alert && b.breaksCharges() && b.seen(b.foe).charge > 0 {
		return toward
	}
	if b.strength() < b.strengthToRingOut(b.foePos) {
		return 0
	}
	return toward
}

// chanceToHit is the side on which a dash let go now would meet the foe, or 0.
func (b *bot) chanceToHit() fixed.Num {
	if b.foe == sim.Nobody || distance(b.foePos, b.body.Pos) > dashRange || b.shielded(b.foe) || b.risksOwnGoal() {
		return 0
	}
	return b.inReach(b.predict(b.foe, seconds(b.character.Dash.Delay+2)))
}

// strengthToRingOut is the least strength that sends the foe from a point well past an edge, or else full strength.
func (b *bot) strengthToRingOut(at fixed.Vec) fixed.Num {
	const step, margin = fixed.One / 4, fixed.One
	least := b.character.Dash.LeastStrength
	if b.launchable(b.foe) && !b.skill.merciful {
		return least
	}
	room := b.roomBehind(at, at.X-b.body.Pos.X)
	for strength := max(least, step); strength < fixed.One && room < plentyOfRoom; strength += step {
		if b.knockDistance(b.foe, strength) > room+margin {
			return strength
		}
	}
	return fixed.One
}
