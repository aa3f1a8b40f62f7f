package sim

import "ringout/sim/fixed"

// Traits is what a bot needs to know of a shot beyond its assets' numbers. The
// rules never read it.
type Traits struct {
	Bullets int32
	Fan     fixed.Angle // to each side
	Radius  fixed.Num   // of its blast
	Timed   bool        // it bounces off what it hits, and bursts only by its fuse
	Pulls   bool        // its push is toward the shooter
}

// describer is a Pattern or an Impact that is not one plain bullet. One that
// does not describe itself is still used by bots, as if it were.
type describer interface{ describe(t *Traits) }

// TraitsOf describes the shot that a pattern makes of a bullet.
func TraitsOf(pattern Pattern, bullet *BulletKind) Traits {
	t := Traits{Bullets: 1}
	if d, ok := pattern.(describer); ok {
		d.describe(&t)
	}
	if d, ok := bullet.Impact.(describer); ok {
		d.describe(&t)
	}
	return t
}

func (s Spread) describe(t *Traits)     { t.Bullets, t.Fan = s.Bullets, s.Angle }
func (i Blast) describe(t *Traits)      { t.Radius = i.Radius }
func (i TimedBlast) describe(t *Traits) { t.Radius, t.Timed = i.Radius, true }
func (Harpoon) describe(t *Traits)      { t.Pulls = true }
