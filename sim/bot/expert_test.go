package bot_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"ringout/sim"
	"ringout/sim/bot"
	"ringout/sim/fixed"
)

// experts is a rumble in which the first so many seats are experts, and the rest normal.
func experts(tb testing.TB, content *sim.Content, count, seats int) *match {
	setup := crowd(content, sim.DefaultMode, seats, *benchSeed)
	setup.Length = sim.MaxLength
	for i := range count {
		setup.Seats[i].Level = sim.Expert
	}
	return newMatch(tb, content, setup)
}

// The twin is shown the same match with another generator in it. Props drop all the time, so that would matter.
func TestAnExpertNeverReadsTheGenerator(t *testing.T) {
	content := *arena(t, "skyline")
	content.Modes = slices.Clone(content.Modes)
	content.Modes[0].Props.Every, content.Modes[0].Props.Most = 10, 30
	content.Map.PropZones = []fixed.Rect{rect(-10, 1, 10, 4)}
	setup := crowd(&content, content.Modes[0].Name, 2, 1)
	setup.Seats[0].Level = sim.Expert
	m := newMatch(t, &content, setup)
	twin, shown := bot.New(m.Sim, setup.Seed), new(sim.World)
	for range 15 * sim.TickRate {
		*shown = *m.world
		shown.Rand = fixed.NewRand(uint64(shown.Tick))
		in := twin.Input(shown, 0, sim.Expert)
		twin.Input(shown, 1, sim.Normal)
		if m.step(); in != m.inputs[0] {
			t.Fatalf("on tick %d it holds %+v, and with another generator %+v", m.world.Tick, m.inputs[0], in)
		}
	}
	if m.bots.RolloutTicks(0) == 0 {
		t.Error("it never looked ahead")
	}
}

// From some tick on, the twin is shown a foe who is somewhere else and doing something else.
func TestAnExpertSeesOthersAsLateAsHardDoes(t *testing.T) {
	const reaction = 7
	for _, level := range []sim.Level{sim.Hard, sim.Expert} {
		soonest := sim.Tick(1000)
		for from := sim.Tick(150); from < 330; from += 15 {
			s := newScenario(t).floor(-30, 30, 0).seat(level, 0, 0).seat(sim.Person, 9, 0)
			m := s.start()
			twin, shown := bot.New(m.Sim, s.Seed), new(sim.World)
			for m.world.Tick < from+30 {
				now := m.world.Tick
				if *shown = *m.world; now >= from {
					shown.Body(1).Pos.Y += 30 * fixed.One
					shown.Players[1].Input = sim.Input{Aim: fixed.HalfTurn, Buttons: sim.Fire}
					shown.Brawlers[1].Dash.Charge = 100
				}
				in := twin.Input(shown, 0, level)
				if m.step(); in != m.inputs[0] {
					soonest = min(soonest, now-from)
					break
				}
			}
		}
		if soonest != reaction {
			t.Errorf("%v reacts after %d ticks, want %d", level, soonest, reaction)
		}
	}
}

func TestAnExpertsBudgetIsEvenAndShrinksWithWhatATickHolds(t *testing.T) {
	most := func(m *match) (ticks int64) {
		for range 8 * sim.TickRate {
			before := m.bots.RolloutTicks(0)
			m.step()
			ticks = max(ticks, m.bots.RolloutTicks(0)-before)
		}
		return ticks
	}
	duel, throng := most(experts(t, arena(t, "skyline"), 1, 2)), most(experts(t, arena(t, "citadel"), 6, 16))
	if duel != 40 || throng == 0 || throng > duel*2/3 {
		t.Errorf("its longest frame steps %d ticks in a duel, and %d as one of six among sixteen", duel, throng)
	}
}

func TestExpertsAllocateNothing(t *testing.T) {
	m := experts(t, arena(t, "skyline"), 3, 4)
	if n := testing.AllocsPerRun(3, func() { m.until(2, never) }); n > 0 || m.bots.RolloutTicks(2) == 0 {
		t.Errorf("%v allocations every 2 s, and %d ticks of rollouts", n, m.bots.RolloutTicks(2))
	}
}

func TestAnExpertTakesOverAnySeatAtAnyTick(t *testing.T) {
	m := experts(t, arena(t, "skyline"), 0, 2)
	m.until(5, never)
	early := *m.world
	for range 2 {
		*m.world = early
		before := m.bots.RolloutTicks(0)
		for range 4 * sim.TickRate {
			m.think()
			m.inputs[0] = m.bots.Input(m.world, 0, sim.Expert)
			m.Step(m.world, m.inputs)
		}
		if m.bots.RolloutTicks(0) == before {
			t.Error("it never looked ahead")
		}
	}
}

// Imagined worlds are patched together, so they must be safe to step whatever the map and the mode hold.
func TestExpertsPlayOnEveryMap(t *testing.T) {
	for i, m := range builtIn(t).Maps() {
		content := arena(t, m.Name)
		setup := crowd(content, m.Modes[i%len(m.Modes)], 3, uint64(i))
		setup.Seats[0].Level = sim.Expert
		if played := newMatch(t, content, setup); played.count(int(sweep(2, 120)), is(sim.Landed)) == 0 {
			t.Errorf("nobody moves: %s", played.where(0))
		}
	}
}

// rubble is a walled yard with stacks of loose blocks.
func rubble(tb testing.TB, bodies int) *sim.Content {
	s := newScenario(tb).floor(-40, 40, 0).block(-41, 0, -40, 20).block(40, 0, 41, 20)
	s.Map.Name = fmt.Sprint(bodies, "-blocks")
	s.Map.Spawns = []fixed.Vec{vec(-8, 5), vec(8, 5), vec(-2, 5), vec(2, 5)}
	square := sim.Outline{Points: []fixed.Vec{vec(-0.5, -0.5), vec(0.5, -0.5), vec(0.5, 0.5), vec(-0.5, 0.5)}}
	for i := range bodies {
		pos := vec(1.2*float64(i/4-bodies/8), 0.5+float64(i%4))
		s.Map.Bodies = append(s.Map.Bodies, sim.MapBody{Outline: square, Pos: pos, Mass: fixed.One})
	}
	return &s.Content
}

// BenchmarkExperts times three experts' thinking in each frame of 20 seconds. A frame's cost is
// the least of the repeats, which play one and the same match, so the worst is not the machine's doing.
func BenchmarkExperts(b *testing.B) {
	arenas := []*sim.Content{rubble(b, 64), rubble(b, 256)}
	for _, m := range builtIn(b).Maps() {
		arenas = append(arenas, arena(b, m.Name))
	}
	for _, content := range arenas {
		b.Run(content.Map.Name, func(b *testing.B) {
			frames := slices.Repeat([]time.Duration{time.Hour}, 20*sim.TickRate)
			for b.Loop() {
				m := experts(b, content, 3, max(content.Map.MinPlayers, 4))
				for i := range frames {
					start := time.Now()
					m.think()
					frames[i] = min(frames[i], time.Since(start))
					m.Step(m.world, m.inputs)
				}
			}
			slices.Sort(frames)
			b.ReportMetric(float64(frames[len(frames)/2].Microseconds()), "µs/median-frame")
			b.ReportMetric(float64(frames[len(frames)-1].Microseconds()), "µs/worst-frame")
		})
	}
}
