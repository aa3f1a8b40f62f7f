package camera

import (
	"math"

	"ringout/render/geom"
)

// Goal is what a camera is asked to show.
type Goal struct {
	Area geom.Rect
	// Out and In are about how many seconds a side takes to move away from the
	// middle and towards it.
	Out, In float64
	// Dwell, if set, is how many seconds the camera keeps room that it has no more use for.
	Dwell float64
	// Keep, unless empty, is shown even before the camera has caught up.
	Keep geom.Rect
}

// Rig is a camera on springs. The zero Rig cuts to its first goal.
type Rig struct {
	area, speed geom.Rect // of each side
	goal        geom.Rect
	recent      hysteresis
	started     bool
	upright     bool // the pane, when it was last updated
}

// Area is what the camera shows, at the least.
func (r *Rig) Area() geom.Rect { return r.area }

// Cut makes the next Update arrive at once.
func (r *Rig) Cut() { *r = Rig{} }

// Update moves the camera of a pane on by some seconds.
func (r *Rig) Update(g Goal, pane geom.Rect, seconds float64) {
	if upright := pane.H() > pane.W(); upright != r.upright { // a phone has been turned, and the old view is of no use
		*r = Rig{upright: upright}
	}
	if r.started && g.Dwell > 0 {
		g.Area = r.recent.cover(g.Area, g.Dwell, seconds)
	} else {
		r.recent = hysteresis{area: g.Area}
	}
	// Chasing the pane's own shape spares a lurch when width takes over from height.
	g.Area = withAspect(g.Area, pane)
	if !r.started {
		r.area, r.goal, r.started = g.Area, g.Area, true
	}
	side := func(at, speed *float64, was, goal, outward float64) {
		lag := g.In
		if (goal-*at)*outward > 0 {
			lag = g.Out
		}
		*at, *speed = spring(*at, *speed, was, goal, 2/lag, seconds)
	}
	if seconds > 0 {
		side(&r.area.Min.X, &r.speed.Min.X, r.goal.Min.X, g.Area.Min.X, -1)
		side(&r.area.Min.Y, &r.speed.Min.Y, r.goal.Min.Y, g.Area.Min.Y, -1)
		side(&r.area.Max.X, &r.speed.Max.X, r.goal.Max.X, g.Area.Max.X, 1)
		side(&r.area.Max.Y, &r.speed.Max.Y, r.goal.Max.Y, g.Area.Max.Y, 1)
	}
	r.goal = g.Area
	if g.Keep.W() > 0 {
		r.area = r.area.Union(g.Keep)
	}
}

// spring solves a critically damped spring exactly, for a goal that moves evenly
// from was to goal. So the path is the same at any frame rate, even or not.
func spring(at, speed, was, goal, stiffness, seconds float64) (float64, float64) {
	drift := (goal - was) / seconds
	trail := 2 * drift / stiffness
	gap := at - was + trail
	pull := speed - drift + stiffness*gap
	decay := math.Exp(-stiffness * seconds)
	return goal - trail + (gap+pull*seconds)*decay, drift + (speed-drift-stiffness*pull*seconds)*decay
}
