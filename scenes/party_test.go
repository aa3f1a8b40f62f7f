package scenes_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/input"
	"ringout/render/ui"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/match"
	"ringout/scenes/replays"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

func withParty(h *scenes.Host) { h.Library = frozen.Party() }

func round(c *hotseat.Couch) *lobby.Match {
	m, _ := screen.Find[*match.Screen](c.App.Context())
	return m.Round()
}

// reachPicks plays on until some seats are all to pick, and their presses count.
func reachPicks(c *hotseat.Couch, seats ...sim.PlayerID) {
	waits := func(p sim.PlayerID) bool { _, offered := round(c).OfferTo(p); return !offered }
	c.Until("picks", func() bool { return c.App.Screen() == "standings" && !slices.ContainsFunc(seats, waits) })
}

func reachNextRound(c *hotseat.Couch) {
	number := round(c).Number
	c.Until("the next round", func() bool { return round(c).Number > number })
}

func TestTheLobbySuggestsAPartyForTwoUntilTheHostChooses(t *testing.T) {
	c := hotseat.New(t, withParty)
	pad := c.Plug("twin")
	c.Click("Lobby")
	want := func(mode, arena, rounds string) {
		t.Helper()
		c.Frames(2)
		got := []string{c.Control("Mode").Value, c.Control("Map").Value, c.Control("Rounds").Value}
		if !slices.Equal(got, []string{mode, arena, rounds}) {
			t.Errorf("the lobby offers %q, want %s", got, mode)
		}
	}
	want("Rumble", "Skyline", "One match")
	c.Buttons(pad, input.PadBottom)
	want("Party", "Shuffle", "First to 3")
	c.Buttons(pad, input.PadRight)
	want("Rumble", "Skyline", "One match")
	c.Click("Rounds")
	c.Buttons(pad, input.PadBottom)
	want("Rumble", "Skyline", "First to 2")
}

func TestEveryoneOnTheCouchPicksAtOnceWithTheirOwnDevice(t *testing.T) {
	c := hotseat.New(t, withParty)
	first, second := c.Plug("twin"), c.Plug("twin")
	c.Frames(1)
	c.StartParty(3, 2, 9)
	reachPicks(c, 0, 1, 2)
	c.Buttons(first, input.PadBottom)
	if offer, _ := round(c).OfferTo(1); offer.Picked {
		t.Error("a press left over from the fight picked")
	}
	c.Wait(time.Second / 2)
	before := round(c)
	c.Keys("A", "Space")
	c.Buttons(first, input.DpadRight, input.PadBottom)
	c.Buttons(second, input.DpadLeft) // and no more: the time runs out on it
	reachNextRound(c)
	for seat, choice := range []int{0, 2, 0} {
		offer, _ := before.OfferTo(sim.PlayerID(seat))
		if got := round(c).Setup.Seats[seat].Perks; got[len(got)-1] != offer.Perks[choice] {
			t.Errorf("seat %d has %v, want choice %d of %v", seat, got, choice, offer.Perks)
		}
	}
	c.Expect("match")
	second.LeftStick(1, 0)
	c.Until("the pad to steer again", func() bool { return c.Brawler(2).Move > 0 })
}

func TestAFingerPicksAndThenFourSecondsAtMostPassBetweenRounds(t *testing.T) {
	c := hotseat.New(t, withParty)
	c.Use(hotseat.Sizes[4])
	c.StartParty(1, 3, 9)
	c.Until("the round's end", func() bool { return c.View().Phase == sim.Over })
	var passed time.Duration
	for ; c.View().Phase == sim.Over || c.View().Tick == 0; passed += c.Elapsed {
		c.Frames(1)
		if offer, ok := round(c).OfferTo(0); ok && !offer.Picked && passed > 2200*time.Millisecond {
			cards := c.App.Report().Controls
			at := slices.IndexFunc(cards, func(p ui.Placed) bool { return p.ID == ui.ID(offer.Perks[0]) })
			c.Poke(cards[at].Name)
			passed += 4 * c.Elapsed
		}
	}
	if perks := round(c).Setup.Seats[0].Perks; len(perks) != 1 || passed > 4*time.Second {
		t.Errorf("%v passed, and the player has %v", passed, perks)
	}
}

func TestAPauseOnTheCouchHoldsThePick(t *testing.T) {
	c := hotseat.New(t, withParty)
	c.StartParty(1, 3, 9)
	reachPicks(c, 0)
	number := round(c).Number
	c.Keys("Escape")
	c.Wait(time.Minute)
	c.Click("Resume")
	c.Frames(2)
	c.Expect("standings")
	if round(c).Number != number || !round(c).Picking() {
		t.Errorf("the series went on to %+v", round(c))
	}
}

func TestAPartyIsPlayedToItsEndWatchedByRoundAndTakenOver(t *testing.T) {
	var files []*hotseat.Recording
	c := hotseat.New(t, withParty, hotseat.RecordTo(&files))
	c.StartParty(1, 2, 2)
	c.Reach("results")
	played := round(c)
	wantTexts(t, c, "Rounds", played.Setup.Seats[played.Winners()[0]].Name+" wins!")
	if len(files) != 1 || !files[0].Closed {
		t.Fatalf("%d files were recorded, or one is open", len(files))
	}
	r := files[0].Replay(t)
	content, err := assets.Unpack(r.Sources)
	if err != nil {
		t.Fatal(err)
	}
	recounted, err := session.VerifySeries(content, r.Rounds, new(sim.World))
	if err != nil || r.Cut || !reflect.DeepEqual(recounted.Played, played.Played) {
		t.Fatalf("it played %+v, and replays as %+v: %v", played.Played, recounted, err)
	}

	c.Keys("Enter")
	if again := round(c); again.Setup.Series.Round != 1 || again.MostWins() != 0 || again.Setup.Seed == 1 {
		t.Errorf("the rematch starts as %+v", again.Setup)
	}

	if err := replays.Watch(c.App.Context(), r); err != nil {
		t.Fatal(err)
	}
	c.Frames(2)
	shows := func(n int) bool { return c.Control("Round").Value == fmt.Sprintf("%d/%d", n, len(r.Rounds)) }
	c.Until("the second round to follow the first", func() bool { return shows(2) })
	c.Keys("ArrowDown", "ArrowLeft")
	if !shows(1) {
		t.Fatalf("a step back shows round %s", c.Control("Round").Value)
	}
	c.Keys("ArrowRight")
	c.Click("Take over")
	if m := round(c); m.MapName() != played.Played[1].Map || len(m.Played) != 1 {
		t.Errorf("the take-over is of %s, after %+v", m.MapName(), m.Played)
	}
	c.Reach("results")
	if m := round(c); m.MostWins() != 2 {
		t.Errorf("the take-over ended after %+v", m.Played)
	}
}

func TestALatecomerWatchesOneRoundAndPlaysTheRestInOneReplay(t *testing.T) {
	var files []*hotseat.Recording
	c := hotseat.New(t, withParty, hotseat.RecordTo(&files))
	s := hotseat.NewServer(c)
	host := s.Add()
	content, err := c.Library.ContentFor(sim.AllMaps, assets.Use{Modes: []string{lobby.PartyMode}})
	if err != nil {
		t.Fatal(err)
	}
	options := lobby.Options{Mode: lobby.PartyMode, Map: sim.AllMaps}
	s.Apply(host, lobby.Choose{Options: options, Content: content}, lobby.SetBots{Count: 2})
	s.Apply(host, lobby.Start{Options: options})
	s.Apply(lobby.System, lobby.Advance{Phase: lobby.Closed})
	s.Enter()
	wantTexts(t, c, "You play from the next round.")
	reachNextRound(c)
	if len(c.App.Report().Seats) != 1 {
		t.Fatalf("in the next round this machine has the seats %+v", c.App.Report().Seats)
	}

	c.Keys("Escape")
	reachNextRound(c)
	c.Expect("pause")
	c.Keys("Escape")
	c.Reach("results")
	if got := len(files[0].Replay(t).Rounds); len(files) != 1 || got != len(s.State.Match.Played) {
		t.Errorf("%d files, the first with %d of %d rounds", len(files), got, len(s.State.Match.Played))
	}
}
