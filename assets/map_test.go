package assets_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/assets/tiled"
	"ringout/sim"
	"ringout/sim/fixed"
)

func corners(xy ...float64) (points []fixed.Vec) {
	for pair := range slices.Chunk(xy, 2) {
		points = append(points, vec(pair[0], pair[1]))
	}
	return points
}

func solid(oneWay bool, xy ...float64) sim.Solid {
	return sim.Solid{Outline: corners(xy...), Parts: [][]fixed.Vec{corners(xy...)}, OneWay: oneWay}
}

func rect(left, bottom, right, top float64) fixed.Rect {
	return fixed.Rect{Min: vec(left, bottom), Max: vec(right, top)}
}

// The two files are one map, with all that Tiled can write, from a folder of their own.
func TestBothFormatsGiveTheMapAsDrawn(t *testing.T) {
	lib := files{}.load(t)
	weapon, _ := sim.Find(lib.Weapons, "weapon", "bazooka")
	cube, _ := sim.Find(lib.Props, "prop", "cube")
	want := sim.Map{
		Asset: sim.Asset{Name: "everything", Title: "All Of It", About: "Two lines", Order: 7},
		Theme: "ice", Modes: []string{"rumble", "ball"}, MinPlayers: 2, MaxPlayers: 6,
		Bounds: rect(-20, -10, 20, 10),
		Solids: []sim.Solid{
			solid(false, -10, -5, -10, -7, 10, -7, 10, -5),
			solid(false, -15, 5, -16, 5, -16, 1, -15, 1), // turned clockwise about its top left corner
			{Outline: corners(16, 4), Radius: fixed.One},
			solid(false, 12, -5, 15, -5, 15, -2), // drawn clockwise
			solid(true, -2, 0, -2, -0.5, 2, -0.5, 2, 0),
			solid(true, 4, 3, 4, 2.5, 7, 2.5, 7, 3), // from a template, but wider
		},
		Machines: []sim.Machine{
			{Centre: vec(0, 5), Half: vec(3, 0.5), Spin: -30 * fixed.One},
			{Centre: vec(-8, 2), Half: vec(1, 0.25), Travel: vec(4, -1.5), Trip: 150},
		},
		Spawns:    corners(-4, -5, 4, -5),
		Pickups:   []sim.Pickup{{Pos: vec(0, 1), Weapon: sim.WeaponID(weapon)}},
		PropZones: []fixed.Rect{rect(-5, 7, 5, 9)},
		PropKinds: []sim.PropKindID{sim.PropKindID(cube)},
		Props:     []sim.PlacedProp{{Pos: vec(8, -4), Kind: sim.PropKindID(cube)}},
		Hills:     []fixed.Rect{rect(-2, -5, 2, -2)},
		Goals:     []fixed.Rect{rect(-19, -5, -17, -1), rect(17, -5, 19, -1)},
		Balls:     corners(0, 3),
	}
	for _, name := range []string{"everything.tmx", "everything.tmj"} {
		content, err := lib.Content(filepath.Join("testdata", "maps", name))
		if err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(content.Map, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", name, content.Map, want)
		}
		// Away from its folder, it still finds its templates.
		if again, err := assets.Unpack(content.Sources); err != nil || again.Fingerprint != content.Fingerprint {
			t.Errorf("%s: unpacking gives another map, or the error %v", name, err)
		}
	}
}

func TestALargeEmptyTileLayerIsIgnored(t *testing.T) {
	files{"maps/test.tmj": `{"width": 500, "height": 400, "tilewidth": 8, "tileheight": 8, "layers": [
		{"type": "tilelayer", "data":[` + strings.Repeat("0, ", 500*400-1) +
		`0]}, {"objects": [{"type": "spawn", "point": true}]}]}`}.load(t)
}

func TestAMapsOwnListOfPropsMayBeEmpty(t *testing.T) {
	none := files{"maps/test.tmx": tmx(`<properties><property name="props" value=""/></properties>`)}
	if kinds := none.content(t, "test").Map.PropKinds; kinds == nil || len(kinds) > 0 {
		t.Errorf("with an empty list, kinds = %#v", kinds)
	}
	if kinds := arena("").content(t, "test").Map.PropKinds; kinds != nil {
		t.Errorf("with no list, kinds = %#v", kinds)
	}
}

func TestAnObjectThatCannotBePlayedIsRefusedByName(t *testing.T) {
	const box = `x="10" y="100" width="40" height="10"`
	for object, want := range map[string]string{
		`x="1" y="1"><polyline points="0,0 9,9"/>`:                 "its shape is polyline, but the class solid takes: rectangle, ellipse, polygon",
		box + `><capsule/>`:                                        "its shape is capsule",
		box + ` gid="3">`:                                          "tile 3 is in no tileset",
		`x="1" y="1"><point/>`:                                     "its shape is point",
		box + ` type="spawn">`:                                     "its shape is rectangle, but the class spawn takes: point",
		box + `><ellipse/>`:                                        "the ellipse is 40 by 10 pixels; only circles",
		box + ` type="platfrom">`:                                  `unknown class "platfrom"; did you mean "platform"?`,
		`x="1" y="1">`:                                             "it is 0 by 0 pixels",
		`x="1e9" y="NaN" width="5" height="5">`:                    "it reaches more than 600 tiles",
		box + ` rotation="NaN">`:                                   "its rotation, NaN, is not an angle",
		`><polygon points="0,0 10,10 10,0 0,10"/>`:                 "the polygon's edges cross",
		`><polygon points="0,0 10,10 20,20"/>`:                     "the polygon has no area",
		`><polygon points="` + strings.Repeat("1,1 ", 257) + `"/>`: "it has 257 corners",
		box + ` type="props" rotation="10">`:                       "a zone must be upright",
		box + ` type="rotor">`:                                     "speed is missing",
		box + ` type="rotor">` +
			properties(property("sped", "5")): `unknown field "sped"; did you mean "speed"?`,
		box + ` type="rotor">` + properties(property("speed", "1,5")): "speed must be a number",
		box + ` type="mover">` + properties(property("seconds", "0")): "seconds is 0",
		`width="900" height="5" type="rotor">` +
			properties(property("speed", "200")): "it reaches 157.1 units a second",
		`width="1010" height="5" type="rotor">` + properties(property("speed", "1")): "it is 101 units long",
		`type="pickup"><point/>` +
			properties(property("weapon", "shotgnu")): `unknown weapon "shotgnu"; did you mean "shotgun"?`,
		`type="spawn" x="-1" y="50"><point/>`: "this point is outside the map",
		`template="gone.tx">`:                 `template "gone.tx": file does not exist`,
	} {
		arena(`<object id="5" `+object+`</object>`).wantProblem(t, "maps/test.tmx: object 5: "+want)
	}
}

func TestASpawnPointMayTouchTheFloorButNotStandInAWall(t *testing.T) {
	arena(`<object x="150" y="18" width="100" height="20"/>
		<object type="platform" x="150" y="10" width="100" height="2"/>`).load(t)
	for _, wall := range []string{
		`<object x="100" y="-50" width="200" height="200"/>`,
		`<object x="100" y="10" width="200" height="1"/>`,
		`<object x="190" y="0" width="20" height="20"><ellipse/></object>`,
	} {
		arena(wall).wantProblem(t, "maps/test.tmx: object 99: this spawn point is inside a wall")
	}
}

func TestAMapThatCannotBePlayedIsRefusedByName(t *testing.T) {
	const head = `"width": 40, "height": 20, "tilewidth": 10, "tileheight": 10`
	changed := func(old, with string) string { return strings.Replace(tmx(""), old, with, 1) }
	layer := func(n int, object string) string {
		return tmx("<objectgroup>" + strings.Repeat(object, n) + "</objectgroup>")
	}
	for text, want := range map[string]string{
		"":                                  ": not a Tiled file",
		"<svg/>":                            ": not a Tiled map",
		"<map>\n<objectgroup>":              ":2: unexpected EOF",
		"{\n\n\"width\": 4,}":               ":3: invalid character",
		"{\n\"width\": \"wide\"}":           `:2: "width" cannot be a JSON string`,
		changed(`"40"`, `"wide"`):           `:2: "wide" is not a number`,
		changed(`"40"`, `"1001"`):           ": the map is 1001 by 20 tiles",
		changed("orthogonal", "isometric"):  `: the orientation is "isometric"`,
		changed(`width="10"`, `width="20"`): ": tiles are 20 by 10 pixels; they must be square",
		changed(spawnXML, ""):               ": the map has no spawn point",
		tmx(`<properties><property name="theme" value="lava"/></properties>`):                     `: unknown theme "lava"; known: dusk`,
		tmx(`<properties><property name="modes" value="brawl, rumbel"/></properties>`):            `: unknown mode "rumbel"`,
		tmx(`<layer name="Art"><data encoding="csv">0,0,7</data></layer>`):                        `: layer "Art": it has only 3 of its 40 by 20 tiles`,
		tmx(`<layer name="Art" width="2" height="1"><data><tile/><tile gid="1"/></data></layer>`): `: layer "Art", cell 1, 0: tile 1 is in no tileset`,
		tmx(`<layer name="Art"><data encoding="base64" compression="lzma">AAAA</data></layer>`):   `: layer "Art": its tiles cannot be unpacked: "lzma" compression`,
		tmx(strings.Repeat("<group>", 17) +
			strings.Repeat("</group>", 17)): ": groups are nested more than 16 deep",
		tmx(strings.Repeat("<layer/>",
			33)): ": more than 32 tile layers",
		layer(1, `<object type="goal" width="5" height="5"/>`): ": the map has one goal",
		layer(3, `<object type="goal" width="5" height="5"/>`): ": object 0: more than 2 of the class goal",
		layer(tiled.MaxObjects,
			`<object width="5" height="5"/>`): ": more than 4096 objects",
		layer(1, `<object><properties>`+strings.Repeat(`<property/>`,
			65)+`</properties></object>`): ": object 0: more than 64 properties",
		`{"layers": [` + strings.Repeat("0,", tiled.MaxValues) + `0]}`: ": more than 150000 values",
		layer(tiled.MaxElements,
			`<a/>`): ": more than 50000 elements",
		tmx(strings.Repeat(" ",
			assets.MaxMapBytes)): ": larger than the limit of 4096 KiB",
		`{` + head + `, "layers": [{"type": "tilelayer", "name": "Art", "encoding": "base64", "data": "AQAAAA=="}, {"objects": [{"type": "spawn", "point": true}]}]}`: `: layer "Art": it has only 1 of`,
	} {
		files{"maps/test.tmx": text}.wantProblem(t, "maps/test.tmx"+want)
	}
}

func FuzzMap(f *testing.F) {
	played := seen{}
	folder := withBlocks("")
	folder["templates/lift.tx"] = liftTX
	f.Add(tmx(useBlocks + imageLayers + sketch(`class="solid"`, `a/g\_`, `#i#x=`) + tileObjects))
	f.Add(tmx(strings.Replace(blocksTSX, "name=", `firstgid="1" tilerendersize="grid" name=`, 1) +
		packedLayer(2, 1, []uint32{3, 7}, `class="platform"`) + tileObjects))
	f.Add(infiniteTMX)
	for _, name := range []string{"maps/everything.tmx", "maps/everything.tmj", "templates/ledge.tx",
		"templates/ledge.tj"} {
		text, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			f.Fatal(err)
		}
		if strings.HasPrefix(name, "maps") {
			f.Add(string(text))
		} else {
			folder[name] = string(text)
		}
	}
	f.Add(tmx(`<objectgroup>
		<object y="99" rotation="33"><polygon points="0,0 90,0 90,50 45,9 0,50"/></object></objectgroup>`))
	f.Fuzz(func(t *testing.T, text string) {
		folder["maps/fuzz.tmx"] = text
		lib, err := folder.tryMap("maps/fuzz.tmx")
		if err != nil || !played.isNew(*lib.Map("fuzz")) {
			return
		}
		content, err := lib.Content("fuzz")
		if err != nil {
			t.Fatal(err)
		}
		_ = lib.CheckMap("fuzz") // it must not panic
		playUnpacked(t, content, sim.DefaultMode)
	})
}

func TestAPickupIsRandomUnlessItNamesOneWeapon(t *testing.T) {
	pickup := func(more string) string { return `<object type="pickup" x="9" y="9"><point/>` + more + `</object>` }
	lib := files{"maps/lucky.tmx": `<map width="20" height="20" tilewidth="1" tileheight="1"><objectgroup>
		<object type="spawn" x="1" y="1"><point/></object>` + pickup("") +
		pickup(properties(property("weapon", "Bazooka, shotgun"))) + pickup(properties(property("weapon", "shotgun"))) +
		`</objectgroup></map>`}.load(t)
	content, err := lib.Content("lucky")
	if err != nil {
		t.Fatal(err)
	}
	bazooka, _ := sim.Find(lib.Weapons, "weapon", "bazooka")
	shotgun, _ := sim.Find(lib.Weapons, "weapon", "shotgun")
	at := content.Map.Pickups[0].Pos
	want := []sim.Pickup{
		{Pos: at, Random: true},
		{Pos: at, Random: true, Choices: []sim.WeaponID{sim.WeaponID(bazooka), sim.WeaponID(shotgun)}},
		{Pos: at, Weapon: sim.WeaponID(shotgun)},
	}
	if !reflect.DeepEqual(content.Map.Pickups, want) {
		t.Errorf("pickups = %+v, want %+v", content.Map.Pickups, want)
	}
}
