package sim

import "ringout/sim/fixed"

// Cause is who dealt a blow, and with what.
type Cause struct {
	Weapon WeaponID // when Means is ByWeapon
	By     PlayerID
	Means  Means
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

// Blow is damage and a push. Bullets, blasts, dashes and props all deal these.
type Blow struct {
	Cause
	At      fixed.Vec
	Impulse fixed.Vec
	Damage  fixed.Num
	Stun    Ticks
}

// Deal strikes a target, and reports whether the blow told. It does not on
// scenery, on the dead or shielded, or on a team-mate.
func (f *Frame) Deal(t Target, blow Blow) bool {
	switch {
	case !t.Movable() || !live(&f.Bodies[t]):
		return false
	case t.IsProp():
		strikeProp(f, t, blow)
		return true
	}
	a := &f.actors[t]
	own := blow.By == a.id
	if !own && a.side.Has(blow.By) {
		return false
	}
	dir, _ := blow.Impulse.Unit()
	event := Event{Type: Hit, Player: a.id, Other: blow.By, Pos: blow.At, Dir: dir, Power: blow.Damage, Means: blow.Means, Weapon: blow.Weapon}
	if a.Shield.Running(f.Tick) {
		event.Type = Deflected
		f.Emit(event)
		return false
	}
	if blow.Means != ByDash {
		f.Emit(event)
	}
	a.push(blow.Impulse)
	if blow.Stun > 0 {
		stun(f, a, blow.Stun)
	}
	if !own && blow.By != Nobody {
		a.Credit = f.credit(blow.Cause)
	}
	wound(f, a, blow)
	return true
}

func stun(f *Frame, a *actor, length Ticks) {
	// The rest of this tick is lost too, and is not counted.
	a.Stun = max(a.Stun, f.Tick.After(length+1))
	a.Attack = DashState{Cooldown: a.Attack.Cooldown}
	a.Buffer, a.Rising = 0, false
	a.loseControl()
}
