// Package fixed is the arithmetic of the simulation: numbers, vectors and
// angles that give the same bits on every processor. It knows nothing of
// bodies or of the game.
//
// Rounding is to nearest with halves away from zero, so negating an operand
// negates the result exactly and mirrored play stays mirrored.
//
// A product, or a sum of products such as Vec.Dot, must stay below MaxProduct,
// and so must a dividend. Build with -tags fixedcheck to panic where one does not.
package fixed

import (
	"math"
	"strconv"
)

// Num is a number with 20 fraction bits. Add, subtract and compare it, or
// scale it by an untyped integer, with Go's own operators.
type Num int64

// Shift is the number of fraction bits in a Num.
const Shift = 20

// Common values.
const (
	One  Num = 1 << Shift
	Half Num = One / 2
	Pi   Num = 3294199

	// MaxProduct, about 8.4 million, is where a 64-bit product overflows.
	MaxProduct Num = math.MaxInt64 >> Shift
)

// Integer is any signed count, such as a number of ticks.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64
}

// Int converts a whole number.
func Int[T Integer](n T) Num { return Num(n) << Shift }

// Ratio is a/b.
func Ratio[T Integer](a, b T) Num { return Num(a).Div(Num(b)) }

// FromFloat rounds f to a Num. It is for loaders and devices, never for rules.
func FromFloat(f float64) Num { return Num(math.Round(f * float64(One))) }

// Float converts n for drawing and printing, never for rules.
func (n Num) Float() float64 { return float64(n) / float64(One) }

// String gives n to four decimals.
func (n Num) String() string { return strconv.FormatFloat(n.Float(), 'f', 4, 64) }

// Round is the nearest whole number.
func (n Num) Round() int64 { return int64(narrow(n)) }

// narrow drops the extra fraction bits of a raw product.
func narrow(p Num) Num { return (p + Half + p>>63) >> Shift }

// Mul is n times m.
func (n Num) Mul(m Num) Num {
	if Checked {
		checkProducts(n, m, 0, 0)
	}
	return narrow(n * m)
}

// Div is n over m, which must not be zero.
func (n Num) Div(m Num) Num {
	if Checked {
		checkProducts(n, One, m, 1)
	}
	sign := n >> 63
	return (n<<Shift + (m.Abs()>>1 ^ sign) - sign) / m
}

// DivInt is n over a positive whole number, rounded to nearest.
func (n Num) DivInt(d int64) Num { return (n + n.Sign()*Num(d/2)) / Num(d) }

// Abs is the size of n.
func (n Num) Abs() Num { return max(n, -n) }

// Sign is -1, 0 or 1 as a plain factor: use it with *, not with Mul.
func (n Num) Sign() Num { return n>>63 | Num(uint64(-n)>>63) }

// Clamp limits n to the range from lo to hi.
func (n Num) Clamp(lo, hi Num) Num { return min(max(n, lo), hi) }

// Between reports whether n is from least to most.
func Between[T Integer](n, least, most T) bool { return least <= n && n <= most }

// Toward moves n to target by at most step.
func (n Num) Toward(target, step Num) Num { return n + (target-n).Clamp(-step, step) }

// Sqrt is the square root of n rounded down, and zero for a negative n.
func (n Num) Sqrt() Num {
	if Checked {
		checkProducts(n, One, 0, 0)
	}
	return root(max(n, 0) << Shift)
}

// root is the exact integer square root. The float is only a first guess, at
// most one off: the correction is what makes the answer the same everywhere.
func root(n Num) Num {
	r := uint64(int64(math.Sqrt(float64(n))))
	if r*r > uint64(n) {
		r--
	} else if (r+1)*(r+1) <= uint64(n) {
		r++
	}
	return Num(r)
}
