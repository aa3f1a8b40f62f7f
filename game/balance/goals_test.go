package balance_test

import (
	"flag"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/game/balance"
	"ringout/sim"
)

var full = flag.Bool("full", false, "hold the built-in content to every goal, over thousands of matches")

// shipped plays one section on the built-in content: a few matches, or with -full its share of 4,950.
func shipped(t *testing.T, section balance.Section, quick, whole int) *balance.Report {
	t.Helper()
	if testing.Short() {
		t.Skip("fewer matches would say nothing of the odds")
	}
	lib, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	p := balance.Plan{
		Mode: sim.DefaultMode, DuelLength: balance.UsualDuel, Matches: quick, Bots: 4, Seed: 1,
		Sections: []balance.Section{section},
	}
	if *full {
		p.Matches = whole
	}
	for _, m := range lib.Maps() {
		content, err := lib.Content(m.Name)
		if err != nil {
			t.Fatal(err)
		}
		if m.Name == "skyline" {
			p.Arenas = append(p.Arenas, content)
		}
		if m.Suits(p.Mode) && m.MinPlayers <= p.Bots && p.Bots <= m.MaxPlayers {
			p.Tour = append(p.Tour, content)
		}
	}
	if section == balance.Maps && !*full {
		p.Matches, p.Length = len(p.Tour), 45*sim.TickRate
	}
	return run(t, p)
}

func within(t *testing.T, what string, got, least, most float64) {
	t.Helper()
	if got < least || got > most {
		t.Errorf("%s: %.3f, want %v to %v", what, got, least, most)
	}
}

func TestFightsEndInRingOuts(t *testing.T) {
	fights := shipped(t, balance.Melees, 8, 450).Melees[0]
	within(t, "ring-outs", fights.RingOutShare(), 0.7, 1)
	within(t, "a prop's part", fights.PropShare(), 0.1, 1)
	within(t, "deaths a match", fights.DeathsPerMatch(), 30, 50)
	within(t, "time charging", fights.ChargeShare(), 0.01, 0.35)

	least := 0.65 // one short match a map has a margin of 6 points
	if *full {
		least = 0.7
	}
	within(t, "ring-outs on the open maps", shipped(t, balance.Maps, 1, 300).OpenMaps().RingOutShare(), least, 1)
}

func TestNoHabitBeatsAHardBot(t *testing.T) {
	for _, r := range shipped(t, balance.Habits, 14, 450).Records[balance.Habits] {
		within(t, r.Name, r.Rate(), 0, 0.25)
		within(t, r.Name+": its deaths a duel", float64(r.Died)/float64(r.Played), 1, 30)
	}
}

func TestAHardBotNeedsItsDash(t *testing.T) {
	r := shipped(t, balance.Tools, 24, 300).Record(balance.Tools, "hard with no dash against hard")
	within(t, "its wins, of a fair share", r.RelativeRate(), 0, 0.99)
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for _, r := range shipped(t, balance.Levels, 15, 150).Records[balance.Levels] {
		within(t, r.Name, r.Rate(), 0.8, 1)
	}
}

// An expert's duel is dear, so the quick run plays the first three, and judges them together by their deaths.
func TestExpertsWinAndNeedEveryTool(t *testing.T) {
	var favourites balance.Record
	for _, r := range shipped(t, balance.Experts, 3, 300).Records[balance.Experts] {
		least, most := 0.0, 0.05
		switch {
		case r.Name == "expert against hard":
			least, most, r.Killed, r.Died = 0.8, 1, r.Died, r.Killed
		case strings.HasPrefix(r.Name, "expert with no"):
			most = 0.3
		}
		favourites.Killed, favourites.Died = favourites.Killed+r.Died, favourites.Died+r.Killed
		if *full {
			within(t, r.Name, r.Rate(), least, most)
		}
	}
	within(t, "the losers' share of deaths", favourites.DeathShare(), 0.6, 1)
}

// Wins are few in a quick run, so it catches only what is far out, by the deaths.
func TestNoCharacterOrWeaponIsUselessOrTheOnlyChoice(t *testing.T) {
	for _, r := range shipped(t, balance.Characters, 56, 1350).Records[balance.Characters] {
		within(t, r.Name, r.DeathShare(), 0.3, 0.7)
		if *full {
			within(t, r.Name+"'s wins", r.Rate(), 0.4, 0.6)
		}
	}
	weapons := shipped(t, balance.Weapons, 50, 1650)
	none := weapons.Record(balance.Weapons, "no weapon")
	for _, r := range weapons.Records[balance.Weapons] {
		within(t, r.Name, r.DeathShare(), 0.05, 0.95)
		if *full && r.Name != none.Name {
			within(t, r.Name, r.DeathShare(), none.DeathShare(), 2.0/3)
		}
	}
}
