package sim

import (
	"cmp"
	"fmt"

	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// Sim steps the worlds of one match. It holds constants and scratch memory
// only, so any Sim made from the same content and setup can step any of them.
// It is not safe for concurrent use.
type Sim struct {
	*layout
	content *Content
	setup   Setup
	source  *Content // before the variants
	mode    *Mode
	trial   *Trial // nil in a match
	length  Ticks
	seats   []seat
	space   *phys.Space
	shapes  []phys.Shape // by phys.ModelID: seats, machines, then kinds
	kinds   []PropKind   // by PropKindID: the content's, then the map's bodies', then the pieces'
	solver  *phys.Solver
	frame   Frame

	// Found once, since each takes a walk over the map.
	spawnArea fixed.Rect
	goals     [2]fixed.Rect
}

// seat is a Seat with its names looked up.
type seat struct {
	Seat
	catalog    *Catalog // with its perks
	character  *Character
	side       Players     // the seat itself and its team
	spawns     []fixed.Vec // those of the map that it uses
	hitShape   phys.Shape
	minGroundY fixed.Num // least y of a normal that it can stand on
}

// New prepares a match.
func New(source *Content, setup Setup) (*Sim, error) {
	source, err := source.On(setup.Drawn)
	if err != nil {
		return nil, err
	}
	content, err := source.Patched(nil, setup.Variants)
	if err != nil {
		return nil, err
	}
	mode, err := Find(content.Modes, "mode", setup.Mode)
	switch {
	case err != nil:
		return nil, err
	case len(setup.Seats) < 1 || len(setup.Seats) > MaxPlayers:
		return nil, fmt.Errorf("a match has 1 to %d players and bots, not %d", MaxPlayers, len(setup.Seats))
	case setup.Length < 0 || setup.Length > MaxLength:
		return nil, fmt.Errorf("a match lasts 1 to %d seconds", MaxLength/TickRate)
	case len(content.Map.Spawns) == 0:
		return nil, fmt.Errorf("map %q has no spawn point", content.Map.Name)
	case setup.Trial != "" && (source.Trial == nil || source.Trial.Name != setup.Trial):
		return nil, fmt.Errorf("the content is not that of the trial %q", setup.Trial)
	}
	s := &Sim{content: content, source: source, setup: setup, mode: &content.Modes[mode]}
	s.spawnArea, s.goals = fixed.BoundsOf(content.Map.Spawns), content.Map.goals()
	if setup.Trial != "" {
		s.trial, s.mode = source.Trial, source.Trial.mode(*s.mode, &content.Map)
	}
	s.length = cmp.Or(setup.Length, s.mode.Length)
	if err := s.takeSeats(setup); err != nil {
		return nil, err
	}
	s.shareSpawns()
	if err := s.buildSpace(); err != nil {
		return nil, err
	}
	s.prepareFrame()
	return s, nil
}

func (s *Sim) takeSeats(setup Setup) error {
	const slopeMargin = fixed.One / 500 // keeps a slope drawn at exactly the limit walkable
	for _, chosen := range setup.Seats {
		i, err := Find(s.content.Characters, "character", chosen.Character)
		if err != nil {
			return err
		}
		if chosen.Team > MaxTeams {
			return fmt.Errorf("team %d: there are at most %d", chosen.Team, MaxTeams)
		}
		own := s.content
		if len(chosen.Perks) > 0 {
			if own, err = own.Patched(chosen.Perks, setup.Variants); err != nil {
				return err
			}
		}
		c := &own.Characters[i]
		s.seats = append(s.seats, seat{
			Seat: chosen, catalog: &own.Catalog, character: c, hitShape: c.Dash.Shape.Shape(),
			minGroundY: c.Move.Slope.Dir().X - slopeMargin,
		})
	}
	if s.mode.TwoTeams() {
		s.formTwoTeams()
	}
	for i := range s.seats {
		for j, other := range s.seats {
			if i == j || other.Team != NoTeam && other.Team == s.seats[i].Team {
				s.seats[i].side.add(PlayerID(j))
			}
		}
	}
	return nil
}

// formTwoTeams puts whoever is on neither of the first two teams on the smaller one.
func (s *Sim) formTwoTeams() {
	var sizes [MaxTeams + 1]int
	for _, seat := range s.seats {
		sizes[seat.Team]++
	}
	for i := range s.seats {
		if team := &s.seats[i].Team; *team != 1 && *team != 2 {
			*team = 1
			if sizes[2] < sizes[1] {
				*team = 2
			}
			sizes[*team]++
		}
	}
}

// Content is what the match is played with, under its variants. For what perks change, see Catalog.
func (s *Sim) Content() *Content { return s.content }

// Fork makes another Sim for the same match, with scratch memory of its own and another seed.
func (s *Sim) Fork(seed uint64) *Sim {
	setup := s.setup
	setup.Seed = seed
	fork, err := New(s.source, setup)
	if err != nil {
		panic(err) // s was made from the same
	}
	return fork
}

// Setup is what the match was made from. It must not be changed.
func (s *Sim) Setup() *Setup { return &s.setup }

// Mode is the mode being played.
func (s *Sim) Mode() *Mode { return s.mode }

// Space answers queries about the map's fixed scenery.
func (s *Sim) Space() *phys.Space { return s.space }

// Seed is the seed of the setup.
func (s *Sim) Seed() uint64 { return s.setup.Seed }

// Seats is the number of seats.
func (s *Sim) Seats() int { return len(s.seats) }

// Seat is a player's seat, with the team that it really plays for.
func (s *Sim) Seat(p PlayerID) Seat { return s.seats[p].Seat }

// Catalog has the weapons and bullets as they are in a player's hands. Its IDs are those of Content.
func (s *Sim) Catalog(p PlayerID) *Catalog { return s.seats[p].catalog }

// Character is what a player plays as, with their perks.
func (s *Sim) Character(p PlayerID) *Character { return s.seats[p].character }

// Allies reports whether a and b are one player or of one team.
func (s *Sim) Allies(a, b PlayerID) bool { return a >= 0 && s.seats[a].side.Has(b) }
