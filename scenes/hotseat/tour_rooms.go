package hotseat

import (
	"strconv"
	"strings"
	"time"

	"ringout/scenes/online"
	"ringout/sim"
	"ringout/sim/lobby"
)

// tourRooms visits the room browser, and the pages on which a room talks and is run.
func (c *Couch) tourRooms(size Size, look func(c *Couch, stop string)) {
	visit := func(stop string, presses ...string) {
		c.t.Helper()
		for _, name := range presses {
			c.Wait(time.Second / 2)
			c.Choose(name)
		}
		c.Wait(time.Second)
		look(c, stop)
	}
	room, ctx := NewServer(c), c.App.Context()
	room.List.Pages = 20
	for i := range 6 {
		mode, arena := c.Library.Modes[i], c.Library.Maps()[i]
		listing := lobby.Listing{
			ModeTitle: mode.Title, Map: arena.Name, MapTitle: arena.Title,
			Players: 16 - 3*i, Seats: 16, Playing: i%2 == 0, Open: i > 0,
		}
		room.List.Rooms = append(room.List.Rooms,
			online.ListedRoom{Listing: listing, Link: strconv.Itoa(i), Ping: 2 + 45*i, Nearby: i == 0})
	}
	ctx.Home()
	online.Entry(room).Open(ctx)
	visit("online")

	c.Choose("Open a room")
	c.Reach("lobby")
	talker, other := room.Add("Wilhelmina Mango"), room.Add("Bob")
	room.Add()
	room.Apply(room.Me, lobby.Kick{Member: room.Add("Pest")}, lobby.SetPublic{Public: true})
	room.Apply(talker, lobby.SetReady{Ready: true}, lobby.Vote{Map: "skyline"})
	visit("room-public")
	visit("vote", "Vote on map")
	visit("chat-empty", "Back", "Chat")
	room.Apply(other, lobby.Say{Text: "Hello!"})
	room.Apply(talker, lobby.Say{Text: strings.Repeat("Who is for one more? ", 9)})
	visit("chat", "Good game!")
	c.Choose("Back")
	options := room.State.Options
	options.Mode, options.Suggested = sim.DefaultMode, false
	room.Apply(room.Me, lobby.Choose{Options: options}, lobby.Start{Options: options})
	c.Reach("match")
	c.Keys("Escape")
	c.Use(size)
	visit("room-pause")
	visit("members", "Room")
	visit("member", "Bob")
	visit("chat-in-fight", "Back", "Back", "Chat")
}
