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
	parked [2]*spot  // nil when live
	vigour fixed.Num // share of the true run and jump speed, which leaves room for error
}

// landing is how a rehearsed flight ends.
type landing struct {
	after    sim.Ticks
	airJumps int32 // spent
}

func (n *Nav) live(now sim.Tick) rehearsal {
	return rehearsal{Nav: n, now: now, vigour: fixed.One * 98 / 100}
}

// Plan finds a flight that takes a body to a place if it starts on this tick.
func (n *Nav) Plan(b *Body, to Place, now sim.Tick) (Flight, bool) {
	r := n.live(now)
	from, _ := n.Under(b.Feet, now)
	f, _, ok := r.plan(b, from.Floor, n.Safe(to))
	return f, ok
}

// Holds reports whether a flight under way will still land where it should.
func (n *Nav) Holds(f Flight, b *Body, now sim.Tick) bool {
	r := n.live(now)
	_, ok := r.fly(f, *b)
	return ok
}

// Rescue finds the best flight for a body that is in the air without one: a
// safe landing close to wish. If there is none it gives the nearest miss, and false.
func (n *Nav) Rescue(b *Body, wish fixed.Vec, now sim.Tick) (Flight, bool) {
	r := n.live(now)
	best, least, safe := Flight{To: Place{Floor: NoFloor}}, 2*far, false
	for i := range n.floors {
		f := &n.floors[i]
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
		to.X = target.mover.Centre.X // either end may have moved from under it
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
			ways = append(ways, Flight{To: to, takeOff: dropThrough, gate: fixed.V(b.Feet.X, below), gated: -1})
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
	for _, s := range n.terrain.at(feet.X) {
		if s.oneWay && (s.top-feet.Y).Abs() < step {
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

// fly lets the pilot steer a model of the body, and reports whether it lands on the flight's floor.
func (r *rehearsal) fly(f Flight, b Body) (landing, bool) {
	const longestRun = sim.TickRate / 2
	airJumps, flown := b.AirJumps, !b.Grounded
	for t := stride; t <= longestFlight; t += stride {
		shift, _ := r.shift(f.To.Floor, t)
		c := r.steer(&f, &b, shift)
		r.obey(&b, c)
		on := r.move(&b, c.Down, t)
		switch {
		case b.Feet.Y < r.bounds.Min.Y, b.Feet.X < r.bounds.Min.X, b.Feet.X > r.bounds.Max.X,
			r.parked[0] == nil && r.struck(b.Feet, r.now+sim.Tick(t)):
			return landing{}, false
		case !b.Grounded:
			flown = true
		case on == f.To.Floor || flown || t > longestRun:
			return landing{t, airJumps - b.AirJumps}, on == f.To.Floor
		}
	}
	return landing{}, false
}

// obey changes the body's speed as the controls and gravity would in one stride.
func (r *rehearsal) obey(b *Body, c Controls) {
	g := &r.gait
	b.Vel.X = b.Vel.X.Toward(c.Move.Mul(g.speed).Mul(r.vigour), g.acceleration/strides)
	for range stride {
		b.Drift = b.Drag.Slow(b.Drift)
	}
	switch {
	case c.Jump && !b.Jumping:
		if !b.Grounded {
			b.AirJumps--
		}
		b.Vel.Y, b.Grounded = g.jump.Mul(r.vigour), false
	case b.Grounded:
		b.Vel.Y = 0
	case !c.Jump && b.Jumping && b.Vel.Y > 0:
		b.Vel.Y = b.Vel.Y.Mul(g.cut)
	}
	b.Jumping = c.Jump
}

// move carries the body through one stride, sliding along walls and ceilings,
// and gives the floor that it ends on.
func (r *rehearsal) move(b *Body, down bool, after sim.Ticks) FloorID {
	g := &r.gait
	if x := b.Feet.X + (b.Vel.X+b.Drift)/strides; r.walled(b, x, after) {
		b.Vel.X, b.Drift = 0, 0
	} else {
		b.Feet.X = x
	}
	from, vy := b.Feet.Y, b.Vel.Y
	b.Vel.Y = max(vy-g.gravity/strides, min(vy, -g.fallSpeed))
	b.Feet.Y += (vy + b.Vel.Y) / (2 * strides)
	if b.Grounded {
		b.Feet.Y -= step // to follow a slope down
	}
	b.Grounded = false
	on := NoFloor
	for _, s := range r.terrain.at(b.Feet.X) {
		if !(s.oneWay && down) && b.meet(s, from) {
			on = s.floor
		}
	}
	for _, id := range r.movers {
		f := &r.floors[id]
		shift, there := r.shift(id, after)
		if top := f.heights[0] + shift.Y; there && f.spans(b.Feet.X-shift.X) && b.meet(span{bottom: top - f.thickness, top: top}, from) {
			on = id
		}
	}
	return on
}

// walled reports whether a body cannot move sideways to x. A slope lifts it,
// but a ledge has to be cleared.
func (r *rehearsal) walled(b *Body, x fixed.Num, after sim.Ticks) bool {
	y := b.Feet.Y
	for _, s := range r.terrain.at(x) {
		if s.bottom < y && y < s.top && (s.holds(y) || s.floor == NoFloor || !r.floors[s.floor].spans(b.Feet.X)) {
			return true
		}
	}
	for _, id := range r.movers {
		f := &r.floors[id]
		shift, there := r.shift(id, after)
		if top := f.heights[0] + shift.Y; there && top-f.thickness < y && y < top && f.spans(x-shift.X) && !f.spans(b.Feet.X-shift.X) {
			return true
		}
	}
	return false
}

// meet stops a body that has moved into a span from the height from, and reports whether it landed.
func (b *Body) meet(s span, from fixed.Num) bool {
	slack := step
	if s.oneWay {
		slack = cell / 2
	}
	switch {
	case b.Feet.Y > s.top || s.oneWay && b.Vel.Y > 0:
	case from >= s.top-slack && b.Vel.Y > 0:
		b.Feet.Y = s.top
	case from >= s.top-slack:
		b.Feet.Y, b.Vel.Y, b.Grounded = s.top, 0, true
		return true
	case !s.oneWay && b.Feet.Y > s.bottom:
		b.Feet.Y, b.Vel.Y = s.bottom, min(b.Vel.Y, 0)
	}
	return false
}
