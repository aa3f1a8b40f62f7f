package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

const (
	leastTactic, mostTactic           = 2 * sim.TickRate, 4 * sim.TickRate
	rushTime                          = 4 * sim.TickRate // after a full charge
	leastTrip                         = 5 * sim.TickRate
	bowlTime                          = 3 * sim.TickRate
	bowlPercent                       = 45
	boldPercent                       = 10 // it rushes a foe with no opening
	roamPercent                       = 8
	roamRange                         = 35 * fixed.One
	interruptRange                    = 5 * fixed.One // a foe this near ends a roam
	leastPickupRange, mostPickupRange = 8 * fixed.One, 28 * fixed.One
)

// plan is whom a bot fights, with what tactic, and from where.
type plan struct {
	task sim.Task

	foe      sim.PlayerID
	foePos   fixed.Vec // where it is believed to be
	rechoose sim.Timer

	tactic      tactic
	tacticEnd   sim.Timer
	sawOpening  bool       // when the tactic was chosen
	destination fixed.Vec  // where fetching, roaming or bowling leads
	prop        sim.Target // what is being bowled
	pickup      int        // what is being fetched

	goal    nav.Place
	goalEnd sim.Timer

	anchor     fixed.Num // the x that it has been near for a while
	stuck      sim.Timer
	unsticking sim.Timer
}

// tactic is the state of a bot's state machine.
type tactic uint8

const (
	duelling tactic = iota // shoot from the range that the gun is best at
	rushing                // charge a dash, then get the foe between itself and an edge
	bowling                // get behind a prop, and dash it at the foe
	fetching               // go for a pickup
	hiding                 // keep away until health comes back
	roaming                // see another part of the map
)

func (b *bot) chooseTactic() {
	if b.tacticEnd.Running(b.now) && !b.tacticSpent() {
		return
	}
	landmark := b.anyLandmark()
	hurt := b.me.Health < b.character.Health.Full/3
	b.tacticEnd, b.goalEnd = b.now.After(b.ticks(leastTactic, mostTactic)), 0
	b.sawOpening = b.opening()
	switch {
	case b.sawOpening && (b.alert || b.chance(b.personality.aggression)):
		b.rush()
	case b.wantsPickups() && (!b.armed() || b.chance(b.personality.greed)) && b.choosePickup():
		b.setOut(fetching)
	case b.foe == sim.Nobody || b.chance(roamPercent) && distance(b.body.Pos, landmark) < roamRange:
		b.destination = landmark
		b.setOut(roaming)
	case hurt && b.tactic != hiding && !b.chance(b.personality.aggression):
		b.tactic = hiding
	case b.canDash() && b.chance(bowlPercent) && b.chooseProp():
		b.tactic, b.tacticEnd = bowling, b.now.After(bowlTime)
	case b.canDash() && b.chance(b.boldness()):
		b.rush()
	default:
		b.tactic = duelling
	}
}

// boldness is how often, in percent, it rushes a foe with no opening: the more, the less its guns can hurt.
func (b *bot) boldness() int {
	const wellArmed = 30 * fixed.One // damage a second
	var best fixed.Num
	for _, slot := range b.me.Slots[:b.me.Carried()] {
		if g := &b.guns[slot.Weapon]; b.canShoot() {
			best = max(best, g.utility(g.bestRange, 0))
		}
	}
	return boldPercent + int(max(wellArmed-best, 0)*(100-boldPercent)/wellArmed)
}

func (b *bot) rush() { b.tactic, b.tacticEnd = rushing, b.now.After(b.character.Dash.Charge+rushTime) }

// opening reports whether the foe is cracked, so that any dash would finish it.
func (b *bot) opening() bool {
	return b.canDash() && b.foe != sim.Nobody && !b.skill.merciful && b.seen(b.foe).cracked()
}

func (b *bot) anyLandmark() fixed.Vec { return b.landmarks[b.rand.Below(len(b.landmarks))] }

// setOut starts a trip, and allows it time for a roundabout way.
func (b *bot) setOut(t tactic) {
	const perUnit = sim.TickRate / 3
	units := sim.Ticks(distance(b.body.Pos, b.destination).Round())
	b.tactic, b.tacticEnd = t, b.now.After(leastTrip+units*perUnit)
}

// tacticSpent reports whether a tactic has lost its point before its time.
func (b *bot) tacticSpent() bool {
	if b.opening() && !b.sawOpening {
		return true
	}
	switch b.tactic {
	case bowling:
		return b.me.Dash.Active.Running(b.now) || !b.lineUp()
	case rushing:
		return b.foe == sim.Nobody || b.me.Dash.Active.Running(b.now) || b.sawOpening && !b.opening()
	case fetching:
		return b.world.Pickups[b.pickup].Running(b.now) || b.arrived()
	case roaming:
		return b.arrived() || b.foe != sim.Nobody && distance(b.body.Pos, b.foePos) < interruptRange
	default:
		return b.foe == sim.Nobody
	}
}

func (b *bot) arrived() bool {
	d := b.destination.Sub(b.body.Pos)
	return d.X.Abs() < fixed.Half && d.Y.Abs() < b.character.HalfHeight()+fixed.Half
}

func (b *bot) wantsPickups() bool { return b.canShoot() && b.sim.Mode().Pickups }

// choosePickup looks for a near one whose weapon it lacks.
func (b *bot) choosePickup() (found bool) {
	least := b.rand.Between(leastPickupRange, mostPickupRange)
	for i, p := range b.sim.Content().Map.Pickups {
		d := distance(b.body.Pos, p.Pos)
		if d < least && !b.world.Pickups[i].Running(b.now) && !b.carries(b.world.Stock[i]) {
			b.pickup, b.destination, least, found = i, p.Pos, d, true
		}
	}
	return found
}

func (b *bot) carries(weapon sim.WeaponID) bool {
	for _, slot := range b.me.Slots {
		if slot.Used && slot.Weapon == weapon {
			return true
		}
	}
	return false
}

// chooseGoal decides where to stand: the objective comes before the tactic,
// and staying in bounds before both.
func (b *bot) chooseGoal() {
	switch {
	case b.orders.Post != nil:
		b.headFor(*b.orders.Post)
	case b.unstick(), b.doTask():
	case b.tactic == fetching, b.tactic == roaming, b.tactic == bowling:
		b.reach(b.destination)
	case b.tactic == rushing, b.tactic == duelling && b.armed() && b.gun().Melee:
		b.closeIn()
	case b.tactic == duelling && b.armed() && b.gun().reach < shortRange:
		b.follow(b.gun().bestRange)
	case !b.goalEnd.Running(b.now):
		b.choosePosition()
	}
	b.keepInBounds()
}

func (b *bot) headFor(p fixed.Vec) { b.goal = b.nav.Locate(p, b.now) }
