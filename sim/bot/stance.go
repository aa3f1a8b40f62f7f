package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// takeStance moves to the best of a few places drawn at random. Doing so about
// twice a second is what makes a bot strafe, flank and take the high ground.
func (b *bot) takeStance() {
	const tries = 6
	liked := 7 * fixed.One
	if slot := b.me.Slots[b.me.Current]; slot.Used {
		liked = b.arsenal[slot.Weapon].liked
	}
	if b.mood == hiding {
		liked = 22 * fixed.One
	}
	least := fixed.MaxProduct
	for i := range tries {
		around, spread := b.body.Pos, 7*fixed.One
		if i%2 == 0 {
			around, spread = b.foePos, liked+2*fixed.One
		}
		p := around.Add(fixed.V(b.rand.Between(-spread, spread), b.rand.Between(-3*fixed.One, 6*fixed.One)))
		place := b.nav.Locate(p, b.now)
		if place.Floor == nav.NoFloor {
			return
		}
		if cost := b.stanceCost(place, liked); cost < least {
			b.goal, least = place, cost
		}
	}
	b.settle()
}

// settle keeps a goal for a moment, and sometimes sets out for it with a jump.
func (b *bot) settle() {
	b.goalEnd = b.now.After(b.ticks(20, 55))
	if b.chance(b.temper.bouncy) {
		b.hop(b.rand.Between(2*fixed.One, 5*fixed.One))
	}
}

func (b *bot) stanceCost(place nav.Place, liked fixed.Num) fixed.Num {
	const margin, stride = 4 * fixed.One, 2 * fixed.One
	pos := b.nav.Point(place, b.now).Add(fixed.Vec{Y: b.character.HalfHeight()})
	way := distance(pos, b.body.Pos)
	cost := (distance(pos, b.foePos) - liked).Abs() + way/3 + 3*max(stride-way, 0)
	cost += max(margin-b.room(pos, pos.X-b.foePos.X), 0)
	if b.clear(pos, b.foePos) == (b.mood == hiding) {
		cost += 10 * fixed.One
	}
	return cost
}

// stalk closes in for a dash, from the side that leaves the foe least room.
func (b *bot) stalk() {
	foe := b.nav.Locate(b.foePos, b.now)
	if foe.Floor == nav.NoFloor {
		return
	}
	at := b.nav.Point(foe, b.now)
	toward := side(at.X - b.body.Pos.X)
	if b.room(at, -toward)+4*fixed.One < b.room(at, toward) && b.room(at, -toward) < b.carry(b.foe, fixed.One) {
		toward = -toward
	}
	// It circles out of reach while the charge builds.
	gap := b.character.Dash.Reach + b.rand.Between(0, 2*fixed.One)
	if b.strength() < fixed.Half {
		gap += b.rand.Between(fixed.One, 5*fixed.One)
	}
	b.goal = b.nav.Safe(nav.Place{Floor: foe.Floor, X: foe.X - toward*gap})
	if d := b.foePos.X - b.body.Pos.X; side(d) != toward && d.Abs() < 4*fixed.One {
		b.hop(3 * fixed.One) // over its head
	} else if !b.goalEnd.Running(b.now) {
		b.settle()
	}
}

// fidget takes a bot that has got nowhere for a while a few steps off, whatever
// held it there, and reports whether it is doing so.
func (b *bot) fidget() bool {
	x := b.body.Pos.X
	switch {
	case b.bored == 0 || (x-b.post).Abs() > fixed.One*3/2 || b.me.Under.IsMachine() && b.body.Vel.Y.Abs() > fixed.One: // riding a lift is getting somewhere
		b.post, b.bored = x, b.now.After(2*sim.TickRate)
	case !b.bored.Running(b.now):
		b.bored, b.fidgeting = b.now.After(sim.TickRate*2/3), b.now.After(sim.TickRate*2/3)
		b.stepAside()
	}
	return b.fidgeting.Running(b.now)
}

// stepAside heads a few steps to either side or, from a narrow perch, for some other part of the map.
func (b *bot) stepAside() {
	pos := b.body.Pos
	away := fixed.Vec{X: side(b.rand.Between(-fixed.One, fixed.One)) * b.rand.Between(3*fixed.One, 6*fixed.One)}
	for _, p := range [...]fixed.Vec{pos.Add(away), pos.Sub(away), b.anySight()} {
		if b.headFor(p); b.goal.Floor == nav.NoFloor || (b.nav.Point(b.goal, b.now).X-pos.X).Abs() >= 2*fixed.One {
			return
		}
	}
}

// keepInBounds gives way to the closing bounds of sudden death.
func (b *bot) keepInBounds() {
	if b.world.Phase != sim.Overtime || b.goal.Floor == nav.NoFloor {
		return
	}
	bounds := b.sim.Bounds(b.world)
	margin := min(bounds.Size().X/3, 6*fixed.One)
	p := b.nav.Point(b.goal, b.now)
	inside := fixed.V(p.X.Clamp(bounds.Min.X+margin, bounds.Max.X-margin), max(p.Y, bounds.Min.Y+fixed.One))
	if inside != p {
		b.goal = b.nav.Nearest(inside, b.now)
	}
}
