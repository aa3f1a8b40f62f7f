package phys

import "ringout/sim/fixed"

// Step holds every body to these speeds.
const (
	MaxSpeed = 400 * fixed.One // units a second
	MaxSpin  = 60 * fixed.One  // radians a second

	maxTurn = MaxSpin / tickRate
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
	Belt, Spring                fixed.Num // as for a Static
	Drag                        fixed.Num // the share of its velocity that it loses in a second, up to MaxDrag
	// InertiaScale, if over one, makes it that much harder to turn. Contacts are as
	// stiff as their bodies are heavy, so this is what lets a tall stack stand.
	InertiaScale fixed.Num
}

// ModelID is an index into the models of a Space.
type ModelID uint16

// Static is a piece of scenery.
type Static struct {
	Shape                 Shape
	Pos, Rot              fixed.Vec
	Friction, Restitution fixed.Num
	Belt                  fixed.Num // the speed at which its surface runs clockwise: to the right, on top
	Spring                fixed.Num // the speed at which it throws what lands on its top
	OneWay                bool      // it holds only what comes from above
	Group                 Group
}

// Group names statics that are switched off together, by its bit in State.Off.
type Group uint16

// Permanent is the group of the statics that are never switched off.
const Permanent Group = 0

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

// IsLive reports whether the slot holds a body.
func (b *Body) IsLive() bool { return b.Flags&Live != 0 }

// ToWorld is where a point of the body's own frame is.
func (b *Body) ToWorld(local fixed.Vec) fixed.Vec { return b.Pos.Add(local.Turn(orIdentity(b.Rot))) }

// ToLocal undoes ToWorld.
func (b *Body) ToLocal(p fixed.Vec) fixed.Vec { return p.Sub(b.Pos).Unturn(orIdentity(b.Rot)) }

func orIdentity(rot fixed.Vec) fixed.Vec {
	if rot == (fixed.Vec{}) {
		return identity
	}
	return rot
}

// Collider names a body or a static.
type Collider int32

func staticCollider(index int) Collider { return Collider(^index) }

// Body is the index of the body, if c is one.
func (c Collider) Body() (index int, ok bool) { return int(c), c >= 0 }

// Static is the index of the static, if c is one.
func (c Collider) Static() (index int, ok bool) { return int(^c), c < 0 }
