package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

const (
	dashThreatRange = 8 * fixed.One
	dodgeHeight     = 3 * fixed.One     // clears a brawler
	fleeMargin      = fixed.One * 3 / 2 // kept from a mine or a field
)

// dodge gets out of the way of dashes, rockets, and whatever is about to burst.
func (b *bot) dodge() {
	if b.orders.Post != nil {
		return
	}
	b.dodgeDash()
	b.sidestep()
	bullets := b.world.InFlight()
	for i := range bullets {
		bullet := &bullets[i]
		switch traits := b.traitsOf(bullet); {
		case sim.Ticks(bullet.Age) < b.skill.reaction:
		case traits.Trap > 0 || traits.Field > 0:
			if !b.sim.Allies(b.id, bullet.By) {
				b.flee(bullet.Pos, max(traits.Trap, traits.Field)+fleeMargin)
			}
		case traits.Radius > 0:
			b.dodgeBomb(bullet, traits.Radius)
		}
	}
	for _, t := range b.perception.props {
		body := &b.world.Bodies[t]
		burst := &b.kindOf(t).Burst
		if fuse := b.world.Prop(t).Fuse; fuse.Running(b.now) && burst.Fuse-fuse.Left(b.now) >= b.skill.reaction {
			b.flee(body.Pos, burst.Radius)
		}
	}
}

func (b *bot) dodgeDash() {
	if b.foe == sim.Nobody {
		return
	}
	foe := b.seen(b.foe)
	d := b.foePos.Sub(b.body.Pos)
	// A foe with a full charge may let go at any moment, so jumping then is a guess.
	charged := foe.charge > b.sim.Character(b.foe).Dash.Charge/2
	threat := foe.dash.Running(b.now) || charged && (b.alert || b.chance(b.personality.jumpiness/3))
	if threat && d.X.Abs() < dashThreatRange && d.Y.Abs() < b.character.Height && !b.committed() {
		b.hop(dodgeHeight)
	}
}

// sidestep leaves the line of a stream of fire, and never waits in one.
func (b *bot) sidestep() {
	if !b.alert || b.foe == sim.Nobody || !b.seen(b.foe).firing {
		return
	}
	if b.me.Grounded && b.body.Vel.X.Abs() < b.character.Move.Speed/2 {
		b.goalEnd = 0
	}
	if b.streamer() != sim.Nobody && !b.committed() {
		b.hop(b.rand.Between(leastIdleHop, mostIdleHop))
	}
}

func (b *bot) dodgeBomb(bullet *sim.Bullet, radius fixed.Num) {
	kind := b.sim.KindOf(bullet)
	if kind.Fuse > 0 {
		at := bullet.Pos
		if !bullet.Stuck {
			at.X += bullet.Vel.X.Mul(seconds(min(bullet.Fuse.Left(b.now), sim.TickRate))) / 2
		}
		b.flee(at, radius)
		return
	}
	dir, _ := bullet.Vel.Unit()
	to := b.body.Pos.Sub(bullet.Pos)
	if !bullet.Ignored.Has(b.id) && to.Dot(dir) > 0 && to.Cross(dir).Abs() < radius/2 {
		b.hop(radius)
	}
}

// dodgeBodies gets out of the way of any of the map's bodies that would hurt: over it if it comes level, or else aside.
func (b *bot) dodgeBodies() {
	const (
		warning  = fixed.One * 2 / 5 // seconds
		margin   = fixed.One
		minSpeed = 7 * fixed.One // of one that hurts only by its weight
	)
	bodies := b.sim.Content().Map.Bodies
	for i := range bodies {
		t := sim.FirstMapBody + sim.Target(i)
		body := &b.world.Bodies[t]
		if !body.IsLive() || body.Vel == (fixed.Vec{}) || t == b.me.Under || b.orders.Post != nil {
			continue
		}
		dir, speed := body.Vel.Unit()
		if speed < minSpeed && bodies[i].Surface.Damage == 0 {
			continue
		}
		nearest := b.sim.Space().Place(body).Nearest(b.body.Pos)
		to := b.body.Pos.Sub(nearest)
		if along := to.Dot(dir); along < 0 || along > speed.Mul(warning)+margin ||
			to.Cross(dir).Abs() > b.character.HalfHeight()+margin {
			continue
		}
		radius := distance(nearest, body.Pos)
		if dir.X.Abs() > dir.Y.Abs() {
			b.hop(max(body.Pos.Y-b.feet().Y, 0) + radius + 2*margin)
		} else {
			b.flee(fixed.V(body.Pos.X, b.body.Pos.Y), radius+2*margin)
		}
	}
}

// flee runs along the floor from a blast, past it if the floor ends too soon.
func (b *bot) flee(from fixed.Vec, radius fixed.Num) {
	if distance(from, b.body.Pos) > radius {
		return
	}
	here, _ := b.nav.Under(b.feet(), b.now)
	if here.Floor == nav.NoFloor {
		return
	}
	away := side(b.body.Pos.X - from.X)
	if d, _ := b.nav.EdgeDistance(here, away, b.now); d < radius/2 {
		away = -away
		b.hop(radius)
	}
	b.goal = b.nav.Safe(nav.Place{Floor: here.Floor, X: here.X + from.X - b.body.Pos.X + away*(radius+fixed.One)})
	b.goalEnd = b.now.After(3 * thinkEvery)
}
