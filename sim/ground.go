package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// Ground is the surface that a brawler runs along. In the air it is level,
// and keeps only the sideways carry of what was left.
type Ground struct {
	Normal fixed.Vec
	Along  fixed.Vec // the way right
	Carry  fixed.Vec // its own velocity
	Gap    fixed.Num // how far it has dropped away, over a crest
}

const (
	// slightLean is the most that a normal may lean and still count as straight up.
	slightLean = fixed.One / 64
	// leavingSpeed is the least speed away from a surface that is not standing on it.
	leavingSpeed = 2 * fixed.One
)

// footing is what a brawler touched in a step.
type footing struct {
	normal  fixed.Vec // of the ground, if any; zero otherwise
	under   Target
	shover  fixed.Num // which way a machine pushed it sideways
	scarp   int8      // as in Brawler
	jostled bool      // by a prop or a brawler

	// Of what is too steep to stand on: whether some pushes it left, right and at all upward.
	left, right, propped bool
}

// feelSurroundings reads the step's contacts: what each brawler stands on, and what stopped or shoved it.
func feelSurroundings(f *Frame) {
	var feet [MaxPlayers]footing
	for _, touch := range f.touches {
		body, other := Target(touch.Body), targetOf(touch.Other)
		if body.IsBrawler() {
			feet[body].feel(f, &f.actors[body], other, touch.Normal)
		}
		if other.IsBrawler() {
			feet[other].feel(f, &f.actors[other], body, touch.Normal.Neg())
		}
	}
	for _, a := range f.living {
		felt, before := &feet[a.id], f.before[a.id]
		if felt.jostled && a.Shield.Running(f.Tick) {
			holdFirm(a, before)
		}
		if a.Scarp = felt.scarp; a.Scarp != 0 {
			// Only drift is turned upward by it: running at a scarp is no way to climb it.
			a.body.Vel.Y = min(a.body.Vel.Y, max(before.vel.Y, 0)+max(a.Drift*fixed.Num(a.Scarp), 0))
		}
		if felt.normal.Y == 0 && felt.left && felt.right && felt.propped && a.body.Vel.Y.Abs() < leavingSpeed {
			// Lodged in a crevice: it must be able to jump out.
			felt.normal, felt.under = fixed.Vec{Y: fixed.One}, Scenery
		}
		speed := a.speed(before.vel)
		findGround(f, a, felt, speed)
		// What a collision stopped comes out of the drift, or it would come back when the way is clear.
		a.Drift = a.Drift.Toward(0, max((speed-a.speed(a.body.Vel))*a.Drift.Sign(), 0))
		a.flung(felt.shover)
		if a.body.Pos.Y > worldEdge {
			a.body.Pos.Y, a.body.Vel.Y = worldEdge, 0
		}
	}
}

func (felt *footing) feel(f *Frame, a *actor, other Target, normal fixed.Vec) {
	felt.jostled = felt.jostled || other.Movable()
	if normal.Y < a.flatness {
		felt.left, felt.right = felt.left || normal.X < 0, felt.right || normal.X > 0
		felt.propped = felt.propped || normal.Y > 0
		if other.IsMachine() {
			felt.shover = normal.X.Sign()
		} else if other == Scenery && normal.Y > slightLean {
			felt.scarp = int8(-normal.X.Sign())
		}
		return
	}
	// Of two grounds, the one that it is running onto matters; at rest, the flatter.
	heading := f.before[a.id].vel.X.Sign()
	ahead := (felt.normal.X - normal.X) * heading
	if felt.normal.Y == 0 || ahead > 0 || ahead == 0 && normal.Y > felt.normal.Y {
		felt.normal, felt.under = normal, other
	}
}

// holdFirm undoes a sideways shove on a shielded brawler, leaving it free to be blocked.
func holdFirm(a *actor, before motion) {
	upTo := func(x, limit fixed.Num) fixed.Num { return x.Clamp(min(limit, 0), max(limit, 0)) }
	a.body.Pos.X = before.pos.X + upTo(a.body.Pos.X-before.pos.X, perTick(before.vel.X))
	a.body.Vel.X = upTo(a.body.Vel.X, before.vel.X)
}

func findGround(f *Frame, a *actor, felt *footing, speed fixed.Num) {
	before := f.before[a.id].vel
	ground, under := Ground{Normal: felt.normal, Along: felt.normal.Perp().Neg(), Carry: a.Ground.Carry}, felt.under
	touching := felt.normal.Y > 0 &&
		(a.Grounded || a.body.Vel.Sub(f.surfaceVelocity(under, a.feet())).Dot(felt.normal) < leavingSpeed)

	switch {
	case touching && felt.normal.X*speed.Sign() > slightLean:
		// Downhill may be only the corner of a ledge, which must not bend a run or a dash downward.
		ground.Along = levelGround()
		if hit, _, ok := probe(f, a, speed); ok {
			ground.Along = hit.Normal.Perp().Neg()
		}
	case !touching && a.Grounded && a.body.Vel.Y-before.Y < leavingSpeed:
		var hit phys.Hit
		if hit, ground.Gap, touching = probe(f, a, speed); touching {
			ground.Normal, ground.Along, under = hit.Normal, hit.Normal.Perp().Neg(), targetOf(hit.Collider)
		}
	}
	if !touching {
		if a.Grounded {
			a.takeOff()
			a.Coyote = f.Tick.After(a.character.Jump.Coyote + 1)
		}
		return
	}
	if !a.Grounded {
		f.announce(a, Event{Type: Landed, Pos: a.feet(), Power: max(-before.Y, 0)})
	}
	// A change of slope turns its speed and neither adds nor takes any.
	if ground.Along.Sub(a.Ground.Along).Y.Abs() > slightLean || !a.Grounded && ground.Normal.X.Abs() > slightLean {
		a.body.Vel = limitSpeed(ground.Carry.Add(ground.Along.Scale(speed)))
	}
	a.Ground, a.Under, a.Grounded, a.Rising = ground, under, true, false
	if !a.Stun.Running(f.Tick) {
		a.AirJumps = int8(a.character.Jump.InAir)
	}
}

// probe looks straight down for ground no farther than a slope could have dropped in one tick.
func probe(f *Frame, a *actor, speed fixed.Num) (hit phys.Hit, gap fixed.Num, ok bool) {
	radius := a.character.Radius
	from := a.feet().Add(fixed.Vec{Y: radius})
	drop := 2*perTick(speed.Abs()) + fixed.One/16
	filter := phys.Filter{OneWay: !a.held.Has(Down), Skip: [2]uint64{1 << a.id}}
	if hit, ok = f.solver.Cast(from, from.Sub(fixed.Vec{Y: radius.Div(a.flatness) + drop}), filter); !ok || hit.Normal.Y < a.flatness {
		return hit, 0, false
	}
	gap = max(from.Y-hit.Point.Y-radius.Div(hit.Normal.Y), 0)
	return hit, gap, gap <= drop
}

// carry is the velocity that the ground lends its rider. A ball lends none, or
// its rider could squeeze it along for ever.
func carry(f *Frame, a *actor) fixed.Vec {
	switch {
	case a.Under.IsMachine():
		return f.surfaceVelocity(a.Under, a.feet())
	case a.Under.Movable() && a.Ground.Normal.X.Abs() < slightLean:
		return f.Bodies[a.Under].Vel
	}
	return fixed.Vec{}
}

// flung turns the speed that a collision gave a brawler in some direction into drift.
func (a *actor) flung(direction fixed.Num) {
	if speed := a.speed(a.body.Vel); speed*direction > max(a.Drift*direction, 0) {
		a.Drift, a.Dashed = speed, false
	}
}

func (a *actor) takeOff() {
	a.Grounded, a.Coyote, a.Under = false, 0, Scenery
	a.Ground = Ground{Along: levelGround(), Carry: fixed.Vec{X: a.Ground.Carry.X}}
}
