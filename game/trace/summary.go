package trace

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"ringout/sim"
	"ringout/sim/lobby"
)

// Summary is the last line of a match without a window. In a series, Ticks, Seed, Over
// and Winners are the whole series', and the hash, scores, lives and reason the last round's.
type Summary struct {
	Ticks   sim.Tick       `json:"ticks"`
	Seed    uint64         `json:"seed"`
	Hash    string         `json:"hash"`
	Over    bool           `json:"over"`
	Scores  []int32        `json:"scores"`
	Lives   []int32        `json:"lives"`
	Winners []sim.PlayerID `json:"winners"`
	Teams   []int          `json:"teams"` // not of sim.Team: JSON makes a string of bytes
	Reason  string         `json:"reason"`
	Wins    []int32        `json:"wins"`
	Rounds  []Round        `json:"rounds"`
	Medal   string         `json:"medal,omitempty"` // of a trial
}

// Round is one round of a Summary. The last may be unfinished.
type Round struct {
	Map     string         `json:"map"`
	Ticks   sim.Tick       `json:"ticks"`
	Winners []sim.PlayerID `json:"winners"`
}

// PrintSummary writes the result of a match or series so far, as one line. w is its latest round's.
func PrintSummary(to io.Writer, m *lobby.Match, w *sim.World) error {
	rules, err := sim.New(m.Content, m.Setup) // a mode may deal its own teams
	if err != nil {
		return err
	}
	return json.NewEncoder(to).Encode(summarize(m.After(w), rules, w))
}

// summarize leaves out the seats after the last that was ever taken.
func summarize(m *lobby.Match, rules *sim.Sim, w *sim.World) Summary {
	s := Summary{
		Seed: cmp.Or(m.Setup.Series.Seed, m.Setup.Seed), Hash: fmt.Sprintf("%016x", w.Hash()),
		Scores: []int32{}, Lives: []int32{}, Winners: []sim.PlayerID{}, Teams: []int{}, Wins: []int32{},
		Over: m.Phase == lobby.Over, Reason: w.Reason.String(),
	}
	if trial := rules.Trial(); trial != nil {
		s.Medal = trial.Medal(w).String()
	}
	for _, r := range m.Played {
		s.Rounds = append(s.Rounds, Round{r.Map, r.Ticks, append([]sim.PlayerID{}, r.Winners...)})
	}
	if w.Phase != sim.Over {
		s.Rounds = append(s.Rounds, Round{m.MapName(), w.Tick, []sim.PlayerID{}})
	}
	for _, r := range s.Rounds {
		s.Ticks += r.Ticks
	}
	if s.Over {
		s.Winners = append(s.Winners, m.Winners()...)
	}
	taken := sim.PlayerID(rules.Seats())
	for taken > 0 && w.Players[taken-1].Status == sim.Vacant {
		taken--
	}
	for seat := range taken {
		p := &w.Players[seat]
		s.Scores, s.Lives = append(s.Scores, p.Score), append(s.Lives, p.Lives)
		s.Teams, s.Wins = append(s.Teams, int(rules.Seat(seat).Team)), append(s.Wins, m.Wins(seat))
	}
	return s
}
