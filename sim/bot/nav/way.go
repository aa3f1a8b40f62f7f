package nav

import (
	"slices"

	"ringout/sim/fixed"
)

// edgeRange is how near to its floor's end a body must be to step off it, or to take a run at it.
const edgeRange = 3 * fixed.One

// mostWays is the most that plan tries.
const mostWays = 12

// mayReach reports whether a point is worth a prediction.
func (g *Graph) mayReach(b *Body, to fixed.Vec, effort Effort) bool {
	if effort == Gentle {
		return g.mobility.shortfall(b, to) <= 0
	}
	if b.Grounded {
		to.X = to.X.Toward(b.Feet.X, g.runUpRange(b))
	}
	return g.mobility.boldShortfall(b, to) <= 0
}

// runUpRange is the length of the longest run-up that is of any use.
func (g *Graph) runUpRange(b *Body) fixed.Num {
	if b.Slip > 0 || g.mobility.sprint.Boost > 0 {
		return g.mobility.run(LongestRunUp * 3 / 4)
	}
	return edgeRange
}

// plan tries each way of getting from a floor to a place, the gentlest first.
func (p *prediction) plan(b *Body, from FloorID, to Place, effort Effort) (Trajectory, landing, bool) {
	target := &p.floors[to.Floor]
	if _, g := p.top(target, to.X); target.mover != nil || g.loose {
		to = p.place(target, to.X.Toward((target.left+target.right)/2, fixed.One)) // its very end may have moved on
	}
	shift, _ := p.shift(to.Floor, 0)
	if !p.mayReach(b, p.place(target, b.Feet.X-shift.X).vec().Add(shift), effort) {
		return Trajectory{}, landing{}, false
	}
	goal := to.vec().Add(shift)
	ways := make([]Trajectory, 0, mostWays)
	if b.Grounded && from != NoFloor && goal.Y < b.Feet.Y {
		ways = p.drops(b, from, to, goal, ways)
	}
	ways = append(ways, Trajectory{To: to})
	if edge := p.edge(to.Floor, b.Feet.X); goal.Y > b.Feet.Y {
		corner := fixed.V(edge, p.height(target, edge-shift.X)+shift.Y-cell)
		if effort > Gentle {
			corner.Y -= p.mobility.grabHeight(b)
		}
		ways = append(ways, Trajectory{To: to, corner: corner, cornerWay: 1})
	}
	if effort > Gentle {
		ways = p.boldWays(b, from, to, goal, ways)
	}
	if effort == Dashing {
		// Without one, it was found too close a thing.
		ways = slices.DeleteFunc(ways, func(way Trajectory) bool { return !way.dashes })
	}
	return p.first(ways, b)
}

// first gives the first way that lands. A drop that costs an air jump gives way to a leap that does not.
func (p *prediction) first(ways []Trajectory, b *Body) (best Trajectory, least landing, found bool) {
	for _, way := range ways {
		if end, ok := p.fly(way, *b); ok && (!found || end.moves < least.moves) {
			best, least, found = way, end, true
		}
		if found && (least.moves == 0 || way.takeOff == leap) {
			break
		}
	}
	return best, least, found
}

// drops appends the ways down that need no jump.
func (p *prediction) drops(b *Body, from FloorID, to Place, goal fixed.Vec, ways []Trajectory) []Trajectory {
	below := b.Feet.Y - step - cell
	if p.onPlatform(b.Feet) {
		ways = append(ways, Trajectory{To: to, takeOff: dropThrough, corner: fixed.V(goal.X, below), cornerWay: -1})
	}
	switch edge := p.edge(from, b.Feet.X); {
	case (edge - b.Feet.X).Abs() >= edgeRange:
		return ways
	case (goal.X - edge).Sign() == (edge - b.Feet.X).Sign():
		return append(ways, Trajectory{To: to, takeOff: stepOff})
	default:
		return append(ways, Trajectory{To: to, takeOff: stepOff, corner: fixed.V(edge, below), cornerWay: -1})
	}
}

// boldWays appends a leap, from the very brink if that is near, with each timing of its air jumps: for
// the landing, for its ledge, and for height. Those with a dash come last.
func (p *prediction) boldWays(b *Body, from FloorID, to Place, goal fixed.Vec, ways []Trajectory) []Trajectory {
	m, way := &p.mobility, Trajectory{To: to}
	if b.Grounded && from != NoFloor {
		f := &p.floors[from]
		shift, _ := p.shift(from, 0)
		side, end, open := fixed.Num(1), f.right, f.open[1]
		if goal.X < b.Feet.X {
			side, end, open = -1, f.left, f.open[0]
		}
		brink := end + shift.X + side*m.run(m.jump.Coyote)/4
		if open && (brink-b.Feet.X).Abs() < p.runUpRange(b) && (goal.X-brink)*side > 0 {
			way.takeOff, way.brink, way.side = runUp, brink, side
			ways = append(ways, way)
		}
	}
	forLedge, forHeight := way, way
	forLedge.undershoot, forHeight.undershoot = m.grabHeight(b)+fixed.Half, -2*m.rise()-fixed.One
	ways = append(ways, forLedge)
	if m.jump.Glide > 0 || b.Jet > 0 || b.WallJumps > 0 && goal.Y > b.Feet.Y {
		ways = append(ways, forHeight)
	}
	if way.takeOff == runUp && b.Charge > 0 {
		way.dashes, forLedge.dashes = true, true
		ways = append(ways, way, forLedge)
	}
	return ways
}

func (l *layout) onPlatform(feet fixed.Vec) bool {
	for _, s := range l.terrain.near(feet.X, feet.Y-step, feet.Y+step) {
		if s.oneWay && !s.ground.loose {
			return true
		}
	}
	return false
}

// edge is an x just clear of the nearer open end of a floor.
func (p *prediction) edge(id FloorID, x fixed.Num) fixed.Num {
	f := &p.floors[id]
	shift, _ := p.shift(id, 0)
	if f.open[0] && (!f.open[1] || x-shift.X < (f.left+f.right)/2) {
		return f.left + shift.X - 3*cell
	}
	return f.right + shift.X + 3*cell
}
