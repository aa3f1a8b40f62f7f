package assets_test

import (
	"strings"
	"testing"

	"ringout/assets"
)

const trialMap = `<map orientation="orthogonal" width="40" height="20" tilewidth="1" tileheight="1"><objectgroup>
	<object id="1" x="5" y="14" width="30" height="2"/>
	<object id="2" type="spawn" x="12" y="14"><point/></object>
	<object id="3" type="spawn" x="22" y="14"><point/></object></objectgroup></map>`

const knockoutGoal = "goals = [{ kind = 'knockout' }]\n"

func TestATrialKeepsItsMapToItselfAndTravelsWithWhatItUses(t *testing.T) {
	before := files{}.load(t)
	lib := files{
		"Trials/Skyline.toml": "weapons = ['mine']\n" + knockoutGoal, "Trials/Skyline.TMX": trialMap,
		"Trials/Skyline.txt":  "1-9 0 fire",
		"weapons/mine.toml":   "extends = 'shotgun'",
		"weapons/secret.toml": "extends = 'shotgun'",
	}.load(t)
	if len(lib.Warnings) > 0 || len(lib.Maps()) != len(before.Maps()) ||
		len(find(t, lib.Maps(), "skyline").Spawns) == 2 {
		t.Errorf("the trial's files reached the lists of maps, or gave warnings: %v", lib.Warnings)
	}
	content, err := lib.TrialContent("SKYLINE")
	if err != nil {
		t.Fatal(err)
	}
	guest, err := assets.Unpack(content.Sources)
	if err != nil {
		t.Fatal(err)
	}
	if len(guest.Map.Spawns) != 2 || guest.Weapons[guest.Trial.Weapons[0]].Name != "mine" {
		t.Errorf("it unpacks as %+v", guest.Trial)
	}
	if len(guest.Weapons) != len(before.Weapons)+1 {
		t.Errorf("it carries %d weapons of the mod, and uses one", len(guest.Weapons)-len(before.Weapons))
	}
	if match, _ := lib.Content("skyline"); match.Trial != nil {
		t.Error("a match carries the trial")
	}
}

func TestATrialThatCannotBeWonIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"goals = [{ kind = 'reach' }]":                    "goal 1 counts gates, and the map has nothing for it",
		"goals = [{ kind = 'break' }]":                    "goal 1 counts targets",
		"goals = [{ kind = 'topple', below = 0 }]":        "goal 1 counts toppled",
		"goals = [{ kind = 'knockout', count = 2 }]":      "goal 1 asks for 2 dummies, and the map has 1",
		"goals = [{ kind = 'knockout', by = ['props'] }]": `did you mean "prop"`,
		"goals = []": "goals has 0 entries",
		knockoutGoal + "[medals]\ngold = 9\nsilver = 8\nbronze = 20": "gold must allow no more time than silver",
		knockoutGoal + "[medals]\nbronze = 20":                       "gold must allow no more time than silver",
	} {
		if got := (files{"trials/t.toml": text, "trials/t.tmx": trialMap}).problems(t); !strings.Contains(got, want) {
			t.Errorf("%s\ngives %q, want %q", text, got, want)
		}
	}
	files{"trials/t.toml": knockoutGoal}.wantProblem(t, "trials/t.toml: its map is missing")
	files{"trials/t.toml.txt": knockoutGoal}.wantProblem(t, "trials/t.toml.txt: the editor added .txt")
}
