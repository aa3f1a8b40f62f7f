package bot_test

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ringout/sim"
	"ringout/sim/bot"
	"ringout/sim/fixed"
)

func TestTheSeedDecidesThePlay(t *testing.T) {
	content := arena(t, "foundry")
	hash := func(crewSeed uint64) uint64 {
		m := newMatch(t, content, crowd(content, sim.DefaultMode, 4, 1))
		m.bots = bot.New(m.Sim, crewSeed)
		m.until(20, never)
		return m.world.Hash()
	}
	if first := hash(1); first != hash(1) || first == hash(2) {
		t.Errorf("hashes by seed: 1: %x, 1: %x, 2: %x", first, hash(1), hash(2))
	}
}

func TestBotsOnlyReadTheWorld(t *testing.T) {
	content := arena(t, "stadium")
	m := newMatch(t, content, crowd(content, "ball", 4, 1))
	for range 10 * sim.TickRate {
		before := m.world.Hash()
		if m.think(); m.world.Hash() != before {
			t.Fatalf("the world changed on tick %d", m.world.Tick)
		}
		m.Step(m.world, m.inputs)
	}
}

func TestBotsAllocateNothing(t *testing.T) {
	for mode, content := range map[string]*sim.Content{
		"hill": arena(t, "glacier"), "ball": arena(t, "stadium"), "rumble": sprawl(t, 5, 2),
		"brawl": arena(t, "topple"), "deathmatch": wreckage(t),
	} {
		m := newMatch(t, content, crowd(content, mode, 16, 1))
		if n := testing.AllocsPerRun(5, func() { m.until(3, never) }); n > 0 {
			t.Errorf("%s: %v allocations every 3 s", mode, n)
		}
	}
}

// A crew may be made mid-match, and be shown ticks out of order, as after a seek or a rollback.
func TestBotsTakeOverAtAnyTick(t *testing.T) {
	content := arena(t, "skyline")
	m := newMatch(t, content, crowd(content, sim.DefaultMode, 4, 1))
	m.until(10, never)
	early := *m.world
	m.until(60, never)
	late := *m.world

	m.bots = bot.New(m.Sim, 2)
	for _, from := range []*sim.World{&late, &early, &late} {
		*m.world = *from
		m.step()
		*m.world = *from
		if !m.until(4, is(sim.Shot)) || !m.until(30, is(sim.Launched)) {
			t.Errorf("from tick %d they do not fight", from.Tick)
		}
	}
}

// Under -tags fixedcheck this also shows that no product overflows.
func TestBotsBearAnyContent(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		extreme := func(name string, values ...float64) fixed.Num {
			return fixed.FromFloat(rapid.SampledFrom(values).Draw(r, name))
		}
		s := newScenario(t).mode(rapid.SampledFrom(builtIn(t).Modes).Draw(r, "mode").Name)
		s.Map.Bounds = rect(-500, -500, 500, 500)
		level := sim.Level(sweep(uint64(sim.Hard), uint64(sim.Expert))) // an expert is dear
		s.seat(level, extreme("x", -499, -3).Float(), extreme("y", 0, 499).Float())
		s.seat(sim.Easy, 3, 0).seat(sim.Normal, 499, -499)
		if rapid.Bool().Draw(r, "has a floor") {
			s.floor(-8, 8, 0).floor(490, 600, -499).platform(-4, 4, 4).pickup(0, 5).prop("barrel", 6, 1)
			s.machine(sim.Machine{Centre: vec(-12, 0), Half: vec(2, 0.5),
				Travel: vec(-400, 400), Trip: 600 * sim.TickRate})
		}
		if rapid.Bool().Draw(r, "is treacherous") {
			s.treacherous()
			s.floor(9, 12, 0).surface(sim.Surface{Spring: extreme("spring", 1, 100), Belt: extreme("belt", -50, 50)})
		}
		c := s.ranger()
		c.Wall.Jumps, c.Ledge.Grabs = int32(extreme("wall jumps", 0, 100).Round()),
			int32(extreme("grabs", 0, 100).Round())
		c.Jump.Glide, c.Jump.AirDash = extreme("glide", 0, 0.01, 100), extreme("air dash", 0, 100)
		c.Jet.Time, c.Jet.Speed = sim.Ticks(extreme("jet", 0, 3600).Round()), extreme("jet's speed", 0, 100)
		c.Sprint.Boost, c.Wall.Kick = extreme("sprint", 0, 50), extreme("kick", 0, 100)
		c.Radius, c.Height, c.Mass = extreme("radius", 0.2, 2), extreme("height", 0.4, 6), extreme("mass", 0.5, 20)
		c.Move.Speed, c.Move.Acceleration = extreme("speed", 0, 10, 50), extreme("acceleration", 1, 1000)
		c.Move.Gravity, c.Move.FallSpeed = extreme("gravity", 1, 200), extreme("fall speed", 1, 100)
		c.Move.Slope = fixed.Degrees(extreme("slope", 0, 75))
		c.Jump.Speed, c.Jump.InAir = extreme("jump", 0, 20, 100), int32(extreme("air jumps", 0, 100).Round())
		c.Dash.Impulse, c.Dash.Knockback, c.Dash.Charge = extreme("dash", 0, 500), extreme("knock", 0, 500), 1
		c.Health.Full, c.Grenade.Speed = extreme("health", 1, 10000), extreme("throw", 0, 200)
		w := &s.Weapons[c.Weapons[0]]
		w.Force, w.FireRate = extreme("force", 1, 1000), extreme("fire rate", 0.05, 60)
		w.Pattern = sim.Spread{Bullets: 64, Angle: fixed.Degrees(extreme("fan", 0, 179))}
		b := &s.Bullets[w.Bullet]
		b.Damage, b.Push = extreme("damage", 0, 10000), extreme("push", 0, 500)
		b.Range, b.Gravity = extreme("range", 0.1, 2000), extreme("bullet's gravity", 0, 0.001, 200)
		b.Impact, b.Fuse = sim.Blast{Radius: extreme("blast", 0.1, 100)}, sim.Ticks(extreme("fuse", 0, 3600).Round())
		s.start().until(int(sweep(2, 30)), never)
	})
}

func benchmarkArenas(b *testing.B, each func(*testing.B, *sim.Content)) {
	b.Run("skyline", func(b *testing.B) { each(b, arena(b, "skyline")) })
	b.Run("citadel", func(b *testing.B) { each(b, arena(b, "citadel")) })
	b.Run("topple", func(b *testing.B) { each(b, arena(b, "topple")) })
	b.Run("10-citadels", func(b *testing.B) { each(b, sprawl(b, 5, 2)) })
	b.Run("156-citadels", func(b *testing.B) { each(b, sprawl(b, 12, 13)) })
}

// BenchmarkSurvey is what bots add to the start of a match.
func BenchmarkSurvey(b *testing.B) {
	benchmarkArenas(b, func(b *testing.B, content *sim.Content) {
		m := newMatch(b, content, crowd(content, sim.DefaultMode, 16, 1))
		for b.Loop() {
			bot.New(m.Sim, 1)
		}
	})
}

// BenchmarkPlay is a tick of a bot match. It reports the bots' part of it too.
func BenchmarkPlay(b *testing.B) {
	benchmarkArenas(b, func(b *testing.B, content *sim.Content) {
		for _, bots := range []int{4, 16} {
			b.Run(fmt.Sprint(bots), func(b *testing.B) {
				setup := crowd(content, sim.DefaultMode, bots, 1)
				setup.Length = sim.MaxLength
				m := newMatch(b, content, setup)
				var thinking time.Duration
				for b.Loop() {
					start := time.Now()
					m.think()
					thinking += time.Since(start)
					m.Step(m.world, m.inputs)
				}
				b.ReportMetric(float64(thinking.Nanoseconds())/float64(b.N), "bots-ns/op")
			})
		}
	})
}
