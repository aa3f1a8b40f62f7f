package sim

import "ringout/sim/fixed"

// WallSpec is what a brawler can do on a wall.
type WallSpec struct {
	Jumps int32     `toml:"jumps" default:"0" range:"0,100" doc:"Jumps off a wall before landing"`
	Kick  fixed.Num `toml:"kick" default:"7" range:"0,100" unit:"units/s" doc:"Speed away from the wall of such a jump"`
	Slide fixed.Num `toml:"slide" default:"0" range:"0,100" unit:"units/s" doc:"Top speed of a fall while steering into a wall; 0 for no slide"`
	Cling Ticks     `toml:"cling" default:"0" range:"0,60" doc:"How long steering into a wall holds it still, before landing"`
}

// minWallNormalX is how nearly upright a wall is: it may overhang by 45°.
const minWallNormalX = fixed.One * 7 / 10

// touchWall remembers a wall that was touched in this step. Like a ledge, it has coyote time.
func touchWall(f *Frame, a *actor, side int8) {
	a.WallSide = side
	a.WallTouch = f.Tick.After(1)
}

// pressesWall reports whether it steers into a wall that it touched in the last step.
func (a *actor) pressesWall(now Tick) bool {
	return a.WallTouch.JustEnded(now) && a.move*Axis(a.WallSide) > 0
}

func (a *actor) canWallJump(now Tick) bool {
	c := a.character
	recent := a.WallTouch != 0 && now <= Tick(a.WallTouch)+Tick(c.Jump.Coyote)
	return recent && int32(a.Spent.WallJumps) < c.Wall.Jumps
}

func wallJump(f *Frame, a *actor) {
	c, away := a.character, fixed.Num(-a.WallSide)
	a.Spent.WallJumps++
	a.WallTouch = 0
	a.leap(c.Jump.Speed)
	a.body.Vel.X, a.Ground.Carry.X, a.Drift = 0, 0, 0
	a.lunge(away * c.Wall.Kick)
	foot := a.feet().Add(fixed.V(-away*c.Radius, c.Radius))
	f.EmitFor(a.id, Event{Type: WallJumped, Pos: foot, Dir: fixed.Vec{X: away * fixed.One}})
}
