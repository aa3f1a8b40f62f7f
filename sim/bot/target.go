package bot

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

const (
	ballShotRange               = 12 * fixed.One
	stepsToClose                = 4 * fixed.One
	nearEdge                    = 4 * fixed.One             // a target with less floor behind it can be shot off
	pushNearEdge, pushElsewhere = 4 * fixed.One, fixed.Half // damage that a unit of push is worth
	grenadePercent              = 4                         // of decisions in which one could be thrown

	pickupAppeal = 2                // a weapon that it went to fetch is rated so many times higher
	throwTime    = sim.TickRate / 3 // to bring the aim round
)

// noTarget is nothing to shoot at.
const noTarget = sim.Scenery

// chooseTarget decides what to shoot at, with which weapon, and whether the way is clear.
func (b *bot) chooseTarget() {
	if !b.canShoot() {
		return
	}
	target := b.bestTarget()
	if target != b.target {
		b.target, b.onTarget = target, false
	}
	if target == noTarget {
		return
	}
	at := b.targetPos(0)
	b.chooseWeapon(at)
	b.considerGrenade(at)
	onTarget := b.me.Carried() > 0 && b.reaches(&b.gun().ballistics, at)
	if onTarget && !b.onTarget && !b.gun().Melee {
		b.holdFire = max(b.holdFire, b.now.After(b.skill.pause/4))
	}
	b.onTarget = onTarget
}

// bestTarget is the ball if a shot would help, a barrel that the foe stands by, or else the foe.
func (b *bot) bestTarget() sim.Target {
	if game, ok := b.ballGame(); ok && b.drives(&game) {
		d := distance(game.ball.Pos, b.body.Pos)
		if d < ballShotRange && (b.foe == sim.Nobody || d < distance(b.foePos, b.body.Pos)+2*fixed.One) {
			return b.task.Body
		}
	}
	if b.foe == sim.Nobody || b.shielded(b.foe) || b.risksOwnGoal() {
		return noTarget
	}
	for _, t := range b.perception.props {
		body := &b.world.Bodies[t]
		burst := &b.kindOf(t).Burst
		if b.world.Prop(t).Health > 0 && distance(body.Pos, b.foePos) < burst.Radius*2/3 &&
			distance(body.Pos, b.body.Pos) > burst.Radius && b.lineOfSight(b.body.Pos, body.Pos) {
			return t
		}
	}
	return sim.Target(b.foe)
}

// targetPos is where the target will be in some seconds.
func (b *bot) targetPos(ahead fixed.Num) fixed.Vec {
	if b.target.IsBrawler() {
		return b.predict(sim.PlayerID(b.target), ahead)
	}
	body := &b.world.Bodies[b.target]
	return body.Pos.Add(body.Vel.Scale(ahead))
}

func (b *bot) inHand() *sim.Slot { return &b.me.Slots[b.me.Current] }
func (b *bot) gun() *gun         { return &b.guns[b.inHand().Weapon] }

// chooseWeapon takes the one that would do most from here, if that is clearly not the one in hand.
func (b *bot) chooseWeapon(at fixed.Vec) {
	if b.keepWeapon.Running(b.now) || b.inHand().Trigger.Level > 0 && b.onTarget {
		return
	}
	var best fixed.Num
	b.slot = b.me.Current
	for i, slot := range b.me.Slots[:b.me.Carried()] {
		if slot.Locked {
			continue
		}
		g := &b.guns[slot.Weapon]
		// A gun that is out of range still has some worth, since a few steps bring it in.
		d, push := distance(b.body.Pos, at), b.pushValue(g, at)
		utility := max(g.utility(d, push), g.utility(max(d-stepsToClose, 0), push)/2) + 1
		if slot.NextShot.Tick()-b.now > sim.TickRate/2 {
			utility /= 2 // it is not ready
		}
		if !slices.Contains(b.sim.Mode().Loadout(b.character), slot.Weapon) {
			utility *= pickupAppeal
		}
		if uint8(i) == b.me.Current {
			utility += utility / 4 // hysteresis
		}
		if utility > best {
			b.slot, best = uint8(i), utility
		}
	}
	if b.slot != b.me.Current {
		b.keepWeapon = b.now.After(sim.TickRate/3 + b.skill.reaction)
	}
}

// pushValue is what a unit of push is worth against something at a point: most when the void is near.
func (b *bot) pushValue(g *gun, at fixed.Vec) fixed.Num {
	toward := at.X - b.body.Pos.X
	if g.Pulls {
		toward = -toward
	}
	launches := b.target.IsBrawler() && b.launchable(b.foe) && g.push >= b.sim.Mode().Launch.LightPush
	if launches || b.task.Kind == sim.Push && b.target == b.task.Body || b.roomBehind(at, toward) < nearEdge {
		return pushNearEdge
	}
	return pushElsewhere
}

// reaches reports whether a shot would get to a point, by way of the top of its arc.
func (b *bot) reaches(g *ballistics, at fixed.Vec) bool {
	from := b.body.Pos
	aim, _, ok := g.arc(at.Sub(from))
	if !ok || g.gravity == 0 {
		return ok && b.lineOfSight(from, at)
	}
	top := from.Add(at.Sub(from).Over(4)).Add(aim.Over(4))
	return b.lineOfSight(from, top) && b.lineOfSight(top, at)
}

func (b *bot) considerGrenade(at fixed.Vec) {
	g := &b.grenade
	ready := b.sim.Mode().Grenades && !b.me.Grenade.Running(b.now)
	if b.target.IsBrawler() && ready && b.chance(grenadePercent) &&
		distance(b.body.Pos, at) > g.Radius+fixed.One && b.reaches(&g.ballistics, at) {
		b.throwing = b.now.After(throwTime)
	}
}
