package sim

import (
	"slices"

	"ringout/sim/fixed"
)

// pickupReach is how far from a brawler's body a pickup is still taken.
const pickupReach = fixed.One * 3 / 5

// stockPickups chooses the first weapon of each pickup.
func stockPickups(f *Frame) {
	for i := range f.content.Map.Pickups {
		restock(f, i)
	}
}

// restock chooses a pickup's next weapon.
func restock(f *Frame, i int) {
	pickup := &f.content.Map.Pickups[i]
	choices := pickup.Choices
	if len(choices) == 0 {
		choices = f.mode.PickupWeapons
	}
	switch {
	case !pickup.Random:
		f.Stock[i] = pickup.Weapon
	case !f.mode.HasPickups():
	case len(choices) > 0:
		f.Stock[i] = drawWeapon(f, len(choices), func(n int) WeaponID { return choices[n] })
	default:
		f.Stock[i] = drawWeapon(f, len(f.content.Weapons), func(n int) WeaponID { return WeaponID(n) })
	}
}

// drawWeapon draws one of some weapons, again if a pickup has it already, so that a match shows many.
func drawWeapon(f *Frame, count int, nth func(int) WeaponID) (weapon WeaponID) {
	const tries = 8
	for range tries {
		weapon = nth(f.Rand.Below(count))
		if !slices.Contains(f.Stock[:len(f.content.Map.Pickups)], weapon) {
			break
		}
	}
	return weapon
}

// collectPickups gives each waiting weapon to the nearest brawler who has a use for it.
func collectPickups(f *Frame) {
	if !f.mode.HasPickups() {
		return
	}
	for i := range f.content.Map.Pickups {
		if f.Pickups[i].Running(f.Tick) {
			continue
		}
		at, weapon := f.content.Map.Pickups[i].Pos, f.Stock[i]
		if taker := nearestTaker(f, at, weapon); taker != nil {
			taker.Current = taker.slotFor(weapon)
			taker.Slots[taker.Current] = taker.freshSlot(weapon)
			f.Pickups[i] = f.Tick.After(f.mode.Restock)
			f.EmitFor(taker.id, Event{Type: PickedUp, Pos: at, DamageType: ByWeapon, Weapon: weapon})
			restock(f, i)
		}
	}
}

func nearestTaker(f *Frame, at fixed.Vec, weapon WeaponID) (taker *actor) {
	nearest := fixed.MaxProduct
	for _, a := range f.living {
		d := a.body.Pos.Sub(at)
		inReach := d.X.Abs() <= a.character.Radius+pickupReach && d.Y.Abs() <= a.character.HalfHeight()+pickupReach
		if !inReach || !a.alive() {
			continue
		}
		held := &a.Slots[a.slotFor(weapon)]
		needed := !held.Used || held.Weapon != weapon || held.Ammo < a.catalog.Weapons[weapon].Ammo
		if needed && d.Len() < nearest && f.inSight(at, a.body.Pos, a.body) {
			taker, nearest = a, d.Len()
		}
	}
	return taker
}

// slotFor is where a weapon would go: over its like, into a free slot, or in place of the one in hand.
func (b *Brawler) slotFor(weapon WeaponID) uint8 {
	for i := range b.Slots {
		if slot := &b.Slots[i]; !slot.Used || slot.Weapon == weapon {
			return uint8(i)
		}
	}
	return b.Current
}
