package nav

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// ground is what a top is made of, and its state when it was last looked at.
type ground struct {
	sim.Surface
	loose     bool // it is a body or a prop
	stepUp    bool // it is a prop on a floor: a last resort for height, and otherwise ignored
	sinks     bool // it is a body that floats, but not for ever
	crumbling bool
	vel       fixed.Vec // if it is loose
	centre    fixed.Num // the height of its centre, if it is loose
}

func (g *ground) plain() bool { return !g.loose && g.Surface == sim.Surface{} }

// joins reports whether two grounds can be one floor.
func (g *ground) joins(other *ground) bool {
	return g.Spring == other.Spring && g.stepUp == other.stepUp
}

// margin is the extra room to leave at a drop.
func (g *ground) margin() fixed.Num {
	margin := g.Slip.Clamp(0, fixed.One) + min(g.Belt.Abs()/8, fixed.One)
	if g.loose {
		margin += cell
	}
	return margin
}

// Risks are distances: how far it is worth going to stand somewhere else.
const (
	// Dangerous is the risk of a place that must be left.
	Dangerous = 10 * fixed.One

	looseRisk   = 2 * fixed.One
	crumbleRisk = 3 * fixed.One
	brittleRisk = fixed.One
	springRisk  = 6 * fixed.One
	rotorRisk   = 6 * fixed.One
	deadlyRisk  = 2 * Dangerous
	sinkRisk    = 5 // for each unit below the centre of a tilted body
	floodRisk   = 4 // for each unit below floodMargin

	floodMargin    = 4 * fixed.One     // over a flood's forecast
	leastFreeboard = fixed.One * 3 / 4 // of a ship that sinks
)

func (g *ground) risk(y fixed.Num) (risk fixed.Num) {
	if g.loose {
		risk += looseRisk + sinkRisk*max(g.centre-y, 0) + max(-g.vel.Y, 0)
	}
	switch {
	case g.crumbling || g.Damage > 0:
		risk += deadlyRisk
	case g.Spring > 0:
		risk += springRisk
	case g.Crumble > 0:
		risk += crumbleRisk
	case g.Health > 0:
		risk += brittleRisk
	}
	return risk + g.Slip.Clamp(0, fixed.One)
}

// Risk is how far it is worth going to stand on firm floor rather than at a place.
func (l *layout) Risk(p Place, now sim.Tick) fixed.Num {
	_, g := l.top(&l.floors[p.Floor], p.X)
	return l.riskAt(l.Point(p, now), g)
}

func (l *layout) riskAt(feet fixed.Vec, g *ground) fixed.Num {
	risk := g.risk(feet.Y)
	if g.sinks && l.harmsBetween(feet.X, feet.Y-leastFreeboard, feet.Y) {
		risk += deadlyRisk
	}
	for i := range l.floods {
		if f := &l.floods[i]; f.area.Min.X < feet.X && feet.X < f.area.Max.X && f.area.Min.Y < feet.Y {
			// It is sharper the more the flood has yet to rise.
			margin := floodMargin.Clamp(0, 2*(f.forecast-f.area.Max.Y)+fixed.One)
			risk += floodRisk * max(f.forecast+margin-feet.Y, 0)
			if feet.Y < f.forecast+harmMargin {
				risk += Dangerous
			}
		}
	}
	for i := range l.pendulums {
		if p := &l.pendulums[i]; p.until.Running(l.now) && p.swing.Contains(feet) {
			risk += Dangerous
		}
	}
	return risk + l.rotorRisk(feet)
}

// Refuge finds the place that best trades its risk against its distance from a point.
// It is at least a gap to either side of that, unless only dangerous ones are.
func (l *layout) Refuge(near fixed.Vec, gap fixed.Num) Place {
	best, least := Place{Floor: NoFloor}, far
	for i := range l.floors {
		f := &l.floors[i]
		if f.stepUp || f.beyond(near.X, 3*least) {
			continue
		}
		for id := l.rowAt(f, l.now); id != noNode; id = l.nodes[id].along[rightward] {
			n := &l.nodes[id]
			cost := l.riskAt(n.pos, n.ground) + f.narrowness() + manhattan(n.pos, near)/3
			if (n.pos.X - near.X).Abs() < gap {
				cost += Dangerous
			}
			if cost < least {
				best, least = n.Place, cost
			}
		}
	}
	return best
}

// narrowness is the risk of a floor that is easy to miss.
func (f *floor) narrowness() fixed.Num { return 2 * max(2*fixed.One-(f.to-f.from), 0) }
