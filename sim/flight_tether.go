package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/part"
	"ringout/sim/phys"
)

func init() { part.Register[Flight]("tether", Tether{}) }

// Tether ties a bullet to its shooter for as long as fire is held. Once it
// sticks, the rope reels the shooter in, and is there to swing on.
type Tether struct {
	Speed    fixed.Num `toml:"speed" default:"12" range:"0,100" unit:"units/s" doc:"How fast the rope is reeled in"`
	Shortest fixed.Num `toml:"shortest" default:"1.5" range:"0.5,100" unit:"units" doc:"Length at which it stops"`
}

const (
	ropeStiffness    = 10 // units/s for each unit of stretch
	ropeAcceleration = 300 * fixed.One
)

// Steer implements Flight.
func (t Tether) Steer(f *Frame, b *Bullet) Outcome {
	if b.DamageType != ByWeapon || !f.Firing(b.By, b.Weapon) {
		return Stop
	}
	if !b.Stuck {
		catchPlatform(f, b)
		return Pass
	}
	// A velocity constraint along the rope, which can only pull. What is across it is the swing.
	body := f.Body(b.By)
	along, length := b.Pos.Sub(body.Pos).Unit()
	wanted := min((length-t.Shortest)*ropeStiffness, t.Speed)
	change := (wanted - body.Vel.Dot(along)).Clamp(0, PerTick(ropeAcceleration))
	f.Propel(b.By, along.Scale(change.Mul(f.Character(b.By).Mass)))
	return Pass
}

// catchPlatform hooks a one-way platform, which other bullets pass. A cast meets one only going down.
func catchPlatform(f *Frame, b *Bullet) {
	next := b.Pos.Add(b.step())
	if _, walled := f.Cast(b.Pos, next, phys.Filter{NoDynamic: true}); walled {
		return
	}
	high, low := b.Pos, next
	if high.Y < low.Y {
		high, low = low, high
	}
	if at, ok := f.Cast(high, low, phys.Filter{NoBodies: true, OneWay: true}); ok {
		b.Pos = at.Point
		stick(f, b, at)
	}
}

// Describe implements Describer.
func (Tether) Describe(t *Traits) { t.Rope = true }
