package nav

import (
	"container/heap"

	"ringout/sim"
	"ringout/sim/fixed"
)

// search is the memory of aStar, kept so that a search allocates nothing.
type search struct {
	round  uint64
	visits []visit // by node
	open   queue
	near   []link // for neighbours
}

type visit struct {
	round  uint64 // the rest is stale unless this is the search's
	cost   fixed.Num
	before nodeID
	effort Effort // of the link from there
	done   bool
}

func newSearch(nodes, floors int) search {
	const linksEach = len(node{}.along) + len(jumpLinks{}.list)
	return search{
		visits: make([]visit, nodes),
		open:   make(queue, 0, min(nodes, maxVisits)*linksEach+1),
		near:   make([]link, 0, min(nodes, floors+sim.MaxMachines*maxStations)),
	}
}

func (s *search) begin(start nodeID) {
	s.round++
	s.open = s.open[:0]
	s.relax(start, link{to: start}, 0)
}

// relax notes a way to a node, if it is the best so far. The link's cost is that of the whole way.
func (s *search) relax(before nodeID, l link, remaining fixed.Num) {
	v := &s.visits[l.to]
	if v.round == s.round && (v.done || v.cost <= l.cost) {
		return
	}
	*v = visit{round: s.round, cost: l.cost, before: before, effort: l.effort}
	s.open = append(s.open, link{to: l.to, cost: l.cost + remaining})
	heap.Fix(&s.open, len(s.open)-1)
}

func (s *search) pop() nodeID {
	id := s.open[0].to
	heap.Pop(&s.open)
	return id
}

// queue is a heap of nodes by estimated cost. Entries go in by append and come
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
