//go:build !js

package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"ringout/game"
	"ringout/game/net/client"
	"ringout/game/net/protocol"
	"ringout/game/store"
	"ringout/game/trace"
	"ringout/scenes"
	"ringout/scenes/online"
	"ringout/scenes/play"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

type joinCmd struct {
	Link  string `arg:"" help:"Link to the room or, with --quick, address of a server."`
	Quick bool   `help:"Join the server's best public room, or open one."`
	guestFlags
}

func (c *joinCmd) Run(console *Console) error {
	conn, err := c.enter()
	if err != nil {
		return err
	}
	defer leave(conn)
	if c.Headless {
		return playHeadless(console, conn)
	}
	launch, err := game.NewLaunch(console.Say, nil, "")
	if err != nil {
		return err
	}
	return c.openRoom(console, conn, launch)
}

func (c *joinCmd) enter() (*game.Connection, error) {
	if c.Quick {
		server, err := protocol.ParseServer(c.Link)
		if err != nil {
			return nil, err
		}
		saved := store.Open()
		return awaitEntry(game.QuickPlay(saved, server, c.options(saved)))
	}
	address, err := protocol.ParseAddress(c.Link, protocol.Server{})
	if err != nil {
		return nil, err
	}
	return c.connect(address, false)
}

// guestFlags are those of everyone who enters a room, its host included.
type guestFlags struct {
	Name     string `help:"Name shown to the others (default: the one in the settings)."`
	Headless bool   `help:"Open no window: a bot plays the seat, and the summary is printed at the end."`
	Watch    bool   `help:"Take no seat."`
	NoUDP    bool   `help:"Keep to the WebSocket."`
	windowFlags
}

func (f *guestFlags) connect(address protocol.Address, create bool) (*game.Connection, error) {
	saved := store.Open()
	options := f.options(saved)
	options.Create = create
	return awaitEntry(game.Connect(saved, address, options))
}

func (f *guestFlags) options(saved *store.Store) client.Options {
	if !f.Headless {
		f.Name = cmp.Or(f.Name, saved.PlayerName())
	}
	options := client.Options{NoUDP: f.NoUDP}
	if !f.Watch {
		options.People = []lobby.Profile{saved.PeekProfiles().ForRoom(f.Name)}
	}
	return options
}

// awaitEntry waits to be let in, so that a bad link fails on the command line and opens no window.
func awaitEntry(conn *game.Connection) (*game.Connection, error) {
	return conn, conn.Await(context.Background(), func() bool { return conn.Status().Entered })
}

// leave waits for the server to hear of it, since the program is about to exit.
func leave(conn *game.Connection) {
	conn.Leave()
	_ = conn.Await(context.Background(), func() bool { return false }) // it ends with "you left the room"
}

func (f *guestFlags) openRoom(console *Console, conn *game.Connection, launch game.Launch) error {
	return f.openWindow(console, launch, func(app *scenes.App) error {
		online.Enter(app.Context(), game.Network(store.Open()), conn)
		return nil
	})
}

// playHeadless waits for the room's match, has a bot play it, and prints the summary.
func playHeadless(console *Console, conn *game.Connection) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	console.Say("waiting for the match to start")
	if err := conn.Await(ctx, func() bool { return conn.Match() != nil || conn.Status().Notices > 0 }); err != nil {
		return err
	}
	m := conn.Match()
	if m == nil {
		return errors.New(conn.Status().Notice)
	}
	now := time.Now()
	recorder := play.NewRecording(nil, store.Open().Record(now), m.Content, m.Setup, now)
	last, world, err := m.PlayToEnd(ctx, func(round *client.Match) session.Recorder {
		console.Say("playing %s on %s, in seats %v", round.Setup.Mode, round.MapName(), round.Seats)
		if round != m {
			recorder.NextRound(round.Content, round.Setup)
		}
		return recorder.Add
	})
	if err := recorder.Close().Wait(); err != nil {
		console.Say("ringout: %v", err)
	}
	if err != nil {
		return err
	}
	return trace.PrintSummary(console.Out, last, world)
}
