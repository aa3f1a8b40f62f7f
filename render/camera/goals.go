package camera

import (
	"ringout/render/geom"
	"ringout/sim"
)

// MinHeight is the least height, in units, that any camera shows.
const MinHeight = 11

var (
	sharedHalf = geom.V(11, 8)
	padding    = geom.V(3, 2.4) // around each brawler in a shared view
	cloudRoom  = geom.V(1.5, 1.4)
	minPadding = geom.V(0.9, 1.3) // and the least that will do
	// smallStage is the widest spread of spawn points that is always in a shared view.
	smallStage = geom.V(42, 22)
)

const (
	lookAhead  = 0.25 // seconds
	riseAhead  = 2    // units at the most, since a jump soon slows
	hudPadding = 1.5  // more units at the top, where the clock and the cards are
	dwell      = 4    // seconds for which a shared view keeps spare room
	// Between these many ticks before a respawn on a large stage, the view widens to the spawn points.
	widenFrom, widenUntil = 59, 30
)

// Everyone frames the fight, and what the mode is played for. It backs off quickly
// and closes in late, since each move drags the arena from under a mouse.
func (f *Framer) Everyone(living []Subject, v *sim.View) Goal {
	g := Goal{Area: pad(f.spawns, padding), Out: 0.28, In: 1.4, Dwell: dwell}
	framed := false
	for _, s := range living {
		if f.pastSaving(s) {
			continue
		}
		want, keep := f.roomFor(s), geom.Around(f.floors.Nearest(s.Pos), minPadding)
		if !framed {
			g.Area, g.Keep, framed = want, keep, true
		}
		g.Area, g.Keep = g.Area.Union(want), g.Keep.Union(keep)
	}
	g.Area = g.Area.Lerp(g.Area.Union(pad(f.spawns, padding)), f.spawnsDue(v))
	for _, z := range v.Zones {
		if follows := z.Kind == sim.FlagZone || z.Kind == sim.MarkZone; !follows { // or a fall would drag the view
			g.Area = g.Area.Union(geom.RectOf(z.Area).Grow(1))
		}
	}
	for i := range v.Brawlers {
		if cloud := &v.Brawlers[i].Cloud; cloud.Up {
			g.Area = g.Area.Union(geom.Around(geom.Of(cloud.Pos), cloudRoom))
		}
	}
	g.Area.Max.Y += hudPadding
	g.Area = g.Area.Union(geom.Around(g.Area.Centre(), sharedHalf))
	return g
}

// roomFor is what a shared view shows for one brawler: where it is, and soon will be.
// It does not chase one that is flung or falls out of the fight, whom an arrow
// points to, but does widen for one who steers out there.
func (f *Framer) roomFor(s Subject) geom.Rect {
	ahead := s.Pos.Add(s.Vel.Scale(lookAhead))
	ahead.Y = min(ahead.Y, s.Pos.Y+riseAhead)
	room := pad(geom.Bound(f.fight.Nearest(s.Pos), f.fight.Nearest(ahead)), padding)
	if !s.Stunned {
		room = room.Union(geom.Around(f.bounds.Nearest(s.Pos), minPadding))
	}
	return room
}

// spawnsDue is how far the spawn points belong in the view, from 0 to 1. A small
// stage keeps them there, and a large one makes room just before a respawn.
func (f *Framer) spawnsDue(v *sim.View) (due float64) {
	if v.Phase == sim.Playing && f.spawns.W() <= smallStage.X && f.spawns.H() <= smallStage.Y {
		return 1
	}
	for i := range v.Brawlers {
		if b := &v.Brawlers[i]; b.Status == sim.Dead {
			due = max(due, geom.Ramp(float64(b.Respawn), widenFrom, widenUntil))
		}
	}
	return due
}

// Whole shows all the scenery, and whoever has strayed from it. Nobody aims
// through it, so it keeps no spare room.
func (f *Framer) Whole(living []Subject, v *sim.View) Goal {
	g := f.Everyone(living, v)
	g.Area, g.Dwell = g.Area.Union(f.Arena()), 0
	return g
}

// CloseUp is the slow zoom onto the last hit.
func CloseUp(on geom.Vec) Goal {
	return Goal{Area: geom.Around(on, geom.V(MinHeight, MinHeight).Scale(0.5)), Out: 0.9, In: 0.9}
}

// Chase is a close view of an area, which keeps up with a subject that is flung out of it.
func Chase(area geom.Rect, subject geom.Vec) Goal {
	const room = 3.2 // around the subject, which keeps it from under a caption
	least := CloseUp(area.Centre()).Area
	return Goal{Area: area.Union(least), Out: 0.18, In: 0.3, Keep: geom.Bound(subject).Grow(room)}
}
