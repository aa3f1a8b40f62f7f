package sim

import "math/bits"

// PlayerID is a seat's number, from 0.
type PlayerID int8

// Nobody stands where no player is meant, such as the credit for an unforced fall.
const Nobody PlayerID = -1

// Players is a bit set of seats.
type Players uint16

// Has reports whether p is in the set.
func (s Players) Has(p PlayerID) bool { return p >= 0 && s>>p&1 != 0 }

// With is the set with a player in it too. Nobody adds nothing.
func (s Players) With(p PlayerID) Players {
	if p != Nobody {
		s.add(p)
	}
	return s
}

// Count is how many are in the set.
func (s Players) Count() int { return bits.OnesCount16(uint16(s)) }

func (s *Players) add(p PlayerID) { *s |= 1 << p }

func (s Players) first() PlayerID { return PlayerID(bits.TrailingZeros16(uint16(s))) }

// Team is 1 to MaxTeams, or NoTeam for a player who fights alone.
type Team uint8

// The range of teams.
const (
	NoTeam   Team = 0
	MaxTeams Team = 4
)

// Rival is the other team, in a mode of two.
func (t Team) Rival() Team { return 3 - t }

func bothTeams() [2]Team { return [2]Team{1, 2} }
