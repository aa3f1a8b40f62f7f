package fixed

import "math/bits"

// Rand is a PCG32 generator. It is a plain value, so copying it forks the stream.
type Rand struct{ State uint64 }

// NewRand starts a stream.
func NewRand(seed uint64) Rand {
	var r Rand
	r.Uint32()
	r.State += seed
	r.Uint32()
	return r
}

// Uint32 draws 32 bits.
func (r *Rand) Uint32() uint32 {
	old := r.State
	r.State = old*6364136223846793005 + 1442695040888963407
	return bits.RotateLeft32(uint32((old>>18^old)>>27), -int(old>>59))
}

// Below draws a whole number from 0 to n-1.
func (r *Rand) Below(n int) int { return int(uint64(r.Uint32()) * uint64(n) >> 32) }

// Between draws a number from lo to hi.
func (r *Rand) Between(lo, hi Num) Num { return lo + (hi - lo).Mul(Num(r.Uint32()>>(32-Shift))) }
