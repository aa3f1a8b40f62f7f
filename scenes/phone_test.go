package scenes_test

import (
	"slices"
	"testing"
	"time"

	"ringout/scenes/hotseat"
	"ringout/scenes/match"
	"ringout/scenes/screen"
)

var phones = slices.DeleteFunc(slices.Clone(hotseat.Sizes), func(s hotseat.Size) bool { return !s.Phone })

// wantFingerSized checks the controls of the last frame. Keys may be narrow, as on any phone's keyboard.
func wantFingerSized(t *testing.T, c *hotseat.Couch, where string) {
	t.Helper()
	report, least := c.App.Report(), 44*c.Density-0.01
	for _, p := range report.Controls {
		if p.H < least || p.W < least && report.Screen != "keyboard" {
			t.Errorf("%s: %q on the %s screen is %.0f by %.0f", where, p.Name, report.Screen, p.W/c.Density,
				p.H/c.Density)
		}
	}
	if len(report.Clipped) > 0 {
		t.Errorf("%s: the %s screen clips %q", where, report.Screen, report.Clipped)
	}
}

func TestTheOnlineAndReplayControlsOnAPhoneAre44Pixels(t *testing.T) {
	file, _ := botMatch(t, 4)
	for _, size := range phones {
		c := hotseat.New(t, withEveryEntry(file))
		c.Use(size)
		c.Poke("Online")
		c.Wait(time.Second)
		wantFingerSized(t, c, size.Name)
		c.Poke("Back")
		for _, press := range []string{"More", "Replays", "match", "Pause", "Take over"} {
			c.Wait(time.Second)
			wantFingerSized(t, c, size.Name)
			c.Poke(press)
		}
		c.Expect("match")
	}
}

func TestNoHintCoversACard(t *testing.T) {
	for _, size := range hotseat.Sizes {
		for people := 1; people <= 4; people++ {
			c := hotseat.New(t)
			c.Plug("pad")
			c.Use(size)
			content, err := c.Library.Content("skyline")
			if err != nil {
				t.Fatal(err)
			}
			c.Start(content, hotseat.People(people), people%2 == 0)
			c.Press("A", "ArrowRight") // off the edges, past the corners
			for range 100 {
				c.Wait(100 * time.Millisecond)
				if text, covers := overACard(c); covers {
					t.Errorf("%s, %d people: %q covers a card", size.Name, people, text)
					break
				}
			}
		}
	}
}

func overACard(c *hotseat.Couch) (text string, found bool) {
	m, _ := screen.Find[*match.Screen](c.App.Context())
	report := c.App.Report()
	for i, area := range report.TextAreas {
		call := len(report.Texts[i]) <= 3 && area.W() > 4*area.H()-1 // the countdown's box is far wider than its number
		for _, card := range m.Arena.HUDCards() {
			if card.Rect.Overlaps(area) && !call {
				return report.Texts[i], true
			}
		}
	}
	return "", false
}
