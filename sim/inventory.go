package sim

import "ringout/sim/fixed"

// Carried is how many slots are in use.
func (b *Brawler) Carried() uint8 {
	var n uint8
	for n < MaxSlots && b.Slots[n].Used {
		n++
	}
	return n
}

func (s *seat) freshSlot(weapon WeaponID) Slot {
	return Slot{Weapon: weapon, Used: true, Ammo: s.catalog.Weapons[weapon].Ammo}
}

// Arm replaces all that a player's brawler carries with up to MaxSlots full weapons, where guns are in play.
func (f *Frame) Arm(p PlayerID, weapons ...WeaponID) {
	if !f.mode.Guns {
		return
	}
	a := &f.actors[p]
	a.Slots, a.Current = [MaxSlots]Slot{}, 0
	for i, weapon := range weapons {
		a.Slots[i] = a.freshSlot(weapon)
	}
}

// runWeapons calls the parts of each carried weapon; it knows none by name.
func runWeapons(f *Frame) {
	if !f.mode.Guns {
		return
	}
	for _, a := range f.living {
		if a.alive() {
			recharge(f, a)
			switchWeapon(f, a)
			pullTriggers(f, a)
			throw(f, a)
		}
	}
}

func recharge(f *Frame, a *actor) {
	for i := range a.Carried() {
		slot := &a.Slots[i]
		if w := &a.catalog.Weapons[slot.Weapon]; slot.Ammo < w.Ammo && !slot.ReloadDelay.Running(f.Tick-1) {
			w.Reload.Recharge(f, f.hand(a, i))
			settleAmmo(f, a, slot)
		}
	}
}

func switchWeapon(f *Frame, a *actor) {
	next := a.pressed.Has(Next)
	if next == a.pressed.Has(Previous) {
		return
	}
	if n := a.Carried(); n > 1 {
		if next {
			a.Current = (a.Current + 1) % n
		} else {
			a.Current = (a.Current + n - 1) % n
		}
		f.emitWeapon(a, Switched, a.Slots[a.Current].Weapon)
	}
}

func pullTriggers(f *Frame, a *actor) {
	for i := range a.Carried() {
		h := f.hand(a, i)
		h.Weapon.Trigger.Pull(f, h)
		state := &h.Slot.Trigger
		state.Level = state.Level.Clamp(0, fixed.One)
		if state.Level > 0 {
			a.Shield = 0
		}
	}
}

func throw(f *Frame, a *actor) {
	if !f.mode.Grenades || !a.held.Has(Grenade) || a.Grenade.Running(f.Tick) || a.disarmed(f.Tick) {
		return
	}
	spec, aim := &a.character.Grenade, a.player.Input.Aim
	a.Grenade, a.Shield = f.Tick.After(spec.Cooldown), 0
	grip := f.grip(f.World, a.id)
	hand := grip.Add(aim.Dir().Scale(a.character.Radius))
	f.EmitFor(a.id, Event{Type: Thrown, Pos: hand, Dir: aim.Dir(), DamageType: ByGrenade})
	spec.Pattern.Spawn(f, Launch{
		Cause: Cause{By: a.id, DamageType: ByGrenade},
		Kind:  spec.Bullet, From: a.body.Pos, Muzzle: hand, Aim: aim, Speed: spec.Speed, Facing: a.Facing,
	})
}

// grip is where a brawler's aim starts from.
func (s *Sim) grip(w *World, p PlayerID) fixed.Vec {
	b := &w.Brawlers[p]
	if slot := &b.Slots[b.Current]; slot.Used {
		return s.Catalog(p).Weapons[slot.Weapon].GripAt(w.Body(p).Pos, b.Facing)
	}
	return w.Body(p).Pos
}

func (f *Frame) emitWeapon(a *actor, what EventType, weapon WeaponID) {
	f.EmitFor(a.id, Event{Type: what, Pos: a.body.Pos, DamageType: ByWeapon, Weapon: weapon})
}
