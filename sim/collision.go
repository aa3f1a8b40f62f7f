package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

const (
	// bumpSpeed is the least speed at which a collision counts as anyone's doing.
	bumpSpeed = 2 * fixed.One
	// hurtCooldown is how long a prop that has hurt cannot hurt again, since one collision spans ticks.
	hurtCooldown Ticks = 15
	// knockSpeed is the least speed at which a dashed prop still carries its knock.
	knockSpeed = 3 * fixed.One
)

// collideProps settles what props ran into: whom they hurt, and who is behind that.
func collideProps(f *Frame) {
	for _, touch := range f.touches {
		if touch.Approach < bumpSpeed {
			continue
		}
		body, other := Target(touch.Body), targetOf(touch.Other)
		if body.IsProp() {
			collide(f, body, other, touch.Normal.Neg(), &touch)
		}
		if other.IsProp() {
			collide(f, other, body, touch.Normal, &touch)
		}
		if body.IsProp() || other.IsProp() {
			f.EmitFor(Nobody, Event{Type: Thudded, Pos: touch.Point, Dir: touch.Normal, Power: touch.Approach})
		}
	}
	for _, t := range f.props {
		prop := f.Prop(t)
		if prop.Knock > 0 && (!prop.Credit.Until.Running(f.Tick) || f.Bodies[t].Vel.Len() < knockSpeed) {
			prop.Knock = 0
		}
	}
}

// collide settles one prop's part in a collision with what lies toward a direction from it.
func collide(f *Frame, t, other Target, toward fixed.Vec, touch *phys.Touch) {
	prop, kind := f.prop(t)
	speed := min(f.before[t].vel.Dot(toward), touch.Approach)
	carriesKnock := prop.Knock > 0 && speed >= knockSpeed && prop.Credit.Until.Running(f.Tick)
	if 2*speed < touch.Approach && !carriesKnock {
		// It was run into. Whoever shoves it along has sent it, but not whoever lands on it.
		if other.IsBrawler() && toward.X.Abs() > fixed.Half {
			prop.send(f.credit(Cause{By: PlayerID(other), DamageType: ByProp}))
		}
		return
	}
	hit := Hit{Cause: prop.sender(f.Tick), At: touch.Point}
	if speed >= kind.HurtSpeed && !prop.HurtCooldown.Running(f.Tick) {
		prop.HurtCooldown = f.Tick.After(hurtCooldown)
		hit.Damage = kind.Damage.Mul(speed.Div(kind.HurtSpeed))
		// An explosive prop that is sent hard enough to hurt goes off where it lands.
		damageProp(f, prop, kind, prop.Health)
	}
	switch {
	case other.IsProp():
		f.ApplyHit(other, hit)
		if carriesKnock {
			next := f.Prop(other)
			next.Knock = max(next.Knock, prop.Knock)
		}
	case other.IsBrawler() && PlayerID(other) != hit.By:
		a := &f.actors[other]
		if !a.alive() {
			return
		}
		if carriesKnock && !a.side.Has(hit.By) {
			deliverKnock(f, t, a, hit)
			return
		}
		if hit.Damage > 0 {
			f.ApplyHit(other, hit)
		} else if hit.By != Nobody && !a.side.Has(hit.By) && !a.Shield.Running(f.Tick) {
			blame(f, a, hit.Cause)
		}
		if a.alive() && !a.Launch.Running(f.Tick) && toward.X.Abs() > fixed.Half && speed >= kind.HurtSpeed/2 {
			a.keepAsDrift(toward.X.Sign())
		}
	}
}

// deliverKnock deals the dash that a prop carries, in place of the collision's own shove.
func deliverKnock(f *Frame, t Target, a *actor, hit Hit) {
	prop := f.Prop(t)
	away := fixed.Vec{X: fixed.One * f.before[t].vel.X.Sign()}
	strength := prop.Knock
	prop.Knock = 0
	hit.Impulse, hit.Stun = f.Character(hit.By).Dash.knock(away, strength)
	if !a.Shield.Running(f.Tick) {
		a.body.Vel.X, a.Drift = a.Ground.Carry.X, 0
	}
	if f.ApplyHit(Target(a.id), hit) {
		event := hit.event(Knocked, hit.By, a.id, hit.At)
		event.Dir, event.Power = away, min(strength, fixed.One)
		f.Emit(event)
	}
}
