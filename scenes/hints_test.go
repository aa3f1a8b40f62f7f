package scenes_test

import (
	"testing"

	"ringout/render/geom"
	"ringout/scenes/hotseat"
	"ringout/sim"
)

func TestHintsNeverCoverTheirOwnBrawler(t *testing.T) {
	for _, size := range hotseat.Sizes {
		if size.Phone {
			continue // its hints are labels on the buttons
		}
		t.Run(size.Name, func(t *testing.T) {
			c := hotseat.New(t, hotseat.Shipped(t))
			c.Use(size)
			c.Frames(1)
			c.Keys("Enter")
			c.Expect("match")
			stage, _ := c.App.Match()
			seen := 0
			for range 10 * sim.TickRate {
				c.Frames(1)
				report := c.App.Report()
				me := report.Seats[0]
				half := me.Unit * stage.Seats[me.Player].Height.Float() / 2
				body := geom.Around(geom.V(me.X, me.Y), geom.V(half/2, half))
				for i, text := range report.Texts {
					if text != "Move" && text != "Jump, twice" && text != "Hold to dash" {
						continue
					}
					if seen++; report.TextAreas[i].Overlaps(body) {
						t.Fatalf("at tick %d, %q is at %v and the brawler at %v", c.View().Tick, text, report.TextAreas[i], body)
					}
				}
			}
			if seen == 0 {
				t.Error("no hint was shown")
			}
		})
	}
}
