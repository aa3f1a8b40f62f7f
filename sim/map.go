package sim

import (
	"slices"

	"ringout/sim/fixed"
)

// The limits of a map. The loader refuses what goes past them.
const (
	MaxMapSide      = 1000 // units
	MaxMachines     = 16
	MaxPickups      = 32
	MaxPlacedProps  = 48
	MaxMachineSide  = 100 // units
	MaxMachineSpeed = 100 // units a second, at a rotor's tip or a mover's fastest
)

// Map is an arena. The origin is its centre, and lists are in object id order.
type Map struct {
	Asset
	Theme string
	// Modes names the modes that the map suits; empty means all.
	Modes []string
	// The numbers of players that the map suits.
	MinPlayers, MaxPlayers int

	Bounds   fixed.Rect
	Solids   []Solid
	Machines []Machine
	Spawns   []fixed.Vec // where feet start; at least one
	Pickups  []Pickup

	PropZones []fixed.Rect
	PropKinds []PropKindID // replaces the mode's list unless nil
	Props     []PlacedProp

	Hills []fixed.Rect // for hill, in the order that they are visited
	Goals []fixed.Rect // for ball: none, or the left one and the right one
	Balls []fixed.Vec  // for ball: where it is served, in turn
}

// Solid is one piece of fixed scenery: a polygon, or a circle if it has a Radius.
type Solid struct {
	Outline []fixed.Vec   // counter-clockwise, as drawn; a circle's is its centre alone
	Parts   [][]fixed.Vec // the outline cut into convex pieces of at most phys.MaxVertices
	Radius  fixed.Num
	OneWay  bool
}

// Machine is a rectangle that turns (a rotor) or goes to and fro (a mover), through scenery.
type Machine struct {
	Centre fixed.Vec
	Half   fixed.Vec
	Angle  fixed.Angle
	Spin   fixed.Num // degrees a second, counter-clockwise
	Travel fixed.Vec // from Centre to the far end
	Trip   Ticks     // time from one end to the other; zero for a rotor
}

// Pickup is a point where a weapon waits.
type Pickup struct {
	Pos    fixed.Vec
	Weapon WeaponID
}

// PlacedProp is a prop that is there from the start, and comes back when lost.
type PlacedProp struct {
	Pos  fixed.Vec // its centre
	Kind PropKindID
}

// Suits reports whether the map is meant for a mode. Any mode can be played on it all the same.
func (m *Map) Suits(mode string) bool { return len(m.Modes) == 0 || slices.Contains(m.Modes, mode) }
