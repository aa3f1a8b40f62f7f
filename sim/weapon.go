package sim

import "ringout/sim/fixed"

// Weapon holds what all weapons share. What varies is the Pattern that spawns
// the bullets, and the bullets themselves.
type Weapon struct {
	Asset
	Look     string    `toml:"look" default:"machine-gun" doc:"Which built-in gun it looks and sounds like"`
	FireRate Period    `toml:"fire_rate" range:"0.05,60" doc:"Shots a second"`
	Force    fixed.Num `toml:"shoot_force" range:"1,1000" unit:"units/s" doc:"Speed of its bullets"`
	Grip     fixed.Vec `toml:"position_offset" default:"[0, -0.1]" range:"-5,5" unit:"units" doc:"From the brawler's centre to the grip, when facing right"`
	Muzzle   fixed.Vec `toml:"fire_spot_offset" default:"[1, 0]" range:"-5,5" unit:"units" doc:"From the grip to the muzzle; turns with the aim"`
	Bullet   BulletID  `toml:"bullet" doc:"What it fires"`
	Ammo     int32     `toml:"ammo" range:"1,10000" doc:"Rounds in a magazine"`
	Rest     Ticks     `toml:"reload_delay" default:"1" range:"0,600" doc:"Time without firing before rounds come back"`
	Reload   Ticks     `toml:"reload_time" default:"1" range:"0.02,600" doc:"Time for a whole magazine to come back"`
	Recoil   fixed.Num `toml:"recoil" default:"0" range:"0,200" doc:"Impulse on the shooter, against the aim"`
	Pattern  Pattern   `toml:"pattern" default:"{ kind = 'single' }" doc:"How a shot spawns its bullets"`
}

// Pattern spawns the bullets of one shot.
type Pattern interface {
	Spawn(f *Frame, shot Launch)
}
