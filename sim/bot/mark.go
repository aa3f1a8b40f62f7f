package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// noMark is nothing to shoot at.
const noMark = sim.Scenery

// chooseMark decides what to shoot at, with which weapon, and whether the way is clear.
func (b *bot) chooseMark() {
	if !b.sim.Mode().Guns {
		return
	}
	mark := b.bestMark()
	if mark != b.mark {
		b.mark, b.onTarget = mark, false
	}
	if mark == noMark {
		return
	}
	at := b.markPos(0)
	b.chooseWeapon(at)
	b.considerGrenade(at)
	onTarget := b.me.Carried() > 0 && b.reaches(b.gun(), at)
	if onTarget && !b.onTarget {
		b.holdFire = max(b.holdFire, b.now.After(b.skill.reaction))
	}
	b.onTarget = onTarget
}

// bestMark is the ball if a shot would help, a barrel that the foe stands by, or else the foe.
func (b *bot) bestMark() sim.Target {
	if p, ok := b.pitch(); ok && b.drives(&p) {
		d := distance(p.ball.Pos, b.body.Pos)
		if d < 12*fixed.One && (b.foe == sim.Nobody || d < distance(b.foePos, b.body.Pos)+2*fixed.One) {
			return sim.BallBody
		}
	}
	if b.foe == sim.Nobody || b.world.Brawlers[b.foe].Shield.Running(b.now) || b.closing() || b.committed() {
		return noMark
	}
	for _, t := range b.scene.props {
		body := &b.world.Bodies[t]
		burst := &b.sim.Content().Props[b.sim.PropKindOf(body)].Burst
		if b.propAt(t).Health > 0 && distance(body.Pos, b.foePos) < burst.Radius*2/3 &&
			distance(body.Pos, b.body.Pos) > burst.Radius && b.clear(b.body.Pos, body.Pos) {
			return t
		}
	}
	return sim.Target(b.foe)
}

// markPos is where the mark will be in some seconds.
func (b *bot) markPos(ahead fixed.Num) fixed.Vec {
	if b.mark.IsBrawler() {
		return b.expect(sim.PlayerID(b.mark), ahead)
	}
	body := &b.world.Bodies[b.mark]
	return body.Pos.Add(body.Vel.Scale(ahead))
}

func (b *bot) gun() *gun { return &b.arsenal[b.me.Slots[b.me.Current].Weapon] }

// chooseWeapon takes the one that would do most from here, if that is clearly not the one in hand.
func (b *bot) chooseWeapon(at fixed.Vec) {
	if b.keepWeapon.Running(b.now) {
		return
	}
	var best fixed.Num
	b.slot = b.me.Current
	for i, slot := range b.me.Slots[:b.me.Carried()] {
		if slot.Locked {
			continue
		}
		g := &b.arsenal[slot.Weapon]
		worth := g.worth(distance(b.body.Pos, at), b.shove(g, at)) + 1
		if slot.Cooldown.Left(b.now) > sim.TickRate/2 {
			worth /= 2
		}
		if uint8(i) == b.me.Current {
			worth += worth / 4
		}
		if worth > best {
			b.slot, best = uint8(i), worth
		}
	}
	if b.slot != b.me.Current {
		b.keepWeapon = b.now.After(sim.TickRate/3 + b.skill.reaction)
	}
}

// shove is what a unit of push is worth against something at a point: most when the void is near.
func (b *bot) shove(g *gun, at fixed.Vec) fixed.Num {
	toward := at.X - b.body.Pos.X
	if g.Pulls {
		toward = -toward
	}
	if b.mark == sim.BallBody || b.room(at, toward) < 4*fixed.One {
		return 4 * fixed.One
	}
	return fixed.Half
}

// reaches reports whether a shot would get to a point, by way of the top of its arc.
func (b *bot) reaches(g *gun, at fixed.Vec) bool {
	from := b.body.Pos
	aim, _, ok := g.arc(at.Sub(from))
	if !ok || g.bullet.Gravity == 0 {
		return ok && b.clear(from, at)
	}
	top := from.Add(at.Sub(from).Over(4)).Add(aim.Over(4))
	return b.clear(from, top) && b.clear(top, at)
}

func (b *bot) considerGrenade(at fixed.Vec) {
	g := &b.grenade
	if b.mark.IsBrawler() && !b.me.Grenade.Running(b.now) && b.chance(4) &&
		distance(b.body.Pos, at) > g.Radius+fixed.One && b.reaches(g, at) {
		b.throwing = b.now.After(sim.TickRate / 3)
	}
}
