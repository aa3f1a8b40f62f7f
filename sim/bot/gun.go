package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// The ranges at which a weapon is rated, to find the one to fight from.
const (
	closestRange                = 2 * fixed.One
	nearestRated, farthestRated = 3 * fixed.One, 15 * fixed.One
)

// gun is a weapon or the grenade, judged by its numbers and traits alone, so
// that a bot can use one that it has never seen.
type gun struct {
	sim.Traits
	ballistics
	bullet       *sim.BulletKind
	damage, push fixed.Num // of one bullet, with its charge, its shards and its field
	area         fixed.Num // how far from where it ends it does harm
	recoil       fixed.Num
	period       sim.Ticks // between shots, on average
	bestRange    fixed.Num // the range to fight from
}

// ballistics is how something flies that is fired or thrown.
type ballistics struct {
	speed, gravity fixed.Num
	reach          fixed.Num // on level ground
	fuse           sim.Ticks
	airburst       fixed.Num // how near to a point a bullet that only its fuse sets off must be by then
}

// arsenal is the weapons and bullets as they are in one seat's hands, with its perks.
type arsenal struct {
	guns    []gun        // by WeaponID
	bullets []sim.Traits // by BulletID
}

func newArsenal(catalog *sim.Catalog) *arsenal {
	a := new(arsenal)
	for i := range catalog.Weapons {
		a.guns = append(a.guns, newGun(catalog, &catalog.Weapons[i]))
	}
	for i := range catalog.Bullets {
		a.bullets = append(a.bullets, sim.TraitsOf(sim.Single{}, &catalog.Bullets[i]))
	}
	return a
}

func (b *bot) traitsOf(bullet *sim.Bullet) *sim.Traits {
	return &b.bots[bullet.By].bullets[bullet.Kind]
}

func newGun(catalog *sim.Catalog, w *sim.Weapon) gun {
	g := gun{Traits: catalog.WeaponTraits(w), bullet: &catalog.Bullets[w.Bullet], recoil: w.Recoil}
	g.period = sim.Ticks(w.Period().Round()) + g.Charge + g.Pause/sim.Ticks(max(g.Burst, 1))
	g.rate(catalog, w.Force)
	return g
}

func newGrenade(catalog *sim.Catalog, c *sim.Character) gun {
	spec := &c.Grenade
	bullet := &catalog.Bullets[spec.Bullet]
	g := gun{Traits: sim.TraitsOf(spec.Pattern, bullet), bullet: bullet, period: spec.Cooldown}
	speed := max(spec.Speed, fixed.One)
	g.Reach = bullet.Range
	if bullet.Fuse > 0 {
		g.Reach = min(g.Reach, speed.Mul(seconds(bullet.Fuse)))
	}
	g.rate(catalog, speed)
	return g
}

func (g *gun) rate(catalog *sim.Catalog, speed fixed.Num) {
	g.ballistics = ballistics{speed: speed, gravity: g.bullet.Gravity, reach: g.Reach, fuse: g.bullet.Fuse}
	if g.gravity > 0 {
		g.reach = min(g.reach, speed.Mul(speed).Div(max(g.gravity, fixed.One)))
	}
	if g.Melee {
		const toSkin, impulsePerUnit = fixed.One / 3, 20 // a lunge carries a blade farther
		g.reach += toSkin + max(-g.recoil, 0)/impulsePerUnit
	}
	if g.bullet.Drag > 0 { // its mean speed, roughly
		g.speed = max(speed*2/3, fixed.One)
	}
	if g.Timed {
		g.airburst = g.Radius * 3 / 5
	}
	g.rateHarm(catalog)

	// It prefers the longest range at which it is nearly at its best.
	var best fixed.Num
	for d := nearestRated; d <= farthestRated; d += fixed.One {
		utility := g.utility(d, fixed.One)
		best = max(best, utility)
		if utility >= best*3/4 && utility > 0 {
			g.bestRange = d
		}
	}
	g.bestRange = max(min(g.bestRange, g.reach*3/4), closestRange)
}

func (g *gun) rateHarm(catalog *sim.Catalog) {
	const mostHarm, shardSpread = 1000 * fixed.One, 2 * fixed.One
	// A victim is taken to stay in a field for a second, and to be caught by a third of the shards.
	damage, push := g.bullet.Damage+g.FieldDamage, g.bullet.Push
	g.area = max(g.Radius, g.Field)
	if g.Shards > 0 {
		shard := &catalog.Bullets[g.Shard]
		traits := sim.TraitsOf(sim.Single{}, shard)
		damage += (shard.Damage + traits.FieldDamage) * fixed.Num(g.Shards) / 3
		g.area = max(g.area, traits.Radius+shardSpread)
	}
	g.damage, g.push = min(damage, mostHarm).Mul(fixed.One+g.Boost), min(push.Mul(fixed.One+g.Boost), mostHarm)
}

// hitsScenery reports whether it fires at a press, and does damage where it flies.
func (g *gun) hitsScenery() bool {
	return g.damage > 0 && g.Charge == 0 && g.Lift == 0 && g.Radius == 0
}

// press is the fire button, held or tapped as such a gun needs.
func (g *gun) press(last sim.Input) sim.Buttons {
	if g.Tap {
		return tap(last, sim.Fire)
	}
	return sim.Fire
}

// utility estimates the harm that a gun does in a second at some range. A unit of
// push counts as much as pushValue units of damage.
func (g *gun) utility(distance, pushValue fixed.Num) fixed.Num {
	const halfTarget, evasion = fixed.One, 6 * fixed.One // how far a target strays in a second
	if distance > g.reach {
		return 0
	}
	hits := fixed.Int(g.Bullets)
	if width := distance.Mul(min(g.Fan, fixed.QuarterTurn).Dir().Y); width > halfTarget {
		hits = max(hits.Div(width), min(hits, fixed.One))
	}
	if size := halfTarget + g.area/2; g.Homing == 0 {
		hits = hits.Mul(size.Div(size + evasion.Mul(distance.Div(g.speed))))
	}
	shot := hits.Mul(g.damage + g.push.Mul(pushValue))
	switch {
	case distance < g.Radius: // it would hurt the shooter too
		shot /= 8
	case g.Radius > 0: // few blasts are dead on
		shot = shot * 2 / 3
	}
	return shot * sim.TickRate / fixed.Num(max(g.period, 1))
}

// arc is the line to aim along so that a falling bullet passes through a point,
// and the seconds that it takes. Of the two arcs it gives the flatter, but what
// would only bounce off is lobbed so as to be there when its fuse ends.
func (b *ballistics) arc(to fixed.Vec) (aim fixed.Vec, flightTime fixed.Num, ok bool) {
	const longest = 2 * fixed.One
	aim, flightTime = to, min(to.Len().Div(b.speed), longest)
	if b.gravity == 0 {
		return aim, flightTime, to.Len() <= b.reach
	}
	if fuse := seconds(b.fuse); b.airburst > 0 && 0 < fuse && fuse < longest {
		aim.Y += b.gravity.Mul(fuse).Mul(fuse) / 2
		return aim, fuse, (aim.Len() - b.speed.Mul(fuse)).Abs() < b.airburst
	}
	// Fixed-point iteration: aiming higher takes longer, which asks for higher still. In range it converges.
	const iterations = 6
	for range iterations {
		aim.Y = to.Y + b.gravity.Mul(flightTime).Mul(flightTime)/2
		flightTime = min(aim.Len().Div(b.speed), longest)
	}
	return aim, flightTime, flightTime < longest && (b.fuse == 0 || flightTime <= seconds(b.fuse))
}
