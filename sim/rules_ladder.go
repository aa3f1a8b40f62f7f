package sim

import (
	"fmt"
	"slices"

	"ringout/sim/part"
)

func init() { part.Register[Rules]("ladder", Ladder{}) }

// Ladder is gun game: each point swaps a side's weapon for the next, and a point with the last wins.
type Ladder struct {
	BaseRules
	Weapons []WeaponID `toml:"weapons" range:"1,32" doc:"From the first to the last; name one twice to have it take two kills"`
	Setback bool       `toml:"setback" default:"true" doc:"Whether a death that nobody else earned costs a weapon"`
}

// SetbacksTitle is that of the counter that Ladder keeps.
const SetbacksTitle = "Setbacks"

const setbacks = 0 // of Stats.Counters

type ladderMemory struct {
	Rungs [MaxPlayers]uint8 // that each player was last armed for
}

// rung is the index of a player's weapon.
func (r Ladder) rung(s *Sim, w *World, p PlayerID) uint8 {
	return uint8(min(max(s.SideScore(w, p), 0), int32(len(r.Weapons)-1)))
}

// Spawn implements Rules.
func (r Ladder) Spawn(f *Frame, p PlayerID) {
	rung := r.rung(f.Sim, f.World, p)
	Memory[ladderMemory](f.World).Rungs[p] = rung
	f.Arm(p, r.Weapons[rung])
}

// Score implements Rules. Nobody falls off the bottom of the ladder.
func (r Ladder) Score(f *Frame, victim, by PlayerID) {
	switch p := &f.Players[by]; {
	case by != victim:
		p.Score++
	case r.Setback && f.SideScore(f.World, by) > 0:
		p.Score--
		p.Stats.Counters[setbacks]++
	}
}

// Play implements Rules. Weapons change here, and not in Score, which may run in the middle of a shot.
func (r Ladder) Play(f *Frame) {
	memory := Memory[ladderMemory](f.World)
	for p := range PlayerID(f.Seats()) {
		was, rung := memory.Rungs[p], r.rung(f.Sim, f.World, p)
		if status := f.Players[p].Status; rung == was || status != Alive && status != Dead {
			continue
		}
		event := Event{Type: Promoted, Player: p, Other: Nobody, Pos: f.Body(p).Pos, Weapon: r.Weapons[rung]}
		event.DamageType = ByWeapon
		if rung < was {
			event.Type = Demoted
		}
		f.Emit(event)
		r.Spawn(f, p)
	}
	f.EndAtScore(int32(len(r.Weapons)), ObjectiveMet)
}

// PlayOvertime implements Rules.
func (r Ladder) PlayOvertime(f *Frame) { r.Play(f) }

// finishers are the living whose next kill wins, on a ladder that has more than one rung.
func (r Ladder) finishers(s *Sim, w *World) (players Players) {
	for p := range PlayerID(s.Seats()) {
		if rung := int(r.rung(s, w, p)); w.Players[p].Status == Alive && rung > 0 && rung == len(r.Weapons)-1 {
			players = players.With(p)
		}
	}
	return players
}

// Zones implements Rules.
func (r Ladder) Zones(s *Sim, w *World, into []Zone) []Zone {
	finishers := r.finishers(s, w)
	for p := range PlayerID(s.Seats()) {
		if finishers.Has(p) {
			into = append(into, s.Mark(w, p))
		}
	}
	return into
}

// Task implements Rules.
func (r Ladder) Task(s *Sim, w *World, _ PlayerID) Task { return Task{Quarry: r.finishers(s, w)} }

// Describe implements Rules.
func (r Ladder) Describe() Description {
	d := Description{
		Rule:    fmt.Sprintf("Each kill gives the next weapon. First through all %d wins", len(r.Weapons)),
		Victory: "First through every weapon",
		Unit:    "points", Ladder: slices.Clone(r.Weapons),
		Scoring: []ScoreItem{{StatKills, 1}, {StatRingOuts, 1}},
	}
	if r.Setback {
		d.Counters = []string{setbacks: SetbacksTitle}
		d.Scoring = append(d.Scoring, ScoreItem{StatCounter + setbacks, -1})
	}
	return d
}
