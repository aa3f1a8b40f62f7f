package sim

import (
	"math"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

const (
	// skin keeps a bullet off a surface, so that its next cast starts outside it.
	skin = fixed.One / 100
	// stickDepth is how far a bullet sinks into a body that it sticks to.
	stickDepth = 8 * skin
	// maxBounces in one tick ends the rattling in a tight corner.
	maxBounces = 4
	// maxGeneration ends a chain of shards, even of a bullet that is its own.
	maxGeneration = 2
	// maxBulletSpeed, along each axis, holds whatever a Flight does.
	maxBulletSpeed = 1300 * fixed.One
	// stallSpeed is where drag ends a bullet that nothing else would.
	stallSpeed = fixed.One
)

// Launch spawns one bullet. It strikes nothing until everyone has fired, so
// that seat order decides no duel.
func (f *Frame) Launch(l Launch) {
	if l.Generation > maxGeneration || !makeRoomForBullet(f, l) {
		return
	}
	kind := &f.Catalog(l.By).Bullets[l.Kind]
	if l.DamageType == ByWeapon {
		f.Players[l.By].Stats.Bullets++
	}
	b := &f.Bullets[f.BulletCount]
	*b = Bullet{
		Pos: l.From, Vel: l.Aim.Dir().Scale(l.Speed), RangeLeft: kind.Range,
		ID: f.newID(), Cause: l.Cause, Kind: l.Kind, Ignored: f.seats[l.By].side,
		Boost: l.Boost.Clamp(0, MaxBoost), Generation: l.Generation,
	}
	if kind.Fuse > 0 {
		b.Fuse = f.Tick.After(kind.Fuse)
	}
	f.BulletCount++
	f.muzzles = append(f.muzzles, l.Muzzle)
}

// flyBullets moves each bullet and closes the gaps that spent ones leave. The
// count is read anew each time round, since an impact may launch more.
func flyBullets(f *Frame) {
	f.quota.bulletsMoving = true
	var kept int16
	firstNew := f.BulletCount - int16(len(f.muzzles))
	for i := int16(0); i < f.BulletCount; i++ { //nolint:intrange // range would read the count once
		// A new bullet goes from the shooter's centre to the muzzle like any other
		// stretch of flight, so a muzzle that pokes through a wall fires into it.
		b := &f.Bullets[i]
		survives := i < firstNew || sweep(f, b, f.muzzles[i-firstNew])
		survives = survives && fly(f, b)
		if !survives {
			continue
		}
		if kept != i {
			f.Bullets[kept] = f.Bullets[i]
		}
		kept++
	}
	clear(f.Bullets[kept:f.BulletCount])
	f.BulletCount = kept
}

// fly reports whether the bullet is still there after this tick.
func fly(f *Frame, b *Bullet) bool {
	kind := f.KindOf(b)
	if b.Stuck {
		followHost(f, b)
	}
	outcome := Expire
	if kind.Fuse == 0 || b.Fuse.Running(f.Tick) {
		outcome = kind.Flight.Steer(f, b)
		b.Age = saturatingNext(b.Age)
	}
	if outcome != Stop && outcome != Expire && !b.Stuck {
		outcome = move(f, b, kind)
	}
	if outcome == Expire {
		kind.Impact.Expire(f, b)
	}
	return outcome != Stop && outcome != Expire && b.Pos.Within(worldEdge)
}

// move takes a bullet one tick on, by semi-implicit Euler, and answers Pass, Stop or Expire.
func move(f *Frame, b *Bullet, kind *BulletKind) Outcome {
	if kind.Drag > 0 {
		b.Vel = b.Vel.Sub(b.Vel.Scale(PerTick(kind.Drag)))
	}
	b.Vel.Y -= PerTick(kind.Gravity)
	b.Vel = b.Vel.Clamp(maxBulletSpeed)
	step := b.step()
	length := step.Len()
	if length > b.RangeLeft {
		step = step.Scale(b.RangeLeft.Div(length))
	}
	b.RangeLeft = max(b.RangeLeft-length, 0)
	if !sweep(f, b, b.Pos.Add(step)) {
		return Stop
	}
	stalled := kind.Drag > 0 && kind.Fuse == 0 && kind.Gravity == 0 && length < PerTick(stallSpeed)
	if !b.Stuck && (b.RangeLeft == 0 || stalled) {
		return Expire
	}
	return Pass
}

// sweep is continuous collision detection: it casts a ray to a point, strikes
// the nearest thing on the way each time, and reports whether the bullet is still there.
func sweep(f *Frame, b *Bullet, to fixed.Vec) bool {
	kind := f.KindOf(b)
	// Inside: a body may have moved over the bullet since the last tick.
	var skip Targets
	filter := phys.Filter{Skip: skip[:], Inside: true, OneWay: kind.Gravity > 0}
	if host, there := f.Resolve(b.Host); there {
		skip.add(host)
	}
	passed := b.Pos // how far ropes and platforms have been struck
	for bounces := 0; bounces < maxBounces; {
		skip.addBrawlers(b.Ignored | f.justDied)
		hit, ok := f.solver.Cast(b.Pos, to, filter)
		if !ok {
			passThrough(f, b, passed, to)
			b.Pos = to
			break
		}
		passThrough(f, b, passed, hit.Point)
		passed = hit.Point
		from, at := b.Pos, contactOf(hit)
		b.Pos = clearOfWalls(f, from, at, hit)
		if parryOnContact(f, b, at.Target) {
			return true
		}

		switch outcome := strike(f, b, at); {
		case outcome == Pass && at.Target.Movable():
			b.Pos = from
			skip.add(at.Target)
			if at.Target.IsBrawler() {
				b.Ignored.add(PlayerID(at.Target))
			} else {
				b.Host = f.RefTo(at.Target)
			}
		case outcome == Bounce:
			bounces++
			rest := to.Sub(from).Len().Mul(fixed.One - hit.Fraction)
			to = b.Pos.Add(reflectBullet(f, b, at, rest))
		case outcome == Stick:
			stick(f, b, at)
			return true
		case outcome == Expire:
			kind.Impact.Expire(f, b)
			return false
		default:
			return false
		}
	}
	return true
}

// passThrough strikes what does not stop a bullet, on a stretch of its flight.
func passThrough(f *Frame, b *Bullet, from, to fixed.Vec) {
	if len(f.ropes) > 0 {
		cutRopes(f, b, from, to)
	}
	if f.platforms != nil {
		piercePlatforms(f, b, from, to)
	}
}

// strike leaves a hit to the bullet's impact, once it has no bounces to spare.
func strike(f *Frame, b *Bullet, at Contact) Outcome {
	kind := f.KindOf(b)
	if !at.Target.Movable() && int32(b.Bounces) < kind.Bounces {
		return Bounce
	}
	return kind.Impact.Strike(f, b, at)
}

// clearOfWalls is where a bullet stops at a hit. One that a body has moved over
// is put out on that body's surface, but never through a wall beside it.
func clearOfWalls(f *Frame, from fixed.Vec, at Contact, hit phys.Hit) fixed.Vec {
	if hit.Fraction == 0 && at.Target != Scenery {
		if _, walled := f.solver.Cast(from, at.Point, phys.Filter{NoBodies: true}); walled {
			return from
		}
	}
	return at.Point
}

// reflectBullet turns a bullet away from a surface, and gives the rest of its step, at most this long.
func reflectBullet(f *Frame, b *Bullet, at Contact, rest fixed.Num) fixed.Vec {
	const audible = 2 * fixed.One
	into := -b.Vel.Sub(f.surfaceVelocity(at.Target, at.Point)).Dot(at.Normal)
	if into > 0 {
		b.Vel = b.Vel.Add(at.Normal.Scale(2 * into))
	}
	b.Bounces = saturatingNext(b.Bounces)
	if into > audible {
		f.Emit(b.event(Bounced, at.Normal, into))
	}
	const fastest = 1000 * fixed.One // a rotor can bat it again and again
	dir, speed := b.Vel.Unit()
	if speed > fastest {
		b.Vel = dir.Scale(fastest)
	}
	return dir.Scale(min(rest, PerTick(speed)))
}

func stick(f *Frame, b *Bullet, at Contact) {
	f.Emit(b.event(Bounced, at.Normal, b.Vel.Len()))
	b.Stuck, b.Vel, b.Host = true, fixed.Vec{}, Ref{}
	if at.Target != Scenery {
		host := &f.Bodies[at.Target]
		b.Host, b.Anchor = f.RefTo(at.Target), at.Point.Sub(host.Pos).Unturn(host.Rot)
		if at.Target.Movable() {
			// Just under the surface, or a host that leans on a wall would hold it inside that wall.
			b.Anchor = b.Anchor.Sub(at.Normal.Scale(stickDepth).Unturn(host.Rot))
		}
	}
}

// followHost keeps a stuck bullet on its host, and drops it when the host is gone.
func followHost(f *Frame, b *Bullet) {
	if t, there := f.Resolve(b.Host); there {
		host := &f.Bodies[t]
		b.Pos = host.Pos.Add(b.Anchor.Turn(host.Rot))
	} else if b.Host != (Ref{}) {
		b.Stuck, b.Anchor, b.Host = false, fixed.Vec{}, Ref{}
	}
}

func saturatingNext(n int16) int16 { return min(n, math.MaxInt16-1) + 1 }
