package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// What a part may ask of the tick under way, and do to it, from any package.

// Sector is a slice of a circle: all within Reach of From, and within Angle to each side of Aim.
type Sector struct {
	From       fixed.Vec
	Reach      fixed.Num
	Aim, Angle fixed.Angle // an Angle of fixed.HalfTurn is the whole circle
}

// Around is a whole circle.
func Around(centre fixed.Vec, reach fixed.Num) Sector {
	return Sector{From: centre, Reach: reach, Angle: fixed.HalfTurn}
}

// faces reports whether a point lies within the sector's angle.
func (s Sector) faces(point fixed.Vec) bool {
	if s.Angle == fixed.HalfTurn || point == s.From {
		return true
	}
	off := point.Sub(s.From).Angle() - s.Aim
	return -s.Angle <= off && off <= s.Angle
}

// Movable lists the brawlers and props that were in the arena when the tick began.
func (f *Frame) Movable() []Target { return f.movable }

// NearestPoint is the point of a brawler or a prop that is nearest to another.
func (f *Frame) NearestPoint(t Target, to fixed.Vec) fixed.Vec {
	return f.space.Place(&f.Bodies[t]).Nearest(to)
}

// Sees reports whether a brawler or a prop is still there, in a sector, and not hidden by a wall or a machine.
func (f *Frame) Sees(s Sector, t Target) bool {
	body := &f.Bodies[t]
	if !body.IsLive() || !body.Pos.Sub(s.From).Within(s.Reach+phys.MaxBodyRadius) {
		return false
	}
	nearest := f.NearestPoint(t, s.From)
	return nearest.Sub(s.From).Len() <= s.Reach && (s.faces(nearest) || s.faces(body.Pos)) &&
		f.inSight(s.From, nearest, body)
}

// Nearest finds the nearest wanted brawler or prop that a sector Sees.
func (f *Frame) Nearest(s Sector, wanted func(Target) bool) (nearest Target, found bool) {
	var least fixed.Num
	for _, t := range f.movable {
		if !wanted(t) || !f.Sees(s, t) {
			continue
		}
		if distance := f.Bodies[t].Pos.Sub(s.From).Len(); !found || distance < least {
			nearest, least, found = t, distance, true
		}
	}
	return nearest, found
}

// NearestOpponent finds the nearest brawler of another side than a player's that a sector Sees.
func (f *Frame) NearestOpponent(s Sector, of PlayerID) (Target, bool) {
	return f.Nearest(s, func(t Target) bool { return t.IsBrawler() && !f.Allies(of, PlayerID(t)) })
}

// Cast finds the first thing on the way from one point to another.
func (f *Frame) Cast(from, to fixed.Vec, filter phys.Filter) (Contact, bool) {
	hit, ok := f.solver.Cast(from, to, filter)
	return contactOf(hit), ok
}

func contactOf(hit phys.Hit) Contact {
	return Contact{targetOf(hit.Collider), hit.Point.Add(hit.Normal.Scale(skin)), hit.Normal, hit.Collider}
}

// FloorBelow finds what could be stood on, within a depth under a point.
func (f *Frame) FloorBelow(from fixed.Vec, depth fixed.Num) (fixed.Vec, bool) {
	hit, ok := f.floorBelow(from, depth)
	return hit.Point, ok
}

// Alive reports whether a player has a brawler in the arena.
func (f *Frame) Alive(p PlayerID) bool { return f.actors[p].alive() }

// Propel gives a player's brawler an impulse of its own making, which is no hit.
func (f *Frame) Propel(p PlayerID, impulse fixed.Vec) {
	if a := &f.actors[p]; a.alive() {
		a.push(impulse)
	}
}

// Entered reports whether a body's centre is in an area, or went through it during this tick.
// It is a swept test, so that no speed carries a body past a thin area.
func (f *Frame) Entered(t Target, area fixed.Rect) bool {
	from, to := f.before[t].pos, f.Bodies[t].Pos
	if area.Contains(to) || area.Contains(from) {
		return area.Contains(to)
	}
	// Separating axes: x, y and the normal of the path.
	if max(from.X, to.X) < area.Min.X || min(from.X, to.X) > area.Max.X ||
		max(from.Y, to.Y) < area.Min.Y || min(from.Y, to.Y) > area.Max.Y {
		return false
	}
	path, size := to.Sub(from), area.Size()
	reach := path.X.Abs().Mul(size.Y) + path.Y.Abs().Mul(size.X)
	return 2*path.Cross(area.Centre().Sub(from)).Abs() <= reach
}

// inSight reports whether any part of a body can be seen from a point, past walls and machines.
// It casts rays to the body's nearest spot, to its centre, and to points around its outline.
func (f *Frame) inSight(from, nearest fixed.Vec, body *phys.Body) bool {
	if f.lineOfSight(from, nearest) || f.lineOfSight(from, body.Pos) {
		return true
	}
	const (
		outside = 2 * phys.MaxBodyRadius // any body
		inset   = fixed.One / 16         // keeps a point off a wall that the body leans on
	)
	shape := f.space.Place(body)
	for _, x := range [...]fixed.Num{0, -outside, outside} {
		for _, y := range [...]fixed.Num{outside, 0, -outside} {
			rim := shape.Nearest(body.Pos.Add(fixed.V(x, y)))
			if rim != body.Pos && f.lineOfSight(from, rim.Lerp(body.Pos, inset)) {
				return true
			}
		}
	}
	return false
}

func (f *Frame) lineOfSight(from, to fixed.Vec) bool {
	_, hidden := f.solver.Cast(from, to, phys.Filter{NoDynamic: true})
	return !hidden
}
