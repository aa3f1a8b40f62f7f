package scenes_test

import (
	"testing"
	"time"

	"ringout/input"
	"ringout/scenes/hotseat"
)

// drawn lets time pass, and counts the frames that a window would draw.
func drawn(c *hotseat.Couch, d time.Duration) (n int) {
	for range d / c.Elapsed {
		if c.Frames(1); c.App.NeedsDraw() {
			n++
		}
	}
	return n
}

func TestAMenuThatIsLeftAloneIsDrawnOnlyWhenItChanges(t *testing.T) {
	c := hotseat.New(t)
	pad := c.Plug("twin")
	c.Click("Lobby")
	for name, disturb := range map[string]func(){
		"a key":    func() { c.Tap("F9") },
		"a mouse":  func() { c.Point(c.Cursor.X+1, 1) },
		"a pad":    func() { pad.Tap(input.RightStickUp) },
		"a resize": func() { c.Screen.X++ },
		"a toast":  func() { c.App.Toast("Hello") },
	} {
		c.Wait(5 * time.Second)
		if n := drawn(c, 3*time.Second); n > 2 {
			t.Fatalf("%d frames of a lobby at rest are drawn", n)
		}
		if disturb(); drawn(c, c.Elapsed) != 1 {
			t.Errorf("%s is not answered in its own frame", name)
		}
	}
}

func TestOnlyWhatMovesIsDrawnInEveryFrame(t *testing.T) {
	const sample = time.Second / 4
	c := hotseat.New(t)
	want := func(what string, frames int) {
		t.Helper()
		c.Wait(11 * time.Second)
		if n := drawn(c, sample); n != frames {
			t.Errorf("%s is drawn in %d frames of a quarter second, want %d", what, n, frames)
		}
	}
	want("the title", 5)
	c.Focused = false
	want("the title of an unfocused window", 0)
	c.Focused = true
	c.Play(hotseat.People(1))
	want("a match", 15)
	c.App.SetHidden(true)
	want("a minimised match", 0)
	c.App.SetHidden(false)
	c.Keys("Escape")
	want("a pause", 0)
}

func TestAnOnlineMatchStaysLiveBehindItsMenu(t *testing.T) {
	c := hotseat.New(t)
	s := hotseat.NewServer(c)
	s.Enter()
	c.Click("Start")
	c.Reach("match")
	c.Keys("Escape")
	c.Wait(5 * time.Second)
	if c.Expect("pause"); !c.App.Live() || !c.App.NeedsDraw() {
		t.Error("it has come to rest")
	}
}
