package nav

import (
	"container/heap"

	"ringout/sim"
	"ringout/sim/fixed"
)

// Leg is the first part of a route: walk to From and, if To is on another
// floor, fly there.
type Leg struct{ From, To Place }

// Flies reports whether the leg leaves its floor.
func (l Leg) Flies() bool { return l.From.Floor != l.To.Floor }

// Route finds the first leg of the best way between two places, shunning one
// leg that has failed. If there is no way, it leads as near as can be.
func (n *Nav) Route(from, to Place, shun Leg, now sim.Tick) Leg {
	if from.Floor == to.Floor {
		return Leg{to, to}
	}
	start, goal := n.spotNear(from, now), n.spotNear(to, now)
	end := n.explore(start, goal, shun)
	leg := Leg{n.spots[end].Place, n.spots[end].Place}
	for at := end; at != start; at = n.search.visits[at].before {
		if before := n.spots[n.search.visits[at].before].Place; before.Floor != n.spots[at].Floor {
			leg = Leg{before, n.spots[at].Place}
		}
	}
	return leg
}

// spotNear is the spot for a place; on a mover, at the station that it is passing.
func (n *Nav) spotNear(p Place, now sim.Tick) spotID {
	f := &n.floors[p.Floor]
	shift, row := f.shift(now), f.spots[0]
	for _, first := range f.spots[1:] {
		if apart(n.spots[first].shift, shift) < apart(n.spots[row].shift, shift) {
			row = first
		}
	}
	return f.spotAt(row, p.X)
}

// One search does no more than this, so that no tick is long. It then leads as
// far as it got, and the next goes on from there.
const (
	maxVisits   = 2000
	maxLinkings = 24
)

// explore is A*. It gives the goal, or else the spot that came closest to it.
func (n *Nav) explore(start, goal spotID, shun Leg) spotID {
	const shunToll = 60 * fixed.One
	s := &n.search
	s.round++
	s.open = s.open[:0]
	aim := n.spots[goal].pos
	s.reach(start, start, 0, 0)
	closest, visits, linkings := start, maxVisits, maxLinkings
	for len(s.open) > 0 && visits > 0 && linkings > 0 {
		id := s.pop()
		if id == goal {
			return goal
		}
		at, visit := &n.spots[id], &s.visits[id]
		if visit.done {
			continue
		}
		visit.done = true
		visits--
		if !at.linked {
			n.linkSpot(at)
			linkings--
		}
		if apart(at.pos, aim) < apart(n.spots[closest].pos, aim) {
			closest = id
		}
		for _, l := range at.links {
			next := &n.spots[l.to]
			cost := visit.cost + l.cost + next.toll
			if at.Place == shun.From && next.Floor == shun.To.Floor {
				cost += shunToll
			}
			s.reach(l.to, id, cost, max((next.pos.X-aim.X).Abs(), (next.pos.Y-aim.Y).Abs()/2))
		}
	}
	return closest
}

// search is the memory of explore, kept so that a search allocates nothing.
type search struct {
	round  uint64
	visits []visit // by spot
	open   queue
	near   []link // for linkSpot
}

type visit struct {
	round  uint64 // the rest is stale unless this is the search's
	cost   fixed.Num
	before spotID
	done   bool
}

func newSearch(spots, floors int) search {
	return search{
		visits: make([]visit, spots),
		open:   make(queue, 0, min(spots, maxVisits)*maxLinks+1),
		near:   make([]link, 0, min(spots, floors+sim.MaxMachines*maxStations)),
	}
}

func (s *search) reach(id, before spotID, cost, remaining fixed.Num) {
	v := &s.visits[id]
	if v.round == s.round && (v.done || v.cost <= cost) {
		return
	}
	*v = visit{round: s.round, cost: cost, before: before}
	s.open = append(s.open, link{id, cost + remaining})
	heap.Fix(&s.open, len(s.open)-1)
}

func (s *search) pop() spotID {
	id := s.open[0].to
	heap.Pop(&s.open)
	return id
}

// queue is a heap of spots by estimated cost. Entries go in by append and come
// out from index 0, since passing them as interfaces would allocate.
type queue []link

func (q *queue) Len() int           { return len(*q) }
func (q *queue) Less(i, j int) bool { return (*q)[i].cost < (*q)[j].cost }
func (q *queue) Swap(i, j int)      { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }
func (q *queue) Push(any)           {}

func (q *queue) Pop() any {
	*q = (*q)[:len(*q)-1]
	return nil
}
