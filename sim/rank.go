package sim

import "cmp"

// rankKey is what sides are ranked by, compared in order.
type rankKey struct {
	won      int32
	overtime Tick // until when it lasted in sudden death
	standing int32
	lasted   Tick // in a mode with lives
}

func (k *rankKey) beats(other *rankKey) bool {
	return cmp.Or(
		cmp.Compare(k.won, other.won),
		cmp.Compare(k.overtime, other.overtime),
		cmp.Compare(k.standing, other.standing),
		cmp.Compare(k.lasted, other.lasted),
	) > 0
}

// rank gives each seat its side's place.
func (s *Sim) rank(w *World, views []BrawlerView) {
	var rankKeys [MaxPlayers]rankKey // kept under each side's first seat
	var sides Players
	for i := range s.seats {
		p, first := &w.Players[i], s.seats[i].side.first()
		if p.Status == Vacant {
			continue
		}
		sides.add(first)
		key := &rankKeys[first]
		key.standing += s.mode.Rules.Standing(p)
		lasted := w.Tick + 1
		switch p.Fate {
		case Victor:
			key.won = 1
		case Eliminated:
			lasted = p.EliminatedAt
		}
		if w.OvertimeTicks > 0 && lasted > Tick(s.length) {
			key.overtime = max(key.overtime, lasted)
		}
		if s.mode.Lives > 0 {
			key.lasted = max(key.lasted, lasted)
		}
	}
	for i := range views {
		own := &rankKeys[s.seats[i].side.first()]
		views[i].Rank = 1
		for other := range PlayerID(len(views)) {
			if sides.Has(other) && rankKeys[other].beats(own) {
				views[i].Rank++
			}
		}
	}
}
