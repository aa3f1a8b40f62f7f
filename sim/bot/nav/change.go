package nav

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

// Version counts the changes to a Graph's floors.
type Version int64

const (
	// redrawEvery is the time between looks at what has moved.
	redrawEvery sim.Tick = 5
	// regionColumns is the width of the strips by which links are known to be out of date.
	regionColumns = 64
)

// changes is what a layout needs to follow a world: dirty columns are drawn
// again, the floors in them are traced again, and the rest stays as it is.
type changes struct {
	version     Version
	now, drawn  sim.Tick
	begun       bool
	first, last int       // around the dirty columns
	regions     []Version // when a node last came or went in each

	reserved   bool // floors and nodes come from the free lists
	freeFloors []FloorID
	freeNodes  []nodeID
	detached   []nodeID // of the floors that are being traced again
	run        []*span  // for traceFloors
}

func newChanges(columns int) changes {
	return changes{
		version: 1, first: columns, last: -1,
		regions: make([]Version, columns/regionColumns+1), run: make([]*span, 0, columns),
	}
}

// Version changes whenever a FloorID may have.
func (l *layout) Version() Version { return l.version }

func (l *layout) observe(match *sim.Sim, w *sim.World) {
	if l.begun && w.Tick == l.now {
		return
	}
	l.now = w.Tick
	l.steps.refill()
	l.recoverySteps.refill()
	if since := w.Tick - l.drawn; l.begun && 0 <= since && since < redrawEvery {
		return
	}
	l.begun, l.drawn = true, w.Tick
	l.followMachines(match, w)
	l.followFloods()
	l.followObstacles(match, w)
	if l.first <= l.last {
		l.redraw(match, w)
	}
}

func (l *layout) markDirty(first, last int) {
	l.first, l.last = min(l.first, first), max(l.last, last)
	for i := first; i <= last; i++ {
		l.terrain.dirty[i] = true
	}
}

func (l *layout) redraw(match *sim.Sim, w *sim.World) {
	t := &l.terrain
	l.version++
	// A top beside the change may have been too narrow for a floor.
	margin := int(2*l.size.radius/cell) + 1
	first, last := max(l.first-margin, 0), l.last
	for i := l.first; i <= l.last; i++ {
		if !t.dirty[i] {
			continue
		}
		for _, column := range t.columns[max(i-1, 0):min(i+2, len(t.columns))] {
			for j := range column {
				if id := column[j].floor; id != NoFloor {
					left, right := l.release(&l.floors[id])
					first, last = min(first, left), max(last, right)
				}
			}
		}
		t.columns[i] = append(t.columns[i][:0], l.static[i]...)
	}
	for i := range l.obstacles {
		if o := &l.obstacles[i]; o.there && slices.Contains(t.dirty[o.first:o.last+1], true) {
			l.drawObstacle(o, match, w)
		}
	}
	clear(t.dirty[l.first : l.last+1])
	l.first, l.last = len(t.columns), -1

	l.traceFloors(first, last)
	for len(l.detached) > 0 {
		id := pop(&l.detached)
		l.touchRegion(l.nodes[id].pos.X)
		l.nodes[id].created, l.freeNodes = never, append(l.freeNodes, id)
	}
}

// release frees a floor, and gives the columns that it had.
func (l *layout) release(f *floor) (first, last int) {
	first, last = l.terrain.index(f.left), l.terrain.index(f.right)
	for _, column := range l.terrain.columns[first : last+1] {
		for i := range column {
			if column[i].floor == f.id {
				column[i].floor = NoFloor
			}
		}
	}
	for id := f.rows[0]; id != noNode; id = l.nodes[id].along[rightward] {
		l.detached = append(l.detached, id)
	}
	f.gone, l.freeFloors = true, append(l.freeFloors, f.id)
	return first, last
}

// touchRegion notes that the nodes about x have changed.
func (l *layout) touchRegion(x fixed.Num) { l.regions[l.terrain.index(x)/regionColumns] = l.version }

// changedNear is the last Version in which a node came or went within a jump or so of x.
func (l *layout) changedNear(x fixed.Num) Version {
	region := l.terrain.index(x) / regionColumns
	return slices.Max(l.regions[max(region-1, 0):min(region+2, len(l.regions))])
}
