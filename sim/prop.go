package sim

import "ringout/sim/fixed"

// PropKind is something to knock about.
type PropKind struct {
	Asset
	Look        string    `toml:"look" default:"cube" doc:"Which built-in prop it is painted like"`
	Shape       Form      `toml:"shape" doc:"Its shape"`
	Mass        fixed.Num `toml:"mass" range:"0.25,20" doc:"An impulse changes speed by its size over this"`
	Friction    fixed.Num `toml:"friction" default:"0.6" range:"0,2" doc:"Grip on what it touches"`
	Restitution fixed.Num `toml:"bounce" default:"0.1" range:"0,1" doc:"Share of its speed that it keeps in a bounce"`
	Gravity     fixed.Num `toml:"gravity" default:"30" range:"0,200" unit:"units/s²" doc:"Downward pull"`
	FallSpeed   fixed.Num `toml:"fall_speed" default:"13" range:"1,100" unit:"units/s" doc:"Gravity adds nothing past this"`
	SpinDrag    fixed.Num `toml:"spin_drag" default:"0" range:"0,30" unit:"a second" doc:"Share of its spin that is lost, which brings a ball to rest"`
	HurtSpeed   fixed.Num `toml:"hurt_speed" default:"14" range:"1,1000" unit:"units/s" doc:"Speed from which it hurts whom it hits"`
	Damage      fixed.Num `toml:"damage" default:"10" range:"0,1000" doc:"Health that it takes at that speed; more when faster"`
	Burst       BurstSpec `toml:"burst"`
}

// BurstSpec makes a prop explosive.
type BurstSpec struct {
	Health fixed.Num `toml:"health" default:"0" range:"0,10000" doc:"Damage that lights its fuse; 0 for a prop that never bursts"`
	Fuse   Ticks     `toml:"fuse" default:"0.25" range:"0.02,60" doc:"Time from being lit to bursting"`
	Radius fixed.Num `toml:"radius" default:"4" range:"0.1,100" unit:"units" doc:"Reach of the blast"`
	Damage fixed.Num `toml:"damage" default:"60" range:"0,10000" doc:"Health that the blast takes at its centre"`
	Push   fixed.Num `toml:"push" default:"30" range:"0,500" doc:"Impulse of the blast at its centre"`
}
