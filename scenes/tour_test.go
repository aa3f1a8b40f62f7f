package scenes_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"ringout/input"
	"ringout/render/ui"
	"ringout/scenes/hotseat"
	"ringout/scenes/settings"
)

// At each stop of a tour, the screen is tried at every size of its kind. The short form
// takes one tour in a window and one on a phone, and the full form one from every size.
func TestEveryScreenFitsEverySizeAndAllocatesNothing(t *testing.T) {
	starts := hotseat.Sizes
	if testing.Short() {
		starts = []hotseat.Size{hotseat.Sizes[1], phones[0]}
	}
	for _, start := range starts {
		t.Run(start.Name, func(t *testing.T) {
			hotseat.Tour(t, start, func(c *hotseat.Couch, stop string) {
				if start == hotseat.Sizes[1] {
					wantNoAllocation(t, c, stop)
				}
				screen, elapsed := c.App.Screen(), c.Elapsed
				c.Elapsed = 0
				for _, c.Screen = range oddScreens {
					c.Frames(1)
				}
				for _, size := range hotseat.Sizes {
					if size.Phone == start.Phone && (testing.Short() || size == start) {
						wantFit(t, c, size, stop)
					}
				}
				resize(c, start)
				c.Elapsed = elapsed
				c.Expect(screen)
			})
		})
	}
}

func resize(c *hotseat.Couch, size hotseat.Size) {
	c.Screen = input.Point{X: size.Width, Y: size.Height}
	c.Frames(2)
}

// wantFit tries the largest text and the usual.
func wantFit(t *testing.T, c *hotseat.Couch, size hotseat.Size, stop string) {
	t.Helper()
	chosen := c.App.Context().Settings
	for _, chosen.TextSize = range []int{settings.TextSizes.Most, chosen.TextSize} {
		resize(c, size)
		where, report := fmt.Sprintf("%s at %s, text size %d", stop, size.Name, chosen.TextSize), c.App.Report()
		if size.Phone {
			wantFingerSized(t, c, where)
		} else if len(report.Clipped) > 0 {
			t.Errorf("%s: clipped: %q", where, report.Clipped)
		}
		offScreen := func(p ui.Placed) bool { return p.X < p.W/2 || p.X+p.W/2 > c.Screen.X }
		if slices.ContainsFunc(report.Controls, offScreen) {
			t.Errorf("%s: a control is off the screen: %v", where, report.Controls)
		}
	}
}

func wantNoAllocation(t *testing.T, c *hotseat.Couch, stop string) {
	t.Helper()
	c.Wait(300 * time.Millisecond) // for a gallery's pictures
	frame := c.Poll()
	frame.Elapsed = 0 // the bots behind a menu are not its doing
	if n := testing.AllocsPerRun(20, func() { c.App.Update(frame) }); n > 0 {
		t.Errorf("%s: %v allocations a frame", stop, n)
	}
}
