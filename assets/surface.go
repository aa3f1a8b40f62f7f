package assets

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// surfaceProperties are those of every solid, platform, mover, rotor and body.
type surfaceProperties struct {
	sim.Material
	Health  fixed.Num `toml:"health" default:"0" range:"0,100000" doc:"Damage that breaks it; 0 for never"`
	Crumble sim.Ticks `toml:"crumble" default:"0" range:"0,600" doc:"Time from being stood on to breaking; 0 for never"`
	Regrow  sim.Ticks `toml:"regrow" default:"0" range:"0,600" doc:"Time from breaking to coming back; 0 for never"`
}

func (p surfaceProperties) surface() sim.Surface {
	s := sim.Surface{Health: p.Health, Crumble: p.Crumble, Regrow: p.Regrow}
	s.SetMaterial(p.Material)
	return s
}

func (b *mapBuilder) surface(o object, p surfaceProperties) sim.Surface {
	s := p.surface()
	switch {
	case s.Breaks() || s.Regrow > 0 && fold(o.Class) == bodyClass:
		b.countBreakable(o)
	case s.Regrow > 0:
		b.found.warn(o.at, "regrow does nothing without health or crumble")
	}
	return s
}

func (b *mapBuilder) countBreakable(o object) {
	b.breakables++
	if b.breakables == sim.MaxBreakables+1 {
		b.found.add(o.at, "more than %d objects have health, crumble or regrow", sim.MaxBreakables)
	}
}
