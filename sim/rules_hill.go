package sim

import (
	"fmt"
	"strings"

	"ringout/sim/fixed"
	"ringout/sim/part"
)

func init() { part.Register[Rules]("hill", Hill{}) }

// Hill scores for standing in a zone that no opponent is in. The zone moves on
// from time to time: through the map's hills, or its spawn points if it has none.
type Hill struct {
	Points
	Every Ticks `toml:"every" range:"0.02,600" doc:"Time on the hill that earns a point"`
	Stays Ticks `toml:"stays" range:"1,86400" doc:"Time until the hill moves"`
}

type hillMemory struct {
	Time      [MaxPlayers]Ticks // toward a side's next point; its first seat keeps it
	Holder    PlayerID
	Contested bool
	Spare     [2]byte // in place of padding
}

// Begin implements Rules.
func (Hill) Begin(f *Frame) { Memory[hillMemory](f.World).Holder = Nobody }

// Valid implements Rules.
func (Hill) Valid(s *Sim, w *World) bool { return s.seatOrNobody(Memory[hillMemory](w).Holder) }

// Play implements Rules.
func (r Hill) Play(f *Frame) {
	memory, area := Memory[hillMemory](f.World), r.area(f.Sim, f.Tick)
	if r.area(f.Sim, f.Tick-1) != area {
		f.EmitFor(Nobody, Event{Type: HillMoved, Pos: area.Centre()})
	}
	holder := Nobody
	memory.Contested = false
	for _, a := range f.living {
		if !a.alive() || !f.Entered(Target(a.id), area) {
			continue
		}
		memory.Contested = memory.Contested || holder != Nobody && !a.side.Has(holder)
		// Among team-mates, the points stay with whoever came first.
		if holder == Nobody || a.id == memory.Holder {
			holder = a.id
		}
	}
	if memory.Contested {
		holder = Nobody
	}
	memory.Holder = holder
	if holder != Nobody {
		r.hold(f, memory, holder)
	}
}

// hold adds a tick to a side's time on the hill, which it keeps from one visit to the next.
func (r Hill) hold(f *Frame, memory *hillMemory, holder PlayerID) {
	time := &memory.Time[f.seats[holder].side.first()]
	*time++
	if *time < r.Every {
		return
	}
	*time = 0
	f.Players[holder].Score++
	f.Players[holder].Stats.HillPoints++
	f.EmitFor(holder, Event{Type: Scored, Pos: f.Body(holder).Pos})
}

// Describe implements Rules.
func (r Hill) Describe() Description {
	seconds := strings.TrimRight(strings.TrimRight(fixed.Ratio(r.Every, TickRate).String(), "0"), ".")
	term := fmt.Sprintf("+1 for %s s alone on the hill", seconds)
	return r.Points.Describe().with("time alone on the hill", term, ScoreItem{StatHillPoints, 1})
}

// Zones implements Rules.
func (r Hill) Zones(s *Sim, w *World, into []Zone) []Zone {
	if w.Phase != Playing {
		return into
	}
	memory := Memory[hillMemory](w)
	return append(into, Zone{
		Area: r.area(s, w.Tick), Kind: HillZone,
		Holder: memory.Holder, Contested: memory.Contested, Moves: r.Stays - Ticks(w.Tick)%r.Stays,
	})
}

// Task implements Rules.
func (r Hill) Task(s *Sim, w *World, _ PlayerID) Task {
	if w.Phase != Playing {
		return Task{}
	}
	return Task{Kind: Hold, Area: r.area(s, w.Tick)}
}

func (r Hill) area(s *Sim, now Tick) fixed.Rect {
	m, visit := &s.content.Map, int(Ticks(now)/r.Stays)
	if len(m.Hills) > 0 {
		return m.Hills[visit%len(m.Hills)]
	}
	// Counting down starts on the point least likely to be anyone's own.
	return zoneAbove(m.Spawns[len(m.Spawns)-1-visit%len(m.Spawns)])
}
