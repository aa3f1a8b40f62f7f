package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/part"
)

func init() { part.Register[Impact]("cluster", Cluster{}) }

// Cluster acts as another impact does, and throws up shards where the bullet ends.
type Cluster struct {
	Impact  Impact    `toml:"impact" default:"{ kind = 'direct' }" doc:"What the bullet itself does"`
	Bullet  BulletID  `toml:"bullet" doc:"What a shard is"`
	Speed   fixed.Num `toml:"speed" default:"12" range:"1,1000" unit:"units/s" doc:"Speed of the shards"`
	Pattern Pattern   `toml:"pattern" default:"{ kind = 'spread', bullets = 5, angle = 50 }" doc:"How they are spawned, around straight up"`
}

// Strike implements Impact.
func (c Cluster) Strike(f *Frame, b *Bullet, at Contact) Outcome {
	outcome := c.Impact.Strike(f, b, at)
	if outcome.stopsAt(at) {
		c.scatter(f, b)
	}
	return outcome
}

// Expire implements Impact.
func (c Cluster) Expire(f *Frame, b *Bullet) {
	c.Impact.Expire(f, b)
	c.scatter(f, b)
}

func (c Cluster) scatter(f *Frame, b *Bullet) {
	c.Pattern.Spawn(f, f.ShardOf(b, c.Bullet, fixed.QuarterTurn, c.Speed))
}

// Describe implements Describer.
func (c Cluster) Describe(t *Traits) {
	fan := Traits{Bullets: 1}
	fan.Add(c.Pattern)
	t.Add(c.Impact)
	t.Shards, t.Shard = fan.Bullets, c.Bullet
}
