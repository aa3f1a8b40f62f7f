package assets_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/sim"
	"ringout/sim/fixed"
)

const blunderbuss = `extends = "shotgun"
fire_rate = 2
shoot_force = 60.0
ammo = 6

[pattern]
kind = "spread"
bullets = 7
angle = 45
`

func TestAFileHoldsOnlyItsDifference(t *testing.T) {
	lib := files{
		"weapons/blunderbuss.toml": blunderbuss,
		"characters/old-salt.toml": "extends = 'ranger'\nweapons = ['blunderbuss', 'bazooka']\nmove.speed = 7\ndash.delay = 0.26",
	}.load(t)

	want := find(t, lib.Weapons, "shotgun")
	want.Asset = sim.Asset{Name: "blunderbuss", Title: "Blunderbuss", Order: 1000}
	want.FireRate, want.Force, want.Ammo = 2*fixed.One, 60*fixed.One, 6
	want.Pattern = sim.Spread{Bullets: 7, Angle: fixed.QuarterTurn / 2}
	if got := find(t, lib.Weapons, "blunderbuss"); got != want {
		t.Errorf("weapon = %+v\nwant %+v", got, want)
	}

	ranger, salt := find(t, lib.Characters, "ranger"), find(t, lib.Characters, "old-salt")
	ranger.Move.Speed, ranger.Dash.Delay = 7*fixed.One, 16
	if salt.Move != ranger.Move || salt.Dash != ranger.Dash || salt.Title != "Old Salt" {
		t.Errorf("character = %+v\nwant the moves of %+v", salt, ranger)
	}
	if got := lib.Weapons[salt.Weapons[0]].Name + " " +
		lib.Weapons[salt.Weapons[1]].Name; got != "blunderbuss bazooka" {
		t.Errorf("loadout = %s", got)
	}
}

func TestABehaviourKeepsItsParentsFieldsUnlessItsKindChanges(t *testing.T) {
	lib := files{
		"weapons/a.toml": blunderbuss,
		"weapons/b.toml": "extends = 'a'\npattern.bullets = 2",
		"weapons/c.toml": "extends = 'a'\npattern.kind = 'single'",
	}.load(t)
	if got := find(t, lib.Weapons, "b").Pattern; got != (sim.Spread{Bullets: 2, Angle: fixed.QuarterTurn / 2}) {
		t.Errorf("b's pattern = %+v", got)
	}
	if got := find(t, lib.Weapons, "c").Pattern; got != (sim.Single{}) {
		t.Errorf("c's pattern = %+v", got)
	}
}

func TestAWeaponMayHoldItsOwnBullet(t *testing.T) {
	lib := files{
		"weapons/a.toml":      "extends = 'shotgun'\n[bullet]\ndamage = 7\n[bullet.impact]\nkind = 'blast'\nradius = 2",
		"weapons/b.toml":      "extends = 'a'\nbullet.impact.radius = 3",
		"weapons/c.toml":      "extends = 'a'\nbullet = { extends = 'rocket', push = 1 }",
		"weapons/d.toml":      "extends = 'a'\nbullet = 'b'",
		"weapons/rocket.toml": "extends = 'bazooka'\nbullet.push = 1",
	}.load(t)
	small, rocket := find(t, lib.Bullets, "pellet"), find(t, lib.Bullets, "rocket")
	small.Damage, small.Impact = 7*fixed.One, sim.Blast{Radius: 2 * fixed.One}
	large, gentle := small, rocket
	large.Impact, gentle.Push = sim.Blast{Radius: 3 * fixed.One}, fixed.One
	for weapon, want := range map[string]sim.BulletKind{"a": small, "b": large, "c": gentle, "d": large,
		"rocket": gentle, "bazooka": rocket} {
		got := lib.Bullets[find(t, lib.Weapons, weapon).Bullet]
		if got.Asset = want.Asset; got != want {
			t.Errorf("%s fires %+v, want %+v", weapon, got, want)
		}
	}
	files{"weapons/a.toml": "fire_rate = 1\nshoot_force = 1\nammo = 1\nbullet.damage = 1"}.wantProblem(t,
		"weapons/a.toml: bullet.range is missing")
	files{"weapons/a.toml": "extends = 'shotgun'\n[bullet]\ndamage = -1"}.wantProblem(t,
		"weapons/a.toml:3: bullet.damage is -1")
}

func TestAFileMayExtendTheAssetThatItReplaces(t *testing.T) {
	before := files{}.load(t)
	after := files{"characters/base.toml": "extends = 'base'\nmass = 7",
		"weapons/shotgun.toml": "extends = 'shotgun'\nammo = 3"}.load(t)
	if len(after.Characters) != len(before.Characters) || find(t, after.Characters, "ranger").Mass != 7*fixed.One {
		t.Errorf("a change to the abstract base gave the characters %+v", after.Characters)
	}
	for i, want := range before.Weapons {
		if want.Name == "shotgun" {
			want.Ammo = 3
		}
		if after.Weapons[i] != want {
			t.Errorf("weapon %d = %+v, want %+v", i, after.Weapons[i], want)
		}
	}
}

func TestFilesAsPeopleSaveThemGiveTheSameContent(t *testing.T) {
	want := files{"weapons/gun.toml": blunderbuss}.content(t, "skyline").Fingerprint
	for name, folder := range map[string]files{
		"windows": {"weapons/gun.toml": "\ufeff" + strings.ReplaceAll(blunderbuss, "\n", "\r\n")},
		"utf-16":  {"weapons/gun.toml": "\xff\xfe" + strings.Join(strings.Split(blunderbuss, ""), "\x00") + "\x00"},
		"latin-1": {"weapons/gun.toml": "# 45\xb0\n" + blunderbuss},
		"shouted": {"Weapons/GUN.TOML": strings.ToUpper(blunderbuss)},
		"decimals": {"weapons/gun.toml": strings.NewReplacer("60.0", "60", "= 7", "= 7.0", "= 2",
			"= 2.0").Replace(blunderbuss)},
		"littered": {"weapons/gun.toml": blunderbuss, "weapons/._gun.toml": "\x00", "weapons/gun.toml~": "x",
			"notes.txt": "x"},
	} {
		if got := folder.content(t, "skyline").Fingerprint; got != want {
			t.Errorf("%s: fingerprint = %x, want %x", name, got, want)
		}
	}
	if other := (files{"weapons/gun.toml": strings.Replace(blunderbuss, "60.0", "60.00001", 1)}); other.content(t,
		"skyline").Fingerprint == want {
		t.Error("another value has the same fingerprint")
	}
}

func TestAProblemNamesThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"firerate = 2":                         `2: unknown field "firerate"; did you mean "fire_rate"?`,
		"colour = 2":                           `2: unknown field "colour"; known: title, about`,
		"\n[pattern]\nbulets = 2":              `4: unknown field "bulets"; did you mean "bullets"?`,
		"pattern = { kind = 'fan' }":           `2: unknown kind of pattern "fan"; known: `,
		"pattern = 'spread'":                   "2: pattern must be a table",
		"bullet = 'pelet'":                     `2: unknown bullet "pelet"; did you mean "pellet"?`,
		"bullet = 3":                           `2: bullet must be text in "quotes"`,
		"fire_rate = 0":                        "2: fire_rate is 0; it must be from 0.05 to 60",
		"fire_rate = inf":                      "2: fire_rate is +Inf; it must be from",
		"fire_rate = nan":                      "2: fire_rate must be a number",
		"fire_rate = '2'":                      `2: fire_rate is the text "2"; it must be a number`,
		"ammo = 2.5":                           "2: ammo is 2.5; it must be a whole number",
		"position_offset = [1]":                "2: position_offset must be two numbers",
		"position_offset = [1,\n99]":           "2: position_offset is 99; it must be from",
		"abstract = 'yes'":                     "2: abstract must be true or false",
		`title = "a\u001b[2J"`:                 "2: title must have at most 200 characters, and no control",
		"ammo = 1\nammo = 2":                   "3: ",
		"ammo = 1\nAmmo = 1":                   ` "ammo" is set twice`,
		"fire_rate =\n":                        "2: the value after = is missing",
		"about = A wall":                       `2: text must be in "quotes"`,
		"about = the wall":                     `2: text must be in "quotes"`,
		"about = nails":                        `2: text must be in "quotes"`,
		"about = 'a'\nammo = 2,5":              "3: a stray comma",
		"damage = 2":                           "2: damage does not belong here, but under [bullet]",
		"[bullet]\nfire_rate = 2":              "3: fire_rate does not belong here, but above the first [table]",
		"[pattern]\nammo = 2":                  "3: ammo does not belong here, but above the first [table]",
		"about = 'a'\rammo = 2":                "2: its lines end in CR alone",
		"title = “Gun”":                        "2: a curly quote",
		"fire_rate = 2,5":                      "2: ",
		strings.Repeat("#", 40<<10):            " larger than the limit of 32 KiB",
		"a" + strings.Repeat(".a", 1e4) + "=1": " more than 256 values",
	} {
		files{"weapons/gun.toml": "extends = 'shotgun'\n" + text}.wantProblem(t, "weapons/gun.toml:"+want)
	}
}

func TestProblemsOfAFolder(t *testing.T) {
	crowd := files{}
	for i := range assets.MaxPerKind + 1 {
		crowd[fmt.Sprintf("props/p%03d.toml", i)] = "extends = 'ball'"
	}
	if got := crowd.problems(t); !strings.Contains(got, "more than 256 props") {
		t.Errorf("problems = %s", got)
	}
	chain := files{"props/p0.toml": "extends = 'cube'"}
	for i := 1; i < 30; i++ {
		chain[fmt.Sprintf("props/p%d.toml", i)] = fmt.Sprintf("extends = 'p%d'", i-1)
	}
	for want, folder := range map[string]files{
		"props/p16.toml:1: extends goes more than 16 deep":         chain,
		`weapon: unknown folder "weapon"; did you mean "weapons"?`: {"weapon/gun.toml": blunderbuss},
		"gun.toml: content is read only from the subfolders": {"gun.toml": blunderbuss,
			"weapons/a.toml": blunderbuss},
		"weapons/gun.toml.txt: the editor added .txt": {"weapons/gun.toml.txt": blunderbuss},
		"weapons/gun.toml: has the same name as weapons/Gun.toml": {"weapons/gun.toml": blunderbuss,
			"weapons/Gun.toml": blunderbuss},
		"weapons/old: weapons in a subfolder are not read": {"weapons/old/gun.toml": blunderbuss,
			"maps/templates/a.tx": ""},
		"weapons/a,b.toml: a name must":                           {"weapons/a,b.toml": blunderbuss},
		`weapons/a.toml:1: unknown weapon "shotgn"; did you mean`: {"weapons/a.toml": "extends = 'shotgn'\npattern.bullets = 2"},
		"weapons/a.toml:1: extends goes round in a cycle: a -> a": {"weapons/a.toml": "extends = 'a'"},
		"weapons/b.toml:1: extends goes round in a cycle: a -> b -> a": {
			"weapons/a.toml": "extends = 'b'", "weapons/b.toml": "extends = 'a'", "weapons/c.toml": "extends = 'a'",
		},
		`props/p.toml:2: unknown field "radius"; known: width`: {"props/p.toml": "extends = 'cube'\nshape.radius = 1"},
		"bullets/b.toml: range is missing":                     {"bullets/b.toml": "damage = 1"},
		`bullets/b.toml:2: unknown field "rnge"`:               {"bullets/b.toml": "damage = 1\nrnge = 1"},
		"weapons/a.toml:2: ammo is 0": {"weapons/a.toml": "extends = 'shotgun'\nammo = 0",
			"weapons/b.toml": "extends = 'a'"},
		`modes/m.toml:2: unknown map "nowhere"`:            {"modes/m.toml": "extends = 'rumble'\nmap = 'nowhere'"},
		"characters/c.toml:2: weapons has 5 entries":       {"characters/c.toml": "extends = 'ranger'\nweapons = ['a', 'a', 'a', 'a', 'a']"},
		"characters/ranger.toml: this is the default char": {"characters/ranger.toml": "extends = 'ranger'\nabstract = true"},
	} {
		folder.wantProblem(t, want)
	}
}

func TestEveryProblemIsReportedAtOnce(t *testing.T) {
	got := files{
		"weapons/a.toml":    "extends = 'shotgun'\nfirerate = 1\nammo = -1\nbullet = 'none'",
		"weapons/b.toml":    "= broken",
		"characters/c.toml": "extends = 'nobody'\nmass = 0",
		"maps/test.tmj":     `{"width": 9, "height": 9, "tilewidth": 8, "tileheight": 8}`,
	}.problems(t)
	want := []string{"characters/c.toml:1", "characters/c.toml:2", "maps/test.tmj: the map has no spawn",
		"weapons/a.toml:2", "weapons/a.toml:3", "weapons/a.toml:4", "weapons/b.toml:1"}
	lines := strings.Split(got, "\n")
	for i := range want {
		if len(lines) != len(want) || !strings.HasPrefix(lines[i], want[i]) {
			t.Fatalf("problems:\n%s\nwant them at %q", got, want)
		}
	}
}

func FuzzAsset(f *testing.F) {
	played, base := seen{}, frozenWithBareMaps(f)
	f.Add(uint8(5), "[multiply]\ncharacter.health = 2")
	f.Add(uint8(6), "[add]\nmode.gravity = 1\n[set]\nbullets.damage = 5")
	f.Add(uint8(8), "like = 'ice'\nturf = '#fff'")
	f.Add(uint8(1), blunderbuss)
	f.Add(uint8(0), "extends = 'ranger'\nweapons = []\n[dash.shape]\nkind = 'circle'\nradius = 1")
	f.Add(uint8(1), "extends = 'shotgun'\n[bullet]\nextends = 'rocket'\nimpact.radius = 2")
	f.Add(uint8(2), "damage = 1\nrange = 5\nimpact = { kind = 'blast', radius = 2 }")
	f.Add(uint8(3), "extends = 'ball'\n[[burst]]\nhealth = 1979-05-27")
	f.Add(uint8(4), "extends = 'rumble'\nprops.kinds = ['cube']\n[rules]\nkind = 'survival'")
	f.Fuzz(func(t *testing.T, kind uint8, text string) {
		lib, err := assets.LoadAloneFS(base, files{assets.Folders()[kind%9] + "/fuzz.toml": text}.fs())
		if err != nil || !played.isNew(lib.Catalog) {
			return
		}
		content, err := lib.Content("skyline")
		if err != nil {
			t.Fatal(err)
		}
		playUnpacked(t, content, lib.Modes[len(lib.Modes)-1].Name)
	})
}

// frozenWithBareMaps loads several times as fast as the frozen content.
func frozenWithBareMaps(t testing.TB) fs.FS {
	names, _ := fs.Glob(frozen.Files(), "*/*")
	folder := files{}
	for _, name := range names {
		text, err := fs.ReadFile(frozen.Files(), name)
		if err != nil {
			t.Fatal(err)
		}
		folder[name] = string(text)
		if assets.IsMapFile(name) && name != "maps/skyline.tmj" {
			folder[name] = tmx("")
		}
	}
	return folder.fs()
}
