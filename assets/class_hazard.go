package assets

import (
	"ringout/assets/tiled"
	"ringout/sim"
	"ringout/sim/fixed"
)

func init() {
	shapes := []tiled.Shape{tiled.Rectangle, tiled.Polygon}
	registerClass("hazard", class{shapes: shapes, limit: sim.MaxHazards}, addHazard)
}

type hazardProperties struct {
	Kind   string    `toml:"kind" default:"lava" choices:"lava,water,spikes" doc:"Lava burns props; water floats them and can be swum; bodies float in both"`
	Damage fixed.Num `toml:"damage" default:"100" range:"0,100000" unit:"a second" doc:"Health that it takes"`
	Rise   fixed.Num `toml:"rise" default:"0" range:"0,400" unit:"units" doc:"How far the top of an upright rectangle goes up"`
	Delay  sim.Ticks `toml:"delay" default:"0" range:"0,3600" doc:"Time before it starts to rise"`
	Trip   sim.Ticks `toml:"seconds" default:"30" range:"0.1,3600" doc:"Time that it takes to rise"`
	Tide   bool      `toml:"tide" default:"false" doc:"Whether it then ebbs, and starts again"`
}

func addHazard(b *mapBuilder, o object, p hazardProperties) {
	outline, parts, ok := b.polygon(o)
	if !ok {
		return
	}
	if p.Rise > 0 && (o.Shape != tiled.Rectangle || o.clockwise()%fixed.QuarterTurn != 0) {
		b.found.add(o.at, "only an upright rectangle can rise")
	}
	b.Hazards = append(b.Hazards, sim.Hazard{
		Kind: sim.HazardKind(p.Kind), Outline: outline, Parts: parts, Bounds: fixed.BoundsOf(outline),
		Damage: p.Damage, Rise: p.Rise, Delay: p.Delay, Trip: p.Trip, Tide: p.Tide,
	})
}
