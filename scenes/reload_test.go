package scenes_test

import (
	"testing"
	"testing/fstest"
	"time"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/scenes/hotseat"
	"ringout/sim"
	"ringout/sim/fixed"
)

func withRanger(text string) (*assets.Library, error) {
	return assets.LoadAloneFS(frozen.Files(),
		fstest.MapFS{"characters/ranger.toml": {Data: []byte("extends = 'ranger'\n" + text)}})
}

func TestChangedContentRestartsTheMatchAndBrokenContentDoesNot(t *testing.T) {
	var files []*hotseat.Recording
	c := hotseat.New(t, hotseat.RecordTo(&files))
	c.Keys("Enter")
	c.Fight()
	c.App.Reload(withRanger("helth.full = 7"))
	c.Wait(20 * time.Second)
	if wantTexts(t, c, `ranger.toml:2: unknown field "helth"`); c.App.Screen() != "match" || c.View().Tick < 1200 {
		t.Fatalf("the match was disturbed: tick %d, on the %s screen", c.View().Tick, c.App.Screen())
	}

	c.Keys("Escape") // as going to the editor does
	wantTexts(t, c, "Paused", "helth")
	c.App.Reload(withRanger("health.full = 7"))
	c.Frames(10)
	if tick := c.View().Tick; tick < 5 || tick > 15 || c.Brawler(0).Health != 7*fixed.One || c.Says("helth") ||
		len(c.App.Report().Seats) != 1 {
		t.Errorf("tick %d, with health %v and the texts %q", tick, c.Brawler(0).Health, c.App.Report().Texts)
	}
	c.Keys("Escape")
	if c.Click("Restart"); len(files) != 2 {
		t.Errorf("%d matches were recorded, want the first and the last", len(files))
	}
}

func TestAMatchWhoseMapIsGoneIsLeftAlone(t *testing.T) {
	c := hotseat.New(t)
	c.Play(hotseat.People(2))
	c.App.Reload(frozen.Library(), nil)
	c.Frames(1)
	if wantTexts(t, c, `unknown map "gym"`); c.View().Tick < 10 {
		t.Error("the match was restarted")
	}
}

func TestARematchHasTheContentThatWasSavedDuringTheResults(t *testing.T) {
	c := hotseat.New(t)
	content, _ := c.Library.Content("skyline")
	setup := hotseat.People(1)
	setup.Length = sim.TickRate
	c.Start(content, setup, false)
	c.Reach("results")
	c.App.Reload(withRanger("health.full = 7"))
	c.Frames(1)
	c.Click("Rematch")
	if c.Fight(); c.Brawler(0).Health != 7*fixed.One {
		t.Errorf("the rematch has a health of %v, want 7", c.Brawler(0).Health)
	}
}
