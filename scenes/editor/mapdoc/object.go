package mapdoc

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"ringout/assets/tiled"
	"ringout/render/geom"
)

// ID is an object's, as Tiled shows it.
type ID int

// The classes whose objects are picked or shaped in a way of their own.
const (
	SolidClass    = "solid" // also that of an object with none
	PlatformClass = "platform"
	BodyClass     = "body"
	MoverClass    = "mover"
	HazardClass   = "hazard"
)

// MinSide is the least that a handle makes a rectangle or a circle.
const MinSide = 0.25

// Object is one shape on the map, as Tiled describes it.
type Object struct {
	ID         ID
	Class      string
	Shape      tiled.Shape
	At, Size   geom.Vec
	Rotation   float64    // degrees clockwise about At
	Points     []geom.Vec // of a polygon or a polyline, from At
	Properties tiled.Properties

	outline []geom.Vec
	bounds  geom.Rect
	travel  geom.Vec
}

// finished works out what follows from the object's fields.
func (o Object) finished() *Object {
	const circleSides = 32
	local := o.corners()
	if o.Shape == tiled.Ellipse {
		local = geom.Circle(o.Size.Scale(0.5), o.Size.X/2, circleSides)
	}
	o.outline = o.frame().Points(local)
	o.bounds, o.travel = geom.Bound(o.outline...), o.readTravel()
	return &o
}

func (o *Object) frame() geom.Transform { return geom.At(o.At, 1).Turn(o.Rotation * math.Pi / 180) }

func (o *Object) boxed() bool {
	return o.Shape != tiled.Dot && o.Shape != tiled.Polygon && o.Shape != tiled.Polyline
}

// corners are from At, before the object is turned.
func (o *Object) corners() []geom.Vec {
	switch {
	case o.boxed():
		return []geom.Vec{{}, {X: o.Size.X}, o.Size, {Y: o.Size.Y}}
	case len(o.Points) == 0:
		return []geom.Vec{{}}
	}
	return o.Points
}

func (o *Object) equal(p *Object) bool {
	return o == p || o.ID == p.ID && o.Class == p.Class && o.Shape == p.Shape && o.At == p.At && o.Size == p.Size &&
		o.Rotation == p.Rotation && slices.Equal(o.Points, p.Points) && maps.Equal(o.Properties, p.Properties)
}

// Outline is the corners, on the map, of an object in a State.
func (o *Object) Outline() []geom.Vec { return o.outline }

// Bounds is the box around its Outline.
func (o *Object) Bounds() geom.Rect { return o.bounds }

// Closed reports whether the Outline goes round an area.
func (o *Object) Closed() bool { return o.Shape != tiled.Dot && o.Shape != tiled.Polyline }

// extent orders objects for picking: points, then lines, then areas by size.
func (o *Object) extent() float64 {
	if !o.Closed() {
		return float64(min(len(o.outline), 2)) - 3
	}
	return o.bounds.W() * o.bounds.H()
}

// figures are the boxes that points of some classes are drawn in, and so are picked by.
var figures = map[string]geom.Rect{
	"spawn": geom.R(-0.7, -2, 1.4, 2), "pickup": geom.R(-0.8, -0.8, 1.6, 1.6), "prop": geom.R(-0.6, -0.6, 1.2, 1.2),
}

// touches is the even-odd rule, and the distance to each edge.
func (o *Object) touches(at geom.Vec, reach float64) bool {
	if o.Shape == tiled.Dot {
		if figure, drawn := figures[o.Class]; drawn && figure.Has(at.Sub(o.At)) {
			return true
		}
		if !o.IsJoint() { // or hinges would hide the planks between them
			reach *= 2 // its marker is larger than a line is thick
		}
	}
	if !o.bounds.Grow(reach).Has(at) {
		return false
	}
	inside := false
	for i, a := range o.outline {
		b := o.outline[(i+1)%len(o.outline)]
		if !o.Closed() && i == len(o.outline)-1 {
			b = a
		}
		if distanceToSegment(at, a, b) < reach {
			return true
		}
		if (a.Y > at.Y) != (b.Y > at.Y) && at.X < geom.Lerp(a.X, b.X, (at.Y-a.Y)/(b.Y-a.Y)) {
			inside = !inside
		}
	}
	return inside && o.Closed()
}

func distanceToSegment(p, a, b geom.Vec) float64 {
	along := b.Sub(a)
	if along == (geom.Vec{}) {
		return p.Sub(a).Len()
	}
	return p.Sub(a.Lerp(b, geom.Clamp(p.Sub(a).Dot(along)/along.Dot(along), 0, 1))).Len()
}

// With sets a property, or removes it if the value is empty.
func (o Object) With(key, value string) Object {
	o.Properties = withProperty(o.Properties, key, value)
	return o
}

// Moved is the object, some way off.
func (o Object) Moved(by geom.Vec) Object {
	o.At = o.At.Add(by)
	return o
}

// Turned is the object, turned clockwise about a point.
func (o Object) Turned(about geom.Vec, degrees float64) Object {
	o.At = geom.At(about, 1).Turn(degrees * math.Pi / 180).Point(o.At.Sub(about))
	if o.Shape != tiled.Dot {
		o.Rotation = math.Remainder(o.Rotation+degrees, 360)
	}
	return o
}

// handedKeys are the properties that point to one side.
var handedKeys = []string{"belt", "dx", "speed"}

// Flipped is the object's mirror image in an upright line.
func (o Object) Flipped(x float64) Object {
	if o.boxed() {
		o.At = o.frame().Point(geom.V(o.Size.X, 0))
	}
	o.At.X, o.Rotation = 2*x-o.At.X, 0-o.Rotation
	o.Points = slices.Clone(o.Points)
	for i := range o.Points {
		o.Points[i].X = 0 - o.Points[i].X
	}
	for _, key := range handedKeys {
		if n, err := strconv.ParseFloat(o.Properties[key], 64); err == nil {
			o = o.With(key, FormatNumber(-n))
		}
	}
	return o
}

// Handles are the points by which an object can be reshaped.
func (o *Object) Handles() []geom.Vec {
	switch o.Shape {
	case tiled.Dot:
		return nil
	case tiled.Ellipse:
		return o.frame().Points(o.corners())
	}
	return o.outline
}

// Reshaped is the object with one of its Handles moved. A rectangle's opposite corner stays.
func (o Object) Reshaped(handle int, to geom.Vec) Object {
	frame := o.frame()
	to = frame.Local(to)
	if !o.boxed() {
		o.Points = slices.Clone(o.corners())
		o.Points[handle] = to
		return o
	}
	fixed := o.corners()[(handle+2)%4]
	reach := to.Sub(fixed)
	o.Size = geom.V(max(math.Abs(reach.X), MinSide), max(math.Abs(reach.Y), MinSide))
	if o.Shape == tiled.Ellipse {
		o.Size = geom.V(1, 1).Scale(max(o.Size.X, o.Size.Y))
	}
	moved := fixed.Add(geom.V(math.Copysign(o.Size.X, reach.X), math.Copysign(o.Size.Y, reach.Y)))
	o.At = frame.Point(geom.Bound(fixed, moved).Min)
	return o
}

// FormatNumber is the shortest text of a number, with no exponent and no negative zero.
func FormatNumber(n float64) string {
	if n == 0 {
		return "0"
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}
