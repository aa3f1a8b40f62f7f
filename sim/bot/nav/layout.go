package nav

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

// layout is where a brawler of one size can stand: the terrain, its floors, and
// the nodes along them. All of its memory is taken at the start.
type layout struct {
	size    size
	bounds  fixed.Rect
	terrain terrain
	static  [][]span // the terrain's columns without the obstacles
	dangers

	floors []floor
	movers []FloorID
	rotors []rotor
	nodes  []node
	full   bool // a floor was left out

	obstacles []obstacle
	changes
	search search

	steps         budget // for links. A search that finds it empty goes by those that there are
	recoverySteps budget // for bold ways back to the floor
}

// The room that is kept for what comes and goes.
const (
	spareSpans  = 10 // in each column
	spareFloors = 128
	spareNodes  = 256
)

func newLayout(m *sim.Map, body size) *layout {
	l := &layout{size: body, bounds: m.Bounds, terrain: newTerrain(m.Bounds)}
	l.steps, l.recoverySteps = mostSteps, mostSteps
	l.dangers = newDangers(m, body)
	grounds := make([]ground, len(m.Solids))
	for i := range m.Solids {
		if solid := &m.Solids[i]; !solid.Surface.Breaks() {
			grounds[i].Surface = solid.Surface
			l.terrain.drawSolid(solid, l.brush(&grounds[i], solid.OneWay))
		}
	}
	l.listObstacles(m)
	l.reserveSpans()
	l.changes = newChanges(len(l.terrain.columns))
	for i := range m.Machines {
		l.addMachine(m, i)
	}
	l.traceFloors(0, len(l.terrain.columns)-1)
	l.reserveFloors()
	l.search = newSearch(len(l.nodes), len(l.floors))
	return l
}

func (l *layout) brush(g *ground, oneWay bool) brush {
	return brush{radius: l.size.radius, below: l.size.height, ground: g, oneWay: oneWay}
}

// reserveSpans sets the static columns aside, and gives each copy room for obstacles.
func (l *layout) reserveSpans() {
	t := &l.terrain
	l.static, t.dirty = slices.Clone(t.columns), make([]bool, len(t.columns))
	room := slices.Repeat([]int{spareSpans}, len(t.columns))
	for i := range l.obstacles {
		o := &l.obstacles[i]
		for column := o.first; o.solid != nil && column <= o.last; column++ {
			room[column]++
		}
	}
	for i, column := range l.static {
		t.columns[i] = append(make([]span, 0, len(column)+room[i]), column...)
	}
}

// reserveFloors makes the free floors and nodes from which later changes draw.
func (l *layout) reserveFloors() {
	floors, nodes := spareFloors, spareNodes
	for i := range l.obstacles {
		if o := &l.obstacles[i]; o.feature.Kind != sim.NoFeature {
			floors, nodes = floors+2, nodes+4+int(o.radius*2/nodeSpacing)
		}
	}
	l.freeFloors = make([]FloorID, 0, len(l.floors)+floors)
	for range floors {
		l.freeFloors = append(l.freeFloors, l.newFloor())
	}
	l.freeNodes = make([]nodeID, 0, len(l.nodes)+nodes)
	for range nodes {
		l.freeNodes, l.nodes = append(l.freeNodes, nodeID(len(l.nodes))), append(l.nodes, node{created: never})
	}
	l.detached, l.reserved = make([]nodeID, 0, len(l.nodes)), true
}

func (l *layout) newFloor() FloorID {
	l.floors = append(l.floors, floor{gone: true, rows: make([]nodeID, 1)})
	return FloorID(len(l.floors) - 1)
}

// traceFloors joins the free tops of neighbouring columns wherever the slope
// between them can be walked, starting in a range of columns.
func (l *layout) traceFloors(first, last int) {
	slope := l.size.slope.Dir()
	climb := cell.Mul(slope.Y).Div(slope.X) + fixed.One/256
	for i := first; i <= last; i++ {
		for j := range l.terrain.columns[i] {
			run := l.run[:0]
			for s := &l.terrain.columns[i][j]; s != nil && l.free(i+len(run), s); s = l.follow(i+len(run), s, climb) {
				run = append(run, s)
			}
			// Even a spike is as wide as a brawler once grown, so anything less is a steep face.
			if len(run) > 0 && fixed.Num(len(run)+1)*cell > 2*l.size.radius {
				l.addFloor(l.terrain.x(i), run)
			}
		}
	}
}

// free reports whether a top is fit to stand on, and is not yet part of a floor.
func (l *layout) free(column int, s *span) bool {
	feet := fixed.V(l.terrain.x(column), s.top)
	return s.floor == NoFloor && s.top >= l.bounds.Min.Y && s.ground.Damage == 0 && !l.Harms(feet)
}

// follow finds the top in a column that goes on from one in the column before.
func (l *layout) follow(column int, from *span, climb fixed.Num) *span {
	if column >= len(l.terrain.columns) {
		return nil
	}
	var best *span
	spans, y := l.terrain.columns[column], from.top
	for i := firstAbove(spans, y-climb); i < len(spans) && spans[i].top <= y+climb; i++ {
		if s := &spans[i]; s.floor == NoFloor && s.ground.joins(from.ground) {
			best, climb = s, (s.top - y).Abs()
		}
	}
	return best
}

func (l *layout) addFloor(left fixed.Num, run []*span) {
	first, last := run[0], run[len(run)-1]
	f := floor{left: left, right: left + fixed.Num(len(run)-1)*cell, low: far, spring: first.ground.Spring}
	f.stepUp = first.ground.stepUp
	f.open[0] = !l.terrain.blocked(fixed.V(f.left-cell, first.top))
	f.open[1] = !l.terrain.blocked(fixed.V(f.right+cell, last.top))
	f.setMargins(l.size.radius, [2]*ground{first.ground, last.ground})

	var id FloorID
	switch {
	case !l.reserved && len(l.floors) < maxFloors:
		id = l.newFloor()
	case len(l.freeFloors) > 0 && len(l.freeNodes)+len(l.detached) > int(f.gaps()):
		id = pop(&l.freeFloors)
	default:
		l.full = true
		return
	}
	for _, s := range run {
		s.floor, f.low = id, min(f.low, s.top)
	}
	f.id, f.rows = id, l.floors[id].rows
	l.floors[id] = f
	f.rows[0] = l.placeRow(&l.floors[id], fixed.Vec{})
}

func pop[T any](stack *[]T) T {
	last := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return last
}
