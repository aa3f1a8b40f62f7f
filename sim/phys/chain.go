package phys

import "slices"

// chainLink is a hinge's place in a chain: a line of bodies, each hinged to the next.
type chainLink struct {
	*joint
	reversed bool // its B, and not its A, is the body that it shares with the next link
}

// front is the slot of its body toward the end of the chain.
func (l chainLink) front() int {
	if l.reversed {
		return l.B
	}
	return l.A
}

// findChains divides the hinges that cannot break into chains, greedily. A hinge that is left alone is in none.
func (sp *Space) findChains() {
	for i := range sp.joints {
		j := &sp.joints[i]
		if !j.chainable() {
			continue
		}
		j.chained = true
		chain := sp.extendChain([]chainLink{{joint: j}})
		slices.Reverse(chain)
		for k := range chain {
			chain[k].reversed = !chain[k].reversed
		}
		if chain = sp.extendChain(chain); len(chain) > 1 {
			sp.chains = append(sp.chains, chain)
		} else {
			j.chained = false
		}
	}
}

func (j *joint) chainable() bool { return j.Kind == Hinge && j.Strength == 0 && !j.chained }

// extendChain adds links to the end of a chain for as long as it can. It never comes back to a body.
func (sp *Space) extendChain(chain []chainLink) []chainLink {
	for {
		last := chain[len(chain)-1].front()
		if last == World {
			return chain
		}
		link, found := sp.nextLink(chain, last)
		if !found {
			return chain
		}
		link.chained = true
		chain = append(chain, link)
	}
}

func (sp *Space) nextLink(chain []chainLink, from int) (link chainLink, found bool) {
	for _, j := range sp.jointsOf[from] {
		link = chainLink{j, j.A == from}
		to := link.front()
		revisits := func(l chainLink) bool { return to != World && (l.A == to || l.B == to) }
		if j.chainable() && !slices.ContainsFunc(chain, revisits) {
			return link, true
		}
	}
	return link, false
}
