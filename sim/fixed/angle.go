package fixed

import "math"

// Angle is a direction, counter-clockwise from the right, in 65,536ths of a
// turn. It wraps by overflowing, so the difference of two is the short way round.
type Angle int16

// Common angles. A half turn is its own negative.
const (
	QuarterTurn Angle = 1 << 14
	HalfTurn    Angle = -1 << 15
)

const turn = 1 << 16

// Degrees converts a number of degrees of any size.
func Degrees(d Num) Angle { return Angle((d % (360 * One) * turn).DivInt(360 * int64(One))) }

// FromRadians rounds a float angle. It is for devices, never for rules.
func FromRadians(r float64) Angle { return Angle(int64(math.Round(r * turn / (2 * math.Pi)))) }

// Radians converts a for drawing, never for rules.
func (a Angle) Radians() float64 { return float64(a) * 2 * math.Pi / turn }

// Mirror swaps left and right.
func (a Angle) Mirror() Angle { return HalfTurn - a }

// Dir is the unit vector that points along a: its cosine and sine.
func (a Angle) Dir() Vec { return Vec{(QuarterTurn - a).sin(), a.sin()} }

// sin folds a into the first quadrant, which makes it exactly symmetric, and
// sums the Taylor series there with 30 fraction bits.
func (a Angle) sin() Num {
	const bits, halfPi = 30, 1686629713
	q := Num(a).Abs()
	q = min(q, turn/2-q)
	x := q * halfPi / Num(QuarterTurn)
	xx := x * x >> bits
	sum := Num(1) << bits
	for _, d := range [...]Num{10 * 11, 8 * 9, 6 * 7, 4 * 5, 2 * 3} {
		sum = 1<<bits - (sum*xx>>bits)/d
	}
	return Num(a).Sign() * narrow(sum*x>>(2*bits-2*Shift))
}

// Angle is the direction of v, and zero for the zero vector.
func (v Vec) Angle() Angle {
	x, y := v.X.Abs(), v.Y.Abs()
	if x|y == 0 {
		return 0
	}
	a := atan(min(x, y).Div(max(x, y)))
	if y > x {
		a = QuarterTurn - a
	}
	if v.X < 0 {
		a = a.Mirror()
	}
	if v.Y < 0 {
		a = -a
	}
	return a
}

// atan takes a slope from 0 to 1. Steep ones are measured from 45°, so that
// the series converges in a few terms.
func atan(t Num) Angle {
	var base Angle
	if t > One*5/12 {
		base, t = QuarterTurn/2, (t - One).Div(t+One)
	}
	var sum Num
	for _, c := range [...]Num{One / 11, One / 9, One / 7, One / 5, One / 3, One} {
		sum = c - sum.Mul(t).Mul(t)
	}
	return base + Angle((sum.Mul(t) * (turn / 2)).DivInt(int64(Pi)))
}
