package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/part"
)

func init() { part.Register[Flight]("return", Return{}) }

// Return brings a bullet back to its owner, who catches it and has the round again.
type Return struct {
	After        Ticks     `toml:"after" default:"0.3" range:"0.02,60" doc:"Time before it turns"`
	Speed        fixed.Num `toml:"speed" default:"30" range:"1,1000" unit:"units/s" doc:"Speed on the way back"`
	Acceleration fixed.Num `toml:"acceleration" default:"120" range:"1,10000" unit:"units/s²" doc:"How sharply it turns"`
}

// Steer implements Flight. The bullet is Active on the way back.
func (r Return) Steer(f *Frame, b *Bullet) Outcome {
	const catchReach = fixed.One
	if b.Stuck || Ticks(b.Age) < r.After || !f.Alive(b.By) {
		return Pass
	}
	home, distance := f.Body(b.By).Pos.Sub(b.Pos).Unit()
	if distance <= catchReach+PerTick(b.Vel.Len()) {
		if b.DamageType == ByWeapon {
			f.ReturnRound(b.By, b.Weapon)
		}
		return Stop
	}
	dir, change := home.Scale(r.Speed).Sub(b.Vel).Unit()
	b.Vel = b.Vel.Add(dir.Scale(min(change, PerTick(r.Acceleration))))
	if !b.Active && b.Vel.Dot(home) > 0 {
		b.Active = true
		f.ForgetHits(b)
	}
	return Pass
}

// Describe implements Describer.
func (r Return) Describe(t *Traits) { t.Returns = r.After }
