package bot_test

import (
	"flag"
	"runtime"
	"slices"
	"testing"
	"time"

	"ringout/sim"
)

var benchSeed = flag.Uint64("bench-seed", 1, "of the matches that benchmarks play")

// BenchmarkWorstRollback finds the dearest 30 ticks in half a minute of hard bots on each arena, in
// its first mode and with up to 8 seats, and times a rollback over them: a restore, then a step and
// a save for each tick.
func BenchmarkWorstRollback(b *testing.B) {
	const depth, length, seats = 30, 30 * sim.TickRate, 8
	for _, arenaMap := range builtIn(b).Maps() {
		b.Run(arenaMap.Name, func(b *testing.B) {
			content := arena(b, arenaMap.Name)
			setup := crowd(content, arenaMap.Modes[0], min(arenaMap.MaxPlayers, seats), *benchSeed)
			for i := range setup.Seats {
				setup.Seats[i].Level = sim.Hard
			}
			m := newMatch(b, content, setup)
			inputs := make([][]sim.Input, length)
			for i := range inputs {
				m.step()
				inputs[i] = slices.Clone(m.inputs)
			}
			from := dearestRun(tickCosts(m, inputs), depth)
			m.Begin(m.world)
			for _, in := range inputs[:from] {
				m.Step(m.world, in)
			}

			start, saved, least := *m.world, new([depth]sim.World), time.Hour
			runtime.GC() // wasm finishes a collection only when idle, as a page is between frames and this never is
			for b.Loop() {
				for range 10 {
					began := time.Now()
					m.world.CopyFrom(&start)
					for i, in := range inputs[from : from+depth] {
						m.Step(m.world, in)
						saved[i].CopyFrom(m.world)
					}
					least = min(least, time.Since(began))
				}
			}
			b.ReportMetric(float64(least.Microseconds()), "µs/worst-rollback")
		})
	}
}

// tickCosts replays a match twice and keeps each tick's lesser time, so that the dearest is not the machine's doing.
func tickCosts(m *match, inputs [][]sim.Input) []time.Duration {
	costs := slices.Repeat([]time.Duration{time.Hour}, len(inputs))
	for range 2 {
		m.Begin(m.world)
		for i, in := range inputs {
			began := time.Now()
			m.Step(m.world, in)
			costs[i] = min(costs[i], time.Since(began))
		}
	}
	return costs
}

// dearestRun is the start of the run of costs, of a given length, that has the largest sum.
func dearestRun(costs []time.Duration, length int) (from int) {
	var sum, most time.Duration
	for i, cost := range costs {
		sum += cost
		if i >= length {
			sum -= costs[i-length]
		}
		if i >= length-1 && sum > most {
			from, most = i+1-length, sum
		}
	}
	return from
}
