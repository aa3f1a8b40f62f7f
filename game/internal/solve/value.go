package main

import (
	"ringout/game/internal/solve/playtest"
	"ringout/sim"
	"ringout/sim/fixed"
)

// A value is in units of distance from the next mark.
const (
	worthOfOne    = 100.0 // of whatever a goal counts
	worthOfDummy  = 20.0  // of all its health
	worthOfHealth = 0.1   // of each point of the player's
	farthestMark  = 60.0
	won           = 1e5
	lost          = -1e5

	lookAhead = 120 // ticks
)

// value rates a world by what will have been done once all that is under way has settled.
func (s *search) value(from *sim.World) float64 {
	w := &s.scratch
	w.CopyFrom(from)
	rest := playtest.Hold{Input: sim.Input{Aim: w.Players[sim.Challenger].Input.Aim}, Ticks: 10}
	for end := w.Tick + lookAhead; w.Tick < end && w.Phase != sim.Over && s.unsettled(w); {
		playtest.Step(s.Sim, w, rest)
	}
	switch {
	case w.Reason == sim.ObjectiveMet:
		return won
	case w.Phase == sim.Over:
		return lost
	}
	me := w.Body(sim.Challenger).Pos
	value := worthOfOne * float64(w.Players[sim.Challenger].Score)
	value += worthOfHealth * w.Brawlers[sim.Challenger].Health.Float()
	for p := sim.Challenger + 1; int(p) < s.Seats(); p++ {
		if w.Players[p].Status == sim.Alive {
			value -= worthOfDummy * w.Brawlers[p].Health.Div(s.Trial().Dummies.Health).Float()
		}
	}
	if t := s.Trial(); t.Shots > 0 { // each shot must do its share
		_, total := s.TrialProgress(w, 0)
		if s.ShotsLeft(w) == 0 {
			return lost
		}
		value -= 0.9 * worthOfOne * float64(total) * float64(t.Shots-s.ShotsLeft(w)) / float64(t.Shots)
	}
	nearest := farthestMark
	for _, mark := range s.marks(w) {
		nearest = min(nearest, mark.Sub(me).Len().Float())
	}
	if len(s.Content().Map.Props) > 0 { // any nearer, and it would be past the props
		const room = 14
		nearest = max(nearest, room)
	}
	return value - nearest
}

func (s *search) unsettled(w *sim.World) bool {
	for _, b := range w.InFlight() {
		if b.By == sim.Challenger {
			return true
		}
	}
	for t, body := range w.UsedBodies() {
		if sim.Target(t).Movable() && body.Vel.Len() > 2*fixed.One {
			return true
		}
	}
	me := &w.Brawlers[sim.Challenger]
	return me.Dash.Charge > 0 || me.Dash.UnderWay(w.Tick) || !me.Grounded
}

// marks are the places of what is to be done next: the targets, or else the gate, or else the dummies.
func (s *search) marks(w *sim.World) (marks []fixed.Vec) {
	s.zones = s.Zones(w, s.zones[:0])
	for _, kind := range [...]sim.ZoneKind{sim.TargetZone, sim.HillZone} {
		for _, z := range s.zones {
			if z.Kind == kind {
				marks = append(marks, z.Area.Centre())
			}
		}
		if marks != nil {
			return marks
		}
	}
	for p := sim.Challenger + 1; int(p) < s.Seats(); p++ {
		if w.Players[p].Status == sim.Alive {
			marks = append(marks, w.Body(p).Pos)
		}
	}
	return marks
}
