package balance_test

import (
	"reflect"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/game/balance"
	"ringout/sim"
)

// plan is short rumbles on the default map, with some files laid over the built-in content.
func plan(t *testing.T, matches int, files fstest.MapFS) balance.Plan {
	t.Helper()
	lib, err := assets.LoadFS(frozen.Files(), files)
	if err != nil {
		t.Fatal(err)
	}
	content, err := lib.Content("skyline")
	if err != nil {
		t.Fatal(err)
	}
	return balance.Plan{Arenas: []*sim.Content{content}, Mode: sim.DefaultMode, Length: 20 * sim.TickRate,
		Matches: matches, Bots: 4, Seed: 1}
}

func run(t *testing.T, p balance.Plan) *balance.Report {
	t.Helper()
	played := 0
	r, err := balance.Run(p, func() { played++ })
	if err != nil || played != p.Matches {
		t.Fatalf("played %d of %d matches: %v", played, p.Matches, err)
	}
	return r
}

func games(records []balance.Record) (played int) {
	for _, r := range records {
		played += r.Played
	}
	return played
}

func TestEveryMatchIsCountedOnceWhateverTheCores(t *testing.T) {
	p := plan(t, 33, nil)
	p.Length = 2 * sim.TickRate
	r := run(t, p)
	// Both seats of a duel count for characters and weapons, and one for the rest.
	for section, want := range map[balance.Section]int{
		balance.Characters: 18, balance.Weapons: 22, balance.Levels: 1, balance.Habits: 3, balance.Tools: 2,
		balance.Experts: 2,
	} {
		if played := games(r.Records[section]); played != want {
			t.Errorf("%s: %d games, want %d", section, played, want)
		}
	}
	if played := games(r.Spawns[0]); played != 12 || r.Melees[0].Matches != 3 || r.OpenMaps().Matches != 2 {
		t.Errorf("spawn points had %d games, in %+v; the tour was %+v", played, r.Melees, r.Maps)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if alone := run(t, p); !reflect.DeepEqual(r, alone) {
		t.Errorf("on one core:\n%+v\non all:\n%+v", alone, r)
	}
}

func TestAnOverpoweredModStandsOut(t *testing.T) {
	p := plan(t, 92, fstest.MapFS{
		"characters/titan.toml": {Data: []byte("extends = 'ranger'\nweapons = ['doom']\n" +
			"mass = 20\nhealth.full = 5000")},
		"weapons/doom.toml": {Data: []byte("extends = 'railgun'\nfire_rate = 30\nammo = 500")},
	})
	p.Sections = []balance.Section{balance.Melees, balance.Characters, balance.Weapons}
	r := run(t, p)
	if titan := r.Record(balance.Characters, "titan"); titan.Played < 3 || titan.Rate() < 0.9 {
		t.Errorf("titan: %+v", titan)
	}
	doom, none := r.Record(balance.Weapons, "doom"), r.Record(balance.Weapons, "no weapon")
	if doom.DeathShare() < 0.6 || none.DeathShare() > 0.4 {
		t.Errorf("doom: %+v; no weapon: %+v", doom, none)
	}
	byKills := func(a, b balance.DeathCount) int { return a.Kills - b.Kills }
	if worst := slices.MaxFunc(r.Causes, byKills); worst.Name != "doom" {
		t.Errorf("most kills: %+v", worst)
	}
}

func TestADeadlySpawnPointStandsOut(t *testing.T) {
	p := plan(t, 16, nil)
	p.Sections = []balance.Section{balance.Melees}
	p.Mode, p.Length, p.Bots = "brawl", sim.TickRate, 8
	p.Arenas[0].Map.Spawns[5].Y = p.Arenas[0].Map.Bounds.Min.Y
	if points := run(t, p).Spawns[0]; points[5].Played != 16 || points[5].Won != 0 {
		t.Errorf("the point over the void: %+v", points[5])
	}
}
