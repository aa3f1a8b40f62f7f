package mods_test

import (
	"bytes"
	"io"
	"slices"
	"testing"

	"ringout/media/mediatest"
	"ringout/scenes/hotseat"
	"ringout/scenes/match"
	"ringout/scenes/mods"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/hat"
)

type window struct {
	*hotseat.Couch
	stored  hotseat.Packs
	manager *mods.Manager
}

func open(t *testing.T) window {
	w := window{stored: hotseat.Packs{}}
	w.manager = mods.NewManager(w.stored)
	w.Couch = hotseat.New(t, hotseat.Mods(w.manager))
	w.Click("More")
	w.Click("Mods")
	w.Frames(2)
	return w
}

func (w window) drop(name, propFile string) {
	zipped := mediatest.Zip(map[string]string{"props/anvil.toml": propFile})
	read := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(zipped)), nil }
	w.manager.OpenFile(w.App.Context(), name, read)
	w.Frames(2)
}

// mass is that of the anvil, or zero if there is none.
func (w window) mass() float64 {
	w.Frames(2)
	props := w.App.Context().Library.Props
	if i, err := sim.Find(props, "prop", "anvil"); err == nil {
		return props[i].Mass.Float()
	}
	return 0
}

func TestAPackIsAddedSwitchedOffAndOnAndDeleted(t *testing.T) {
	w := open(t)
	w.drop("../Anvils.ZIP", "extends = 'ball'\nmass = 9")
	if w.mass() != 9 || !w.Says("1 prop") || w.stored["-Anvils.zip"] == nil {
		t.Fatalf("the anvil weighs %g", w.mass())
	}
	if w.Click("On"); w.mass() != 0 {
		t.Error("it is still on")
	}
	if w.Click("Off"); w.mass() != 9 {
		t.Error("it is still off")
	}
	w.Click("Delete")
	w.Frames(1)
	if w.Click("Delete"); w.mass() != 0 || len(w.stored) > 0 {
		t.Error("it was not deleted")
	}
}

func TestABrokenPackReplacesNothingAndAGoodOneAsksFirst(t *testing.T) {
	w := open(t)
	w.drop("a.zip", "extends = 'ball'\nmass = 9")
	good := slices.Clone(w.stored["a.zip"])
	w.drop("A.zip", "extends = 'ball'\nmass = 900")
	w.Click("Replace")
	w.Frames(2)
	if !w.Says("anvil.toml:2: mass is 900") || !bytes.Equal(w.stored["a.zip"], good) {
		t.Fatal("the broken pack was not refused")
	}
	w.Click("OK")
	w.drop("a.zip", "extends = 'ball'\nmass = 5")
	if w.Click("Cancel"); w.mass() != 9 {
		t.Error("it was replaced unasked")
	}
	w.drop("a.zip", "extends = 'ball'\nmass = 5")
	if w.Click("Replace"); w.mass() != 5 || len(w.stored) != 1 {
		t.Errorf("the anvil weighs %g, among %d packs", w.mass(), len(w.stored))
	}
}

func TestTheScreenShowsClashesAndProblems(t *testing.T) {
	w := open(t)
	w.stored["cut.zip"] = []byte("PK")
	w.drop("a.zip", "extends = 'ball'\nmass = 9")
	w.drop("b.zip", "extends = 'ball'\nmass = 5")
	if w.mass() != 5 || !w.Says("replaced by that of b.zip") || !w.Says("it is not a zip") {
		t.Errorf("the anvil weighs %g, or a note is missing", w.mass())
	}
}

func TestTheExamplesHatIsChosenInTheLobbyAndWornInTheMatch(t *testing.T) {
	manager := mods.NewManager(hotseat.Packs{})
	c := hotseat.New(t, hotseat.Shipped(t), hotseat.Mods(manager))
	for _, button := range []string{"More", "Mods", "Add the example", "Back", "Back", "Lobby"} {
		c.Click(button)
		c.Frames(2)
	}
	for left := hat.Count; left > 0 && !c.Says("Straw hat"); left-- {
		c.Click("Hat")
		c.Frames(1)
	}
	c.Click("Start")
	c.Fight()
	shown, _ := screen.Find[*match.Screen](c.App.Context())
	if seat := shown.Session.Stage().Seats[0]; seat.Hat != "kasa" || seat.HatPicture.Image.Width == 0 {
		t.Errorf("the player wears %q, with %#v", seat.Hat, seat.HatPicture)
	}
}
