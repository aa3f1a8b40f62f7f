package hotseat

import (
	"maps"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"ringout/assets"
	"ringout/media/mediatest"
	"ringout/scenes"
	"ringout/scenes/files"
	"ringout/scenes/mods"
)

// Packs is a mods.Store in memory.
type Packs map[string][]byte

// Packs implements mods.Store.
func (p Packs) Packs(matches func(string) bool) ([]string, error) {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p)), func(file string) bool { return !matches(file) }), nil
}

// ReadPack implements mods.Store.
func (p Packs) ReadPack(file string) ([]byte, error) { return p[file], nil }

// WritePack implements mods.Store.
func (p Packs) WritePack(file string, zipped []byte) error {
	p[file] = zipped
	return nil
}

// RenamePack implements mods.Store.
func (p Packs) RenamePack(from, to string) error {
	p[to] = p[from]
	return p.DeletePack(from)
}

// DeletePack implements mods.Store.
func (p Packs) DeletePack(file string) error {
	delete(p, file)
	return nil
}

// PackFolder implements mods.Store.
func (Packs) PackFolder() string { return "/home/wilhelmina/.config/ringout/mods" }

// Mods offers the Mods screen on the title.
func Mods(manager *mods.Manager) func(*scenes.Host) {
	return func(h *scenes.Host) {
		h.Menu = append(h.Menu, manager.Entry())
		h.EachFrame = append(h.EachFrame, func(app *scenes.App) { manager.Update(app.Context(), app.Reload) })
	}
}

// tourMods has a game of its own, since packs change the content.
func tourMods(t testing.TB, size Size, look func(c *Couch, stop string), setUp []func(*scenes.Host)) {
	t.Helper()
	pack := func(name, text string) []byte { return mediatest.Zip(map[string]string{name: text}) }
	manager := mods.NewManager(Packs{
		"Heavier things for everyone.zip": pack("props/ball.toml", "extends = 'ball'\nmass = 9"),
		"pirates.zip":                     pack("props/keg.toml", "extends = 'ball'\nmas = 9"),
		"robots.zip.off":                  nil,
	})
	manager.PickFile = (&files.Chooser{Heading: "Open a pack", Matches: assets.IsPack, Home: fstest.MapFS{
		"Downloads/pirates.zip": {}, "Downloads/maps/a.zip": {},
	}, Folder: "Downloads"}).Show
	c := New(t, append(setUp, Shipped(t), Mods(manager))...)
	c.Use(size)
	for _, name := range []string{"More", "Mods", "Add the example"} {
		c.Frames(1)
		c.Choose(name)
	}
	c.Wait(time.Second)
	look(c, "mods")
	c.Choose("Open a pack")
	c.Wait(time.Second)
	look(c, "files")
}
