//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ringout/game"
	"ringout/game/net/protocol"
	"ringout/sim/lobby"
)

type hostCmd struct {
	URL    string `arg:"" help:"Address of the server."`
	Public bool   `help:"List the room for strangers. It then plays the server's own content."`
	MatchFlags
	guestFlags
}

func (c *hostCmd) Run(console *Console) error {
	server, err := protocol.ParseServer(c.URL)
	if err != nil {
		return err
	}
	launch, err := game.NewLaunch(console.Say, c.Assets, c.Map)
	if err != nil {
		return err
	}
	people := c.people(1)
	choose, bots, err := c.commands(launch.Library, people)
	if err != nil {
		return err
	}
	// With a window the host can press Start, so only a number that was asked for starts the match.
	if c.Headless || c.Players != nil {
		choose.Options.AutoStart = people
	}
	if c.Public && c.Bots == nil && c.Players == nil { // their number is left open, so that they give way to people
		bots = slices.DeleteFunc(bots, func(command lobby.Command) bool {
			_, counts := command.(lobby.SetBots)
			return counts
		})
	}
	commands := append([]lobby.Command{choose}, bots...)
	if c.Public { // first, so that the match chosen is the server's own
		commands = slices.Insert(commands, 0, lobby.Command(lobby.SetPublic{Public: true}))
	}
	if c.Headless && people == 0 {
		commands = append(commands, lobby.Start{Options: choose.Options})
	}
	c.Watch = c.Watch || people == 0

	conn, err := c.connect(server.NewRoom(), true)
	if err != nil {
		return err
	}
	defer leave(conn)
	if err := conn.SendAll(commands...); err != nil {
		return err
	}
	// Whoever follows the link should find the room as the flags ask.
	confirmed := func() bool { return conn.Client.Status().Unconfirmed == 0 }
	if err := conn.Await(context.Background(), confirmed); err != nil {
		return err
	}
	if status := conn.Status(); c.Public && status.Notices > 0 {
		return errors.New(status.Notice)
	}
	if c.Public && len(c.Assets) > 0 {
		console.Say("a public room plays the server's own content, and not that of --assets")
	}
	fmt.Fprintln(console.Out, conn.Address())
	if c.Headless {
		return playHeadless(console, conn)
	}
	return c.openRoom(console, conn, launch)
}
