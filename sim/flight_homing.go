package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/part"
)

func init() { part.Register[Flight]("homing", Homing{}) }

// Homing is pure pursuit: it turns toward the nearest opponent that it can see.
type Homing struct {
	Turn  fixed.Num   `toml:"turn" default:"150" range:"1,3600" unit:"degrees/s" doc:"How fast it turns"`
	Reach fixed.Num   `toml:"reach" default:"20" range:"1,200" unit:"units" doc:"How far it sees"`
	Angle fixed.Angle `toml:"angle" default:"80" range:"1,179" doc:"How far to each side it sees"`
}

// Steer implements Flight. The bullet is Active while it has a target.
func (h Homing) Steer(f *Frame, b *Bullet) Outcome {
	if b.Stuck {
		return Pass
	}
	sight := Sector{From: b.Pos, Aim: b.Vel.Angle(), Angle: h.Angle, Reach: h.Reach}
	var target Target
	target, b.Active = f.Nearest(sight, func(t Target) bool { return t.IsBrawler() && !b.Ignored.Has(PlayerID(t)) })
	if b.Active {
		most := fixed.Degrees(PerTick(h.Turn))
		off := f.Bodies[target].Pos.Sub(b.Pos).Angle() - sight.Aim
		b.Vel = b.Vel.Turn(min(max(off, -most), most).Dir())
	}
	return Pass
}

// Describe implements Describer.
func (h Homing) Describe(t *Traits) { t.Homing = h.Turn }
