package nav

import (
	"cmp"
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

type spotID int32

// spot is a node of the graph: a place from which flights are known.
type spot struct {
	Place
	shift  fixed.Vec // of a mover, at this station
	pos    fixed.Vec
	toll   fixed.Num // for passing through
	links  []link
	linked bool // its flights are among them
}

// A spot has at most two links on foot, two by riding, and these by air.
const (
	maxFlights = 8
	maxLinks   = 4 + maxFlights
)

// link leads to a spot: on foot or by riding if it is on the same floor, or
// else by air. Its cost is a distance: how far one could run in the time, plus risk.
type link struct {
	to   spotID
	cost fixed.Num
}

// markSpots spaces spots along every floor, and links each to the one before.
func (n *Nav) markSpots() {
	const rotorToll = 6 * fixed.One
	for i := range n.floors {
		f := &n.floors[i]
		gaps := f.gaps()
		stations := f.stations()
		for station, shift := range stations {
			f.spots = append(f.spots, spotID(len(n.spots)))
			for k := range gaps + 1 {
				p := f.point(f.from + (f.to-f.from)*k/max(gaps, 1))
				s := spot{Place: Place{FloorID(i), p.X}, shift: shift, pos: p.Add(shift), links: make([]link, 0, maxLinks)}
				if n.swept(s.pos) {
					s.toll = rotorToll
				}
				id := spotID(len(n.spots))
				n.spots = append(n.spots, s)
				if k > 0 {
					n.join(id-1, id, s.pos.Sub(n.spots[id-1].pos).Len())
				}
				if station > 0 {
					n.join(id-spotID(gaps+1), id, n.run(f.mover.Trip)/fixed.Num(len(stations)))
				}
			}
		}
	}
}

// gaps is one less than the number of spots along a floor.
func (f *floor) gaps() fixed.Num {
	const spacing = 2 * fixed.One
	return (f.to - f.from + spacing - 1) / spacing
}

// spotAt is the spot nearest to x in the row that starts with first.
func (f *floor) spotAt(first spotID, x fixed.Num) spotID {
	width := max(f.to-f.from, 1)
	return first + spotID(((x.Clamp(f.from, f.to)-f.from)*f.gaps()+width/2)/width)
}

func (n *Nav) join(a, b spotID, cost fixed.Num) {
	n.spots[a].links = append(n.spots[a].links, link{b, cost})
	n.spots[b].links = append(n.spots[b].links, link{a, cost})
}

// run is the distance that can be run in some time.
func (n *Nav) run(t sim.Ticks) fixed.Num { return n.gait.speed * fixed.Num(t) / sim.TickRate }

// linkSpot rehearses a flight from a spot to the nearest floors around it.
// Farther ones are reached by way of those.
func (n *Nav) linkSpot(s *spot) {
	standing := Body{Feet: s.pos, AirJumps: n.gait.airJumps, Grounded: true}
	near := n.neighbours(s, &standing, n.search.near[:0])
	slices.SortFunc(near, func(a, b link) int { return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.to, b.to)) })
	for _, l := range near[:min(len(near), 2*maxFlights)] {
		if len(s.links) < cap(s.links) {
			n.tryLink(s, &standing, l.to)
		}
	}
	s.linked = true
}

// neighbours appends, with its distance, the nearest spot of each floor and
// each station of a mover that may be in reach from s.
func (n *Nav) neighbours(s *spot, standing *Body, near []link) []link {
	reach := n.run(2 * sim.TickRate)
	for i := range n.floors {
		f := &n.floors[i]
		if FloorID(i) == s.Floor || f.beyond(s.pos.X, reach) {
			continue
		}
		for _, station := range f.spots {
			id := f.spotAt(station, s.pos.X-n.spots[station].shift.X)
			if pos := n.spots[id].pos; n.gait.shortfall(standing, pos) <= 0 {
				near = append(near, link{id, apart(pos, s.pos)})
			}
		}
	}
	return near
}

func (n *Nav) tryLink(from *spot, standing *Body, id spotID) {
	const leapToll, airJumpToll = fixed.One, 5 * fixed.One
	to := &n.spots[id]
	r := rehearsal{Nav: n, parked: [2]*spot{from, to}, caution: surveying()}
	_, end, ok := r.plan(standing, from.Floor, to.Place)
	if !ok {
		return
	}
	target := &n.floors[to.Floor]
	cost := n.run(end.after)*3/2 + leapToll + airJumpToll*fixed.Num(end.airJumps) + target.risk()
	if target.mover != nil {
		cost += n.run(target.mover.Trip) / 4 // the wait
	}
	if n.swept(from.pos.Add(to.pos).Over(2)) {
		cost += cost / 2
	}
	from.links = append(from.links, link{id, cost})
}
