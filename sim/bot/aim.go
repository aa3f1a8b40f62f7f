package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

const (
	leastWander, mostWander sim.Ticks = 10, 24            // between turns of the aim's error
	wanderEase                        = 5                 // ticks that the error takes to follow
	bodyClearance                     = fixed.One * 5 / 4 // a rocket that passes nearer to a body may strike it
)

// combat is what a bot shoots at, and how well.
type combat struct {
	target   sim.Target
	onTarget bool // the gun in hand can reach the target

	aimOffset, aimOffsetGoal fixed.Angle // the error in its aim, and where that is drifting
	redrawOffset             sim.Timer
}

// aimAtTarget turns a gun toward the target, and reports whether it is there and safe to fire.
func (b *bot) aimAtTarget(in *sim.Input, g *gun) bool {
	steady := b.turnTo(in, b.lead(&g.ballistics, g.area)+b.aimError())
	return (steady || g.Melee) && !b.backfires(g, in.Aim) && !b.recoilsOff(g, in.Aim)
}

// recoilsOff reports whether a shot's kick would carry the shooter off the floor.
func (b *bot) recoilsOff(g *gun, aim fixed.Angle) bool {
	if g.recoil == 0 {
		return false
	}
	drift := b.me.Drift - aim.Dir().X.Mul(g.recoil).Div(b.character.Mass)
	// Steering against the drift takes back most of the slide.
	carried := slide(drift.Abs()-b.character.Move.Speed/2, b.character.Move.Drag, sim.TickRate)
	return carried > b.roomBehind(b.body.Pos, drift)
}

// idleAim is where it looks with nothing to shoot: at its foe, or the way it goes.
func (b *bot) idleAim(in *sim.Input) fixed.Angle {
	switch {
	case b.foe != sim.Nobody:
		return b.foePos.Sub(b.body.Pos).Angle()
	case in.Move < -sim.FullMove/2:
		return fixed.HalfTurn
	case in.Move > sim.FullMove/2:
		return 0
	}
	return b.last.Aim
}

// turnTo moves the aim as far as the bot's skill lets it, and reports whether it got there.
func (b *bot) turnTo(in *sim.Input, want fixed.Angle) bool {
	in.Aim = b.last.Aim + min(max(want-b.last.Aim, -b.skill.turn), b.skill.turn)
	return in.Aim == want
}

// lead is the aim at which a bullet and the target arrive together. area is the reach of its blast.
func (b *bot) lead(g *ballistics, area fixed.Num) fixed.Angle {
	at := b.foePos
	if !b.target.IsBrawler() {
		at = b.targetPos(0)
	}
	_, flightTime, _ := g.arc(at.Sub(b.body.Pos))
	at = b.targetPos(flightTime)
	if area > 0 && at.Y < b.body.Pos.Y+fixed.Half {
		at.Y -= fixed.Half // a blast at the feet need not be a hit
	}
	aim, _, _ := g.arc(at.Sub(b.body.Pos))
	return aim.Angle()
}

// aimError is the error in the aim. It wanders, as a hand does, and does not jitter.
func (b *bot) aimError() fixed.Angle {
	if !b.redrawOffset.Running(b.now) {
		b.redrawOffset = b.now.After(b.ticks(leastWander, mostWander))
		b.aimOffsetGoal = fixed.Angle(b.rand.Below(2*int(b.skill.aimError)+1)) - b.skill.aimError
	}
	b.aimOffset += (b.aimOffsetGoal - b.aimOffset) / wanderEase
	return b.aimOffset
}

// backfires reports whether an explosive shot would burst on something close enough to hurt the shooter.
func (b *bot) backfires(g *gun, aim fixed.Angle) bool {
	if g.Radius == 0 || g.Timed && g.Field > 0 {
		return false
	}
	dir, safe := aim.Dir(), g.Radius*7/8
	inTheWay := func(body *phys.Body) bool {
		d := body.Pos.Sub(b.body.Pos)
		along := d.Dot(dir)
		return body.IsLive() && 0 < along && along < safe && d.Cross(dir).Abs() < bodyClearance
	}
	for i := range b.world.UsedBodies() {
		if inTheWay(&b.world.Bodies[i]) {
			return true
		}
	}
	end := b.body.Pos.Add(dir.Scale(safe))
	_, walled := b.sim.Space().Cast(b.body.Pos, end, phys.Filter{Off: b.world.Off[:], OneWay: g.bullet.Gravity > 0})
	return walled
}
