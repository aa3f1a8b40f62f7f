package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// gun is a weapon or the grenade, judged by its numbers alone, so that a bot
// can use one that it has never seen.
type gun struct {
	sim.Traits
	bullet *sim.BulletKind
	speed  fixed.Num
	period sim.Ticks // between shots
	reach  fixed.Num // on level ground
	liked  fixed.Num // the range to fight from
}

func newGun(content *sim.Content, w *sim.Weapon) gun {
	return judge(w.Pattern, &content.Bullets[w.Bullet], w.Force, sim.Ticks(w.FireRate))
}

func newGrenade(content *sim.Content, c *sim.Character) gun {
	return judge(sim.Single{}, &content.Bullets[c.Grenade.Bullet], max(c.Grenade.Speed, fixed.One), c.Grenade.Cooldown)
}

func judge(pattern sim.Pattern, bullet *sim.BulletKind, speed fixed.Num, period sim.Ticks) gun {
	g := gun{Traits: sim.TraitsOf(pattern, bullet), bullet: bullet, speed: speed, period: period, reach: bullet.Range}
	if bullet.Gravity > 0 {
		g.reach = min(g.reach, speed.Mul(speed).Div(max(bullet.Gravity, fixed.One)))
	}
	if bullet.Fuse > 0 {
		g.reach = min(g.reach, speed.Mul(seconds(bullet.Fuse)))
	}
	// It likes the longest range at which it is nearly at its best.
	var best fixed.Num
	for d := 3 * fixed.One; d <= 15*fixed.One; d += fixed.One {
		worth := g.worth(d, fixed.One)
		if best = max(best, worth); worth >= best*3/4 && worth > 0 {
			g.liked = d
		}
	}
	g.liked = max(g.liked, 2*fixed.One)
	return g
}

// worth estimates the harm that a gun does in a second at some range. A unit of
// push counts as much as shove units of damage.
func (g *gun) worth(distance, shove fixed.Num) fixed.Num {
	const halfTarget, evasion = fixed.One, 6 * fixed.One // how far a target strays in a second
	if distance > g.reach {
		return 0
	}
	hits := fixed.Int(g.Bullets)
	if width := distance.Mul(min(g.Fan, fixed.QuarterTurn).Dir().Y); width > halfTarget {
		hits = max(hits.Div(width), min(hits, fixed.One))
	}
	size := halfTarget + g.Radius/2
	hits = hits.Mul(size.Div(size + evasion.Mul(distance.Div(g.speed))))
	shot := hits.Mul(g.bullet.Damage + g.bullet.Push.Mul(shove))
	switch {
	case distance < g.Radius: // it would hurt the shooter too
		shot /= 8
	case g.Radius > 0: // few blasts are dead on
		shot = shot * 2 / 3
	}
	return shot * sim.TickRate / fixed.Num(g.period)
}

// arc is the line to aim along so that a falling bullet passes through a point,
// and the seconds that it takes. Of the two arcs it gives the flatter, but what
// would only bounce off is lobbed so as to be there when its fuse ends.
func (g *gun) arc(to fixed.Vec) (aim fixed.Vec, flight fixed.Num, ok bool) {
	const longest = 2 * fixed.One
	aim, flight = to, min(to.Len().Div(g.speed), longest)
	if g.bullet.Gravity == 0 {
		return aim, flight, to.Len() <= g.reach
	}
	if fuse := seconds(g.bullet.Fuse); g.Timed && 0 < fuse && fuse < longest {
		aim.Y += g.bullet.Gravity.Mul(fuse).Mul(fuse) / 2
		return aim, fuse, (aim.Len() - g.speed.Mul(fuse)).Abs() < g.Radius*3/5
	}
	// Aiming higher takes longer, which asks for higher still: in range, that settles.
	for range 6 {
		aim.Y = to.Y + g.bullet.Gravity.Mul(flight).Mul(flight)/2
		flight = min(aim.Len().Div(g.speed), longest)
	}
	return aim, flight, flight < longest && (g.bullet.Fuse == 0 || flight <= seconds(g.bullet.Fuse))
}
