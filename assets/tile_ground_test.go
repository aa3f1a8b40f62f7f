package assets_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ringout/assets/tiled"
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/session"
)

func TestTilesMergeIntoAsFewPartsAsShapesWouldTake(t *testing.T) {
	for name, c := range map[string]struct {
		parts int
		rows  []string
	}{
		"a floor of two kinds of tile": {1, []string{"gggggg", "##g###", "######"}},
		"a hill":                       {1, []string{`../gg\..`, `./####\.`, `/######\`, `########`}},
		"sloppy half tiles":            {1, []string{"_____", "#####"}},
		"a wall with ledges":           {3, []string{"#...", "###.", "#...", "####", "#..."}},
		"a room with a pillar":         {5, []string{"#####", "#...#", "#.#.#", "#####"}},
		"ice in a floor":               {3, []string{"##ii##"}},
		"two rows of platforms":        {2, []string{"====", "===="}},
		"blocks that break":            {3, []string{"xxx"}},
	} {
		parts := 0
		for _, solid := range ground(t, c.rows...) {
			parts += len(solid.Parts)
		}
		if parts != c.parts {
			t.Errorf("%s: %d parts, want %d", name, parts, c.parts)
		}
	}
}

func inGround(solids []sim.Solid, p fixed.Vec) bool {
	inside := func(part []fixed.Vec) bool {
		for i, a := range part {
			if part[(i+1)%len(part)].Sub(a).Cross(p.Sub(a)) < 0 {
				return false
			}
		}
		return true
	}
	return slices.ContainsFunc(solids, func(s sim.Solid) bool { return slices.ContainsFunc(s.Parts, inside) })
}

func TestMergedGroundCoversJustWhatItsTilesDo(t *testing.T) {
	lib, dir := files{}.load(t), t.TempDir()
	if err := os.CopyFS(dir, painted("").fs()); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		row := rapid.StringOfN(rapid.RuneFrom([]rune(`###g../\_i`)), 6, 6, -1)
		rows := rapid.SliceOfN(row, 1, 7).Draw(t, "rows")
		path := filepath.Join(dir, "maps", "test.tmx")
		if err := os.WriteFile(path, []byte(tmx(useBlocks+sketch(`class="solid"`, rows...))), 0o600); err != nil {
			t.Fatal(err)
		}
		with, err := lib.WithMap(path)
		if err != nil {
			t.Fatal(err)
		}
		i, _ := sim.Find(with.Maps(), "map", "test")
		for cell, letter := range strings.Join(rows, "") {
			for _, in := range [][2]float64{{0.5, 0.02}, {0.02, 0.45}, {0.98, 0.55}, {0.5, 0.98}} {
				x, y := in[0], in[1]
				want := map[rune]bool{'#': true, 'g': true, 'i': true, '/': x+y > 1, '\\': y > x, '_': y > 0.5}[letter]
				if got := inGround(with.Maps()[i].Solids, vec(float64(cell%6)+x, -float64(cell/6)-y)); got != want {
					t.Fatalf("cell %d at %v: ground is %v", cell, in, got)
				}
			}
		}
	})
}

// The floor has a seam at each change of friction, of shape and of layer.
func TestABrawlerRunsOverTilesAsOverOneRectangle(t *testing.T) {
	const spawn = `<objectgroup><object id="1" type="spawn" x="15" y="100"><point/></object></objectgroup>`
	run := func(layers string) (path []fixed.Vec) {
		text := strings.Replace(tmx(useBlocks+spawn+layers), spawnXML, "", 1)
		setup := sim.Setup{Mode: sim.DefaultMode, Seats: []sim.Seat{{Character: sim.DefaultCharacter}}}
		match, err := session.NewLocal(withBlocks(text).content(t, "test"), setup, session.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for len(path) < 10*sim.TickRate && match.World().Bodies[0].Pos.X < 18*fixed.One {
			match.Advance([]sim.Input{{Move: sim.FullMove}})
			path = append(path, match.World().Bodies[0].Pos)
		}
		return path
	}
	floor := func(row string) string { return strings.Replace(sketch(`class="solid"`, row), `"200"`, `"0"`, 1) }
	want := run(`<objectgroup><object y="100" width="400" height="10"/></objectgroup>`)
	got := run(floor(strings.Repeat("#g=x#..#", 5)) + floor(strings.Repeat(".....##.", 5)))
	if len(got) != len(want) || len(want) == 10*sim.TickRate {
		t.Fatalf("the run takes %d ticks on tiles and %d on a rectangle", len(got), len(want))
	}
	for tick := range want {
		if got[tick].Sub(want[tick]).Len() > fixed.One/100 {
			t.Fatalf("tick %d: at %v, want %v", tick, got[tick], want[tick])
		}
	}
}

func TestClassesAndSurfacesComeFromTheTileAndThenItsLayer(t *testing.T) {
	icy := properties(property("friction", "0.5") + property("damage", "7"))
	m := painted(`<group class="solid">`+icy+sketch("", "#.i.=")+`</group>`+sketch("", ".#.x.")).content(t, "test").Map
	type summary struct {
		box    fixed.Rect
		oneWay bool
		sim.Surface
	}
	var got []summary
	for _, s := range m.Solids {
		got = append(got, summary{fixed.BoundsOf(s.Outline), s.OneWay, s.Surface})
	}
	want := []summary{
		{rect(0, -1, 1, 0), false, sim.Surface{Slip: fixed.Half, Damage: 7 * fixed.One}},
		{rect(2, -1, 3, 0), false, sim.Surface{Slip: fixed.One * 3 / 4, Damage: 7 * fixed.One}},
		{rect(4, -0.2, 5, 0), true, sim.Surface{Slip: fixed.Half, Damage: 7 * fixed.One}},
		{rect(3, -1, 4, 0), false, sim.Surface{Health: 30 * fixed.One}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf(" got %v\nwant %v", got, want)
	}
	if stamps := m.Painting.Layers[1].Stamps; len(stamps) != 1 ||
		stamps[0].Of != (sim.Feature{Kind: sim.SolidFeature, Index: 3}) {
		t.Errorf("the tile that breaks has the stamps %v", stamps)
	}
}

func TestFlipsTurnTheGroundAsTheyTurnThePicture(t *testing.T) {
	// The slope's right angle is at its tile's bottom right.
	for flip, want := range map[tiled.Flip]fixed.Vec{
		0: vec(1, -1), tiled.FlipX: vec(0, -1), tiled.FlipY: vec(1, 0), tiled.FlipX | tiled.FlipY: vec(0, 0),
		tiled.FlipDiagonal: vec(1, -1), tiled.FlipDiagonal | tiled.FlipX: vec(0, -1),
	} {
		m := painted(packedLayer(1, 1, []uint32{3 | uint32(flip)}, `class="solid" offsetx="200" offsety="100"`)).
			content(t, "test").Map
		brush := m.Painting.Brushes[0]
		if got := brush.Corner.Add(brush.Across).Add(brush.Down); got != want {
			t.Errorf("flip %x: the picture's corner is at %v, want %v", flip, got, want)
		}
		if inside := want.Lerp(vec(0.5, -0.5), fixed.Half); !inGround(m.Solids, inside) || inGround(m.Solids, vec(1,
			-1).Sub(inside)) {
			t.Errorf("flip %x: the ground is %v", flip, m.Solids[0].Outline)
		}
	}
}
