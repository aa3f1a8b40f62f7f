package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// A prop is dashed from close by, at a foe who is level with it and in this range.
const (
	propReach                    = 3 * fixed.One
	propSearchRange              = 9 * fixed.One
	nearestPropShot, farPropShot = 2 * fixed.One, 16 * fixed.One
	propLane                     = fixed.One * 3 / 2 // how far off level the foe may be
)

// chooseProp looks for one that it can soon get behind, and send at the foe.
func (b *bot) chooseProp() (found bool) {
	least := propSearchRange
	for _, t := range b.perception.props {
		if spot, ok := b.behindProp(t); ok {
			if d := distance(spot, b.body.Pos); d < least {
				b.prop, b.destination, least, found = t, spot, d, true
			}
		}
	}
	return found
}

// behindProp is where to stand to send a prop at the foe, if it lies still and on the foe's level.
func (b *bot) behindProp(t sim.Target) (spot fixed.Vec, ok bool) {
	const mostSpeed = 6 * fixed.One
	body := &b.world.Bodies[t]
	d := b.foePos.Sub(body.Pos)
	_, foeHeight := b.nav.Under(b.foePos, b.now)
	level := (d.Y - foeHeight + b.character.HalfHeight()).Abs() < propLane
	if !level || d.X.Abs() > farPropShot || distance(body.Vel, fixed.Vec{}) > mostSpeed {
		return spot, false
	}
	spot = body.Pos.Sub(fixed.Vec{X: side(d.X) * (b.character.Dash.Reach + fixed.Half)})
	return spot, b.roomBehind(spot, -d.X) > fixed.Half
}

// lineUp keeps it behind its prop, and reports false once that is of no more use.
func (b *bot) lineUp() bool {
	if b.foe == sim.Nobody || !b.world.Bodies[b.prop].IsLive() {
		return false
	}
	spot, ok := b.behindProp(b.prop)
	if !ok {
		return b.chooseProp()
	}
	b.destination = spot
	if d := b.world.Bodies[b.prop].Pos.X - b.body.Pos.X; d.Abs() < propReach && side(d) != side(b.foePos.X-spot.X) {
		b.hop(dodgeHeight) // it is on the wrong side
	}
	return true
}

// chanceOnProp sends the ball toward the goal, or a prop at the foe.
func (b *bot) chanceOnProp() fixed.Num {
	game, playing := b.ballGame()
	if playing && b.strength() > leastBallKick && b.drives(&game) && b.inReach(game.ball.Pos) == game.forward {
		return game.forward
	}
	if playing || b.foe == sim.Nobody || b.shielded(b.foe) {
		return 0
	}
	for _, t := range b.perception.props {
		pos := b.world.Bodies[t].Pos
		if (pos.X-b.body.Pos.X).Abs() < propReach && b.carriesToFoe(t) && b.inReach(pos) == side(b.foePos.X-pos.X) {
			return side(b.foePos.X - pos.X)
		}
	}
	return 0
}

// carriesToFoe reports whether a prop that is dashed now would get to the foe before the foe is gone.
func (b *bot) carriesToFoe(t sim.Target) bool {
	const longestTrip = fixed.One * 2 / 5 // seconds
	spec, pos := &b.character.Dash, b.world.Bodies[t].Pos
	speed := spec.Knockback.Mul(b.strength()).Div(b.kindOf(t).Mass)
	d := b.predict(b.foe, seconds(spec.Delay)+longestTrip/2).Sub(pos)
	reach := max(speed.Mul(longestTrip), nearestPropShot) + fixed.One
	return d.Y.Abs() < propLane && d.X.Abs() < min(reach, farPropShot) && b.lineOfSight(pos, pos.Add(d))
}
