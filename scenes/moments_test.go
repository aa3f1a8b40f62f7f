package scenes_test

import (
	"slices"
	"testing"
	"time"

	"ringout/assets"
	"ringout/input"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/replays"
	"ringout/sim"
	"ringout/sim/award"
	"ringout/sim/lobby"
)

// fallOff has A walk off the gym until B has won.
func fallOff(t *testing.T) *hotseat.Couch {
	t.Helper()
	c, setup := hotseat.New(t), hotseat.People(2)
	setup.Mode = "brawl"
	c.Play(setup)
	c.Press("A")
	c.Until("the end", func() bool { return c.View().Phase == sim.Over })
	c.Release("A")
	return c
}

func TestTheEndIsShownAgainWithinThreeSecondsAndThenEveryoneHasAnAward(t *testing.T) {
	c := fallOff(t)
	c.Wait(time.Second)
	c.Expect("instant-replay")
	wantTexts(t, c, "Replay", "A fell")
	c.Wait(2100 * time.Millisecond)
	c.Expect("results")
	c.Wait(time.Second)
	wantTexts(t, c, "Lemming", "Most own falls: 3")
}

func TestTheInstantReplayIsSkippedOnPurposeAndNotByFighting(t *testing.T) {
	c := fallOff(t)
	for range 12 {
		c.Keys("Space")
		c.Frames(5)
	}
	c.Expect("instant-replay")
	for name, skip := range map[string]func(*hotseat.Couch){
		"jump":   func(c *hotseat.Couch) { c.Keys("Space") },
		"escape": func(c *hotseat.Couch) { c.Keys("Escape") },
		"a tap":  func(c *hotseat.Couch) { c.PokeAt(input.Point{X: 600, Y: 300}) },
	} {
		c := fallOff(t)
		c.Wait(700 * time.Millisecond)
		c.Expect("instant-replay")
		skip(c)
		if got := c.App.Screen(); got != "results" {
			t.Errorf("%s leads to the %s screen", name, got)
		}
	}
}

func TestAMatchThatEndsAtTheBellShowsNoInstantReplay(t *testing.T) {
	c := hotseat.New(t)
	loseADuel(c)
	c.Until("the end", func() bool { return c.App.Screen() != "match" })
	c.Expect("results")
}

func TestTheTauntKeyTaunts(t *testing.T) {
	c := hotseat.New(t)
	c.Play(hotseat.People(3))
	c.Keys("T", "L", "Digit6")
	for p := range sim.PlayerID(3) {
		if n := c.Brawler(p).Stats.Feats[sim.FeatTaunt]; n != 1 {
			t.Errorf("player %d taunted %d times", p, n)
		}
	}
}

func TestEachRoundOfAPartyIsShownAgainAndItsAwardsAreOfTheWholeSeries(t *testing.T) {
	var files []*hotseat.Recording
	c := hotseat.New(t, hotseat.Shipped(t), hotseat.RecordTo(&files), func(h *scenes.Host) {
		h.SaveGIF = func(time.Time, []byte) (string, error) { return "", nil }
	})
	content, err := c.Library.ContentFor(sim.AllMaps, assets.Use{Modes: []string{lobby.PartyMode}})
	if err != nil {
		t.Fatal(err)
	}
	setup := sim.Setup{Mode: lobby.PartyMode, Seats: lobby.BotSeats(&c.Library.Catalog, 4, sim.Hard)}
	setup.Series.ToWin = 3
	c.Start(content, lobby.FirstRound(content, setup, 1), false)
	shown, was := 0, ""
	c.Until("the results", func() bool {
		now := c.App.Screen()
		if now == "instant-replay" && was != now {
			shown++
		}
		was = now
		return now == "results"
	})
	c.Wait(time.Second)
	table := c.App.Report().Texts
	c.App.Context().Home()

	recorded, totals := files[0].Replay(t), make([]sim.Stats, len(setup.Seats))
	if shown != len(recorded.Rounds) {
		t.Errorf("%d instant replays in %d rounds", shown, len(recorded.Rounds))
	}
	for _, round := range recorded.Rounds {
		last, _ := round.View(round.Frames - 1)
		for p := range totals {
			totals[p] = totals[p].Plus(last.Brawlers[p].Stats)
		}
	}
	if err := replays.Watch(c.App.Context(), recorded); err != nil {
		t.Fatal(err)
	}
	c.Keys("E", "E", "E")
	c.Until("the replay's awards", func() bool { return c.Says(award.Give(new(sim.ModeLook), totals)[0].Title) })
	for p, want := range award.Give(new(sim.ModeLook), totals) {
		name := setup.Seats[p].Name
		if at := slices.Index(table, name); !slices.Equal(table[at-2:at], []string{want.Title, want.Deed}) {
			t.Errorf("the results give %s %q, want %v", name, table[at-2:at], want)
		}
		if !c.Says(name + " " + want.Title + " " + want.Deed) {
			t.Errorf("the replay does not give %s %v: %q", name, want, c.App.Report().Texts)
		}
	}
	for _, size := range hotseat.Sizes {
		c.Use(size)
		c.Frames(2)
		if clipped := c.App.Report().Clipped; len(clipped) > 0 || !c.Says("GIF") {
			t.Errorf("at %s the replay's end clips %q", size.Name, clipped)
		}
	}
}
