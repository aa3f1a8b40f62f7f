package nav

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// machine is one of the map's, and its state.
type machine struct {
	*sim.Machine
	feature sim.Feature
	ground  ground
	poses   []pose // a memo by tick, since predictions ask for the same ones again and again
}

// pose is how far a machine is from its start, and how it is turned.
type pose struct {
	shift, turn fixed.Vec
	next        sim.Tick // one more than its tick, so that the zero pose is of none
}

// memoTicks is more than the longest prediction.
const memoTicks = 512

func (m *machine) poseAt(t sim.Tick) *pose {
	p := &m.poses[t%memoTicks]
	if p.next != t+1 {
		at := m.At(t)
		*p = pose{at.Pos.Sub(m.Centre), at.Angle.Dir(), t + 1}
	}
	return p
}

// mover is a machine whose top is a floor.
type mover struct {
	machine
	thickness fixed.Num // grown like the terrain
}

// rotor is a machine to keep clear of.
type rotor struct {
	machine
	sweep fixed.Num // how near to its centre a brawler's centre can be struck
	gone  bool
}

// addMachine makes a floor of a mover's top, and an obstacle of a rotor.
func (l *layout) addMachine(arena *sim.Map, i int) {
	m := machine{Machine: &arena.Machines[i], feature: sim.Feature{Kind: sim.MachineFeature, Index: i}}
	m.ground.Surface, m.poses = m.Surface, make([]pose, memoTicks)
	if m.Trip == 0 && m.Spin != 0 {
		l.rotors = append(l.rotors, rotor{machine: m, sweep: m.Half.Len() + l.size.height/2})
		return
	}
	turn := m.Angle.Dir()
	turn = fixed.V(turn.X.Abs(), turn.Y.Abs())
	half := fixed.V(m.Half.Dot(turn), m.Half.Dot(fixed.V(turn.Y, turn.X)))
	id := l.newFloor()
	f := &l.floors[id]
	*f = floor{
		id: id, left: m.Centre.X - half.X - l.size.radius, right: m.Centre.X + half.X + l.size.radius,
		low: m.Centre.Y + half.Y, open: [2]bool{true, true}, spring: m.Surface.Spring,
		mover: &mover{m, 2*half.Y + l.size.height},
	}
	f.setMargins(l.size.radius, [2]*ground{&m.ground, &m.ground})
	l.placeStations(f)
	l.movers = append(l.movers, id)
}

const maxStations = 24

// placeStations gives a mover a row of nodes at each point of its way where getting on and off is planned.
func (l *layout) placeStations(f *floor) {
	const spacing = 5 * fixed.One
	legs := min(f.mover.Travel.Len()/spacing+1, maxStations-1)
	for leg := range legs + 1 {
		f.rows = append(f.rows, l.placeRow(f, f.mover.Travel.Scale(fixed.Ratio(leg, legs))))
		if leg == 0 {
			continue
		}
		for a, b := f.rows[leg-1], f.rows[leg]; a != noNode; {
			l.nodes[a].along[laterStation], l.nodes[b].along[earlierStation] = b, a
			a, b = l.nodes[a].along[rightward], l.nodes[b].along[rightward]
		}
	}
}

// rowAt is the first of a floor's nodes; on a mover, at the station that it is passing.
func (l *layout) rowAt(f *floor, now sim.Tick) nodeID {
	shift, row := f.shift(now), f.rows[0]
	for _, first := range f.rows[1:] {
		if manhattan(l.nodes[first].shift, shift) < manhattan(l.nodes[row].shift, shift) {
			row = first
		}
	}
	return row
}

// followMachines notes those that have broken or come back.
func (l *layout) followMachines(match *sim.Sim, w *sim.World) {
	for i := range l.rotors {
		l.rotors[i].gone = !match.Stands(w, l.rotors[i].feature)
	}
	for _, id := range l.movers {
		f := &l.floors[id]
		gone := !f.mover.ground.stands(match, w, f.mover.feature)
		if gone == f.gone {
			continue
		}
		f.gone = gone
		l.version++
		for _, row := range f.rows {
			l.touchRegion(l.nodes[row].pos.X)
		}
	}
}

func (l *layout) centre(feet fixed.Vec) fixed.Vec { return fixed.V(feet.X, feet.Y+l.size.height/2) }

func (r *rotor) sweeps(centre fixed.Vec) bool {
	return !r.gone && manhattan(centre, r.Centre) < 2*r.sweep && centre.Sub(r.Centre).Len() < r.sweep
}

// rotorRisk is the risk from any rotor that ever passes through a brawler who stands at feet.
func (l *layout) rotorRisk(feet fixed.Vec) (risk fixed.Num) {
	for i := range l.rotors {
		switch r := &l.rotors[i]; {
		case !r.sweeps(l.centre(feet)):
		case r.ground.Damage > 0:
			return deadlyRisk
		default:
			risk = rotorRisk
		}
	}
	return risk
}

// struck reports whether a rotor touches a brawler at feet on a given tick.
func (l *layout) struck(feet fixed.Vec, when sim.Tick) bool {
	centre := l.centre(feet)
	for i := range l.rotors {
		r := &l.rotors[i]
		if !r.sweeps(centre) {
			continue
		}
		turn := r.poseAt(when).turn
		p := centre.Sub(r.Centre).Unturn(turn)
		spine := l.size.height/2 - l.size.radius
		if p.X.Abs() < r.Half.X+l.size.radius+spine.Mul(turn.Y.Abs()) &&
			p.Y.Abs() < r.Half.Y+l.size.radius+spine.Mul(turn.X.Abs()) {
			return true
		}
	}
	return false
}
