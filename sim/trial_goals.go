package sim

import (
	"cmp"
	"slices"

	"ringout/sim/fixed"
	"ringout/sim/part"
)

// Goal is one thing that a trial asks for, as a count toward a total.
type Goal interface {
	// Total is how many there are to do on a map.
	Total(m *Map) int32
	// Most is how many the map allows; the loader refuses a Total above it.
	Most(m *Map) int32
	// Count is how many are done at the end of this tick, given how many were before it.
	Count(f *Frame, done int32) int32
	// Unit names what is counted, for the screen.
	Unit() string
	// Zones appends the marks on what is left to do.
	Zones(s *Sim, w *World, done int32, into []Zone) []Zone
}

func init() {
	part.Register[Goal]("reach", Reach{})
	part.Register[Goal]("knockout", Knockout{})
	part.Register[Goal]("break", Break{})
	part.Register[Goal]("parry", ParryGoal{})
	part.Register[Goal]("topple", Topple{})
}

// Reach is to pass through the map's hills, in order.
type Reach struct{}

// Total implements Goal.
func (g Reach) Total(m *Map) int32 { return g.Most(m) }

// Most implements Goal.
func (Reach) Most(m *Map) int32 { return int32(len(m.Hills)) }

// Count implements Goal.
func (Reach) Count(f *Frame, done int32) int32 {
	gates, player := f.content.Map.Hills, &f.actors[Challenger]
	body := player.character.BoundsAt(player.body.Pos)
	if int(done) >= len(gates) || !player.alive() || !gates[done].Overlaps(body) {
		return done
	}
	f.EmitFor(player.id, Event{Type: Scored, Pos: gates[done].Centre()})
	return done + 1
}

// Unit implements Goal.
func (Reach) Unit() string { return "Gates" }

// Zones implements Goal.
func (Reach) Zones(s *Sim, _ *World, done int32, into []Zone) []Zone {
	kind := HillZone
	for _, gate := range s.content.Map.Hills[done:] {
		into = appendMark(into, kind, gate)
		kind = LaterZone
	}
	return into
}

// Knockout is to kill or ring out dummies. One that goes by other means than By comes back.
type Knockout struct {
	Number int32    `toml:"count" default:"0" range:"0,15" doc:"How many dummies; 0 for all"`
	By     []string `toml:"by" default:"[]" range:"0,9" choices:"weapon,grenade,dash,prop,parry,pound,hazard,collapse,rope" doc:"What counts; empty for anything"`
}

// Total implements Goal.
func (g Knockout) Total(m *Map) int32 { return cmp.Or(g.Number, g.Most(m)) }

// Most implements Goal.
func (Knockout) Most(m *Map) int32 { return int32(len(m.Spawns) - 1) }

// Count implements Goal.
func (g Knockout) Count(f *Frame, done int32) int32 {
	for _, e := range f.events {
		if e.IsDeath() && e.Player != Challenger && g.counts(e) {
			f.Players[e.Player].Status = Out
			done++
		}
	}
	return done
}

func (g Knockout) counts(death Event) bool {
	withProp := death.WithProp && slices.Contains(g.By, ByProp.String())
	return len(g.By) == 0 || withProp || slices.Contains(g.By, death.DamageType.String())
}

// Unit implements Goal.
func (Knockout) Unit() string { return "Dummies" }

// Zones implements Goal.
func (Knockout) Zones(_ *Sim, _ *World, _ int32, into []Zone) []Zone { return into }

// Break is to break targets: the map's solids, machines and bodies that have health.
type Break struct {
	Number int32 `toml:"count" default:"0" range:"0,512" doc:"How many of the things that have health; 0 for all"`
}

// Total implements Goal.
func (g Break) Total(m *Map) int32 { return cmp.Or(g.Number, g.Most(m)) }

// Most implements Goal.
func (Break) Most(m *Map) (targets int32) {
	for kind := SolidFeature; kind <= BodyFeature; kind++ {
		for i := range m.Count(kind) {
			if m.SurfaceOf(Feature{kind, i}).Health > 0 {
				targets++
			}
		}
	}
	return targets
}

func (ft *feature) isTarget() bool { return ft.Health > 0 && ft.Kind != JointFeature }

// Count implements Goal.
func (Break) Count(f *Frame, _ int32) (broken int32) {
	for _, ft := range f.breakables {
		if ft.isTarget() && !f.Stands(f.World, ft.Feature) {
			broken++
		}
	}
	return broken
}

// Unit implements Goal.
func (Break) Unit() string { return "Targets" }

// Zones implements Goal.
func (Break) Zones(s *Sim, w *World, _ int32, into []Zone) []Zone {
	for _, ft := range s.breakables {
		switch {
		case !ft.isTarget() || !s.Stands(w, ft.Feature):
		case ft.Kind == SolidFeature:
			into = appendTarget(into, ft.bounds.Centre())
		default:
			into = appendTarget(into, w.Bodies[ft.Target()].Pos)
		}
	}
	return into
}

func appendTarget(into []Zone, at fixed.Vec) []Zone {
	return appendMark(into, TargetZone, fixed.Around(at, fixed.V(fixed.Half, fixed.Half)))
}

// appendMark adds a zone, while there are few enough for a replay to hold.
func appendMark(into []Zone, kind ZoneKind, area fixed.Rect) []Zone {
	const most = 48
	if len(into) >= most {
		return into
	}
	return append(into, Zone{Kind: kind, Holder: Nobody, Area: area})
}

// ParryGoal is to send bullets back.
type ParryGoal struct {
	Number int32 `toml:"count" range:"1,1000" doc:"How many bullets"`
}

// Total implements Goal.
func (g ParryGoal) Total(*Map) int32 { return g.Number }

// Most implements Goal.
func (g ParryGoal) Most(m *Map) int32 { return g.Number * int32(len(m.Spawns)-1) }

// Count implements Goal.
func (ParryGoal) Count(f *Frame, done int32) int32 {
	for _, e := range f.events {
		if e.Type == Parried && e.Player == Challenger {
			done++
		}
	}
	return done
}

// Unit implements Goal.
func (ParryGoal) Unit() string { return "Parries" }

// Zones implements Goal.
func (ParryGoal) Zones(_ *Sim, _ *World, _ int32, into []Zone) []Zone { return into }

// Topple is to bring down every body of the map that starts above a height.
type Topple struct {
	Below fixed.Num `toml:"below" range:"-500,500" unit:"units" doc:"The height, from the map's centre, that their centres must fall below"`
}

// Total implements Goal.
func (g Topple) Total(m *Map) int32 { return g.Most(m) }

// Most implements Goal.
func (g Topple) Most(m *Map) (high int32) {
	for i := range m.Bodies {
		if m.Bodies[i].Pos.Y > g.Below {
			high++
		}
	}
	return high
}

// standsHigh reports whether the map's i-th body started above the height, and is still there.
func (g Topple) standsHigh(s *Sim, w *World, i int) bool {
	body := &w.Bodies[FirstMapBody+Target(i)]
	return s.content.Map.Bodies[i].Pos.Y > g.Below && body.IsLive() && body.Pos.Y > g.Below
}

// Count implements Goal.
func (g Topple) Count(f *Frame, _ int32) int32 {
	down := g.Total(&f.content.Map)
	for i := range f.content.Map.Bodies {
		if g.standsHigh(f.Sim, f.World, i) {
			down--
		}
	}
	return down
}

// Unit implements Goal.
func (Topple) Unit() string { return "Toppled" }

// Zones implements Goal.
func (g Topple) Zones(s *Sim, w *World, _ int32, into []Zone) []Zone {
	line := s.content.Map.Bounds
	line.Min.Y, line.Max.Y = g.Below, g.Below
	into = appendMark(into, LineZone, line)
	for i := range s.content.Map.Bodies {
		if g.standsHigh(s, w, i) {
			into = appendTarget(into, w.Bodies[FirstMapBody+Target(i)].Pos)
		}
	}
	return into
}
