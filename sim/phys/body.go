package phys

import "ringout/sim/fixed"

// Step holds every body to these speeds.
const (
	MaxSpeed = 400 * fixed.One // units a second
	MaxSpin  = 60 * fixed.One  // radians a second
)

// Motion says what moves a body.
type Motion uint8

// The kinds of motion.
const (
	Dynamic   Motion = iota // gravity and contacts
	Upright                 // the same, but it never turns
	Kinematic               // its own Vel and Spin alone, through scenery
)

// Model is what all bodies of one kind share. A pair of shapes has the
// geometric mean of their frictions and the greater of their restitutions.
type Model struct {
	Shape                       Shape
	Motion                      Motion
	Mass, Friction, Restitution fixed.Num
}

// ModelID is an index into the models of a Space.
type ModelID uint16

// Static is a piece of scenery.
type Static struct {
	Shape                 Shape
	Pos, Rot              fixed.Vec
	Friction, Restitution fixed.Num
	OneWay                bool // it holds only what comes from above
}

// Flags are the switches of a body.
type Flags uint16

// The flags.
const (
	Live        Flags = 1 << iota // without it, the slot is empty
	DropThrough                   // it ignores one-way statics
)

// Body is all that changes about one rigid body.
type Body struct {
	Pos, Vel fixed.Vec
	Rot      fixed.Vec // the cosine and sine of its angle; zero means unturned
	Gravity  fixed.Vec
	Spin     fixed.Num // radians a second, counter-clockwise
	Serial   uint32    // change it when the slot is reused or the body teleported
	Model    ModelID
	Flags    Flags
}

// Collider names a body or a static.
type Collider int32

func staticCollider(index int) Collider { return Collider(^index) }

// Body is the index of the body, if c is one.
func (c Collider) Body() (index int, ok bool) { return int(c), c >= 0 }

// Static is the index of the static, if c is one.
func (c Collider) Static() (index int, ok bool) { return int(^c), c < 0 }
