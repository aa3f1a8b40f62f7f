package hotseat

import (
	"time"

	"ringout/input"
	"ringout/render/ui"
	"ringout/scenes"
	"ringout/scenes/gauntlet"
	"ringout/scenes/match"
	"ringout/scenes/runs"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/fixed"
)

// GauntletDay is the date on which Gauntlet's runs are played.
const GauntletDay runs.Day = 2030_05_17

// Gauntlet offers the gauntlet, with its records in best. Its clock gains a millisecond whenever it is read.
func Gauntlet(best *runs.Best) func(*scenes.Host) {
	now := time.Date(2030, 5, 17, 12, 0, 0, 0, time.Local)
	return func(h *scenes.Host) {
		h.Solo = append(h.Solo, gauntlet.Item(gauntlet.Records{
			Best: *best,
			Save: func(saved runs.Best) error { *best = saved; return nil },
			Now:  func() time.Time { now = now.Add(time.Millisecond); return now },
		}))
	}
}

// RingOut keeps a team below the arena until the round is over. A replay of that round does not verify.
func (c *Couch) RingOut(team sim.Team) {
	c.t.Helper()
	c.ringOut(func(seat *sim.Seat) bool { return seat.Team == team })
}

// RingOutPeople is RingOut for all but the bots.
func (c *Couch) RingOutPeople() {
	c.t.Helper()
	c.ringOut(func(seat *sim.Seat) bool { return seat.Level == sim.Person })
}

func (c *Couch) ringOut(doomed func(*sim.Seat) bool) {
	c.t.Helper()
	m, _ := screen.Find[*match.Screen](c.App.Context())
	w, stage := m.Session.(interface{ World() *sim.World }).World(), m.Session.Stage()
	c.Until("the round's end", func() bool {
		for seat := range stage.Seats {
			if doomed(&m.Setup().Seats[seat]) && w.Players[seat].Status == sim.Alive {
				w.Bodies[seat].Pos.Y = stage.Map.Bounds.Min.Y - 5*fixed.One
			}
		}
		return m.RoundOver()
	})
}

// LastControl is the last that the screen has laid out, such as the last perk on offer.
func (c *Couch) LastControl() ui.Placed {
	controls := c.App.Report().Controls
	return controls[len(controls)-1]
}

func someRuns() *runs.Best {
	var best runs.Best
	for i := range 2 * runs.Kept {
		run := runs.Run{Board: runs.Board{Mode: "gauntlet", Players: 1 + i%2}, Who: "Ann", Cleared: 11 - i}
		run.Started, run.Ticks = time.Date(2030, 5, 17-i, 9, 0, 0, 0, time.Local).UnixMilli(), sim.Tick(40000-3700*i)
		if run.Players > 1 {
			run.Who = "Wilhelmina Mango & Player 2"
		}
		if i < 2 {
			run.Daily = GauntletDay
		}
		best = best.With(run)
	}
	return &best
}

// tourGauntlet shows the gauntlet's screens, from the title and back to it. The Host must offer it.
func (c *Couch) tourGauntlet(visit func(stop string, presses ...string)) {
	c.t.Helper()
	visit("gauntlet", "Solo", "Gauntlet")
	pad := c.Plug("partner")
	c.Wait(5 * time.Second) // for its toast to go
	c.Buttons(pad, input.PadBottom)
	visit("gauntlet-pair")
	visit("gauntlet-start", "Leave", "Daily run")
	c.Unplug(pad)
	c.RingOut(sim.FoesTeam)
	c.Reach("standings")
	visit("gauntlet-pick")
	visit("gauntlet-wave", c.LastControl().Name)
	c.RingOut(sim.ChallengersTeam)
	c.Reach("results")
	visit("gauntlet-results")
	c.App.Context().Home()
}
