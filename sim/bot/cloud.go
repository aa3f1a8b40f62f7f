package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

const (
	// cloudLead is about how long a dropped prop takes to reach whoever is below, in seconds.
	cloudLead = fixed.One / 3
	// cloudBraking is the distance within which a cloud slows, and cloudAim that within which it drops.
	cloudBraking, cloudAim = 2 * fixed.One, fixed.One
	// cloudReaction is one in how many ticks a bot sees its chance.
	cloudReaction = 10
)

// steerCloud hangs over the nearest rival, and drops on them. Without a cloud it does nothing.
func (b *bot) steerCloud() sim.Input {
	in, cloud := sim.Input{Aim: b.last.Aim}, &b.world.Clouds[b.id]
	if !cloud.Up {
		return in
	}
	gap, found := fixed.Num(0), false
	for p := range b.seats() {
		if b.world.Players[p].Status != sim.Alive || b.sim.Allies(b.id, p) {
			continue
		}
		body := b.world.Body(p)
		if to := body.Pos.X + body.Vel.X.Mul(cloudLead) - cloud.Pos.X; !found || to.Abs() < gap.Abs() {
			gap, found = to, true
		}
	}
	in.Move = sim.Axis(gap.Clamp(-cloudBraking, cloudBraking) * fixed.Num(sim.FullMove) / cloudBraking)
	if found && gap.Abs() < cloudAim && !cloud.Ready.Running(b.now) && b.rand.Below(cloudReaction) == 0 {
		in.Buttons = sim.Fire
	}
	return in
}
