package nav

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// A prediction moves in steps of a few ticks, and gives up on a long flight.
const (
	timeStep       sim.Ticks = 2
	longestFlight  sim.Ticks = 5 * sim.TickRate
	stepsPerSecond           = sim.TickRate / fixed.Num(timeStep)

	// LongestRunUp is the time within which any flight leaves the ground.
	LongestRunUp sim.Ticks = sim.TickRate
)

// prediction simulates trajectories. Before a take-off it is live, and machines move
// as they will. While links are built there is no time: only the movers at the
// two ends are there, parked at their stations. Bodies stay where they were last seen.
type prediction struct {
	*Graph
	start  sim.Tick
	parked [2]*node // nil when live
	taken  budget
	margins
}

// margins is the room that a prediction leaves for error. It shrinks from
// linking to the take-off to the air, so that no flight is given up over a trifle.
type margins struct {
	speedShare fixed.Num // share of the true run and jump speed
	clearance  fixed.Num // kept from movers
}

func linkingMargins(effort Effort) margins {
	if effort > Gentle {
		return margins{fixed.One * 98 / 100, 2 * cell}
	}
	return margins{fixed.One * 95 / 100, 2 * cell}
}

func takeOffMargins(effort Effort) margins {
	m := linkingMargins(effort)
	m.speedShare = (m.speedShare + fixed.One) / 2
	return m
}

func airMargins() margins { return margins{speedShare: fixed.One} }

// landing is how a predicted flight ends.
type landing struct {
	after sim.Ticks
	moves int32 // air jumps, wall jumps and ledges spent
}

// Plan finds a flight that takes a body to the end of a segment if it starts on this tick.
func (g *Graph) Plan(b *Body, s Segment, now sim.Tick) (Trajectory, bool) {
	const leavingSpeed = 2 * fixed.One
	p := prediction{Graph: g, start: now, margins: takeOffMargins(s.Effort)}
	from := g.Standing(b.Feet, s, now)
	f, end, ok := p.plan(b, from.Floor, g.Safe(s.To), s.Effort)
	// A body that is moving away takes a move to spare.
	_, target := g.top(&g.floors[s.To.Floor], s.To.X)
	leaving := target.vel.X*(s.To.X-b.Feet.X).Sign() > leavingSpeed || target.vel.Y > leavingSpeed
	return f, ok && (!leaving || end.moves == 0)
}

// Visit finds a flight that touches a point over a gap, and lands beyond it or back where it began.
func (g *Graph) Visit(b *Body, point fixed.Vec, now sim.Tick) (Trajectory, bool) {
	p := prediction{Graph: g, start: now, margins: takeOffMargins(Gentle)}
	var ways [2]Trajectory
	for i, x := range [...]fixed.Num{2*point.X - b.Feet.X, b.Feet.X} {
		ways[i] = Trajectory{To: g.Nearest(fixed.V(x, b.Feet.Y), now), visiting: true, visit: point}
	}
	f, _, ok := p.first(ways[:], b)
	return f, ok
}

// StillLands reports whether a flight under way will still land where it should.
func (g *Graph) StillLands(way Trajectory, b *Body, now sim.Tick) bool {
	p := prediction{Graph: g, start: now, margins: airMargins()}
	_, ok := p.fly(way, *b)
	return ok
}

// Recover finds the best flight for a body that is in the air without one: a
// safe landing close to a point. If there is none it gives the nearest miss, and false.
func (g *Graph) Recover(b *Body, preferred fixed.Vec, now sim.Tick) (Trajectory, bool) {
	p := prediction{Graph: g, start: now, margins: airMargins()}
	f, safe := p.recover(b, preferred, Gentle)
	if !safe && g.recoverySteps > 0 {
		f, safe = p.recover(b, preferred, Bold)
		g.recoverySteps -= p.taken
	}
	return f, safe
}

func (p *prediction) recover(b *Body, preferred fixed.Vec, effort Effort) (Trajectory, bool) {
	const moveCost = 3 * fixed.One
	best, least, safe := Trajectory{To: Place{Floor: NoFloor}}, 2*far, false
	x := b.Feet.X
	if b.Grounded && effort > Gentle {
		x += ((preferred.X - x).Sign() | 1) * edgeRange // what it stands on may cover the nearest landing
	}
	for i := range p.floors {
		f := &p.floors[i]
		if f.stepUp || f.beyond(b.Feet.X, p.mobility.run(longestFlight)) {
			continue
		}
		shift := f.shift(p.start)
		to := p.place(f, x-shift.X)
		near := to.vec().Add(shift)
		if miss := far + p.mobility.shortfall(b, near) + max(near.Y-b.Feet.Y, 0); !safe && miss < least {
			best, least = Trajectory{To: to}, miss
		}
		cost := 2*(near.X-b.Feet.X).Abs() + manhattan(near, preferred)/4 + f.narrowness() + p.Risk(to, p.start)
		if safe && cost >= least || p.taken > mostSteps/2 {
			continue
		}
		trajectory, end, ok := p.plan(b, NoFloor, to, effort)
		cost += moveCost * fixed.Num(end.moves)
		if ok && (!safe || cost < least) {
			best, least, safe = trajectory, cost, true
		}
	}
	return best, safe
}

// shift is where a floor is some ticks into the prediction, and whether it is there at all.
func (p *prediction) shift(id FloorID, after sim.Ticks) (fixed.Vec, bool) {
	if f := &p.floors[id]; p.parked[0] == nil {
		return f.shift(p.start + sim.Tick(after)), !f.gone
	}
	for _, s := range p.parked {
		if s.Floor == id {
			return s.shift, true
		}
	}
	return fixed.Vec{}, false
}
