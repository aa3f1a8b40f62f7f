package scenery

import (
	"math"
	"slices"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
	"ringout/sim/fixed"
)

// features is all of a map that moves, breaks or burns.
type features struct {
	blocks  [sim.BodyFeature + 1][]*block // by kind and index; nil for a solid that is part of the ground
	joints  []joint
	hazards []*hazard

	breakables []sim.Feature
	pieceLooks []paint.Mesh
	pieces     []placedPiece
}

type placedPiece struct {
	look int32
	pose geom.Transform
}

// ordinary reports whether a solid is drawn as part of the ground.
func ordinary(s sim.Solid) bool {
	_, special := materialOf(s.Surface)
	return !special && !s.Surface.Breaks() && !s.Painted
}

func convexParts(from [][]fixed.Vec) (parts [][]geom.Vec) {
	for _, part := range from {
		parts = append(parts, geom.Points(part))
	}
	return parts
}

func transformOf(p sim.Pose) geom.Transform { return Interpolate(p, p, 0) }

// Interpolate is the transform of something alpha of the way from one pose to the next.
func Interpolate(from, to sim.Pose, alpha float64) geom.Transform {
	at := geom.Of(from.Pos).Lerp(geom.Of(to.Pos), alpha)
	return geom.At(at, 1).Turn(geom.LerpAngle(from.Angle, to.Angle, alpha))
}

func newFeatures(m *sim.Map, t *theme, land *terrain) features {
	var f features
	add := func(kind sim.FeatureKind, b *block) { f.blocks[kind] = append(f.blocks[kind], b) }
	for i, solid := range m.Solids {
		add(sim.SolidFeature, solidBlock(solid, t, land, i))
	}
	for i, machine := range m.Machines {
		add(sim.MachineFeature, machineBlock(machine, t, i))
	}
	for i := range m.Bodies {
		body := &m.Bodies[i]
		b := newBlock(outlineShape(body.Outline), bodyMaterial(t, body), body.Surface, i, nil)
		b.pose = transformOf(sim.Pose{Pos: body.Pos, Angle: body.Angle})
		add(sim.BodyFeature, b)
	}
	for i := range m.Joints {
		f.joints = append(f.joints, joint{Joint: &m.Joints[i], holds: true})
		for k, end := range m.Joints[i].Ends {
			f.joints[i].ends[k] = jointEnd{local: geom.Of(end.At)}
			if b := f.block(end.Of); b != nil {
				f.joints[i].ends[k] = jointEnd{b, b.pose.Local(geom.Of(end.At))}
			}
		}
	}
	land = withPainted(land, m)
	for i := range m.Hazards {
		f.hazards = append(f.hazards, newHazard(&m.Hazards[i], geom.RectOf(m.Bounds), land))
	}
	return f
}

// withPainted is the land that spikes stand on, which includes ground that the theme does not draw.
func withPainted(land *terrain, m *sim.Map) *terrain {
	isSpikes := func(h sim.Hazard) bool { return h.Kind == sim.Spikes }
	if len(m.Painting.Layers) == 0 || !slices.ContainsFunc(m.Hazards, isSpikes) {
		return land
	}
	solids := slices.Clone(m.Solids)
	for i := range solids {
		solids[i].Painted = false
	}
	return newTerrain(solids, func() {})
}

func solidShape(solid sim.Solid) shape {
	s := outlineShape(sim.Outline{Points: solid.Outline, Radius: solid.Radius})
	if solid.Radius == 0 {
		s.parts = convexParts(solid.Parts)
	}
	return s
}

func solidBlock(solid sim.Solid, t *theme, land *terrain, seed int) *block {
	if ordinary(solid) || solid.Painted && !solid.Surface.Breaks() {
		return nil
	}
	s := solidShape(solid)
	m, special := materialOf(solid.Surface)
	if !special {
		m = stone(t)
		if solid.OneWay {
			m = wood
		}
	}
	hidden := func(e edge) bool {
		buried := land.solidShare(e.at(0.5).Add(e.normal().Scale(0.05)), e.normal().Scale(0.1)) > 0
		return buried || solid.OneWay && e.normal().Y < minGroundNormal
	}
	b := newBlock(s, m, solid.Surface, seed, hidden)
	if solid.OneWay {
		addThroughChevrons(&b.mesh, t, geom.At(s.box.Centre(), 1), s.box.Size().Scale(0.5))
	}
	return b
}

// machineBlock keeps a machine's own look, unless its surface has one.
func machineBlock(machine sim.Machine, t *theme, seed int) *block {
	corners := geom.Around(geom.Vec{}, geom.Of(machine.Half)).Corners()
	m, special := materialOf(machine.Surface)
	if !special {
		m = metal
	}
	b := newBlock(polygonShape(corners[:]), m, machine.Surface, seed, nil)
	b.pose = transformOf(sim.Pose{Pos: machine.Centre, Angle: machine.Angle})
	if !special {
		b.mesh = paint.Mesh{}
		addMachine(&b.mesh, t, machine)
	} else if machine.Spin != 0 {
		addHub(&b.mesh, t, geom.Of(machine.Half))
	}
	return b
}

// block is nil for what has none.
func (f *features) block(of sim.Feature) *block {
	if of.Kind > sim.BodyFeature || of.Index >= len(f.blocks[of.Kind]) {
		return nil
	}
	return f.blocks[of.Kind][of.Index]
}

// Prepare readies the scenery for the views of a match on its map.
func (s *Scenery) Prepare(stage *sim.Stage) {
	s.breakables, s.pieceLooks = stage.Breakables, make([]paint.Mesh, len(stage.Pieces))
	for i, look := range stage.Pieces {
		if whole := s.block(look.Of); whole != nil {
			f := facing{outlineShape(look.Outline), whole.material, &s.pieceLooks[i], i}
			f.paint()
		}
	}
}

// Show takes in the events of a tick that began at a time.
func (s *Scenery) Show(v *sim.View, began float64) {
	const reach = 0.3
	for _, e := range v.Events {
		if e.Type != sim.Sprang {
			continue
		}
		for _, blocks := range s.blocks {
			for _, b := range blocks {
				if b != nil && b.surface.Spring > 0 && b.box.Grow(reach).Has(b.pose.Local(geom.Of(e.Pos))) {
					b.sprang = began
				}
			}
		}
	}
}

// Update puts everything alpha of the way from one view to the next. Before the first call, all is as it was drawn.
func (s *Scenery) Update(before, after *sim.View, alpha float64) {
	machines, bodies := s.blocks[sim.MachineFeature], s.blocks[sim.BodyFeature]
	for i := range min(len(machines), len(before.Machines), len(after.Machines)) {
		machines[i].pose = Interpolate(before.Machines[i], after.Machines[i], alpha)
	}
	for i := range min(len(bodies), len(before.Bodies), len(after.Bodies)) {
		was, is := before.Bodies[i], after.Bodies[i]
		if was.Life != is.Life {
			was = is
		}
		if bodies[i].there = is.There; is.There {
			bodies[i].pose = Interpolate(was.Pose, is.Pose, alpha)
		}
	}
	for i := range min(len(s.joints), len(after.Joints)) {
		s.joints[i].holds = after.Joints[i]
	}
	s.updateWear(after.Wear)
	for _, h := range s.hazards {
		h.update(after.Tick, alpha)
	}
	s.pieces = s.pieces[:0]
	for _, is := range after.Pieces {
		const shrinkTicks = 20
		was := is
		for _, old := range before.Pieces {
			if old.ID == is.ID {
				was = old
			}
		}
		size := math.Sqrt(geom.Ramp(float64(is.Left)-alpha, 0, shrinkTicks))
		if size > 0 && int(is.Look) < len(s.pieceLooks) {
			s.pieces = append(s.pieces, placedPiece{is.Look, Interpolate(was.Pose, is.Pose, alpha).Scale(size)})
		}
	}
}

func (f *features) updateWear(all []sim.WearView) {
	for i := range min(len(f.breakables), len(all)) {
		of, wear := f.breakables[i], all[i]
		if b := f.block(of); b != nil {
			b.wear, b.there = wear, !wear.Gone
		} else if of.Kind == sim.JointFeature {
			f.joints[of.Index].worn = wear.Damage.Float()
		}
	}
}

func (f *features) drawBlocks(c *paint.Canvas, world geom.Transform, kind sim.FeatureKind, now float64) {
	for _, b := range f.blocks[kind] {
		if b != nil {
			b.draw(c, world, now)
		}
	}
}

// drawBehindGround draws what may reach into the ground: ropes, bodies, and pools in their pits.
func (f *features) drawBehindGround(c *paint.Canvas, world geom.Transform, now float64) {
	for i := range f.joints {
		if j := &f.joints[i]; j.Kind == sim.RopeJoint {
			j.drawRope(newPen(c, world), now)
		}
	}
	f.drawBlocks(c, world, sim.BodyFeature, now)
	for _, p := range f.pieces {
		c.Mesh(&f.pieceLooks[p.look], world.Compose(p.pose))
	}
	for _, h := range f.hazards {
		if !h.covers() {
			h.draw(c, world, now)
		}
	}
}

func (f *features) drawOverGround(c *paint.Canvas, world geom.Transform, now float64) {
	f.drawBlocks(c, world, sim.SolidFeature, now)
	f.drawBlocks(c, world, sim.MachineFeature, now)
	for i := range f.joints {
		f.joints[i].drawFixings(newPen(c, world))
	}
}

// DrawFront draws the liquids that cover what is in them, and the front layers.
func (s *Scenery) DrawFront(c *paint.Canvas, world geom.Transform, seconds float64) {
	for _, h := range s.hazards {
		if h.covers() {
			h.draw(c, world, seconds)
		}
	}
	s.painting.draw(c, world, sim.OverBrawlers, seconds)
}
