package camera

import (
	"math"

	"ringout/render/geom"
)

// followHalf is the least that a following camera shows around its middle.
var followHalf = geom.V(12, 8.25)

const (
	// maxRange is the farthest that a following camera shows ahead. A longer shot is fired blind.
	maxRange = 30
	// behindShare of a gun's range stays in view behind its owner.
	behindShare = 0.45
	minLead     = 1.8 // units towards the aim, with no gun
	// leadSeconds is about how long the lead takes to swing round, so that a glance back does not.
	leadSeconds = 0.6
	followLag   = 0.2  // seconds
	runLead     = 0.12 // seconds of sideways speed
	headroom    = 0.6  // units
	// A fall faster than fastFall is looked ahead of by fallLead seconds of the excess.
	fastFall, fallLead = 16, 0.3
	// The view leans up to maxLean units towards the height of the fight, most of that by leanFrom away.
	maxLean, leanFrom = 2.5, 10
	pastBounds        = 1.5 // units of what lies outside the map
)

// Lead is a brawler's aim as a following camera has taken it up: low-pass filtered.
// The zero Lead takes up the first aim at once.
type Lead struct {
	aim     geom.Vec
	started bool
}

// Update moves the lead on by some seconds, and gives it.
func (l *Lead) Update(aim geom.Vec, seconds float64) geom.Vec {
	if !l.started {
		l.aim, l.started = aim, true
	}
	l.aim = aim.Lerp(l.aim, math.Exp(-seconds/leadSeconds))
	return l.aim
}

// Follow keeps one brawler in a pane with as much ahead of it as its guns reach,
// and spends little of the pane on what lies outside the map.
func (f *Framer) Follow(s Subject, pane geom.Rect) Goal {
	ahead := min(s.Range, maxRange)
	half := geom.V(max(followHalf.X, min(ahead*(1+behindShare), f.Arena().W())/2), followHalf.Y)
	shown := withAspect(geom.Around(s.Pos, half), pane).Size().Scale(0.5)
	// A pane shows its brawler well inside its edges, whatever the range.
	lead := geom.V(
		geom.Clamp(ahead-shown.X, minLead, shown.X/2),
		geom.Clamp(ahead-shown.Y, minLead, shown.Y/3))

	centre := s.Pos.Add(geom.V(s.Aim.X*lead.X, s.Aim.Y*lead.Y))
	centre.X += s.Vel.X * runLead
	centre.Y += headroom - fallLead*max(-s.Vel.Y-fastFall, 0)
	centre.Y += maxLean * math.Tanh((f.spawns.Centre().Y-s.Pos.Y)/leanFrom)

	room := f.bounds.Grow(pastBounds)
	slack := max(room.W()/2-shown.X, 0)
	centre.X = geom.Clamp(centre.X, room.Centre().X-slack, room.Centre().X+slack)
	centre.Y = max(centre.Y, room.Min.Y+min(shown.Y, room.H()/2))
	return Goal{Area: geom.Around(centre, half), Out: followLag, In: followLag, Keep: geom.Around(s.Pos, minPadding)}
}
