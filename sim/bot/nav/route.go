package nav

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// Segment is the first part of a route: walk to From and, if To is on another
// floor, fly there.
type Segment struct {
	From, To Place
	Effort   Effort
}

// Jumps reports whether the segment leaves its floor.
func (s Segment) Jumps() bool { return s.From.Floor != s.To.Floor }

// Like reports whether two segments fly from about one place to the same floor.
func (s Segment) Like(other Segment) bool {
	return s.From.Floor == other.From.Floor && s.To.Floor == other.To.Floor &&
		(s.From.X-other.From.X).Abs() < nodeSpacing/2
}

// Route finds the first segment of the best way between two places, avoiding one
// segment that has failed. If there is no way, it leads as near as can be.
// It is not final if links were missing, which a later tick will have.
func (g *Graph) Route(from, to Place, avoid Segment, now sim.Tick) (segment Segment, final bool) {
	const detourMargin = 40 * fixed.One
	if from.Floor == to.Floor {
		return Segment{From: to, To: to}, true
	}
	start, goal := g.nodeNear(from, now), g.nodeNear(to, now)
	end, final := g.aStar(start, goal, avoid, Gentle)
	detour := g.search.visits[end].cost > 3*manhattan(g.nodes[start].pos, g.nodes[goal].pos)+detourMargin
	if final && len(g.search.open) == 0 && end != goal || end == goal && detour {
		end, final = g.aStar(start, goal, avoid, Bold)
	}
	segment = Segment{From: g.nodes[end].Place, To: g.nodes[end].Place}
	for at := end; at != start; at = g.search.visits[at].before {
		visit := &g.search.visits[at]
		if before := g.nodes[visit.before].Place; before.Floor != g.nodes[at].Floor {
			segment = Segment{before, g.nodes[at].Place, visit.effort}
		}
	}
	return segment, final || end == goal
}

// nodeNear is the node for a place.
func (l *layout) nodeNear(p Place, now sim.Tick) nodeID {
	return l.nodeAt(l.rowAt(&l.floors[p.Floor], now), p.X)
}

// aStar gives the goal, or else the best place to wait near it, and whether every link on the way was known.
func (g *Graph) aStar(start, goal nodeID, avoid Segment, effort Effort) (end nodeID, whole bool) {
	const avoidPenalty = 60 * fixed.One
	s, aim := &g.search, g.nodes[goal].pos
	s.begin(start)
	end, whole = start, true
	for least, visits := far, 0; len(s.open) > 0 && visits < maxVisits; {
		id := s.pop()
		if id == goal {
			return goal, whole
		}
		at, visit := &g.nodes[id], &s.visits[id]
		if visit.done {
			continue
		}
		visit.done = true
		visits++
		risk := g.riskAt(at.pos, at.ground)
		if miss := manhattan(at.pos, aim) + 2*risk; miss < least && !at.ground.stepUp {
			end, least = id, miss
		}
		var buffer [len(at.along) + len(jumpLinks{}.list)]link
		links, known := g.linksFrom(id, effort, buffer[:0])
		whole = whole && known
		for _, l := range links {
			next := &g.nodes[l.to]
			l.cost += visit.cost + risk/2
			if avoid.Like(Segment{From: at.Place, To: next.Place}) && avoid.Jumps() {
				l.cost += avoidPenalty
			}
			heuristic := max((next.pos.X - aim.X).Abs(), (next.pos.Y-aim.Y).Abs()/2)
			s.relax(id, l, heuristic)
		}
	}
	return end, whole
}

// linksFrom appends the ways on from a node: on foot, by riding and by air. It reports whether those are all.
func (g *Graph) linksFrom(id nodeID, effort Effort, into []link) ([]link, bool) {
	at := &g.nodes[id]
	for way, next := range at.along {
		switch f := &g.floors[at.Floor]; {
		case next == noNode:
		case way >= earlierStation:
			into = append(into, link{to: next, cost: g.mobility.run(f.mover.Trip) / fixed.Num(len(f.rows))})
		default:
			into = append(into, link{to: next, cost: manhattan(at.pos, g.nodes[next].pos)})
		}
	}
	links, whole := g.linksOf(id, effort)
	for _, l := range links.list[:links.count] {
		if g.leads(links, l) {
			into = append(into, l)
		}
	}
	return into, whole
}

// Wait is the longest that it is worth waiting for a segment's flight to become possible.
func (g *Graph) Wait(s Segment) sim.Ticks {
	wait := sim.Ticks(sim.TickRate / 2)
	if len(g.rotors) > 0 {
		wait = sim.TickRate
	}
	if s.Effort == Dashing {
		wait += g.mobility.dashWait
	}
	for _, p := range [...]Place{s.From, s.To} {
		f := &g.floors[p.Floor]
		if _, top := g.top(f, p.X); top.loose {
			wait += sim.TickRate / 2
		}
		if f.mover != nil {
			wait += 2 * f.mover.Trip
		}
	}
	return wait
}
