package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

const (
	cutPercent = 3 // of the decisions in which it could cut a rope
	cutTime    = sim.TickRate * 3 / 2
)

// ropeCutter is the rope that a bot means to cut.
type ropeCutter struct {
	rope    int // among the map's joints
	cutting sim.Timer
}

// chooseRope now and then picks the nearest rope that holds the foe over a fall, and holds no friend.
func (b *bot) chooseRope() {
	joints := b.sim.Content().Map.Joints
	if len(joints) == 0 || b.foe == sim.Nobody || b.target == noTarget || b.skill.merciful ||
		b.cutting.Running(b.now) || !b.cutsRopes() || !b.chance(cutPercent) {
		return
	}
	least := b.gun().reach
	for i := range joints {
		if joints[i].Kind != phys.Rope || !b.worthCutting(i) {
			continue
		}
		if at := b.ropeMiddle(i); distance(at, b.body.Pos) < least && b.reaches(&b.gun().ballistics, at) {
			b.rope, b.cutting, least = i, b.now.After(cutTime), distance(at, b.body.Pos)
		}
	}
}

func (b *bot) cutsRopes() bool { return b.armed() && !b.disarmed() && b.gun().hitsScenery() }

func (b *bot) worthCutting(rope int) bool {
	under := b.world.Brawlers[b.foe].Under
	if b.world.JointBroken(rope) || !b.sim.Holds(rope, under) || !b.me.Grounded {
		return false
	}
	for p := range b.seats() {
		if b.sim.Allies(b.id, p) && b.sim.Holds(rope, b.world.Brawlers[p].Under) {
			return false
		}
	}
	// From well inside the body, the floor below is the next one down.
	below, _ := b.nav.Under(b.world.Bodies[under].Pos.Sub(fixed.Vec{Y: 2 * b.character.Height}), b.now)
	return below.Floor == nav.NoFloor
}

func (b *bot) ropeMiddle(rope int) fixed.Vec {
	from, to := b.sim.JointEnds(b.world, rope)
	return from.Add(to).Over(2)
}

// cutRope turns its gun from the foe to the rope.
func (b *bot) cutRope(in *sim.Input) {
	if !b.cutting.Running(b.now) {
		return
	}
	if b.world.JointBroken(b.rope) || !b.cutsRopes() || b.falling || b.sim.Holds(b.rope, b.me.Under) {
		b.cutting = 0
		return
	}
	g := b.gun()
	aim, _, _ := g.arc(b.ropeMiddle(b.rope).Sub(b.body.Pos))
	in.Buttons &^= sim.Fire | sim.Grenade
	steady := b.turnTo(in, aim.Angle()+b.aimOffset)
	if steady && !b.recoilsOff(g, in.Aim) {
		in.Buttons |= g.press(b.last)
	}
}
