package sim

import (
	"errors"
	"fmt"
	"slices"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// layout is what follows from a map's features, worked out once for a match.
type layout struct {
	statics    []phys.Static
	ofStatic   []*feature // by static
	features   [JointFeature + 1][]feature
	breakables []*feature // as in World.Wear
	assemblies []assembly
	joints     []phys.Joint
	ropes      []int // the joints that are ropes
	pieces     []piece
	hazards    [][]phys.Shape // the convex parts of each

	// Bullets fly through one-way platforms, so those with health are found in a space of their own.
	platforms  *phys.Space
	ofPlatform []*feature

	hasSurfaces bool // some solid, machine or body is not ordinary ground
}

// feature is a Feature with what follows from it.
type feature struct {
	Feature
	Surface
	grip     fixed.Num
	wear     int           // its place in World.Wear, or noWear
	statics  []phys.Static // of a solid
	bounds   fixed.Rect    // of a solid
	assembly *assembly     // of a body or a joint
	pieces   []piece
}

const noWear = -1

// assembly is the bodies that joints connect at the start. A loose body is one by itself.
type assembly struct{ bodies, joints []*feature }

func newLayout(m *Map) (*layout, error) {
	l := &layout{}
	for kind := range l.features {
		for i := range m.Count(FeatureKind(kind)) {
			ft := feature{Feature: Feature{FeatureKind(kind), i}, wear: noWear}
			ft.Surface = m.SurfaceOf(ft.Feature)
			ft.grip = ft.Grip()
			l.hasSurfaces = l.hasSurfaces || ft.Surface != Surface{}
			l.features[kind] = append(l.features[kind], ft)
		}
	}
	for i, breakable := range m.Breakables() {
		l.feature(breakable).wear = i
		l.breakables = append(l.breakables, l.feature(breakable))
	}
	if len(m.Bodies) > MaxMapBodies || len(m.Joints) > MaxJoints || len(l.breakables) > MaxBreakables {
		return nil, fmt.Errorf("map %q has too many bodies, joints or things that break", m.Name)
	}
	l.findAssemblies(m)
	if err := errors.Join(l.addSolids(m), l.addHazards(m)); err != nil {
		return nil, fmt.Errorf("map %q: %w", m.Name, err)
	}
	return l, nil
}

func (l *layout) feature(f Feature) *feature { return &l.features[f.Kind][f.Index] }

// featureAt is the machine or the map's body in a slot, or nil.
func (l *layout) featureAt(t Target) *feature {
	if machines := l.features[MachineFeature]; t.IsMachine() && int(t-firstMachine) < len(machines) {
		return &machines[t-firstMachine]
	}
	if bodies := l.features[BodyFeature]; t >= FirstMapBody && int(t-FirstMapBody) < len(bodies) {
		return &bodies[t-FirstMapBody]
	}
	return nil
}

// featureOf is the solid, machine or body that a collider belongs to, or nil.
func (l *layout) featureOf(c phys.Collider) *feature {
	if i, ok := c.Static(); ok {
		return l.ofStatic[i]
	}
	return l.featureAt(Target(c))
}

// group switches a solid's statics.
func (ft *feature) group() phys.Group { return phys.Group(ft.wear - noWear) }

func (l *layout) addSolids(m *Map) error {
	var platforms []phys.Static
	for i := range m.Solids {
		solid, ft := &m.Solids[i], &l.features[SolidFeature][i]
		first := len(l.statics)
		static := phys.Static{
			Rot: upright(), OneWay: solid.OneWay, Group: ft.group(),
			Friction: ft.Friction(), Belt: ft.Belt, Spring: ft.Spring,
		}
		if solid.Radius > 0 && len(solid.Outline) > 0 {
			static.Shape, static.Pos = phys.Circle(solid.Radius), solid.Outline[0]
			l.statics = append(l.statics, static)
		}
		for _, part := range solid.Parts {
			var err error
			if static.Shape, err = phys.Polygon(part); err != nil {
				return err
			}
			l.statics = append(l.statics, static)
		}
		ft.statics, ft.bounds = l.statics[first:], fixed.BoundsOf(solid.Outline).Grown(solid.Radius)
		for _, static := range ft.statics {
			l.ofStatic = append(l.ofStatic, ft)
			if static.OneWay && ft.Health > 0 {
				static.OneWay = false
				platforms, l.ofPlatform = append(platforms, static), append(l.ofPlatform, ft)
			}
		}
	}
	if len(platforms) > 0 {
		l.platforms = phys.NewSpace(platforms, nil)
	}
	return nil
}

func (l *layout) addHazards(m *Map) error {
	l.hazards = make([][]phys.Shape, len(m.Hazards))
	for i := range m.Hazards {
		for _, part := range m.Hazards[i].Parts {
			shape, err := phys.Polygon(part)
			if err != nil {
				return err
			}
			l.hazards[i] = append(l.hazards[i], shape)
		}
	}
	return nil
}

// findAssemblies finds the connected components of the bodies, by giving all of one the same label.
func (l *layout) findAssemblies(m *Map) {
	labels := make([]int, len(m.Bodies))
	for i := range labels {
		labels[i] = i
	}
	for _, j := range m.Joints {
		if a, b := j.Ends[0].Of, j.Ends[1].Of; a.Kind == BodyFeature && b.Kind == BodyFeature {
			from, to := labels[a.Index], labels[b.Index]
			for i := range labels {
				if labels[i] == from {
					labels[i] = to
				}
			}
		}
	}
	l.assemblies = make([]assembly, len(m.Bodies)+1) // the last has the joints that hold no body
	for i, label := range labels {
		body := &l.features[BodyFeature][i]
		body.assembly = &l.assemblies[label]
		body.assembly.bodies = append(body.assembly.bodies, body)
	}
	for i, j := range m.Joints {
		joint := &l.features[JointFeature][i]
		joint.assembly = &l.assemblies[len(m.Bodies)]
		for _, end := range j.Ends {
			if end.Of.Kind == BodyFeature {
				joint.assembly = l.feature(end.Of).assembly
			}
		}
		joint.assembly.joints = append(joint.assembly.joints, joint)
		if j.Kind == phys.Rope {
			l.ropes = append(l.ropes, i)
		}
	}
}

// Statics is the map's fixed scenery as the physics takes it.
func (m *Map) Statics() ([]phys.Static, error) {
	l, err := newLayout(m)
	if err != nil {
		return nil, err
	}
	return l.statics, nil
}

// CheckJoints says, for each of the map's joints, why it cannot be relied on to hold, or nil.
func (m *Map) CheckJoints() []error {
	s := &Sim{content: &Content{Map: *m}}
	if err := s.buildSpace(); err != nil {
		return slices.Repeat([]error{err}, len(m.Joints))
	}
	problems := make([]error, len(m.Joints))
	for i, j := range m.Joints {
		problems[i] = s.space.CheckJoint(i)
		onMachine := j.Ends[0].Of.Kind == MachineFeature || j.Ends[1].Of.Kind == MachineFeature
		regrows := func(body *feature) bool { return body.Regrow > 0 }
		if onMachine && slices.ContainsFunc(s.features[JointFeature][i].assembly.bodies, regrows) {
			problems[i] = errors.New("what hangs from a rotor or a mover cannot regrow")
		}
	}
	return problems
}
