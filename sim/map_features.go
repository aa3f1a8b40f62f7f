package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// The limits of what moves, breaks and burns on a map.
const (
	MaxMapBodies  = 256
	MaxJoints     = phys.MaxJoints
	MaxBreakables = 512 // see Map.Breakables
	MaxHazards    = 64
)

// MapBody is scenery that falls and can be pushed.
type MapBody struct {
	Outline Outline     `json:"Outline"` // about its centre of mass, before it is turned
	Pos     fixed.Vec   `json:"Pos"`
	Angle   fixed.Angle `json:"Angle"`
	Mass    fixed.Num   `json:"Mass"`
	Drag    fixed.Num   `json:"Drag"`  // the share of its speed that it loses in a second
	Float   fixed.Num   `json:"Float"` // a liquid's lift on the whole of it, over its weight
	Sinks   Ticks       `json:"Sinks"` // the time in which Float falls to one; zero never does
	Look    string      `json:"Look"`
	Surface Surface     `json:"Surface,omitzero"`
}

// Feature names a solid, a machine, a body or a joint by its place in the map's list of them.
type Feature struct {
	Kind  FeatureKind `json:"Kind"`
	Index int         `json:"Index"`
}

// FeatureKind says which list of the map a Feature is in. Replays store these numbers: add at the end.
type FeatureKind uint8

// The kinds of feature.
const (
	NoFeature FeatureKind = iota
	SolidFeature
	MachineFeature
	BodyFeature
	JointFeature
)

// Target is the feature's slot in World.Bodies, or Scenery if it has none.
func (f Feature) Target() Target {
	switch f.Kind {
	case MachineFeature:
		return firstMachine + Target(f.Index)
	case BodyFeature:
		return FirstMapBody + Target(f.Index)
	}
	return Scenery
}

// Joint is a hinge, a weld or a rope.
type Joint struct {
	Kind     phys.JointKind `json:"Kind"`
	Ends     [2]JointEnd    `json:"Ends"`
	Length   fixed.Num      `json:"Length"`   // of a rope
	Strength fixed.Num      `json:"Strength"` // the force that breaks it; zero for none
	Health   fixed.Num      `json:"Health"`   // of a rope; with none, any bullet cuts it
}

// The kinds of joint, for those who draw them and know no physics.
const (
	HingeJoint = phys.Hinge
	RopeJoint  = phys.Rope
)

// JointEnd is what a joint holds, and where that is at the start. With no feature, it is the world.
type JointEnd struct {
	Of Feature   `json:"Of"`
	At fixed.Vec `json:"At"`
}

// SurfaceOf is that of a solid, a machine or a body. A joint's has only its health.
func (m *Map) SurfaceOf(f Feature) Surface {
	switch f.Kind {
	case SolidFeature:
		return m.Solids[f.Index].Surface
	case MachineFeature:
		return m.Machines[f.Index].Surface
	case BodyFeature:
		return m.Bodies[f.Index].Surface
	case JointFeature:
		return Surface{Health: m.Joints[f.Index].Health}
	}
	return Surface{}
}

// Count is the length of one of the map's lists of features.
func (m *Map) Count(kind FeatureKind) int {
	switch kind {
	case SolidFeature:
		return len(m.Solids)
	case MachineFeature:
		return len(m.Machines)
	case BodyFeature:
		return len(m.Bodies)
	case JointFeature:
		return len(m.Joints)
	}
	return 0
}

// Breakables lists the features that can break or come back, in the order of World.Wear and View.Wear.
func (m *Map) Breakables() (list []Feature) {
	for kind := SolidFeature; kind <= JointFeature; kind++ {
		for i := range m.Count(kind) {
			feature := Feature{kind, i}
			if s := m.SurfaceOf(feature); s.Breaks() || kind == BodyFeature && s.Regrow > 0 {
				list = append(list, feature)
			}
		}
	}
	return list
}

// Shape is the outline as the physics takes it.
func (o Outline) Shape() (phys.Shape, error) {
	if len(o.Points) == 1 {
		return phys.Circle(o.Radius), nil
	}
	return phys.Polygon(o.Points)
}

// Round reports whether the body is a circle.
func (b *MapBody) Round() bool { return len(b.Outline.Points) == 1 }
