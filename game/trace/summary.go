package trace

import (
	"encoding/json"
	"fmt"
	"io"

	"ringout/sim"
)

// Summary is the last line of a match without a window.
type Summary struct {
	Ticks   sim.Tick       `json:"ticks"`
	Seed    uint64         `json:"seed"`
	Hash    string         `json:"hash"`
	Over    bool           `json:"over"`
	Scores  []int32        `json:"scores"`
	Lives   []int32        `json:"lives"`
	Winners []sim.PlayerID `json:"winners"`
}

// Summarize gives the result of a match so far. Seats after the last that was
// ever taken are left out.
func Summarize(seed uint64, w *sim.World) Summary {
	s := Summary{
		Ticks: w.Tick, Seed: seed, Hash: fmt.Sprintf("%016x", w.Hash()), Over: w.Phase == sim.Over,
		Scores: []int32{}, Lives: []int32{}, Winners: []sim.PlayerID{},
	}
	players := w.Players[:]
	for len(players) > 0 && players[len(players)-1].Status == sim.Vacant {
		players = players[:len(players)-1]
	}
	for i, p := range players {
		s.Scores, s.Lives = append(s.Scores, p.Score), append(s.Lives, p.Lives)
		if p.Fate == sim.Victor {
			s.Winners = append(s.Winners, sim.PlayerID(i))
		}
	}
	return s
}

// Print writes the summary as one line.
func (s Summary) Print(to io.Writer) error { return json.NewEncoder(to).Encode(s) }
