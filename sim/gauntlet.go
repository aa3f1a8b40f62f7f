package sim

import "ringout/sim/fixed"

// MaxChallengers is the most who run a gauntlet together.
const MaxChallengers = 2

// The sides of a gauntlet.
const (
	ChallengersTeam Team = 1
	FoesTeam        Team = 2
)

// GauntletSpec makes a mode a gauntlet: a series in which its players, the challengers,
// meet one wave of bots after another. Package lobby runs it; the rules see only each round's Setup.
type GauntletSpec struct {
	Lives int32  `toml:"lives" default:"3" range:"1,20" doc:"Lives that each challenger has for the whole run"`
	Waves []Wave `toml:"waves" default:"[]" range:"0,50" doc:"The rounds of a gauntlet, in order; empty for a mode that is none"`
}

// Wave is the bots of one round of a gauntlet.
type Wave struct {
	Bots   []string `toml:"bots" choices:"easy,normal,hard,expert" range:"1,7" doc:"The skill of each bot"`
	Extra  []string `toml:"extra" default:"[]" choices:"easy,normal,hard,expert" range:"0,7" doc:"Bots that are added against two challengers"`
	Perks  int32    `toml:"perks" default:"0" range:"0,16" doc:"Perks that each bot is dealt"`
	Reward int32    `toml:"reward" default:"0" range:"0,5" doc:"Lives that each challenger gains by clearing it"`
}

// IsGauntlet reports whether the mode has waves.
func (m *Mode) IsGauntlet() bool { return len(m.Gauntlet.Waves) > 0 }

// Levels are those of the wave's bots, against so many challengers.
func (w *Wave) Levels(challengers int) (levels []Level) {
	names := w.Bots
	if challengers > 1 {
		names = append(names[:len(names):len(names)], w.Extra...)
	}
	for _, name := range names {
		levels = append(levels, botLevel(name))
	}
	return levels
}

// Hardest is the level of the wave's best bot, against one challenger.
func (w *Wave) Hardest() (level Level) {
	for _, name := range w.Bots {
		level = max(level, botLevel(name))
	}
	return level
}

// gauntletSpawn keeps the sides apart: challengers start nearest the first point, and foes farthest from it.
func gauntletSpawn(spawns []fixed.Vec, seat, challengers int) fixed.Vec {
	rank := seat % len(spawns)
	if seat >= challengers {
		rank = len(spawns) - 1 - (seat-challengers)%max(len(spawns)-challengers, 1)
	}
	distance := func(i int) fixed.Num { return (spawns[i].X - spawns[0].X).Abs() + (spawns[i].Y - spawns[0].Y).Abs() }
	for i := range spawns { // selection by rank, which allocates nothing
		nearer := 0
		for j := range spawns {
			if distance(j) < distance(i) || distance(j) == distance(i) && j < i {
				nearer++
			}
		}
		if nearer == rank {
			return spawns[i]
		}
	}
	return spawns[0]
}

// Wave is the number, from 1, of the one that a round of a gauntlet is played against.
func (s *Setup) Wave() int32 { return s.Seats[0].Wins + 1 }

// Foes are the levels of the bots in a round of a gauntlet.
func (s *Setup) Foes() (levels []Level) {
	for _, seat := range s.Seats[s.Series.Challengers:] {
		if !seat.Vacant {
			levels = append(levels, seat.Level)
		}
	}
	return levels
}
