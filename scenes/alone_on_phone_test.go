package scenes_test

import (
	"slices"
	"testing"

	"ringout/input"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/match"
	"ringout/scenes/people"
	"ringout/scenes/runs"
	"ringout/scenes/screen"
	"ringout/sim"
)

// touchControls lists what is on the screen, with Fire for the aiming stick.
func touchControls(c *hotseat.Couch) (actions []input.Action) {
	layout, _ := c.App.Hub().TouchControls()
	if !layout.Aim.Hidden {
		actions = append(actions, input.Fire)
	}
	for _, b := range layout.Buttons {
		if !b.Hidden {
			actions = append(actions, b.Action)
		}
	}
	return actions
}

func TestATrialShowsOnlyTheTouchControlsThatItUses(t *testing.T) {
	c := hotseat.New(t, hotseat.Shipped(t), new(hotseat.TrialStore).Career)
	c.Use(phones[0])
	for name, want := range map[string][]input.Action{
		"recoil":         {input.Fire, input.Pause},
		"lesson-parry":   {input.Jump, input.Dash, input.Pause},
		"chain-reaction": {input.Fire, input.Jump, input.Grenade, input.Pause},
		"last-stand":     {input.Fire, input.Jump, input.Dash, input.Grenade, input.Next, input.Pause},
	} {
		if err := c.App.PlayTrial(name); err != nil {
			t.Fatal(err)
		}
		if c.Frames(3); !slices.Equal(touchControls(c), want) {
			t.Errorf("%s has %v, want %v", name, touchControls(c), want)
		}
	}
	c.App.Context().Home()
	c.Frames(1)
	if c.Poke("Play"); len(touchControls(c)) != 7 {
		t.Errorf("the match after them has only %v", touchControls(c))
	}
}

func TestOnlyTheFirstFightByTouchHasATruce(t *testing.T) {
	c := hotseat.New(t, new(hotseat.TrialStore).Career)
	c.Use(phones[0])
	for _, want := range []bool{true, false} {
		c.Poke("Play")
		if m, _ := screen.Find[*match.Screen](c.App.Context()); m.Setup().Truce != want {
			t.Errorf("the truce is %v, want %v", !want, want)
		}
		c.App.Context().Home()
		c.Frames(1)
	}
}

func TestTheTitleLeavesTheMiddleOfAPhoneToTheFight(t *testing.T) {
	for _, size := range phones {
		c := hotseat.New(t, hotseat.Shipped(t), withEveryEntry(nil), new(hotseat.TrialStore).Career)
		c.Use(size)
		c.Poke("More")
		if c.Poke("Back"); c.Selected().Name != "Play" {
			t.Errorf("%s: %q stands out", size.Name, c.Selected().Name)
		}
		for _, p := range c.App.Report().Controls {
			if top, bottom := (p.Y-p.H/2)/size.Height, (p.Y+p.H/2)/size.Height; top < 0.65 && bottom > 0.2 {
				t.Errorf("%s: %q is from %.2f to %.2f of the way down", size.Name, p.Name, top, bottom)
			}
		}
	}
}

func TestAPhoneIsShownNoKeysAndNoPartner(t *testing.T) {
	c := hotseat.New(t, hotseat.Shipped(t), hotseat.Gauntlet(new(runs.Best)))
	c.Use(phones[1])
	c.Poke("Settings")
	if c.Says("Vsync") {
		t.Error("the settings offer vsync")
	}
	if c.Poke("Controls"); !c.Says("wherever your thumb lands") {
		t.Errorf("the controls are %q", c.App.Report().Texts)
	}
	for _, name := range []string{"Back", "Back", "Solo", "Gauntlet"} {
		c.Poke(name)
	}
	if c.Says("to join") {
		t.Error("the gauntlet asks for a partner")
	}
	c.Plug("pad")
	if c.Frames(2); !c.Says("to join") {
		t.Error("the gauntlet does not ask for whoever has the pad")
	}
}

func TestAHatThatIsWonIsWornEverywhereByAPlayerWithNoName(t *testing.T) {
	var saved people.Profiles
	launch := func() *hotseat.Couch {
		c := hotseat.New(t, hotseat.Shipped(t), new(hotseat.TrialStore).Career, hotseat.Gauntlet(new(runs.Best)),
			func(h *scenes.Host) {
				h.Profiles, h.Career.Progress.Welcomed = saved, true
				h.SaveProfiles = func(p people.Profiles) error { saved = p; return nil }
			})
		c.Use(phones[0])
		return c
	}
	wantHat := func(c *hotseat.Couch, presses ...string) {
		t.Helper()
		c.App.Context().Home()
		for _, name := range presses {
			c.Frames(1)
			c.Poke(name)
		}
		if stage, _ := c.App.Match(); stage.Seats[0].Hat != "mushroom" {
			t.Errorf("after %v the hat is %q", presses, stage.Seats[0].Hat)
		}
	}
	c := launch()
	c.Poke("Lobby")
	if err := c.App.PlayTrial("gallery"); err != nil {
		t.Fatal(err)
	}
	c.PlayGoldScript(sim.Tick(sim.MaxLength))
	c.Reach("trial-result")
	c.Poke("Wear it")
	wantHat(c, "Play")
	wantHat(c, "Lobby", "Start")
	wantHat(c, "Solo", "Gauntlet", "Start")
	wantHat(launch(), "Solo", "Trials", "gallery")
	wantHat(launch(), "Settings", "Name", "J", "Done", "Back", "Play")
}
