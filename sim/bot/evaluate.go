package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// The evaluation function's weights, in percent of full health.
const (
	lifeValue   = 250 * fixed.One
	healthValue = 100 * fixed.One
	crackCost   = 20 * fixed.One
	stunCost    = 25 * fixed.One // a second
	dashValue   = 14 * fixed.One // a second of cooldown
	chargeValue = 20 * fixed.One // at full
	voidCost    = 12 * fixed.One // for each unit from the nearest floor, when a knock has run its course
	fallCost    = 120 * fixed.One
	strayCost   = fixed.Half // for each unit from where it wants to stand

	// leastGain is hysteresis: a manoeuvre must beat the bot's own plan by this much.
	leastGain = 5 * fixed.One
)

// evaluate scores the world for the bot, but for the lives that were lost on the way to it.
func (b *bot) evaluate() (value fixed.Num) {
	for p := range b.seats() {
		credit := &b.world.Brawlers[p].Credit
		itsVictim := credit.By == b.id && credit.Until.Running(b.now)
		switch {
		case b.world.Players[p].Status != sim.Alive:
		case p == b.id:
			value -= b.penalty(p) + b.ownPenalty()
		case !b.sim.Allies(b.id, p) && (p == b.foe || itsVictim):
			value += b.penalty(p)
		}
	}
	return value
}

// penalty is how badly off a living brawler is, and at most what its death would cost.
func (b *bot) penalty(p sim.PlayerID) fixed.Num {
	them, c := &b.world.Brawlers[p], b.sim.Character(p)
	cost := healthValue.Mul(fixed.One-them.Health.Div(c.Health.Full)) + stunCost.Mul(seconds(them.Stun.Left(b.now)))
	if them.Cracked() {
		cost += crackCost
	}
	if !them.Stun.Running(b.now) && them.Drift.Abs() < c.Move.Speed/2 {
		return cost
	}
	const mostStun, afterwards = 2 * sim.TickRate, sim.TickRate / 4 // in which steering does not beat the drift
	rest := b.world.Body(p).Pos
	rest.X += side(them.Drift) * slide(them.Drift.Abs(), c.Move.Drag, min(them.Stun.Left(b.now), mostStun)+afterwards)
	if !b.sim.Bounds(b.world).Contains(rest) {
		return lifeValue
	}
	if under, _ := b.nav.Under(rest, b.now); under.Floor == nav.NoFloor {
		if nearest := b.nav.Nearest(rest, b.now); nearest.Floor != nav.NoFloor {
			cost += voidCost.Mul(distance(b.nav.Point(nearest, b.now), rest))
		}
	}
	return min(cost, lifeValue)
}

// ownPenalty is what it knows only of itself: its dash, its way back and its errand.
func (b *bot) ownPenalty() fixed.Num {
	dash := &b.me.Dash
	cost := dashValue.Mul(seconds(dash.Cooldown.Left(b.now)))
	cost -= chargeValue.Mul(fixed.Ratio(dash.Charge, b.character.Dash.Charge))
	if b.falling && !b.me.Grounded {
		cost += fallCost
	}
	if goal := b.goal; goal.Floor != nav.NoFloor {
		cost += strayCost.Mul(min(distance(b.nav.Point(goal, b.now), b.body.Pos), engagementRange))
	}
	return cost
}
