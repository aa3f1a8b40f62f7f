package sim

import "ringout/sim/fixed"

// DamageType is what a hit was dealt with. Replays store these numbers: add at the end.
type DamageType uint8

// The damage types.
const (
	ByFalling DamageType = iota // nobody's doing
	ByWeapon
	ByGrenade
	ByDash
	ByProp
	ByParry // a bullet that was sent back
	ByPound
	ByHazard   // or a surface with damage
	ByCollapse // a floor that was broken, knocked loose or pushed
	ByRope     // a fall that a cut rope let happen

	LastDamageType = ByRope
)

// String is the name of the damage type in a trace.
func (d DamageType) String() string {
	names := [...]string{
		ByFalling: "fall", ByWeapon: "weapon", ByGrenade: "grenade", ByDash: "dash", ByProp: "prop",
		ByParry: "parry", ByPound: "pound", ByHazard: "hazard", ByCollapse: "collapse", ByRope: "rope",
	}
	return enumName(names[:], d)
}

// Cause is who dealt a hit, and with what.
type Cause struct {
	Weapon     WeaponID // when DamageType is ByWeapon
	By         PlayerID
	DamageType DamageType
}

// event reports something that came of this cause.
func (c Cause) event(what EventType, player, other PlayerID, at fixed.Vec) Event {
	return Event{Type: what, Player: player, Other: other, Pos: at, DamageType: c.DamageType, Weapon: c.Weapon}
}

// Credit is a cause that counts for a while.
type Credit struct {
	Cause
	Until Timer
}

// at is the cause while it counts, and otherwise a fall that is nobody's doing.
func (c Credit) at(now Tick) Cause {
	if c.Until.Running(now) {
		return c.Cause
	}
	return Cause{By: Nobody}
}

func (f *Frame) credit(c Cause) Credit { return Credit{c, f.Tick.After(f.mode.Credit)} }

// Hit is damage and a push. Bullets, blasts, dashes and props all deal these.
type Hit struct {
	Cause
	At      fixed.Vec
	Impulse fixed.Vec
	Damage  fixed.Num
	Stun    Ticks
	Lethal  bool // it kills at zero health even in a mode with launches, as lava should
}

// ApplyHit strikes a target, and reports whether the hit had effect. It has none on
// scenery, on the dead or shielded, or on a team-mate.
func (f *Frame) ApplyHit(t Target, hit Hit) bool {
	switch {
	case !t.Movable() || !f.Bodies[t].IsLive():
		return false
	case t.IsProp():
		strikeProp(f, t, hit)
		return true
	}
	a := &f.actors[t]
	own := hit.By == a.id
	if !own && a.side.Has(hit.By) {
		return false
	}
	dir, _ := hit.Impulse.Unit()
	event := hit.event(Struck, a.id, hit.By, hit.At)
	event.Dir, event.Power = dir, hit.Damage
	if a.Shield.Running(f.Tick) {
		event.Type = Deflected
		f.Emit(event)
		return false
	}
	if hit.DamageType != ByDash {
		f.Emit(event)
	}
	if launches(f, a, hit) {
		launch(f, a, hit)
	} else {
		a.push(scaledPush(f, a, hit.Impulse))
		stun(f, a, hit.Stun)
	}
	blame(f, a, hit.Cause)
	applyDamage(f, a, hit)
	return true
}

// blame remembers who and what had a part in a brawler's death, should it come soon.
func blame(f *Frame, a *actor, cause Cause) {
	if cause.By != a.id && cause.By != Nobody {
		a.Credit = f.credit(cause)
	}
	if cause.DamageType == ByProp {
		a.PropHit = f.Tick.After(f.mode.Credit)
	}
}

func stun(f *Frame, a *actor, length Ticks) {
	if length == 0 || a.Launch.Running(f.Tick) { // a launch's stun is never renewed
		return
	}
	// The rest of this tick is lost too, and is not counted.
	a.Stun = max(a.Stun, f.Tick.After(length+1))
	a.Dash = DashState{Cooldown: a.Dash.Cooldown}
	a.JumpBuffer, a.Rising, a.Stance = 0, false, Free
	a.loseControl()
}
