package phys

import "ringout/sim/fixed"

// JointKind says what a joint holds.
type JointKind uint8

// The kinds of joint.
const (
	Hinge JointKind = iota // a revolute joint: the anchors stay together
	Rope                   // a distance limit: the anchors stay within Length
	Weld                   // the anchors stay together, and so do the angles
)

// World stands for the second body of a joint that is fixed in place.
const World = -1

// Joint ties two bodies together, or one to the World. It is a constant of a
// Space, made by NewHinge, NewRope or NewWeld; all that changes about it is its
// bit in State.Broken. It breaks when either body is removed.
type Joint struct {
	Kind             JointKind
	A, B             int       // slots of bodies; B may be World
	AnchorA, AnchorB fixed.Vec // in each body's own frame
	Length           fixed.Num // of a rope; raise it for slack

	// Strength is the force that breaks the joint, averaged over a tick; zero never
	// does. For a weld, a torque counts as the force that gives it at an arm of one unit.
	Strength fixed.Num
	// Without Collide, the two bodies pass through each other and through all that such
	// joints connect them to; a body tied to the World, through the statics around the anchor.
	Collide bool

	modelA, modelB ModelID
	angle          fixed.Vec // of B in A's frame, at the start
}

// NewHinge pins two of the bodies together at a point, as they stand now.
func NewHinge(bodies []Body, a, b int, at fixed.Vec) Joint {
	return newJoint(Hinge, bodies, a, b, at, at)
}

// NewWeld fixes two of the bodies to each other at a point, as they stand now.
func NewWeld(bodies []Body, a, b int, at fixed.Vec) Joint {
	return newJoint(Weld, bodies, a, b, at, at)
}

// NewRope ties a point of one body to a point of another, taut as they stand now. They Collide.
func NewRope(bodies []Body, a, b int, atA, atB fixed.Vec) Joint {
	j := newJoint(Rope, bodies, a, b, atA, atB)
	j.Collide = true
	return j
}

func newJoint(kind JointKind, bodies []Body, a, b int, atA, atB fixed.Vec) Joint {
	if a == World {
		a, b, atA, atB = b, a, atB, atA
	}
	bodyA, bodyB := bodies[a], bodyOrWorld(bodies, b)
	return Joint{
		Kind: kind, A: a, B: b, modelA: bodyA.Model, modelB: bodyB.Model,
		AnchorA: bodyA.ToLocal(atA), AnchorB: bodyB.ToLocal(atB),
		Length: atB.Sub(atA).Len(), angle: orIdentity(bodyB.Rot).Unturn(orIdentity(bodyA.Rot)),
	}
}

func bodyOrWorld(bodies []Body, slot int) Body {
	if slot == World {
		return Body{}
	}
	return bodies[slot]
}

// Ends are the two anchors, where the bodies are now.
func (j *Joint) Ends(bodies []Body) (a, b fixed.Vec) {
	bodyB := bodyOrWorld(bodies, j.B)
	return bodies[j.A].ToWorld(j.AnchorA), bodyB.ToWorld(j.AnchorB)
}

// tearDistance is how far bodies may be pulled beyond their joint's reach, by a teleport
// or a kinematic body, before it breaks. It keeps the solver's numbers in range.
const tearDistance = 16 * fixed.One

// attached reports whether both bodies are still there, and within reach of each other.
func (j *joint) attached(bodies []Body) bool {
	holds := func(slot int, model ModelID) bool {
		return slot == World || slot < len(bodies) && bodies[slot].IsLive() && bodies[slot].Model == model
	}
	if !holds(j.A, j.modelA) || !holds(j.B, j.modelB) {
		return false
	}
	centreB := j.AnchorB
	if j.B != World {
		centreB = bodies[j.B].Pos
	}
	return bodies[j.A].Pos.Sub(centreB).Within(j.armA + j.Length + j.armB + tearDistance)
}

// joint is a Joint with what follows from it.
type joint struct {
	Joint
	index          int
	pivotA, pivotB fixed.Vec // where the solver applies its impulse, in each body's frame
	armA, armB     fixed.Num // the anchors' distances from the centres
	chained        bool      // it is in one of the space's chains
	embedding      []int32   // the statics that A passes through
}

// addJoints prepares the joints, and lists those of each body.
func (sp *Space) addJoints(joints []Joint) {
	sp.joints = make([]joint, len(joints))
	for i, from := range joints {
		j := &sp.joints[i]
		*j = joint{Joint: from, index: i, pivotA: from.AnchorA, pivotB: from.AnchorB}
		j.armA = j.AnchorA.Len()
		if j.B != World {
			j.armB = j.AnchorB.Len()
		}
		if j.Kind == Weld {
			sp.centreWeld(j)
		}
		if j.B == World && !j.Collide {
			j.embedding = sp.staticsAround(j.AnchorB)
		}
		for len(sp.jointsOf) <= max(j.A, j.B) {
			sp.jointsOf = append(sp.jointsOf, nil)
		}
		sp.jointsOf[j.A] = append(sp.jointsOf[j.A], j)
		if j.B != World {
			sp.jointsOf[j.B] = append(sp.jointsOf[j.B], j)
		}
	}
}

// centreWeld moves a weld's pivot to the point between the centres at which a push
// turns both bodies alike. A weld holds the same wherever its pivot is, and there
// its angular row does not disturb the linear ones, so all three solve exactly.
func (sp *Space) centreWeld(j *joint) {
	toB := j.AnchorA.Sub(j.AnchorB.Turn(j.angle))
	if j.B == World {
		j.pivotA, j.pivotB = fixed.Vec{}, toB.Neg().Unturn(j.angle)
		return
	}
	a, b := sp.models[j.modelA].invInertia, sp.models[j.modelB].invInertia
	j.pivotA = toB.Scale(b.Div(max(a+b, 1)))
	j.pivotB = j.pivotA.Sub(toB).Unturn(j.angle)
}

// staticsAround lists the statics that a point is inside.
func (sp *Space) staticsAround(p fixed.Vec) (around []int32) {
	for i := range sp.broadPhase.query(&fixed.Rect{Min: p, Max: p}, 0) {
		if _, distance := sp.statics[i].closest(p); distance < -linearSlop {
			around = append(around, int32(i))
		}
	}
	return around
}

// CastRopes finds the first unbroken rope that crosses the way from one point to
// another. A rope counts as the straight line between its ends.
func (sp *Space) CastRopes(state *State, from, to fixed.Vec) (index int, fraction fixed.Num, ok bool) {
	path, bounds := to.Sub(from), boundsOf(from, to)
	for i := range sp.joints {
		j := &sp.joints[i]
		if j.Kind != Rope || state.Broken.Has(i) || !j.attached(state.Bodies) {
			continue
		}
		a, b := j.Ends(state.Bodies)
		if ropeBounds := boundsOf(a, b); !boundsOverlap(&bounds, &ropeBounds) {
			continue
		}
		if at, crosses := crossing(path, a.Sub(from), b.Sub(a)); crosses && (!ok || at < fraction) {
			index, fraction, ok = i, at, true
		}
	}
	return index, fraction, ok
}

// crossing is how far along a path from the origin it crosses the segment from start by along.
func crossing(path, start, along fixed.Vec) (fraction fixed.Num, ok bool) {
	whole := path.Cross(along)
	onPath, onSegment := start.Cross(along)*whole.Sign(), start.Cross(path)*whole.Sign()
	whole = whole.Abs()
	if whole == 0 || min(onPath, onSegment) < 0 || max(onPath, onSegment) > whole {
		return 0, false
	}
	return onPath.Div(whole), true
}
