package bot_test

import (
	"slices"
	"testing"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// audit watches matches on one map for what bots must never do.
type audit struct {
	*testing.T
	deaths, falls int
	unvisited     []fixed.Vec // spawn points and pickups that no bot has travelled to
}

// position is where a brawler has been since some tick.
type position struct {
	pos   fixed.Vec
	since sim.Tick
}

func landmarks(m *sim.Map) []fixed.Vec {
	points := slices.Clone(m.Spawns)
	for _, p := range m.Pickups {
		points = append(points, p.Pos)
	}
	return points
}

// touches reports whether a brawler is at a spawn point or near enough to take a pickup.
func (m *match) touches(p sim.PlayerID, point fixed.Vec) bool {
	d := point.Sub(m.world.Body(p).Pos)
	return d.X.Abs() < fixed.One && d.Y.Abs() < m.Character(p).HalfHeight()+fixed.Half
}

// play audits a match to its end, which must come by the close of sudden death.
func (a *audit) play(m *match) {
	var stood, buried, born [sim.MaxPlayers]position
	limit := sim.Tick(m.Stage().Mode.Length + m.Mode().SuddenDeath + sim.TickRate)
	for m.world.Phase != sim.Over {
		if m.world.Tick > limit {
			a.Fatalf("the match does not end: %s", m.where(0))
		}
		for _, e := range m.step() {
			a.count(m, e)
		}
		for p := range sim.PlayerID(m.Seats()) {
			here := position{m.world.Body(p).Pos, m.world.Tick}
			if m.world.Players[p].Status != sim.Alive || m.world.Tick == 1 {
				stood[p], buried[p], born[p] = here, here, here
				continue
			}
			a.checkStanding(m, p, &stood[p], here)
			a.checkBuried(m, p, &buried[p], here)
			if here.since == born[p].since+1 {
				born[p].pos = here.pos
			}
			if here.pos.Sub(born[p].pos).Len() > 3*fixed.One {
				a.unvisited = slices.DeleteFunc(a.unvisited, func(point fixed.Vec) bool { return m.touches(p, point) })
			}
		}
	}
}

// count leaves out sudden death, whose closing bounds force falls that are credited to nobody.
func (a *audit) count(m *match, e sim.Event) {
	if m.world.OvertimeTicks > 0 || !e.IsDeath() {
		return
	}
	a.deaths++
	if (e.Type == sim.RangOut || e.DamageType == sim.ByHazard) && e.Other == sim.Nobody {
		a.falls++
	}
}

// checkStanding does not take jumping on the spot for getting anywhere. A guard may stay at its post.
func (a *audit) checkStanding(m *match, p sim.PlayerID, last *position, here position) {
	d := here.pos.Sub(last.pos)
	switch {
	case d.X.Abs() > fixed.One || d.Y.Abs() > fixed.One && m.world.Brawlers[p].Grounded:
		*last = here
	case here.since-last.since != 5*sim.TickRate:
	case m.guards(p):
		*last = here
	default:
		a.Errorf("stuck for 5 s: %s", m.where(p))
	}
}

func (m *match) guards(p sim.PlayerID) bool {
	task := m.Task(m.world, p)
	return task.Kind == sim.Hold && task.Area.Contains(m.world.Body(p).Pos)
}

// checkBuried allows a brawler a moment to be pushed out of a wall.
func (a *audit) checkBuried(m *match, p sim.PlayerID, last *position, here position) {
	c := m.Character(p)
	core := phys.Capsule(c.Radius/2, c.HalfHeight()-c.Radius)
	switch {
	case here.since%10 != 0:
	case !m.inScenery(phys.Placed{Shape: &core, Pos: here.pos, Rot: fixed.Vec{X: fixed.One}}):
		*last = here
	case here.since-last.since > sim.TickRate/2:
		a.Fatalf("stuck in scenery: %s", m.where(p))
	}
}

// inScenery reports whether a shape overlaps a solid that has not broken.
func (m *match) inScenery(shape phys.Placed) bool {
	return m.Space().OverlapsExcept(shape, m.world.Off[:])
}

func TestEveryMatchEndsWithNobodyStuck(t *testing.T) {
	matches := sweep(1, 20)
	for _, mode := range builtIn(t).Modes {
		t.Run(mode.Name, func(t *testing.T) {
			t.Parallel()
			content, a := arena(t, mode.Map), audit{T: t}
			for seed := range matches {
				a.play(newMatch(t, content, crowd(content, mode.Name, 4, seed)))
			}
			t.Logf("%d matches, %d deaths, %d unforced falls", matches, a.deaths, a.falls)
		})
	}
}

// The full sweep plays each mode of each map with the fewest, four and the most players
// that it suits. The quick one plays two short matches on each map, in different modes.
func TestBotsAreAtHomeOnEveryMap(t *testing.T) {
	for i, m := range builtIn(t).Maps() {
		t.Run(m.Name, func(t *testing.T) {
			t.Parallel()
			content, sizes := arena(t, m.Name), []int{max(m.MinPlayers, 4), m.MaxPlayers, m.MinPlayers}
			a := audit{T: t, unvisited: landmarks(&m)}
			for seed := range int(sweep(short(1, 2), uint64(len(sizes)*len(m.Modes)))) {
				mode, size := m.Modes[(i+seed)%len(m.Modes)], sizes[seed/len(m.Modes)]
				setup := crowd(content, mode, size, uint64(i+seed))
				setup.Length = sim.Ticks(sweep(short(30, 45), 180)) * sim.TickRate
				a.play(newMatch(t, content, setup))
			}
			if !*full {
				a.unvisited = nil // TestALoneBotToursEveryMap sees to them
			}
			a.judge()
		})
	}
}

func (a *audit) judge() {
	a.Logf("%d deaths, %.1f%% of them unforced falls", a.deaths, 100*float64(a.falls)/float64(a.deaths))
	// A few matches have too few deaths for one fall to say anything.
	if a.falls > 1 && a.falls*10 >= a.deaths {
		a.Errorf("%d of %d deaths are unforced falls", a.falls, a.deaths)
	}
	if len(a.unvisited) > 0 {
		a.Errorf("no bot got to %v", a.unvisited)
	}
}

// With no foe, every death is the bot's own doing.
func TestALoneBotToursEveryMap(t *testing.T) {
	var tours, deaths int32
	for i, m := range builtIn(t).Maps() {
		content := arena(t, m.Name)
		content.Map.PropKinds = []sim.PropKindID{} // or a crate may come to rest on a spawn point
		for seed := range sweep(1, uint64(len(content.Characters))) {
			setup := crowd(content, sim.DefaultMode, 1, uint64(i)+seed)
			setup.Length = 15 * 60 * sim.TickRate
			tour := newMatch(t, content, setup)
			if left := tour.tour(); len(left) > 0 {
				t.Errorf("it never got to %v: %s", left, tour.where(0))
			}
			tours, deaths = tours+1, deaths+tour.world.Players[0].Stats.Deaths
		}
	}
	if t.Logf("%d deaths in %d tours", deaths, tours); deaths*10 > tours {
		t.Error("that is more than one in ten")
	}
}

// tour plays until player 0 has been to every spawn point and pickup, and gives
// those that are left when the match ends.
func (m *match) tour() []fixed.Vec {
	left := landmarks(&m.Content().Map)
	for len(left) > 0 && m.world.Phase != sim.Over {
		m.step()
		left = slices.DeleteFunc(left, func(point fixed.Vec) bool { return m.touches(0, point) })
	}
	return slices.DeleteFunc(left, m.underRubble)
}

// underRubble reports whether one of the map's bodies now lies where a brawler would stand.
func (m *match) underRubble(feet fixed.Vec) bool {
	c := m.Character(0)
	shape := phys.Capsule(c.Radius, c.HalfHeight()-c.Radius)
	standing := phys.Placed{Shape: &shape, Pos: feet.Add(fixed.Vec{Y: c.HalfHeight() + fixed.One/4})}
	return slices.ContainsFunc(m.world.Bodies[sim.FirstMapBody:][:len(m.Content().Map.Bodies)], func(b phys.Body) bool {
		return b.IsLive() && standing.Overlaps(m.Space().Place(&b))
	})
}
