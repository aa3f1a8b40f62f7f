//go:build e2e

package desktop

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// window is the game as players run it: in real time, with events from the X server.
type window struct {
	*process
	id string
}

// openWindow starts one player in the gym, and waits out the countdown.
func openWindow(t *testing.T) *window {
	t.Helper()
	w := &window{process: launch(t, plainBinary, t.TempDir(), nil, "play", "--players", "1", "--assets", gym, "--map", "gym")}
	w.until("the countdown", func() bool { return w.now.View.Tick > 10 && w.now.Captured })
	w.id = w.xdotool("search --onlyvisible --all --pid %d --name Ringout", w.cmd.Process.Pid)
	return w
}

func tool(t *testing.T, name string, args ...string) string {
	t.Helper()
	out, err := exec.Command(name, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", name, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (w *window) xdotool(format string, args ...any) string {
	w.t.Helper()
	return tool(w.t, "xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
}

func (w *window) until(what string, done func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(patience); !done(); w.read() {
		if time.Now().After(deadline) {
			w.t.Fatalf("gave up waiting for %s; the last frame was %+v", what, w.now)
		}
	}
}

func (w *window) reach(screen string) {
	w.t.Helper()
	w.until("the "+screen+" screen", func() bool { return w.now.Screen == screen })
}

func (w *window) click(name string) {
	w.t.Helper()
	at := w.control(name)
	// The move gets frames of its own: a window that has just freed the pointer may still put it back.
	w.xdotool("mousemove --window %s %.0f %.0f", w.id, at.X+1, at.Y)
	w.read()
	w.read()
	w.xdotool("mousemove --window %s %.0f %.0f click 1", w.id, at.X, at.Y)
}

// awaitExit waits for the game to end by itself, and with success.
func (w *window) awaitExit() {
	w.t.Helper()
	for deadline, open := time.After(patience), true; open; {
		select {
		case _, open = <-w.lines:
		case <-deadline:
			w.t.Fatal("the game did not end")
		}
	}
	if err := w.cmd.Wait(); err != nil {
		w.t.Errorf("quitting: %v", err)
	}
}

func TestAnAZERTYKeyboard(t *testing.T) {
	tool(t, "setxkbmap", "fr")
	t.Cleanup(func() { tool(t, "setxkbmap", "us") })
	w := openWindow(t)
	if !slices.Contains(w.now.Texts, "Q / D") {
		t.Errorf("the hints are %q, want Q / D to move", w.now.Texts)
	}
	from := w.me().X
	w.xdotool("keydown q")
	w.until("a run to the left", func() bool { return w.me().X < from-1 })
	w.xdotool("keyup q")
}

func TestARealWindow(t *testing.T) {
	w := openWindow(t)
	w.xdotool("windowsize %s 640 360", w.id)
	w.until("the smaller window", func() bool { return w.now.Seats[0].Pane.Dx() == 640 })

	// Down and up arrive together, well within one frame.
	w.xdotool("key --delay 0 space")
	w.until("a jump", func() bool { return w.did(0, "jump") > 0 })
	w.until("the landing", func() bool { return w.did(0, "land") > 0 && w.me().Grounded })
	if n := w.did(0, "jump"); n != 1 {
		t.Errorf("a tap gave %d jumps", n)
	}

	from := w.me().X
	w.xdotool("keydown d")
	w.until("a run", func() bool { return w.me().X > from+3 })
	w.xdotool("keyup d")

	// Far past the window's upper left corner, a click is still the game's.
	for range 10 {
		w.xdotool("mousemove_relative -- -150 -100")
	}
	w.until("the aim to follow", func() bool { return math.Abs(w.me().Aim-150) < 25 })
	w.xdotool("click 1")
	w.until("a shot", func() bool { return w.did(0, "shot") > 0 })

	w.xdotool("keydown Shift_L")
	w.until("a charge", func() bool { return w.me().Charge > 0.2 })
	root := w.xdotool("search --maxdepth 0 --name .*")
	w.xdotool("windowfocus %s", root)
	w.reach("pause")
	w.until("the pointer to be freed", func() bool { return !w.now.Captured })
	w.xdotool("keyup Shift_L windowfocus --sync %s", w.id)
	w.until("the focus, without which a click is ignored", func() bool { return w.now.Focused })
	// On a busy machine, X may put the freed pointer back after the move, and the click then misses.
	const framesAClick = 120
	for frames := 0; w.now.Screen == "pause" && frames < 3*framesAClick; frames++ {
		if frames%framesAClick == 0 {
			w.click("Resume")
		}
		w.read()
	}
	w.reach("match")
	resumed := w.now.View.Tick
	w.until("half a second", func() bool { return w.now.View.Tick > resumed+30 && w.now.Captured })
	if w.did(0, "dash") > 0 || w.me().Charge > 0 {
		t.Errorf("a charge outlived the focus: %+v after %v", w.me(), w.events)
	}

	w.xdotool("key Escape")
	w.until("Esc to pause and free the pointer", func() bool { return w.now.Screen == "pause" && !w.now.Captured && len(w.now.Controls) > 0 })
	w.click("Quit to title")
	w.reach("title")
	w.read()
	w.click("Quit")
	w.awaitExit()
}

func TestCtrlCLeavesAWholeReplay(t *testing.T) {
	home := t.TempDir()
	w := &window{process: launch(t, plainBinary, home, nil, "play", "--assets", gym, "--map", "gym")}
	w.until("two seconds of the match", func() bool { return w.now.View.Tick > 130 })
	if err := w.cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	w.awaitExit()
	replays, _ := filepath.Glob(filepath.Join(home, "ringout", "replays", "*.*"))
	if len(replays) != 1 {
		t.Fatalf("replays = %q, want one", replays)
	}
	if said := tool(t, plainBinary, "replay", "--verify", replays[0]); strings.Contains(said, "cut short") {
		t.Error(said)
	}
}

// Whoever has double-clicked a file sees no standard error.
func TestAReplayNamedAloneOpensOrTheWindowSaysWhyNot(t *testing.T) {
	w := &window{process: launch(t, plainBinary, t.TempDir(), nil, "../../../../sim/replay/testdata/version-1.ringout")}
	w.reach("replay")

	damaged := filepath.Join(t.TempDir(), "Notes.RINGOUT")
	if err := os.WriteFile(damaged, []byte("these are only some notes"), 0o644); err != nil {
		t.Fatal(err)
	}
	w = &window{process: launch(t, plainBinary, t.TempDir(), nil, damaged)}
	w.until("the reason", func() bool { return strings.Contains(strings.Join(w.now.Texts, " "), "not a Ringout replay") })
}
