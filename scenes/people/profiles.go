// Package people is who plays at this machine: their stored profiles, and tonight's
// tally. It knows nothing of where they are kept, nor of any screen.
package people

import (
	"errors"
	"slices"
	"strings"

	"ringout/sim/lobby"
)

// MaxProfiles is the most that are made.
const MaxProfiles = 64

// Profile is what a name brings to a lobby card.
type Profile struct {
	Name      string
	Colour    uint8
	Hat       string // empty for the colour's own
	Character string // empty until one is chosen
	Record    Record
	// LastOnline is the seed of the last online match in Record, so that rejoining it counts nothing.
	LastOnline string
}

// Record is what someone has done in all their matches.
type Record struct{ Matches, Wins, Knockouts, Deaths int }

// Plus is two records together.
func (r Record) Plus(o Record) Record {
	return Record{r.Matches + o.Matches, r.Wins + o.Wins, r.Knockouts + o.Knockouts, r.Deaths + o.Deaths}
}

// since is what has been added to a record.
func (r Record) since(o Record) Record {
	return Record{
		max(r.Matches-o.Matches, 0), max(r.Wins-o.Wins, 0), max(r.Knockouts-o.Knockouts, 0), max(r.Deaths-o.Deaths, 0),
	}
}

// Profiles are in order of name. Names that differ only in letter case are one.
type Profiles []Profile

// Find gives a profile to read or change until the next Add or Remove, or nil.
func (ps Profiles) Find(name string) *Profile {
	if i := slices.IndexFunc(ps, func(p Profile) bool { return strings.EqualFold(p.Name, name) }); i >= 0 {
		return &ps[i]
	}
	return nil
}

// ForRoom is what someone of a name asks a room for as they enter it.
func (ps Profiles) ForRoom(name string) lobby.Profile {
	asked := lobby.Profile{Name: name}
	if p := ps.Find(name); p != nil {
		asked.Hat, asked.Character = p.Hat, p.Character
	}
	return asked
}

// Add finds a name's profile, or makes it with a colour. It gives nil for no name, or when there is no room.
func (ps *Profiles) Add(name string, colour uint8) *Profile {
	name = lobby.Printable(name, lobby.MaxName)
	if name != "" && ps.Find(name) == nil && len(*ps) < MaxProfiles {
		*ps = append(*ps, Profile{Name: name, Colour: colour})
		ps.sort()
	}
	return ps.Find(name)
}

// ErrNameTaken refuses a name that another profile has.
var ErrNameTaken = errors.New("another profile has that name")

// Rename gives a profile another name, and says which it now has. An empty one changes nothing.
func (ps Profiles) Rename(old, name string) (string, error) {
	name = lobby.Printable(name, lobby.MaxName)
	p := ps.Find(old)
	if p == nil || name == "" {
		return old, nil
	}
	if other := ps.Find(name); other != nil && other != p {
		return old, ErrNameTaken
	}
	p.Name = name
	ps.sort()
	return name, nil
}

// Remove forgets a profile.
func (ps *Profiles) Remove(name string) {
	*ps = slices.DeleteFunc(*ps, func(p Profile) bool { return strings.EqualFold(p.Name, name) })
}

func (ps Profiles) sort() {
	slices.SortFunc(ps, func(a, b Profile) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
}

// Clone gives a copy that shares nothing with ps.
func (ps *Profiles) Clone() Profiles { return slices.Clone(*ps) }

// Equal reports whether nothing differs.
func (ps *Profiles) Equal(o *Profiles) bool { return slices.Equal(*ps, *o) }

// Merge is a three-way merge of what two copies of the game have made of the same profiles.
// Matches that either has played add up, and a profile outlives its removal if the other has used it since.
func Merge(base, ours, theirs Profiles) Profiles {
	var merged Profiles
	for _, stored := range theirs {
		if was := base.Find(stored.Name); ours.Find(stored.Name) != nil || was == nil || *was != stored {
			merged = append(merged, stored)
		}
	}
	for _, own := range ours {
		was, stored := base.Find(own.Name), merged.Find(own.Name)
		switch {
		case was != nil && *was == own:
		case stored == nil:
			merged = append(merged, own)
		case was == nil:
			own.Record = own.Record.Plus(stored.Record)
			*stored = own
		default:
			stored.Record = stored.Record.Plus(own.Record.since(was.Record))
			takeChange(&stored.Name, was.Name, own.Name) // in letter case
			takeChange(&stored.Colour, was.Colour, own.Colour)
			takeChange(&stored.Hat, was.Hat, own.Hat)
			takeChange(&stored.Character, was.Character, own.Character)
			takeChange(&stored.LastOnline, was.LastOnline, own.LastOnline)
		}
	}
	merged.sort()
	return merged
}

func takeChange[T comparable](stored *T, was, own T) {
	if own != was {
		*stored = own
	}
}
