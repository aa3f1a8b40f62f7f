package sim

import "ringout/sim/fixed"

// Gust blows through everything loose, lifting it off its feet, and weakens as it goes.
type Gust struct {
	Direct
	Lift fixed.Num `toml:"lift" range:"0,500" doc:"Upward impulse, beside the push"`
}

// Strike implements Impact.
func (i Gust) Strike(f *Frame, b *Bullet, at Contact) Outcome {
	blow := f.BlowOf(b)
	blow.Impulse.Y += i.Lift
	blow.Impulse = blow.Impulse.Scale(fixed.Half + b.Left.Div(f.KindOf(b).Range)/2)
	f.Land(b, at, blow)
	return Pass
}
