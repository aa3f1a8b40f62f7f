package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/part"
)

func init() { part.Register[Rules]("flags", Flags{}) }

// Flags is capture the flag. Each team's stands in its goal, and a team scores by carrying the other's there.
type Flags struct {
	Points
	Capture   int32 `toml:"capture" default:"1" range:"1,100" doc:"Points for a capture"`
	Return    Ticks `toml:"return" default:"10" range:"0.02,600" doc:"Time after which a dropped flag goes home"`
	NeedsHome bool  `toml:"needs_home" default:"true" doc:"Whether a team's own flag must be home for it to capture"`
}

// The titles of the counters that Flags keeps.
const (
	CapturesTitle = "Captures"
	ReturnsTitle  = "Returns"
)

// Of Stats.Counters.
const (
	captures = iota
	returns
)

// A flag is taken by a brawler whose centre is within flagReach of the middle of its pole.
const (
	flagReach     = fixed.One * 6 / 5
	flagGravity   = 40 * fixed.One
	flagFallSpeed = 20 * fixed.One
	flagStep      = fixed.Half // the most that a floor may rise under it in a tick
)

// flag is one team's. It is carried, dropped or at home.
type flag struct {
	Home, Foot fixed.Vec // of its pole
	Falling    fixed.Num // its speed
	Dropped    Timer     // until it goes home; zero unless it is dropped
	Carrier    PlayerID
	Spare      [3]byte // in place of padding
}

func flagOf(w *World, team Team) *flag { return &Memory[[2]flag](w)[team-1] }

func (fl *flag) atHome() bool { return fl.Carrier == Nobody && fl.Dropped == 0 }
func (fl *flag) goHome()      { *fl = flag{Home: fl.Home, Foot: fl.Home, Carrier: Nobody} }

func (fl *flag) area() fixed.Rect {
	return fixed.Around(fl.Foot.Add(fixed.Vec{Y: flagReach}), fixed.V(flagReach, flagReach))
}

// Begin implements Rules: a flag stands on the floor under the middle of its goal, or else on the goal's lower edge.
func (Flags) Begin(f *Frame) {
	for _, team := range bothTeams() {
		base := f.Goal(team)
		home, ok := f.FloorBelow(base.Centre(), base.Size().Y/2+flagReach)
		if !ok {
			home = fixed.V(base.Centre().X, base.Min.Y)
		}
		g := flagOf(f.World, team)
		g.Home = home
		g.goHome()
	}
}

// MaySpawn implements Rules: each team keeps to its own half.
func (Flags) MaySpawn(s *Sim, p PlayerID, point fixed.Vec) bool {
	team := s.Seat(p).Team
	return point.Sub(s.Goal(team).Centre()).Len() < point.Sub(s.Goal(team.Rival()).Centre()).Len()
}

// Play implements Rules.
func (r Flags) Play(f *Frame) { r.play(f) }

// PlayOvertime implements Rules: the next capture wins.
func (r Flags) PlayOvertime(f *Frame) {
	if scorers := r.play(f); scorers.Count() == 1 {
		f.End(scorers.first(), ObjectiveMet)
	}
}

// play gives whoever captured. Both flags go through each stage before the next, so that neither team is first.
func (r Flags) play(f *Frame) (scorers Players) {
	for _, team := range bothTeams() {
		r.move(f, team)
		r.touch(f, team)
	}
	for _, team := range bothTeams() {
		carrier := flagOf(f.World, team.Rival()).Carrier
		if carrier != Nobody && r.mayCapture(f.World, team) && f.Entered(Target(carrier), f.Goal(team)) {
			scorers = scorers.With(carrier)
		}
	}
	for _, team := range bothTeams() {
		if scorers.Has(flagOf(f.World, team).Carrier) {
			r.capture(f, team)
		}
	}
	return scorers
}

func (r Flags) mayCapture(w *World, team Team) bool { return !r.NeedsHome || flagOf(w, team).atHome() }

// move has a flag follow its carrier, or fall. One that cannot be fetched goes home at once.
func (r Flags) move(f *Frame, team Team) {
	g := flagOf(f.World, team)
	if carrier := g.Carrier; carrier != Nobody {
		g.Foot = f.Body(carrier).Pos
		if f.Alive(carrier) {
			return
		}
		g.Carrier, g.Dropped = Nobody, f.Tick.After(r.Return)
		g.emit(f, FlagDropped, team, carrier)
	}
	if g.atHome() {
		return
	}
	g.fall(f)
	lost := !inBounds(f.Bounds(f.World), g.Foot) || f.HazardAt(0, g.area().Centre(), f.Tick) > 0
	if lost || !g.Dropped.Running(f.Tick) {
		g.emit(f, FlagReturned, team, Nobody)
		g.goHome()
	}
}

func (fl *flag) fall(f *Frame) {
	fl.Falling = min(fl.Falling+PerTick(flagGravity), flagFallSpeed)
	drop := PerTick(fl.Falling)
	if floor, ok := f.FloorBelow(fl.Foot.Add(fixed.Vec{Y: flagStep}), flagStep+drop); ok {
		fl.Foot.Y, fl.Falling = floor.Y, 0
	} else {
		fl.Foot.Y -= drop
	}
}

// touch lets the nearest brawler in reach take a flag, or send its own home.
func (Flags) touch(f *Frame, team Team) {
	g := flagOf(f.World, team)
	if g.Carrier != Nobody {
		return
	}
	area := g.area()
	toucher, least := Nobody, fixed.MaxProduct
	for p := range PlayerID(f.Seats()) {
		if !f.Alive(p) || f.Seat(p).Team == team && g.atHome() || !f.Entered(Target(p), area) {
			continue
		}
		distance := f.Body(p).Pos.Sub(area.Centre()).Len()
		if distance < least && f.Sees(Around(area.Centre(), 4*flagReach), Target(p)) {
			toucher, least = p, distance
		}
	}
	switch {
	case toucher == Nobody:
	case f.Seat(toucher).Team == team:
		f.Players[toucher].Stats.Counters[returns]++
		g.emit(f, FlagReturned, team, toucher)
		g.goHome()
	default:
		*g = flag{Home: g.Home, Foot: f.Body(toucher).Pos, Carrier: toucher}
		f.Brawlers[toucher].Shield = 0
		g.emit(f, FlagTaken, team, toucher)
	}
}

func (r Flags) capture(f *Frame, team Team) {
	g := flagOf(f.World, team)
	p := &f.Players[g.Carrier]
	p.Score += r.Capture
	p.Stats.Counters[captures]++
	g.emit(f, FlagCaptured, team, g.Carrier)
	f.EmitFor(g.Carrier, Event{Type: Scored, Pos: g.Foot})
	g.goHome()
}

func (fl *flag) emit(f *Frame, what EventType, team Team, p PlayerID) {
	f.EmitFor(p, Event{Type: what, Team: team, Pos: fl.Foot})
}

// Describe implements Rules.
func (r Flags) Describe() Description {
	d := r.Points.Describe().with("captures", "", ScoreItem{StatCounter + captures, r.Capture})
	if r.Capture != 1 {
		d.Unit = "points"
	}
	d.Terms = append([]string{"carry their flag to your base"}, r.Points.Describe().Terms...)
	d.Counters = []string{captures: CapturesTitle, returns: ReturnsTitle}
	d.Tiebreak, d.Victory = "Next capture", "First capture in sudden death"
	return d
}

// NeedsTeams implements Rules.
func (Flags) NeedsTeams() bool { return true }

// Zones implements Rules.
func (Flags) Zones(s *Sim, w *World, into []Zone) []Zone {
	for _, team := range bothTeams() {
		g := flagOf(w, team)
		into = append(into,
			Zone{Kind: BaseZone, Team: team, Area: s.Goal(team), Holder: Nobody, Contested: !g.atHome()},
			Zone{Kind: FlagZone, Team: team, Area: g.area(), Holder: g.Carrier, Moves: g.Dropped.Left(w.Tick)})
	}
	return into
}

// Valid implements Rules.
func (Flags) Valid(s *Sim, w *World) bool {
	for _, g := range Memory[[2]flag](w) {
		placed := g.Home.Within(farthest) && g.Foot.Within(farthest) && fixed.Between(g.Falling, 0, flagFallSpeed)
		if !placed || !s.seatOrNobody(g.Carrier) {
			return false
		}
	}
	return true
}
