package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// predict is where an opponent will be in some seconds, by dead reckoning from where it was last seen.
func (b *bot) predict(p sim.PlayerID, ahead fixed.Num) fixed.Vec {
	const longest = fixed.One * 3 / 5 // nobody holds a course for longer
	s, c := b.seen(p), b.sim.Character(p)
	t := min(ahead+seconds(b.skill.reaction), longest)
	pos, gravity := s.pos.Add(s.vel.Scale(t)), c.Move.Gravity
	switch {
	case s.grounded:
		pos.Y += max(height(s.hopSpeed, gravity, t), 0)
		return pos
	case s.floating:
		gravity = 0
	}
	pos.Y = s.pos.Y + height(s.vel.Y, gravity, t)

	// It comes down on the floor that is under the top of its arc.
	top := s.pos.Y
	if s.vel.Y > 0 && gravity > 0 {
		top += height(s.vel.Y, gravity, min(s.vel.Y.Div(gravity), t))
	}
	under, drop := b.nav.Under(fixed.V(pos.X, top-c.HalfHeight()), b.now)
	if floor := top - max(drop, 0); under.Floor != nav.NoFloor && pos.Y < floor {
		// How far it would have sunk into the floor tells how long ago it landed.
		since := (floor - pos.Y).Div(max(gravity.Mul(t)-s.vel.Y, fixed.One))
		pos.Y = floor + max(height(s.hopSpeed, c.Move.Gravity, min(since, t)), 0)
	}
	return pos
}

// height is how far something thrown upward has risen after some seconds.
func height(speed, gravity, t fixed.Num) fixed.Num { return (speed - gravity.Mul(t)/2).Mul(t) }

// plentyOfRoom is more floor than any push crosses.
const plentyOfRoom = 100 * fixed.One

// roomBehind is how far something at pos can be pushed to one side before it is over the void.
func (b *bot) roomBehind(pos fixed.Vec, toward fixed.Num) fixed.Num {
	under, _ := b.nav.Under(pos, b.now)
	if under.Floor == nav.NoFloor {
		return 0
	}
	if d, deadly := b.nav.EdgeDistance(under, toward, b.now); deadly {
		return d
	}
	return plentyOfRoom
}

// launchable reports whether the next hard hit launches an opponent.
func (b *bot) launchable(p sim.PlayerID) bool {
	s := b.seen(p)
	return s.cracked() && !s.launched.Running(b.now+sim.Tick(b.character.Dash.Delay))
}
