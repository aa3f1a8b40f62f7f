package nav

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

// dangers is what hurts on a map, or soon will.
type dangers struct {
	plain     ground
	harm      terrain // where feet are hurt by what stays in place; it has no columns if nothing is
	floods    []flood
	pendulums []pendulum
}

// flood is a hazard that rises. Its area is grown like the terrain.
type flood struct {
	*sim.Hazard
	area     fixed.Rect // as it will be in a moment
	forecast fixed.Num  // the highest that its top will be soon
}

// pendulum is a heavy ball or a harmful body on a joint, and the space that it has lately swung through.
type pendulum struct {
	body   sim.Target
	radius fixed.Num
	swing  fixed.Rect
	until  sim.Timer
}

const (
	harmMargin = fixed.One / 5

	floodNow, floodSoon sim.Tick = sim.TickRate / 3, 7 * sim.TickRate // how far ahead a flood is looked at

	leastPendulumMass  = 4 * fixed.One
	leastPendulumSpeed = 6 * fixed.One
	swingMemory        = 4 * sim.TickRate
)

func newDangers(m *sim.Map, body size) (d dangers) {
	harm := newTerrain(m.Bounds)
	b := brush{radius: body.radius + harmMargin, below: body.height + harmMargin, above: harmMargin, ground: &ground{}}
	for i := range m.Hazards {
		switch h := &m.Hazards[i]; {
		case h.Damage == 0:
		case h.Rise != 0:
			d.floods = append(d.floods, flood{Hazard: h, area: fixed.Rect{Max: fixed.Vec{Y: -far}}})
		default:
			harm.drawSolid(&sim.Solid{Parts: h.Parts}, b)
		}
	}
	for i := range m.Solids {
		if solid := &m.Solids[i]; solid.Surface.Damage > 0 {
			harm.drawSolid(solid, b)
		}
	}
	if harm.spans > 0 {
		d.harm = harm
	}
	for i := range m.Bodies {
		body, feature := &m.Bodies[i], sim.Feature{Kind: sim.BodyFeature, Index: i}
		holds := func(j sim.Joint) bool { return j.Ends[0].Of == feature || j.Ends[1].Of == feature }
		harmful := body.Round() && body.Mass >= leastPendulumMass || body.Surface.Damage > 0
		if harmful && slices.ContainsFunc(m.Joints, holds) {
			radius := body.Outline.Radius + fixed.BoundsOf(body.Outline.Points).Size().Len()/2
			d.pendulums = append(d.pendulums, pendulum{body: feature.Target(), radius: radius})
		}
	}
	return d
}

// Harms reports whether a brawler with its feet at a point is in a hazard.
func (d *dangers) Harms(feet fixed.Vec) bool { return d.harmsBetween(feet.X, feet.Y, feet.Y) }

// harmsBetween reports whether feet meet a hazard anywhere between two heights.
func (d *dangers) harmsBetween(x, low, high fixed.Num) bool {
	for i := range d.floods {
		if a := &d.floods[i].area; low < a.Max.Y && a.Min.Y < high && a.Min.X < x && x < a.Max.X {
			return true
		}
	}
	return d.harm.columns != nil && len(d.harm.near(x, low, high)) > 0
}

// followFloods marks the columns of a flood that has risen or ebbed by a cell.
func (l *layout) followFloods() {
	for i := range l.floods {
		f := &l.floods[i]
		area := f.Area(l.now + floodNow)
		f.forecast = area.Max.Y
		for ahead := floodSoon; ahead > 0; ahead -= sim.TickRate {
			f.forecast = max(f.forecast, f.Area(l.now+ahead).Max.Y)
		}
		if (area.Max.Y + harmMargin - f.area.Max.Y).Abs() > harmMargin {
			reach := l.size.radius + harmMargin
			f.area.Min = area.Min.Sub(fixed.V(reach, l.size.height))
			f.area.Max = area.Max.Add(fixed.V(reach, harmMargin))
			l.markDirty(l.columnsOf(area, harmMargin))
		}
	}
}

// followPendulums widens the swing of each that is fast, and forgets that of one which has long been slow.
func (l *layout) followPendulums(w *sim.World) {
	for i := range l.pendulums {
		p := &l.pendulums[i]
		body := &w.Bodies[p.body]
		if manhattan(body.Vel, fixed.Vec{}) < leastPendulumSpeed {
			continue
		}
		// These are the places of feet that it would strike.
		reach := p.radius + l.size.radius + fixed.One
		low, high := body.Pos.Sub(fixed.V(reach, p.radius+l.size.height)), body.Pos.Add(fixed.V(reach, p.radius))
		if !p.until.Running(l.now) {
			p.swing = fixed.Rect{Min: low, Max: high}
		}
		p.swing, p.until = fixed.BoundsOf([]fixed.Vec{p.swing.Min, p.swing.Max, low, high}), l.now.After(swingMemory)
	}
}
