package hotseat

import (
	"errors"
	"runtime"
	"time"

	"ringout/assets"
	"ringout/input"
	"ringout/render/geom"
	"ringout/scenes"
	"ringout/scenes/editor"
	"ringout/scenes/screen"
)

// Editor is the one that is open.
func (c *Couch) Editor() *editor.Editor {
	c.t.Helper()
	e, ok := screen.Find[*editor.Editor](c.App.Context())
	if !ok {
		c.t.Fatalf("no editor under the %s screen", c.App.Screen())
	}
	return e
}

// Draw drags through places on the editor's map: with a finger on a phone, or else with the mouse.
func (c *Couch) Draw(xy ...float64) {
	c.t.Helper()
	for i, at := range geom.Pairs(xy...) {
		if p := c.Editor().OnScreen(at); c.Handheld {
			c.Touch(0, p.X, p.Y)
		} else if c.Point(p.X, p.Y); i == 0 {
			c.Press(input.MouseLeft)
		}
		c.Frames(1)
	}
	c.Lift(0)
	c.Release(input.MouseLeft)
	c.Frames(2)
}

// Checked waits for the editor's other goroutines to dress and check the map.
func (c *Couch) Checked() {
	c.t.Helper()
	for deadline := time.Now().Add(time.Minute); !c.Editor().Checked(); c.Frames(1) {
		if runtime.Gosched(); time.Now().After(deadline) {
			c.t.Fatal("the map was never checked")
		}
	}
	c.Frames(1)
}

// forgetfulStore lists one map, and keeps no other.
type forgetfulStore struct{}

func (forgetfulStore) Maps() ([]assets.MapFile, error) {
	f, _ := assets.BuiltInMap("gorge")
	return []assets.MapFile{f}, nil
}
func (forgetfulStore) SaveDraft(f assets.MapFile, _ string) (string, error) { return f.Name, nil }
func (forgetfulStore) PublishMap(f assets.MapFile) (string, error)          { return f.Name, nil }
func (forgetfulStore) DeleteMap(string) error                               { return errors.ErrUnsupported }
func (forgetfulStore) Export(name string, _ []byte) (string, error)         { return name, nil }

func withEditor(h *scenes.Host) {
	maps := &editor.Host{Store: forgetfulStore{}}
	maps.Copy, maps.Page = func(string) error { return nil }, func() string { return "" }
	h.Menu = append(h.Menu, maps.Entry())
}

// tourEditor goes from the title through the editor, and back.
func (c *Couch) tourEditor(visit func(string, ...string)) {
	visit("more", "More")
	visit("editor-maps", "Editor")
	visit("editor-new", "New arena")
	c.Draw(1, 15, 7, 19)
	visit("editor-tools", "More")
	c.Choose("Bridge")
	c.Draw(4, 15, 14, 18)
	draw := func(tool string, stroke ...float64) {
		c.Choose("More")
		c.Choose(tool)
		c.Draw(stroke...)
	}
	draw("Pickup", 46, 2)
	draw("Lava", 38, 20, 46, 23)
	draw("Spring", 21, 17.5)
	c.Choose("Select")
	c.Draw(28.4, 14.2)
	c.Checked()
	visit("editor")
	visit("editor-settings", "Settings")
	visit("editor-map", "Back", "Map")
	visit("editor-choices", "Modes")
	visit("editor-match", "Back", "Back", "Match")
	visit("editor-share", "Back", "Share", "Copy link")
	for range 4 {
		c.Choose("Back")
	}
	c.Expect("title")
}
