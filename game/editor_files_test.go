//go:build !js

package game_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"ringout/assets"
	"ringout/game"
	"ringout/game/store"
	"ringout/game/store/storetest"
	"ringout/scenes"
	"ringout/scenes/hotseat"
)

// launchShipped is launchGame on the built-in content, which the example pack builds on.
func launchShipped(t *testing.T) *hotseat.Couch {
	t.Helper()
	lib, err := assets.Load()
	if err != nil {
		t.Fatal(err)
	}
	return hotseat.New(t, func(h *scenes.Host) { *h = game.NewHost(lib, store.Open(), hotseat.NewServer(nil)) })
}

// downloads makes that folder in the test's home.
func downloads(t *testing.T) string {
	t.Helper()
	home, _ := os.UserHomeDir()
	dir := filepath.Join(home, store.DownloadsFolder)
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAMapThatNeedsAModSaysSoAndTravelsAsAPack(t *testing.T) {
	storetest.Isolate(t)
	sent := downloads(t)
	c := launchShipped(t)
	clickAll(c, "More", "Mods", "Add the example", "Back", "Editor", "New arena")
	drawWith(c, "Select", 24, 17)
	clickAll(c, "Settings", "Weapons")
	for range c.App.Context().Library.Weapons {
		if c.Keys("ArrowDown"); c.Selected().Name == "Katana" {
			c.Keys("Enter")
			break
		}
	}
	clickAll(c, "Back", "Back", "Share", "Save as file")
	if !c.Says("goes without the weapon Katana") {
		t.Errorf("sharing says %q", c.App.Report().Texts)
	}
	clickAll(c, "Save as pack")

	storetest.Isolate(t)
	if err := os.CopyFS(downloads(t), os.DirFS(sent)); err != nil {
		t.Fatal(err)
	}
	friend := launchShipped(t)
	clickAll(friend, "More", "Mods", "Open a pack", "my-arena.zip")
	lib, m := friend.App.Context().Library, myArena(friend)
	if m == nil || lib.Weapons[m.Pickups[0].Weapon].Picture.Image.IsZero() {
		t.Fatalf("the friend has no map with a painted katana, and is told %q", friend.App.Report().Texts)
	}
	if len(lib.Characters) != len(friend.Library.Characters) {
		t.Error("the pack has brought a character that the map does not need")
	}
}

func TestAPacksThemeIsOffered(t *testing.T) {
	storetest.Isolate(t)
	c := launchShipped(t)
	clickAll(c, "More", "Mods", "Add the example")
	lib := c.App.Context().Library
	offers := func(p assets.Property) bool { return slices.Contains(p.Choices, lib.Themes[0].Name) }
	if !slices.ContainsFunc(lib.MapProperties(), offers) {
		t.Errorf("no setting of a map offers %s", lib.Themes[0].Name)
	}
}

func TestTheChooserWalksFoldersAndAMapThatCameAloneSaysSo(t *testing.T) {
	storetest.Isolate(t)
	dir := filepath.Join(downloads(t), "from Ann")
	const tiled = `<map width="9" height="9" tilewidth="8" tileheight="8"><tileset firstgid="1" source="a.tsx"/>
		<layer width="1" height="1"><data encoding="csv">1</data></layer></map>`
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Pit.TMX", "notes.txt", ".hidden.tmx"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(tiled), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	c := launchGame(t)
	clickAll(c, "More", "Editor", "Open file", "Up a folder", "Downloads", "from Ann")
	if c.Says("notes") || c.Says("hidden") {
		t.Errorf("the chooser lists %q", c.App.Report().Texts)
	}
	if c.Keys("Enter"); !c.Says("came alone") {
		t.Errorf("the game says %q", c.App.Report().Texts)
	}
	clickAll(c, "OK")
	c.Expect("editor")
}

func TestAFriendsMapOfTheSameTitleGetsANumber(t *testing.T) {
	c := newEditor(t, "New arena")
	downloads(t)
	clickAll(c, "Share", "Save as file", "Add to my maps", "Back", "Back", "Open file", "my-arena.tmx")
	if got := c.Editor().State().Properties["title"]; got != "My Arena 2" {
		t.Errorf("its title is %q", got)
	}
}
