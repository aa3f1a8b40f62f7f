package assets

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"ringout/assets/tiled"
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// JointReach is how far beside a body a joint may be drawn and still hold it, as in the gap between two planks.
const JointReach = fixed.One / 5

func init() {
	registerClass("hinge", class{shapes: point, limit: sim.MaxJoints}, addHinge)
	registerClass("weld", class{shapes: point, limit: sim.MaxJoints}, addWeld)
	registerClass("rope", class{shapes: []tiled.Shape{tiled.Polyline}, limit: sim.MaxJoints}, addRope)
}

type hingeProperties struct {
	Strength fixed.Num `toml:"strength" default:"0" range:"0,1000000" doc:"Force that breaks it; a brawler weighs 110; 0 for none"`
}

type weldProperties struct {
	Strength fixed.Num `toml:"strength" default:"5000" range:"0,1000000" doc:"Force that breaks it, or torque at an arm of 1; 0 for none"`
}

type ropeProperties struct {
	hingeProperties
	Health fixed.Num `toml:"health" default:"0" range:"0,100000" doc:"Damage that cuts it, which makes it a chain; 0 for any bullet"`
}

// drawnJoint is a joint that waits for all that it might hold to be read.
type drawnJoint struct {
	sim.Joint
	object
}

func addHinge(b *mapBuilder, o object, p hingeProperties) {
	b.drawnJoints = append(b.drawnJoints, drawnJoint{sim.Joint{Kind: phys.Hinge, Strength: p.Strength}, o})
}

func addWeld(b *mapBuilder, o object, p weldProperties) {
	b.drawnJoints = append(b.drawnJoints, drawnJoint{sim.Joint{Kind: phys.Weld, Strength: p.Strength}, o})
}

// addRope makes a rope as long as its polyline, so one that is drawn with a bend has slack.
func addRope(b *mapBuilder, o object, p ropeProperties) {
	rope := sim.Joint{Kind: phys.Rope, Strength: p.Strength, Health: p.Health}
	for i := 1; i < len(o.outline); i++ {
		rope.Length += o.outline[i].Sub(o.outline[i-1]).Len()
	}
	if rope.Length < minSide {
		b.found.add(o.at, "this rope has no length")
		return
	}
	if p.Health > 0 {
		b.countBreakable(o)
	}
	b.drawnJoints = append(b.drawnJoints, drawnJoint{rope, o})
}

// tieJoints finds what each joint holds, and reports those that could not hold it.
func (b *mapBuilder) tieJoints() {
	if len(b.drawnJoints) > sim.MaxJoints {
		b.found.add(b.drawnJoints[sim.MaxJoints].at, "more than %d hinges, welds and ropes", sim.MaxJoints)
		return
	}
	for _, j := range b.drawnJoints {
		var err error
		if j.Kind == phys.Rope {
			j.Ends, err = b.ropeEnds(j.outline[0], j.outline[len(j.outline)-1])
		} else {
			j.Ends, err = b.pinnedAt(j.outline[0])
		}
		if err != nil {
			b.found.add(j.at, "%v", err)
			continue
		}
		b.Joints = append(b.Joints, j.Joint)
	}
	complete := len(b.Joints) == len(b.drawnJoints) && b.breakables <= sim.MaxBreakables &&
		len(b.Machines) <= sim.MaxMachines
	if len(b.Joints) == 0 || !complete {
		return
	}
	var told []string // a fault of an assembly is that of each of its joints
	for i, err := range b.CheckJoints() {
		if err != nil && !slices.Contains(told, err.Error()) {
			told = append(told, err.Error())
			b.found.add(b.drawnJoints[i].at, "this %s cannot hold: %v", fold(b.drawnJoints[i].Class), err)
		}
	}
}

func (b *mapBuilder) ropeEnds(from, to fixed.Vec) (ends [2]sim.JointEnd, err error) {
	for i, at := range [...]fixed.Vec{from, to} {
		ends[i] = sim.JointEnd{Of: b.anchorAt(at), At: at}
		if bodies := b.bodiesAt(at); len(bodies) > 0 {
			ends[i].Of = bodies[0].Feature
		}
	}
	if ends[0].Of.Kind != sim.BodyFeature && ends[1].Of.Kind != sim.BodyFeature {
		err = errors.New("this rope holds nothing: neither end is over a body")
	}
	return ends, err
}

func (b *mapBuilder) pinnedAt(at fixed.Vec) (ends [2]sim.JointEnd, err error) {
	bodies := b.bodiesAt(at)
	switch {
	case len(bodies) == 0:
		return ends, errors.New("it holds nothing: there is no body under it")
	case len(bodies) > 2 && bodies[2].distance == bodies[1].distance:
		return ends, fmt.Errorf("there are %d bodies under it, and it can hold two", len(bodies))
	case len(bodies) == 1:
		return [...]sim.JointEnd{{Of: bodies[0].Feature, At: at}, {Of: b.anchorAt(at), At: at}}, nil
	}
	slices.SortFunc(bodies[:2], func(p, q nearBody) int { return cmp.Compare(p.Index, q.Index) })
	return [...]sim.JointEnd{{Of: bodies[0].Feature, At: at}, {Of: bodies[1].Feature, At: at}}, nil
}

type nearBody struct {
	sim.Feature
	distance fixed.Num
}

// bodiesAt lists the bodies within a joint's reach of a point: the nearest first, and of equals the topmost.
func (b *mapBuilder) bodiesAt(at fixed.Vec) (near []nearBody) {
	for i := range slices.Backward(b.Bodies) {
		if d, ok := reaches(placeBody(&b.Bodies[i]), at); ok {
			near = append(near, nearBody{sim.Feature{Kind: sim.BodyFeature, Index: i}, d})
		}
	}
	slices.SortStableFunc(near, func(p, q nearBody) int { return cmp.Compare(p.distance, q.distance) })
	return near
}

func reaches(shape phys.Placed, at fixed.Vec) (distance fixed.Num, ok bool) {
	distance = shape.Nearest(at).Sub(at).Len()
	return distance, distance <= JointReach
}

// anchorAt is the machine at a point, or else the solid that can break there, or else the world.
func (b *mapBuilder) anchorAt(at fixed.Vec) sim.Feature {
	for i, m := range b.Machines {
		shape := phys.Box(m.Half.X, m.Half.Y)
		if _, ok := reaches(phys.Placed{Shape: &shape, Pos: m.Centre, Rot: m.Angle.Dir()}, at); ok {
			return sim.Feature{Kind: sim.MachineFeature, Index: i}
		}
	}
	for i := range b.Solids {
		if solid := &b.Solids[i]; solid.Surface.Breaks() && reachesSolid(solid, at) {
			return sim.Feature{Kind: sim.SolidFeature, Index: i}
		}
	}
	return sim.Feature{}
}

func reachesSolid(solid *sim.Solid, at fixed.Vec) bool {
	if solid.Radius > 0 {
		return at.Sub(solid.Outline[0]).Len() <= solid.Radius+JointReach
	}
	return slices.ContainsFunc(solid.Parts, func(part []fixed.Vec) bool {
		shape, err := phys.Polygon(part)
		if err != nil {
			return false
		}
		_, ok := reaches(phys.Placed{Shape: &shape}, at)
		return ok
	})
}

// checkSettling plays the empty map for a moment, and warns of the joints that its own weight breaks.
func (c *mapChecker) checkSettling(b *mapBuilder) {
	const settlingTime = 3 * sim.TickRate
	if !slices.ContainsFunc(c.Joints, func(j sim.Joint) bool { return j.Strength > 0 }) {
		return
	}
	content := &sim.Content{Catalog: *c.catalog, Map: *c.Map}
	content.Map.Props, content.Map.PropZones = nil, nil
	setup := sim.Setup{Mode: sim.DefaultMode, Seats: []sim.Seat{{Character: sim.DefaultCharacter, Vacant: true}}}
	match, err := sim.New(content, setup)
	if err != nil {
		c.found.add(b.file, "%v", err)
		return
	}
	world := new(sim.World)
	match.Begin(world)
	for range settlingTime {
		c.pause()
		match.Step(world, nil)
		for i, j := range c.Joints {
			if j.Strength > 0 && world.JointBroken(i) {
				c.found.warn(b.drawnJoints[i].at, "this %s breaks under the map's own weight; raise its strength",
					fold(b.drawnJoints[i].Class))
				return // the rest may have followed from it
			}
		}
	}
}
