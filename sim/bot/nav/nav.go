// Package nav finds ways across a map from its geometry alone: where a brawler
// can stand, which jumps join those floors, and how to steer through one. It
// knows nothing of opponents, weapons or modes.
//
// It is a waypoint graph with jump links, searched by A*. One steering function
// serves every jump: it is run against a rough model of the scenery to build the
// links, again before each take-off, and then in the match. What moves or breaks
// is drawn again where it has changed: see Cache.Observe.
//
// Read it from the ground up: terrain.go, floor.go and node.go say where one can stand;
// steer.go and model.go fly a jump; link.go and route.go join jumps into a way; change.go follows the world.
package nav

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// Graph is one map as a brawler of one mobility can travel it. It holds scratch
// memory for searches, so it serves one goroutine.
type Graph struct {
	*layout
	mobility mobility
	jumps    []jumpLinks // by node
}

// The limits on work and memory. They are far above what a drawn map needs;
// past them, the rest of the scenery is left out and bots play worse.
const (
	maxSpans  = 600_000 // in all of a Cache: scenery 150,000 units wide
	maxNodes  = 100_000 // in all of its Graphs
	maxFloors = 8192
)

// Cache makes the Graphs of one match, and keeps them up to date. Characters
// of one size share their floors, and those who move alike share a Graph.
type Cache struct {
	match        *sim.Sim
	layouts      []*layout
	graphs       []*Graph
	spans, nodes int
}

// NewCache makes an empty Cache for a match.
func NewCache(match *sim.Sim) *Cache { return &Cache{match: match} }

// For gives a character's Graph, building it if need be.
func (c *Cache) For(character *sim.Character) *Graph {
	m := mobilityOf(character, c.match.Mode())
	for _, g := range c.graphs {
		if g.mobility == m {
			return g
		}
	}
	l := c.layoutFor(m.size)
	if len(c.graphs) > 0 && c.nodes+len(l.nodes) > maxNodes {
		return c.graphs[0]
	}
	g := &Graph{layout: l, mobility: m, jumps: make([]jumpLinks, len(l.nodes))}
	c.graphs, c.nodes = append(c.graphs, g), c.nodes+len(l.nodes)
	return g
}

func (c *Cache) layoutFor(body size) *layout {
	for _, l := range c.layouts {
		if l.size == body {
			return l
		}
	}
	if len(c.layouts) > 0 && c.spans+c.layouts[0].terrain.spans > maxSpans {
		return c.layouts[0]
	}
	l := newLayout(&c.match.Content().Map, body)
	c.layouts, c.spans = append(c.layouts, l), c.spans+l.terrain.spans
	return l
}

// Observe brings the Graphs up to date with a world. Call it on each tick, before
// any query; again on the same tick, it does nothing. When a Graph's Version
// has changed, places that were kept must be passed through Relocate.
func (c *Cache) Observe(w *sim.World) {
	for _, l := range c.layouts {
		l.observe(c.match, w)
	}
}

// manhattan is a cheap distance, with no limit on its range.
func manhattan(a, b fixed.Vec) fixed.Num { return (a.X - b.X).Abs() + (a.Y - b.Y).Abs() }
