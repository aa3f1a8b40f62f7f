package hotseat

import (
	"strconv"
	"testing"
	"time"

	"ringout/input"
	"ringout/scenes"
	"ringout/scenes/mods"
	"ringout/scenes/people"
	"ringout/scenes/settings"
	"ringout/sim"
	"ringout/sim/lobby"
)

// Size is a screen that the game must look right on.
type Size struct {
	Name          string
	Width, Height float64
	Phone         bool
}

// Sizes are the smallest and largest screens, and the widest and tallest. The phones
// are what a small one's browser leaves, at two pixels to one of the page.
var Sizes = []Size{
	{"360p", 640, 360, false}, {"720p", 1280, 720, false}, {"4k", 3840, 2160, false}, {"ultrawide", 2560, 1080, false},
	{"phone", 1500, 684, true}, {"upright", 780, 1328, true},
}

// Use gives the game a screen of a size. A phone is touched once, so that fingers are the device in hand.
func (c *Couch) Use(size Size) {
	c.Screen = input.Point{X: size.Width, Y: size.Height}
	if size.Phone {
		c.Density, c.Handheld = 2, true
		c.PokeAt(input.Point{})
	}
}

func someProfiles(h *scenes.Host) {
	veteran := people.Record{Matches: 1204, Wins: 377, Knockouts: 10452, Deaths: 9981}
	h.Profiles = people.Profiles{
		{Name: "Ann", Colour: 3, Hat: "wizard", Record: people.Record{Matches: 12, Wins: 5, Knockouts: 96, Deaths: 80}},
		{Name: "Wilhelmina Mango", Colour: 10, Record: veteran},
	}
}

// Tour takes a new game through its screens at a size, and has each looked at once
// it has settled.
func Tour(t testing.TB, size Size, look func(c *Couch, stop string), setUp ...func(*scenes.Host)) {
	t.Helper()
	tourMods(t, size, look, setUp)
	saved := new(TrialStore)
	setUp = append(setUp, Shipped(t), saved.Career, Mods(mods.NewManager(Packs{})), Gauntlet(someRuns()), someProfiles)
	c := New(t, append(setUp, func(h *scenes.Host) {
		withEditor(h)
		h.SaveGIF = func(time.Time, []byte) (string, error) { return "highlight.gif", nil }
		if !size.Phone {
			WithPhones(h)
		}
	})...)
	c.Use(size)
	visit := func(stop string, presses ...string) {
		t.Helper()
		for _, name := range presses {
			c.Frames(1)
			c.Choose(name)
		}
		c.Wait(time.Second)
		look(c, stop)
	}
	pause := func() {
		if layout, shown := c.App.Hub().TouchControls(); shown {
			c.PokeAt(layout.Buttons[len(layout.Buttons)-1].Centre)
		} else {
			c.Keys("Escape")
		}
	}

	c.Wait(4 * time.Second)
	visit("title")
	c.tourSolo(saved, visit, pause)
	c.tourGauntlet(visit)
	c.tourEditor(visit)
	visit("settings", "Settings")
	if size.Phone {
		visit("keyboard", "Name")
		c.Choose("Done")
	}
	visit("accessibility", "Accessibility")
	visit("controls", "Back", "Controls")
	if size.Phone {
		visit("controls-keys", "Device")
	}
	visit("rebinding", "Jump 1")
	c.Wait(6 * time.Second)
	visit("dialog", "Reset")
	visit("lobby", "Cancel", "Back", "Back", "Lobby")
	if !size.Phone {
		c.tourPhones(visit)
	}
	visit("profiles", "Name")
	c.Choose("Ann")
	visit("modes", "Mode")
	visit("maps", "Back", "Map")
	visit("variants", "Back", "Variants", "low-gravity")
	visit("countdown", "Back", "Start")
	c.Wait(4 * time.Second)
	visit("match")
	pause()
	visit("pause")
	c.Choose("Lobby")
	c.App.Context().Camera = settings.SplitCamera
	for i, key := range []input.Control{"Period", "Digit3"} {
		c.Frames(1)
		c.Keys(key)
		c.Use(size) // the page is laid out for the device in hand
		c.Choose("Start")
		c.Wait(4 * time.Second)
		c.Expect("match")
		visit("split-" + strconv.Itoa(i+2))
		pause()
		c.Choose("Lobby")
	}
	visit("lobby-8", "Teams", "Bots", "Bots", "Bots", "Bots")
	visit("lobby-16", "Bots", "Bots", "Bots", "Bots", "Bots", "Bots", "Bots", "Bots")

	for _, n := range []int{4, sim.MaxPlayers} {
		setup := People(n)
		setup.Length = 12 * sim.TickRate
		for i := 1; i < n; i++ {
			setup.Seats[i].Level, setup.Seats[i].Name = sim.Hard, lobby.BotName(i)
		}
		for i := 0; n > 4 && i < n; i++ {
			setup.Seats[i].Team = sim.Team(1 + i%2)
		}
		c.Play(setup)
		c.Reach("results")
		visit("results-" + strconv.Itoa(n))
	}

	duel := People(2)
	duel.Mode = "brawl"
	c.Play(duel)
	c.Press("A") // off the edge, life after life
	c.Until("a fall", func() bool { return c.Brawler(0).Status == sim.Dead })
	c.Use(size)
	visit("death")
	c.Until("the end", func() bool { return c.View().Phase == sim.Over })
	c.Release("A")
	c.Use(size)
	visit("instant-replay")
	c.Reach("results")
	c.Wait(time.Second)
	visit("results-2")
	visit("gif", "Save GIF")
	c.tourParty(size, look)

	c.App.Context().Home()
	room := NewServer(c)
	host := room.Add("Wilhelmina Mango", "")
	content, _ := c.Library.Content("skyline")
	options := lobby.Options{Mode: sim.DefaultMode, Map: "skyline", Teams: 2, Length: sim.TickRate}
	room.Apply(host, lobby.Choose{Options: options, Content: content}, lobby.SetBots{Count: 6})
	room.Apply(lobby.System, lobby.Disconnect{Member: room.Add("Bob")})
	room.Add()
	room.Enter()
	visit("room")
	visit("room-link", "QR code")
	c.Choose("Done")
	// The results cut a long name short on an upright phone, to keep their columns.
	room.Apply(host, lobby.Rename{Card: lobby.CardID{Member: host}, Name: "Wilma"}, lobby.Start{Options: options})
	c.Reach("results")
	visit("room-results")
	c.tourRooms(size, look)
}
