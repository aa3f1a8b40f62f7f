package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// Position picking: a few random places are scored, and the cheapest wins.
const (
	unarmedRange             = 7 * fixed.One
	shortRange               = 10 * fixed.One // with a gun that reaches less far, it follows its foe closely
	hidingRange              = 22 * fixed.One
	searchRadius             = 7 * fixed.One // about the bot itself
	searchBelow, searchAbove = 3 * fixed.One, 6 * fixed.One
	sightCost                = 10 * fixed.One // of a place with no line of fire or, when hiding, with one

	leastStay, mostStay       sim.Ticks = 20, 55
	leastIdleHop, mostIdleHop           = 2 * fixed.One, 5 * fixed.One
)

// A bot that stays within stuckRadius for stuckAfter steps aside.
const (
	stuckRadius         = fixed.One * 3 / 2
	stuckAfter          = 2 * sim.TickRate
	unstickTime         = sim.TickRate * 2 / 3
	leastStep, mostStep = 3 * fixed.One, 6 * fixed.One
	closingMargin       = 6 * fixed.One // kept from the bounds in sudden death
)

// choosePosition moves to the best of a few places drawn at random. Doing so about
// twice a second is what makes a bot strafe, flank and take the high ground.
func (b *bot) choosePosition() {
	const tries = 6
	bestRange := unarmedRange
	if b.armed() {
		bestRange = b.gun().bestRange
	}
	if b.tactic == hiding {
		bestRange = hidingRange
	}
	least := fixed.MaxProduct
	for i := range tries {
		around, spread := b.body.Pos, searchRadius
		if i%2 == 0 {
			around, spread = b.foePos, bestRange+2*fixed.One
		}
		p := around.Add(fixed.V(b.rand.Between(-spread, spread), b.rand.Between(-searchBelow, searchAbove)))
		place := b.nav.Locate(p, b.now)
		if place.Floor == nav.NoFloor {
			return
		}
		if cost := b.positionCost(place, bestRange); cost < least {
			b.goal, least = place, cost
		}
	}
	b.settle()
}

// settle keeps a goal for a moment, and sometimes sets out for it with a jump.
func (b *bot) settle() {
	b.goalEnd = b.now.After(b.ticks(leastStay, mostStay))
	if b.chance(b.personality.jumpiness) {
		b.hop(b.rand.Between(leastIdleHop, mostIdleHop))
	}
}

func (b *bot) positionCost(place nav.Place, bestRange fixed.Num) fixed.Num {
	const margin, stride = 4 * fixed.One, 2 * fixed.One
	pos := b.nav.Point(place, b.now).Add(fixed.Vec{Y: b.character.HalfHeight()})
	way := distance(pos, b.body.Pos)
	cost := (distance(pos, b.foePos) - bestRange).Abs()
	cost += way/3 + 3*max(stride-way, 0)                       // near, but not so near that it stands still
	cost += max(margin-b.roomBehind(pos, pos.X-b.foePos.X), 0) // with floor at its back
	cost += b.nav.Risk(place, b.now)
	if b.lineOfSight(pos, b.foePos) == (b.tactic == hiding) {
		cost += sightCost
	}
	return cost
}

// follow keeps at some range from the foe, on the side that it is on.
func (b *bot) follow(gap fixed.Num) {
	foe := b.nav.Locate(b.foePos, b.now)
	if foe.Floor == nav.NoFloor {
		return
	}
	gap = gap.Mul(b.rand.Between(fixed.Half, fixed.One))
	b.goal = b.nav.Safe(nav.Place{Floor: foe.Floor, X: foe.X + side(b.body.Pos.X-b.foePos.X)*gap})
	if !b.goalEnd.Running(b.now) {
		b.settle()
	}
}

// closeIn approaches for a dash or a swing, from the side that leaves the foe least room.
func (b *bot) closeIn() {
	foe := b.nav.Locate(b.foePos, b.now)
	if foe.Floor == nav.NoFloor {
		return
	}
	at := b.nav.Point(foe, b.now)
	toward := side(at.X - b.body.Pos.X)
	otherWay := b.roomBehind(at, -toward)
	if otherWay+nearEdge < b.roomBehind(at, toward) && otherWay < b.knockDistance(b.foe, fixed.One) {
		toward = -toward
	}
	// It circles out of reach while the charge builds.
	gap := b.character.Dash.Reach + b.rand.Between(0, fixed.One)
	if b.tactic == rushing && b.strength() < min(b.strengthToRingOut(b.foePos), fixed.Half) {
		gap += b.rand.Between(fixed.One, 5*fixed.One)
	}
	b.goal = b.nav.Safe(nav.Place{Floor: foe.Floor, X: foe.X - toward*gap})
	if d := b.foePos.X - b.body.Pos.X; side(d) != toward && d.Abs() < 4*fixed.One {
		b.hop(dodgeHeight) // over its head
	} else if !b.goalEnd.Running(b.now) {
		b.settle()
	}
}

// unstick takes a bot that has got nowhere for a while a few steps off, whatever
// held it there, and reports whether it is doing so.
func (b *bot) unstick() bool {
	x := b.body.Pos.X
	onLift := b.me.Under.IsMachine() && b.body.Vel.Y.Abs() > fixed.One
	switch {
	case b.stuck == 0 || (x-b.anchor).Abs() > stuckRadius || onLift || b.clearingWay():
		b.anchor, b.stuck = x, b.now.After(stuckAfter)
	case !b.stuck.Running(b.now):
		b.stuck, b.unsticking = b.now.After(unstickTime), b.now.After(unstickTime)
		b.stepAside()
	}
	return b.unsticking.Running(b.now)
}

// stepAside heads a few steps to either side or, from a narrow perch, for some other part of the map.
func (b *bot) stepAside() {
	pos := b.body.Pos
	toward := side(b.rand.Between(-fixed.One, fixed.One))
	away := fixed.Vec{X: toward * b.rand.Between(leastStep, mostStep)}
	for _, p := range [...]fixed.Vec{pos.Add(away), pos.Sub(away), b.anyLandmark()} {
		b.headFor(p)
		if b.goal.Floor == nav.NoFloor || (b.nav.Point(b.goal, b.now).X-pos.X).Abs() >= 2*fixed.One {
			return
		}
	}
}

// keepFooting gives up a goal that is crumbling, sinking, about to be flooded or in a wrecking ball's swing.
func (b *bot) keepFooting() {
	if b.goal.Floor == nav.NoFloor || b.orders.Post != nil || b.nav.Risk(b.goal, b.now) < nav.Dangerous {
		return
	}
	if b.unsticking.Running(b.now) {
		b.goal = b.nav.Refuge(fixed.V(b.anchor, b.feet().Y), stuckRadius+fixed.One)
		return
	}
	// Halfway there is near enough to the goal, and not across the danger.
	b.goal = b.nav.Refuge(b.nav.Point(b.goal, b.now).Add(b.feet()).Over(2), 0)
}

// keepInBounds gives way to the closing bounds of sudden death.
func (b *bot) keepInBounds() {
	if b.world.Phase != sim.Overtime || b.goal.Floor == nav.NoFloor {
		return
	}
	bounds := b.sim.Bounds(b.world)
	margin := min(bounds.Size().X/3, closingMargin)
	p := b.nav.Point(b.goal, b.now)
	inside := fixed.V(p.X.Clamp(bounds.Min.X+margin, bounds.Max.X-margin), max(p.Y, bounds.Min.Y+fixed.One))
	if inside != p {
		b.goal = b.nav.Nearest(inside, b.now)
	}
}
