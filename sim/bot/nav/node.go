package nav

import (
	"math"

	"ringout/sim/fixed"
)

type nodeID int32

const (
	noNode      nodeID = -1
	nodeSpacing        = 2 * fixed.One

	// never is when a free node was created: after any link was made.
	never Version = math.MaxInt64
)

// node is a waypoint: a place from which jumps are known.
type node struct {
	Place
	ground *ground
	shift  fixed.Vec // of a mover, at this station
	pos    fixed.Vec
	along  [4]nodeID // the next on foot and by riding, either way

	// It keeps its links, and those that lead to it, while it stays near where it was created.
	origin  fixed.Vec
	created Version
}

// The ways along a floor.
const (
	leftward = iota
	rightward
	earlierStation
	laterStation
)

// gaps is one less than the number of nodes along a floor.
func (f *floor) gaps() fixed.Num { return (f.to - f.from + nodeSpacing - 1) / nodeSpacing }

// placeRow spaces nodes along a floor, and gives the leftmost.
func (l *layout) placeRow(f *floor, shift fixed.Vec) nodeID {
	gaps, next := f.gaps(), noNode
	for k := gaps; k >= 0; k-- {
		p := l.place(f, f.from+(f.to-f.from)*k/max(gaps, 1))
		id := l.takeNode(p.vec().Add(shift))
		n := &l.nodes[id]
		n.Place, n.shift, n.pos = p, shift, p.vec().Add(shift)
		_, n.ground = l.top(f, p.X)
		n.along = [...]nodeID{noNode, next, noNode, noNode}
		if next != noNode {
			l.nodes[next].along[leftward] = id
		}
		next = id
	}
	return next
}

// takeNode finds a node for a point: one that stood about there before its floor was traced again, or a new one.
func (l *layout) takeNode(pos fixed.Vec) nodeID {
	const tolerance = nodeSpacing * 5 / 8
	best, least := -1, tolerance
	for i, id := range l.detached {
		if d := manhattan(l.nodes[id].origin, pos); d < least {
			best, least = i, d
		}
	}
	if best >= 0 {
		id := l.detached[best]
		l.detached[best] = l.detached[len(l.detached)-1]
		pop(&l.detached)
		return id
	}
	l.touchRegion(pos.X)
	fresh := node{origin: pos, created: l.version}
	if !l.reserved {
		l.nodes = append(l.nodes, fresh)
		return nodeID(len(l.nodes) - 1)
	}
	if len(l.freeNodes) == 0 {
		l.freeNodes = append(l.freeNodes, pop(&l.detached))
	}
	id := pop(&l.freeNodes)
	l.nodes[id] = fresh
	return id
}

// nodeAt is the node nearest to x in the row that starts with first.
func (l *layout) nodeAt(first nodeID, x fixed.Num) nodeID {
	for {
		n := &l.nodes[first]
		next := n.along[rightward]
		if next == noNode || 2*x < n.X+l.nodes[next].X {
			return first
		}
		first = next
	}
}
