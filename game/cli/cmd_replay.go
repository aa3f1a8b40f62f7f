//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"os"

	"ringout/assets"
	"ringout/game"
	"ringout/game/trace"
	"ringout/scenes"
	"ringout/scenes/replays"
	"ringout/sim"
	"ringout/sim/replay"
	"ringout/sim/session"
)

type replayCmd struct {
	File   string `arg:"" help:"The replay."`
	Verify bool   `help:"Open no window: simulate the inputs again and compare the hashes."`
	Trace  bool   `help:"Open no window: print every tick as a line of JSON."`
}

func (c *replayCmd) Run(console *Console) error {
	r, err := c.read()
	if err != nil {
		return err
	}
	if !c.Verify && !c.Trace {
		launch, err := game.NewLaunch(console.Say, nil, "")
		if err != nil {
			return err
		}
		launch.Start = func(app *scenes.App) error { return replays.Watch(app.Context(), r) }
		return game.Open(launch)
	}
	if err := c.examine(r, console); err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	return nil
}

func (c *replayCmd) read() (*replay.Replay, error) {
	file, err := os.Open(c.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	r, err := replay.Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.File, err)
	}
	return r, nil
}

func (c *replayCmd) examine(r *replay.Replay, console *Console) error {
	if c.Trace {
		if err := traceReplay(r, console); err != nil {
			return err
		}
	}
	if c.Verify {
		if err := verifyReplay(r, console); err != nil {
			return err
		}
	}
	round := r.Last()
	last, err := round.View(round.Frames - 1)
	if err == nil && r.Cut {
		upTo := fmt.Sprintf("tick %d", last.Tick)
		if series := round.Setup.Series; series.On() {
			upTo += fmt.Sprintf(" of round %d", series.Round)
		}
		console.Say("%s: the replay is cut short; it plays up to %s", c.File, upTo)
	}
	return err
}

func traceReplay(r *replay.Replay, console *Console) error {
	lines := trace.NewWriter(console.Out, &r.Stage)
	for _, round := range r.Rounds {
		lines.NextRound(&round.Stage)
		for frame := range round.Frames {
			view, err := round.View(frame)
			if err == nil {
				err = lines.Add(view)
			}
			if err != nil {
				return cmp.Or(err, lines.Flush())
			}
		}
	}
	return lines.Flush()
}

func verifyReplay(r *replay.Replay, console *Console) error {
	if err := r.CheckRules(); err != nil {
		return err
	}
	content, err := assets.Unpack(r.Sources)
	if err != nil {
		return err
	}
	var world sim.World
	m, err := session.VerifySeries(content, r.Rounds, &world)
	if err != nil {
		return err
	}
	return trace.PrintSummary(console.Out, m, &world)
}
