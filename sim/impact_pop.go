package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/part"
)

func init() { part.Register[Impact]("pop", Pop{}) }

// Pop acts as another impact does, and adds a small blast where a hit ends the bullet.
type Pop struct {
	Impact Impact    `toml:"impact" default:"{ kind = 'direct' }" doc:"What the bullet itself does"`
	Radius fixed.Num `toml:"radius" default:"1.5" range:"0.1,100" unit:"units" doc:"Reach of the blast, which spares the shooter"`
	Share  fixed.Num `toml:"share" default:"0.5" range:"0,1" doc:"Share of the bullet's damage and push that the blast has"`
}

// Strike implements Impact.
func (p Pop) Strike(f *Frame, b *Bullet, at Contact) Outcome {
	outcome := p.Impact.Strike(f, b, at)
	if outcome.stopsAt(at) {
		damage, push := f.Strength(b)
		f.Explode(Explosion{
			Cause: b.Cause, At: b.Pos, Radius: p.Radius,
			Damage: damage.Mul(p.Share), Push: push.Mul(p.Share), SparesOwner: true,
		})
	}
	return outcome
}

// Expire implements Impact.
func (p Pop) Expire(f *Frame, b *Bullet) { p.Impact.Expire(f, b) }

// Describe implements Describer.
func (p Pop) Describe(t *Traits) { t.Add(p.Impact) }
