package assets_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ringout/assets"
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/replay"
	"ringout/sim/session"
)

func TestEveryEncodingGivesTheSameMap(t *testing.T) {
	rows := []string{`./g\.`, `#i#x=`}
	want, gids := painted(sketch(`class="solid"`, rows...)).content(t, "test").Map, sketchCells(rows)
	elements := ""
	for _, gid := range gids {
		elements += fmt.Sprintf(`<tile gid="%d"/>`, gid)
	}
	inXML := func(attributes, cells string) string {
		return tmx(useBlocks + `<layer class="solid" offsetx="200" offsety="100" width="5" height="2"><data ` +
			attributes + ">\n " + cells + "\n </data></layer>")
	}
	inJSON := func(data string) string {
		return `{"width": 40, "height": 20, "tilewidth": 10, "tileheight": 10,
		"tilesets": [{"firstgid": 1, "source": "../tilesets/blocks.tsx"}], "layers": [
		{"objects": [{"type": "spawn", "x": 200, "y": 20, "point": true}]},
		{"type": "tilelayer", "class": "solid", "offsetx": 200, "offsety": 100, "width": 5, "height": 2,
			` + data + `}]}`
	}
	texts := []string{inXML("", elements), inJSON(`"data": [` + csv(gids) + `]`)}
	for _, compression := range []string{"", "zlib", "gzip", "zstd"} {
		cells := packCells(gids, compression)
		texts = append(texts, inXML(`encoding="base64" compression="`+compression+`"`, cells),
			inJSON(fmt.Sprintf(`"encoding": "base64", "compression": %q, "data": %q`, compression, cells)))
	}
	for _, text := range texts {
		if got := withBlocks(text).content(t, "test").Map; !reflect.DeepEqual(got, want) {
			t.Errorf("another map comes of %s", text)
		}
	}
}

const tileObjects = `<objectgroup draworder="index">
	<object id="1" gid="2" x="0" y="100" width="10" height="10"/>
	<object id="2" gid="3" type="solid" x="200" y="100" width="40" height="20"/>
	<object id="3" gid="1" type="body" x="100" y="100" width="20" height="20"/>
	<object id="4" gid="1" type="spawn" x="300" y="100"/>
	<object id="5" template="../templates/lift.tx" x="50" y="50" rotation="90"/>
	</objectgroup>`

const liftTX = `<template><tileset firstgid="9" source="../tilesets/blocks.tsx"/>
	<object type="mover" gid="9" width="30" height="10">
	<properties><property name="dx" value="2"/><property name="seconds" value="1"/></properties></object></template>`

func TestATileObjectIsAPictureOrWhatItsClassSays(t *testing.T) {
	folder := painted(tileObjects)
	folder["templates/lift.tx"] = liftTX
	content := folder.content(t, "test")
	m := content.Map
	if len(m.Solids) != 1 || fixed.BoundsOf(m.Solids[0].Outline) != rect(0, 0, 4, 2) || len(m.Solids[0].Outline) != 3 {
		t.Errorf("solids = %v", m.Solids)
	}
	if m.Bodies[0].Pos != vec(-9, 1) || m.Spawns[1] != vec(10.5, 0) || m.Machines[0].Centre != vec(-14.5, 3.5) {
		t.Errorf("the body is at %v, the spawn point at %v and the mover at %v", m.Bodies[0].Pos, m.Spawns[1],
			m.Machines[0].Centre)
	}
	var worn []sim.FeatureKind
	for _, stamp := range m.Painting.Layers[0].Stamps {
		worn = append(worn, stamp.Of.Kind)
	}
	if want := []sim.FeatureKind{sim.NoFeature, sim.NoFeature, sim.BodyFeature,
		sim.MachineFeature}; !slices.Equal(worn, want) {
		t.Errorf("the pictures go with %v, want %v", worn, want)
	}
	playUnpacked(t, content, sim.DefaultMode)
}

const infiniteTMX = `<map infinite="1" width="30" height="20" tilewidth="10" tileheight="10">` + useBlocks + `
	<layer class="solid"><data encoding="csv">
	<chunk x="-5002" y="8" width="2" height="2">0,0,1,1</chunk>
	<chunk x="-5000" y="8" width="2" height="2">0,0,1,1</chunk>
	</data></layer><objectgroup><object type="spawn" x="-50000" y="70"><point/></object></objectgroup></map>`

func TestAnInfiniteMapIsAsLargeAsWhatItHoldsAndAMargin(t *testing.T) {
	content := withBlocks(infiniteTMX).content(t, "test")
	m := content.Map
	if m.Bounds != rect(-12, -11.5, 12, 11.5) || m.Spawns[0] != vec(0, 1.5) ||
		len(m.Solids) != 1 || fixed.BoundsOf(m.Solids[0].Outline) != rect(-2, -1.5, 2, -0.5) {
		t.Errorf("bounds %v, spawns %v, solids %v", m.Bounds, m.Spawns, m.Solids)
	}
	playUnpacked(t, content, sim.DefaultMode)
}

func TestTheThemeDrawsOnlyGroundThatNoPictureShows(t *testing.T) {
	const hiddenBox = `<objectgroup visible="0"><object y="150" width="50" height="10"/></objectgroup>`
	hiddenTiles := sketch(`class="solid" visible="0"`, "##")
	noPicture := painted(sketch(`class="solid"`, "##"))
	delete(noPicture, "art/blocks.png")
	for name, c := range map[string]struct {
		files
		painted bool
	}{
		"tiles":                         {painted(sketch(`class="solid"`, "##")), true},
		"tiles with no picture":         {noPicture, false},
		"hidden tiles alone":            {painted(hiddenTiles), false},
		"hidden tiles under a painting": {painted(hiddenTiles + sketch("", "gg")), true},
		"a hidden box alone":            {painted(hiddenBox), false},
		"a hidden box under a painting": {painted(hiddenBox + sketch("", "gg")), true},
	} {
		content := c.content(t, "test")
		if solids := content.Map.Solids; len(solids) != 1 || solids[0].Painted != c.painted {
			t.Errorf("%s: solids = %+v", name, solids)
		}
		if again, err := assets.Unpack(content.Sources); err != nil || !reflect.DeepEqual(again.Map, content.Map) {
			t.Errorf("%s: unpacking gives another map, or the error %v", name, err)
		}
	}
}

const imageLayers = `<group offsetx="10" opacity="0.5" parallaxx="0.5">
	<imagelayer name="secret" repeatx="1" parallaxx="0.5">
	<image source="../art/blocks.png" trans="ff00ff"/></imagelayer></group>
	<imagelayer visible="0"><image source="../art/secret.png"/></imagelayer>`

func TestATiledMapTravelsWholeAndWithoutItsAuthorsNotes(t *testing.T) {
	folder := painted(imageLayers + sketch(`class="solid"`, `a/g\_`, `#i#x=`))
	folder["art/secret.png"] = blankPNG(7, 7)
	content := folder.content(t, "test")
	again, err := assets.Unpack(content.Sources)
	if err != nil || !reflect.DeepEqual(again.Map, content.Map) {
		t.Fatalf("unpacking gives another map, or the error %v", err)
	}
	back := again.Map.Painting.Layers[0]
	if !back.RepeatX || back.Parallax != vec(0.25, 1) || back.Tint.A != 128 || back.Stamps[0].Corner != vec(-19, 10) {
		t.Errorf("the image layer is %+v", back)
	}
	if frames := again.Map.Painting.Tiles[0]; len(frames) != 2 || frames[1].Area != image.Rect(13, 1, 23, 11) {
		t.Errorf("the animation has %d frames, or the wrong ones", len(frames))
	}
	zip, err := gzip.NewReader(bytes.NewReader(content.Sources))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := io.ReadAll(zip) // it ends with an error where the pictures start
	if !bytes.Contains(text, []byte("tilelayer")) || bytes.Contains(text, []byte("secret")) ||
		bytes.Contains(text, []byte("blocks")) || bytes.Contains(content.Sources, []byte(folder["art/secret.png"])) {
		t.Error("the bundle lacks the layer, or holds a name, a path or a hidden picture")
	}
	playUnpacked(t, content, sim.DefaultMode)
}

func TestWhatIsAmissWithTilesIsNamed(t *testing.T) {
	for layers, want := range map[string]string{
		sketch(`class="soild"`, "#"):                                     `layer "L": warning: the class "soild" is ignored; did you mean "solid"?`,
		sketch("", "#"):                                                  "the tiles are only a picture",
		sketch(`class="hazard"`, "#"):                                    "the class hazard is for objects",
		sketch(`class="solid" parallaxx="0.5"`, "#"):                     "its parallax is ignored",
		`<imagelayer name="Sky"><image source="gone.png"/></imagelayer>`: `layer "Sky": warning: it is left undrawn: the picture "gone.png": there is no such file`,
	} {
		if got := fmt.Sprint([]assets.Problem(painted(layers).load(t).Warnings)); !strings.Contains(got, want) {
			t.Errorf("warnings %s\nwant %s", got, want)
		}
	}
	painted(packedLayer(1, 1, []uint32{9}, "")).wantProblem(t,
		`maps/test.tmx: layer "L", cell 0, 0: tile 8 of "blocks": the tileset has no such tile`)
	files{"maps/test.tmx": tmx(useBlocks + sketch("", "#g"))}.wantProblem(t,
		`maps/test.tmx: tileset "../tilesets/blocks.tsx": file does not exist`)
	files{"maps/test.tmx": tmx(useBlocks)}.load(t) // a tileset that is not used is not read
}

// recordTick gives a replay of one tick, as it is read back.
func recordTick(content *sim.Content) (*replay.Replay, error) {
	var file bytes.Buffer
	setup := sim.Setup{Mode: sim.DefaultMode, Seats: []sim.Seat{{Character: sim.DefaultCharacter}}}
	w, err := replay.NewWriter(&file, content, setup, 0)
	if err != nil {
		return nil, err
	}
	match, err := session.NewLocal(content, setup, session.Options{Record: func(f session.ConfirmedTick) {
		w.Add(f.Inputs, f.World, f.View)
	}})
	if err != nil {
		return nil, err
	}
	match.Advance(make([]sim.Input, 1))
	w.Close() // reading says if anything is missing
	return replay.Read(&file)
}

func TestAReplayShowsTheMapsPictures(t *testing.T) {
	content := painted(imageLayers+sketch(`class="solid"`, `a/g\_`, `#i#x=`)).content(t, "test")
	r, err := recordTick(content)
	if err == nil {
		err = assets.LinkMedia(r.Sources, &r.Stage)
	}
	if err != nil || !reflect.DeepEqual(r.Stage.Map.Painting, content.Map.Painting) {
		t.Errorf("the replay has another painting, or the error %v", err)
	}
	content.Map.Painting.Layers[1].Cells.SetBrush(0, len(content.Map.Painting.Brushes))
	if _, err := recordTick(content); err == nil {
		t.Error("a replay whose cell names no brush is read")
	}
}

func TestAMapsTilesetsAndPicturesAreWatchedWhereverTheyLie(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, painted(sketch("", "#")).fs()); err != nil {
		t.Fatal(err)
	}
	mapFile := filepath.Join(dir, "maps", "test.tmx")
	linked := assets.LinkedFiles(mapFile)
	for _, name := range []string{"tilesets/blocks.tsx", "art/blocks.png"} {
		loose, inFolder := assets.Stamp(nil, mapFile, linked...), assets.Stamp([]string{dir}, "")
		if err := os.WriteFile(filepath.Join(dir, name), []byte("saved"), 0o600); err != nil {
			t.Fatal(err)
		}
		if assets.Stamp(nil, mapFile, linked...) == loose || assets.Stamp([]string{dir}, "") == inFolder {
			t.Errorf("saving %s goes unseen", name)
		}
	}
}
