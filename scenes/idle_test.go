package scenes_test

import (
	"slices"
	"testing"
	"time"

	"ringout/input"
	"ringout/render/sound"
	"ringout/scenes"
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

func TestMusicFadesOutInAPauseAndInAMenuThatIsLongLeftAlone(t *testing.T) {
	speaker := sound.Offline()
	c := hotseat.New(t, func(h *scenes.Host) { h.Speaker = speaker })
	want := func(what string, wait time.Duration, heard bool) {
		t.Helper()
		c.Wait(wait)
		out := make([]sound.Sample, 4*sound.SampleRate) // the first seconds have the ends of effects
		speaker.Render(out)
		if slices.ContainsFunc(out[3*sound.SampleRate:], func(s sound.Sample) bool { return s[0] != 0 }) != heard {
			t.Errorf("%s: music should be heard: %v", what, heard)
		}
	}
	want("the title", 50*time.Second, true)
	want("the title after a minute", 15*time.Second, false)
	c.Tap("F9")
	want("the title after a key", c.Elapsed, true)
	c.Play(hotseat.People(1))
	want("a match that nobody touches", 7*time.Second, true)
	c.Keys("Escape")
	want("a new pause", time.Second, true)
	want("a long pause", 6*time.Second, false)
}
