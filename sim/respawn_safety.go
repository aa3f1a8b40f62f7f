package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// Where a brawler can appear on a map that breaks, moves or burns.

const (
	longestDrop = 50 * fixed.One
	// floodWarning is how far ahead a rising hazard rules out a place.
	floodWarning Tick = 3 * TickRate
)

// hasUnsafeGround reports whether a spawn point of the map could stop being safe.
func (s *Sim) hasUnsafeGround() bool {
	return s.hasSurfaces || len(s.hazards) > 0 || len(s.content.Map.Bodies) > 0
}

// floorBelow casts a ray down for a solid, a platform, a machine or one of the map's bodies.
func (f *Frame) floorBelow(from fixed.Vec, depth fixed.Num) (phys.Hit, bool) {
	filter := phys.Filter{OneWay: true, NoDynamic: len(f.content.Map.Bodies) == 0, Skip: f.notFloors[:]}
	return f.solver.Cast(from, from.Sub(fixed.Vec{Y: depth}), filter)
}

// safeFooting reports whether a brawler with its centre at a point would be clear of
// the map's bodies, and land unharmed on a floor that is not giving way.
func safeFooting(f *Frame, a *actor, centre fixed.Vec) bool {
	if cramped(f, a, centre) {
		return false
	}
	if !f.hasUnsafeGround() {
		return true
	}
	floor, ok := f.floorBelow(centre, longestDrop)
	if !ok || floor.Normal.Y < a.minGroundY || !inBounds(f.Bounds(f.World), floor.Point) || unsafeFloor(f, floor) {
		return false
	}
	height := 2 * a.character.HalfHeight()
	landing := floor.Point.Y + height/2
	for y := max(centre.Y, landing) + height; y > landing; {
		y = max(y-height, landing)
		if at := fixed.V(centre.X, y); f.HazardAt(a.id, at, f.Tick)+f.HazardAt(a.id, at, f.Tick+floodWarning) > 0 {
			return false
		}
	}
	const kneeHeight = fixed.One / 4
	lifted := phys.Placed{Shape: &f.shapes[a.id], Pos: centre.Add(fixed.Vec{Y: kneeHeight})}
	for t := FirstMapBody; t < f.firstPiece(); t++ {
		if body := &f.Bodies[t]; body.IsLive() && lifted.Overlaps(f.space.Place(body)) {
			return false
		}
	}
	return !f.solver.Overlaps(lifted)
}

// cramped reports whether a ceiling or a wall leaves a brawler too little room, as it may a giant.
func cramped(f *Frame, a *actor, centre fixed.Vec) bool {
	c, filter := a.character, phys.Filter{NoBodies: true}
	up, across := fixed.Vec{Y: c.HalfHeight()}, fixed.Vec{X: c.Radius}
	blocked := func(from, to fixed.Vec) bool {
		_, hit := f.solver.Cast(from, to, filter)
		return hit
	}
	knees := centre.Sub(up).Add(fixed.Vec{Y: min(up.Y, fixed.Half)})
	return blocked(knees, centre.Add(up)) || blocked(centre, centre.Add(across)) && blocked(centre, centre.Sub(across))
}

// unsafeFloor reports whether a floor hurts, is about to crumble or is falling.
func unsafeFloor(f *Frame, floor phys.Hit) bool {
	const fallingSpeed = 3 * fixed.One
	ft := f.featureOf(floor.Collider)
	if ft == nil {
		return false
	}
	_, crumbling := f.Crumbling(f.World, ft.Feature)
	return ft.Damage > 0 || crumbling || ft.Kind == BodyFeature && f.Bodies[ft.Target()].Vel.Y < -fallingSpeed
}

// fallbackSpawn is where feet go when no spawn point is safe: the best scored of the safe floors,
// found by casting rays down the whole map. With none at all, it is over the map's top.
func fallbackSpawn(f *Frame, a *actor, score func(feet fixed.Vec) fixed.Num) fixed.Vec {
	const columns, floorsInColumn, overhead = 96, 8, 8 * fixed.One
	bounds, up := f.Bounds(f.World), fixed.Vec{Y: a.character.HalfHeight()}
	best, most := fixed.V(f.homeSpawn(a).X, bounds.Max.Y), fixed.Num(-1)
	for _, h := range f.content.Map.Hazards {
		best.Y = min(max(best.Y, h.Area(f.Tick).Max.Y+overhead), worldEdge-overhead)
	}
	for column := range int64(columns) {
		from := fixed.V(bounds.Min.X+bounds.Size().X.Mul(fixed.Ratio(2*column+1, 2*columns)), bounds.Max.Y+overhead)
		for range floorsInColumn {
			floor, ok := f.floorBelow(from, max(from.Y-bounds.Min.Y, 0))
			if !ok {
				break
			}
			if s := score(floor.Point); s > most && safeFooting(f, a, floor.Point.Add(up)) {
				best, most = floor.Point, s
			}
			from.Y = floor.Point.Y - fixed.One/8
		}
	}
	return best
}
