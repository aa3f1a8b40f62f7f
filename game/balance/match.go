package balance

import (
	"cmp"
	"fmt"
	"slices"

	"ringout/sim"
	"ringout/sim/bot"
	"ringout/sim/fixed"
)

// match is one match of a plan.
type match struct {
	section Section
	arena   int // in the plan's Arenas, or for Maps its Tour
	content sim.Content
	setup   sim.Setup
	players []player
	spawns  []int // in a melee, by seat, the map's spawn point on which it starts
	random  fixed.Rand
	result  result // once it is played
}

// player is who sits in a seat.
type player struct {
	level  sim.Level
	orders bot.Orders
	habit  *habit // in place of the level's own play
	record string // the line of the report that its result goes to, if any
}

// contest is a line of the report: how one player does against others.
type contest struct{ player, against player }

// unarmed names the control among the weapons: a brawler with only its dash and grenade.
const unarmed = "no weapon"

// contests are the lines of a section in which players, and not content, are compared.
func contests(section Section) (all []contest) {
	add := func(name string, p, against player) {
		p.record = fmt.Sprintf("%s against %v", name, against.level)
		all = append(all, contest{p, against})
	}
	addHabits := func(against player) {
		for _, h := range habits() {
			add(h.name, player{level: sim.Hard, habit: &h}, against)
		}
	}
	addDenied := func(whole player) {
		level := whole.level
		add(fmt.Sprint(level, " with no dash"), player{level: level, orders: bot.Orders{NoDash: true}}, whole)
		add(fmt.Sprint(level, " with no guns"), player{level: level, orders: bot.Orders{NoGuns: true}}, whole)
	}
	easy, normal := player{level: sim.Easy}, player{level: sim.Normal}
	hard, expert := player{level: sim.Hard}, player{level: sim.Expert}
	switch section {
	case Levels:
		add("hard", hard, easy)
		add("hard", hard, normal)
		add("normal", normal, easy)
	case Habits:
		addHabits(hard)
	case Tools:
		addDenied(hard)
	case Experts:
		add("expert", expert, hard)
		addDenied(expert)
		addHabits(expert)
	}
	return all
}

// match makes the i-th match, from the plan alone.
func (p *Plan) match(i int) *match {
	section, nth := p.turn(i)
	m := &match{section: section, random: fixed.NewRand(p.Seed<<32 ^ p.Seed>>32 + uint64(i))}
	m.setup = sim.Setup{Mode: p.Mode, Length: cmp.Or(p.DuelLength, p.Length), Seed: uint64(m.random.Uint32())}
	arenas, lines := p.Arenas, contests(section)
	if section == Maps {
		arenas = p.tour()
	}
	m.arena = nth / max(len(lines), 1) % len(arenas)
	m.content = *arenas[m.arena]
	characters := shuffled(&m.random, len(m.content.Characters))

	switch section {
	case Melees, Maps:
		m.setup.Length = p.Length
		for n := range p.Bots {
			m.seat(characters[n%len(characters)], player{level: sim.Normal})
		}
		m.shuffleSpawns()
	case Characters:
		for _, c := range pairing(nth, len(characters)) {
			m.seat(c, player{level: sim.Normal, record: m.content.Characters[c].Name})
		}
	case Weapons:
		m.armDuellists(pairing(nth, len(m.content.Weapons)+1))
	default:
		seats := 2
		if section == Tools {
			seats, m.setup.Length = p.Bots, p.Length
		}
		line := lines[nth%len(lines)]
		for _, n := range shuffled(&m.random, seats) {
			if n == 0 {
				m.seat(characters[0], line.player)
			} else {
				m.seat(characters[0], line.against)
			}
		}
	}
	return m
}

func (p *Plan) tour() []*sim.Content {
	if len(p.Tour) == 0 {
		return p.Arenas
	}
	return p.Tour
}

func (m *match) seat(character int, p player) {
	m.players = append(m.players, p)
	m.setup.Seats = append(m.setup.Seats, sim.Seat{Character: m.content.Characters[character].Name, Level: p.level})
}

// pairing is the nth duel of a round robin, in which each meets each from both seats.
func pairing(nth, entrants int) [2]int {
	first := nth % entrants
	return [2]int{first, (first + 1 + nth/entrants%max(entrants-1, 1)) % entrants}
}

// armDuellists seats two of the first character with one weapon each, on a map with no pickups.
// An index past the last weapon is none.
func (m *match) armDuellists(weapons [2]int) {
	body := m.content.Characters[0]
	m.content.Characters, m.content.Map.Pickups = nil, nil
	for seat, w := range weapons {
		record := unarmed
		body.Name, body.Weapons = fmt.Sprint("duellist ", seat), nil
		if w < len(m.content.Weapons) {
			record, body.Weapons = m.content.Weapons[w].Name, []sim.WeaponID{sim.WeaponID(w)}
		}
		m.content.Characters = append(m.content.Characters, body)
		m.seat(seat, player{level: sim.Normal, record: record})
	}
}

// shuffleSpawns reorders a copy of the map's spawn points, so that a few bots try them all.
func (m *match) shuffleSpawns() {
	arena := &m.content.Map
	order, points := shuffled(&m.random, len(arena.Spawns)), arena.Spawns
	arena.Spawns = slices.Clone(points)
	for i, from := range order {
		arena.Spawns[i] = points[from]
	}
	for seat := range m.setup.Seats {
		m.spawns = append(m.spawns, order[seat%len(order)])
	}
}

// shuffled is the numbers below n in a random order, by the inside-out Fisher-Yates shuffle.
func shuffled(random *fixed.Rand, n int) []int {
	order := make([]int, n)
	for i := range order {
		j := random.Below(i + 1)
		order[i], order[j] = order[j], i
	}
	return order
}
