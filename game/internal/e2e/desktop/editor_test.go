//go:build e2e

package desktop

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/assets"
	"ringout/game/store"
	"ringout/game/store/storetest"
	"ringout/input"
	"ringout/render/geom"
	"ringout/scenes/editor"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/hotseat"
)

// A window draws the editor once before its first update, which the harness does not do by itself.
func TestANewMapFitsBetweenTheBarsInAWindow(t *testing.T) {
	storetest.Isolate(t)
	c := hotseat.New(t, hotseat.Shipped(t))
	(&editor.Host{Store: store.Open()}).Open(c.App.Context())
	c.Frames(1)
	c.Click("Empty sky")
	want := c.Editor().OnScreen(geom.Vec{})
	c.Click("Back")
	at := c.Control("Empty sky")
	c.Point(at.X, at.Y)
	c.Tap(input.MouseLeft)
	for range 3 {
		c.Frames(1)
		c.Shot("new-map")
	}
	if got := c.Editor().OnScreen(geom.Vec{}); got != want {
		t.Errorf("the map's corner is at %v, want %v", got, want)
	}
}

// editGorges opens the editor on a map of several gorges, in rows of five.
func editGorges(b *testing.B, n int) *hotseat.Couch {
	file, _ := assets.BuiltInMap("gorge")
	doc, err := mapdoc.Open(file)
	if err != nil {
		b.Fatal(err)
	}
	one := doc.State()
	all := one.Remove(one.IDs()...)
	all.Size = geom.V(one.Size.X*float64(min(n, 5)), one.Size.Y*float64((n+4)/5))
	for i := range n {
		for _, o := range one.Copies(one.IDs()) {
			if o.Class != "pickup" && o.Class != "goal" || i == 0 { // a map may have only so many
				all, _ = all.Add(o.Moved(geom.V(one.Size.X*float64(i%5), one.Size.Y*float64(i/5))))
			}
		}
	}
	c := hotseat.New(b, hotseat.Shipped(b))
	if err := (&editor.Host{Store: store.Open()}).EditNew(c.App.Context(), doc.Write(all)); err != nil {
		b.Fatal(err)
	}
	c.Frames(1)
	c.Click("Select")
	c.Checked()
	return c
}

// BenchmarkEditing drags an island to and fro on a map of the usual size and on one of ten times
// that, in turn, with all of each in view. Every drag is dressed, checked and saved meanwhile.
// It times what a frame does before the graphics card takes over, and gives medians and 99th percentiles.
func BenchmarkEditing(b *testing.B) {
	const framesADrag, framesAtRest, frame = 30, 30, time.Second / 60
	storetest.Isolate(b)
	couches, target := []*hotseat.Couch{editGorges(b, 1), editGorges(b, 10)}, ebiten.NewImage(1280, 720)
	var times [2][]time.Duration
	for way := 1.0; b.Loop(); way = -way {
		for i, c := range couches {
			island := c.Editor().State().Objects[0].Bounds()
			for f := range framesADrag + framesAtRest {
				at := c.Editor().OnScreen(island.At(0.57, 0.85).Add(geom.V(0, way*0.2*float64(min(f, framesADrag)))))
				if c.Point(at.X, at.Y); f == 0 {
					c.Press(input.MouseLeft)
				} else if f == framesADrag {
					c.Release(input.MouseLeft)
				}
				began := time.Now()
				c.Frames(1)
				c.App.Draw(target)
				times[i] = append(times[i], time.Since(began))
				target.At(0, 0) // waits for the drawing
				time.Sleep(frame - time.Since(began))
			}
			c.Keys("Escape") // or the next drag would take a corner
			if c.Editor().State().Objects[0].Bounds() == island {
				b.Fatal("the island was not dragged")
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for i, name := range []string{"usual", "tenfold"} {
		slices.Sort(times[i])
		b.ReportMetric(times[i][len(times[i])/2].Seconds()*1000, "ms-"+name)
		b.ReportMetric(times[i][len(times[i])*99/100].Seconds()*1000, "ms-p99-"+name)
	}
	b.ReportMetric(float64(times[1][len(times[1])/2])/float64(times[0][len(times[0])/2]), "x-frame")
}
