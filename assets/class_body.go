package assets

import (
	"errors"
	"fmt"

	"ringout/assets/tiled"
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

const bodyClass = "body"

// A body's mass follows from its area unless it is given. Any two such masses can share a joint.
const (
	bodyDensity  = 2
	lightestBody = fixed.One
	heaviestBody = phys.MaxMassRatio * lightestBody
)

func init() {
	registerClass(bodyClass, class{shapes: anyArea, limit: sim.MaxMapBodies, check: checkBody}, addBody)
}

type bodyProperties struct {
	Look  string    `toml:"look" default:"auto" choices:"auto,wood,stone,metal" doc:"What it seems made of; auto goes by its shape"`
	Mass  fixed.Num `toml:"mass" default:"0" range:"0,200" doc:"A brawler's is 2; 0 for twice its area, from 1 to 20"`
	Drag  fixed.Num `toml:"drag" default:"0" range:"0,30" unit:"a second" doc:"Share of its speed that it loses"`
	Float fixed.Num `toml:"float" default:"2" range:"0,8" doc:"A liquid's lift over its weight: at 2, half of it is under"`
	Sinks sim.Ticks `toml:"sinks" default:"0" range:"0,3600" doc:"Time in which it leaks until it is all under; 0 for never"`
	surfaceProperties
}

func addBody(b *mapBuilder, o object, p bodyProperties) {
	body := sim.MapBody{
		Mass: p.Mass, Drag: p.Drag, Float: p.Float, Sinks: p.Sinks, Look: p.Look,
		Surface: b.surface(o, p.surfaceProperties),
	}
	shape, err := b.bodyShape(o, &body)
	if err == nil {
		body.Outline = sim.Outline{Points: shape.Points(), Radius: shape.Radius}
		if body.Mass == 0 {
			body.Mass = (bodyDensity * shape.Area()).Clamp(lightestBody, heaviestBody)
		}
		err = checkModel(&body)
	}
	if err != nil {
		b.found.add(o.at, "%v", err)
		return
	}
	b.Bodies = append(b.Bodies, body)
}

func checkModel(body *sim.MapBody) error {
	model, err := body.Model()
	if err != nil {
		return err
	}
	return model.Check()
}

// bodyShape gives an object's shape about its centre of mass, and puts the body there.
func (b *mapBuilder) bodyShape(o object, body *sim.MapBody) (phys.Shape, error) {
	const longest = 2 * phys.MaxBodyRadius
	if size := fixed.BoundsOf(o.outline).Size(); max(size.X, size.Y) > longest {
		return phys.Shape{}, fmt.Errorf("it is %.1f units across; a body may be %g",
			max(size.X, size.Y).Float(), longest.Float())
	}
	switch o.Shape {
	case tiled.Ellipse:
		body.Pos = o.centre()
		return phys.Circle(b.radius(o)), nil
	case tiled.Rectangle:
		half := b.halfSize(o)
		body.Pos, body.Angle = o.centre(), -o.clockwise()
		return phys.Box(half.X, half.Y), nil
	}
	outline, parts, err := splitPolygon(o.outline)
	switch {
	case err != nil:
		return phys.Shape{}, err
	case len(outline) > phys.MaxVertices:
		return phys.Shape{}, fmt.Errorf("it has %d corners; a body may have %d", len(outline), phys.MaxVertices)
	case len(parts) > 1:
		return phys.Shape{}, errors.New("a body must be convex; draw it as several, and weld them")
	}
	shape, err := phys.Polygon(outline)
	if err == nil {
		shape, body.Pos = shape.Centred()
	}
	return shape, err
}

func placeBody(body *sim.MapBody) phys.Placed {
	shape, _ := body.Outline.Shape() // addBody has checked it
	return phys.Placed{Shape: &shape, Pos: body.Pos, Rot: body.Angle.Dir()}
}

func checkBody(c *mapChecker, o object, i int) {
	body := &c.Bodies[i]
	pinned := false
	for _, j := range c.Joints {
		for _, end := range j.Ends {
			pinned = pinned || j.Kind != phys.Rope && end.Of == sim.Feature{Kind: sim.BodyFeature, Index: i}
		}
	}
	switch {
	case !c.Bounds.Contains(fixed.V(body.Pos.X, min(body.Pos.Y, c.Bounds.Max.Y))):
		c.found.warn(o.at, "this body is outside the map")
	case !pinned && c.buried(probe(), body.Pos):
		c.found.warn(o.at, "this body is inside a wall")
	}
}
