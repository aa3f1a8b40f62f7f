package assets_test

import (
	"archive/zip"
	"bytes"
	"os"
	"slices"
	"testing"

	"ringout/assets"
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/replay"
)

// testdata/released holds what the first release wrote, and is never rewritten:
//
//	mods.zip      the folder from `ringout mod`, with a weapon, a character and a mode added
//	duel.ringout  ringout sim --assets mods --mode duel --bots 2 --characters pirate,ranger --seed 7 --seconds 6
//	maps.txt      its maps, as that release read them
//	bundle.gz     that replay's packed content, which is also what a host uploads
//
// A new field without a default fails these tests. They compare the values that the
// files set, and no fingerprint: that changes with every new field, and is never stored.

func released(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/released/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func wantReleasedMod(t *testing.T, content *sim.Content) {
	t.Helper()
	pirate, duel := find(t, content.Characters, "pirate"), find(t, content.Modes, "duel")
	gun := content.Weapons[pirate.Weapons[0]]
	bullet := content.Bullets[gun.Bullet]
	spread, _ := gun.Pattern.(sim.Spread)
	ricochet, _ := bullet.Impact.(sim.Ricochet)
	for what, holds := range map[string]bool{
		"character": pirate.Mass == fixed.FromFloat(2.6) && pirate.Move.Speed == 9*fixed.One,
		"weapon":    gun.Name == "blunderbuss" && gun.About == "A wall of nails" && spread.Bullets == 7,
		"bullet":    bullet.Damage == 6*fixed.One && ricochet.Bounces == 1,
		"mode":      duel.Guns && duel.Lives == 2 && duel.Map == "starter",
		"map":       content.Map.Name == "starter" && len(content.Map.Solids) > 0 && len(content.Map.Spawns) > 1,
	} {
		if !holds {
			t.Errorf("the %s is not as it was saved", what)
		}
	}
	play(t, content, "duel", 120)
}

func releasedFolder(t *testing.T) string {
	data := released(t, "mods.zip")
	folder, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, folder); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAReleasedModFolderLoadsWhole(t *testing.T) {
	dir := releasedFolder(t)
	// People copy from its built-in folder, so each of those files must load too.
	if found := assets.Check([]string{dir + "/built-in", dir}, nil); len(found) > 0 {
		t.Errorf("found %q", found)
	}
	lib, err := assets.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	content, err := lib.Content("starter")
	if err != nil {
		t.Fatal(err)
	}
	wantReleasedMod(t, content)
}

func TestAReleasedBundleUnpacksWhole(t *testing.T) {
	content, err := assets.Unpack(released(t, "bundle.gz"))
	if err != nil {
		t.Fatal(err)
	}
	wantReleasedMod(t, content)
	counts := []int{len(content.Characters), len(content.Weapons), len(content.Modes)}
	if !slices.Equal(counts, []int{7, 9, 6}) {
		t.Errorf("it has %v characters, weapons and modes", counts)
	}
}

func TestAReleasedReplayOfAModPlaysToItsEnd(t *testing.T) {
	r, err := replay.Read(bytes.NewReader(released(t, "duel.ringout")))
	if err != nil {
		t.Fatal(err)
	}
	var last *sim.View
	for frame := range r.Frames {
		if last, err = r.View(frame); err != nil {
			t.Fatalf("frame %d: %v", frame, err)
		}
	}
	pirate := last.Brawlers[0]
	if r.Cut || last.Tick != 1405 || last.Phase != sim.Over || pirate.Score != 1 || pirate.Lives != 2 {
		t.Errorf("it ends on tick %d with %+v", last.Tick, pirate)
	}
	if r.Stage.Mode.Title != "Duel" || !bytes.Equal(r.Sources, released(t, "bundle.gz")) {
		t.Errorf("its mode is %q, or its content is not the bundle", r.Stage.Mode.Title)
	}
}
