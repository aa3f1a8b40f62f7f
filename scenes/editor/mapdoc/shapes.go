package mapdoc

import (
	"math"
	"slices"

	"ringout/assets"
	"ringout/assets/tiled"
	"ringout/render/geom"
)

// Point is an object with no size.
func Point(class string, at geom.Vec) Object { return Object{Class: class, Shape: tiled.Dot, At: at} }

// Box is an upright rectangle.
func Box(class string, area geom.Rect) Object {
	return Object{Class: class, Shape: tiled.Rectangle, At: area.Min, Size: area.Size()}
}

// Circle is as wide as an area's longer side.
func Circle(class string, area geom.Rect) Object {
	side := max(area.W(), area.H())
	o := Box(class, geom.Around(area.Centre(), geom.V(side/2, side/2)))
	o.Shape = tiled.Ellipse
	return o
}

// Path is a polygon or a polyline through some points on the map.
func Path(class string, shape tiled.Shape, points ...geom.Vec) Object {
	o := Object{Class: class, Shape: shape, At: points[0]}
	for _, p := range points {
		o.Points = append(o.Points, p.Sub(o.At))
	}
	return o
}

// Island fills an area with ground that is flat on top and ragged beneath.
func Island(area geom.Rect) Object {
	const toothWidth, mostTeeth, rim = 2.2, 60, 0.35
	teeth := int(geom.Clamp(area.W()/toothWidth, 2, mostTeeth))
	corners := []geom.Vec{area.At(0, 0), area.At(1, 0), area.At(1, rim)}
	for i := teeth - 1; i > 0; i-- {
		across := float64(i) / float64(teeth)
		ragged := 0.65 + 0.35*geom.Noise(min(i, teeth-i), teeth)
		corners = append(corners, area.At(across, rim+(1-rim)*math.Sqrt(math.Sin(math.Pi*across))*ragged))
	}
	return Path(SolidClass, tiled.Polygon, append(corners, area.At(0, rim))...)
}

// Freehand is the polygon that a stroke goes round, with few corners. It reports
// false while the stroke encloses nothing.
func Freehand(class string, stroke []geom.Vec) (Object, bool) {
	const firstTolerance = 0.4
	corners := simplify(stroke, firstTolerance)
	for tolerance := 2 * firstTolerance; len(corners) > assets.MaxCorners; tolerance *= 2 {
		corners = simplify(stroke, tolerance)
	}
	// A hand that closes the loop goes past its start, and edges may not cross.
	for len(corners) > 3 && (corners[len(corners)-1].Sub(corners[0]).Len() < 1 || crossesItself(corners)) {
		corners = corners[:len(corners)-1]
	}
	if len(corners) < 3 || corners[0] == corners[len(corners)-1] {
		return Object{}, false
	}
	return Path(class, tiled.Polygon, corners...), true
}

// simplify is the Ramer-Douglas-Peucker algorithm.
func simplify(stroke []geom.Vec, tolerance float64) []geom.Vec {
	if len(stroke) < 3 {
		return stroke
	}
	first, last, split, farthest := stroke[0], stroke[len(stroke)-1], 0, tolerance
	for i, p := range stroke {
		if d := distanceToSegment(p, first, last); d > farthest {
			split, farthest = i, d
		}
	}
	if split == 0 {
		return []geom.Vec{first, last}
	}
	return slices.Concat(simplify(stroke[:split+1], tolerance), simplify(stroke[split:], tolerance)[1:])
}

func crossesItself(polygon []geom.Vec) bool {
	straddles := func(a, b, c, d geom.Vec) bool { return b.Sub(a).Cross(c.Sub(a))*b.Sub(a).Cross(d.Sub(a)) < 0 }
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		for j := i + 2; j < len(polygon); j++ {
			if c, d := polygon[j], polygon[(j+1)%len(polygon)]; straddles(a, b, c, d) && straddles(c, d, a, b) {
				return true
			}
		}
	}
	return false
}

// The build of a rope bridge.
const (
	plankLength    = 1.5
	plankThickness = 0.4
	plankOverlap   = 0.1 // past each hinge
	mostPlanks     = 24
	bridgeSag      = 0.08 // of its span
	bridgeGap      = 0.5  // between its end and the bank
	shortestBridge = 3
)

// Bridge is planks, hinged end to end, that hang by a rope at each end. The ends are
// brought in to the edges of any ground that they are on.
func (s State) Bridge(from, to geom.Vec) (objects []Object) {
	if from.X > to.X {
		from, to = to, from
	}
	to.X = max(to.X, from.X+shortestBridge)
	from, to = s.bank(from, to), s.bank(to, from)
	inward, drop := to.Sub(from).Unit().Scale(bridgeGap), geom.V(0, plankThickness*0.9)
	first, last := from.Add(inward).Add(drop), to.Sub(inward).Add(drop)
	span := last.Sub(first).Len()
	planks := int(geom.Clamp(math.Round(span/plankLength), 2, mostPlanks))
	seam := func(i int) geom.Vec {
		t := float64(i) / float64(planks)
		return first.Lerp(last, t).Add(geom.V(0, 4*t*(1-t)*bridgeSag*span))
	}
	for i := range planks {
		objects = append(objects, plank(seam(i), seam(i+1)))
	}
	objects[0] = objects[0].With("regrow", "6") // which brings back the whole bridge
	for i := 1; i < planks; i++ {
		objects = append(objects, Point("hinge", seam(i)))
	}
	post := geom.V(-2, -1.5)
	return append(objects,
		Path("rope", tiled.Polyline, first, from.Add(post)).With("health", "120"),
		Path("rope", tiled.Polyline, last, to.Add(geom.V(-post.X, post.Y))).With("health", "120"))
}

// bank walks from an end of a bridge towards the other, until the ground ends.
func (s State) bank(end, other geom.Vec) geom.Vec {
	const stride = 0.25
	step, below := other.Sub(end).Unit().Scale(stride), geom.V(0, 0.6)
	for at := end; at.Sub(other).Len() > shortestBridge; at = at.Add(step) {
		if !s.InGround(at.Add(step.Scale(0.5)).Add(below)) {
			return at
		}
	}
	return end
}

func plank(from, to geom.Vec) Object {
	along := to.Sub(from)
	size := geom.V(along.Len()+2*plankOverlap, plankThickness)
	level := Box(BodyClass, geom.Around(from.Lerp(to, 0.5), size.Scale(0.5)))
	return level.Turned(from.Lerp(to, 0.5), along.Angle()*180/math.Pi).With("look", "wood").With("mass", "1.5")
}
