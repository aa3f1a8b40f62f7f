package scenery

import (
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// block is scenery that is drawn by itself and not as part of the ground: a machine,
// a body, or a solid that is not ordinary. Its parts are in its own frame.
type block struct {
	shape
	material
	surface sim.Surface
	mesh    paint.Mesh
	skin    *stamp // a picture of the map's, in place of the mesh
	cracks  []crack
	tops    []edge // the sides that can be stood on

	// As of the last Update.
	pose   geom.Transform
	wear   sim.WearView
	there  bool
	sprang float64 // when its spring last threw something
}

// crack is one line of a fracture, which shows from some share of damage on.
type crack struct {
	edge
	shows float64
}

// maxTeeth is the most spikes, coils or chevrons on one side. A longer side has larger ones.
const maxTeeth = 300

// newBlock paints a block. Sides for which hidden is true get no spikes.
func newBlock(s shape, m material, surface sim.Surface, seed int, hidden func(edge) bool) *block {
	b := &block{shape: s, material: m, surface: surface, pose: geom.Identity, there: true, sprang: math.Inf(-1)}
	for _, e := range s.edges() {
		if hidden != nil && hidden(e) {
			continue
		}
		if e.normal().Y >= minGroundNormal {
			b.tops = append(b.tops, e)
		}
		switch {
		case surface.Damage > 0 && s.radius == 0:
			b.addTeeth(e)
		case surface.Icy() && e.normal().Y < -0.9 && s.radius == 0:
			b.addIcicles(e, seed)
		}
	}
	if surface.Damage > 0 && s.radius > 0 {
		saw := polygonShape(geom.Circle(s.box.Centre(), s.radius, min(5+int(s.radius*9), maxTeeth)))
		for _, e := range saw.edges() {
			b.addTeeth(e)
		}
	}
	f := facing{s, m, &b.mesh, seed}
	f.paint()
	if surface.Breaks() {
		b.addCracks(&f)
	}
	return b
}

func (b *block) addTeeth(e edge) {
	const pitch, height = 0.55, 0.45
	count := geom.Clamp(math.Round(e.length()/pitch), 1, maxTeeth)
	for i := range int(count) {
		from, to := e.at(float64(i)/count), e.at(float64(i+1)/count)
		addSpike(&b.mesh, from, to, from.Lerp(to, 0.5).Add(e.normal().Scale(height)))
	}
}

// addSpike is a steel tooth with a red tip. Its tip is to the left of its base.
func addSpike(m *paint.Mesh, from, to, tip geom.Vec) {
	const ink, red = 0.055, 0.55
	middle := from.Lerp(to, 0.5)
	m.Convex([]geom.Vec{from, to, tip}, paint.White)
	m.Convex([]geom.Vec{middle, to, tip}, metal.light)
	m.Convex([]geom.Vec{from.Lerp(tip, red), to.Lerp(tip, red), tip}, paint.Coral)
	m.Stroke(from, tip, ink, paint.Ink)
	m.Stroke(to, tip, ink, paint.Ink)
}

func (b *block) addIcicles(e edge, seed int) {
	count := min(math.Floor(e.length()/0.55), maxTeeth)
	for i := range int(count) {
		from, to := e.at((float64(i)+0.2)/count), e.at((float64(i)+0.8)/count)
		tip := from.Lerp(to, 0.5).Add(e.normal().Scale(0.15 + 0.45*geom.Noise(i, seed)))
		b.mesh.Convex([]geom.Vec{from, to, tip}, ice.face.Fade(0.85))
	}
}

// addCracks walks jagged lines in from the sides. The first step of one always shows, to say that it can break.
func (b *block) addCracks(f *facing) {
	const steps = 4
	sides := b.edges()
	count := int(geom.Clamp((b.box.W()+b.box.H())*0.8, 3, 24))
	stride := geom.Clamp(b.thickness()/3.5, 0.14, 0.7)
	for i := range count {
		// The longer of two sides, so that most start on the long ones.
		side := sides[int(f.noise(i, 50)*float64(len(sides)))]
		if next := sides[int(f.noise(i, 51)*float64(len(sides)))]; next.length() > side.length() {
			side = next
		}
		at, inward := side.at(0.1+0.8*math.Mod(0.3+float64(i)*0.618, 1)), side.normal().Scale(-1).Angle()
		for step := range steps {
			zigzag := float64((step+i)%2*2-1) * (0.35 + 0.5*f.noise(i, step))
			to := at.Add(geom.Polar(inward+zigzag, stride))
			shows := 0.55*float64(i)/float64(count) + 0.1*float64(step)
			if i%4 == 0 && step < 2 {
				shows = 0
			}
			for _, part := range b.parts {
				if from, until := geom.Span(at, to, part); from < until {
					b.cracks = append(b.cracks, crack{edge{at.Lerp(to, from), at.Lerp(to, until)}, shows})
				}
			}
			at = to
		}
	}
}

func (b *block) draw(c *paint.Canvas, world geom.Transform, now float64) {
	in := world.Compose(b.pose)
	if b.skin == nil && !c.Seen(in).Overlaps(b.box.Grow(2)) {
		return
	}
	if !b.there {
		b.drawRegrowing(c, in)
		return
	}
	if crumble := b.wear.Crumble.Float(); crumble > 0 {
		phase := b.box.Min.X * 5
		in = in.Move(geom.V(math.Sin(now*70+phase), 0.5*math.Cos(now*53+phase)).Scale(0.03 + 0.06*crumble))
	}
	if b.skin != nil {
		b.skin.draw(c, in, geom.Vec{}, b.skin.tint, now)
		if b.wear.Damage > 0 || b.wear.Crumble > 0 {
			b.drawCracks(c, in)
		}
		return
	}
	if b.surface.Spring > 0 && b.radius > 0 {
		b.drawBumper(c, in, now)
		return
	}
	c.Mesh(&b.mesh, in)
	for _, top := range b.tops {
		switch {
		case b.surface.Spring > 0:
			b.drawSpring(c, in, top, now)
		case b.surface.Belt != 0:
			b.drawBelt(c, in, top, now)
		case b.surface.Icy():
			drawGlint(c, in, top, now)
		}
	}
	b.drawCracks(c, in)
}

func (b *block) drawCracks(c *paint.Canvas, in geom.Transform) {
	worn, unit := max(b.wear.Damage, b.wear.Crumble).Float(), in.Size()
	for _, line := range b.cracks {
		if line.shows <= worn {
			width := (0.045 + 0.075*(worn-line.shows)) * unit
			c.Stroke(in.Point(line.from), in.Point(line.to), width, paint.Ink.Fade(0.85))
		}
	}
}

// drawRegrowing dashes the outline of a solid that will come back, the more plainly the sooner.
func (b *block) drawRegrowing(c *paint.Canvas, in geom.Transform) {
	if b.surface.Regrow == 0 || b.pose != geom.Identity {
		return
	}
	colour := paint.White.Fade(geom.Lerp(0.85, 0.35, geom.Ramp(float64(b.wear.Returns), 0, sim.TickRate)))
	for i, p := range b.outline {
		e := edge{p, b.outline[(i+1)%len(b.outline)]}
		dashes := geom.Clamp(math.Round(e.length()/0.45), 1, maxTeeth)
		for k := range int(dashes) {
			from, to := e.at((float64(k)+0.25)/dashes), e.at((float64(k)+0.75)/dashes)
			c.Stroke(in.Point(from), in.Point(to), 0.06*in.Size(), colour)
		}
	}
}
