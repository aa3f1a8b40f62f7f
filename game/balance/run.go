package balance

import (
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"ringout/sim"
	"ringout/sim/bot"
)

// Run plays a plan on all cores. It calls played after each match, never twice at once.
func Run(p Plan, played func()) (*Report, error) {
	report, err := newReport(&p)
	if err != nil {
		return nil, err
	}
	play := func(i int) (*match, error) {
		m := p.match(i)
		return m, m.play()
	}
	err = playAll(p.Matches, play, func(m *match) {
		report.count(m)
		played()
	})
	if err != nil {
		return nil, err
	}
	return report, nil
}

// playAll makes n outcomes on all cores, and counts them one at a time.
func playAll[T any](n int, play func(i int) (T, error), count func(T)) error {
	var counting sync.Mutex
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() error {
			outcome, err := play(i)
			if err != nil {
				return err
			}
			counting.Lock()
			defer counting.Unlock()
			count(outcome)
			return nil
		})
	}
	return group.Wait()
}

// result is what a match leaves to count.
type result struct {
	won             []bool // by seat
	deaths          []sim.Event
	alive, charging int // ticks, of all the brawlers together
}

func (m *match) play() error {
	s, err := sim.New(&m.content, m.setup)
	if err != nil {
		return err
	}
	w, bots, inputs := new(sim.World), bot.New(s, m.setup.Seed), make([]sim.Input, len(m.players))
	agents := make([]*habitAgent, len(m.players))
	for i, p := range m.players {
		if p.habit != nil {
			agents[i] = &habitAgent{habit: p.habit, rules: s, world: w, seat: sim.PlayerID(i)}
			p.orders = p.habit.orders(&m.content.Map)
		}
		bots.Order(sim.PlayerID(i), p.orders)
	}
	s.Begin(w)
	for w.Phase != sim.Over {
		for i, p := range m.players {
			inputs[i] = bots.Input(w, sim.PlayerID(i), p.level)
			if agents[i] != nil {
				inputs[i] = agents[i].input(inputs[i])
			}
		}
		m.result.watch(w, s.Step(w, inputs), len(inputs))
	}
	for i := range inputs {
		m.result.won = append(m.result.won, w.Players[i].Fate == sim.Victor)
	}
	return nil
}

func (r *result) watch(w *sim.World, events []sim.Event, seats int) {
	for _, e := range events {
		if e.IsDeath() {
			r.deaths = append(r.deaths, e)
		}
	}
	for i := range seats {
		if w.Players[i].Status == sim.Alive {
			r.alive++
		}
		if w.Brawlers[i].Dash.Charge > 0 {
			r.charging++
		}
	}
}
