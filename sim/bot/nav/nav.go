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

// Gait is all about a character that decides where it can go. Characters with
// equal gaits can share a Nav.
type Gait struct {
	radius, height      fixed.Num
	speed, acceleration fixed.Num
	gravity, fallSpeed  fixed.Num
	jump, cut           fixed.Num
	airJumps            int32
	slope               fixed.Angle
}

// GaitOf reads a character's gait.
func GaitOf(c *sim.Character) Gait {
	return Gait{
		radius: c.Radius, height: 2 * c.HalfHeight(),
		speed: max(c.Move.Speed, fixed.Half), acceleration: c.Move.Acceleration,
		gravity: c.Move.Gravity, fallSpeed: c.Move.FallSpeed, slope: c.Move.Slope,
		jump: c.Jump.Speed, cut: c.Jump.Cut, airJumps: c.Jump.InAir,
	}
}

// rise is how high one jump goes.
func (g *Gait) rise() fixed.Num { return g.jump.Mul(g.jump).Div(2 * g.gravity) }

// Nav is one map as a brawler of one gait can travel it. It holds scratch
// memory for searches, so it serves one goroutine.
type Nav struct {
	gait    Gait
	bounds  fixed.Rect
	terrain terrain
	floors  []floor
	movers  []FloorID
	rotors  []rotor
	spots   []spot
	search  search
}

// New surveys a map.
func New(m *sim.Map, g Gait) *Nav {
	n := &Nav{gait: g, bounds: m.Bounds, terrain: survey(m, &g)}
	n.traceFloors()
	for i := range m.Machines {
		n.addMachine(&m.Machines[i])
	}
	n.markSpots()
	n.search = newSearch(len(n.spots), n.linkSpots())
	return n
}
