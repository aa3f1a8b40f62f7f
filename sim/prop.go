package sim

import "ringout/sim/fixed"

// PropKind is something to knock about.
type PropKind struct {
	Asset
	Look        string    `toml:"look" default:"cube" choices:"ball,cube,barrel,crate,bouncy,football" doc:"Which built-in prop it is painted like; or a [picture](#a-look-that-is-a-picture)"`
	Picture     Picture   `toml:"-"` // from a look that is a table
	Sound       Media     `toml:"sound" default:"" doc:"Replaces the sound of its collisions"`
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

// Prop is what the rules keep of a prop. Its kind, id and place are in its body.
type Prop struct {
	Health       fixed.Num // until it is lit
	Knock        fixed.Num // the strength of its sender's dash that it still carries
	Credit       Credit    // who sent it
	Fuse         Timer     // idle until it is lit; a piece goes when it ends
	HurtCooldown Timer     // running while it cannot hurt again
}

func (f *Frame) prop(t Target) (*Prop, *PropKind) {
	return f.Prop(t), f.PropKind(&f.Bodies[t])
}

func applyPropGravity(f *Frame) {
	for _, t := range f.props {
		body := &f.Bodies[t]
		kind := f.PropKind(body)
		body.Gravity = cappedGravity(body.Vel.Y, kind.Gravity, kind.FallSpeed)
		body.Spin -= PerTick(body.Spin.Mul(kind.SpinDrag))
	}
}

func strikeProp(f *Frame, t Target, hit Hit) {
	prop, kind := f.prop(t)
	body := &f.Bodies[t]
	f.space.Push(body, hit.Impulse, hit.At)
	if hit.By != Nobody {
		prop.send(f.credit(hit.Cause))
	}
	damageProp(f, prop, kind, hit.Damage)
	if hit.DamageType == ByDash {
		hit.Damage = hit.Impulse.Len() // a dash takes no health, but it does break scenery
	}
	if hit.DamageType != ByProp || hit.Impulse != (fixed.Vec{}) { // a collision is left to smashScenery
		wearDown(f, f.featureAt(t), hit.Damage, hit.By)
	}
}

func damageProp(f *Frame, prop *Prop, kind *PropKind, damage fixed.Num) {
	if prop.Health > 0 {
		prop.Health -= damage
		if prop.Health <= 0 {
			prop.Fuse = f.Tick.After(kind.Burst.Fuse)
		}
	}
}

// send credits what the prop does next. The knock that it carries is its last sender's alone.
func (p *Prop) send(credit Credit) {
	if credit.By != p.Credit.By {
		p.Knock = 0
	}
	p.Credit = credit
}

// dashedBy is the player whose knock the prop carries, or Nobody.
func (p *Prop) dashedBy() PlayerID {
	if p.Knock == 0 {
		return Nobody
	}
	return p.Credit.By
}

// sender is the cause of what a prop does.
func (p *Prop) sender(now Tick) Cause { return Cause{By: p.Credit.at(now).By, DamageType: ByProp} }

// burstProps sets off the props whose fuses end. Their blasts light their neighbours'.
func burstProps(f *Frame) {
	for _, t := range f.props {
		if prop, kind := f.prop(t); prop.Fuse.JustEnded(f.Tick) && !t.IsMapBody() {
			e := Explosion{
				Cause: prop.sender(f.Tick), At: f.Bodies[t].Pos,
				Radius: kind.Burst.Radius, Damage: kind.Burst.Damage, Push: kind.Burst.Push,
			}
			removeProp(f, t)
			f.Explode(e)
		}
	}
}
