package fixed

import (
	"fmt"
	"math/bits"
)

// checkProducts panics unless a*b and c*d can be added or subtracted, then
// rounded, in 64 bits.
func checkProducts(a, b, c, d Num) {
	const room = 1<<63 - uint64(One)
	hi1, lo1 := bits.Mul64(uint64(a.Abs()), uint64(b.Abs()))
	hi2, lo2 := bits.Mul64(uint64(c.Abs()), uint64(d.Abs()))
	if hi1|hi2 != 0 || lo1 >= room || lo2 >= room-lo1 {
		panic(fmt.Sprintf("fixed: overflow in %v*%v, %v*%v", a, b, c, d))
	}
}
