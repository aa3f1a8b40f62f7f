// Package geom is the floating-point geometry of drawing: points, rectangles
// and transforms. Nothing in it may flow back into the simulation.
package geom

import (
	"image"
	"math"

	"ringout/sim/fixed"
)

// Vec is a point or a direction.
type Vec struct{ X, Y float64 }

// V makes a Vec.
func V(x, y float64) Vec { return Vec{x, y} }

// Of converts a point of the simulation.
func Of(v fixed.Vec) Vec { return Vec{v.X.Float(), v.Y.Float()} }

// Polar is the vector of a length at an angle, in radians.
func Polar(angle, length float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{cos * length, sin * length}
}

// Fixed converts to a point of the simulation.
func (v Vec) Fixed() fixed.Vec { return fixed.V(fixed.FromFloat(v.X), fixed.FromFloat(v.Y)) }

// Add is v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub is v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale is v times k.
func (v Vec) Scale(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot is the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Cross is positive when w lies counter-clockwise of v, with y up.
func (v Vec) Cross(w Vec) float64 { return v.X*w.Y - v.Y*w.X }

// Len is the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Angle is the direction, in radians.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Perp is v turned a quarter counter-clockwise, with y up.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Unit has v's direction and length 1; the zero vector points right.
func (v Vec) Unit() Vec {
	if l := v.Len(); l > 0 {
		return v.Scale(1 / l)
	}
	return Vec{X: 1}
}

// Round is the nearest whole point.
func (v Vec) Round() Vec { return Vec{math.Round(v.X), math.Round(v.Y)} }

// Lerp is the point t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return Vec{Lerp(v.X, w.X, t), Lerp(v.Y, w.Y, t)} }

// Lerp is the number t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// LerpAngle is the angle t of the short way from one to another, in radians.
func LerpAngle(from, to fixed.Angle, t float64) float64 {
	return from.Radians() + (to-from).Radians()*t
}

// Clamp keeps v between lo and hi.
func Clamp(v, lo, hi float64) float64 { return max(lo, min(v, hi)) }

// Ramp is 0 where v is from, 1 where it is to, and level beyond either.
func Ramp(v, from, to float64) float64 { return Clamp((v-from)/(to-from), 0, 1) }

// Smooth eases a fraction in and out.
func Smooth(t float64) float64 { return t * t * (3 - 2*t) }

// Rect is an upright rectangle.
type Rect struct{ Min, Max Vec }

// R is the rectangle with a corner at x, y and the given width and height.
func R(x, y, w, h float64) Rect { return Rect{Vec{x, y}, Vec{x + w, y + h}} }

// Around is the rectangle that reaches half to each side of centre.
func Around(centre, half Vec) Rect { return Rect{centre.Sub(half), centre.Add(half)} }

// RectOf converts a rectangle of the simulation.
func RectOf(r fixed.Rect) Rect { return Rect{Of(r.Min), Of(r.Max)} }

// Pixels converts a rectangle of an image.
func Pixels(r image.Rectangle) Rect {
	return R(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

// Bound is the least rectangle that holds the points, of which there must be one.
func Bound(points ...Vec) Rect {
	r := Rect{points[0], points[0]}
	for _, p := range points[1:] {
		r = r.Include(p)
	}
	return r
}

// Image is r rounded to whole pixels.
func (r Rect) Image() image.Rectangle {
	round := func(v float64) int { return int(math.Round(v)) }
	return image.Rect(round(r.Min.X), round(r.Min.Y), round(r.Max.X), round(r.Max.Y))
}

// W is the width.
func (r Rect) W() float64 { return r.Max.X - r.Min.X }

// H is the height.
func (r Rect) H() float64 { return r.Max.Y - r.Min.Y }

// Size is the width and height.
func (r Rect) Size() Vec { return r.Max.Sub(r.Min) }

// Centre is the middle.
func (r Rect) Centre() Vec { return r.Min.Lerp(r.Max, 0.5) }

// At is the point that lies the fractions x and y of the way from Min to Max.
func (r Rect) At(x, y float64) Vec { return Vec{Lerp(r.Min.X, r.Max.X, x), Lerp(r.Min.Y, r.Max.Y, y)} }

// Grow moves every side outward by d.
func (r Rect) Grow(d float64) Rect { return Rect{r.Min.Sub(Vec{d, d}), r.Max.Add(Vec{d, d})} }

// Move shifts r.
func (r Rect) Move(by Vec) Rect { return Rect{r.Min.Add(by), r.Max.Add(by)} }

// Union is the least rectangle that holds r and s.
func (r Rect) Union(s Rect) Rect {
	return Rect{Vec{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)}, Vec{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)}}
}

// Within is the part of r that is in s, or else the nearest of s's edge.
func (r Rect) Within(s Rect) Rect { return Rect{s.Nearest(r.Min), s.Nearest(r.Max)} }

// Lerp is the rectangle t of the way from r to s.
func (r Rect) Lerp(s Rect, t float64) Rect { return Rect{r.Min.Lerp(s.Min, t), r.Max.Lerp(s.Max, t)} }

// Include is the least rectangle that holds r and p.
func (r Rect) Include(p Vec) Rect { return r.Union(Rect{p, p}) }

// Nearest is the point of r that is closest to p.
func (r Rect) Nearest(p Vec) Vec {
	return Vec{Clamp(p.X, r.Min.X, r.Max.X), Clamp(p.Y, r.Min.Y, r.Max.Y)}
}

// Has reports whether p is in r or on its edge.
func (r Rect) Has(p Vec) bool {
	return r.Min.X <= p.X && p.X <= r.Max.X && r.Min.Y <= p.Y && p.Y <= r.Max.Y
}

// Overlaps reports whether r and s share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X < s.Max.X && s.Min.X < r.Max.X && r.Min.Y < s.Max.Y && s.Min.Y < r.Max.Y
}

// Corners are the four corners, counter-clockwise from Min with y up.
func (r Rect) Corners() [4]Vec {
	return [4]Vec{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
}
