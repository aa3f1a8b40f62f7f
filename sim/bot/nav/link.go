package nav

import (
	"cmp"
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

// Effort is how much of its skill a flight takes.
type Effort uint8

// The efforts. A route takes the least that will do.
const (
	Gentle  Effort = iota // from where it stands, with room for error
	Bold                  // with a run-up and every move, at the limit
	Dashing               // and with a full dash
)

const (
	maxGentleLinks = 8
	maxBoldLinks   = 4
	// relinkAfter is the least age of links that are made again because floors have changed near them.
	relinkAfter sim.Tick = sim.TickRate
)

// link leads to a node. Its cost is a distance: how far one could run in the time, plus risk.
type link struct {
	to     nodeID
	effort Effort
	cost   fixed.Num
}

// jumpLinks is the flights from one node. They are found when a search first needs them.
type jumpLinks struct {
	list    [maxGentleLinks + maxBoldLinks]link
	count   int
	bold    bool    // the bold ones have been looked for
	version Version // in which they were made; zero if they never were
	made    sim.Tick
}

// linksOf gives a node's flights, finding them first if the tick has work to spare. It reports whether it had.
func (g *Graph) linksOf(id nodeID, effort Effort) (links *jumpLinks, whole bool) {
	n, links := &g.nodes[id], &g.jumps[id]
	if links.version < n.created {
		links.count, links.version = 0, 0
	}
	age := g.now - links.made
	// Mending what is merely old leaves half of the work to what is missing.
	old := (age >= relinkAfter || age < 0) && g.steps > mostSteps/2 && g.changedNear(n.pos.X) > links.version
	if links.version == 0 || old {
		if g.steps <= 0 {
			return links, false
		}
		*links = jumpLinks{version: g.version, made: g.now}
		g.linkNode(n, links, Gentle, maxGentleLinks)
	}
	if effort > Gentle && !links.bold {
		if g.steps <= 0 {
			return links, false
		}
		links.bold = true
		g.linkNode(n, links, Bold, maxBoldLinks)
	}
	return links, true
}

// leads reports whether the node at the end of a link is still the one that it was made for.
func (g *Graph) leads(links *jumpLinks, l link) bool {
	to := &g.nodes[l.to]
	return to.created <= links.version && !g.floors[to.Floor].gone
}

// linkNode predicts flights from a node to the nearest floors around it.
// Farther ones are reached by way of those.
func (g *Graph) linkNode(n *node, links *jumpLinks, effort Effort, most int) {
	body := g.mobility.standing(n.pos)
	body.Slip, body.Carry = fixed.One-n.ground.Grip(), n.ground.Belt
	if f := &g.floors[n.Floor]; f.spring > 0 {
		g.bounce(&body, f)
	} else if effort > Gentle {
		body.Charge = g.mobility.dashSpeed
	}
	near := g.neighbours(n, &body, links, effort)
	slices.SortFunc(near, func(a, b link) int { return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.to, b.to)) })
	end := links.count + most
	for _, l := range near[:min(len(near), 2*most)] {
		if links.count == end {
			break
		}
		if made, ok := g.tryLink(n, &body, l.to, effort); ok {
			links.list[links.count] = made
			links.count++
		}
	}
}

// neighbours lists, with its distance, the nearest node of each floor and each
// station of a mover that may be in reach from s, and has no link from it yet.
func (g *Graph) neighbours(n *node, body *Body, links *jumpLinks, effort Effort) []link {
	near, reach := g.search.near[:0], g.mobility.run(longestFlight)
	for i := range g.floors {
		f := &g.floors[i]
		linked := func(l link) bool { return g.nodes[l.to].Floor == f.id }
		if f.id == n.Floor || f.beyond(n.pos.X, reach) || slices.ContainsFunc(links.list[:links.count], linked) {
			continue
		}
		if f.stepUp && effort == Gentle {
			continue
		}
		g.steps--
		for _, row := range f.rows {
			id := g.nodeAt(row, n.pos.X-g.nodes[row].shift.X)
			if pos := g.nodes[id].pos; g.mayReach(body, pos, effort) {
				near = append(near, link{to: id, cost: manhattan(pos, n.pos)})
			}
		}
	}
	return near
}

func (g *Graph) tryLink(from *node, body *Body, id nodeID, effort Effort) (link, bool) {
	const (
		jumpPenalty = fixed.One
		movePenalty = 5 * fixed.One // for each air jump, wall jump and ledge
		boldPenalty = 15 * fixed.One
	)
	to := &g.nodes[id]
	p := prediction{Graph: g, parked: [2]*node{from, to}, margins: linkingMargins(effort)}
	flight, end, ok := p.plan(body, from.Floor, to.Place, effort)
	g.steps -= p.taken
	if !ok {
		return link{}, false
	}
	m, target := &g.mobility, &g.floors[to.Floor]
	cost := m.run(end.after)*3/2 + jumpPenalty + movePenalty*fixed.Num(end.moves) + target.narrowness()
	if target.mover != nil {
		cost += m.run(target.mover.Trip) / 4 // the wait
	}
	if g.rotorRisk(from.pos.Add(to.pos).Over(2)) > 0 {
		cost += cost / 2
	}
	if flight.dashes {
		effort, cost = Dashing, cost+m.run(m.dashWait)
	}
	return link{id, effort, cost + boldPenalty*fixed.Num(effort)}, true
}
