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
		c.Wait(7 * time.Second)
		if n := drawn(c, 3*time.Second); n > 0 {
			t.Fatalf("%d frames of a lobby at rest are drawn", n)
		}
		if disturb(); drawn(c, c.Elapsed) != 1 {
			t.Errorf("%s is not answered in its own frame", name)
		}
	}
}

func TestOnlyWhatMovesGetsEveryFrame(t *testing.T) {
	c := hotseat.New(t)
	want := func(what string, draws bool, frameTime time.Duration) {
		t.Helper()
		c.Wait(11 * time.Second)
		if c.App.NeedsDraw() != draws || c.App.FrameTime() != frameTime {
			t.Errorf("%s: drawn is %v, and a frame comes after %v", what, c.App.NeedsDraw(), c.App.FrameTime())
		}
	}
	want("the title", true, time.Second/20)
	c.Focused = false
	want("the title of an unfocused window", false, time.Second/20)
	c.App.SetHidden(true)
	want("a minimised window", false, time.Second/10)
	c.App.SetHidden(false)
	c.Focused = true
	c.Play(hotseat.People(1))
	want("a match", true, 0)
	c.Keys("Escape")
	want("a pause", false, time.Second/20)
}

func TestAnOnlineMatchStaysLiveBehindItsMenu(t *testing.T) {
	c := hotseat.New(t)
	s := hotseat.NewServer(c)
	s.Enter()
	c.Click("Start")
	c.Reach("match")
	c.Keys("Escape")
	c.Wait(5 * time.Second)
	if c.Expect("pause"); c.App.FrameTime() > 0 || !c.App.NeedsDraw() {
		t.Error("it has come to rest")
	}
}
