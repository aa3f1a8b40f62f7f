package render

import (
	"math"

	"ringout/render/art"
	"ringout/render/fx"
	"ringout/render/geom"
	"ringout/sim"
	"ringout/sim/fixed"
)

// animator animates one brawler.
type animator struct {
	was, is easedPose // at the last two ticks

	// When each thing last happened, in seconds.
	jumped, landed, fired, hurt, struck, charged, spawned, switched, parried, taunted float64

	impact     float64 // of the landing, 0 to 1
	somersault somersault
	hitStop    hitStop
	weapon     weaponAnimation

	// As of this frame.
	easedPose
	pos, vel geom.Vec
	drawn    geom.Vec // pos, but for a hit stop
	aim      float64
	charge   float64
}

// easedPose is what eases from tick to tick.
type easedPose struct {
	stride, run, air, lean, punch float64
	canopy, dive                  float64 // how far into a glide and a ground pound
	health                        float64 // lags behind a loss
}

// somersault turns the body through some radians, ending upright.
type somersault struct{ began, seconds, turn float64 }

func (s somersault) angle(now float64) float64 {
	if s.turn == 0 {
		return 0
	}
	return geom.Smooth(fading(now, s.began, s.seconds)) * s.turn
}

// hitStop keeps a sprite still for a moment after a knock, a launch or a parry, while the match goes on.
type hitStop struct {
	at    geom.Vec
	until float64
}

const (
	hitStopRecovery = 0.09 // seconds that a held sprite takes to rejoin its brawler

	// How many seconds each animation lasts.
	hurtSeconds    = 0.13
	recoilSeconds  = 0.12
	jumpSeconds    = 0.26
	landSeconds    = 0.24
	flipSeconds    = 0.36
	tumbleSeconds  = 0.6
	spawnSeconds   = 0.25
	closeUpSeconds = 1.2 // on the last hit

	// The shares of the way to their goals that are eased in a tick.
	poseEasing   = 0.35
	healthEasing = 0.06
)

func newAnimator(b *sim.BrawlerView) animator {
	never := math.Inf(-1)
	g := easedPose{health: b.Health.Float()}
	return animator{
		weapon: weaponAnimation{shot: never, pickedUp: never},
		was:    g, is: g, hitStop: hitStop{until: never},
		jumped: never, landed: never, fired: never, hurt: never,
		struck: never, charged: never, spawned: never, switched: never, parried: never, taunted: never,
	}
}

// sameLife reports whether a brawler may be interpolated between two views.
func sameLife(before, after *sim.BrawlerView) bool {
	return before.Status == sim.Alive && before.Life == after.Life
}

func (anim *animator) step(before, b *sim.BrawlerView, now float64) {
	if b.Status != sim.Alive {
		return
	}
	if !sameLife(before, b) {
		*anim = newAnimator(b)
		anim.spawned = now
	}
	if b.Charge >= fixed.One && before.Charge < fixed.One {
		anim.charged = now
	}
	if b.Dashing || b.Stunned && !b.Launched || b.Stance != sim.Free || b.Grounded {
		anim.somersault = somersault{}
	}
	steer, vel := float64(b.Move)/float64(sim.FullMove), geom.Of(b.Vel)
	want := easedPose{run: min(math.Abs(steer), math.Abs(vel.X)/3, 1), lean: -0.011 * geom.Clamp(vel.X, -11, 11)}
	if !b.Grounded {
		want.air = 1
	}
	want = stancePose(want, b)
	switch {
	case b.Stunned:
		want.run, want.lean = 0, -math.Copysign(min(vel.Len()/14, 1)*0.9, vel.X)
	case b.Dashing:
		want.run, want.air, want.punch, want.lean = 0, 1, 1, -0.42*float64(b.Facing)
	case b.Charge > 0:
		want.punch, want.lean = -0.55*b.Charge.Float(), 0.16*b.Charge.Float()*float64(b.Facing)
	}
	anim.was = anim.is
	anim.is = anim.is.lerp(want, poseEasing)
	anim.is.stride = anim.was.stride + 0.4*steer*float64(b.Facing)
	anim.is.health = max(b.Health.Float(), geom.Lerp(anim.was.health, b.Health.Float(), healthEasing))
}

func (g easedPose) lerp(h easedPose, t float64) easedPose {
	return easedPose{
		geom.Lerp(g.stride, h.stride, t), geom.Lerp(g.run, h.run, t), geom.Lerp(g.air, h.air, t),
		geom.Lerp(g.lean, h.lean, t), geom.Lerp(g.punch, h.punch, t),
		geom.Lerp(g.canopy, h.canopy, t), geom.Lerp(g.dive, h.dive, t), geom.Lerp(g.health, h.health, t),
	}
}

// place works out where the brawler is in this frame.
func (anim *animator) place(before, b *sim.BrawlerView, alpha, now float64) {
	if !sameLife(before, b) {
		before = b
	}
	anim.easedPose = anim.was.lerp(anim.is, alpha)
	anim.pos = geom.Of(before.Pos).Lerp(geom.Of(b.Pos), alpha)
	anim.vel = geom.Of(before.Vel).Lerp(geom.Of(b.Vel), alpha)
	anim.aim = b.Aim.Radians()
	if before.Facing == b.Facing {
		anim.aim = geom.LerpAngle(before.Aim, b.Aim, alpha)
	}
	anim.charge = b.Charge.Float()
	anim.drawn = anim.pos.Lerp(anim.hitStop.at, geom.Ramp(now-anim.hitStop.until, hitStopRecovery, 0))
}

// fading is 1 at the time of an event, and falls to 0 over some seconds.
func fading(now, since, seconds float64) float64 { return geom.Ramp(now-since, seconds, 0) }

// onEvent tells the animators of an event.
func (a *Arena) onEvent(ev *sim.Event, now float64) {
	switch {
	case ev.Type == sim.Killed, ev.IsGoal():
		a.lastHit = decidingHit{tick: a.after.Tick, at: geom.Of(ev.Pos)}
	case ev.Type == sim.RangOut:
		a.lastHit = decidingHit{tick: a.after.Tick, at: geom.Of(ev.Pos).Add(geom.Of(ev.Dir).Scale(5))}
	case ev.Type == sim.Ended && a.after.Tick-a.lastHit.tick < lastHitTicks:
		a.lastHit.until = now + closeUpSeconds
	}
	if !a.seated(ev.Player) {
		return
	}
	anim := &a.animators[ev.Player]
	anim.weapon.onEvent(ev, now)
	switch ev.Type {
	case sim.Jumped:
		anim.jumped = now
		if ev.InAir() {
			b := &a.after.Brawlers[ev.Player]
			way := float64(b.Move) + float64(b.Facing)/2
			anim.somersault = somersault{now, flipSeconds, math.Copysign(2*math.Pi, way)}
		}
	case sim.WallJumped:
		anim.jumped = now
	case sim.Taunted:
		anim.taunted = now
	case sim.Cracked:
		anim.hurt = now
	case sim.Launched:
		until := now + fx.LaunchHitStop(ev)
		anim.hitStop, anim.hurt = hitStop{geom.Of(a.before.Brawlers[ev.Player].Pos), until}, until
		anim.somersault = somersault{now, tumbleSeconds, math.Copysign(4*math.Pi, ev.Dir.X.Float())}
	case sim.Parried:
		// Only the first of a stream stops it, or a machine gun would pin the sprite for the whole dash.
		if fading(now, anim.parried, flipSeconds) == 0 {
			anim.hitStop = hitStop{geom.Of(a.after.Brawlers[ev.Player].Pos), now + 4*fx.Tick}
		}
		anim.parried = now
	case sim.Landed:
		anim.landed, anim.impact = now, geom.Ramp(ev.Power.Float(), 0, 28)
	case sim.Shot, sim.Thrown:
		anim.fired = now
	case sim.Switched, sim.PickedUp, sim.Promoted, sim.Demoted:
		anim.switched = now
	case sim.Struck:
		// A stream of small hits flickers, and leaves the colour to be seen.
		anim.hurt = max(anim.hurt, now-hurtSeconds*geom.Ramp(ev.Power.Float(), 25, -15))
		if a.seated(ev.Other) && ev.Other != ev.Player {
			a.animators[ev.Other].struck = now
		}
	case sim.Knocked:
		if a.seated(ev.Other) {
			until := now + fx.Tick*(4+3*ev.Power.Float())
			if ev.DamageType != sim.ByProp { // whose sender is far away
				anim.hitStop = hitStop{geom.Of(a.after.Brawlers[ev.Player].Pos), until}
			}
			a.animators[ev.Other].hitStop = hitStop{geom.Of(a.before.Brawlers[ev.Other].Pos), until}
			a.animators[ev.Other].hurt = until
		}
	}
}

// pose is how the brawler stands, with the transform of its body in the arena's units.
func (anim *animator) pose(b *sim.BrawlerView, seat *sim.SeatLook, now float64) (art.Pose, geom.Transform) {
	facing := math.Copysign(1, float64(b.Facing))
	aim := geom.Polar(anim.aim, 1)
	pose := art.Pose{
		Mood: art.MoodOf(b, now), Aim: geom.V(aim.X*facing, aim.Y).Angle(), Time: now + float64(b.Player),
		Stride: anim.stride, Run: anim.run, Air: anim.air, Wind: anim.vel, Punch: anim.punch,
		Kick: fading(now, anim.fired, recoilSeconds), Flash: min(1.8*fading(now, anim.hurt, hurtSeconds), 1),
		Cracked: b.Cracked(),
	}

	// Squash and stretch: each cause makes the body taller by a share, or shorter.
	jumping := 0.24 * fading(now, anim.jumped, jumpSeconds)
	falling := 0.07*anim.air*geom.Ramp(-anim.vel.Y, 10, 30) + 0.15*anim.dive
	landing := -0.27 * anim.impact * math.Sin(math.Pi*math.Pow(fading(now, anim.landed, landSeconds), 2.5))
	dashing := -0.14*max(anim.punch, 0) + 0.16*min(anim.punch, 0)
	spawning := 0.7 * math.Pow(fading(now, anim.spawned, spawnSeconds), 2)
	stretch := jumping + falling + landing + dashing + spawning
	flip := anim.somersault.angle(now)
	tremble := 0.03 * max(-anim.punch, 0) * math.Sin(now*90)

	// It squashes onto its feet, and turns about its middle.
	height := max(seat.Height.Float(), 2*seat.Radius.Float())
	body := geom.At(anim.drawn.Add(geom.V(tremble, stretch*height/2*(1-anim.air))), 1).Turn(anim.lean + flip)
	return pose, body.Stretch(facing*seat.Radius.Float()/art.Radius/(1+stretch), height/art.Height*(1+stretch))
}
