package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

const (
	// A bullet that passes this near to a brawler's centre is a threat, besides half its blast.
	threatRadius = fixed.One * 5 / 4
	// leastThreat is the damage that is worth a dash's cooldown. A unit of push counts as one.
	leastThreat = 14 * fixed.One
	// A stream from farther off than this mostly misses, and so does what is sent back.
	streamRange = 18 * fixed.One
)

// parrySide is the side from which something is coming that a dash let go now would send back, or 0.
func (b *bot) parrySide() fixed.Num {
	if !b.alert || !b.character.Dash.Parry.On || b.me.Shield.Running(b.now) {
		return 0
	}
	if p := b.streamer(); p != sim.Nobody {
		return side(b.seen(p).pos.X - b.body.Pos.X)
	}
	var threat fixed.Num
	bullets := b.world.InFlight()
	for i := range bullets {
		if bullet := &bullets[i]; b.incoming(bullet) {
			damage, push := b.sim.Strength(bullet)
			threat += damage + push
			if threat >= leastThreat {
				return side(bullet.Pos.X - b.body.Pos.X)
			}
		}
	}
	return 0
}

// streamer is an opponent who was last seen pouring fire at where the bot is, or Nobody.
func (b *bot) streamer() sim.PlayerID {
	for p := range b.seats() {
		s := b.seen(p)
		if !s.firing || !b.noticed(p) {
			continue
		}
		g, d := &b.bots[p].guns[s.weapon], distance(s.pos, b.body.Pos)
		if d > min(g.reach, streamRange) {
			continue
		}
		to, dir := b.body.Pos.Sub(s.pos), s.aim.Dir()
		const spread = 16 // a stream widens by a unit in so many
		if to.Dot(dir) > 0 && to.Cross(dir).Abs() < threatRadius+d/spread && b.lineOfSight(s.pos, b.body.Pos) {
			return p
		}
	}
	return sim.Nobody
}

// incoming reports whether a bullet that it has had time to see will be upon it while a parry lasts.
func (b *bot) incoming(bullet *sim.Bullet) bool {
	const farthest = 40 * fixed.One
	seen := sim.Ticks(bullet.Age) >= b.skill.reaction
	if !seen || bullet.Stuck || b.sim.Allies(b.id, bullet.By) || distance(bullet.Pos, b.body.Pos) > farthest {
		return false
	}
	spec, to := &b.character.Dash, b.body.Pos.Sub(bullet.Pos)
	dir, speed := bullet.Vel.Unit()
	along, window := to.Dot(dir), seconds(spec.Delay+spec.Active/2)
	inLine := to.Cross(dir).Abs() < threatRadius+b.traitsOf(bullet).Radius/4
	return inLine && along > 0 && along < speed.Mul(window)+spec.Reach
}
