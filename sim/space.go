package sim

import (
	"fmt"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// upright is the rotation of what is not turned.
func upright() fixed.Vec { return fixed.Vec{X: fixed.One} }

// levelGround is Ground.Along on a flat floor, and in the air.
func levelGround() fixed.Vec { return fixed.Vec{X: fixed.One} }

func (s *Sim) buildSpace() (err error) {
	m := &s.content.Map
	if s.layout, err = newLayout(m); err != nil {
		return err
	}
	var models []phys.Model
	add := func(model phys.Model) { models, s.shapes = append(models, model), append(s.shapes, model.Shape) }
	for _, seat := range s.seats {
		c := seat.character
		add(phys.Model{Shape: Capsule{Radius: c.Radius, Height: c.Height}.Shape(), Motion: phys.Upright, Mass: c.Mass})
	}
	for _, machine := range m.Machines {
		surface := &machine.Surface
		add(phys.Model{
			Shape: phys.Box(machine.Half.X, machine.Half.Y), Motion: phys.Kinematic,
			Friction: surface.Friction(), Belt: surface.Belt, Spring: surface.Spring,
		})
	}
	for _, p := range s.content.Props {
		s.kinds = append(s.kinds, p)
		add(phys.Model{
			Shape: p.Shape.Shape(), Motion: phys.Dynamic,
			Mass: p.Mass, Friction: p.Friction, Restitution: p.Restitution,
		})
	}
	for i := range m.Bodies {
		model, err := m.Bodies[i].model(s.features[BodyFeature][i].assembly)
		if err != nil {
			return fmt.Errorf("map %q: %w", m.Name, err)
		}
		s.kinds = append(s.kinds, kindOfBody(model.Mass))
		add(model)
	}
	s.cutPieces()
	for i := range s.pieces {
		model := s.pieces[i].physics()
		s.kinds = append(s.kinds, kindOfBody(model.Mass))
		add(model)
	}
	s.buildJoints()
	s.space = phys.NewSpace(s.statics, models, s.joints...)
	s.solver = phys.NewSolver(s.space, s.extent().bodies())
	return nil
}

func (s *Sim) machineModel(i int) phys.ModelID { return phys.ModelID(len(s.seats) + i) }

func (s *Sim) propModel(kind PropKindID) phys.ModelID {
	return s.machineModel(len(s.content.Map.Machines)) + phys.ModelID(kind)
}

// PropKindOf says what kind of prop one of World.PropBodies is.
func (s *Sim) PropKindOf(b *phys.Body) PropKindID { return PropKindID(b.Model - s.propModel(0)) }

// PropKind is the kind of any body from FirstProp on, the map's own too.
func (s *Sim) PropKind(b *phys.Body) *PropKind { return &s.kinds[s.PropKindOf(b)] }

// physics is the part of the world that the solver reads and writes.
func (w *World) physics() *phys.State {
	bodies := w.Extent.bodies() // found once, so that this is inlined and its result is not allocated
	return &phys.State{
		Bodies: w.Bodies[:bodies], Sleep: w.Sleep[:bodies], Anchors: w.Anchors[:bodies],
		Contacts: w.Contacts[:w.Extent.contacts()], Broken: w.Broken[:], Off: w.Off[:w.Extent.Breakables/64+1],
	}
}

// stepPhysics moves every body, remembering how each moved before it collided.
func stepPhysics(f *Frame) {
	for _, t := range f.movable {
		f.before[t] = motion{f.Bodies[t].Pos, f.Bodies[t].Vel}
	}
	f.solver.Step(f.physics())
	f.touches = f.solver.Touches()
}

// motion is where a body is and how it moves.
type motion struct{ pos, vel fixed.Vec }

// surfaceVelocity is the velocity of the point at on a target.
func (f *Frame) surfaceVelocity(t Target, at fixed.Vec) fixed.Vec {
	if t == Scenery {
		return fixed.Vec{}
	}
	body := &f.Bodies[t]
	return body.Vel.Add(at.Sub(body.Pos).Perp().Scale(body.Spin))
}

// cappedGravity is the downward pull that brings a fall up to a top speed and no further.
func cappedGravity(vy, gravity, fallSpeed fixed.Num) fixed.Vec {
	return fixed.Vec{Y: -((vy + fallSpeed) * TickRate).Clamp(0, gravity)}
}
