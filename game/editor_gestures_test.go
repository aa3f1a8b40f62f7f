//go:build !js

package game_test

import (
	"testing"

	"ringout/render/geom"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/hotseat"
)

func dragGrip(t *testing.T, c *hotseat.Couch, of *mapdoc.Object, by geom.Vec) {
	t.Helper()
	at, has := of.Grip()
	if !has {
		t.Fatalf("a %s has no grip", of.Class)
	}
	c.Draw(at.X, at.Y, at.X+by.X, at.Y+by.Y)
}

func TestAGripSendsAMoverRaisesAPoolAndStretchesAnIsland(t *testing.T) {
	c := newEditor(t, "Empty sky")
	c.Draw(4, 8, 10, 12)
	dragGrip(t, c, lastObject(c), geom.V(6, 0))
	if got := lastObject(c).Bounds(); got.Min != geom.V(4, 8) || got.W() != 12 {
		t.Errorf("the island is at %v", got)
	}
	drawWith(c, "Lava", 16, 24, 32, 27)
	dragGrip(t, c, lastObject(c), geom.V(1, -5))
	if got := lastObject(c).Properties; got["rise"] != "5" {
		t.Errorf("the pool has %v", got)
	}
	clickAll(c, "Symmetry")
	drawWith(c, "Mover", 4, 18, 8, 19)
	dragGrip(t, c, lastObject(c), geom.V(2, -3))
	all := c.Editor().State().Objects
	if len(all) != 4 || all[2].Travel() != geom.V(4, -3) || all[3].Travel() != geom.V(-4, -3) {
		t.Errorf("of %d objects, the last two go %v and %v", len(all), all[len(all)-2].Travel(), lastObject(c).Travel())
	}
}

func TestABridgeMovesAsOneAndAPlankTakesItsHingesWithIt(t *testing.T) {
	c := newEditor(t, "Empty sky")
	drawWith(c, "Bridge", 10, 10, 22, 10)
	before := c.Editor().State()
	plank := before.Objects[3].Bounds().Centre()
	drawWith(c, "Select", 40, 3)
	c.Draw(plank.X, plank.Y, plank.X, plank.Y+4)
	for i, o := range c.Editor().State().Objects {
		if by := o.At.Sub(before.Objects[i].At); by.Sub(geom.V(0, 4)).Len() > 1e-9 {
			t.Fatalf("a %s of the bridge has moved by %v", o.Class, by)
		}
	}
	c.Draw(plank.X, plank.Y+4)
	clickAll(c, "Delete")
	if gone := len(before.Objects) - len(c.Editor().State().Objects); gone != 3 {
		t.Errorf("%d objects have gone, want a plank and two hinges", gone)
	}
}

func TestABrawlerIsPlacedAndPickedByItsBody(t *testing.T) {
	c := newEditor(t, "New arena")
	drawWith(c, "Spawn", 21, 17)
	if at := lastObject(c).At; at != geom.V(21, 18) {
		t.Errorf("its feet are at %v, want them on the island", at)
	}
	drawWith(c, "Select", 21, 16.5, 22, 16.5)
	if at := lastObject(c).At; at != geom.V(22, 18) {
		t.Errorf("dragged by its head, it is at %v", at)
	}
}

func TestTheFootOfTheMapCanBeDrawnOnWhileSomethingIsSelected(t *testing.T) {
	c := newEditor(t, "Empty sky")
	drawWith(c, "Lava", 2, 20, 8, 22)
	c.Draw(23, 26.5, 30, 27.5)
	if got := lastObject(c).Bounds(); got != geom.R(23, 26.5, 7, 1) {
		t.Errorf("the last pool is at %v", got)
	}
}

func TestPlayTriesTheHillThatWasDrawnOrWhatMatchSays(t *testing.T) {
	c := newEditor(t, "New arena")
	drawWith(c, "Hill", 21, 15, 27, 18)
	clickAll(c, "Play")
	if stage, _ := c.App.Match(); stage.Mode.Name != "hill" {
		t.Errorf("a new hill is tried in %s", stage.Mode.Name)
	}
	c.Keys("Escape")
	if c.Says("goes back") {
		t.Error("the editor still says how to come back to it")
	}
	clickAll(c, "Match")
	c.Keys("ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft")
	clickAll(c, "Play")
	if stage, _ := c.App.Match(); stage == nil || len(stage.Seats) != 1 {
		t.Errorf("with no bots, the game says %q", c.App.Report().Texts)
	}
}
