// Package balance plays many bot matches and counts who wins and with what. It
// knows nothing of flags or terminals, and its results do not depend on how
// many cores play them.
package balance

import (
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
)

// Plan is what to play.
type Plan struct {
	Arenas  []*sim.Content // one catalog with each map; matches take them in turn
	Mode    string
	Length  sim.Ticks // zero takes the mode's own
	Matches int
	Bots    int // in a melee
	Seed    uint64
}

// series is the question that a match helps to answer. Each varies one thing
// and keeps the others equal or drawn by lot.
type series uint8

const (
	characterDuel series = iota // two characters, both normal
	levelDuel                   // two levels, both one character
	melee                       // normal bots with characters drawn by lot
)

// fixture is one match of a plan.
type fixture struct {
	series  series
	arena   int
	spawns  []int // by seat, the map's spawn point on which it starts
	content *sim.Content
	setup   sim.Setup
}

func levels() []sim.Level { return []sim.Level{sim.Easy, sim.Normal, sim.Hard} }

// fixture makes the i-th match, from the plan alone.
func (p *Plan) fixture(i int) fixture {
	// Characters get most matches, since there are most of them to tell apart.
	rota := [...]series{characterDuel, melee, levelDuel, characterDuel, melee, characterDuel}
	f := fixture{series: rota[i%len(rota)], arena: i / len(rota) % len(p.Arenas)}
	lots := fixed.NewRand(p.Seed + uint64(i))
	f.setup = sim.Setup{Mode: p.Mode, Length: p.Length, Seed: uint64(lots.Uint32())}

	content := *p.Arenas[f.arena]
	cast := shuffled(&lots, len(content.Characters))
	seat := func(character int, level sim.Level) {
		f.setup.Seats = append(f.setup.Seats, sim.Seat{Character: content.Characters[cast[character%len(cast)]].Name, Level: level})
	}
	switch f.series {
	case characterDuel:
		seat(0, sim.Normal)
		seat(1, sim.Normal)
	case levelDuel:
		for _, level := range shuffled(&lots, len(levels()))[:2] {
			seat(0, levels()[level])
		}
	case melee:
		for n := range p.Bots {
			seat(n, sim.Normal)
		}
	}
	if f.series == melee {
		f.dealSpawns(&content.Map, &lots)
	}
	f.content = &content
	return f
}

// dealSpawns reorders a copy of the map's spawn points, so that a few bots try them all.
func (f *fixture) dealSpawns(m *sim.Map, lots *fixed.Rand) {
	order, points := shuffled(lots, len(m.Spawns)), m.Spawns
	m.Spawns = slices.Clone(points)
	for i, from := range order {
		m.Spawns[i] = points[from]
	}
	for seat := range f.setup.Seats {
		f.spawns = append(f.spawns, order[seat%len(order)])
	}
}

// shuffled is the numbers below n in a random order.
func shuffled(lots *fixed.Rand, n int) []int {
	order := make([]int, n)
	for i := range order {
		j := lots.Below(i + 1)
		order[i], order[j] = order[j], i
	}
	return order
}
