package scenes_test

import (
	"errors"
	"testing"
	"time"

	"ringout/input"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/online"
	"ringout/scenes/replays"
	"ringout/scenes/title"
	"ringout/sim"
	"ringout/sim/lobby"
)

// unreachable is a Network with nobody on it.
type unreachable struct{ *hotseat.Server }

func (unreachable) Host(string, []lobby.Profile) (online.Connection, error) {
	return nil, errors.New("no answer")
}

func (u unreachable) Join(string, string, []lobby.Profile) (online.Connection, error) {
	return u.Host("", nil)
}

func (u unreachable) Quick(string, []lobby.Profile) (online.Connection, error) {
	return u.Host("", nil)
}

func withEveryEntry(replay []byte) func(*scenes.Host) {
	return func(h *scenes.Host) {
		stored := memoryStore{map[string][]byte{"match": replay}, map[string]bool{}}
		h.Menu = []title.Entry{online.Entry(unreachable{hotseat.NewServer(nil)}), replays.Entry(stored, "A note.", nil)}
	}
}

func TestOnlineReplaysAndResultsWorkWithEachDeviceAlone(t *testing.T) {
	file, _ := botMatch(t, 2)
	for name, pickUp := range hands {
		t.Run(name, func(t *testing.T) {
			c := hotseat.New(t, withEveryEntry(file))
			h := pickUp(t, c)
			follow := func(choice, screen string) {
				t.Helper()
				if choice == "" {
					h.back()
				} else {
					h.choose(choice)
				}
				c.Reach(screen)
				c.Wait(time.Second)
			}
			follow("Online", "online")
			follow("Open a room", "dialog")
			follow("OK", "online")
			follow("", "title")
			follow("More", "more")
			follow("Replays", "replays")
			follow("match", "replay")
			follow("", "replays")
			follow("", "more")
			follow("", "title")

			setup := hotseat.People(1)
			setup.Length = 2 * sim.TickRate
			c.Play(setup)
			c.Reach("results")
			c.Wait(time.Second)
			follow("Rematch", "match")
			c.Reach("results")
			c.Wait(time.Second)
			follow("Quit to title", "title")
		})
	}
}

func TestTheTitleWithEveryDoorAndTheOnlineScreenFitEveryScreen(t *testing.T) {
	for _, size := range hotseat.Sizes {
		c := hotseat.New(t, withEveryEntry(nil))
		c.Screen, c.Handheld = input.Point{X: size.Width, Y: size.Height}, size.Phone
		for _, press := range []string{"Online", "Back"} {
			if c.Wait(time.Second); len(c.App.Report().Clipped) > 0 {
				t.Errorf("%s: the %s screen clips %q", size.Name, c.App.Screen(), c.App.Report().Clipped)
			}
			c.Poke(press)
		}
	}
}

func TestAPadFindsTheLobbyAndCanLeaveEveryQuestion(t *testing.T) {
	c := hotseat.New(t, withEveryEntry(nil))
	pad := c.Plug("Xbox")
	c.Frames(1)
	h := padHand(t, c, pad)
	if c.Buttons(pad, input.DpadDown); c.Selected().Name != "Lobby" {
		t.Errorf("down from Play is %q", c.Selected().Name)
	}
	h.choose("Settings")
	h.choose("Name")
	h.pause()
	c.Expect("settings")
	h.choose("Controls")
	h.choose("Bind all in turn")
	if c.Wait(7 * time.Second); !c.App.Hub().Rebinding() || c.Says("B Back") {
		t.Errorf("after skipping one action the screen says %q", c.App.Report().Texts)
	}
	if c.Wait(6 * time.Second); c.App.Hub().Rebinding() {
		t.Error("skipping two did not stop the questions")
	}
}

func TestAThumbThatNarrowlyMissesStillHits(t *testing.T) {
	c := hotseat.New(t)
	c.Screen, c.Handheld = input.Point{X: 844, Y: 350}, true
	c.Frames(1)
	c.Poke("Lobby")
	if row := c.Control("Mode"); row.H < 30 || c.Says("Letter keys") {
		t.Errorf("a row is %.0f pixels high, and the lobby says %q", row.H, c.App.Report().Texts)
	}
	back := c.Control("Back")
	c.PokeAt(input.Point{X: back.X + back.W/2 + 40, Y: back.Y})
	c.Expect("lobby")
	c.PokeAt(input.Point{X: back.X + back.W/2 + 8, Y: back.Y})
	c.Expect("title")
}
