package nav

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// obstacle is scenery that changes: a solid that breaks, a body of the map, or a heavy prop at rest.
type obstacle struct {
	ground
	feature sim.Feature // none for a prop
	solid   *sim.Solid
	radius  fixed.Num // around a solid or a body
	prop    int       // its place in World.PropBodies

	// How it was last drawn.
	there       bool
	pos, rot    fixed.Vec
	first, last int // columns
}

const (
	// A body that is faster than these is neither floor nor wall: it will have gone before anyone gets there.
	mostFloorSpeed = 9 * fixed.One
	mostFloorFall  = 7 * fixed.One
	// A prop is a floor if it is this heavy and this still.
	leastStepMass = 2 * fixed.One
	mostStepSpeed = fixed.One * 3 / 2
	// redrawDistance is how far any point of a body may move before it is drawn again.
	redrawDistance = fixed.One / 5
	// lastMoment is how long before it crumbles a floor is given up.
	lastMoment = sim.TickRate / 4
)

func (l *layout) listObstacles(m *sim.Map) {
	for i := range m.Solids {
		solid := &m.Solids[i]
		if !solid.Surface.Breaks() {
			continue
		}
		box := fixed.BoundsOf(solid.Outline)
		o := obstacle{feature: sim.Feature{Kind: sim.SolidFeature, Index: i}, solid: solid, pos: box.Centre()}
		o.Surface, o.radius = solid.Surface, box.Size().X/2+solid.Radius
		o.first, o.last = l.columnsOf(box, solid.Radius)
		l.obstacles = append(l.obstacles, o)
	}
	for i := range m.Bodies {
		body := &m.Bodies[i]
		o := obstacle{feature: sim.Feature{Kind: sim.BodyFeature, Index: i}, radius: body.Outline.Radius}
		for _, corner := range body.Outline.Points {
			o.radius = max(o.radius, corner.Len())
		}
		o.Surface, o.loose, o.sinks = body.Surface, true, body.Sinks > 0
		l.obstacles = append(l.obstacles, o)
	}
	for i := range sim.MaxProps {
		l.obstacles = append(l.obstacles, obstacle{ground: ground{loose: true}, prop: i, radius: fixed.One})
	}
}

// columnsOf is the columns that a box covers once it is grown.
func (l *layout) columnsOf(box fixed.Rect, radius fixed.Num) (first, last int) {
	radius += l.size.radius
	return l.terrain.index(box.Min.X - radius), l.terrain.index(box.Max.X + radius)
}

func (o *obstacle) body(w *sim.World) *phys.Body {
	if o.feature.Kind == sim.NoFeature {
		return &w.PropBodies()[o.prop]
	}
	return &w.Bodies[o.feature.Target()]
}

// followObstacles marks the columns in which something has come, gone or moved.
func (l *layout) followObstacles(match *sim.Sim, w *sim.World) {
	for i := range l.obstacles {
		o := &l.obstacles[i]
		there := o.observe(match, w)
		moved := there && o.loose && o.strayed(o.body(w))
		if there == o.there && !moved {
			continue
		}
		if o.there {
			l.markDirty(o.first, o.last)
		}
		o.there = there
		if there && o.loose {
			body := o.body(w)
			var corners [phys.MaxVertices]fixed.Vec
			shape := match.Space().Place(body).Shape
			o.pos, o.rot = body.Pos, body.Rot
			o.first, o.last = l.columnsOf(fixed.BoundsOf(o.corners(shape, corners[:0])), shape.Radius)
		}
		if there {
			o.stepUp = o.feature.Kind == sim.NoFeature && l.overFloor(o)
			l.markDirty(o.first, o.last)
		}
	}
	l.followPendulums(w)
}

// overFloor reports whether there is something close under both ends of a prop, so that it bridges no gap.
func (l *layout) overFloor(o *obstacle) bool {
	const depth = 4 * fixed.One
	firm := func(s span) bool { return s.ground != &o.ground }
	return slices.ContainsFunc(l.terrain.near(o.pos.X-o.radius, o.pos.Y-depth, o.pos.Y), firm) &&
		slices.ContainsFunc(l.terrain.near(o.pos.X+o.radius, o.pos.Y-depth, o.pos.Y), firm)
}

// observe reads an obstacle's state, and reports whether it is part of the terrain.
func (o *obstacle) observe(match *sim.Sim, w *sim.World) bool {
	if o.feature.Kind != sim.NoFeature && !o.stands(match, w, o.feature) {
		return false
	}
	if !o.loose {
		return true
	}
	body := o.body(w)
	o.vel, o.centre = body.Vel, body.Pos.Y
	speed := manhattan(body.Vel, fixed.Vec{})
	if o.feature.Kind != sim.NoFeature {
		return body.Vel.X.Abs() < mostFloorSpeed && -mostFloorFall < body.Vel.Y && body.Vel.Y < mostFloorSpeed
	}
	return body.IsLive() && speed < mostStepSpeed && match.Space().Place(body).Shape.Radius == 0 &&
		match.PropKind(body).Mass >= leastStepMass
}

// stands reads whether a feature is crumbling, and reports whether it has more than a moment left.
func (g *ground) stands(match *sim.Sim, w *sim.World, f sim.Feature) bool {
	var left sim.Ticks
	left, g.crumbling = match.Crumbling(w, f)
	return match.Stands(w, f) && (!g.crumbling || left > lastMoment)
}

func (o *obstacle) strayed(body *phys.Body) bool {
	return manhattan(body.Pos, o.pos)+manhattan(body.Rot, o.rot).Mul(o.radius) > redrawDistance
}

// corners appends those of a body's shape, where it is drawn.
func (o *obstacle) corners(shape *phys.Shape, into []fixed.Vec) []fixed.Vec {
	pose := phys.Body{Pos: o.pos, Rot: o.rot}
	for _, corner := range shape.Points() {
		into = append(into, pose.ToWorld(corner))
	}
	return into
}

func (l *layout) drawObstacle(o *obstacle, match *sim.Sim, w *sim.World) {
	if o.solid != nil {
		l.terrain.drawSolid(o.solid, l.brush(&o.ground, o.solid.OneWay))
		return
	}
	// A prop is no wall, since it can be pushed or hopped: only its top is drawn.
	b := l.brush(&o.ground, o.feature.Kind == sim.NoFeature)
	var corners [phys.MaxVertices]fixed.Vec
	if shape := match.Space().Place(o.body(w)).Shape; shape.Radius > 0 {
		l.terrain.drawDisc(o.pos, shape.Radius, b)
	} else {
		l.terrain.drawPolygon(o.corners(shape, corners[:0]), b)
	}
}
