package assets

import (
	"strings"

	"ringout/assets/tiled"
	"ringout/sim"
	"ringout/sim/fixed"
)

const (
	solidClass = "solid"
	spawnClass = "spawn"
	goalClass  = "goal"
)

// class is a kind of object on a map.
type class struct {
	shapes []tiled.Shape
	most   int
	add    func(a *arena, o object)
}

var (
	point     = []tiled.Shape{tiled.Dot}
	rectangle = []tiled.Shape{tiled.Rectangle}
	anyArea   = []tiled.Shape{tiled.Rectangle, tiled.Ellipse, tiled.Polygon}
)

var classes = map[string]class{
	solidClass: {anyArea, tiled.MaxObjects, func(a *arena, o object) { a.addSolid(o, false) }},
	"platform": {rectangle, tiled.MaxObjects, func(a *arena, o object) { a.addSolid(o, true) }},
	spawnClass: {point, MaxMarks, (*arena).addSpawn},
	"props":    {rectangle, MaxMarks, func(a *arena, o object) { a.PropZones = append(a.PropZones, a.zone(o)) }},
	"rotor":    {rectangle, sim.MaxMachines, (*arena).addRotor},
	"mover":    {rectangle, sim.MaxMachines, (*arena).addMover},
	"pickup":   {point, sim.MaxPickups, (*arena).addPickup},
	"prop":     {point, sim.MaxPlacedProps, (*arena).addProp},
	"hill":     {rectangle, MaxMarks, func(a *arena, o object) { a.Hills = append(a.Hills, a.zone(o)) }},
	goalClass:  {rectangle, 2, func(a *arena, o object) { a.Goals = append(a.Goals, a.zone(o)) }},
	"ball":     {point, MaxMarks, func(a *arena, o object) { a.Balls = append(a.Balls, a.spot(o)) }},
}

// The custom properties of the classes that have any.
type (
	rotorProperties struct {
		Speed fixed.Num `toml:"speed" range:"-1440,1440" unit:"degrees/s" doc:"How fast it turns, clockwise"`
	}
	moverProperties struct {
		DX   fixed.Num `toml:"dx" default:"0" range:"-1000,1000" unit:"units" doc:"How far it goes to the right"`
		DY   fixed.Num `toml:"dy" default:"0" range:"-1000,1000" unit:"units" doc:"How far it goes up"`
		Trip sim.Ticks `toml:"seconds" range:"0.1,600" doc:"Time from one end to the other"`
	}
	pickupProperties struct {
		Weapon sim.WeaponID `toml:"weapon" doc:"What waits there"`
	}
	propProperties struct {
		Kind sim.PropKindID `toml:"kind" doc:"What stands there"`
	}
)

func (c class) shapeNames() string {
	names := make([]string, len(c.shapes))
	for i, s := range c.shapes {
		names[i] = string(s)
	}
	return strings.Join(names, ", ")
}

func (o *object) centre() fixed.Vec { return o.outline[0].Add(o.outline[2]).Over(2) }

// half is half the size of a rectangle or an ellipse, before it is turned.
func (a *arena) half(o object) fixed.Vec {
	return fixed.V(fixed.FromFloat(o.Width).DivInt(2*a.tile), fixed.FromFloat(o.Height).DivInt(2*a.tile))
}

func (a *arena) addSolid(o object, oneWay bool) {
	if o.Shape == tiled.Ellipse {
		half := a.half(o)
		if (half.X - half.Y).Abs() > thinnest {
			a.found.add(o.at, "the ellipse is %g by %g pixels; only circles are supported (hold Shift while drawing)", o.Width, o.Height)
		}
		a.Solids = append(a.Solids, sim.Solid{Outline: []fixed.Vec{o.centre()}, Radius: (half.X + half.Y) / 2})
		return
	}
	if a.corners += len(o.outline); a.corners > MaxOutline {
		a.found.add(Place{File: o.at.File}, "the scenery has more than %d corners", MaxOutline)
		return
	}
	outline, parts, err := splitPolygon(o.outline)
	if err != nil {
		a.found.add(o.at, "%v", err)
		return
	}
	a.Solids = append(a.Solids, sim.Solid{Outline: outline, Parts: parts, OneWay: oneWay})
}

// spot is a point at which something appears. The top of a map is open.
func (a *arena) spot(o object) fixed.Vec {
	p := o.outline[0]
	if !a.Bounds.Contains(fixed.V(p.X, min(p.Y, a.Bounds.Max.Y))) {
		a.found.add(o.at, "this point is outside the map")
	}
	return p
}

func (a *arena) zone(o object) fixed.Rect {
	if o.clockwise()%fixed.QuarterTurn != 0 {
		a.found.add(o.at, "a zone must be upright, but its rotation is %g", o.Rotation)
	}
	p, q := o.outline[0], o.outline[2]
	return fixed.Rect{Min: fixed.V(min(p.X, q.X), min(p.Y, q.Y)), Max: fixed.V(max(p.X, q.X), max(p.Y, q.Y))}
}

func (a *arena) addSpawn(o object) {
	a.Spawns = append(a.Spawns, a.spot(o))
	a.spawns = append(a.spawns, o.at)
}

func (a *arena) addPickup(o object) {
	p := readProperties[pickupProperties](a, o.Properties, o.at)
	a.Pickups = append(a.Pickups, sim.Pickup{Pos: a.spot(o), Weapon: p.Weapon})
}

func (a *arena) addProp(o object) {
	p := readProperties[propProperties](a, o.Properties, o.at)
	a.Props = append(a.Props, sim.PlacedProp{Pos: a.spot(o), Kind: p.Kind})
}

func (a *arena) addRotor(o object) {
	p := readProperties[rotorProperties](a, o.Properties, o.at)
	tipSpeed := p.Speed.Abs().Mul(fixed.Pi).DivInt(180).Mul(a.half(o).Len())
	a.addMachine(o, sim.Machine{Spin: -p.Speed}, tipSpeed)
}

func (a *arena) addMover(o object) {
	p := readProperties[moverProperties](a, o.Properties, o.at)
	travel := fixed.V(p.DX, p.DY)
	if !inReach(o.centre().Add(travel)) {
		a.found.add(o.at, "it travels more than %d tiles from the map's centre", Reach)
	}
	// Eased by a cosine, it peaks at π/2 times its mean speed.
	topSpeed := (travel.Len().Mul(fixed.Pi/2) * sim.TickRate).DivInt(int64(max(p.Trip, 1)))
	if p.Trip > 0 {
		a.addMachine(o, sim.Machine{Travel: travel, Trip: p.Trip}, topSpeed)
	}
}

func (a *arena) addMachine(o object, m sim.Machine, topSpeed fixed.Num) {
	m.Centre, m.Half, m.Angle = o.centre(), a.half(o), -o.clockwise()
	if side := 2 * max(m.Half.X, m.Half.Y); side > sim.MaxMachineSide*fixed.One {
		a.found.add(o.at, "it is %g units long; a rotor or mover may be %d", side.Float(), sim.MaxMachineSide)
	}
	if topSpeed > sim.MaxMachineSpeed*fixed.One {
		a.found.add(o.at, "it reaches %.1f units a second; a rotor's tip or a mover may reach %d", topSpeed.Float(), sim.MaxMachineSpeed)
	}
	if len(a.Machines) == sim.MaxMachines {
		a.found.add(o.at, "more than %d rotors and movers", sim.MaxMachines)
	}
	a.Machines = append(a.Machines, m)
}
