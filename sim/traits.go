package sim

import "ringout/sim/fixed"

// Traits is how a weapon is used, as its parts describe it. Bots and the stage
// read it, so that they know no weapon by name; the rules never do. A field is
// zero for a weapon that has no such trait.
type Traits struct {
	// Of the trigger.
	Tap         bool      // fire must be let go between shots
	Charge      Ticks     // hold fire up to this long; it fires on the release
	Boost       fixed.Num // the share of damage and push that a full charge adds
	SpinUp      Ticks     // fire must be held this long for the full rate
	Burst       int32     // shots for one pull
	Pause       Ticks     // after a burst
	Lift        fixed.Num // holding fire takes a prop from this far; the release throws it, or else fires
	ThrowSpeed  fixed.Num // of that prop
	NeedsGround bool      // rounds come back only on the ground

	// Of the pattern.
	Bullets int32
	Fan     fixed.Angle // to each side
	Melee   bool        // it strikes all within Reach of the brawler's centre, and within Arc of the aim
	Arc     fixed.Angle

	// Of the flight.
	Reach       fixed.Num // the farthest that it gets, gravity aside; only WeaponTraits knows it
	Homing      fixed.Num // degrees a second
	Trap        fixed.Num // it waits, and goes off for an opponent this near
	Returns     Ticks     // it turns for home after this long
	Rope        bool      // it lasts while fire is held, and pulls the shooter to where it sticks
	Field       fixed.Num // it harms opponents this near, for as long as it lasts
	FieldDamage fixed.Num // a second
	FieldPush   fixed.Num // likewise, outward

	// Of the impact.
	Radius  fixed.Num // of its blast
	Timed   bool      // it bounces off what it hits, and bursts only by its fuse
	Pulls   bool      // it draws its victim in
	Pierces bool
	Sticks  bool
	Shards  int32    // bullets that it ends in
	Shard   BulletID // their kind
}

// Describer is a part that has something to add to Traits. One that does not
// describe itself is still used by bots, as if it were the default.
type Describer interface{ Describe(t *Traits) }

// Add has each part that is a Describer describe itself.
func (t *Traits) Add(parts ...any) {
	for _, part := range parts {
		if d, ok := part.(Describer); ok {
			d.Describe(t)
		}
	}
}

// TraitsOf describes the shot that a pattern makes of a bullet.
func TraitsOf(pattern Pattern, bullet *BulletKind) Traits {
	t := Traits{Bullets: 1}
	t.Add(pattern, bullet.Flight, bullet.Impact)
	return t
}

// WeaponTraits describes a whole weapon.
func (c *Catalog) WeaponTraits(w *Weapon) Traits {
	bullet := &c.Bullets[w.Bullet]
	t := TraitsOf(w.Pattern, bullet)
	t.Add(w.Trigger, w.Reload)
	t.Reach = flightDistance(bullet, w.Force, t.Returns)
	return t
}

// flightDistance follows a level shot until it ends or turns back.
func flightDistance(bullet *BulletKind, speed fixed.Num, turns Ticks) (distance fixed.Num) {
	const longest = 60 * TickRate
	for tick := Ticks(1); tick <= longest && distance < bullet.Range; tick++ {
		speed -= PerTick(speed.Mul(bullet.Drag))
		distance += PerTick(speed)
		if tick == bullet.Fuse || tick == turns {
			break
		}
	}
	return min(distance, bullet.Range)
}
