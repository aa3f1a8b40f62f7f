package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// ParrySpec is how a dash sends bullets back.
type ParrySpec struct {
	On     bool      `toml:"on" default:"false" doc:"Whether the dash sends bullets back, from its release until it ends"`
	Damage fixed.Num `toml:"damage" default:"0" range:"0,1000" doc:"Health that a direct hit of a returned bullet takes besides its own"`
	Stun   Ticks     `toml:"stun" default:"0" range:"0,10" doc:"How long such a hit takes away control"`
}

const (
	// A grenade at rest, or about to burst, still gets away from whoever parries it.
	leastReturnSpeed       = 22 * fixed.One
	leastReturnFuse  Ticks = 30
	// longestLob, in seconds, is the most flight for which a returned bullet's fall is made up.
	longestLob = fixed.One
)

// Parrying reports whether a player's brawler sends bullets back on the world's tick.
func (s *Sim) Parrying(w *World, p PlayerID) bool {
	return s.Character(p).Dash.Parry.On && w.Brawlers[p].Dash.UnderWay(w.Tick)
}

// parryBullets returns the bullets that are in a dash's hit shape.
func parryBullets(f *Frame) {
	var buffer [MaxPlayers]*actor
	parriers := buffer[:0]
	for _, a := range f.living {
		if f.Parrying(f.World, a.id) {
			parriers = append(parriers, a)
		}
	}
	if len(parriers) == 0 {
		return
	}
	for i := range f.InFlight() {
		b := &f.Bullets[i]
		if a := nearestParrier(f, parriers, b); a != nil {
			parry(f, a, b)
		}
	}
}

// nearestParrier is the nearest opponent whose hit shape holds the bullet, or nil.
func nearestParrier(f *Frame, parriers []*actor, b *Bullet) (nearest *actor) {
	if b.Stuck {
		return nil
	}
	point := phys.Circle(skin)
	bullet := phys.Placed{Shape: &point, Pos: b.Pos, Rot: upright()}
	distance := func(a *actor) fixed.Num { return a.body.Pos.Sub(b.Pos).Len() }
	for _, a := range parriers {
		if a.side.Has(b.By) || !f.hitShape(f.World, a.id).Overlaps(bullet) || !f.lineOfSight(a.body.Pos, b.Pos) {
			continue
		}
		if nearest == nil || distance(a) < distance(nearest) {
			nearest = a
		}
	}
	return nearest
}

// parryOnContact returns a bullet that has reached a parrying brawler, from
// whichever side and at whatever speed, and reports whether it did.
func parryOnContact(f *Frame, b *Bullet, t Target) bool {
	if !t.IsBrawler() || !f.Parrying(f.World, PlayerID(t)) {
		return false
	}
	parry(f, &f.actors[t], b)
	return true
}

// parry makes a bullet the dasher's own, with its whole range before it.
func parry(f *Frame, a *actor, b *Bullet) {
	b.Vel = returnVelocity(f, a, b)
	event := b.Cause.event(Parried, a.id, b.By, b.Pos)
	event.Dir, _ = b.Vel.Unit()
	event.Power = f.KindOf(b).Damage
	f.Emit(event)

	b.By, b.DamageType, b.Ignored = a.id, ByParry, a.side
	kind := f.KindOf(b) // with the perks of its new owner
	b.Host, b.RangeLeft = Ref{}, kind.Range
	b.Age, b.Active, b.Memory = 0, false, 0 // its flight starts anew
	if kind.Fuse > 0 {
		b.Fuse = max(b.Fuse, f.Tick.After(leastReturnFuse))
	}
}

// returnVelocity aims a bullet at its shooter, or the way that the dasher faces if the shooter is gone.
func returnVelocity(f *Frame, a *actor, b *Bullet) fixed.Vec {
	speed := max(b.Vel.Len(), leastReturnSpeed)
	shooter := &f.actors[b.By]
	dir, distance := shooter.body.Pos.Sub(b.Pos).Unit()
	if !shooter.alive() || distance == 0 {
		return a.ahead().Scale(speed)
	}
	seconds := min(distance.Div(speed), longestLob)
	lob := fixed.Vec{Y: f.KindOf(b).Gravity.Mul(seconds) / 2}
	return dir.Scale(speed).Add(lob)
}

// withParryBonus adds what a returned bullet deals besides its own hit. Blasts
// and fields get none, or each pulse of a returned fire would renew the stun.
func withParryBonus(f *Frame, hit Hit) Hit {
	if hit.DamageType == ByParry {
		spec := &f.Character(hit.By).Dash.Parry
		hit.Damage += spec.Damage
		hit.Stun = max(hit.Stun, spec.Stun)
	}
	return hit
}
