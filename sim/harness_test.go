package sim_test

import (
	"math"
	"slices"
	"sync"

	"pgregory.net/rapid"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/script"
)

// shipped is the built-in content. Only what must hold of any content, and shipped_test.go, use it.
var shipped = sync.OnceValue(func() *assets.Library {
	lib, err := assets.Load()
	if err != nil {
		panic(err)
	}
	return lib
})

// plan is a match being set up. It starts as a rumble with nobody in it, on a
// floor at y = 0 that reaches 40 to each side, in a map that reaches 60.
type plan struct {
	sim.Content
	sim.Setup
	library *assets.Library
}

type option func(*plan)

func num(f float64) fixed.Num    { return fixed.FromFloat(f) }
func vec(x, y float64) fixed.Vec { return fixed.V(num(x), num(y)) }

func rect(x0, y0, x1, y1 float64) fixed.Rect { return fixed.Rect{Min: vec(x0, y0), Max: vec(x1, y1)} }

func find[T interface{ Named() sim.Asset }](list []T, name string) int {
	i, err := sim.Find(list, "asset", name)
	if err != nil {
		panic(err)
	}
	return i
}

// brawlersAt seats rangers on the floor.
func brawlersAt(xs ...float64) option {
	return func(p *plan) {
		for _, x := range xs {
			brawler(x, 0)(p)
		}
	}
}

// brawler seats a ranger with its feet at a point.
func brawler(x, y float64) option {
	return func(p *plan) { spawnPoint(x, y)(p); seats(1)(p) }
}

func spawnPoint(x, y float64) option {
	return func(p *plan) { p.Map.Spawns = append(p.Map.Spawns, vec(x, y)) }
}

func seats(n int) option {
	return func(p *plan) { p.Seats = append(p.Seats, slices.Repeat([]sim.Seat{{Character: "ranger"}}, n)...) }
}

func character(player int, name string) option {
	return func(p *plan) { p.Seats[player].Character = name }
}

// armed gives every ranger these weapons.
func armed(names ...string) option {
	return func(p *plan) {
		ranger := &p.Characters[find(p.Characters, "ranger")]
		ranger.Weapons = nil
		for _, name := range names {
			ranger.Weapons = append(ranger.Weapons, sim.WeaponID(find(p.Weapons, name)))
		}
	}
}

func teams(ts ...sim.Team) option {
	return func(p *plan) {
		for i, team := range ts {
			p.Seats[i].Team = team
		}
	}
}

func mode(name string) option    { return func(p *plan) { p.Mode = name } }
func seconds(n sim.Ticks) option { return func(p *plan) { p.Length = n * sim.TickRate } }
func seed(n uint64) option       { return func(p *plan) { p.Seed = n } }
func noFloor(p *plan)            { p.Map.Solids = nil }

// floor replaces the floor.
func floor(x0, x1 float64) option {
	return func(p *plan) { noFloor(p); block(x0, -1, x1, 0)(p) }
}

// polygon adds convex scenery from x, y pairs, counter-clockwise.
func polygon(xy ...float64) option {
	return func(p *plan) {
		var points []fixed.Vec
		for i := 0; i < len(xy); i += 2 {
			points = append(points, vec(xy[i], xy[i+1]))
		}
		p.Map.Solids = append(p.Map.Solids, sim.Solid{Outline: points, Parts: [][]fixed.Vec{points}})
	}
}

func block(x0, y0, x1, y1 float64) option { return polygon(x0, y0, x1, y0, x1, y1, x0, y1) }

// thinWall is 0.1 thick, from x on.
func thinWall(x float64) option { return block(x, -1, x+0.1, 55) }

// ramp rises to the right from x = 0 over 8 units, to a plateau.
func ramp(degrees float64) option {
	top := 8 * math.Tan(degrees*math.Pi/180)
	return polygon(0, 0, 30, 0, 30, top, 8, top)
}

func platform(x0, x1, top float64) option {
	return func(p *plan) {
		block(x0, top-0.3, x1, top)(p)
		p.Map.Solids[len(p.Map.Solids)-1].OneWay = true
	}
}

func machine(m sim.Machine) option {
	return func(p *plan) { p.Map.Machines = append(p.Map.Machines, m) }
}

func rotor(x, y, length, degreesPerSecond float64) option {
	return machine(sim.Machine{Centre: vec(x, y), Half: vec(length/2, 0.25), Spin: num(degreesPerSecond)})
}

func prop(kind string, x, y float64) option {
	return func(p *plan) {
		p.Map.Props = append(p.Map.Props, sim.PlacedProp{Pos: vec(x, y), Kind: sim.PropKindID(find(p.Props, kind))})
	}
}

func propZone(x0, y0, x1, y1 float64) option {
	return func(p *plan) { p.Map.PropZones = append(p.Map.PropZones, rect(x0, y0, x1, y1)) }
}

func pickup(weapon string, x, y float64) option {
	return func(p *plan) {
		p.Map.Pickups = append(p.Map.Pickups, sim.Pickup{Pos: vec(x, y), Weapon: sim.WeaponID(find(p.Weapons, weapon))})
	}
}

func builtinMap(name string) option {
	return func(p *plan) { p.Map = p.library.Maps()[find(p.library.Maps(), name)] }
}

func (p *plan) ranger() *sim.Character                 { return &p.Characters[find(p.Characters, "ranger")] }
func (p *plan) weapon(name string) *sim.Weapon         { return &p.Weapons[find(p.Weapons, name)] }
func (p *plan) bulletOf(weapon string) *sim.BulletKind { return &p.Bullets[p.weapon(weapon).Bullet] }
func (p *plan) rules() *sim.Mode                       { return &p.Modes[find(p.Modes, p.Mode)] }

func planned(options ...option) *plan { return plannedFrom(frozen.Library(), options...) }

func plannedFrom(lib *assets.Library, options ...option) *plan {
	c := lib.Catalog
	p := &plan{library: lib, Setup: sim.Setup{Mode: sim.DefaultMode, Seed: 1}}
	p.Catalog = sim.Catalog{
		Characters: slices.Clone(c.Characters), Weapons: slices.Clone(c.Weapons),
		Bullets: slices.Clone(c.Bullets), Props: slices.Clone(c.Props), Modes: slices.Clone(c.Modes),
	}
	p.Map.Bounds = rect(-60, -20, 60, 60)
	floor(-40, 40)(p)
	for _, o := range options {
		o(p)
	}
	return p
}

func (p *plan) begin(t rapid.TB) (*sim.Sim, *sim.World) {
	t.Helper()
	s, err := sim.New(&p.Content, p.Setup)
	if err != nil {
		t.Fatal(err)
	}
	w := new(sim.World)
	s.Begin(w)
	return s, w
}

// match is a played match: the view of every tick, from tick 0.
type match struct {
	*plan
	t     rapid.TB
	views []sim.View
}

// play drives a match by an input script, checking the world's invariants on every tick.
func play(t rapid.TB, ticks sim.Tick, text string, options ...option) *match {
	t.Helper()
	m := &match{plan: planned(options...), t: t, views: make([]sim.View, ticks+1)}
	s, w := m.begin(t)
	held, err := script.Parse("script", []byte(text), len(m.Seats))
	if err != nil {
		t.Fatal(err)
	}
	inputs := make([]sim.Input, len(m.Seats))
	s.FillView(w, nil, &m.views[0])
	for w.Tick < ticks {
		held.Inputs(w.Tick+1, inputs)
		events := s.Step(w, inputs)
		s.FillView(w, events, &m.views[w.Tick])
		if err := s.Check(w); err != nil {
			t.Fatalf("tick %d: %v", w.Tick, err)
		}
	}
	return m
}

func (m *match) last() *sim.View { return &m.views[len(m.views)-1] }

// brawlerState is a brawler with its numbers as floats.
type brawlerState struct {
	sim.BrawlerView
	x, y, vx, vy, health float64
	ammo                 int
	weapon               string
}

func (m *match) at(tick sim.Tick, player int) brawlerState {
	b := m.views[tick].Brawlers[player]
	slot := b.Slots[b.Current]
	return brawlerState{
		b, b.Pos.X.Float(), b.Pos.Y.Float(), b.Vel.X.Float(), b.Vel.Y.Float(), b.Health.Float(),
		int(slot.Ammo), m.Weapons[slot.Weapon].Name,
	}
}

func (m *match) end(player int) brawlerState { return m.at(m.last().Tick, player) }

type timedEvent struct {
	sim.Event
	tick sim.Tick
}

func (m *match) events(kind sim.EventType) (found []timedEvent) {
	for _, v := range m.views {
		for _, e := range v.Events {
			if e.Type == kind {
				found = append(found, timedEvent{e, v.Tick})
			}
		}
	}
	return found
}

// only is the one event of a type.
func (m *match) only(kind sim.EventType) timedEvent {
	m.t.Helper()
	found := m.events(kind)
	if len(found) != 1 {
		m.t.Fatalf("%d %v events, want 1: %+v", len(found), kind, found)
	}
	return found[0]
}

// wantTicks checks the ticks of all the events of a type.
func (m *match) wantTicks(kind sim.EventType, want ...sim.Tick) {
	m.t.Helper()
	var got []sim.Tick
	for _, e := range m.events(kind) {
		got = append(got, e.tick)
	}
	if !slices.Equal(got, want) {
		m.t.Errorf("%v on ticks %v, want %v", kind, got, want)
	}
}

// first is the first tick on which something holds of a brawler.
func (m *match) first(player int, holds func(brawlerState) bool) sim.Tick {
	m.t.Helper()
	for _, v := range m.views[1:] {
		if holds(m.at(v.Tick, player)) {
			return v.Tick
		}
	}
	m.t.Fatal("it never happens")
	return 0
}

// most is the greatest that a measure of a brawler gets, from a tick on.
func (m *match) most(from sim.Tick, player int, measure func(brawlerState) float64) float64 {
	most := math.Inf(-1)
	for _, v := range m.views[from:] {
		if b := m.at(v.Tick, player); b.Status == sim.Alive {
			most = max(most, measure(b))
		}
	}
	return most
}

func height(b brawlerState) float64 { return b.y }
func airborne(b brawlerState) bool  { return !b.Grounded }

func (m *match) wantWinners(want ...sim.PlayerID) {
	m.t.Helper()
	var got []sim.PlayerID
	for _, b := range m.last().Brawlers {
		if b.Won {
			got = append(got, b.Player)
		}
	}
	if m.last().Phase != sim.Over || !slices.Equal(got, want) {
		m.t.Errorf("phase %d with winners %v, want it over with %v", m.last().Phase, got, want)
	}
}

func (m *match) wantScores(want ...int32) {
	m.t.Helper()
	var got []int32
	for _, b := range m.last().Brawlers {
		got = append(got, b.Score)
	}
	if !slices.Equal(got, want) {
		m.t.Errorf("scores = %v, want %v", got, want)
	}
}

func equal[T comparable](t rapid.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func between(t rapid.TB, what string, got, least, most float64) {
	t.Helper()
	if got < least || got > most {
		t.Errorf("%s = %.4f, want %.4f to %.4f", what, got, least, most)
	}
}

func near(t rapid.TB, what string, got, want float64) {
	t.Helper()
	between(t, what, got, want-0.02, want+0.02)
}
