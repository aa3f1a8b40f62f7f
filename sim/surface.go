package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// Surface is what a solid, a machine or a body does to what touches it, and how it
// breaks. The zero Surface is ordinary ground that lasts for ever.
type Surface struct {
	Slip    fixed.Num `json:"Slip"`    // one less its friction
	Belt    fixed.Num `json:"Belt"`    // units a second, to the right on top
	Spring  fixed.Num `json:"Spring"`  // the speed at which it throws what lands on it
	Damage  fixed.Num `json:"Damage"`  // health a second
	Health  fixed.Num `json:"Health"`  // zero never breaks
	Crumble Ticks     `json:"Crumble"` // from being stood on to breaking; zero never does
	Regrow  Ticks     `json:"Regrow"`  // from breaking to coming back; zero never does
}

// Material is what a Surface does to what touches it, as maps and variants give it.
type Material struct {
	Friction fixed.Num `toml:"friction" default:"1" range:"0,10" doc:"1 is ordinary ground, and 0.05 is ice"`
	Belt     fixed.Num `toml:"belt" default:"0" range:"-100,100" unit:"units/s" doc:"Carries what stands on it to the right"`
	Spring   fixed.Num `toml:"spring" default:"0" range:"0,100" unit:"units/s" doc:"Throws what lands on it, at this speed"`
	Damage   fixed.Num `toml:"damage" default:"0" range:"0,100000" unit:"a second" doc:"Health that it takes from who touches it"`
}

// Material is the surface without how it breaks.
func (s *Surface) Material() Material { return Material{s.Friction(), s.Belt, s.Spring, s.Damage} }

// SetMaterial leaves how it breaks alone.
func (s *Surface) SetMaterial(m Material) {
	s.Slip, s.Belt, s.Spring, s.Damage = fixed.One-m.Friction, m.Belt, m.Spring, m.Damage
}

// Friction is 1 for ordinary ground.
func (s *Surface) Friction() fixed.Num { return fixed.One - s.Slip }

// Grip is the share of its acceleration and of its drag that a brawler keeps on the surface.
func (s *Surface) Grip() fixed.Num {
	const least = fixed.One / 8 // so that nobody is stranded
	return s.Friction().Sqrt().Clamp(least, fixed.One)
}

// Icy reports whether it is slippery enough to be shown as ice.
func (s *Surface) Icy() bool { return s.Slip >= fixed.Half }

// Breaks reports whether damage or a rider can break it.
func (s *Surface) Breaks() bool { return s.Health > 0 || s.Crumble > 0 }

// A brawler has no friction, so the physics leaves ice and belts under it to the rules.

// icySlip is Ground.Slip on the least slippery surface that is Icy.
const icySlip = fixed.One * 29 / 100

// standOn gives a brawler's ground the surface of what it stands on.
func standOn(f *Frame, a *actor, floor phys.Collider) {
	if !f.hasSurfaces {
		return
	}
	if ft := f.featureOf(floor); ft != nil {
		a.Ground.Slip, a.Ground.Belt = fixed.One-ft.grip, ft.Belt
		if ft.Crumble > 0 {
			startCrumbling(f, ft, a)
		}
	}
}

// gripped is what the ground leaves of an acceleration.
func (g *Ground) gripped(acceleration fixed.Num) fixed.Num {
	return acceleration - acceleration.Mul(g.Slip)
}

// bounceOffSprings reports what springs threw in this step, and puts the brawlers among them in the air.
func bounceOffSprings(f *Frame) (thrown Players) {
	if !f.hasSurfaces {
		return 0
	}
	for _, touch := range f.touches {
		if !touch.Sprung {
			continue
		}
		upper, up := Target(touch.Body), touch.Normal
		if up.Y < 0 {
			upper, up = targetOf(touch.Other), up.Neg()
		}
		if !upper.Movable() {
			continue
		}
		event := Event{Type: Sprang, Player: Nobody, Other: Nobody, Pos: touch.Point, Dir: up}
		event.Power = f.Bodies[upper].Vel.Dot(up)
		if upper.IsBrawler() {
			a := &f.actors[upper]
			event.Player = a.id
			thrown.add(a.id)
			a.takeOff()
			a.Rising, a.Stance = false, Free
			a.recoverAirMoves(f.Tick)
			if up.X.Abs() > levelTolerance {
				a.keepAsDrift(up.X.Sign())
			}
		}
		f.Emit(event)
	}
	return thrown
}

// recoverAirMoves gives back the air jumps and all else that a landing does.
func (a *actor) recoverAirMoves(now Tick) {
	if !a.Stun.Running(now) {
		a.AirJumps, a.Spent = int8(a.character.Jump.InAir), AirSpent{}
	}
}
