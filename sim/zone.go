package sim

import "ringout/sim/fixed"

// Zone is something that the mode is played for. Traces and replays carry any
// kind with all its fields, so a new kind needs only its name here and its drawing.
type Zone struct {
	Area      fixed.Rect
	Kind      ZoneKind
	Holder    PlayerID // or Nobody
	Contested bool
	Moves     Ticks // until it moves by itself; 0 if it will not
	Team      Team  // whose it is
}

// ZoneKind says what a zone is. Replays store these numbers: add at the end.
type ZoneKind uint8

// The kinds of zone, and what their fields hold beside Area.
const (
	HillZone   ZoneKind = iota // Holder: who has it alone; Contested; Moves
	GoalZone                   // Team
	BaseZone                   // where a Team's flag belongs; Contested: the flag is away
	FlagZone                   // Team; Holder: who carries it; Moves: until a dropped one goes home
	MarkZone                   // around its Holder, whom everyone should watch
	LaterZone                  // a trial's gate that is not yet due; the next one is a HillZone
	TargetZone                 // on something that a trial wants broken or toppled
	LineZone                   // with no height: what a trial wants things toppled below
)

// String is the kind's name in a trace.
func (k ZoneKind) String() string {
	names := [...]string{
		HillZone: "hill", GoalZone: "goal", BaseZone: "base", FlagZone: "flag", MarkZone: "mark",
		LaterZone: "later", TargetZone: "target", LineZone: "line",
	}
	return enumName(names[:], k)
}

// Mark is the MarkZone of a player's brawler.
func (s *Sim) Mark(w *World, p PlayerID) Zone {
	return Zone{Kind: MarkZone, Holder: p, Area: s.Character(p).BoundsAt(w.Body(p).Pos)}
}

// Zones appends what the mode is played for.
func (s *Sim) Zones(w *World, into []Zone) []Zone { return s.mode.Rules.Zones(s, w, into) }

// Goal is the area that team 1 or 2 defends: the map's left goal, or its right one.
// A map without goals has them over its outermost spawn points.
func (s *Sim) Goal(team Team) fixed.Rect { return s.goals[team-1] }

func (m *Map) goals() [2]fixed.Rect {
	if len(m.Goals) == 2 {
		return [2]fixed.Rect(m.Goals)
	}
	left, right := m.Spawns[0], m.Spawns[0]
	for _, p := range m.Spawns {
		if p.X < left.X {
			left = p
		} else if p.X > right.X {
			right = p
		}
	}
	return [2]fixed.Rect{zoneAbove(left), zoneAbove(right)}
}

// zoneAbove stands in for a zone that a map does not draw.
func zoneAbove(feet fixed.Vec) fixed.Rect {
	const half = 2 * fixed.One
	return fixed.Around(feet.Add(fixed.Vec{Y: half}), fixed.V(half, half))
}
