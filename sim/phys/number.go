package phys

import "ringout/sim/fixed"

// The solver has its own number formats, chosen so that applying an impulse
// needs no rounding: a q16 times a q16 is a velocity as it stands.
type (
	q16 int64 // 16 fraction bits
	q32 int64 // 32 fraction bits
)

const one16 q16 = 1 << 16

// toQ16 rounds toward zero, which keeps a mirror exact.
func toQ16(n fixed.Num) q16 { return q16(n / (fixed.One / fixed.Num(one16))) }

// times rounds toward zero too.
func (q q16) times(n fixed.Num) q16 { return q * q16(n) / q16(fixed.One) }

func (q q16) num() fixed.Num { return fixed.Num(q) << (fixed.Shift - 16) }

func toQ32(n fixed.Num) q32 { return q32(n) << (32 - fixed.Shift) }

// num rounds to nearest, with halves away from zero.
func (q q32) num() fixed.Num {
	const dropped = 32 - fixed.Shift
	return fixed.Num((q + 1<<(dropped-1) + q>>63) >> dropped)
}

// perSubstep is how far a speed goes in a substep, rounded likewise.
func (q q32) perSubstep() fixed.Num {
	const n = stepRate << (32 - fixed.Shift)
	return fixed.Num((q + n/2 - q>>63&n) / n)
}

// q40 is a product of two Nums that keeps all 40 fraction bits. Sums and
// comparisons of them are exact, and cost no rounding.
type q40 int64

func dot(a, b fixed.Vec) q40   { return q40(a.X*b.X + a.Y*b.Y) }
func cross(a, b fixed.Vec) q40 { return q40(a.X*b.Y - a.Y*b.X) }
func toQ40(n fixed.Num) q40    { return q40(n) << fixed.Shift }

// floor rounds down, which suits distances: a mirror leaves their sign alone.
func (w q40) floor() fixed.Num { return fixed.Num(w >> fixed.Shift) }

// round is to nearest, with halves away from zero.
func (w q40) round() fixed.Num { return fixed.Num((w + q40(fixed.Half) + w>>63) >> fixed.Shift) }

func (q q32) toQ40() q40 { return q40(q) << 8 }

// toQ32 rounds toward zero.
func (w q40) toQ32() q32 { return q32(w / (1 << 8)) }
