package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// The ways back that no route counts on: ledges, walls, the character's trait, the dash and the guns.

// landing is the point of floor that a falling bot is trying for.
func (b *bot) landing() (fixed.Vec, bool) {
	if !b.flying {
		return fixed.Vec{}, false
	}
	return b.nav.Point(b.trajectory.To, b.now), true
}

// recover corrects the steering of a bot that hangs from a ledge, or for which no flight is known to land.
func (b *bot) recover(in *sim.Input) {
	landing, known := b.landing()
	switch {
	case b.me.Stance == sim.Hanging:
		b.leaveLedge(in, known && !b.falling && landing.Y < b.me.Ledge.Y-fixed.One)
	case b.lettingGo.Running(b.now) && !b.me.Grounded:
		in.Buttons |= sim.Down
	case b.falling && known && !b.me.Grounded:
		b.stayAloft(in, landing)
	}
}

// leaveLedge jumps up from a ledge, or lets go of one that it caught on its way down.
func (b *bot) leaveLedge(in *sim.Input, down bool) {
	const dropTime sim.Ticks = 14 // to fall out of the ledge's reach
	b.hung, b.recheck = 0, 0
	if down {
		in.Buttons, b.lettingGo = sim.Down, b.now.After(dropTime)
		return
	}
	in.Move = sim.FullMove * sim.Axis(b.me.WallSide)
	in.Buttons = tap(b.last, sim.Jump)
}

// tap is a fresh press of a button, after a tick without it if need be.
func tap(last sim.Input, button sim.Buttons) sim.Buttons { return button &^ last.Buttons }

// stayAloft kicks off a wall, and holds jump for a jet or a glide.
func (b *bot) stayAloft(in *sim.Input, landing fixed.Vec) {
	c, me := b.character, b.me
	sinking := b.body.Vel.Y <= 0
	onWall := me.WallTouch.JustEnded(b.now+1) && int32(me.Spent.WallJumps) < c.Wall.Jumps
	if b.feet().Y > landing.Y && b.hung == 0 {
		in.Move = sim.FullMove * sim.Axis(side(landing.X-b.body.Pos.X)) // there is no speed to spare for braking
	}
	switch {
	case sinking && (onWall || me.AirJumps > 0 && b.feet().Y < landing.Y-fixed.One):
		in.Buttons = tap(b.last, sim.Jump)
	case me.AirJumps == 0 && (me.Spent.Jet < c.Jet.Time || c.Jump.Glide > 0 && b.feet().Y+2*c.Height > landing.Y):
		in.Buttons |= sim.Jump
	case !sinking:
		in.Buttons |= b.last.Buttons & sim.Jump // to let go would cut the jump short
	}
}

// chanceToRecover is the side to which a falling bot should dash now, or 0 to go on charging.
func (b *bot) chanceToRecover() fixed.Num {
	landing, known := b.landing()
	if !known || b.me.AirJumps > 0 {
		return 0
	}
	toward := side(landing.X - b.body.Pos.X)
	const dashTime = fixed.One / 3 // seconds from the release until most of its way is made
	lastChance := b.body.Vel.Y < 0 && b.feet().Y+height(b.body.Vel.Y, b.character.Move.Gravity, dashTime) < landing.Y
	if lastChance || b.survivesMiss(toward) {
		return toward
	}
	return 0
}

// shootToRecover hooks the floor with a rope, or fires a gun for its kick. It reports whether it is doing so.
func (b *bot) shootToRecover(in *sim.Input) bool {
	if b.me.Grounded {
		b.swinging = 0
	}
	landing, known := b.landing()
	if b.swinging.Running(b.now) && b.feet().Y < landing.Y {
		in.Aim, in.Buttons = b.last.Aim, in.Buttons|sim.Fire
		return true
	}
	slot, has := b.recoveryGun()
	if !has || !known || b.me.AirJumps > 0 || b.body.Vel.Y > 0 || b.disarmed() {
		return false
	}
	g, to := &b.guns[b.me.Slots[slot].Weapon], landing.Sub(b.body.Pos)
	if !g.Rope {
		to.Y += to.X.Abs()
	}
	if !g.Rope && g.recoil > 0 {
		to = to.Neg()
	}
	steady := b.turnTo(in, to.Angle())
	if b.draw(in, slot) && steady {
		in.Buttons |= tap(b.last, sim.Fire)
	}
	if g.Rope && in.Buttons.Has(sim.Fire) {
		b.swinging = b.now.After(sim.TickRate * 3 / 2)
	}
	return true
}

// recoveryGun finds, for a falling bot, a loaded weapon that moves its shooter.
func (b *bot) recoveryGun() (slot uint8, found bool) {
	const leastKick = 5 // units a second
	if !b.falling || !b.armed() {
		return 0, false
	}
	for i := range b.me.Carried() {
		s := &b.me.Slots[i]
		g := &b.guns[s.Weapon]
		if !s.Locked && (g.Rope || g.Charge == 0 && g.recoil.Abs() >= leastKick*b.character.Mass) {
			return i, true
		}
	}
	return 0, false
}

// pound dives on a foe that is beneath it, if the character can.
func (b *bot) pound(in *sim.Input) {
	spec := &b.character.Pound
	if spec.Speed == 0 || b.me.Grounded || b.foe == sim.Nobody || !b.sim.Mode().Dash || b.skill.merciful {
		return
	}
	d := b.foePos.Sub(b.body.Pos)
	under, drop := b.nav.Under(b.feet(), b.now)
	overFoe := d.X.Abs() < spec.Radius*2/3 && (d.Y+drop).Abs() < b.character.Height
	if overFoe && under.Floor != nav.NoFloor && under == b.nav.Safe(under) && drop > spec.Drop*2/3 {
		in.Buttons |= tap(b.last, sim.Down)
	}
}
