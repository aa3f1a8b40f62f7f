package highlight

import (
	"ringout/render/geom"
	"ringout/sim"
)

// findBlow looks back from a death or a goal for the event that brought it about, and
// gives its view. With none to be found, it is the victim's last moment on the ground.
func (r *Reel) findBlow(climax sim.Event, at int) (blow sim.Event, struckAt int) {
	blow, struckAt = climax, none
	for n := at; n >= r.first && earned(climax); n-- {
		for _, e := range r.view(n).Events {
			// Of one tick's hits the last has the credit, unless one was a launch.
			if causes(e, climax) && (struckAt != n || blow.Type != sim.Launched) {
				blow, struckAt = e, n
			}
		}
		// Shots that catch a launched brawler in the air take the credit, but the launch did the work.
		if struckAt != none && !r.launchedBefore(climax, n) {
			break
		}
	}
	if struckAt != none {
		return blow, struckAt
	}
	for n := at - 1; n >= r.first && climax.Type == sim.RangOut; n-- {
		b := &r.view(n).Brawlers[climax.Player]
		if b.Status != sim.Alive {
			break
		}
		if b.Grounded {
			blow.Pos = b.Pos
			return blow, n
		}
	}
	return blow, at
}

// launchedBefore reports whether a victim was already flying from a launch in the view before the n-th.
func (r *Reel) launchedBefore(climax sim.Event, n int) bool {
	return climax.IsDeath() && n > r.first && r.view(n - 1).Brawlers[climax.Player].Launched
}

// causes reports whether e is a doing of whoever has the credit for a climax, and could have led to it.
func causes(e, climax sim.Event) bool {
	by, victim := climax.Other, climax.Player
	switch {
	case climax.Type == sim.FlagCaptured:
		return e.Type == sim.FlagCaptured
	case climax.IsGoal():
		kick := e.Type == sim.Knocked && e.Other == sim.Nobody
		return e.Player == by && (kick || e.Type == sim.Blasted || e.Type == sim.Sparked)
	case climax.DamageType == sim.ByCollapse, climax.DamageType == sim.ByRope:
		return e.Type == sim.Broke && e.Player == by
	case e.Type == sim.Knocked:
		return e.Player == by && e.Other == victim
	}
	return (e.Type == sim.Struck || e.Type == sim.Launched) && e.Player == victim && e.Other == by
}

// ballOf is the prop that is about to score a goal, or 0.
func ballOf(climax sim.Event, before *sim.View) (ball sim.EntityID) {
	nearest := 3.0 // units: farther than a ball flies in a tick
	for _, p := range before.Props {
		if away := geom.Of(p.Pos).Sub(geom.Of(climax.Pos)).Len(); climax.IsGoal() && away < nearest {
			ball, nearest = p.ID, away
		}
	}
	return ball
}
