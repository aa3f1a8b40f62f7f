package scenes_test

import (
	"testing"
	"time"

	"ringout/input"
	"ringout/input/virtual"
	"ringout/scenes/hotseat"
	"ringout/scenes/settings"
)

// hand is one way of working the menus.
type hand struct {
	choose      func(name string)
	back, pause func()
}

// steer brings the selection to a control with nothing but four directions.
func steer(t *testing.T, c *hotseat.Couch, name string, press func(direction int)) {
	t.Helper()
	for range 60 {
		from, to := c.Selected(), c.Control(name)
		switch {
		case from.Name == name:
			return
		case from.Group != to.Group || to.Y > from.Y+from.H/2:
			press(3)
		case to.Y < from.Y-from.H/2:
			press(2)
		case to.X < from.X:
			press(0)
		default:
			press(1)
		}
	}
	t.Fatalf("cannot reach %q on the %s screen", name, c.App.Screen())
}

func padHand(t *testing.T, c *hotseat.Couch, pad *virtual.Pad) hand {
	dpad := []input.Control{input.DpadLeft, input.DpadRight, input.DpadUp, input.DpadDown}
	return hand{func(name string) {
		steer(t, c, name, func(d int) { c.Buttons(pad, dpad[d]) })
		c.Buttons(pad, input.PadBottom)
	}, func() { c.Buttons(pad, input.PadRight) }, func() { c.Buttons(pad, input.PadStart) }}
}

var hands = map[string]func(*testing.T, *hotseat.Couch) hand{
	"mouse": func(_ *testing.T, c *hotseat.Couch) hand {
		return hand{func(name string) { c.Click(name) }, func() { c.Click("Back") }, func() { c.Keys("Escape") }}
	},
	"touch": func(_ *testing.T, c *hotseat.Couch) hand {
		return hand{func(name string) { c.Poke(name) }, func() { c.Poke("Back") }, func() {
			layout, _ := c.App.Hub().TouchControls()
			c.PokeAt(layout.Buttons[len(layout.Buttons)-1].Centre)
		}}
	},
	"keyboard": func(t *testing.T, c *hotseat.Couch) hand {
		arrows := []input.Control{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"}
		return hand{func(name string) {
			steer(t, c, name, func(d int) { c.Keys(arrows[d]) })
			c.Keys("Enter")
		}, func() { c.Keys("Escape") }, func() { c.Keys("Escape") }}
	},
	"pad": func(t *testing.T, c *hotseat.Couch) hand {
		pad := c.Plug("Xbox")
		c.Frames(1)
		return padHand(t, c, pad)
	},
}

func TestEveryScreenWorksWithEachDeviceAlone(t *testing.T) {
	const back, pause = "<", "||"
	tour := [][2]string{
		{"Settings", "settings"}, {"Vsync", "settings"}, {"Controls", "controls"}, {"Reset", "dialog"},
		{"Cancel", "controls"},
		{back, "settings"}, {back, "title"},
		{"Lobby", "lobby"}, {"Mode", "gallery"}, {"deathmatch", "lobby"}, {"Map", "gallery"}, {back, "lobby"},
		{"Character", "lobby"}, {"Start", "match"}, {pause, "pause"}, {"Settings", "settings"}, {back, "pause"},
		{"Resume", "match"}, {pause, "pause"}, {"Quit to title", "title"}, {"Quit", "title"},
	}
	for name, pickUp := range hands {
		t.Run(name, func(t *testing.T) {
			c := hotseat.New(t)
			h := pickUp(t, c)
			for _, step := range tour {
				switch step[0] {
				case back:
					h.back()
				case pause:
					h.pause()
				default:
					h.choose(step[0])
				}
				c.Expect(step[1])
				if stage, _ := c.App.Match(); stage != nil &&
					(stage.Mode.Name != "deathmatch" || stage.Seats[0].Character == "ranger") {
					t.Fatalf("playing %s as %s", stage.Mode.Name, stage.Seats[0].Character)
				}
			}
			if saved, _ := settings.Parse(c.Saved); saved.VSync || !c.App.Quitting() {
				t.Errorf("vsync is saved as %v, and quitting is %v", saved.VSync, c.App.Quitting())
			}
		})
	}
}

func TestHintsNameTheButtonsOfTheDeviceInHand(t *testing.T) {
	c := hotseat.New(t)
	c.Click("Settings")
	if !c.Says("Esc Back") {
		t.Errorf("with a keyboard: %q", c.App.Report().Texts)
	}
	pad := c.Plug("DualSense")
	c.Frames(1)
	c.Buttons(pad, input.DpadDown)
	if !c.Says("Cross Select Circle Back") {
		t.Errorf("with a pad: %q", c.App.Report().Texts)
	}
}

func TestAWornStickMovesNoSelection(t *testing.T) {
	c := hotseat.New(t)
	c.Plug("worn").LeftStick(0.2, -0.2)
	c.Wait(2 * time.Second)
	if got := c.Selected().Name; got != "Play" {
		t.Errorf("the selection drifted to %q", got)
	}
}

func TestRebindingNamesTheConflictAndIsKept(t *testing.T) {
	c := hotseat.New(t)
	c.Click("Settings")
	c.Click("Controls")
	c.Click("Jump 1")
	c.Keys("F")
	if !c.Says("F is now Jump. It was Grenade") {
		t.Errorf("the screen says %q", c.App.Report().Texts)
	}
	again := hotseat.New(t, withSaved(t, c))
	again.Play(hotseat.People(1))
	again.Keys("F")
	if again.Brawler(0).Vel.Y <= 0 {
		t.Error("F does not jump in the next run")
	}
}

func TestAPadOfUnknownLayoutCanBeBoundByHand(t *testing.T) {
	plug := func(c *hotseat.Couch) *virtual.Pad {
		pad := c.Plug("oddity")
		pad.Standard = false
		c.Frames(2)
		return pad
	}
	c := hotseat.New(t)
	pad := plug(c)
	if !c.Says("unknown layout") {
		t.Errorf("the screen says %q", c.App.Report().Texts)
	}
	c.Click("Settings")
	c.Click("Controls")
	for c.Control("Device").Value != "Pad 1" {
		c.Click("Device")
	}
	c.Click("Bind all in turn")
	c.Buttons(pad, "Button21", "Button22", "Button23", "Button24", "Button25")
	c.Keys("Escape")
	c.Expect("controls")
	if c.App.Hub().Rebinding() {
		t.Error("Esc did not end the questions")
	}

	again := hotseat.New(t, withSaved(t, c))
	pad = plug(again)
	again.Play(hotseat.People(1))
	pad.Press("Button22", "Button25")
	again.Frames(5)
	if v := again.Brawler(0).Vel; v.X <= 0 || v.Y <= 0 {
		t.Errorf("the buttons bound to right and jump give a speed of %v", v)
	}
}

func TestSlidersAndTheNameAreSaved(t *testing.T) {
	c := hotseat.New(t)
	c.Click("Settings")
	c.Click("Name")
	c.Typed = []rune("Zoë d")
	c.Keys("D", "Backspace", "Backspace", "Enter")
	c.Expect("settings")
	for c.Selected().Name != "Music" {
		c.Typed = []rune("s")
		c.Keys("S")
	}
	c.Keys("ArrowRight")
	shake := c.Control("Shake")
	c.Point(shake.X+shake.W/4, shake.Y)
	c.Press(input.MouseLeft)
	c.Frames(2)
	c.Point(shake.X-shake.W, shake.Y)
	c.Frames(2)
	c.Release(input.MouseLeft)
	c.Frames(1)
	if s, _ := settings.Parse(c.Saved); s.Name != "Zoë" || s.Music != 60 || s.Shake != 0 {
		t.Errorf("saved %+v", s)
	}
}

func TestAPadCanTypeAName(t *testing.T) {
	c := hotseat.New(t)
	h := hands["pad"](t, c)
	for _, name := range []string{"Settings", "Name", "J", "O", "X", "Erase", "Done"} {
		h.choose(name)
	}
	h.back()
	h.choose("Play")
	if stage, _ := c.App.Match(); stage.Seats[0].Name != "Jo" {
		t.Errorf("playing as %q", stage.Seats[0].Name)
	}
}

func TestAPointerThatLiesOverQuitAtLaunchDoesNotSelectIt(t *testing.T) {
	c := hotseat.New(t)
	quit := c.Control("Quit")
	c.Point(quit.X, quit.Y) // the system tells where it is a frame late
	c.Wait(time.Second)
	if got := c.Selected().Name; got != "Play" {
		t.Errorf("%q is selected", got)
	}
	c.Point(quit.X+1, quit.Y)
	if c.Frames(1); c.Selected().Name != "Quit" {
		t.Error("pointing at Quit does not select it")
	}
}

func TestFullScreenIsNotOfferedWhereThereIsNone(t *testing.T) {
	c := hotseat.New(t)
	c.NoFullscreen = true
	c.Click("Settings")
	if c.Keys("F11"); c.Says("Full screen") || c.App.Settings().Fullscreen {
		t.Errorf("the settings say %q, and full screen is %v", c.App.Report().Texts, c.App.Settings().Fullscreen)
	}
}
