package session

import (
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/replay"
)

// Series plays a match's rounds on this machine, one Local after another, as their lobby decides.
// A match that stands alone is a series of one.
type Series struct {
	// Room takes the picks, and says how the series stands.
	Room *lobby.Local
	// Round is the latest that has been opened.
	Round *Local
	due   bool
}

// NewSeries starts from any round. earlier is the series as it was before that, or nil. Call Open next.
func NewSeries(content *sim.Content, setup sim.Setup, earlier *lobby.Match) *Series {
	return &Series{Room: lobby.Resume(content, setup, earlier), due: true}
}

// Match is the lobby's latest round.
func (s *Series) Match() *lobby.Match { return s.Room.State().Match }

// Due reports whether the lobby has begun a round that is yet to be opened.
func (s *Series) Due() bool { return s.due }

// Open makes the round that is Due.
func (s *Series) Open(options Options) (Session, error) {
	round, err := NewLocal(s.Match().Content, s.Match().Setup, options)
	if err != nil {
		return nil, err
	}
	s.Round, s.due = round, false
	return scheduled{round, s}, nil
}

// scheduled is a round that keeps its lobby's time.
type scheduled struct {
	*Local
	series *Series
}

// Advance implements Session.
func (r scheduled) Advance(inputs []sim.Input) bool {
	stepped := r.Local.Advance(inputs)
	if s := r.series; !s.due {
		s.due = s.Room.Tick(r.World())
	}
	return stepped
}

// SkipIntermission goes from a round that has ended straight to the next, if
// there is one. Whoever has yet to pick takes the perk that was drawn for them.
func (s *Series) SkipIntermission() {
	m := s.Match()
	for _, offer := range m.Offers {
		if !offer.Picked {
			_ = s.Room.Send(lobby.Pick{Match: m.Number, Seat: offer.Seat, Choice: offer.Choice}) // it is on offer
		}
	}
	for s.Match().Phase == lobby.Intermission {
		s.due = s.Room.Tick(s.Round.World())
	}
}

// VerifySeries plays some rounds of a replay again, comparing every hash. It gives the series as
// it stands after them, which is nil for none, and leaves their last frame in world.
func VerifySeries(content *sim.Content, rounds []*replay.Round, world *sim.World) (m *lobby.Match, err error) {
	for _, round := range rounds {
		if err := round.Verify(content, world); err != nil {
			return nil, err
		}
		m = lobby.Resume(content, round.Setup, m).State().Match.After(world)
	}
	return m, nil
}
