package lobby

import (
	"fmt"

	"ringout/input"
	"ringout/scenes/match"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
)

// Couch is the room of this machine alone, which lasts from one match to the next.
type Couch struct {
	*lobby.Local
	// Gauntlet opens that screen, which the lobby then offers among its modes. It may be nil.
	Gauntlet func(*screen.Context)

	ctx    *screen.Context
	screen *Screen
	truce  bool
	// The way out of the matches that it starts, and who plays their first seats.
	back   screen.Action
	agents match.Agents
}

// NewCouch seats one person against three bots.
func NewCouch(ctx *screen.Context) *Couch {
	c := &Couch{ctx: ctx}
	c.use(lobby.NewLocal(ctx.Seed, lobby.Profile{Name: ctx.Settings.Name}))
	return c
}

func (c *Couch) use(room *lobby.Local) {
	c.Local = room
	c.screen = New(c.ctx, c, nil)
	c.screen.state = room.State()
}

// Send implements lobby.Room. It also plays each match that is started.
func (c *Couch) Send(command lobby.Command) error {
	err := c.Local.Send(command)
	if _, starts := command.(lobby.Start); starts && err == nil {
		match.NotifyFailure(c.ctx, c.play())
	}
	return err
}

// Open opens the lobby, with the content as it now is and with someone in it.
func (c *Couch) Open(ctx *screen.Context) {
	c.back, c.agents = Return(ctx), match.Agents{}
	c.screen.gauntlet = c.Gauntlet
	c.screen.choose(ctx, c.State().Options)
	if len(c.State().People()) == 0 {
		c.screen.join(ctx, ctx.Hub.Last())
	}
	c.screen.controllers[0].profile = "" // to wear it afresh, since a trial's prize may have changed it
	c.screen.Open(ctx)
}

// QuickMatch starts a match against three bots, and leaves the lobby as it is.
func (c *Couch) QuickMatch(ctx *screen.Context) { c.Fight(ctx, false) }

// Fight is QuickMatch. With a truce the bots are easy, and leave the player alone until provoked.
func (c *Couch) Fight(ctx *screen.Context, truce bool) {
	quick := NewCouch(ctx)
	quick.screen.choose(ctx, lobby.Options{})
	if quick.truce = truce; truce {
		quick.screen.send(ctx, lobby.SetBotLevel{Level: sim.Easy})
	}
	match.NotifyFailure(ctx, quick.start(c.reopen(), match.Agents{}))
}

// Play makes a room the couch's own and goes straight into its match, dealing the devices out to its people.
// Agents take the first seats of that match and its rematches.
func (c *Couch) Play(room *lobby.Local, agents match.Agents) error {
	people := room.State().People()
	if len(people) > input.MaxSeats {
		return fmt.Errorf("at most %d can play on one machine, not %d", input.MaxSeats, len(people))
	}
	c.ctx.Home()
	c.use(room)
	c.screen.name = "" // the lobby, once it is opened, takes the name in the settings
	for i, d := range c.ctx.Hub.PickDevices(len(people)) {
		c.screen.controllerOf(people[i]).device = d
	}
	return c.start(c.reopen(), agents)
}

func (c *Couch) start(back screen.Action, agents match.Agents) error {
	c.back, c.agents = back, agents
	c.screen.wearProfiles(c.ctx)
	if err := c.Local.Send(lobby.Start{Options: c.State().Options}); err != nil {
		return err
	}
	return c.play()
}

func (c *Couch) play() error {
	m, agents := c.State().Match, c.agents
	config := match.Config{Content: m.Content, Setup: m.Setup, Devices: c.screen.Devices(m), Back: c.back}
	config.Onward = c.screen.Onward(c.ctx)
	config.Setup.Truce = c.truce
	if agents.Count > 0 {
		config.Agents, config.Devices = agents, c.ctx.Hub.PickDevices(len(config.Devices)-agents.Count)
	}
	return match.Start(c.ctx, config)
}

// reopen is the way to the lobby from a match that did not come through it.
func (c *Couch) reopen() screen.Action {
	action := Return(c.ctx)
	action.Do = func() {
		c.ctx.Home()
		c.Open(c.ctx)
	}
	return action
}

// Return is the way from a match back to the lobby that lies under it.
func Return(ctx *screen.Context) screen.Action {
	return screen.Action{ID: "lobby", Label: "Lobby", Do: ctx.LeaveGameplay}
}
