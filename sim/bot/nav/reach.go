package nav

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// Unreachable is what is cut off from a map's main part: the largest group of spawn
// points that can all be reached from each other. Its lists are indices into the map's.
type Unreachable struct {
	Spawns  []int // that cannot be got to from there, or from which there is no way back
	Pickups []int
}

// surveySteps limits the work of FindUnreachable to a fraction of a second.
const surveySteps = 5_000_000

// FindUnreachable surveys the start of a match as one of its seats can travel it, with
// every move that a bot has. What can be shot away is no obstacle. On a map too
// large to survey, it finds nothing and reports false. It calls pause between
// short stretches of work, for a caller that shares its thread.
func FindUnreachable(match *sim.Sim, seat sim.PlayerID, pause func()) (Unreachable, bool) {
	w := new(sim.World)
	match.Begin(w)
	cache := NewCache(match)
	g := cache.For(match.Character(seat))
	pause()
	cache.Observe(w)
	g.steps = surveySteps
	lost := g.survey(match, w, pause)
	if len(lost.Spawns)+len(lost.Pickups) > 0 && g.removeBreakables(match, w) {
		still := g.survey(match, w, pause)
		lost.Spawns = slices.DeleteFunc(lost.Spawns, func(i int) bool { return !slices.Contains(still.Spawns, i) })
		lost.Pickups = slices.DeleteFunc(lost.Pickups, func(i int) bool { return !slices.Contains(still.Pickups, i) })
	}
	if g.steps <= 0 || g.full {
		return Unreachable{}, false
	}
	return lost, true
}

// removeBreakables takes out of the terrain all that has health, and reports whether anything had.
func (g *Graph) removeBreakables(match *sim.Sim, w *sim.World) bool {
	for i := range g.obstacles {
		if o := &g.obstacles[i]; o.there && o.Health > 0 {
			o.there = false
			g.markDirty(o.first, o.last)
		}
	}
	if g.first > g.last {
		return false
	}
	g.redraw(match, w)
	clear(g.jumps)
	return true
}

func (g *Graph) survey(match *sim.Sim, w *sim.World, pause func()) (lost Unreachable) {
	m := &match.Content().Map
	// Spawn points on one floor go together, so there is one flood fill for each floor.
	starts, fills := make([]nodeID, len(m.Spawns)), make([][]bool, len(m.Spawns))
	byFloor := make([][]bool, len(g.floors))
	for i, feet := range m.Spawns {
		starts[i] = g.landingNode(feet, w.Tick)
		if starts[i] == noNode {
			continue
		}
		floor := g.nodes[starts[i]].Floor
		if byFloor[floor] == nil {
			byFloor[floor] = g.floodFill(starts[i], pause)
		}
		fills[i] = byFloor[floor]
	}
	var reached []bool
	lost.Spawns = cutOffFrom(-1, starts, fills)
	for i := range starts {
		if others := cutOffFrom(i, starts, fills); len(others) < len(lost.Spawns) {
			lost.Spawns, reached = others, fills[i]
		}
		if len(lost.Spawns) == 0 {
			break
		}
	}
	for i, o := range m.Pickups {
		if reached == nil || !g.fetches(match, reached, o.Pos, w.Tick) {
			lost.Pickups = append(lost.Pickups, i)
		}
	}
	return lost
}

// cutOffFrom lists the spawn points that lack a way to the i-th or from it. All are cut off from a negative i.
func cutOffFrom(i int, starts []nodeID, fills [][]bool) (others []int) {
	for j := range starts {
		if i < 0 || fills[i] == nil || fills[j] == nil || !fills[i][starts[j]] || !fills[j][starts[i]] {
			others = append(others, j)
		}
	}
	return others
}

// landingNode is the node at which a brawler who appears at a point can land.
func (g *Graph) landingNode(feet fixed.Vec, now sim.Tick) nodeID {
	if under, _ := g.Under(feet, now); under.Floor != NoFloor {
		return g.nodeNear(under, now)
	}
	body := g.mobility.standing(feet)
	body.Grounded = false
	g.recoverySteps = mostSteps
	if flight, safe := g.Recover(&body, feet, now); safe {
		return g.nodeNear(flight.To, now)
	}
	return noNode
}

// floodFill marks the nodes that can be reached from one.
func (g *Graph) floodFill(start nodeID, pause func()) []bool {
	reached, open := make([]bool, len(g.nodes)), []nodeID{start}
	reached[start] = true
	var links []link
	for len(open) > 0 && g.steps > 0 {
		pause()
		g.steps--
		links, _ = g.linksFrom(pop(&open), Bold, links[:0])
		for _, l := range links {
			if !reached[l.to] {
				reached[l.to], open = true, append(open, l.to)
			}
		}
	}
	return reached
}

// fetches reports whether a point can be touched from the nodes reached: by
// standing under it, or in a jump that no wall is in the way of.
func (g *Graph) fetches(match *sim.Sim, reached []bool, point fixed.Vec, now sim.Tick) bool {
	if under, drop := g.Under(point, now); under.Floor != NoFloor && drop < g.size.height+g.mobility.rise() {
		return reached[g.nodeNear(under, now)]
	}
	feet := point.Sub(fixed.Vec{Y: g.size.height})
	for id := range g.nodes {
		if !reached[id] {
			continue
		}
		n := &g.nodes[id]
		body := g.mobility.standing(n.pos)
		if f := &g.floors[n.Floor]; f.spring > 0 {
			g.bounce(&body, f)
		}
		if g.mobility.shortfall(&body, feet) > 0 {
			continue
		}
		if _, walled := match.Space().Cast(g.centre(n.pos), point, phys.Filter{}); !walled {
			return true
		}
	}
	return false
}
