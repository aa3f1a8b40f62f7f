package match

import (
	"ringout/assets"
	"ringout/input"
	"ringout/scenes/play"
	"ringout/scenes/screen"
	"ringout/scenes/seating"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

// Config is what a match on this machine starts from.
type Config struct {
	Content  *sim.Content
	Setup    sim.Setup
	Devices  []input.Device // one for each person in Setup, past the agents' seats
	Agents   Agents
	TakeOver *TakeOver       // nil for a match from its beginning
	Back     screen.Action   // the way to where the match came from
	Onward   []screen.Action // as in screen.Exits
	// Rematch, if set, stands in for the same match with a new seed.
	Rematch func()
	// RoundEnded, if set, is told of each round but a preview's. What it says of the last is the results' Remark.
	RoundEnded func(*lobby.Match) (remark string)

	// A preview is one try at tuning content. It has no countdown to sit through, and
	// is not recorded, or an hour of them would push every real match out of the replays.
	Preview bool
	// OwnContent says that Content is not the library's, so a reload leaves the match alone.
	OwnContent bool
}

// Agents are the programs that play a match's first seats. They are started anew for a rematch.
type Agents struct {
	Count int
	Start session.AgentStarter
}

// TakeOver is the moment of a replay from which a match goes on.
type TakeOver struct {
	World  *sim.World
	Replay string // its name, if it is stored
	// Earlier is the series as it was before this round. Only its Played and Totals count.
	Earlier *lobby.Match
}

// Start opens a match on this machine, in place of any other.
func Start(ctx *screen.Context, config Config) (err error) {
	if config.TakeOver == nil { // or else the world's IDs belong to the content as it is
		if config.Content, err = assets.Trim(config.Content, assets.UsedBy(config.Setup)); err != nil {
			return err
		}
	}
	return start(ctx, config, nil)
}

func start(ctx *screen.Context, config Config, made *play.Prepared) error {
	var earlier *lobby.Match
	if config.TakeOver != nil {
		earlier = config.TakeOver.Earlier
	}
	series := session.NewSeries(config.Content, config.Setup, earlier)
	runner, err := config.run(ctx, series, made)
	if err != nil {
		return err
	}
	m := Open(ctx, runner, config.Devices)
	m.config, m.rounds.local = &config, series
	m.Follow(series.Room, series.Match())
	m.Exits.Rematch = func() { m.rematch(ctx) }
	m.Exits.Back, m.Exits.Onward = config.Back, config.Onward
	return nil
}

func (c *Config) run(ctx *screen.Context, series *session.Series, made *play.Prepared) (*play.Runner, error) {
	options, file := session.Options{Countdown: session.Countdown}, &screen.ReplayFile{}
	switch {
	case c.TakeOver != nil:
		options.From, file.TakeOver, file.Source = c.TakeOver.World, true, c.TakeOver.Replay
	case c.Preview:
		options.Countdown, file = 0, nil
	}
	open := c.opener(series, options)
	return play.Start{Content: c.Content, Setup: c.Setup, Open: open, Replay: file, Prepared: made}.Run(ctx)
}

// opener opens the round that is due.
func (c *Config) opener(series *session.Series, options session.Options) play.Opener {
	return func(given session.Options) (session.Session, error) {
		options.Record, options.Prepared, options.Agents = given.Record, given.Prepared, c.Agents.Start
		return series.Open(options)
	}
}

// Open shows any session's match, in place of any other, with a device for each of its seats.
func Open(ctx *screen.Context, runner *play.Runner, devices []input.Device) *Screen {
	_, again := screen.Find[*Screen](ctx)
	ctx.LeaveGameplay()
	runner.Assign(ctx.Hub, devices)
	if ctx.Frame.Handheld && ctx.UI.Tall() && !again {
		ctx.Toast("Turn sideways to see more of the arena.")
	}
	m := &Screen{Runner: runner, rounds: rounds{devices: devices}}
	quit := func() { seating.ConfirmLeaving(ctx, "Quit to the title?", ctx.Home) }
	m.Exits.Quit = screen.Action{ID: "quit", Label: "Quit to title", Do: quit}
	ctx.Push(m)
	m.animate(ctx)
	return m
}

// NotifyFailure tells the player why a match cannot start, unless err is nil.
func NotifyFailure(ctx *screen.Context, err error) {
	if err != nil {
		ctx.Notify("The match cannot start", err.Error())
	}
}

func (m *Screen) rematch(ctx *screen.Context) {
	config := *m.config
	if config.Rematch != nil {
		config.Rematch()
		return
	}
	config.Preview = false
	var made *play.Prepared
	switch next := &m.upcoming; {
	case config.TakeOver != nil:
		config.Setup.Seed = ctx.Seed()
	case m.Over() && next.job != nil && next.content == config.Content && next.setup.Series.Round <= 1:
		config.Setup = next.setup
		made = next.take(config.Content, config.Setup)
	default:
		config.Setup = lobby.FirstRound(config.Content, config.Setup, ctx.Seed())
	}
	NotifyFailure(ctx, start(ctx, config, made))
}

// Reload restarts a match of this machine's own on the new content. One that was
// taken over from a replay keeps the replay's.
func (m *Screen) Reload(ctx *screen.Context) error {
	if m.config == nil || m.config.TakeOver != nil || m.config.OwnContent {
		return nil
	}
	content, err := ctx.Library.ContentFor(m.config.Content.MapName(), assets.UsedBy(m.config.Setup))
	if err != nil {
		return err
	}
	m.config.Content = content
	if m.Over() { // the results stay until they have been read
		return nil
	}
	config := *m.config
	config.Setup, config.Preview = lobby.FirstRound(content, config.Setup, ctx.Seed()), true
	return Start(ctx, config)
}
