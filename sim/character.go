package sim

import "ringout/sim/fixed"

// Character is a kind of brawler: its body, its moves and its loadout.
type Character struct {
	Asset
	Look    string     `toml:"look" default:"ranger" choices:"ranger,gunner,breacher,sniper,trickster,skipper,courier,pilot" doc:"Which built-in silhouette it has; or a [picture](#a-look-that-is-a-picture)"`
	Picture Picture    `toml:"-"` // from a look that is a table
	Sound   Media      `toml:"sound" default:"" doc:"Replaces the sound of its taunt"`
	Weapons []WeaponID `toml:"weapons" range:"0,4" doc:"Loadout; the brawler starts on the first"`
	Radius  fixed.Num  `toml:"radius" range:"0.2,2" unit:"units" doc:"Radius of the capsule"`
	Height  fixed.Num  `toml:"height" range:"0.4,6" unit:"units" doc:"Height of the capsule, never less than its width"`
	Mass    fixed.Num  `toml:"mass" range:"0.5,20" doc:"An impulse changes speed by its size over this"`

	Health  HealthSpec  `toml:"health"`
	Move    MoveSpec    `toml:"move"`
	Jump    JumpSpec    `toml:"jump"`
	Wall    WallSpec    `toml:"wall"`
	Ledge   LedgeSpec   `toml:"ledge"`
	Sprint  SprintSpec  `toml:"sprint"`
	Jet     JetSpec     `toml:"jet"`
	Pound   PoundSpec   `toml:"pound"`
	Dash    DashSpec    `toml:"dash"`
	Grenade GrenadeSpec `toml:"grenade"`
}

// HealthSpec is how much a brawler can take, and how its health regenerates.
type HealthSpec struct {
	Full  fixed.Num `toml:"full" range:"1,10000" doc:"Health of a new brawler"`
	Delay Ticks     `toml:"delay" range:"0,600" doc:"Time without damage before health comes back"`
	Rate  fixed.Num `toml:"rate" range:"0,10000" unit:"a second" doc:"How fast health comes back"`
}

// MoveSpec is how a brawler runs and falls.
type MoveSpec struct {
	Speed        fixed.Num   `toml:"speed" range:"0,50" unit:"units/s" doc:"Run speed"`
	Acceleration fixed.Num   `toml:"acceleration" range:"1,1000" unit:"units/s²" doc:"How fast steering changes speed"`
	Gravity      fixed.Num   `toml:"gravity" range:"1,200" unit:"units/s²" doc:"Downward pull"`
	FallSpeed    fixed.Num   `toml:"fall_speed" range:"1,100" unit:"units/s" doc:"Gravity adds nothing past this"`
	Slope        fixed.Angle `toml:"slope" range:"0,75" doc:"Steepest surface that counts as ground"`
	Drag         Drag        `toml:"drag"`
}

// Drag wears down speed that a brawler did not steer itself.
type Drag struct {
	Rate  fixed.Num `toml:"rate" range:"0,30" unit:"a second" doc:"Share of the speed that is lost"`
	Brake fixed.Num `toml:"brake" range:"0.1,500" unit:"units/s²" doc:"Speed that is lost besides, which ends the slide"`
}

// JumpSpec is how a brawler jumps.
type JumpSpec struct {
	Speed  fixed.Num `toml:"speed" range:"0,100" unit:"units/s" doc:"Upward speed of a jump"`
	InAir  int32     `toml:"in_air" range:"0,100" doc:"Further jumps before landing"`
	Cut    fixed.Num `toml:"cut" range:"0,1" doc:"Share of the rise that is kept on letting go"`
	Coyote Ticks     `toml:"coyote" range:"0,1" doc:"How long after leaving a ledge a jump still counts"`
	Buffer Ticks     `toml:"buffer" range:"0,1" doc:"How long before landing a press still counts"`

	AirDash fixed.Num `toml:"air_dash" default:"0" range:"0,100" unit:"units/s" doc:"Speed that a jump in the air adds, the way it steers"`
	Glide   fixed.Num `toml:"glide" default:"0" range:"0,100" unit:"units/s" doc:"Top speed of a fall while jump is held; 0 for no glide"`
}

// DashSpec is the charged dash.
type DashSpec struct {
	Charge        Ticks     `toml:"charge" range:"0.02,60" doc:"Time to a full charge"`
	LeastStrength fixed.Num `toml:"least_strength" range:"0,1" doc:"Strength of a tap"`
	Impulse       fixed.Num `toml:"impulse" range:"0,500" doc:"Impulse on the dasher at full charge"`
	Delay         Ticks     `toml:"delay" range:"0.02,5" doc:"Time from the release to the dash"`
	Active        Ticks     `toml:"active" range:"0.02,5" doc:"Time during which the dash hits"`
	Cooldown      Ticks     `toml:"cooldown" range:"0,60" doc:"Time from the release to the next charge"`
	Knockback     fixed.Num `toml:"knockback" range:"0,500" doc:"Impulse on each target at full charge"`
	Stun          Ticks     `toml:"stun" range:"0,10" doc:"How long a full hit takes away control"`
	Reach         fixed.Num `toml:"reach" range:"0,20" unit:"units" doc:"Centre of the hit shape, ahead of the brawler"`
	Shape         Form      `toml:"shape" doc:"The hit shape"`
	Disarms       bool      `toml:"disarms" default:"false" doc:"Whether it cannot fire or throw from the start of a charge to the end of the dash"`
	PropShare     fixed.Num `toml:"prop_share" default:"0" range:"0,2" doc:"Share of the knockback and stun that a dashed prop carries to the first brawler it hits"`
	Drag          Drag      `toml:"drag"`
	Parry         ParrySpec `toml:"parry"`
}

// GrenadeSpec is what the grenade button throws.
type GrenadeSpec struct {
	Bullet   BulletID  `toml:"bullet" doc:"What is thrown"`
	Speed    fixed.Num `toml:"speed" range:"0,200" unit:"units/s" doc:"Speed of the throw"`
	Cooldown Ticks     `toml:"cooldown" range:"0.02,600" doc:"Time between throws"`
	Pattern  Pattern   `toml:"pattern" default:"{ kind = 'single' }" doc:"How a throw spawns its grenades"`
}

// HalfHeight is the distance from a brawler's centre to its feet.
func (c *Character) HalfHeight() fixed.Num { return max(c.Height/2, c.Radius) }

// BoundsAt is the least rectangle around a brawler with its centre at a point.
func (c *Character) BoundsAt(centre fixed.Vec) fixed.Rect {
	return fixed.Around(centre, fixed.V(c.Radius, c.HalfHeight()))
}
