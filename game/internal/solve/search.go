package main

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"ringout/game/internal/solve/playtest"
	"ringout/sim"
)

const (
	beamWidth = 4
	slotTicks = 20 // states compete with those that took about as long
	particles = 5  // the exact run, and imperfect copies of it
	patience  = 4  // slots that are searched past the first win, for one with more slack

	longestRun  = 45 * sim.TickRate
	slackRuns   = 12  // imperfect ones, by which wins are compared
	alikeWithin = 2.5 // units
)

// state is a run so far. Its copies play the same inputs with errors of timing, as
// in a particle filter, so that the search prefers what works with slack.
type state struct {
	worlds [particles]sim.World
	late   [particles]sim.Ticks
	run    playtest.Run
	score  float64
}

// search is a beam search over random moves.
type search struct {
	*sim.Sim
	random  *rand.Rand
	effort  int
	slots   map[sim.Tick][]*state
	spare   *state
	scratch sim.World
	zones   []sim.Zone
}

func newSearch(rules *sim.Sim, effort int, seed uint64) *search {
	return &search{
		Sim: rules, random: rand.New(rand.NewPCG(seed, 1)), effort: effort,
		slots: map[sim.Tick][]*state{}, spare: new(state),
	}
}

// run gives the best winning run, if there is one, and the most that any run got done.
func (s *search) run() (best playtest.Run, progress int32) {
	start := new(state)
	for i := range start.worlds {
		s.Begin(&start.worlds[i])
	}
	s.slots[0] = []*state{start}
	last, mostWins := sim.Tick(min(s.Trial().Medals.Bronze, longestRun)/slotTicks), 0
	for slot := sim.Tick(0); slot <= last; slot++ {
		for _, from := range s.slots[slot] {
			progress = max(progress, from.worlds[0].Players[sim.Challenger].Score)
			if from.worlds[0].Reason != sim.ObjectiveMet {
				s.expand(from, slot)
			} else if wins := playtest.ImperfectWins(s.Sim, from.run, slackRuns) + 1; wins > mostWins {
				best, mostWins, last = from.run, wins, min(last, slot+patience)
			}
		}
		delete(s.slots, slot)
	}
	return best, progress
}

func (s *search) expand(from *state, slot sim.Tick) {
	for i := range s.effort * beamWidth / len(s.slots[slot]) {
		next := s.spare
		exact := &next.worlds[0]
		exact.CopyFrom(&from.worlds[0])
		move := s.playMove(exact, i == 0)
		to := max(exact.Tick/slotTicks, slot+1)
		rivals := s.slots[to]
		value := s.value(exact)
		if value == lost || len(rivals) == beamWidth && value <= rivals[beamWidth-1].score {
			continue
		}
		next.score = value
		for p := 1; p < particles; p++ {
			next.worlds[p].CopyFrom(&from.worlds[p])
			next.late[p] = s.playImperfectly(&next.worlds[p], move, from.late[p])
			next.score += max(min(s.value(&next.worlds[p]), value), value-1.5*worthOfOne)
		}
		next.score /= particles
		next.run = slices.Clone(from.run)
		for _, h := range move {
			next.run = next.run.With(h)
		}
		s.slots[to], s.spare = admit(rivals, next)
	}
}

// playImperfectly takes and gives how many ticks a copy is behind.
func (s *search) playImperfectly(w *sim.World, move playtest.Run, late sim.Ticks) sim.Ticks {
	for _, h := range move {
		next := s.between(-playtest.Slip, playtest.Slip)
		h.Ticks += next - late
		playtest.Step(s.Sim, w, h)
		late = next
	}
	return late
}

// admit keeps the best states, and only one of those that are much alike. It gives a state to reuse.
func admit(beam []*state, s *state) (kept []*state, spare *state) {
	alike := func(other *state) bool {
		a, b := &s.worlds[0], &other.worlds[0]
		apart := a.Body(sim.Challenger).Pos.Sub(b.Body(sim.Challenger).Pos).Len().Float()
		return apart < alikeWithin && a.Players[sim.Challenger].Score == b.Players[sim.Challenger].Score &&
			a.Reason == b.Reason
	}
	switch i := slices.IndexFunc(beam, alike); {
	case i >= 0 && beam[i].score >= s.score:
		return beam, s
	case i >= 0:
		beam[i], spare = s, beam[i]
	default:
		beam, spare = append(beam, s), new(state)
	}
	slices.SortFunc(beam, func(a, b *state) int { return cmp.Compare(b.score, a.score) })
	return beam[:min(len(beam), beamWidth)], spare
}
