package fixed

// Vec is a point or a direction: x to the right, y up.
type Vec struct {
	X Num `json:"X"`
	Y Num `json:"Y"`
}

// V makes a vector.
func V(x, y Num) Vec { return Vec{x, y} }

// Add is v plus w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub is v minus w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Neg points the other way.
func (v Vec) Neg() Vec { return Vec{-v.X, -v.Y} }

// Scale is v times k.
func (v Vec) Scale(k Num) Vec { return Vec{v.X.Mul(k), v.Y.Mul(k)} }

// Over divides v by a whole number, toward zero.
func (v Vec) Over(n int64) Vec { return Vec{v.X / Num(n), v.Y / Num(n)} }

// Perp is v turned a quarter turn counter-clockwise.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Dot is the dot product, rounded once.
func (v Vec) Dot(w Vec) Num {
	if Checked {
		checkProducts(v.X, w.X, v.Y, w.Y)
	}
	return narrow(v.X*w.X + v.Y*w.Y)
}

// Cross is the z of the cross product, rounded once.
func (v Vec) Cross(w Vec) Num {
	if Checked {
		checkProducts(v.X, w.Y, v.Y, w.X)
	}
	return narrow(v.X*w.Y - v.Y*w.X)
}

// Len is the length of v, which must be under 2,896.
func (v Vec) Len() Num {
	if Checked {
		checkProducts(v.X, v.X, v.Y, v.Y)
	}
	return root(v.X*v.X + v.Y*v.Y)
}

// Unit is the direction of v and its length. The zero vector gives zeros.
func (v Vec) Unit() (Vec, Num) {
	length := v.Len()
	switch {
	case length == 0:
		return Vec{}, 0
	case length < One/16:
		// A short vector's length has too few digits to divide by.
		v = Vec{v.X << 14, v.Y << 14}
		long := v.Len()
		return Vec{v.X.Div(long), v.Y.Div(long)}, length
	}
	return Vec{v.X.Div(length), v.Y.Div(length)}, length
}

// Turn rotates v by the angle of the unit vector by.
func (v Vec) Turn(by Vec) Vec { return Vec{v.Cross(Vec{by.Y, by.X}), v.Dot(Vec{by.Y, by.X})} }

// Unturn undoes Turn.
func (v Vec) Unturn(by Vec) Vec { return Vec{by.Dot(v), by.Cross(v)} }

// Lerp is the point a fraction t of the way from v to w.
func (v Vec) Lerp(w Vec, t Num) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Within reports whether v is at most limit from zero along each axis.
func (v Vec) Within(limit Num) bool {
	return max(uint64(v.X+limit), uint64(v.Y+limit)) <= uint64(2*limit)
}

// Clamp limits each axis of v to limit, either way.
func (v Vec) Clamp(limit Num) Vec { return Vec{v.X.Clamp(-limit, limit), v.Y.Clamp(-limit, limit)} }
