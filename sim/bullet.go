package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// BulletKind is anything that is fired or thrown.
type BulletKind struct {
	Asset
	Look    string    `toml:"look" default:"tracer" choices:"tracer,pellet,rocket,grenade,rail,disc,sticky,gust,harpoon,slash,smash,buckshot,slug,dart,spark,beam,flame,missile,cluster,bomblet,bottle,fire,mine,vortex,boomerang,hook,pulse" doc:"Which built-in bullet it looks like; or a [picture](#a-look-that-is-a-picture)"`
	Picture Picture   `toml:"-"` // from a look that is a table
	Sound   Media     `toml:"sound" default:"" doc:"Replaces the sound of a weapon's bullet as it hits or bursts"`
	Damage  fixed.Num `toml:"damage" range:"0,10000" doc:"Health that a hit takes; for a blast, at its centre"`
	Range   fixed.Num `toml:"range" range:"0.1,2000" unit:"units" doc:"How far it flies"`
	Push    fixed.Num `toml:"push" default:"0" range:"0,500" doc:"Impulse of a hit; for a blast, at its centre"`
	Lift    fixed.Num `toml:"lift" default:"0" range:"0,500" doc:"Upward impulse of a hit that is no blast"`
	Stun    Ticks     `toml:"stun" default:"0" range:"0,10" doc:"How long such a hit takes away control"`
	Gravity fixed.Num `toml:"gravity" default:"0" range:"0,200" unit:"units/s²" doc:"Downward pull; only what falls lands on one-way platforms"`
	Drag    fixed.Num `toml:"drag" default:"0" range:"0,30" unit:"a second" doc:"Share of its speed that is lost"`
	Bounces int32     `toml:"bounces" default:"0" range:"0,100" doc:"How often it glances off walls before its impact acts on one"`
	Limit   int32     `toml:"limit" default:"0" range:"0,512" doc:"How many one player may have out, before the oldest goes; 0 for no limit"`
	Fuse    Ticks     `toml:"fuse" default:"0" range:"0,60" doc:"Time after which it ends by itself; 0 for never"`
	Flight  Flight    `toml:"flight" default:"{ kind = 'ballistic' }" doc:"What it does on each tick"`
	Impact  Impact    `toml:"impact" default:"{ kind = 'direct' }" doc:"What it does to what it hits"`
}

// Flight is what a bullet does by itself.
type Flight interface {
	// Steer is called each tick before the bullet moves, also while it is Stuck. It answers Pass, Stop or
	// Expire. It may change Vel, and keeps its memory in Active and Memory.
	Steer(f *Frame, b *Bullet) Outcome
}

// Impact is what a bullet does to others.
type Impact interface {
	// Strike acts on what was hit, and says what becomes of the bullet.
	Strike(f *Frame, b *Bullet, at Contact) Outcome
	// Expire is called when the bullet's range or fuse runs out, or a part answers Expire.
	Expire(f *Frame, b *Bullet)
}

// Outcome is what becomes of a bullet.
type Outcome uint8

// The outcomes.
const (
	Stop   Outcome = iota // it is gone
	Pass                  // it flies on, and never hits that target again; scenery stops it all the same
	Bounce                // it is reflected
	Stick                 // it stays on the target until its fuse ends
	Expire                // it ends here, as if its fuse had run out
)

// stopsAt reports whether the outcome of a hit ends the bullet without its expiring.
func (o Outcome) stopsAt(at Contact) bool { return o == Stop || o == Pass && !at.Target.Movable() }

// Contact is where a bullet meets something.
type Contact struct {
	Target Target
	Point  fixed.Vec // just outside the surface
	Normal fixed.Vec

	collider phys.Collider
}

// Bullet is one bullet or grenade in flight.
type Bullet struct {
	Pos       fixed.Vec
	Vel       fixed.Vec
	Anchor    fixed.Vec // its place on the body that it is Stuck to
	RangeLeft fixed.Num
	Boost     fixed.Num // the share that is added to its damage and push, up to MaxBoost
	Memory    int32     // its flight's own
	ID        EntityID
	Fuse      Timer // idle for a kind without one
	Cause
	Host       Ref // the body that it is on or in, which its casts skip
	Kind       BulletID
	Ignored    Players // its owner's side, and whoever it has passed
	Bounces    int16
	Age        int16 // ticks since it was launched or parried
	Generation uint8 // 0 from a weapon, and one more for a shard
	Active     bool  // its flight's own, and shown: armed, locked on or turned back
	Stuck      bool
	Counted    bool // toward its owner's accuracy
}

// MaxBoost is the most that a charge adds to a bullet.
const MaxBoost = 4 * fixed.One

// Launch is a bullet about to leave.
type Launch struct {
	Cause
	Kind         BulletID
	From, Muzzle fixed.Vec // the shooter's centre, and where the bullet appears
	Speed        fixed.Num
	Boost        fixed.Num
	Aim          fixed.Angle
	Facing       int8
	Generation   uint8
}

// ShardOf is a launch from where a bullet is, with the same owner and boost.
func (w *World) ShardOf(b *Bullet, kind BulletID, aim fixed.Angle, speed fixed.Num) Launch {
	return Launch{
		Cause: b.Cause, Kind: kind, From: b.Pos, Muzzle: b.Pos, Speed: speed, Boost: b.Boost,
		Aim: aim, Facing: w.Brawlers[b.By].Facing, Generation: b.Generation + 1,
	}
}

// Turned aims a launch higher by an angle, whichever way the shooter faces.
func (l Launch) Turned(by fixed.Angle) Launch {
	l.Aim += by * fixed.Angle(l.Facing)
	return l
}

// KindOf is the asset that a bullet was made from, with its owner's perks.
func (s *Sim) KindOf(b *Bullet) *BulletKind { return &s.Catalog(b.By).Bullets[b.Kind] }

// HitOf is what a bullet deals on a plain hit: its damage, and its push along its flight.
func (s *Sim) HitOf(b *Bullet) Hit {
	kind := s.KindOf(b)
	dir, _ := b.Vel.Unit()
	damage, push := s.Strength(b)
	impulse := dir.Scale(push).Add(fixed.Vec{Y: kind.Lift})
	return Hit{Cause: b.Cause, At: b.Pos, Damage: damage, Impulse: impulse, Stun: kind.Stun}
}

// Strength is a bullet's damage and push, with its boost.
func (s *Sim) Strength(b *Bullet) (damage, push fixed.Num) {
	const mostPush = 500 * fixed.One // the end of its range, on which products further on depend
	kind := s.KindOf(b)
	return kind.Damage + kind.Damage.Mul(b.Boost), min(kind.Push+kind.Push.Mul(b.Boost), mostPush)
}

// ForgetHits lets a bullet strike again what it has passed through.
func (s *Sim) ForgetHits(b *Bullet) { b.Ignored, b.Host = s.seats[b.By].side, Ref{} }

// Land deals a bullet's hit, with a spark where it is not a brawler that is hit.
func (f *Frame) Land(b *Bullet, at Contact, hit Hit) {
	if !at.Target.IsBrawler() {
		f.Emit(b.event(Sparked, at.Normal, 0))
	}
	if !at.Target.Movable() {
		wearDown(f, f.featureOf(at.collider), hit.Damage, hit.By)
	}
	if f.actors[b.By].wouldRide(at.Point) {
		hit.Impulse.Y = min(hit.Impulse.Y, 0)
	}
	hit = withParryBonus(f, hit)
	if f.ApplyHit(at.Target, hit) && at.Target.IsBrawler() {
		f.CountHit(b)
	}
}

// wouldRide reports whether lifting something at a point would lift the shooter
// too: it is beneath, and no firm ground takes the reaction. That would be flight.
func (a *actor) wouldRide(point fixed.Vec) bool {
	braced := a.Grounded && !a.Under.Movable()
	offset := a.body.Pos.Sub(point)
	return a.alive() && !braced && offset.Y > offset.X.Abs()
}

// CountHit counts a bullet toward its owner's accuracy, once. Land does so by itself.
func (f *Frame) CountHit(b *Bullet) {
	if b.DamageType == ByWeapon && !b.Counted {
		b.Counted = true
		f.Players[b.By].Stats.Hits++
	}
}

func (b *Bullet) event(what EventType, dir fixed.Vec, power fixed.Num) Event {
	e := b.Cause.event(what, b.By, Nobody, b.Pos)
	e.Dir, e.Power = dir, power
	return e
}

// step is how far the bullet goes in a tick.
func (b *Bullet) step() fixed.Vec { return fixed.V(PerTick(b.Vel.X), PerTick(b.Vel.Y)) }
