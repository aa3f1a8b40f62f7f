// Package phys moves rigid bodies and answers queries about them, over slices
// that the caller owns. It knows nothing of the game.
package phys

import "ringout/sim/fixed"

// MaxVertices is the most corners that a polygon may have.
const MaxVertices = 8

// Shape is every point within Radius of a convex polygon, a line or a point.
type Shape struct {
	Radius fixed.Num
	count  int
	points [MaxVertices]fixed.Vec
}

// Circle is a disc.
func Circle(radius fixed.Num) Shape { return Shape{Radius: radius, count: 1} }

// Capsule is an upright line that reaches half above and below the centre, grown by radius.
func Capsule(radius, half fixed.Num) Shape {
	return Shape{Radius: radius, count: 2, points: [MaxVertices]fixed.Vec{{Y: -half}, {Y: half}}}
}

// Box is a rectangle of the given half width and half height.
func Box(hx, hy fixed.Num) Shape {
	return Shape{count: 4, points: [MaxVertices]fixed.Vec{{X: -hx, Y: -hy}, {X: hx, Y: -hy}, {X: hx, Y: hy}, {X: -hx, Y: hy}}}
}

// Points are the corners, counter-clockwise.
func (s *Shape) Points() []fixed.Vec { return s.points[:s.count] }
