package sim

import "cmp"

// merit is what sides are ranked by, the weightiest first.
type merit struct {
	won      int32
	overtime Tick // until when it lasted in sudden death
	standing int32
	lasted   Tick // in a mode with lives
}

func (m *merit) beats(other *merit) bool {
	return cmp.Or(m.won-other.won, int32(m.overtime-other.overtime), m.standing-other.standing, int32(m.lasted-other.lasted)) > 0
}

// rank gives each seat its side's place.
func (s *Sim) rank(w *World, views []BrawlerView) {
	var merits [MaxPlayers]merit // kept under each side's first seat
	var sides Players
	for i := range s.seats {
		p, first := &w.Players[i], s.seats[i].side.first()
		if p.Status == Vacant {
			continue
		}
		sides.add(first)
		m := &merits[first]
		m.standing += s.mode.Rules.Standing(p)
		lasted := w.Tick + 1
		switch p.Fate {
		case Victor:
			m.won = 1
		case Eliminated:
			lasted = Tick(p.Respawn)
		}
		if w.Closing > 0 && lasted > Tick(s.length) {
			m.overtime = max(m.overtime, lasted)
		}
		if s.mode.Lives > 0 {
			m.lasted = max(m.lasted, lasted)
		}
	}
	for i := range views {
		own := &merits[s.seats[i].side.first()]
		views[i].Rank = 1
		for other := range PlayerID(len(views)) {
			if sides.Has(other) && merits[other].beats(own) {
				views[i].Rank++
			}
		}
	}
}
