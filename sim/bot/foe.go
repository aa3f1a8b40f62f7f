package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// Target selection by cost: each term counts as so many units of distance.
const (
	hiddenCost   = 8 * fixed.One
	healthCost   = 4 * fixed.One // at full health
	shieldCost   = 15 * fixed.One
	crowdingCost = 3 * fixed.One // for each other bot that is after it
	loyaltyBonus = 3 * fixed.One // hysteresis, for the present foe
	revengeBonus = 4 * fixed.One
	taskBonus    = 10 * fixed.One

	leastFoeTime, mostFoeTime sim.Ticks = 20, 40 // between choices
)

// trackFoe keeps up with where the foe seems to be, and lets go of one that has left the arena.
func (b *bot) trackFoe() {
	if b.foe == sim.Nobody {
		return
	}
	if !b.noticed(b.foe) {
		b.foe, b.rechoose, b.target = sim.Nobody, 0, noTarget
		return
	}
	b.foePos = b.predict(b.foe, 0)
}

func (b *bot) chooseFoe() {
	if b.rechoose.Running(b.now) && (b.foe == sim.Nobody || !b.doomed(b.foe) && !b.spares(b.foe)) {
		return
	}
	b.rechoose = b.now.After(b.ticks(leastFoeTime, mostFoeTime))
	best, least := sim.Nobody, fixed.MaxProduct
	for p := range b.seats() {
		if !b.noticed(p) || b.doomed(p) || b.spares(p) {
			continue
		}
		s := b.seen(p)
		cost := b.foeCost(p, s)
		if cost < least && !b.lineOfSight(b.body.Pos, s.pos) {
			cost += hiddenCost
		}
		if cost < least {
			best, least = p, cost
		}
	}
	if best != b.foe {
		b.foe, b.target = best, noTarget
		b.trackFoe()
	}
}

// doomed reports whether an opponent has been sent out of the map, so that it is not worth a bullet.
func (b *bot) doomed(p sim.PlayerID) bool {
	s := b.seen(p)
	if !s.stun.Running(b.now) {
		return false
	}
	carried := slide(s.drift.Abs(), b.sim.Character(p).Move.Drag, s.stun.Left(b.now)+b.skill.reaction)
	return !b.sim.Bounds(b.world).Contains(s.pos.Add(fixed.Vec{X: side(s.drift) * carried}))
}

func (b *bot) shielded(p sim.PlayerID) bool { return b.world.Brawlers[p].Shield.Running(b.now) }

// foeCost ranks an opponent as a distance: the least is the one to fight.
func (b *bot) foeCost(p sim.PlayerID, s *observation) fixed.Num {
	cost := distance(b.body.Pos, s.pos) + healthCost.Mul(s.health)
	if b.shielded(p) {
		cost += shieldCost
	}
	if p == b.foe {
		cost -= loyaltyBonus
	}
	if b.me.Credit.Until.Running(b.now) && b.me.Credit.By == p {
		cost -= revengeBonus
	}
	if b.matters(p, s.pos) {
		cost -= taskBonus
	}
	// Nobody enjoys being everyone's target.
	return cost + crowdingCost*fixed.Num(b.rivals(p))
}

// rivals counts the other bots that are after an opponent.
func (b *bot) rivals(p sim.PlayerID) (count int) {
	for i := range b.bots {
		if rival := &b.bots[i]; rival.id != b.id && rival.foe == p {
			count++
		}
	}
	return count
}
