package assets_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/sim"
)

func (f files) onDisk(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, f.fs()); err != nil {
		t.Fatal(err)
	}
	return dir
}

func property(name, value string) string {
	return fmt.Sprintf(`<property name=%q value=%q/>`, name, value)
}

func properties(all ...string) string {
	return "<properties>" + strings.Join(all, "") + "</properties>"
}

// wantWarning checks that there is just one, how it starts, and that the folder still loads.
func (f files) wantWarning(t *testing.T, want string) {
	t.Helper()
	dir := f.onDisk(t)
	if _, err := assets.Load(dir); err != nil {
		t.Errorf("with the warning %q, it does not load: %v", want, err)
	}
	found := assets.Check([]string{dir}, nil)
	if len(found) != 1 {
		t.Errorf("found %q, want one warning: %s", found, want)
		return
	}
	if got := filepath.ToSlash(strings.TrimPrefix(found[0].String(), dir)); !strings.HasPrefix(got, "/"+want) {
		t.Errorf("found %s\nwant  /%s", got, want)
	}
}

func TestTheBuiltInContentAndTheStarterFolderHaveNoWarnings(t *testing.T) {
	dir := t.TempDir()
	if err := assets.StartFolder(dir); err != nil {
		t.Fatal(err)
	}
	if found := slices.Concat(assets.Check(nil, nil), assets.Check([]string{dir}, nil)); len(found) > 0 {
		t.Errorf("found %q", found)
	}
}

func TestAFileThatIsNotLoadedIsNamed(t *testing.T) {
	for file, want := range map[string]string{
		"pirates/weapons/gun.toml":         "pirates: warning: this folder is not loaded",
		"pirates/pirates-1.0/maps/sea.tmx": "pirates: warning: this folder is not loaded",
		"guns/gun.toml":                    "guns: warning: this folder is not loaded",
		"pirates.RAR":                      "pirates.RAR: warning: an archive is not loaded",
		"maps/pirates.zip":                 "maps/pirates.zip: warning: an archive is not loaded",
		"maps/mine.json":                   "maps/mine.json: warning: it is not loaded; maps end in .tmx or .tmj",
		"maps/gun.toml":                    "maps/gun.toml: warning: it is not loaded",
		"weapons/gun.txt":                  "weapons/gun.txt: warning: it is not loaded; weapons end in .toml",
		"weapons/gun":                      "weapons/gun: warning: it is not loaded",
		"weapons/sea.tmx":                  "weapons/sea.tmx: warning: it is not loaded",
		"sea.tmx":                          "sea.tmx: warning: it is not loaded; move it into maps",
	} {
		files{file: "", "weapons/a.toml": blunderbuss}.wantWarning(t, want)
	}
	litter := files{
		"README.md": "", "notes.txt": "", "weapons/README.txt": "", "weapons/gun.toml~": "", "maps/Thumbs.db": "",
		"maps/a.tx": "", "templates/b.tj": "", "maps/my.tiled-project": "", "art/gun.png": "", "built-in/maps/a.tmx": "",
	}
	if found := assets.Check([]string{litter.onDisk(t)}, nil); len(found) > 0 {
		t.Errorf("found %q", found)
	}
}

func TestAnObjectThatWillNotWorkIsNamedAndStillPlays(t *testing.T) {
	const (
		scenery = `<object id="1" x="100" y="100" width="60" height="60"/>
			<object id="2" x="180" y="100" width="5" height="60"/>
		<object id="3" x="190" y="100" width="5" height="60"/>`
		inWall  = ` x="130" y="130"><point/>`
		box     = ` x="300" y="100" width="40" height="10">`
		ownGoal = `<object id="7" type="goal" x="290" y="90" width="30" height="30"/>
			<object id="8" type="goal" x="10" y="90" width="30" height="30"/>`
	)
	cube, seconds := properties(property("kind", "cube")), property("seconds", "2")
	for _, c := range []struct{ object, others, want string }{
		{`type="prop"` + inWall + cube, "", "this prop is inside a wall"},
		{`type="prop" x="187.5" y="130"><point/>` + cube, "", "this prop is inside a wall"},
		{`type="pickup"` + inWall + properties(property("weapon", "shotgun")), "", "this pickup is inside a wall"},
		{`type="ball"` + inWall, "", "the ball is served inside a wall"},
		{`type="ball" x="300" y="100"><point/>`, ownGoal, "the ball is served inside a goal"},
		{`type="hill" x="500" y="100" width="40" height="40">`, "", "this hill is outside the map"},
		{`type="hill" x="110" y="110" width="40" height="40">`, "", "this hill is inside a wall"},
		{`type="goal" x="300" y="300" width="9" height="9">`, `<object type="goal" x="9" y="9" width="9" height="9"/>`,
			"this goal is outside the map"},
		{`type="props" x="185" y="120" width="5" height="20">`, "", "this zone has no room for the prop"},
		{`type="props" x="-90" y="20" width="50" height="20">`, "", "this zone is outside the map"},
		{`type="mover"` + box + properties(seconds), "", "this mover never moves"},
		{`type="mover"` + box + properties(seconds, property("dx", "2"), property("second", "9")), "",
			`the property "second" is ignored; did you mean "seconds"?`},
		{box + properties(property("speed", "20")), "", `the property "speed" is ignored; it is for the class rotor`},
	} {
		folder := arena(scenery + c.others + `<object id="5" ` + c.object + `</object>`)
		folder.wantWarning(t, "maps/test.tmx: object 5: warning: "+c.want)
		play(t, folder.content(t, "test"), sim.DefaultMode, 10)
	}
}

func TestWhatCannotBeReachedIsNamed(t *testing.T) {
	const vault = `<object id="1" x="0" y="190" width="400" height="10"/>
		<object id="2" x="300" y="150" width="5" height="40"/>
		<object id="3" x="300" y="145" width="60" height="5"/><object id="4" x="355" y="150" width="5" height="40"/>
		<object id="6" type="spawn" x="50" y="190"><point/></object>`
	for class, want := range map[string]string{"pickup": "to this pickup", "spawn": "between this spawn point"} {
		folder := arena(vault + `<object id="5" type="` + class + `" x="330" y="185"><point/></object>`)
		folder.wantWarning(t, "maps/test.tmx: object 5: warning: bots find no way "+want)
	}
}

func TestAProblemSaysWhereOnTheMapItIs(t *testing.T) {
	lib := arena(`<object id="5" type="hill" x="500" y="100" width="40" height="20"/>`).load(t)
	found := lib.CheckMap("Test")
	if len(found) != 1 || !found[0].Warning || found[0].ObjectID != 5 || !found[0].OnMap ||
		found[0].Pos != vec(32, -1) {
		t.Errorf("found %+v", []assets.Problem(found))
	}
	_, err := arena(`<object id="6" type="lava" x="10" y="20" width="9" height="9"/>`).try()
	if found, _ := errors.AsType[assets.Problems](err); len(found) != 1 || found[0].Warning ||
		found[0].Pos != vec(-19, 8) {
		t.Errorf("found %+v", []assets.Problem(found))
	}
}

func TestAMisspeltPropertyBesideTheRightOneIsNamed(t *testing.T) {
	given := properties(property("theme", "dusk"), property("them", "ice"), property("modes", ""),
		property("notes", "x"))
	files{"maps/test.tmx": tmx(given)}.wantWarning(t, `maps/test.tmx: warning: the property "them" is ignored; did you`)
}

func TestAMapTooLargeForTheBotsIsNamed(t *testing.T) {
	var floors strings.Builder
	for row := range 170 {
		fmt.Fprintf(&floors, `<object x="0" y="%d" width="1000" height="1"/>`, 100+5*row)
	}
	folder := files{"maps/test.tmx": `<map width="1000" height="1000" tilewidth="1" tileheight="1"><objectgroup>` +
		floors.String() + spawnXML + `</objectgroup></map>`}
	folder.wantWarning(t, "maps/test.tmx: warning: the map has more scenery than bots can learn")
}

func TestListPropertiesAreRead(t *testing.T) {
	for name, text := range map[string]string{
		"test.tmx": tmx(properties(
			`<property name="modes" type="list"> <item value="brawl"/> <item value="rumble"/> </property>`,
			`<property name="props" type="list"><item value="barrel"/></property>`)),
		"test.tmj": `{"width": 9, "height": 9, "tilewidth": 8, "tileheight": 8,
			"layers": [{"objects": [{"type": "spawn", "point": true}]}], "properties": [
			{"name": "modes", "type": "list", "value": [{"type": "string", "value": "brawl"}, {"value": "rumble"}]},
			{"name": "props", "type": "list", "value": [{"type": "string", "value": "barrel"}]},
			{"name": "mine", "type": "list", "value": [{"type": "list", "value": [{"value": {"a": 1}}]}]}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			content := files{"maps/" + name: text}.content(t, "test")
			m := content.Map
			if !slices.Equal(m.Modes, []string{"brawl", "rumble"}) {
				t.Errorf("modes = %q", m.Modes)
			}
			if len(m.PropKinds) != 1 || content.Props[m.PropKinds[0]].Name != "barrel" {
				t.Errorf("props = %v", m.PropKinds)
			}
		})
	}
}

func TestAnEmptyZstandardTileLayerLoads(t *testing.T) {
	layer := func(data string) files {
		return files{"maps/test.tmx": tmx(`<layer><data encoding="base64" compression="zstd">` + data +
			`</data></layer>`)}
	}
	layer("KLUv/QBYIQAAAAAAAA==").load(t)
	layer("KLUv/QBYIQAAAQAAAA==").wantProblem(t, `maps/test.tmx: layer "": it has only 1 of`)
}

func TestATemplateMayHaveAnAbsolutePath(t *testing.T) {
	elsewhere := files{"ledge.tx": `<template><object width="40" height="5"/></template>`}.onDisk(t)
	template := filepath.ToSlash(filepath.Join(elsewhere, "ledge.tx"))
	folder := arena(`<object x="9" y="99" template="` + template + `"/>`)
	lib, err := assets.Load(folder.onDisk(t))
	if err != nil {
		t.Fatal(err)
	}
	if solids := find(t, lib.Maps(), "test").Solids; len(solids) != 1 {
		t.Errorf("solids = %v", solids)
	}
	// A folder that is not on disk cannot reach the disk.
	folder.wantProblem(t, "maps/test.tmx: object 0: template")
}

func TestACharacterMayHoldItsOwnGrenade(t *testing.T) {
	content := files{
		"characters/a.toml": "abstract = true\nextends = 'ranger'\n[grenade.bullet]\ndamage = 7",
		"characters/b.toml": "extends = 'a'",
		"characters/c.toml": "extends = 'a'\ngrenade.bullet.impact.radius = 9",
		"characters/d.toml": "extends = 'a'\ngrenade.bullet = { extends = 'rocket' }",
	}.content(t, "skyline")
	usual := find(t, content.Bullets, "grenade")
	weak := usual
	weak.Damage = vec(7, 0).X
	wide, impact := weak, weak.Impact.(sim.TimedBlast)
	impact.Radius = vec(9, 0).X
	wide.Impact = impact
	rocket := find(t, content.Bullets, "rocket")
	for name, want := range map[string]sim.BulletKind{"ranger": usual, "b": weak, "c": wide, "d": rocket} {
		got := content.Bullets[find(t, content.Characters, name).Grenade.Bullet]
		got.Asset = want.Asset
		if got != want {
			t.Errorf("%s throws %+v, want %+v", name, got, want)
		}
	}
	files{"characters/a.toml": "extends = 'ranger'\n[grenade.bullet]\ndamage = -1"}.
		wantProblem(t, "characters/a.toml:3: grenade.bullet.damage is -1")
}

func TestAModeSuitsItsParentsMapsAndItsOwn(t *testing.T) {
	suiting := func(modes string) string { return tmx(properties(property("modes", modes))) }
	lib := files{
		"modes/heir.toml":      "extends = 'deathmatch'\nmap = 'own'",
		"modes/grandheir.toml": "extends = 'heir'\nmap = 'parents'",
		"maps/parents.tmx":     suiting("deathmatch"),
		"maps/own.tmx":         suiting("ball"),
		"maps/heirs.tmx":       suiting("heir"),
		"maps/other.tmx":       suiting("rumble"), // which deathmatch extends
	}.load(t)
	for name, want := range map[string][]string{
		"parents": {"deathmatch", "grandheir", "heir"}, "own": {"ball", "grandheir", "heir"},
		"heirs": {"grandheir", "heir"}, "other": {"rumble"},
	} {
		if got := slices.Sorted(slices.Values(find(t, lib.Maps(), name).Modes)); !slices.Equal(got, want) {
			t.Errorf("%s suits %q, want %q", name, got, want)
		}
	}
}

func TestStartingAFolderAgainCompletesACutFileAndKeepsAnEditedOne(t *testing.T) {
	dir := t.TempDir()
	cut, edited := filepath.Join(dir, "maps", "starter.tmx"), filepath.Join(dir, "built-in", "props", "cube.toml")
	if err := assets.StartFolder(dir); err != nil {
		t.Fatal(err)
	}
	whole, _ := os.ReadFile(cut)
	for _, err := range []error{os.Truncate(cut, 100), os.WriteFile(edited, []byte("# mine"), 0o644),
		assets.StartFolder(dir)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for path, want := range map[string]string{cut: string(whole), edited: "# mine"} {
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s has %d bytes, want %d", path, len(got), len(want))
		}
	}
}
