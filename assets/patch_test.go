package assets_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/sim"
)

func TestAFaultInAPatchIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"[add]\nbullets.bounses = 1":              `:2: unknown field "bounses"; did you mean "bounces"?`,
		"[add]\n\ncharacter.jump.inair = 1":       `:3: unknown field "inair"; did you mean "in_air"?`,
		"[add]\nbullets.impact.radious = 1":       `:2: unknown field "radious"; did you mean "radius"?`,
		"[add]\nbullet.bounces = 1":               `:2: unknown subject "bullet"; did you mean "bullets"?`,
		"[add]\nfire_rate = 1":                    `:2: say whose fire_rate it is: weapons.fire_rate`,
		"[multipy]\nweapons.ammo = 2":             `:1: unknown field "multipy"; did you mean "multiply"?`,
		"icon = 'hart'\nadd.weapons.ammo = 2":     `:1: unknown icon "hart"; did you mean "heart"?`,
		"[set]\nweapons.ammo = 0":                 `:2: weapons.ammo is 0; it must be from 1 to 10000`,
		"[add]\nweapons.ammo = 1.5":               `:2: weapons.ammo is 1.5; it must be a whole number`,
		"[multiply]\nbullets.impact.radius = -1":  `:2: the factor of bullets.impact.radius is -1`,
		"[multiply]\nweapons.look = 2":            `:2: weapons.look cannot be under [multiply]`,
		"[add]\nbullets.impact.kind = 'pierce'":   `:2: bullets.impact is a part: put it under [parts] or [set]`,
		"[parts]\nbullets.impact.kind = 'peirce'": `:2: unknown kind of bullets.impact "peirce"; did you`,
		"[add]\ncharacter.weapons = ['bazoka']":   `:2: unknown weapon "bazoka"; did you mean "bazooka"?`,
		"[add]\ncharacter.jump = 1":               `:2: character.jump has fields of its own; name one of them`,
		"[set]\nprops.mass = 1":                   `:2: a perk changes only its owner's things`,
		"add = 5":                                 `:1: add must be a table`,
		"about = 'Nothing'":                       `: it changes nothing; give it a table [set] or`,
	} {
		files{"perks/it.toml": text}.wantProblem(t, "perks/it.toml"+want)
	}
	files{"variants/it.toml": "set.mode.lives = 1"}.wantProblem(t,
		"variants/it.toml:1: a variant cannot change mode.lives")
}

func TestAPatchReadsTheSameHoweverItIsTyped(t *testing.T) {
	edits := func(text string) []sim.Edit { return files{"perks/it.toml": text}.load(t).Perks[0].Edits }
	want := edits("[add]\ncharacter.jump.speed = 2.0\ncharacter.weapons = ['railgun']")
	for _, text := range []string{
		"\ufeff[Add]\r\n\r\nCharacter.Jump.Speed = 2\r\nCharacter.weapons = ['Railgun']\r\n",
		"[add.character]\nweapons = ['railgun']\n[add.character.jump]\nspeed = +2",
		"add = { character = { jump = { speed = 2 }, weapons = ['railgun'] } }",
	} {
		if got := edits(text); len(got) != 2 || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
}

func TestPatchesTravelWithWhatTheyNameAndUnusedOnesStayHome(t *testing.T) {
	lib := files{
		"modes/picks.toml":     "extends = 'rumble'\nseries = { rounds = 3, perks = true }",
		"weapons/secret.toml":  "extends = 'bazooka'",
		"perks/armed.toml":     "add.character.weapons = ['secret']",
		"perks/sharper.toml":   "extends = 'armed'\n[set.weapons.bullet]\ndamage = 9\nrange = 5",
		"variants/used.toml":   "set.surfaces.spring = 9",
		"variants/unused.toml": "set.mode.guns = false",
	}.load(t)
	travelled := func(mode string) *sim.Content {
		content, err := lib.ContentFor("skyline", assets.UsedBy(sim.Setup{Mode: mode, Variants: []string{"Used"}}))
		if err != nil {
			t.Fatal(err)
		}
		guests, err := assets.Unpack(content.Sources)
		if err != nil || guests.Fingerprint != content.Fingerprint {
			t.Fatalf("the guest's content differs (%v)", err)
		}
		return guests
	}
	plain := travelled("rumble")
	if len(plain.Perks) != 0 || len(plain.Variants) != 1 || len(plain.Weapons) != len(lib.Weapons)-1 {
		t.Errorf("%d perks, %d variants and %d weapons went", len(plain.Perks), len(plain.Variants), len(plain.Weapons))
	}
	patched, err := travelled("picks").Patched([]string{"sharper"}, []string{"used"})
	if err != nil {
		t.Fatal(err)
	}
	isSecret := func(id sim.WeaponID) bool { return patched.Weapons[id].Name == "secret" }
	if !slices.ContainsFunc(patched.Characters[0].Weapons, isSecret) ||
		patched.Bullets[patched.Weapons[0].Bullet].Damage.Float() != 9 ||
		patched.Map.Solids[0].Surface.Spring.Float() != 9 {
		t.Error("the patches did not arrive whole")
	}
}

func TestThePlayersManualHasEachShippedPatchInItsOwnWords(t *testing.T) {
	lib, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile("../docs/arsenal.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, patch := range slices.Concat(lib.Perks, lib.Variants) {
		if !strings.Contains(string(page), "| "+patch.About+" |") {
			t.Errorf("docs/arsenal.md lacks %s: %s", patch.Name, patch.About)
		}
	}
}
