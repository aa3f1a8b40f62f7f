//go:build !js

package game_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"ringout/game"
	"ringout/game/store"
	"ringout/game/store/storetest"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/screen"
)

// openWindow is the screens on the user's real folder, wired as in a window.
func openWindow(t *testing.T) *hotseat.Couch {
	return hotseat.New(t, func(h *scenes.Host) {
		saved := store.Open()
		h.Settings, _ = saved.LoadSettings()
		h.Save = saved.SaveSettings
		game.AddReplays(h, saved)
	})
}

// playAMoment starts a match, jumps in it, and leaves it after a few seconds.
func playAMoment(c *hotseat.Couch) {
	c.Keys("Enter")
	c.Wait(5 * time.Second)
	c.Keys("Space", "Escape")
	c.Click("Quit to title")
}

func stored(t *testing.T) []string {
	t.Helper()
	names, _, err := store.Open().Replays()
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestPlayingInOneWindowKeepsASettingFromAnother(t *testing.T) {
	storetest.Isolate(t)
	first, second := openWindow(t), openWindow(t)
	first.Click("Settings")
	first.Click("Vsync")
	first.Frames(1)
	playAMoment(second)
	second.App.Close()
	if s, _ := store.Open().LoadSettings(); s.VSync || len(s.Learnt) == 0 {
		t.Errorf("vsync is %v, with %q learnt; want it off, and the jump", s.VSync, s.Learnt)
	}
}

func TestTakingOverTheOldestReplayCostsNoMatchItsPlace(t *testing.T) {
	storetest.Isolate(t)
	c := openWindow(t)
	playAMoment(c)
	folder := store.Open().ReplayFolder()
	file, err := os.ReadFile(filepath.Join(folder, stored(t)[0]))
	for i := 1; i < store.MaxRecordings && err == nil; i++ {
		err = os.WriteFile(filepath.Join(folder, fmt.Sprintf("2001-01-01_0000%02d.ringout", i)), file, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	before := stored(t)

	c.Click("More")
	c.Click("Replays")
	c.Keys("ArrowUp", "ArrowUp") // past Open a file, and round to the buttons of the oldest
	c.Keys("ArrowLeft", "ArrowLeft", "Enter")
	c.Click("Take over")
	for _, choice := range []string{"Restart", "Restart", "Back to replay"} {
		c.Wait(5 * time.Second)
		c.Keys("Escape")
		c.Click(choice)
	}
	after := stored(t)
	matches := slices.DeleteFunc(slices.Clone(after), store.Open().IsTakeOver)
	if !slices.Equal(matches, before) || len(after) != len(before)+3 {
		t.Errorf("stored %q, want the %d matches and three take-overs", after, len(before))
	}
}

func TestAReplayDeletedInAnotherWindowIsSaidToBeGone(t *testing.T) {
	storetest.Isolate(t)
	for _, button := range []string{"Keep", ""} {
		c := openWindow(t)
		playAMoment(c)
		c.Click("More")
		c.Click("Replays")
		name := stored(t)[0]
		if err := store.Open().DeleteReplay(name); err != nil {
			t.Fatal(err)
		}
		c.Click(cmp.Or(button, name))
		if !c.Says(screen.Sentence(store.ErrGone)) {
			t.Errorf("the screen says %q", c.App.Report().Texts)
		}
	}
}
