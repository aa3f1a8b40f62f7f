package people

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"ringout/scenes/savefile"
	"ringout/sim"
	"ringout/sim/lobby"
)

// Version is the format that Encode writes.
const Version = 1

// MaxSize is the most bytes of a file, far more than any real one has.
const MaxSize = 256 << 10

// maxCount is the most of anything in a Record.
const maxCount = 1_000_000_000

// file is the stored form. Numbers are written whole and read as floats, so that 3.0 is as good as 3.
type file[N int | float64] struct {
	Version  N           `toml:"version"`
	Profiles []stored[N] `toml:"profile,omitempty"`
}

type stored[N int | float64] struct {
	Name       string `toml:"name"`
	Colour     N      `toml:"colour"` // from 1, as the lobby counts them
	Hat        string `toml:"hat,omitempty"`
	Character  string `toml:"character,omitempty"`
	Matches    N      `toml:"matches"`
	Wins       N      `toml:"wins"`
	Knockouts  N      `toml:"knockouts"`
	Deaths     N      `toml:"deaths"`
	LastOnline string `toml:"last_online,omitempty"`
}

// Encode gives the profiles as TOML.
func (ps *Profiles) Encode() ([]byte, error) {
	f := file[int]{Version: Version}
	for _, p := range *ps {
		r := p.Record
		f.Profiles = append(f.Profiles, stored[int]{
			Name: p.Name, Colour: int(p.Colour) + 1, Hat: p.Hat, Character: p.Character, LastOnline: p.LastOnline,
			Matches: min(r.Matches, maxCount), Wins: min(r.Wins, maxCount),
			Knockouts: min(r.Knockouts, maxCount), Deaths: min(r.Deaths, maxCount),
		})
	}
	return toml.Marshal(f)
}

// Parse reads what Encode wrote, or a person has edited. It keeps a hat or a character that this game does not know.
func Parse(data []byte) (Profiles, error) {
	var f file[float64]
	if err := savefile.Decode(data, Version, &f); err != nil {
		return nil, err
	}
	var ps Profiles
	for i, s := range f.Profiles {
		p, err := profileOf(s)
		if err == nil && ps.Find(p.Name) != nil {
			err = fmt.Errorf("an earlier one is called %q too", p.Name)
		}
		if err != nil {
			return nil, fmt.Errorf("profile %d: %w", i+1, err)
		}
		ps = append(ps, p)
	}
	ps.sort()
	return ps, nil
}

func profileOf(s stored[float64]) (Profile, error) {
	p := Profile{Name: lobby.Printable(s.Name, lobby.MaxName), LastOnline: s.LastOnline}
	p.Hat, p.Character = strings.ToLower(s.Hat), strings.ToLower(s.Character)
	if p.Name == "" {
		return p, errors.New("it has no name")
	}
	var colour int
	err := cmp.Or(
		savefile.Whole("colour", cmp.Or(s.Colour, 1), 1, sim.MaxPlayers, &colour),
		savefile.Whole("matches", s.Matches, 0, maxCount, &p.Record.Matches),
		savefile.Whole("wins", s.Wins, 0, maxCount, &p.Record.Wins),
		savefile.Whole("knockouts", s.Knockouts, 0, maxCount, &p.Record.Knockouts),
		savefile.Whole("deaths", s.Deaths, 0, maxCount, &p.Record.Deaths),
	)
	p.Colour = uint8(colour - 1)
	return p, err
}
