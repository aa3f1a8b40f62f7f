package sim

import "ringout/sim/fixed"

// BulletKind is anything that is fired or thrown.
type BulletKind struct {
	Asset
	Look    string    `toml:"look" default:"tracer" doc:"Which built-in bullet it looks like"`
	Damage  fixed.Num `toml:"damage" range:"0,10000" doc:"Health that a hit takes; for a blast, at its centre"`
	Range   fixed.Num `toml:"range" range:"0.1,2000" unit:"units" doc:"How far it flies"`
	Push    fixed.Num `toml:"push" default:"0" range:"0,500" doc:"Impulse of a hit; for a blast, at its centre"`
	Gravity fixed.Num `toml:"gravity" default:"0" range:"0,200" unit:"units/s²" doc:"Downward pull; only what falls lands on one-way platforms"`
	Fuse    Ticks     `toml:"fuse" default:"0" range:"0,60" doc:"Time after which it ends by itself; 0 for never"`
	Impact  Impact    `toml:"impact" default:"{ kind = 'direct' }" doc:"What it does to what it hits"`
}

// Impact is what a bullet does.
type Impact interface {
	// Strike acts on what was hit, and says what becomes of the bullet.
	Strike(f *Frame, b *Bullet, at Contact) Outcome
	// Expire is called when the bullet's range or fuse runs out.
	Expire(f *Frame, b *Bullet)
}
