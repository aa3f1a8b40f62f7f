package bot

import "ringout/sim"

// spares reports whether a merciful bot leaves an opponent alone for now: anyone in a truce, one who
// is reeling or on the way back, or a person who is busy with another bot or has yet to join the fight.
func (b *bot) spares(p sim.PlayerID) bool {
	const breather = sim.TickRate
	if !b.skill.merciful {
		return false
	}
	s := b.seen(p)
	if b.truce() || s.stun != 0 && s.stun.Running(b.now-breather) || !s.grounded && b.roomBehind(s.pos, 1) == 0 {
		return true
	}
	if b.sim.Seat(p).Level != sim.Person {
		return false
	}
	return b.sim.Setup().Truce && !b.perception.hasAttacked[p] || p != b.foe && b.rivals(p) > 0
}

// truce reports whether there are people, of whom none has attacked yet. Bots do not fight
// each other meanwhile either, since shots stray, and the people would start behind.
func (b *bot) truce() (holds bool) {
	if !b.sim.Setup().Truce {
		return false
	}
	for p := range b.seats() {
		if b.sim.Seat(p).Level != sim.Person {
			continue
		}
		if b.perception.hasAttacked[p] {
			return false
		}
		holds = true
	}
	return holds
}

// mercyPause is rubber-banding: the farther a merciful bot leads its foe, the longer it waits between bursts.
func (b *bot) mercyPause() sim.Ticks {
	const perPoint, mostPoints = sim.TickRate / 2, 4
	if !b.skill.merciful || b.foe == sim.Nobody {
		return 0
	}
	lead := b.world.Players[b.id].Score - b.world.Players[b.foe].Score
	return perPoint * sim.Ticks(min(max(lead, 0), mostPoints))
}
