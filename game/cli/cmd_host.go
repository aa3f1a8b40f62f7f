//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ringout/assets"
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
	commands, err := c.roomCommands(launch.Library)
	if err != nil {
		return err
	}
	botsOnly := c.people(1) == 0
	c.Watch = c.Watch || botsOnly

	conn, err := c.connect(server.NewRoom(), true)
	if err != nil {
		return err
	}
	defer leave(conn)
	if len(c.Characters) > 0 && !c.Watch { // the flag overrules the profile
		commands = append(commands, lobby.SetCharacter{Card: lobby.CardID{Member: conn.Me()}})
	}
	// Whoever follows the link should find the room as the flags ask.
	if err := sendAndWait(conn, commands...); err != nil {
		return err
	}
	if c.Headless && botsOnly {
		if err := sendAndWait(conn, lobby.Start{Options: conn.State().Options}); err != nil {
			return err
		}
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

// roomCommands set a new room up as the flags ask.
func (c *hostCmd) roomCommands(lib *assets.Library) ([]lobby.Command, error) {
	people := c.people(1)
	options, bots, err := c.commands(lib, people)
	if err != nil {
		return nil, err
	}
	choose := lobby.Choose{Options: options} // a public room's server finds the content, which may be only there
	if !c.Public {
		if choose, err = c.withContent(lib, options); err != nil {
			return nil, err
		}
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
	return commands, nil
}

// sendAndWait gives commands to a room that has refused none yet, and waits for the server's answer.
func sendAndWait(conn *game.Connection, commands ...lobby.Command) error {
	if err := conn.SendAll(commands...); err != nil {
		return err
	}
	confirmed := func() bool { return conn.Client.Status().Unconfirmed == 0 }
	if err := conn.Await(context.Background(), confirmed); err != nil {
		return err
	}
	if status := conn.Status(); status.Notices > 0 {
		return errors.New(status.Notice)
	}
	return nil
}
