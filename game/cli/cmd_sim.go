//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"ringout/assets"
	"ringout/game/agent"
	"ringout/game/store"
	"ringout/game/trace"
	"ringout/scenes/play"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/replay"
	"ringout/sim/script"
	"ringout/sim/session"
	"ringout/sim/synctest"
)

type simCmd struct {
	MatchFlags
	trialFlags
	agentFlags
	Ticks    *sim.Tick  `placeholder:"N" help:"Stop after this many ticks, of all rounds together."`
	Script   string     `placeholder:"FILE" help:"Inputs for the players' seats; - reads standard input."`
	Trace    bool       `help:"Print every tick as a line of JSON."`
	Record   string     `placeholder:"FILE" help:"Save the match as a replay."`
	Synctest *sim.Ticks `placeholder:"N" help:"On every tick, roll back N ticks, step again and compare."`
}

// observer is told of each round and of its every frame, and then that there are no more.
type observer struct {
	round func(*lobby.Match, *sim.Sim)
	frame func(session.ConfirmedTick) error
	end   func() error
}

func (c *simCmd) Validate() error {
	if c.Ticks != nil && *c.Ticks < 0 {
		return fmt.Errorf("--ticks: %d is negative", *c.Ticks)
	}
	if c.Synctest != nil && (*c.Synctest < 1 || *c.Synctest > synctest.MaxDepth) {
		return fmt.Errorf("--synctest: it rolls back 1 to %d ticks, not %d", synctest.MaxDepth, *c.Synctest)
	}
	return nil
}

func (c *simCmd) Run(console *Console) error {
	lib, err := c.load(console)
	if err != nil {
		return err
	}
	people, err := c.seatAgents(&c.MatchFlags, 0)
	if err != nil {
		return err
	}
	started, err := c.firstMatch(lib, &c.MatchFlags, people)
	if err != nil {
		return err
	}
	m := new(*started)
	if m.Content, err = assets.Trim(m.Content, assets.UsedBy(m.Setup)); err != nil {
		return err
	}
	inputs, err := c.readScript(m.Setup)
	if err != nil {
		return err
	}
	observers, err := c.observers(m, console)
	if err != nil {
		return err
	}
	series := session.NewSeries(m.Content, m.Setup, nil)
	err = c.play(series, inputs, observers)
	for _, o := range observers {
		err = cmp.Or(err, o.end())
	}
	if err != nil {
		return err
	}
	return trace.PrintSummary(console.Out, series.Match(), series.Round.World())
}

// play runs round after round, with no time between them. The script and the agents start again in each.
func (c *simCmd) play(series *session.Series, scripted *script.Script, observers []observer) (failed error) {
	options := session.Options{Agents: c.starter(agent.Lockstep)}
	if len(observers) > 0 {
		options.Record = func(f session.ConfirmedTick) {
			for _, o := range observers {
				failed = cmp.Or(failed, o.frame(f))
			}
		}
	}
	var played sim.Tick
	goesOn := func() bool { return failed == nil && (c.Ticks == nil || played < *c.Ticks) }
	for series.Due() {
		m := series.Match()
		rules, err := sim.New(m.Content, m.Setup)
		if err != nil {
			return err
		}
		for _, o := range observers {
			o.round(m, rules)
		}
		round, err := series.Open(options)
		if err != nil {
			return err
		}
		world, inputs := series.Round.World(), make([]sim.Input, len(c.Agent)+len(round.Seats()))
		for ; world.Phase != sim.Over && goesOn(); played++ {
			scripted.Inputs(world.Tick+1, inputs)
			round.Advance(inputs[len(c.Agent):])
			failed = cmp.Or(failed, round.Status().Err)
		}
		series.Round.Close()
		if goesOn() {
			series.SkipIntermission()
		}
	}
	return failed
}

// readScript gives an empty script when none is named.
func (c *simCmd) readScript(setup sim.Setup) (*script.Script, error) {
	players := 0
	for players < len(setup.Seats) && takesScript(&setup.Seats[players]) {
		players++
	}
	if c.Script == "" {
		return script.Parse("", nil, players)
	}
	file := os.Stdin
	if c.Script != "-" {
		var err error
		if file, err = os.Open(c.Script); err != nil {
			return nil, fmt.Errorf("--script: %w", err)
		}
		defer file.Close()
	}
	text, err := io.ReadAll(io.LimitReader(file, script.MaxSize+1))
	if err != nil {
		return nil, fmt.Errorf("--script: %w", err)
	}
	return script.Parse(c.Script, text, players)
}

func (c *simCmd) observers(m *lobby.Match, console *Console) ([]observer, error) {
	var all []observer
	if c.Trace {
		lines := trace.NewWriter(console.Out, new(sim.Stage))
		all = append(all, observer{
			round: func(_ *lobby.Match, rules *sim.Sim) { lines.NextRound(rules.Stage()) },
			frame: func(f session.ConfirmedTick) error { return lines.Add(f.View) },
			end:   lines.Flush,
		})
	}
	if c.Synctest != nil {
		var test *synctest.Test
		all = append(all, observer{
			round: func(_ *lobby.Match, rules *sim.Sim) { test = synctest.New(rules, *c.Synctest) },
			frame: func(f session.ConfirmedTick) error { return test.Check(f.Inputs, f.World, f.View.Events) },
			end:   func() error { return nil },
		})
	}
	if c.Record != "" {
		recorder, err := recordTo(c.Record, m, console)
		if err != nil {
			return nil, fmt.Errorf("--record: %w", err)
		}
		all = append(all, recorder)
	}
	return all, nil
}

// recordTo leaves the replay undated, so that one match always gives one file.
// A replay that is full stops there, and the match goes on.
func recordTo(path string, m *lobby.Match, console *Console) (observer, error) {
	file, err := store.CreateReplayFile(path)
	if err != nil {
		return observer{}, err
	}
	recorder := play.NewRecorder(file, m.Content, m.Setup, 0)
	round := func(next *lobby.Match, _ *sim.Sim) {
		if next.Setup.Series.Round > m.Setup.Series.Round {
			recorder.NextRound(next.Content, next.Setup)
		}
	}
	add := func(f session.ConfirmedTick) error {
		recorder.Add(f)
		return nil // end reports any failure
	}
	end := func() error {
		switch err := recorder.Finish(); {
		case errors.Is(err, replay.ErrFull):
			console.Say("%s: %v", path, err)
		case err != nil:
			file.Abandon()
			return err
		}
		return file.Commit()
	}
	return observer{round, add, end}, nil
}
