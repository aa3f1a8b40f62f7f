package scenes_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"ringout/input"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/settings"
	"ringout/sim"
)

func TestEnterStartsARumbleAgainstThreeBots(t *testing.T) {
	c := hotseat.New(t)
	if got := c.Selected().Name; got != "Play" {
		t.Fatalf("%q is selected, want Play", got)
	}
	c.Keys("Enter")
	c.Expect("match")
	stage, _ := c.App.Match()
	var levels []sim.Level
	for _, seat := range stage.Seats {
		levels = append(levels, seat.Level)
	}
	if want := []sim.Level{sim.Person, sim.Normal, sim.Normal, sim.Normal}; stage.Mode.Name != "rumble" ||
		!slices.Equal(levels, want) {
		t.Errorf("%s between %v, want rumble between %v", stage.Mode.Name, levels, want)
	}
}

func TestTheCountdownComesBeforeTheFirstTick(t *testing.T) {
	c := hotseat.New(t)
	c.Keys("Enter")
	c.Wait(time.Second / 2)
	for _, call := range []string{"3", "2", "1"} {
		if !slices.Contains(c.App.Report().Texts, call) || c.View().Tick != 0 {
			t.Errorf("on tick %d the screen says %q, want %s before tick 1", c.View().Tick, c.App.Report().Texts, call)
		}
		c.Wait(time.Second)
	}
	if !c.Says("Go!") || c.View().Tick == 0 {
		t.Errorf("on tick %d the screen says %q, want Go!", c.View().Tick, c.App.Report().Texts)
	}
}

// loseADuel has the first of two people walk off the edge, and waits for the bell.
func loseADuel(c *hotseat.Couch) {
	setup := hotseat.People(2)
	setup.Length = 4 * sim.TickRate
	c.Play(setup)
	c.Press("A")
	c.Until("the bell", func() bool { return c.View().Phase == sim.Over })
	c.Release("A")
}

func TestResultsFollowTheLastBlowAndOfferARematch(t *testing.T) {
	c := hotseat.New(t)
	loseADuel(c)
	c.Wait(time.Second)
	c.Expect("match")
	c.Until("the results", func() bool { return c.App.Screen() == "results" })
	c.Keys("Space")
	c.Expect("results") // a player who is still jumping must not skip them
	c.Wait(time.Second)
	for _, words := range []string{"B wins!", "Kills", "Ring-outs", "Accuracy", "Best knock", "-1"} {
		if !c.Says(words) {
			t.Errorf("the results lack %q: %q", words, c.App.Report().Texts)
		}
	}
	c.Keys("Enter")
	c.Fight()
	if got := c.Brawler(0).Score; got != 0 || len(c.App.Report().Seats) != 2 {
		t.Errorf("the rematch starts with a score of %d and seats %v", got, c.App.Report().Seats)
	}
}

func TestResultsNameTheWinningTeam(t *testing.T) {
	c := hotseat.New(t)
	setup := hotseat.People(3)
	setup.Length = 4 * sim.TickRate
	setup.Seats[0].Team, setup.Seats[1].Team, setup.Seats[2].Team = 1, 2, 2
	c.Play(setup)
	c.Press("A")
	c.Reach("results")
	if !c.Says("Team Tide wins!") {
		t.Errorf("the results say %q", c.App.Report().Texts)
	}
}

func TestEveryFrameRateGivesTheSameMatch(t *testing.T) {
	play := func(fps time.Duration) (ticks [][]sim.BrawlerView) {
		var files []*hotseat.Recording
		c := hotseat.New(t, hotseat.RecordTo(&files))
		c.Elapsed = time.Second / fps
		c.Keys("Enter") // its second frame is the match's first
		c.Frames(int(fps)*3 - 1)
		// Frames of all these rates end together six times a second.
		for _, key := range slices.Repeat([]input.Control{"D", "Space", input.MouseMiddle, "C", "A", "F", "E"}, 4) {
			c.Press(key)
			c.Frames(int(fps) / 6)
			c.Release(key)
			c.Frames(int(fps) / 6)
		}
		c.App.Close()
		r := files[0].Replay(t)
		for frame := range r.Frames {
			view, err := r.View(frame)
			if err != nil {
				t.Fatal(err)
			}
			ticks = append(ticks, slices.Clone(view.Brawlers))
		}
		return ticks
	}
	want := play(60)
	if ticks := len(want) - 1; ticks != 28*20 {
		t.Fatalf("%d ticks in 28 thirds of a second", ticks)
	}
	for _, fps := range []time.Duration{30, 144, 240} {
		if got := play(fps); !reflect.DeepEqual(got, want) {
			t.Errorf("at %d frames a second: %d ticks, or other views than the %d at 60", fps, len(got), len(want))
		}
	}
}

func TestAStallDoesNotFastForward(t *testing.T) {
	c := hotseat.New(t)
	c.Play(hotseat.People(1))
	before := c.View().Tick
	c.Elapsed = time.Minute
	c.Frames(1)
	if ran := c.View().Tick - before; ran != 15 {
		t.Errorf("a frame of a minute ran %d ticks, want a quarter of a second's", ran)
	}
}

func TestPausingStopsTheMatchAndDropsACharge(t *testing.T) {
	for name, interrupt := range map[string]func(*hotseat.Couch){
		"Esc":        func(c *hotseat.Couch) { c.Keys("Escape") },
		"focus lost": func(c *hotseat.Couch) { c.Focused = false; c.Frames(3); c.Focused = true },
	} {
		t.Run(name, func(t *testing.T) {
			c := hotseat.New(t)
			c.Play(hotseat.People(1))
			c.Press("ShiftLeft")
			c.Wait(time.Second)
			if c.Brawler(0).Charge == 0 || !c.App.Hub().WantsCapture() {
				t.Fatal("want a charge, and the pointer captured")
			}
			interrupt(c)
			c.Release("ShiftLeft")
			before := *c.View()
			from := c.Brawler(0).Pos
			c.Wait(time.Second)
			c.Expect("pause")
			if c.View().Tick != before.Tick || c.App.Hub().WantsCapture() {
				t.Errorf("paused, the match went from tick %d to %d, or the pointer is captured", before.Tick,
					c.View().Tick)
			}
			c.Keys("Space")
			c.Wait(time.Second / 4)
			c.Expect("match")
			if got := c.Brawler(0); got.Pos.Sub(from).Len().Float() > 0.01 || got.Charge != 0 {
				t.Errorf("resuming moved the brawler from %v to %v, with charge %v", from, got.Pos, got.Charge)
			}
		})
	}
}

func TestAnUnpluggedPadPausesAndComesBackToItsSeat(t *testing.T) {
	c := hotseat.New(t)
	first, second := c.Plug("twin"), c.Plug("twin")
	c.Play(hotseat.People(3))
	c.Unplug(first)
	c.Frames(2)
	c.Expect("pause")
	if !c.Says("Pad 1 is unplugged") {
		t.Errorf("the pause screen says %q", c.App.Report().Texts)
	}
	again := c.Plug("twin")
	c.Frames(2)
	c.Buttons(second, input.PadStart)
	again.LeftStick(1, 0)
	c.Wait(time.Second / 4)
	if back, other := c.Brawler(1).Vel.X, c.Brawler(2).Vel.X; back <= 0 || other != 0 {
		t.Errorf("the pads' brawlers run at %v and %v, want only the first to", back, other)
	}
}

func TestHintsFadeOnceUsedAndStayLearnt(t *testing.T) {
	c := hotseat.New(t)
	c.KeyNames = map[input.Control]string{"A": "q"} // AZERTY
	c.Play(hotseat.People(1))
	if !c.Says("Q / D Move") || !c.Says("Space Jump") {
		t.Fatalf("the first match says %q", c.App.Report().Texts)
	}
	c.Keys("Space")
	c.Wait(time.Second)
	if c.Says("Jump") || !c.Says("Move") {
		t.Errorf("after a jump it says %q", c.App.Report().Texts)
	}
	c.App.Close()

	again := hotseat.New(t, withSaved(t, c))
	again.Play(hotseat.People(1))
	if again.Says("Jump") || !again.Says("Move") {
		t.Errorf("in the next run it says %q", again.App.Report().Texts)
	}
	again.Buttons(again.Plug("Xbox"), input.RightBumper, input.RightBumper)
	again.Wait(time.Second / 2)
	if !again.Says("A Jump") {
		t.Errorf("with a pad in hand it says %q", again.App.Report().Texts)
	}
}

// withSaved starts a game on the settings that another saved.
func withSaved(t *testing.T, from *hotseat.Couch) func(*scenes.Host) {
	t.Helper()
	saved, err := settings.Parse(from.Saved)
	if err != nil {
		t.Fatal(err)
	}
	return func(h *scenes.Host) { h.Settings = saved }
}

func TestAFailedSaveIsTold(t *testing.T) {
	c := hotseat.New(t, func(h *scenes.Host) {
		h.Save = func(settings.Settings) error { return errors.New("disk full") }
	})
	c.Keys("F11")
	if !c.Says("could not be saved: disk full") || !c.App.Settings().Fullscreen {
		t.Errorf("the screen says %q", c.App.Report().Texts)
	}
}

func TestEveryMatchIsRecordedUntilItIsLeft(t *testing.T) {
	var files []*hotseat.Recording
	c := hotseat.New(t, hotseat.RecordTo(&files))
	c.Keys("Enter")
	c.Wait(5 * time.Second)
	c.Keys("Escape")
	c.Click("Restart")
	c.Wait(5 * time.Second)
	if len(files) != 2 || !files[0].Closed || files[1].Closed {
		t.Fatalf("%d recordings, want a closed one and an open one", len(files))
	}
	c.App.Close()
	if !files[1].Closed || files[0].Replay(t).Setup.Seed == files[1].Replay(t).Setup.Seed {
		t.Error("the second recording is left open, or has the seed of the first")
	}
}
