package phys

import "ringout/sim/fixed"

// symmetric is a symmetric 2×2 matrix.
type symmetric struct{ xx, yy, xy fixed.Num }

// product is the matrix times a vector, not yet rounded.
func (m symmetric) product(v fixed.Vec) (x, y q40) {
	return q40(m.xx*v.X + m.xy*v.Y), q40(m.xy*v.X + m.yy*v.Y)
}

func (m symmetric) times(v fixed.Vec) fixed.Vec {
	return fixed.Vec{X: q40(m.xx*v.X + m.xy*v.Y).round(), Y: q40(m.xy*v.X + m.yy*v.Y).round()}
}

// invert is the inverse of a positive definite matrix whose entries are under 500.
func invert(xx, yy, xy fixed.Num) symmetric {
	// The determinant keeps 34 of its 40 fraction bits, since for heavy bodies it is tiny.
	const bits = 34
	det := max((xx*yy-xy*xy)>>(2*fixed.Shift-bits), 1)
	return symmetric{yy << bits / det, xx << bits / det, -xy << bits / det}
}
