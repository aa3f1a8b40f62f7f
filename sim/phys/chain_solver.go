package phys

import "ringout/sim/fixed"

const (
	// chainStiffness is the impulse with which a link pulls, over the one that would close
	// its gap if it were alone. Its inverse, the compliance, keeps a taut chain's matrix invertible.
	chainStiffness = 16
	// chainTolerance is how fast contacts and other joints may pull a link apart, and need no further iteration.
	chainTolerance = fixed.One / 4
)

// chainConstraint is a run of whole links that is being solved.
//
// A link's impulse moves only its two neighbours, so their equations are block tridiagonal. The
// Thomas algorithm solves them all at once, where Gauss-Seidel would need a sweep for every few links.
type chainConstraint struct {
	links  []link
	shared bool // a contact or another joint acts on one of its bodies
}

// link is a hinge of a chain. Its end b is on the last link's body, and its effective mass allows for all before it.
type link struct {
	jointConstraint
	compliance fixed.Num
	// carry is the matrix, by rows, that eliminates the last link's error from this one's equation.
	carryX, carryY fixed.Vec
	residual       fixed.Vec
}

// findShared sets shared. A body has two of the chain's links on it, or at an end one.
func (c *chainConstraint) findShared() {
	c.shared = c.links[len(c.links)-1].a.constraints > 1 || c.links[0].b.constraints > 1
	for i := 1; i < len(c.links); i++ {
		c.shared = c.shared || c.links[i].b.constraints > 2
	}
}

// factor is the LDLᵀ factorisation of the chain's matrix. It starts from no impulse.
func (c *chainConstraint) factor() {
	var last *link
	for i := range c.links {
		l := &c.links[i]
		xx, yy, xy := l.response()
		if last != nil {
			// How this link's end moves, for a unit impulse of the last one along each axis.
			lever, turn, linear := l.b.lever, last.a.turn, toQ40(l.b.invMass)
			x := fixed.V((linear + q40(lever.X*turn.X)).floor(), q40(lever.X*turn.Y).round())
			y := fixed.V(q40(lever.Y*turn.X).round(), (linear + q40(lever.Y*turn.Y)).floor())
			l.carryX, l.carryY = last.mass.times(x), last.mass.times(y)
			xx, yy, xy = xx-dot(l.carryX, x), yy-dot(l.carryY, y), xy-dot(l.carryX, y)
		}
		l.mass = invert(max(xx.floor(), 0)+l.compliance, max(yy.floor(), 0)+l.compliance, xy.round())
		l.impulse, last = fixed.Vec{}, l
	}
}

// solve applies the impulses that satisfy every link, and returns the largest speed that it corrected.
func (c *chainConstraint) solve() (corrected fixed.Num) {
	// Forward elimination.
	var residual fixed.Vec
	for i := range c.links {
		l := &c.links[i]
		ax, ay := l.a.velocity()
		bx, by := l.b.velocity()
		x := bx - ax + toQ40(l.bias.X) - q40(l.compliance*l.impulse.X)
		y := by - ay + toQ40(l.bias.Y) - q40(l.compliance*l.impulse.Y)
		corrected = max(corrected, max(x, -x, y, -y).floor())
		residual = fixed.V((x + dot(l.carryX, residual)).round(), (y + dot(l.carryY, residual)).round())
		l.residual = residual
	}
	// Back substitution.
	var carriedX, carriedY q40
	for i := len(c.links) - 1; i >= 0; i-- {
		l := &c.links[i]
		x, y := l.mass.product(l.residual)
		impulse := fixed.V((x + carriedX).round(), (y + carriedY).round())
		carriedX = q40(l.carryX.X*impulse.X + l.carryY.X*impulse.Y)
		carriedY = q40(l.carryX.Y*impulse.X + l.carryY.Y*impulse.Y)
		l.impulse = l.impulse.Add(impulse)
		l.a.applyImpulse(impulse)
		l.b.applyImpulse(impulse.Neg())
	}
	return corrected
}
