package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// LedgeSpec is how a falling brawler catches the edge of a solid that it steers toward.
type LedgeSpec struct {
	Grabs  int32     `toml:"grabs" default:"0" range:"0,100" doc:"Ledges that it can catch before landing"`
	Reach  fixed.Num `toml:"reach" default:"0.4" range:"0.1,2" unit:"units" doc:"How far past its side and its head it reaches"`
	PullUp Ticks     `toml:"pull_up" default:"0.2" range:"0.02,10" doc:"Time on a ledge after which steering toward it climbs up"`
	Hang   Ticks     `toml:"hang" default:"2" range:"0.02,60" doc:"Time after which it loses its grip"`
}

const (
	// gripSpeed is the greatest change of speed that a push can make without breaking a grip.
	gripSpeed = 3 * fixed.One
	// settleRate is the share a second of the way to its hanging place that a brawler moves.
	settleRate = 20
	// ledgeClearance is how far a pull-up lifts the feet above the ledge.
	ledgeClearance = fixed.One / 2
	// ledgeLip is how far under a ledge's top its wall is looked for.
	ledgeLip = fixed.One / 16
)

// grabLedges lets the falling catch a ledge, and drops those whose ledge is gone.
func grabLedges(f *Frame) {
	for _, a := range f.living {
		switch {
		case a.Stance == Hanging:
			if _, there := findLedge(f, a, a.WallSide); !there || a.Grounded {
				a.Stance = Free
			}
		case a.reachesForLedge():
			side := int8(fixed.Num(a.move).Sign())
			if corner, found := findLedge(f, a, side); found {
				grab(f, a, corner, side)
			}
		}
	}
}

func (a *actor) reachesForLedge() bool {
	falling := a.alive() && !a.Grounded && a.body.Vel.Y <= 0 && a.Stance != Pounding
	return falling && a.move != 0 && !a.held.Has(Down) && int32(a.Spent.Grabs) < a.character.Ledge.Grabs
}

// findLedge casts rays for the corner of a solid between a brawler's centre and the top of its reach.
func findLedge(f *Frame, a *actor, side int8) (corner fixed.Vec, found bool) {
	c, centre := a.character, a.body.Pos
	filter := phys.Filter{NoDynamic: true}
	x := centre.X + fixed.Num(side)*(c.Radius+c.Ledge.Reach)
	hand := fixed.V(x, centre.Y+c.HalfHeight()+c.Ledge.Reach)

	top, ok := f.solver.Cast(hand, fixed.V(x, centre.Y), filter)
	if !ok || targetOf(top.Collider) != Scenery || top.Normal.Y < a.minGroundY {
		return corner, false
	}
	y := top.Point.Y - ledgeLip
	wall, ok := f.solver.Cast(fixed.V(centre.X, y), fixed.V(x, y), filter)
	if !ok || wall.Normal.Y >= a.minGroundY {
		return corner, false // a slope, on which it will land
	}
	// A seam between two stacked solids is no ledge, and neither is a step.
	overhead := fixed.V(centre.X, hand.Y)
	_, overFloor := f.floorBelow(centre, c.HalfHeight()+ledgeClearance)
	open := f.lineOfSight(centre, overhead) && f.lineOfSight(overhead, hand)
	return fixed.V(wall.Point.X, top.Point.Y), open && !overFloor
}

func grab(f *Frame, a *actor, corner fixed.Vec, side int8) {
	a.Spent.Grabs++
	a.Stance, a.Ledge, a.WallSide, a.HangTime = Hanging, corner, side, 0
	a.body.Vel, a.Ground.Carry, a.Drift = fixed.Vec{}, fixed.Vec{}, 0
	f.EmitFor(a.id, Event{Type: Grabbed, Pos: corner, Dir: fixed.Vec{X: fixed.Int(side)}})
}

// hang steers a brawler on a ledge: it jumps, climbs, lets go or stays.
func hang(f *Frame, a *actor) {
	c := a.character
	toward := a.move * Axis(a.WallSide)
	a.HangTime++
	a.body.Vel, a.Drift = fixed.Vec{}, 0
	switch {
	case a.pressed.Has(Jump) || a.JumpBuffer.Running(f.Tick):
		startJump(f, a, max(c.Jump.Speed, a.pullUpSpeed()), Event{})
		a.pressed &^= Jump // or it would be an air jump too
		a.Rising = false   // a tap must clear the ledge
	case toward > 0 && a.HangTime >= c.Ledge.PullUp:
		startJump(f, a, a.pullUpSpeed(), Event{})
		a.Rising = false
	case toward < 0 || a.held.Has(Down) || a.HangTime >= c.Ledge.Hang:
		a.Stance = Free
		a.pressed &^= Down // letting go is no ground pound
	default:
		place := a.Ledge.Sub(fixed.V(fixed.Num(a.WallSide)*c.Radius, c.HalfHeight()/2))
		a.body.Vel = limitSpeed(place.Sub(a.body.Pos).Scale(fixed.Int(settleRate)))
		a.body.Gravity = fixed.Vec{}
	}
}

// pullUpSpeed is the speed of a jump that just clears the ledge: v² = 2gh.
func (a *actor) pullUpSpeed() fixed.Num {
	height := max(a.Ledge.Y+ledgeClearance-a.feet().Y, 0)
	return (2 * a.character.Move.Gravity.Mul(height)).Sqrt()
}
