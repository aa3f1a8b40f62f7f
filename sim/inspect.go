package sim

import "ringout/sim/fixed"

// Debug is the simulation's own geometry after a tick, for an overlay.
// Sim.Inspect fills one.
type Debug struct {
	Scenery, Bodies, HitShapes []Outline
	Contacts                   []Segment // from each point a short way along its normal
	Bullets                    []Segment // what each will cast next
	Asleep                     []Outline // the bodies that sleep, which Bodies leaves out
	Joints                     []Segment // from a body's centre to each anchor, and between the anchors
	Hash                       uint64
}

// Segment is a straight line between two points.
type Segment struct{ From, To fixed.Vec }

// Inspect fills d from w. The contacts are those of this Sim's last Step.
func (s *Sim) Inspect(w *World, d *Debug) {
	d.Hash = w.Hash()
	d.Scenery, d.Bodies, d.HitShapes = d.Scenery[:0], d.Bodies[:0], d.HitShapes[:0]
	d.Contacts, d.Bullets, d.Asleep, d.Joints = d.Contacts[:0], d.Bullets[:0], d.Asleep[:0], d.Joints[:0]
	for i, solid := range s.content.Map.Solids {
		if !s.Stands(w, Feature{SolidFeature, i}) {
			continue
		}
		if solid.Radius > 0 {
			d.Scenery = append(d.Scenery, Outline{Points: solid.Outline, Radius: solid.Radius})
		}
		for _, part := range solid.Parts {
			d.Scenery = append(d.Scenery, Outline{Points: part})
		}
	}
	for i := range w.UsedBodies() {
		if body := &w.Bodies[i]; body.IsLive() && w.Sleep[i].Asleep() {
			d.Asleep = append(d.Asleep, outline(s.space.Place(body)))
		} else if body.IsLive() {
			d.Bodies = append(d.Bodies, outline(s.space.Place(body)))
		}
	}
	for i, j := range s.joints {
		if w.JointBroken(i) {
			continue
		}
		a, b := j.Ends(w.Bodies[:])
		d.Joints = append(d.Joints, Segment{w.Bodies[j.A].Pos, a}, Segment{a, b})
		if Target(j.B) != Scenery {
			d.Joints = append(d.Joints, Segment{w.Bodies[j.B].Pos, b})
		}
	}
	for p := range PlayerID(len(s.seats)) {
		if w.Brawlers[p].Dash.Active.Running(w.Tick) {
			d.HitShapes = append(d.HitShapes, outline(s.hitShape(w, p)))
		}
	}
	for _, touch := range s.frame.touches {
		d.Contacts = append(d.Contacts, Segment{touch.Point, touch.Point.Add(touch.Normal.Scale(fixed.Half))})
	}
	for _, b := range w.InFlight() {
		if !b.Stuck {
			d.Bullets = append(d.Bullets, Segment{b.Pos, b.Pos.Add(b.Vel.Over(TickRate))})
		}
	}
}
