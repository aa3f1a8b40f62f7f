package scenes_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ringout/input"
	"ringout/scenes/hotseat"
	"ringout/sim"
)

func inLobby(t *testing.T) *hotseat.Couch {
	c := hotseat.New(t)
	c.Click("Lobby")
	c.Expect("lobby")
	return c
}

func devices(c *hotseat.Couch) (names []string) {
	for _, seat := range c.App.Report().Seats {
		names = append(names, seat.Device)
	}
	return names
}

func TestEachGuestSteersOnlyTheirOwnCard(t *testing.T) {
	c := inLobby(t)
	pad := c.Plug("twin")
	c.Frames(1)
	c.Keys("Period")
	c.Buttons(pad, input.PadBottom)
	c.Expect("lobby") // the presses that took seats did not also press Start

	c.Keys("ArrowRight")
	c.Buttons(pad, input.DpadDown, input.DpadRight)
	if got := c.Selected().Name; got != "Start" {
		t.Errorf("guests moved the selection to %q", got)
	}
	c.Buttons(pad, input.PadStart)
	c.Expect("match")
	stage, _ := c.App.Match()
	want := []sim.Seat{
		{Name: "Player 1", Character: "ranger"},
		{Name: "Player 2", Character: c.Library.Characters[1].Name, Colour: 1},
		{Name: "Player 3", Character: "ranger", Colour: 3},
		{Name: "Bolt", Character: "ranger", Colour: 2, Level: sim.Normal},
	}
	if len(stage.Seats) != len(want) {
		t.Fatalf("%d seats, want bots to make up four", len(stage.Seats))
	}
	for i, seat := range stage.Seats {
		if !reflect.DeepEqual(seat.Seat, want[i]) {
			t.Errorf("seat %d is %+v, want %+v", i, seat.Seat, want[i])
		}
	}
}

func TestEightCanSitAndTheNinthIsTold(t *testing.T) {
	c := inLobby(t)
	c.Keys("Period", "Digit3")
	for range 6 {
		pad := c.Plug("twin")
		c.Frames(1)
		c.Buttons(pad, input.PadBottom)
	}
	if !c.Says("Every seat is taken") {
		t.Errorf("the lobby says %q", c.App.Report().Texts)
	}
	c.Keys("Enter")
	if got := devices(c); len(got) != 8 || got[7] != "Pad 5" {
		t.Errorf("seated: %q", got)
	}
}

func TestAGuestLeavesByGoingBackOrUnplugging(t *testing.T) {
	c := inLobby(t)
	bored, pulled, stays := c.Plug("a"), c.Plug("b"), c.Plug("c")
	c.Frames(1)
	c.Buttons(bored, input.PadBottom)
	c.Buttons(pulled, input.PadBottom)
	c.Buttons(stays, input.PadBottom)
	c.Buttons(bored, input.PadRight)
	c.Unplug(pulled)
	c.Frames(1)
	c.Expect("lobby")
	c.Keys("Enter")
	if got, want := devices(c), []string{"Keyboard and mouse", "Pad 3"}; !slices.Equal(got, want) {
		t.Errorf("seated: %q, want %q", got, want)
	}
}

func TestTheLobbysChoicesReachTheMatchAndAreKept(t *testing.T) {
	c := inLobby(t)
	c.Click("Mode")
	c.Click("brawl")
	c.Click("Map")
	for _, offer := range c.App.Report().Controls {
		if i, err := sim.Find(c.Library.Maps(), "map", offer.Name); err == nil {
			if modes := c.Library.Maps()[i].Modes; len(modes) > 0 && !slices.Contains(modes, "brawl") {
				t.Errorf("%s is offered for brawl, and suits %v", offer.Name, modes)
			}
		}
	}
	c.Point(640, 300)
	c.Wheel = -20
	c.Wait(time.Second)
	c.Click("gym")
	for _, name := range []string{"Length", "Bots", "Bot level", "Teams"} {
		c.Click(name)
	}
	c.Click("Level", 2)
	c.Click("Start")

	stage, _ := c.App.Match()
	if m := stage.Mode; m.Name != "brawl" || stage.Map.Name != "gym" || m.Length != 5*60*sim.TickRate {
		t.Errorf("%s on %s for %d ticks", m.Name, stage.Map.Name, m.Length)
	}
	var levels []sim.Level
	var teams []sim.Team
	for _, seat := range stage.Seats {
		levels, teams = append(levels, seat.Level), append(teams, seat.Team)
	}
	wantLevels := []sim.Level{sim.Person, sim.Expert, sim.Hard, sim.Hard, sim.Hard}
	if !slices.Equal(levels, wantLevels) || !slices.Equal(teams, []sim.Team{1, 2, 1, 2, 1}) {
		t.Errorf("levels %v, teams %v", levels, teams)
	}

	c.Keys("Escape")
	c.Click("Lobby")
	if got := c.Control("Map").Value; got != "Gym" {
		t.Errorf("back in the lobby the map is %q", got)
	}
}

func TestTheLobbySaysWhatTheCharacterBeingChosenIsLike(t *testing.T) {
	for _, size := range hotseat.Sizes {
		c := inLobby(t)
		c.Screen = input.Point{X: size.Width, Y: size.Height}
		c.Wait(time.Second)
		for range c.Library.Characters {
			row := c.Control("Character")
			c.Point(row.X, row.Y)
			c.Keys(input.MouseLeft)
			shown := func(who sim.Character) bool { return who.Title == c.Control("Character").Value }
			about := c.Library.Characters[slices.IndexFunc(c.Library.Characters, shown)].About
			if report := c.App.Report(); !c.Says(about) || len(report.Clipped) > 0 {
				t.Errorf("%s: want %q among %q, and none clipped of %q", size.Name, about, report.Texts, report.Clipped)
			}
		}
	}
}

// Whatever is pressed, nothing panics and every match that starts is sound.
func TestMashingButtonsBreaksNothing(t *testing.T) {
	keys := []input.Control{
		"Enter", "Escape", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "W", "S", "A", "D", "E",
		"Backspace", "Period", "Comma", "Digit3", "Digit2", "Space",
	}
	buttons := []input.Control{
		input.PadBottom, input.PadRight, input.DpadUp, input.DpadDown, input.DpadRight, input.PadLeft,
	}
	c := inLobby(t)
	pad := c.Plug("twin")
	rapid.Check(t, func(t *rapid.T) {
		for range 40 {
			switch controls := c.App.Report().Controls; {
			case c.App.Screen() == "title":
				c.Frames(1)
				c.Click("Lobby")
			case rapid.Bool().Draw(t, "click") && len(controls) > 0:
				p := controls[rapid.IntRange(0, 999).Draw(t, "control")%len(controls)]
				c.Point(p.X+p.W*rapid.Float64Range(-0.5, 0.5).Draw(t, "x"), p.Y)
				c.Keys(input.MouseLeft)
			default:
				pad.Tap(rapid.SampledFrom(buttons).Draw(t, "button"))
				c.Keys(rapid.SampledFrom(keys).Draw(t, "key"))
			}
			if c.Says("cannot start") {
				t.Fatalf("%q", c.App.Report().Texts)
			}
			if stage, _ := c.App.Match(); stage != nil {
				colours := map[uint8]bool{}
				for _, seat := range stage.Seats {
					colours[seat.Colour] = true
				}
				if len(colours) != len(stage.Seats) {
					t.Fatalf("a colour stands twice in %+v", stage.Seats)
				}
			}
		}
	})
}
