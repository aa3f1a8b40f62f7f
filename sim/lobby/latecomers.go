package lobby

import (
	"cmp"
	"slices"

	"ringout/sim"
)

// usualVacancies is how many of each team's vacant seats have the default character, before any has another.
const usualVacancies = 2

// addVacantSeats fills a match up with seats for latecomers. A seat's team and character are fixed
// once the match is on, so they are dealt now: the smallest team first, and each character once.
func (s State) addVacantSeats(m *Match) {
	var sizes, vacancies teamSizes
	for _, seat := range m.Setup.Seats {
		sizes[seat.Team]++
	}
	usual, others := defaultCharacter(s.Content), []string{}
	for i := range s.Content.Characters {
		if name := s.Content.Characters[i].Name; name != usual {
			others = append(others, name)
		}
	}
	for colour := range uint8(sim.MaxPlayers) {
		if slices.ContainsFunc(s.Cards, func(c Card) bool { return c.Seat.Colour == colour }) {
			continue
		}
		seat := sim.Seat{Character: usual, Team: sizes.smallest(s.Teams()), Colour: colour, Vacant: true}
		if vacancies[seat.Team] >= usualVacancies && len(others) > 0 {
			seat.Character, others = others[0], others[1:]
		}
		sizes[seat.Team]++
		vacancies[seat.Team]++
		m.add(seat, Place{})
	}
}

// updateMatch brings latecomers into the match under way, and keeps its names and hats up to date.
func (s *State) updateMatch() {
	if !s.Playing() {
		return
	}
	m, people := s.Match, s.People()
	for i := range people {
		card := &people[i]
		if m.Phase == Open && s.Present(*card) && m.seatOf(card.ID) == sim.Nobody {
			s.seatLatecomer(card)
		}
		if seat := m.seatOf(card.ID); seat != sim.Nobody {
			m.Setup.Seats[seat].Name, m.Setup.Seats[seat].Hat = card.Seat.Name, card.Seat.Hat
		}
	}
}

// seatLatecomer gives a person the seat that was kept for them, or else a vacant one on the
// smallest team: with their own character if there is one, and failing that with the default.
func (s *State) seatLatecomer(card *Card) {
	m := s.Match
	if kept := slices.Index(m.Places, Place{Card: card.ID}); kept >= 0 {
		m.Places[kept].Taken = true
		return
	}
	var sizes teamSizes
	for i, place := range m.Places {
		gone := place.Card.Member != System && s.card(place.Card) == nil || s.GaveWay(sim.PlayerID(i))
		if place.Taken && !gone {
			sizes[m.Setup.Seats[i].Team]++
		}
	}
	var vacant []int
	for i, place := range m.Places {
		if place == (Place{}) {
			vacant = append(vacant, i)
		}
	}
	if len(vacant) == 0 {
		return
	}
	seats, wanted := m.Setup.Seats, []string{defaultCharacter(m.Content), card.Seat.Character}
	best := slices.MinFunc(vacant, func(a, b int) int {
		return cmp.Or(sizes[seats[a].Team]-sizes[seats[b].Team],
			slices.Index(wanted, seats[b].Character)-slices.Index(wanted, seats[a].Character))
	})
	m.Places[best] = Place{card.ID, true}

	// The card takes on the seat's team and colour, so that the next match changes neither.
	card.Seat.Team = seats[best].Team
	if !s.ColourTaken(seats[best].Colour, card.ID) {
		card.Seat.Colour = seats[best].Colour
	}
	s.deal()
}

// reseat readies the seats of an online series for its next round. Whoever has come since the last
// sits down, whoever is away keeps their seat, wins and perks, and whoever has gone for good frees theirs.
func (s *State) reseat() {
	m := s.Match
	for i := range m.Places {
		place, seat := &m.Places[i], &m.Setup.Seats[i]
		if place.Card.Member == System && !s.GaveWay(sim.PlayerID(i)) {
			continue
		}
		place.Taken = false
		if s.card(place.Card) == nil {
			*place, m.Totals[i] = Place{}, sim.Stats{}
			seat.Name, seat.Hat, seat.Perks, seat.Level, seat.Vacant = "", "", nil, sim.Person, true
			if seat.Team == sim.NoTeam {
				seat.Wins = 0
			}
		}
	}
	s.updateMatch()
	for i, place := range m.Places {
		if card, seat := s.card(place.Card), &m.Setup.Seats[i]; card != nil && !card.IsBot() {
			seat.Vacant = !place.Taken
			if chosen := findAsset(m.Content.Characters, card.Seat.Character); chosen != nil {
				seat.Character = chosen.Name
			}
		}
	}
}
