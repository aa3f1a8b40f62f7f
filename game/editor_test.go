//go:build !js

package game_test

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ringout/assets"
	"ringout/assets/frozen"
	"ringout/game"
	"ringout/game/store"
	"ringout/game/store/storetest"
	"ringout/input"
	"ringout/render/geom"
	"ringout/scenes"
	"ringout/scenes/editor"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/hotseat"
	"ringout/sim"
)

// launchGame opens the whole game on whatever is stored, with the player's own folder loaded.
func launchGame(t testing.TB) *hotseat.Couch {
	t.Helper()
	saved := store.Open()
	folder, _ := saved.ContentFolder()
	if err := os.MkdirAll(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	lib, err := assets.LoadAloneFS(frozen.Files(), os.DirFS(folder))
	if err != nil {
		t.Fatal(err)
	}
	return hotseat.New(t, func(h *scenes.Host) { *h = game.NewHost(lib, saved, hotseat.NewServer(nil)) })
}

func clickAll(c *hotseat.Couch, names ...string) {
	for _, name := range names {
		if c.Handheld {
			c.Poke(name)
		} else {
			c.Click(name)
		}
	}
}

func newEditor(t *testing.T, start string) *hotseat.Couch {
	t.Helper()
	storetest.Isolate(t)
	c := launchGame(t)
	clickAll(c, "More", "Editor", start)
	return c
}

func drawWith(c *hotseat.Couch, tool string, stroke ...float64) {
	clickAll(c, "More", tool)
	c.Draw(stroke...)
}

func withControl(c *hotseat.Couch, key input.Control) {
	c.Press("ControlLeft")
	c.Keys(key)
	c.Release("ControlLeft")
}

func lastObject(c *hotseat.Couch) *mapdoc.Object {
	objects := c.Editor().State().Objects
	return objects[len(objects)-1]
}

// myArena is the first map that the editor makes, if the lobby has it.
func myArena(c *hotseat.Couch) *sim.Map { return c.App.Context().Library.Map("my-arena") }

// awaitStored waits for the editor's other goroutine to store a text.
func awaitStored(t *testing.T, c *hotseat.Couch, text string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); c.Frames(1) {
		all, _ := store.Open().Maps()
		if slices.ContainsFunc(all, func(f assets.MapFile) bool { return strings.Contains(f.Text, text) }) {
			return
		}
	}
	t.Fatalf("%q was never stored", text)
}

func TestARopeBridgeIsDrawnFromNothingPlayedAndKept(t *testing.T) {
	for _, size := range []hotseat.Size{hotseat.Sizes[1], hotseat.Sizes[4]} {
		storetest.Isolate(t)
		c := launchGame(t)
		c.Use(size)
		clickAll(c, "More", "Editor", "Empty sky", "Play")
		if c.Expect("editor"); !c.Says("no spawn point") {
			t.Errorf("an empty map says %q", c.App.Report().Texts)
		}
		clickAll(c, "Symmetry")
		c.Draw(5, 14, 17, 20)
		drawWith(c, "Spawn", 8, 15) // in the ground, from which it climbs
		drawWith(c, "Bridge", 15, 14, 33, 14)
		drawWith(c, "Spawn", 13, 14)
		clickAll(c, "Undo", "Undo", "Symmetry")
		drawWith(c, "Bridge", 15, 14, 33, 14)
		if c.Checked(); !c.Says("All good") {
			t.Fatalf("on %s the map says %q", size.Name, c.App.Report().Texts)
		}
		where := c.Editor().OnScreen(geom.V(3, 4))

		clickAll(c, "Play")
		c.Wait(2 * time.Second)
		stage, _ := c.App.Match()
		if m := stage.Map; len(m.Solids) != 2 || len(m.Bodies) != 9 || len(m.Joints) != 10 || len(stage.Seats) != 4 {
			t.Errorf("%d seats play %d solids, %d bodies and %d joints",
				len(stage.Seats), len(m.Solids), len(m.Bodies), len(m.Joints))
		}
		if layout, shown := c.App.Hub().TouchControls(); shown {
			c.PokeAt(layout.Buttons[len(layout.Buttons)-1].Centre)
		} else {
			c.Keys("Escape")
		}
		if c.Expect("editor"); c.Editor().OnScreen(geom.V(3, 4)) != where {
			t.Error("the map has moved on the screen")
		}

		clickAll(c, "Back", "Back", "Back", "Lobby", "Map")
		if own, usual := c.Control("my-arena"), c.Control("skyline"); own.Y > usual.Y || own.X > usual.X {
			t.Errorf("the lobby lists it at %v, after %v", own, usual)
		}
		if m := myArena(launchGame(t)); m == nil || len(m.Joints) != 10 {
			t.Errorf("the next launch has %v", m)
		}
	}
}

func TestEveryToolDrawsWhatLoadsAndEveryClassHasOne(t *testing.T) {
	c := newEditor(t, "New arena")
	clickAll(c, "More")
	var tools []string
	for _, control := range c.App.Report().Controls[1:] {
		tools = append(tools, control.Name)
	}
	clickAll(c, "Crate")
	c.Draw(4, 8, 10, 10) // for joints to hold
	drawn := map[string]bool{}
	for _, tool := range tools[2:] { // past Select and Erase
		before := len(c.Editor().State().Objects)
		switch tool {
		case "Bridge": // clear of the crate
			drawWith(c, tool, 30, 9, 40, 9)
		case "Hinge", "Weld":
			drawWith(c, tool, 5, 9)
		default:
			drawWith(c, tool, 5, 9, 9, 6, 12, 11, 9, 12)
		}
		if tool == "Goal" {
			clickAll(c, "Mirror")
		}
		objects := c.Editor().State().Objects
		for _, o := range objects[before:] {
			drawn[o.Class] = true
		}
		clickAll(c, "Play")
		if c.App.Screen() != "match" || len(objects) == before {
			t.Fatalf("%s draws %d objects, and then: %q", tool, len(objects)-before, c.App.Report().Texts)
		}
		for c.Keys("Escape"); len(c.Editor().State().Objects) > before; {
			clickAll(c, "Undo")
		}
	}
	for _, class := range c.Library.Classes() {
		if !drawn[class.Name] {
			t.Errorf("no tool draws a %s", class.Name)
		}
	}
}

func TestSelectingMovingReshapingAndCopying(t *testing.T) {
	c := newEditor(t, "Empty sky")
	want := func(what string, box geom.Rect, objects int) {
		t.Helper()
		if got := lastObject(c).Bounds(); got != box || len(c.Editor().State().Objects) != objects {
			t.Fatalf("after %s, the last of %d objects is at %v; want %v of %d",
				what, len(c.Editor().State().Objects), got, box, objects)
		}
	}
	drawWith(c, "Block", 4.1, 8.1, 9.9, 12.2)
	want("drawing", geom.R(4, 8, 6, 4), 1)
	drawWith(c, "Select", 6, 10, 8.1, 11.1)
	want("a drag", geom.R(6, 9, 6, 4), 1)
	c.Draw(6, 9, 3, 7)
	want("a drag of its corner", geom.R(3, 7, 9, 6), 1)
	c.Keys("ArrowRight")
	want("an arrow", geom.R(3.5, 7, 9, 6), 1)
	clickAll(c, "Mirror")
	want("Mirror", geom.R(35.5, 7, 9, 6), 2)
	c.Draw(1, 4, 47, 16)
	withControl(c, "D")
	want("copying all", geom.R(36.5, 6, 9, 6), 4)
	c.Keys("Delete")
	want("Delete", geom.R(35.5, 7, 9, 6), 2)
	withControl(c, "Z")
	want("undo", geom.R(36.5, 6, 9, 6), 4)
	withControl(c, "Y")
	drawWith(c, "Erase", 40, 10)
	want("Erase", geom.R(3.5, 7, 9, 6), 1)
}

func TestNoKeyThatIsPlayedWithLeavesTheEditor(t *testing.T) {
	c := newEditor(t, "New arena")
	keys := []input.Control{"ShiftLeft", "ShiftRight", "ControlLeft", "ControlRight", "Period", "Comma", "Slash"}
	for _, letter := range "ABCDEFGHIJKLMNOQRSUVWXYZ" { // P and T open pages
		keys = append(keys, input.Control(letter))
	}
	for _, key := range keys {
		if c.Keys(key); c.App.Screen() != "editor" {
			t.Fatalf("%s goes to the %s screen", key, c.App.Screen())
		}
	}
}

func TestSettingsComeFromTheLoadersTags(t *testing.T) {
	c := newEditor(t, "New arena")
	drawWith(c, "Lava", 2, 20, 8, 24)
	clickAll(c, "Settings", "Tide", "Kind", "Rises")
	c.Expect("keyboard")
	clickAll(c, "9", "9", "9", "Done")
	if !c.Says("from 0 to 400") {
		t.Errorf("999 is met with %q", c.App.Report().Texts)
	}
	clickAll(c, "Rises")
	clickAll(c, "4", "Done")
	c.Keys("ArrowRight", "Escape")
	if got := lastObject(c).Properties; got["tide"] != "true" || got["kind"] != "water" || got["rise"] != "5" {
		t.Errorf("the hazard has %v", got)
	}
	clickAll(c, "Map", "Theme", "Modes", "Hill", "Back", "Back", "Play")
	if stage, _ := c.App.Match(); stage.Mode.Name != "hill" || stage.Map.Theme != "noon" {
		t.Errorf("a map for hill at noon is played in %s, at %s", stage.Mode.Name, stage.Map.Theme)
	}
}

func TestAPadDrawsUndoesAndPlays(t *testing.T) {
	c := newEditor(t, "New arena")
	pad, before := c.Plug("pad"), len(c.Editor().State().Objects)
	c.Frames(1)
	c.Buttons(pad, input.RightBumper)
	pad.Press(input.PadBottom)
	c.Frames(2)
	pad.LeftStick(1, 0)
	c.Wait(time.Second / 3)
	pad.LeftStick(0, 0)
	pad.Release(input.PadBottom)
	c.Frames(2)
	if o := lastObject(c); o.Class != "platform" || o.Size.X < 6 {
		t.Fatalf("the pad has drawn %+v", o)
	}
	c.Buttons(pad, input.PadTop, input.PadBottom)
	c.Expect("editor-settings")
	c.Buttons(pad, input.PadRight, input.PadRight, input.PadSelect)
	if n := len(c.Editor().State().Objects); n != before {
		t.Errorf("%d objects after undo, want %d", n, before)
	}
	c.Buttons(pad, input.PadStart)
	c.Expect("match")
	c.Buttons(pad, input.PadStart)
	c.Expect("editor")
}

func TestTwoFingersZoomAndDrawNothing(t *testing.T) {
	storetest.Isolate(t)
	c := launchGame(t)
	c.Use(hotseat.Sizes[4])
	clickAll(c, "More", "Editor", "Empty sky")
	unit := func() float64 { return c.Editor().OnScreen(geom.V(1, 0)).X - c.Editor().OnScreen(geom.Vec{}).X }
	before := unit()
	c.Touch(0, 700, 300)
	c.Frames(2)
	c.Touch(1, 800, 300)
	c.Frames(2)
	c.Touch(1, 900, 300)
	c.Frames(2)
	c.Lift(0)
	c.Frames(2)
	c.Lift(1)
	c.Frames(2)
	if n := len(c.Editor().State().Objects); n != 0 || math.Abs(unit()/before-2) > 1e-9 {
		t.Errorf("%d objects were drawn, and a unit went from %v to %v pixels", n, before, unit())
	}
}

func TestWhatCannotBeReachedIsShown(t *testing.T) {
	for tool, cause := range map[string]string{"Pickup": "no way to this pickup",
		"Spawn": "no way between this spawn"} {
		c := newEditor(t, "New arena")
		drawWith(c, "Platform", 0, 1, 3, 1)
		drawWith(c, tool, 1, 0.5)
		c.Keys("Escape")
		c.Checked()
		if clickAll(c, "1 to fix"); !c.Says(cause) {
			t.Errorf("a far %s is met with %q", tool, c.App.Report().Texts)
		}
		clickAll(c, "Delete")
		if c.Checked(); !c.Says("All good") {
			t.Errorf("without it the map says %q", c.App.Report().Texts)
		}
	}
}

func TestWorkSurvivesACrashAndAnUnfinishedMapBreaksNothing(t *testing.T) {
	c := newEditor(t, "Empty sky")
	drawWith(c, "Ice", 10, 14, 30, 16)
	awaitStored(t, c, "friction")

	next := launchGame(t) // the first never closed
	clickAll(next, "More", "Editor", "My Arena")
	if o := lastObject(next); o.Properties["friction"] != "0.05" || myArena(next) != nil {
		t.Fatalf("the map comes back with %+v, and is in the lobby: %v", o, myArena(next) != nil)
	}
	drawWith(next, "Spawn", 12, 14)
	awaitStored(t, next, "spawn")
	if myArena(launchGame(t)) == nil {
		t.Error("a draft that can be played is not in the lobby")
	}
}

func TestTwoWindowsAndTiledLoseNothing(t *testing.T) {
	first := newEditor(t, "New arena")
	clickAll(first, "Share", "Add to my maps", "Back")
	second := launchGame(t)
	clickAll(second, "More", "Editor", "My Arena")
	drawWith(first, "Ice", 2, 8, 6, 9)
	awaitStored(t, first, "friction")
	drawWith(second, "Belt", 2, 8, 6, 9)

	folder, _ := store.Open().ContentFolder()
	byTiled := mapdoc.Starter("my-arena.tmx", "Saved by Tiled")
	if err := os.WriteFile(filepath.Join(folder, "maps", byTiled.Name), []byte(byTiled.Text), 0o644); err != nil {
		t.Fatal(err)
	}
	clickAll(second, "Back")
	clickAll(first, "Back")

	all, _ := store.Open().Maps()
	for _, work := range []string{"friction", "belt", "Saved by Tiled"} {
		has := func(f assets.MapFile) bool { return strings.Contains(f.Text, work) }
		if len(all) != 3 || !slices.ContainsFunc(all, has) {
			t.Errorf("%q is not in one of three maps; there are %d", work, len(all))
		}
	}
}

func TestAFileIsEditedInPlace(t *testing.T) {
	storetest.Isolate(t)
	path := filepath.Join(t.TempDir(), "Pit.tmj")
	for _, tool := range []string{"Ice", "Belt"} { // the first makes the file
		start, err := game.Edit(path)
		c := launchGame(t)
		if err != nil || start(c.App) != nil {
			t.Fatal(err)
		}
		c.Frames(1)
		drawWith(c, tool, 2, 8, 6, 9)
		clickAll(c, "Back")
	}
	content, err := launchGame(t).Library.Content(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); err != nil || len(content.Map.Solids) != 5 || len(files) != 1 {
		t.Errorf("there are the files %v, and %v", files, err)
	}
}

func TestALinkIsCopiedPastedAndPlayed(t *testing.T) {
	storetest.Isolate(t)
	var link string
	maps := &editor.Host{
		Store: store.Open(), Page: func() string { return "https://example.com/" },
		Copy: func(text string) error { link = text; return nil },
	}
	c := hotseat.New(t, func(h *scenes.Host) { h.Menu = append(h.Menu, maps.Entry()) })
	clickAll(c, "More", "Editor", "New arena")
	drawWith(c, "Rotor", 20, 8, 28, 9)
	clickAll(c, "Share", "Copy link")

	storetest.Isolate(t)
	friend := launchGame(t)
	clickAll(friend, "More", "Editor")
	paste := func(text string) {
		frame := friend.Poll()
		frame.Pasted = text
		friend.App.Update(frame)
		friend.Frames(1)
	}
	if paste(link[:len(link)/2]); !friend.Says("cut short") {
		t.Errorf("half a link is met with %q", friend.App.Report().Texts)
	}
	clickAll(friend, "OK")
	paste(link)
	friend.Fight()
	if stage, _ := friend.App.Match(); len(stage.Map.Machines) != 1 {
		t.Errorf("the link's map has %d machines, want 1", len(stage.Map.Machines))
	}
	friend.Keys("Escape")
	clickAll(friend, "Editor", "Back")
	if all, _ := store.Open().Maps(); len(all) != 0 {
		t.Errorf("a map that was only played is stored as %s", all[0].Name)
	}
}

func TestAMapGoesToGuestsAndCanBeDeleted(t *testing.T) {
	c := newEditor(t, "New arena")
	drawWith(c, "Rotor", 20, 8, 28, 9)
	clickAll(c, "Back")
	hosted, err := c.App.Context().Library.ContentFor("my-arena", assets.Use{Modes: []string{sim.DefaultMode}})
	if err != nil {
		t.Fatal(err)
	}
	if received, err := assets.Unpack(hosted.Sources); err != nil || received.Fingerprint != hosted.Fingerprint {
		t.Errorf("what a host uploads gives other content: %v", err)
	}
	clickAll(c, "Delete My Arena", "Delete")
	if myArena(c) != nil || myArena(launchGame(t)) != nil {
		t.Error("the deleted map is still in the lobby")
	}
}

type fullStore struct{ *store.Store }

func (fullStore) SaveDraft(assets.MapFile, string) (string, error) {
	return "", errors.New("the disk is full")
}

func TestAMapThatCannotBeSavedIsNotLeftInSilence(t *testing.T) {
	storetest.Isolate(t)
	maps := &editor.Host{Store: fullStore{store.Open()}}
	c := hotseat.New(t, func(h *scenes.Host) { h.Menu = append(h.Menu, maps.Entry()) })
	clickAll(c, "More", "Editor", "New arena")
	c.Draw(2, 8, 8, 12)
	clickAll(c, "Back", "Cancel")
	if c.Expect("editor"); !c.Says("not saved: the disk is full") {
		t.Errorf("the editor says %q", c.App.Report().Texts)
	}
}
