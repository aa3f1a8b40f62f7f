//go:build !js

package cli

import (
	"ringout/game"
	"ringout/game/agent"
	"ringout/input"
	"ringout/scenes"
	"ringout/scenes/match"
)

// windowFlags are those of every command that opens the game's window.
type windowFlags struct {
	Trace bool `help:"Print what each frame shows, as JSON lines."`
}

// openWindow runs the game until the player leaves. With no start, it opens at its title screen.
func (f windowFlags) openWindow(console *Console, launch game.Launch, start func(*scenes.App) error) error {
	launch.Start = start
	if f.Trace {
		launch.Trace = console.Out
	}
	return game.Open(launch)
}

// titleCmd is `ringout` alone.
type titleCmd struct {
	assetsFlag
	windowFlags
}

func (c *titleCmd) Run(console *Console) error {
	launch, err := game.NewLaunch(console.Say, c.Assets, "")
	if err != nil {
		return err
	}
	return c.openWindow(console, launch, nil)
}

type playCmd struct {
	MatchFlags
	trialFlags
	agentFlags
	Split bool `help:"Give each of 2 to 4 players a pane, in place of one shared camera."`
	windowFlags
}

func (c *playCmd) Run(console *Console) error {
	if c.Players != nil && *c.Players > input.MaxSeats {
		return usagef("--players: at most %d can play on one machine, not %d", input.MaxSeats, *c.Players)
	}
	people, err := c.seatAgents(&c.MatchFlags, 1)
	if err != nil {
		return err
	}
	launch, err := game.NewLaunch(console.Say, c.Assets, c.Map)
	if err != nil {
		return err
	}
	if c.Trial != "" {
		return c.playTrial(console, launch)
	}
	room, err := c.Lobby(launch.Library, people)
	if err != nil {
		return err
	}
	launch.Failure = c.failure
	agents := match.Agents{Count: len(c.Agent), Start: c.starter(agent.RealTime)}
	return c.openWindow(console, launch, func(app *scenes.App) error { return app.Play(room, agents, c.Split) })
}

func (c *playCmd) playTrial(console *Console, launch game.Launch) error {
	if len(c.Agent) > 0 {
		return usagef("--trial: an agent plays a trial with `ringout sim`")
	}
	if _, err := c.trialMatch(launch.Library, c.MatchFlags); err != nil {
		return err
	}
	return c.openWindow(console, launch, func(app *scenes.App) error { return app.PlayTrial(c.Trial) })
}
