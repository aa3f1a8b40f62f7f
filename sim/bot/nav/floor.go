package nav

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

// far is more than any distance on a map.
const far = 100_000 * fixed.One

// FloorID names a stretch of ground that can be walked from end to end, until the Version changes.
type FloorID int32

// NoFloor is the void, ground that hurts, or ground too steep to stand on.
const NoFloor FloorID = -1

// Place is a point on a floor. On a mover, it is as if that were at its start.
type Place struct {
	Floor FloorID
	X, Y  fixed.Num
}

func (p Place) vec() fixed.Vec { return fixed.V(p.X, p.Y) }

type floor struct {
	id          FloorID
	gone        bool      // its slot is free, or its mover has broken
	stepUp      bool      // as its ground is
	open        [2]bool   // whether the left and the right end are drops, not walls
	left, right fixed.Num // where feet stop touching it
	from, to    fixed.Num // where it is safe to stand
	low         fixed.Num // its least height
	spring      fixed.Num // the speed at which it throws what lands on it
	mover       *mover
	rows        []nodeID // the first of its row of nodes; a mover has a row at each station
}

func (f *floor) spans(x fixed.Num) bool { return f.left-cell/2 <= x && x < f.right+cell/2 }

// beyond reports whether a floor is gone, or surely farther from x than some distance.
func (f *floor) beyond(x, distance fixed.Num) bool {
	return f.gone || f.mover == nil && (f.left > x+distance || f.right < x-distance)
}

// shift is how far a mover is from its start.
func (f *floor) shift(now sim.Tick) fixed.Vec {
	if f.mover == nil {
		return fixed.Vec{}
	}
	return f.mover.poseAt(now).shift
}

// setMargins keeps clear of each drop, and farther where the ground at that end is not to be trusted.
func (f *floor) setMargins(radius fixed.Num, ends [2]*ground) {
	margins := [2]fixed.Num{cell, cell}
	for i, open := range f.open {
		if open {
			margins[i] += radius + ends[i].margin()
		}
	}
	f.from, f.to = f.left+margins[0], f.right-margins[1]
	if f.from > f.to {
		f.from = (f.left + f.right) / 2
		f.to = f.from
	}
}

// top is a floor's height nearest to x, and what it is made of there.
func (l *layout) top(f *floor, x fixed.Num) (fixed.Num, *ground) {
	if f.mover != nil {
		return f.low, &f.mover.ground
	}
	column := l.terrain.at(x.Clamp(f.left, f.right))
	for i := firstAbove(column, f.low); i < len(column); i++ {
		if column[i].floor == f.id {
			return column[i].top, column[i].ground
		}
	}
	return f.low, &l.plain
}

func (l *layout) height(f *floor, x fixed.Num) fixed.Num {
	y, _ := l.top(f, x)
	return y
}

// place is the safe place of a floor that is nearest to x.
func (l *layout) place(f *floor, x fixed.Num) Place {
	x = x.Clamp(f.from, f.to)
	return Place{f.id, x, l.height(f, x)}
}

// Under finds the floor that feet would fall onto unharmed, and how far below it is. It looks through step-ups.
func (l *layout) Under(feet fixed.Vec, now sim.Tick) (Place, fixed.Num) {
	feet = l.terrain.outside(feet)
	place, drop := Place{Floor: NoFloor}, far
	column := l.terrain.at(feet.X)
	for _, s := range slices.Backward(column[:firstAbove(column, feet.Y+step)]) {
		if !s.ground.stepUp {
			place, drop = Place{s.floor, feet.X, s.top}, feet.Y-s.top
			break
		}
	}
	for _, id := range l.movers {
		f := &l.floors[id]
		p := feet.Sub(f.shift(now))
		if d := p.Y - f.low; !f.gone && f.spans(p.X) && -step <= d && d < drop {
			place, drop = Place{id, p.X, f.low}, d
		}
	}
	if drop > step && drop < far && l.harmsBetween(feet.X, feet.Y-drop, feet.Y) {
		place.Floor = NoFloor
	}
	return place, drop
}

// Standing is the floor under a brawler who is on a segment: a step-up if the segment uses the one that it is on.
func (l *layout) Standing(feet fixed.Vec, on Segment, now sim.Tick) Place {
	for _, s := range l.terrain.near(feet.X, feet.Y-step, feet.Y+step) {
		if s.ground.stepUp && s.floor != NoFloor && (s.floor == on.From.Floor || s.floor == on.To.Floor) {
			return Place{s.floor, feet.X, s.top}
		}
	}
	place, _ := l.Under(feet, now)
	return place
}

// Nearest finds the safe place that is closest to p. Only a map with nothing to stand on gives NoFloor.
func (l *layout) Nearest(p fixed.Vec, now sim.Tick) Place {
	place, least := Place{Floor: NoFloor}, far
	for i := range l.floors {
		f := &l.floors[i]
		if f.stepUp || f.beyond(p.X, least) {
			continue
		}
		home := p.Sub(f.shift(now))
		if q := l.place(f, home.X); manhattan(q.vec(), home) < least {
			place, least = q, manhattan(q.vec(), home)
		}
	}
	return place
}

// Locate finds where to stand to be at p: the floor under it, or else the nearest.
func (g *Graph) Locate(p fixed.Vec, now sim.Tick) Place {
	if place, drop := g.Under(p, now); place.Floor != NoFloor && drop < 2*g.mobility.rise()+g.size.height {
		return g.Safe(place)
	}
	return g.Nearest(p, now)
}

// Relocate finds a place from an earlier Version again: on the floor that is there now, or else the nearest.
func (l *layout) Relocate(p Place) Place {
	const mostDrift = fixed.One * 3 / 2
	if p.Floor == NoFloor {
		return p
	}
	if f := &l.floors[p.Floor]; f.mover != nil && !f.gone {
		return p
	}
	found, least := NoFloor, mostDrift
	for _, s := range l.terrain.near(p.X, p.Y-mostDrift, p.Y+mostDrift) {
		if d := (s.top - p.Y).Abs(); s.floor != NoFloor && d < least {
			found, least = s.floor, d
		}
	}
	if found == NoFloor {
		return l.Nearest(p.vec().Add(l.floors[p.Floor].shift(l.now)), l.now)
	}
	return l.place(&l.floors[found], p.X)
}

// Safe moves a place in from the ends of its floor. It needs no Y.
func (l *layout) Safe(p Place) Place { return l.place(&l.floors[p.Floor], p.X) }

// Point is where feet are when they stand at the safe place nearest to p.
func (l *layout) Point(p Place, now sim.Tick) fixed.Vec {
	return l.Safe(p).vec().Add(l.floors[p.Floor].shift(now))
}

// Springy reports whether a place throws whoever lands on it.
func (l *layout) Springy(p Place) bool { return p.Floor != NoFloor && l.floors[p.Floor].spring > 0 }

// Barricaded reports whether a place is at an end of its floor where the wall is loose or can break,
// with floor beyond for some distance.
func (l *layout) Barricaded(p Place, side, distance fixed.Num, now sim.Tick) bool {
	f := &l.floors[p.Floor]
	end := f.right
	if side < 0 {
		end = f.left
	}
	y := l.height(f, end) + step
	wall := l.terrain.near(end+side*cell, y, y)
	if (end-p.X).Abs() > fixed.One || len(wall) == 0 || !wall[0].passable {
		return false
	}
	beyond, _ := l.Under(fixed.V(end+side*distance, y+l.size.height), now)
	return beyond.Floor != NoFloor
}

// EdgeDistance measures from a place to the end of its floor, leftward if side is
// negative, and reports whether there is only the void or a hazard beyond.
func (l *layout) EdgeDistance(p Place, side fixed.Num, now sim.Tick) (distance fixed.Num, deadly bool) {
	f := &l.floors[p.Floor]
	end, open := f.right, f.open[1]
	if side < 0 {
		end, open = f.left, f.open[0]
	}
	beyond := fixed.V(end+side.Sign()*2*fixed.One, l.height(f, end)).Add(f.shift(now))
	below, _ := l.Under(beyond, now)
	return (end - p.X).Abs(), open && (below.Floor == NoFloor || !l.bounds.Contains(beyond))
}
