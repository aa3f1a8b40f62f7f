package award_test

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/sim"
	"ringout/sim/award"
	"ringout/sim/lobby"
	"ringout/sim/replay"
	"ringout/sim/session"
)

// tally is what the events say of each player, under the title that claims it.
type tally map[string]*[sim.MaxPlayers]int

func (t tally) of(title string) *[sim.MaxPlayers]int {
	if t[title] == nil {
		t[title] = new([sim.MaxPlayers]int)
	}
	return t[title]
}

func (t tally) add(e sim.Event) {
	note := func(title string, p sim.PlayerID, so bool) {
		if so && p != sim.Nobody {
			t.of(title)[p]++
		}
	}
	two, died := e.Other != sim.Nobody && e.Other != e.Player, e.IsDeath()
	note("Striker", e.Other, e.IsGoal() && !e.IsOwnGoal())
	note("Double agent", e.Other, e.IsOwnGoal())
	note("Landlord", e.Player, e.Type == sim.Scored && !e.IsGoal())
	note("Bouncer", e.Other, e.Type == sim.RangOut && two)
	note("Scrapper", e.Other, e.Type == sim.Killed && two)
	note("Gentle soul", e.Other, died && two)
	note("Untouchable", e.Player, died)
	note("Crash dummy", e.Player, died)
	note("Lemming", e.Player, died && !two)
	note("Decorator", e.Other, e.IsBurst() && two)
	note("Bowler", e.Other, e.Type == sim.Struck && e.DamageType == sim.ByProp && two)
	note("Launch pad", e.Other, e.Type == sim.Launched && two)
	note("Nutcracker", e.Other, e.Type == sim.Cracked && two)
	note("Bulldozer", e.Player, e.Type == sim.Knocked && e.DamageType == sim.ByDash && two)
	for title, kind := range map[string]sim.EventType{
		"Mirror": sim.Parried, "Cliffhanger": sim.Grabbed, "Loudmouth": sim.Taunted,
		"Frequent flyer": sim.Launched, "Magpie": sim.PickedUp, "Grenadier": sim.Thrown, "Gecko": sim.WallJumped,
		"Live wire": sim.Dashed, "Pogo stick": sim.Jumped,
	} {
		note(title, e.Player, e.Type == kind)
	}
}

var figure = regexp.MustCompile(`\d+`)

func (t tally) check(test *testing.T, p int, a award.Award) {
	test.Helper()
	counts := t.of(a.Title)
	claimed, _ := strconv.Atoi(figure.FindString(a.Deed)) // a deed with no figure claims none
	if counts[p] != claimed {
		test.Errorf("player %d is given %v, and the events count %d", p, a, counts[p])
	}
	for other, count := range counts {
		if strings.HasPrefix(a.Deed, "Most") && other != p && count >= claimed {
			test.Errorf("player %d is given %v, and player %d has %d", p, a, other, count)
		}
	}
}

func awardsOf(stage *sim.Stage, v *sim.View) []award.Award {
	var stats []sim.Stats
	for _, b := range v.Brawlers {
		stats = append(stats, b.Stats)
	}
	return award.Give(&stage.Mode, stats)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryAwardIsTrueOfTheEventsAndTheSameFromASnapshotOrAReplay(t *testing.T) {
	lib, given := must(assets.LoadFS()), map[string]bool{}
	for i, match := range []struct {
		mode, arena string
		bots        int
	}{{"rumble", "skyline", 4}, {"rumble", "foundry", 16}, {"hill", "summit", 8}, {"ball", "stadium", 8}} {
		content := must(lib.Content(match.arena))
		setup := sim.Setup{Mode: match.mode, Seed: uint64(i), Length: 45 * sim.TickRate}
		setup.Seats = lobby.BotSeats(&lib.Catalog, match.bots, sim.Normal)

		var file bytes.Buffer
		recorder, events := must(replay.NewWriter(&file, content, setup, 0)), tally{}
		// The latecomer is given the world half way, and only inputs from then on.
		latecomer, late := must(sim.New(content, setup)), new(sim.World)
		local := must(session.NewLocal(content, setup, session.Options{Record: func(tick session.ConfirmedTick) {
			recorder.Add(tick.Inputs, tick.World, tick.View)
			for _, e := range tick.View.Events {
				events.add(e)
			}
			if half := sim.Tick(setup.Length / 2); tick.World.Tick == half {
				*late = *tick.World
			} else if tick.World.Tick > half {
				latecomer.Step(late, tick.Inputs)
			}
		}}))
		for local.View().Phase != sim.Over {
			local.Advance(nil)
		}

		awards, titles := awardsOf(local.Stage(), local.View()), map[string]bool{}
		for p, a := range awards {
			events.check(t, p, a)
			titles[a.Title], given[a.Title] = true, true
		}
		if len(titles) != match.bots {
			t.Errorf("%v: some are the same in %v", match, awards)
		}
		var lateView sim.View
		latecomer.FillView(late, nil, &lateView)
		if got := awardsOf(local.Stage(), &lateView); !slices.Equal(got, awards) {
			t.Errorf("%v: a latecomer sees %v, want %v", match, got, awards)
		}
		if err := recorder.Close(); err != nil {
			t.Fatal(err)
		}
		recorded := must(replay.Read(&file))
		if got := awardsOf(&recorded.Stage, must(recorded.View(recorded.Frames-1))); !slices.Equal(got, awards) {
			t.Errorf("%v: the replay gives %v, want %v", match, got, awards)
		}
	}
	if len(given) < 15 {
		t.Errorf("only these were checked: %v", given)
	}
}

func TestALeaderGivesWayRatherThanLeaveAnotherWithNoTitleOfTheirOwn(t *testing.T) {
	busy := sim.Stats{Kills: 9, Deaths: 1}
	busy.Feats[sim.FeatJump] = 3
	got := award.Give(new(sim.ModeLook), []sim.Stats{busy, {Kills: 2, Deaths: 1}, {Kills: 2, Deaths: 1}})
	if got[0].Title != "Pogo stick" || got[1].Title == got[2].Title {
		t.Errorf("got %v", got)
	}
}

func TestThoseWhoDidNothingStillGetSomethingTrue(t *testing.T) {
	for _, a := range award.Give(new(sim.ModeLook), make([]sim.Stats, sim.MaxPlayers)) {
		if a.Deed != "Never went down" && a.Deed != "Knocked nobody out" {
			t.Errorf("got %v", a)
		}
	}
}

func TestCapturesAndRanksHaveAwardsOfTheirOwn(t *testing.T) {
	lib := must(assets.LoadFS())
	for mode, want := range map[string][2]award.Award{
		"capture-the-flag": {{Title: "Flag bearer", Deed: "Most captures: 3"},
			{Title: "Guard dog", Deed: "Most flags returned: 2"}},
		"gun-game": {{Title: "Arms dealer", Deed: "Most ranks gained: 6"},
			{Title: "Scrapper", Deed: "4 kills"}},
	} {
		look := lib.Modes[must(sim.Find(lib.Modes, "mode", mode))].Look()
		first, second := sim.Stats{Kills: 9, Deaths: 4}, sim.Stats{Kills: 4, Deaths: 4}
		first.Counters[0], second.Counters[1] = 3, 2
		if got := award.Give(&look, []sim.Stats{first, second}); !slices.Equal(got, want[:]) {
			t.Errorf("%s gives %v, want %v", mode, got, want)
		}
	}
}
