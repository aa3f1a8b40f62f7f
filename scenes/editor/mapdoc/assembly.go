package mapdoc

import (
	"slices"

	"ringout/assets"
)

// IsJoint reports whether the object is a hinge, a weld or a rope.
func (o *Object) IsJoint() bool { return o.Class == "hinge" || o.Class == "weld" || o.Class == "rope" }

// holds reports whether the object is a joint with an end on a body.
func (o *Object) holds(body *Object) bool {
	reach := assets.JointReach.Float()
	return o.IsJoint() && body.Class == BodyClass &&
		(body.touches(o.outline[0], reach) || body.touches(o.outline[len(o.outline)-1], reach))
}

// Assembly is an object and all that joints connect it to, such as the rest of its bridge.
func (s State) Assembly(of *Object) []ID {
	ids := []ID{of.ID}
	for next := 0; next < len(ids); next++ { // breadth first
		member := s.Object(ids[next])
		for _, o := range s.Objects {
			if (o.holds(member) || member.holds(o)) && !slices.Contains(ids, o.ID) {
				ids = append(ids, o.ID)
			}
		}
	}
	return ids
}

// WithJoints is some objects and the joints that hold them. Left behind, those would hold something else, or nothing.
func (s State) WithJoints(ids ...ID) []ID {
	bodies := slices.DeleteFunc(s.Copies(ids), func(o Object) bool { return o.Class != BodyClass })
	all := slices.Clone(ids)
	for _, o := range s.Objects {
		if o.IsJoint() && slices.ContainsFunc(bodies, func(body Object) bool { return o.holds(&body) }) {
			all = append(all, o.ID)
		}
	}
	return all
}
