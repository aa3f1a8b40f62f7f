package scenes_test

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"ringout/input"
	"ringout/input/virtual"
	"ringout/scenes"
	"ringout/scenes/hotseat"
	"ringout/scenes/replays"
	"ringout/scenes/settings"
	"ringout/sim/replay"
)

// A hidden frame in a page, or a window on its way to the taskbar, has next to no size.
var oddScreens = []input.Point{
	{X: 1, Y: 1}, {X: 1, Y: 900}, {X: 4000, Y: 2}, {X: 500, Y: 500}, {X: 390, Y: 844}, {X: 1280, Y: 720},
}

func readReplay(t *testing.T, file []byte) *replay.Replay {
	t.Helper()
	r, err := replay.Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// On any screen, pads come and go, the window changes, content reloads and a replay is dropped.
func TestMishapsBreakNothing(t *testing.T) {
	file, _ := botMatch(t, 2)
	dropped := readReplay(t, file)
	keys := []input.Control{
		"Enter", "Escape", "ArrowUp", "ArrowDown", "ArrowRight", "Backspace", "Period", "Digit3", "Space", "F3",
	}
	buttons := []input.Control{
		input.PadBottom, input.PadRight, input.PadStart, input.DpadDown, input.DpadRight, "Button3",
	}
	seeds := uint64(6)
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		c, dice := hotseat.New(t, withEveryEntry(file)), rand.New(rand.NewPCG(seed, 0))
		var pads [input.MaxPads + 2]*virtual.Pad
		for range 500 {
			pad, controls := &pads[dice.IntN(len(pads))], c.App.Report().Controls
			switch roll := dice.IntN(100); {
			case roll < 10 && *pad == nil:
				*pad = c.Plug("twin")
				(*pad).Standard = roll > 1
			case roll < 10:
				c.Unplug(*pad)
				*pad = nil
			case roll < 15:
				c.Screen, c.Handheld = oddScreens[dice.IntN(len(oddScreens))], roll == 10
			case roll < 20:
				c.Focused = roll > 15
			case roll < 21:
				c.App.Reload(c.Library, nil)
			case roll < 22:
				if err := replays.Watch(c.App.Context(), dropped); err != nil {
					t.Fatal(err)
				}
			case roll < 45 && *pad != nil:
				(*pad).Tap(buttons[dice.IntN(len(buttons))])
			case roll < 75 && len(controls) > 0:
				if p := controls[dice.IntN(len(controls))]; roll%3 == 0 {
					c.PokeAt(input.Point{X: p.X, Y: p.Y})
				} else {
					c.Point(p.X, p.Y)
					c.Tap(input.MouseLeft)
				}
			default:
				c.Tap(keys[dice.IntN(len(keys))])
			}
			c.Frames(2)
			report := c.App.Report()
			if c.Says("cannot start") || c.App.Hub().Rebinding() && report.Screen != "controls" {
				t.Fatalf("seed %d: the %s screen is stuck, and says %q", seed, report.Screen, report.Texts)
			}
			for _, seat := range report.Seats {
				if math.IsNaN(seat.X + seat.Y) {
					t.Fatalf("seed %d: the camera has lost its place: %+v", seed, seat)
				}
			}
		}
	}
}

func TestTheQuestionForABindingEndsWithItsPadOrItsScreen(t *testing.T) {
	c := hotseat.New(t)
	pad := c.Plug("twin")
	c.Click("Settings")
	c.Click("Controls")
	for c.Control("Device").Value != "Pad 1" {
		c.Click("Device")
	}
	c.Click("Bind all in turn")
	c.Unplug(pad)
	if c.Frames(2); c.Says("press something") {
		t.Errorf("with the pad gone the screen says %q", c.App.Report().Texts)
	}

	c.Click("Jump 1")
	file, _ := botMatch(t, 2)
	if err := replays.Watch(c.App.Context(), readReplay(t, file)); err != nil {
		t.Fatal(err)
	}
	c.Frames(1)
	if c.Keys("E"); len(c.App.Settings().Bindings) > 0 || c.Control("Speed").Value != "2×" {
		t.Errorf("E in a replay gave the speed %s and the bindings %v", c.Control("Speed").Value,
			c.App.Settings().Bindings)
	}
}

func TestANameIsSavedWhereverItIsTyped(t *testing.T) {
	for _, entry := range []string{"Settings", "Online"} {
		c := hotseat.New(t, withEveryEntry(nil))
		for _, name := range []string{entry, "Name", "J", "O"} {
			c.Wait(time.Second)
			c.Poke(name)
		}
		c.App.Close()
		if s, _ := settings.Parse(c.Saved); s.Name != "Jo" {
			t.Errorf("under %s the name was saved as %q", entry, s.Name)
		}
	}
}

func TestSettingsThatFailedToSaveAreTriedAgainOnLeaving(t *testing.T) {
	var tries []settings.Settings
	c := hotseat.New(t, func(h *scenes.Host) {
		h.Save = func(s settings.Settings) error { tries = append(tries, s); return errors.New("disk full") }
	})
	c.Keys("F11")
	c.Wait(time.Second)
	if c.App.Close(); len(tries) != 2 || !tries[1].Fullscreen {
		t.Errorf("tried to save %+v, want the change once at once and once on leaving", tries)
	}
}
