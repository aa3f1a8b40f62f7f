package balance

import (
	"fmt"
	"slices"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// Report is the count of a plan's matches.
type Report struct {
	Mode    string
	Matches int
	Seed    uint64
	Records map[Section][]Record // of each section but Melees and Maps
	Melees  []Fights             // by arena
	Maps    []Fights             // by arena of the tour
	Spawns  [][]Record           // in Melees, by arena and spawn point
	Causes  []DeathCount         // in Melees: each weapon, then the other damage types, then self-inflicted
}

// Record is how often something won.
type Record struct {
	Name           string
	Played, Won    int
	Killed, Died   int // the deaths of the others in its matches, and its own
	winners, seats int // of its matches, in all: their ratio is its fair share of wins
}

// Rate is the share of its matches that it won.
func (r Record) Rate() float64 { return share(r.Won, r.Played) }

// RelativeRate is its wins as a multiple of a fair share.
func (r Record) RelativeRate() float64 { return share(r.Won*r.seats, r.Played*r.winners) }

// DeathShare is the share of its matches' deaths that were the others'. It settles sooner than Rate.
func (r Record) DeathShare() float64 { return share(r.Killed, r.Killed+r.Died) }

// Fights is how the melees on a map went.
type Fights struct {
	Name                       string
	Open                       bool // see isOpen
	Matches                    int
	Deaths, RingOuts, WithProp int
	Alive, Charging            int // ticks
}

// RingOutShare is the share of deaths that were ring-outs.
func (f Fights) RingOutShare() float64 { return share(f.RingOuts, f.Deaths) }

// PropShare is the share of deaths in which a prop played a part.
func (f Fights) PropShare() float64 { return share(f.WithProp, f.Deaths) }

// DeathsPerMatch is the mean.
func (f Fights) DeathsPerMatch() float64 { return share(f.Deaths, f.Matches) }

// ChargeShare is the share of their time in the arena for which brawlers held a charge.
func (f Fights) ChargeShare() float64 { return share(f.Charging, f.Alive) }

func (f *Fights) add(other Fights) {
	f.Matches += other.Matches
	f.Deaths += other.Deaths
	f.RingOuts += other.RingOuts
	f.WithProp += other.WithProp
	f.Alive += other.Alive
	f.Charging += other.Charging
}

// OpenMaps is the open maps of the tour together.
func (r *Report) OpenMaps() Fights {
	together := Fights{Name: "open maps together", Open: true}
	for _, f := range r.Maps {
		if f.Open {
			together.add(f)
		}
	}
	return together
}

// isOpen reports whether a launch can leave a map: at least half of the level
// lines from a jump's height over its spawn points meet no scenery.
func isOpen(s *sim.Sim) bool {
	const height = 4 * fixed.One
	arena, free := &s.Content().Map, 0
	for _, point := range arena.Spawns {
		from := point.Add(fixed.Vec{Y: height})
		for _, x := range []fixed.Num{arena.Bounds.Min.X, arena.Bounds.Max.X} {
			if _, walled := s.Space().Cast(from, fixed.V(x, from.Y), phys.Filter{}); !walled {
				free++
			}
		}
	}
	return free >= len(arena.Spawns)
}

// DeathCount is the deaths by one cause.
type DeathCount struct {
	Name            string
	Gun             bool
	Kills, RingOuts int
}

// Deaths is its kills and ring-outs together.
func (t DeathCount) Deaths() int { return t.Kills + t.RingOuts }

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// otherDamageTypes are the causes that follow the weapons in a report: all the rest, with falling last.
func otherDamageTypes() (types []sim.DamageType) {
	for t := sim.ByWeapon + 1; t <= sim.LastDamageType; t++ {
		types = append(types, t)
	}
	return append(types, sim.ByFalling)
}

// newReport lists every line, so that their order is not that in which matches end.
// A setup that cannot start fails here, once, and not in every match.
func newReport(p *Plan) (r *Report, err error) {
	r = &Report{Mode: p.Mode, Matches: p.Matches, Seed: p.Seed, Records: map[Section][]Record{}}
	if r.Melees, err = listFights(p.Arenas, p.Mode); err != nil {
		return nil, err
	}
	if r.Maps, err = listFights(p.tour(), p.Mode); err != nil {
		return nil, err
	}
	list := func(s Section, name string) { r.Records[s] = append(r.Records[s], Record{Name: name}) }
	catalog := &p.Arenas[0].Catalog
	for _, c := range catalog.Characters {
		list(Characters, c.Name)
	}
	for _, w := range catalog.Weapons {
		list(Weapons, w.Name)
		r.Causes = append(r.Causes, DeathCount{Name: w.Name, Gun: true})
	}
	list(Weapons, unarmed)
	for _, s := range AllSections() {
		for _, line := range contests(s) {
			list(s, line.player.record)
		}
	}
	for _, arena := range p.Arenas {
		var points []Record
		for i, at := range arena.Map.Spawns {
			name := fmt.Sprintf("%s %d (%.4g, %.4g)", arena.Map.Name, i, at.X.Float(), at.Y.Float())
			points = append(points, Record{Name: name})
		}
		r.Spawns = append(r.Spawns, points)
	}
	for _, damageType := range otherDamageTypes() {
		r.Causes = append(r.Causes, DeathCount{Name: damageType.String()})
	}
	r.Causes = append(r.Causes, DeathCount{Name: "own doing"})
	return r, nil
}

func listFights(arenas []*sim.Content, mode string) (all []Fights, err error) {
	for _, arena := range arenas {
		s, err := sim.New(arena, sim.Setup{Mode: mode, Seats: []sim.Seat{{Character: arena.Characters[0].Name}}})
		if err != nil {
			return nil, err
		}
		all = append(all, Fights{Name: arena.Map.Name, Open: isOpen(s)})
	}
	return all, nil
}

// Record finds a line of a section by its name.
func (r *Report) Record(section Section, name string) *Record {
	lines := r.Records[section]
	if i := slices.IndexFunc(lines, func(line Record) bool { return line.Name == name }); i >= 0 {
		return &lines[i]
	}
	return nil
}

func (r *Report) count(m *match) {
	result := &m.result
	for seat, p := range m.players {
		if p.record != "" {
			r.Record(m.section, p.record).add(result, seat)
		}
	}
	switch m.section {
	case Maps:
		r.Maps[m.arena].add(result.fights())
	case Melees:
		r.Melees[m.arena].add(result.fights())
		for seat, point := range m.spawns {
			r.Spawns[m.arena][point].add(result, seat)
		}
		for _, death := range result.deaths {
			if count := r.cause(death); death.Type == sim.Killed {
				count.Kills++
			} else {
				count.RingOuts++
			}
		}
	}
}

func (r *result) fights() Fights {
	f := Fights{Matches: 1, Deaths: len(r.deaths), Alive: r.alive, Charging: r.charging}
	for _, death := range r.deaths {
		if death.Type == sim.RangOut {
			f.RingOuts++
		}
		if death.WithProp {
			f.WithProp++
		}
	}
	return f
}

func (r *Record) add(result *result, seat int) {
	r.Played++
	r.seats += len(result.won)
	for i, winner := range result.won {
		if winner {
			r.winners++
		}
		if winner && i == seat {
			r.Won++
		}
	}
	for _, death := range result.deaths {
		if int(death.Player) == seat {
			r.Died++
		} else {
			r.Killed++
		}
	}
}

func (r *Report) cause(death sim.Event) *DeathCount {
	own := len(r.Causes) - 1
	switch {
	case death.Other == death.Player:
		return &r.Causes[own]
	case death.DamageType == sim.ByWeapon:
		return &r.Causes[death.Weapon]
	}
	return &r.Causes[own-len(otherDamageTypes())+slices.Index(otherDamageTypes(), death.DamageType)]
}
