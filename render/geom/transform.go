package geom

import "math"

// Transform is an affine transform, given as where a local space's origin and
// axes lie in an outer one, usually the screen's. Its methods work from the
// inside, so a hand is body.Move(shoulder).Turn(aim).Move(reach).
type Transform struct{ Origin, X, Y Vec }

// Identity leaves every point where it is.
var Identity = At(Vec{}, 1)

// At is an unturned transform to a point, whose unit is size long.
func At(origin Vec, size float64) Transform { return Transform{origin, Vec{X: size}, Vec{Y: size}} }

// Upright is At for a drawing whose y points up, on a screen whose y points down.
func Upright(origin Vec, size float64) Transform { return At(origin, size).Stretch(1, -1) }

// Fit is the upright transform that centres an area, whose y points up, in a box
// of the screen, and shows all of it as large as it can.
func Fit(area, box Rect) Transform {
	size := min(box.W()/area.W(), box.H()/area.H())
	return Upright(box.Centre(), size).Move(area.Centre().Scale(-1))
}

// Point takes a local point to the outside.
func (t Transform) Point(p Vec) Vec { return t.Origin.Add(t.Dir(p)) }

// Points takes local points to the outside, in a new slice.
func (t Transform) Points(local []Vec) []Vec {
	points := make([]Vec, len(local))
	for i, p := range local {
		points[i] = t.Point(p)
	}
	return points
}

// Bound is the least upright rectangle of the outside that holds a local one.
func (t Transform) Bound(local Rect) Rect {
	size := local.Size()
	across, down := t.X.Scale(size.X/2), t.Y.Scale(size.Y/2)
	half := Vec{math.Abs(across.X) + math.Abs(down.X), math.Abs(across.Y) + math.Abs(down.Y)}
	return Around(t.Point(local.Centre()), half)
}

// Dir takes a local direction to the outside.
func (t Transform) Dir(d Vec) Vec { return Vec{t.X.X*d.X + t.Y.X*d.Y, t.X.Y*d.X + t.Y.Y*d.Y} }

// Local is the inverse of Point.
func (t Transform) Local(p Vec) Vec {
	d, determinant := p.Sub(t.Origin), t.X.Cross(t.Y)
	return Vec{d.Cross(t.Y) / determinant, t.X.Cross(d) / determinant}
}

// LocalBound is the least upright local rectangle that holds one of the outside, such as all that a screen shows.
func (t Transform) LocalBound(outer Rect) Rect {
	corners := outer.Corners()
	for i, p := range corners {
		corners[i] = t.Local(p)
	}
	return Bound(corners[:]...)
}

// Move puts the origin on a local point.
func (t Transform) Move(to Vec) Transform { return Transform{t.Point(to), t.X, t.Y} }

// Turn rotates from x towards y, by radians.
func (t Transform) Turn(angle float64) Transform { return t.Along(Polar(angle, 1)) }

// Along rotates and scales so that the x axis becomes dir.
func (t Transform) Along(dir Vec) Transform {
	return Transform{t.Origin, t.Dir(dir), t.Dir(dir.Perp())}
}

// Scale lengthens both axes.
func (t Transform) Scale(k float64) Transform { return t.Stretch(k, k) }

// Stretch lengthens each axis by its own factor; a negative one mirrors.
func (t Transform) Stretch(x, y float64) Transform {
	return Transform{t.Origin, t.X.Scale(x), t.Y.Scale(y)}
}

// Size is how long the local unit is outside, on average.
func (t Transform) Size() float64 { return math.Sqrt(math.Abs(t.X.Cross(t.Y))) }

// Compose applies inner, and then t.
func (t Transform) Compose(inner Transform) Transform {
	return Transform{t.Point(inner.Origin), t.Dir(inner.X), t.Dir(inner.Y)}
}
