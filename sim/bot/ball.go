package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// ballGame is a ball game as one side sees it.
type ballGame struct {
	ball       *phys.Body
	radius     fixed.Num
	home, goal fixed.Vec
	forward    fixed.Num // the side on which it scores
}

// ballGame reports false unless the task is to push something that is in play.
func (b *bot) ballGame() (game ballGame, ok bool) {
	if b.task.Kind != sim.Push || !b.world.Bodies[b.task.Body].IsLive() {
		return game, false
	}
	game = ballGame{ball: &b.world.Bodies[b.task.Body], home: b.task.Home.Centre(), goal: b.task.Area.Centre()}
	game.forward = side(game.goal.X - game.home.X)
	game.radius = max(b.sim.Space().Place(game.ball).Shape.Radius, fixed.Half)
	return game, true
}

// playBall sends the side's nearest player after the ball. The next covers the
// goal when the ball is in its half, and the rest fight.
func (b *bot) playBall() bool {
	game, ok := b.ballGame()
	if !ok {
		return false
	}
	switch rank := b.rankToBall(&game); {
	case rank == 0:
		b.strike(&game)
	case rank == 1 && b.tactic != fetching && distance(game.ball.Pos, game.home) < distance(game.ball.Pos, game.goal):
		if !b.goalEnd.Running(b.now) {
			b.headFor(game.home.Lerp(game.ball.Pos, b.rand.Between(fixed.One/8, fixed.Half)))
			b.settle()
		}
	default:
		return false
	}
	return true
}

// rankToBall counts the team-mates who are better placed to play the ball.
func (b *bot) rankToBall(game *ballGame) (rank int) {
	cost := func(id sim.PlayerID) fixed.Num {
		pos := b.world.Body(id).Pos
		return distance(pos, game.ball.Pos) + max((pos.X-game.ball.Pos.X)*game.forward, 0)
	}
	mine := cost(b.id)
	for id := range b.seats() {
		if id != b.id && b.sim.Allies(b.id, id) && b.world.Players[id].Status == sim.Alive && cost(id) < mine {
			rank++
		}
	}
	return rank
}

// strike gets behind the ball, over it if need be, and then runs it forward.
func (b *bot) strike(game *ballGame) {
	at := game.ball.Pos
	at.X += game.ball.Vel.X / 4
	d := game.ball.Pos.Sub(b.body.Pos)
	behind, level := d.X*game.forward > game.radius/2, d.Y.Abs() < game.radius+b.character.HalfHeight()+fixed.Half
	switch {
	case behind && level:
	case level && d.X.Abs() < game.radius+3*fixed.One:
		// Running through it from here would be an own goal.
		at.X += game.forward * (game.radius + fixed.One)
		b.hop(2*game.radius + 2*fixed.One)
	default:
		at.X -= game.forward * (game.radius + b.rand.Between(fixed.One, 3*fixed.One))
	}
	b.headFor(at)
}

// drives reports whether a push from here would send the ball the right way.
func (b *bot) drives(game *ballGame) bool {
	d := game.ball.Pos.Sub(b.body.Pos)
	return d.X*game.forward > d.Y.Abs() && (game.goal.X-game.ball.Pos.X)*game.forward > 0
}

// risksOwnGoal reports whether an attack on the foe might send the ball the wrong way.
func (b *bot) risksOwnGoal() bool {
	game, playing := b.ballGame()
	if !playing {
		return false
	}
	toFoe, toBall := b.foePos.X-b.body.Pos.X, game.ball.Pos.X-b.body.Pos.X
	return side(toFoe) != game.forward && side(toBall) != game.forward && toBall.Abs() < toFoe.Abs()+ballShotRange/2
}
