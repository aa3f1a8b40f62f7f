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
	Slip   fixed.Num // one less its Surface.Grip
	Belt   fixed.Num
}

const (
	// levelTolerance is the most that a normal may lean and still count as straight up.
	levelTolerance = fixed.One / 64
	// leavingSpeed is the least speed away from a surface that is not standing on it.
	leavingSpeed = 2 * fixed.One
)

// contactSummary is what a brawler touched in a step.
type contactSummary struct {
	normal      fixed.Vec // of the ground, if any; zero otherwise
	under       phys.Collider
	wedged      bool      // in a crevice, which stands in for ground
	machinePush fixed.Num // which way a machine pushed it sideways
	steepSide   int8      // as in Brawler
	wallSide    int8      // of a wall or a machine that it could jump off
	byMovable   bool      // by a prop or a brawler

	// Of what is too steep to stand on: whether some pushes it left, right and at all upward.
	left, right, upward bool
}

// readContacts reads the step's contacts: what each brawler stands on, and what stopped or shoved it.
func readContacts(f *Frame) {
	var summaries [MaxPlayers]contactSummary
	for _, touch := range f.touches {
		body, other := Target(touch.Body), targetOf(touch.Other)
		if body.IsBrawler() {
			summaries[body].add(f, &f.actors[body], touch.Other, touch.Normal)
		}
		if other.IsBrawler() {
			summaries[other].add(f, &f.actors[other], phys.Collider(body), touch.Normal.Neg())
		}
	}
	thrown := bounceOffSprings(f)
	for _, a := range f.living {
		if thrown.Has(a.id) {
			continue
		}
		touched, before := &summaries[a.id], f.before[a.id]
		if touched.byMovable && a.Shield.Running(f.Tick) {
			undoShove(a, before)
		}
		if touched.wallSide != 0 && a.Stance != Hanging {
			touchWall(f, a, touched.wallSide)
		}
		a.SteepSide = touched.steepSide
		if a.SteepSide != 0 {
			// A steep slope turns only drift upward, so that running at one is no way to climb it.
			a.body.Vel.Y = min(a.body.Vel.Y, max(before.vel.Y, 0)+max(a.Drift*fixed.Num(a.SteepSide), 0))
		}
		wedged := touched.normal.Y == 0 && touched.left && touched.right && touched.upward
		if wedged && a.body.Vel.Y.Abs() < leavingSpeed {
			// Lodged in a crevice: it must be able to jump out.
			touched.normal, touched.wedged = fixed.Vec{Y: fixed.One}, true
		}
		speed := a.speed(before.vel)
		findGround(f, a, touched, speed)
		// What a collision stopped comes out of the drift, or it would come back when the way is clear.
		a.Drift = a.Drift.Toward(0, max((speed-a.speed(a.body.Vel))*a.Drift.Sign(), 0))
		a.keepAsDrift(touched.machinePush)
		if a.body.Pos.Y > worldEdge {
			a.body.Pos.Y, a.body.Vel.Y = worldEdge, 0
		}
	}
}

func (touched *contactSummary) add(f *Frame, a *actor, collider phys.Collider, normal fixed.Vec) {
	other := targetOf(collider)
	touched.byMovable = touched.byMovable || other.Movable()
	if normal.Y < a.minGroundY {
		touched.left, touched.right = touched.left || normal.X < 0, touched.right || normal.X > 0
		touched.upward = touched.upward || normal.Y > 0
		if !other.Movable() && normal.X.Abs() >= minWallNormalX {
			touched.wallSide = int8(-normal.X.Sign())
		}
		if other.IsMachine() {
			touched.machinePush = normal.X.Sign()
		} else if other == Scenery && normal.Y > levelTolerance {
			touched.steepSide = int8(-normal.X.Sign())
		}
		return
	}
	// Of two grounds, the one that it is running onto matters; at rest, the flatter.
	heading := f.before[a.id].vel.X.Sign()
	ahead := (touched.normal.X - normal.X) * heading
	if touched.normal.Y == 0 || ahead > 0 || ahead == 0 && normal.Y > touched.normal.Y {
		touched.normal, touched.under = normal, collider
	}
}

// undoShove undoes a sideways shove on a shielded brawler, leaving it free to be blocked.
func undoShove(a *actor, before motion) {
	upTo := func(x, limit fixed.Num) fixed.Num { return x.Clamp(min(limit, 0), max(limit, 0)) }
	a.body.Pos.X = before.pos.X + upTo(a.body.Pos.X-before.pos.X, PerTick(before.vel.X))
	a.body.Vel.X = upTo(a.body.Vel.X, before.vel.X)
}

func findGround(f *Frame, a *actor, touched *contactSummary, speed fixed.Num) {
	before := f.before[a.id].vel
	ground := Ground{Normal: touched.normal, Along: touched.normal.Perp().Neg(), Carry: a.Ground.Carry}
	floor, under := touched.under, targetOf(touched.under)
	if touched.wedged {
		under = Scenery
	}
	touching := touched.normal.Y > 0 &&
		(a.Grounded || a.body.Vel.Sub(f.surfaceVelocity(under, a.feet())).Dot(touched.normal) < leavingSpeed)

	switch {
	case touching && touched.normal.X*speed.Sign() > levelTolerance:
		// Downhill may be only the corner of a ledge, which must not bend a run or a dash downward.
		ground.Along = levelGround()
		if hit, _, ok := probeGround(f, a, speed); ok {
			ground.Along = hit.Normal.Perp().Neg()
		}
	case !touching && a.Grounded && a.body.Vel.Y-before.Y < leavingSpeed:
		// Ground snapping: follow a slope that drops away, so that a run over a crest is no jump.
		var hit phys.Hit
		hit, ground.Gap, touching = probeGround(f, a, speed)
		if touching {
			ground.Normal, ground.Along, under = hit.Normal, hit.Normal.Perp().Neg(), targetOf(hit.Collider)
			floor = hit.Collider
		}
	}
	if !touching {
		if a.Grounded {
			a.takeOff()
			// Coyote time: a jump still counts just after leaving a ledge.
			a.Coyote = f.Tick.After(a.character.Jump.Coyote + 1)
		}
		return
	}
	if !a.Grounded {
		f.EmitFor(a.id, Event{Type: Landed, Pos: a.feet(), Power: max(-before.Y, 0)})
	}
	// A change of slope turns its speed and neither adds nor takes any.
	slopeChanged := ground.Along.Sub(a.Ground.Along).Y.Abs() > levelTolerance
	if slopeChanged || !a.Grounded && ground.Normal.X.Abs() > levelTolerance {
		a.body.Vel = limitSpeed(ground.Carry.Add(ground.Along.Scale(speed)))
	}
	a.Ground, a.Under, a.Grounded, a.Rising = ground, under, true, false
	a.recoverAirMoves(f.Tick)
	if !touched.wedged {
		standOn(f, a, floor)
	}
}

// probeGround casts a ray down for ground no farther than a slope could have dropped in one tick.
func probeGround(f *Frame, a *actor, speed fixed.Num) (hit phys.Hit, gap fixed.Num, ok bool) {
	radius := a.character.Radius
	from := a.feet().Add(fixed.Vec{Y: radius})
	const steepestSlope, margin = 2, fixed.One / 16
	drop := steepestSlope*PerTick(speed.Abs()) + margin
	filter := phys.Filter{OneWay: !a.held.Has(Down), Skip: phys.BitSet{1 << a.id}}
	hit, ok = f.solver.Cast(from, from.Sub(fixed.Vec{Y: radius.Div(a.minGroundY) + drop}), filter)
	if !ok || hit.Normal.Y < a.minGroundY {
		return hit, 0, false
	}
	gap = max(from.Y-hit.Point.Y-radius.Div(hit.Normal.Y), 0)
	return hit, gap, gap <= drop
}

// carry is the velocity that the ground lends its rider. A ball lends none, or
// its rider could squeeze it along for ever.
func carry(f *Frame, a *actor) fixed.Vec {
	switch {
	case a.Under.IsMachine() || f.carries(a.Under):
		return f.surfaceVelocity(a.Under, a.feet())
	case a.Under.Movable() && a.Ground.Normal.X.Abs() < levelTolerance:
		return f.Bodies[a.Under].Vel
	}
	return fixed.Vec{}
}

// keepAsDrift turns the speed that a collision gave a brawler in some direction into drift.
func (a *actor) keepAsDrift(direction fixed.Num) {
	if speed := a.speed(a.body.Vel); speed*direction > max(a.Drift*direction, 0) {
		a.Drift, a.OwnDrift = speed, false
	}
}

func (a *actor) takeOff() {
	a.Grounded, a.Coyote, a.Under = false, 0, Scenery
	a.Ground = Ground{Along: levelGround(), Carry: fixed.Vec{X: a.Ground.Carry.X}}
}
