package match

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/sound"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
)

// countdown calls 3, 2, 1 and Go, below what the mode asks of the players.
type countdown struct {
	count  int         // that was last called
	since  float64     // seconds since then
	called bool        // there has been a count, as there is not for a latecomer
	y      float64     // where the calls stand, in points
	title  *roundTitle // nil until it has been worded
}

func (c *countdown) update(ctx *screen.Context, m *Screen, left sim.Ticks) {
	c.since += ctx.Frame.Elapsed.Seconds()
	if count := left.WholeSeconds(); count != c.count {
		c.count, c.since, c.called = count, 0, true
		cue := sound.Count
		if count == 0 {
			cue = sound.Go
		}
		ctx.Speaker.Cue(cue)
	}
	const radius = 50
	u := ctx.UI
	call, colour, shown := "Go!", paint.Gold, geom.Ramp(c.since, 0.7, 0.45)
	if c.count > 0 && m.Session.Stage().Series.Round > 1 {
		c.y = m.showRound(u, m.title()).Max.Y + ui.Gap + radius
		return
	}
	if c.count > 0 {
		call, colour, shown = strconv.Itoa(c.count), paint.White, 1
		c.y = m.showGoal(u).Max.Y + ui.Gap + radius
	}
	if !c.called || shown == 0 {
		return
	}
	at, pop := geom.V(u.Screen().Centre().X, c.y), ui.Spring(geom.Ramp(c.since, 0, 0.25))
	u.Burst(at, radius*(1+pop)/2, shown)
	size := 6 * math.Round(5+3*pop) // each size of letter is made once, so there are few
	style := ui.Style{Size: size, Colour: colour.Fade(shown), Align: paint.Centre, Outline: true}
	u.Text(geom.Around(at, geom.V(200, radius)), call, style)
}

// showGoal names the mode and its rule, and gives the room that they took.
func (m *Screen) showGoal(u *ui.UI) geom.Rect {
	mode := &m.Session.Stage().Mode
	goal := mode.Title
	if mode.About != "" {
		goal = u.Join(goal, ": ", mode.About)
	}
	goal = u.Join(goal, "\n", m.rule(u))
	if series := m.Session.Stage().Series; series.Gauntlet() {
		goal = u.Join(m.title().heading, "\n", m.title().foes, "\n", "Your lives must last the whole run")
	} else if series.On() {
		goal = u.Join(goal, "\n", u.Numbers("First to %d rounds", series.ToWin))
	}
	top := max(u.Screen().H()*0.13, u.ToastsEnd())
	return m.pill(u, geom.V(u.Screen().Centre().X, top+u.PillSize(goal).Y/2), goal, paint.White)
}

// roundTitle is the words that open a round of a series.
type roundTitle struct {
	heading, about string
	foes           string // a gauntlet's bots
	colour         paint.Colour
}

func newRoundTitle(stage *sim.Stage, setup *sim.Setup) *roundTitle {
	series := &stage.Series
	t := &roundTitle{heading: fmt.Sprintf("Round %d", series.Round), about: stage.Map.Title, colour: paint.White}
	if series.Gauntlet() {
		t.heading, t.foes = fmt.Sprintf("Wave %d of %d", setup.Wave(), series.ToWin), screen.Foes(setup.Foes())
		t.about += "  ·  " + t.foes
	} else if slices.ContainsFunc(stage.Seats, func(s sim.SeatLook) bool { return s.Wins == series.ToWin-1 }) {
		t.about, t.colour = t.about+"  ·  Match point", paint.Gold
	}
	return t
}

// title is that of the round on show.
func (m *Screen) title() *roundTitle {
	if m.countdown.title == nil {
		m.countdown.title = newRoundTitle(m.Session.Stage(), m.Setup())
	}
	return m.countdown.title
}

// showRound names a later round and its map, and gives the room that they took.
func (m *Screen) showRound(u *ui.UI, t *roundTitle) geom.Rect {
	heading := geom.R(0, max(u.Screen().H()*0.15, u.ToastsEnd()), u.Screen().W(), 56)
	u.Text(heading, t.heading, ui.Style{Size: 48, Align: paint.Centre, Outline: true})
	return m.pill(u, geom.V(heading.Centre().X, heading.Max.Y+u.PillSize(t.about).Y/2), t.about, t.colour)
}
