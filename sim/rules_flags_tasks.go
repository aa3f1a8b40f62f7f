package sim

import "ringout/sim/fixed"

// guardedTeam is the size from which a team leaves someone at its base.
const guardedTeam = 3

// Task implements Rules. The half of a team that is nearer its own flag looks after that, and the rest attack.
func (r Flags) Task(s *Sim, w *World, p PlayerID) Task {
	team := s.Seat(p).Team
	ours, theirs := flagOf(w, team), flagOf(w, team.Rival())
	nearer, free := placeInLine(s, w, p, ours.Foot, theirs.Carrier)
	recovery := Task{Kind: Hunt}
	if ours.Carrier == Nobody {
		recovery = Task{Kind: Touch, Area: ours.area()}
	}
	var task Task
	switch carrying := theirs.Carrier == p; {
	case carrying && r.mayCapture(w, team):
		task = Task{Kind: Touch, Area: homeArea(ours)}
	case carrying && free > 0:
		task = Task{Kind: Hold, Area: s.Goal(team)}
	case carrying, !ours.atHome() && (2*nearer < free || theirs.Carrier != Nobody):
		task = recovery
	case nearer == 0 && free >= guardedTeam:
		task = Task{Kind: Hold, Area: s.Goal(team)}
	case theirs.Carrier == Nobody:
		task = Task{Kind: Touch, Area: theirs.area()}
	}
	task.Quarry = task.Quarry.With(ours.Carrier)
	return task
}

func homeArea(fl *flag) fixed.Rect {
	home := flag{Foot: fl.Home}
	return home.area()
}

// placeInLine counts a player's living team, but for its carrier, and those of it who are nearer a point.
func placeInLine(s *Sim, w *World, p PlayerID, to fixed.Vec, carrier PlayerID) (nearer, free int) {
	own := w.Body(p).Pos.Sub(to).Len()
	for mate := range PlayerID(s.Seats()) {
		if !s.Allies(p, mate) || mate == carrier || w.Players[mate].Status != Alive {
			continue
		}
		free++
		if w.Body(mate).Pos.Sub(to).Len() < own {
			nearer++
		}
	}
	return nearer, free
}
