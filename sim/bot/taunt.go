package bot

import "ringout/sim"

// knockoutsPerTaunt is how seldom a bot taunts.
const knockoutsPerTaunt = 3

// taunt follows every few knockouts, and a win. It draws no random number,
// so it changes nothing else that the bot does.
func (b *bot) taunt(in *sim.Input) {
	me := &b.world.Players[b.id]
	stagger := int32((b.sim.Seed() + uint64(b.id)) % knockoutsPerTaunt)
	earned := (me.Stats.Kills + me.Stats.RingOuts + stagger) / knockoutsPerTaunt
	due := me.Stats.Feats[sim.FeatTaunt] < earned
	if b.world.Phase == sim.Over {
		due = me.Fate == sim.Victor && b.me.Taunting < sim.Timer(b.world.EndedAt)
	}
	if due && b.me.Grounded && !b.last.Buttons.Has(sim.Taunt) {
		in.Buttons |= sim.Taunt
	}
}
