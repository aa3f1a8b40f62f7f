// Package nav finds ways across a map from its geometry alone: where a brawler
// can stand, which jumps join those floors, and how to steer through one. It
// knows nothing of opponents, weapons, props or modes.
//
// One pilot steers every flight. It is rehearsed against a rough model of the
// scenery to build the links, again before each take-off, and then flies for real.
package nav

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// gait is all about a character that decides where it can go.
type gait struct {
	radius, height      fixed.Num
	speed, acceleration fixed.Num
	gravity, fallSpeed  fixed.Num
	jump, cut           fixed.Num
	airJumps            int32
	slope               fixed.Angle
}

func gaitOf(c *sim.Character) gait {
	return gait{
		radius: c.Radius, height: 2 * c.HalfHeight(),
		speed: max(c.Move.Speed, fixed.Half), acceleration: c.Move.Acceleration,
		gravity: c.Move.Gravity, fallSpeed: c.Move.FallSpeed, slope: c.Move.Slope,
		jump: c.Jump.Speed, cut: c.Jump.Cut, airJumps: c.Jump.InAir,
	}
}

// rise is how high one jump goes.
func (g *gait) rise() fixed.Num { return g.jump.Mul(g.jump).Div(2 * g.gravity) }

// Nav is one map as a brawler of one gait can travel it. It holds scratch
// memory for searches, so it serves one goroutine.
type Nav struct {
	gait    gait
	bounds  fixed.Rect
	terrain terrain
	floors  []floor
	movers  []FloorID
	rotors  []rotor
	spots   []spot
	search  search
}

// The limits on work and memory. They are far above what a drawn map needs;
// past them, the rest of the scenery is left out and bots play worse.
const (
	maxSpans  = 600_000 // in all of an atlas: scenery 150,000 units wide
	maxFloors = 8192
)

// Atlas makes the Navs of one map. Characters who move alike share one.
type Atlas struct {
	Map   *sim.Map
	navs  []*Nav
	spans int
}

// For gives a character's Nav, surveying the map if need be.
func (a *Atlas) For(c *sim.Character) *Nav {
	g := gaitOf(c)
	for _, n := range a.navs {
		if n.gait == g {
			return n
		}
	}
	if len(a.navs) > 0 && a.spans+a.navs[0].terrain.spans > maxSpans {
		return a.navs[0]
	}
	n := &Nav{gait: g, bounds: a.Map.Bounds, terrain: survey(a.Map, &g)}
	n.traceFloors()
	for i := range a.Map.Machines {
		n.addMachine(&a.Map.Machines[i])
	}
	n.markSpots()
	n.search = newSearch(len(n.spots), len(n.floors))
	// On a larger map the rest are linked as searches come to them, so that any match starts at once.
	const linkedAhead = 400
	for i := range min(len(n.spots), linkedAhead) {
		n.linkSpot(&n.spots[i])
	}
	a.navs, a.spans = append(a.navs, n), a.spans+n.terrain.spans
	return n
}
