package nav

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// A rehearsal moves in strides of a few ticks, and gives up on a long flight.
const (
	stride        sim.Ticks = 2
	longestFlight sim.Ticks = 5 * sim.TickRate
	strides                 = sim.TickRate / fixed.Num(stride) // in a second
)

// rehearsal tries flights out. Before a take-off it is live, and machines move
// as they will. While links are built there is no time: only the movers at the
// two ends are there, parked at their stations.
type rehearsal struct {
	*Nav
	now    sim.Tick
	parked [2]*spot // nil when live
	caution
}

// caution is the room that a rehearsal leaves for error. It shrinks from the
// survey to the take-off to the air, so that no flight is given up over a trifle.
type caution struct {
	vigour fixed.Num // share of the true run and jump speed
	berth  fixed.Num // kept from movers
}

func surveying() caution { return caution{fixed.One * 95 / 100, 2 * cell} }
func takingOff() caution { return caution{fixed.One * 97 / 100, 2 * cell} }
func inTheAir() caution  { return caution{vigour: fixed.One} }

// landing is how a rehearsed flight ends.
type landing struct {
	after    sim.Ticks
	airJumps int32 // spent
}

// Plan finds a flight that takes a body to a place if it starts on this tick.
func (n *Nav) Plan(b *Body, to Place, now sim.Tick) (Flight, bool) {
	r := rehearsal{Nav: n, now: now, caution: takingOff()}
	from, _ := n.Under(b.Feet, now)
	f, _, ok := r.plan(b, from.Floor, n.Safe(to))
	return f, ok
}

// Holds reports whether a flight under way will still land where it should.
func (n *Nav) Holds(f Flight, b *Body, now sim.Tick) bool {
	r := rehearsal{Nav: n, now: now, caution: inTheAir()}
	_, ok := r.fly(f, *b)
	return ok
}

// Rescue finds the best flight for a body that is in the air without one: a
// safe landing close to wish. If there is none it gives the nearest miss, and false.
func (n *Nav) Rescue(b *Body, wish fixed.Vec, now sim.Tick) (Flight, bool) {
	r := rehearsal{Nav: n, now: now, caution: inTheAir()}
	best, least, safe := Flight{To: Place{Floor: NoFloor}}, 2*far, false
	for i := range n.floors {
		f := &n.floors[i]
		if f.beyond(b.Feet.X, n.run(longestFlight)) {
			continue
		}
		shift := f.shift(now)
		near := f.point(b.Feet.X - shift.X)
		to := Place{FloorID(i), near.X}
		near = near.Add(shift)
		short := n.gait.shortfall(b, near)
		if miss := far + short + max(near.Y-b.Feet.Y, 0); miss < least {
			best, least = Flight{To: to}, miss
		}
		cost := 2*(near.X-b.Feet.X).Abs() + apart(near, wish)/4 + f.risk()
		if short > 0 || cost >= least {
			continue
		}
		flight, end, ok := r.plan(b, NoFloor, to)
		if cost += fixed.Int(3 * end.airJumps); ok && cost < least {
			best, least, safe = flight, cost, true
		}
	}
	return best, safe
}

// risk is the distance that is worth going to avoid a floor that is easy to miss.
func (f *floor) risk() fixed.Num { return 2 * max(2*fixed.One-(f.to-f.from), 0) }

// plan tries each way of getting from a floor to a place, the gentlest first.
func (r *rehearsal) plan(b *Body, from FloorID, to Place) (Flight, landing, bool) {
	target := &r.floors[to.Floor]
	if target.mover != nil {
		to.X = to.X.Toward(target.mover.Centre.X, fixed.One) // its very end may have moved on
	}
	shift, _ := r.shift(to.Floor, 0)
	goal := target.point(to.X).Add(shift)
	if r.gait.shortfall(b, target.point(b.Feet.X-shift.X).Add(shift)) > 0 {
		return Flight{}, landing{}, false
	}
	ways := make([]Flight, 0, 4)
	if b.Grounded && from != NoFloor && goal.Y < b.Feet.Y {
		below := b.Feet.Y - step - cell
		if r.onPlatform(b.Feet) {
			ways = append(ways, Flight{To: to, takeOff: dropThrough, gate: fixed.V(goal.X, below), gated: -1})
		}
		if edge := r.edge(from, b.Feet.X); (edge - b.Feet.X).Abs() < 3*fixed.One {
			if (goal.X - edge).Sign() == (edge - b.Feet.X).Sign() {
				ways = append(ways, Flight{To: to, takeOff: stepOff})
			} else {
				ways = append(ways, Flight{To: to, takeOff: stepOff, gate: fixed.V(edge, below), gated: -1})
			}
		}
	}
	ways = append(ways, Flight{To: to})
	if edge := r.edge(to.Floor, b.Feet.X); goal.Y > b.Feet.Y {
		ways = append(ways, Flight{To: to, gate: fixed.V(edge, target.height(edge-shift.X)+shift.Y-cell), gated: 1})
	}
	for _, way := range ways {
		if end, ok := r.fly(way, *b); ok {
			return way, end, true
		}
	}
	return Flight{}, landing{}, false
}

func (n *Nav) onPlatform(feet fixed.Vec) bool {
	for _, s := range n.terrain.near(feet.X, feet.Y-step, feet.Y+step) {
		if s.oneWay {
			return true
		}
	}
	return false
}

// edge is an x just clear of the nearer open end of a floor.
func (r *rehearsal) edge(id FloorID, x fixed.Num) fixed.Num {
	f := &r.floors[id]
	shift, _ := r.shift(id, 0)
	if f.open[0] && (!f.open[1] || x-shift.X < (f.left+f.right)/2) {
		return f.left + shift.X - 3*cell
	}
	return f.right + shift.X + 3*cell
}

// shift is where a floor is some ticks into the rehearsal, and whether it is there at all.
func (r *rehearsal) shift(id FloorID, after sim.Ticks) (fixed.Vec, bool) {
	if r.parked[0] == nil {
		return r.floors[id].shift(r.now + sim.Tick(after)), true
	}
	for _, s := range r.parked {
		if s.Floor == id {
			return s.shift, true
		}
	}
	return fixed.Vec{}, false
}
