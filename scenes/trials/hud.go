package trials

import (
	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
)

const (
	clockWidth  = 132
	clockHeight = 46
	clockEnd    = 80 // how far down its panel reaches
	goalRow     = 22
)

var panelColour = paint.Ink.Fade(0.86)

// seconds words a time to the hundredth.
func seconds(u *ui.UI, t sim.Ticks) string {
	return u.Numbers("%d.%02d", int(t/sim.TickRate), int(t%sim.TickRate*100/sim.TickRate))
}

// showHUD shows the goals, the clock, and the way to retry or to skip. It reports a tap on that.
func (s *Screen) showHUD(ctx *screen.Context) (tapped bool) {
	u := ctx.UI
	top := ui.Inset(u.Screen(), 12, 10)
	s.showGoals(u, geom.R(top.Min.X, top.Min.Y, min(210, (top.W()-clockWidth)/2-ui.Gap), 0))
	centre := geom.R(top.Centre().X-clockWidth/2, top.Min.Y, clockWidth, clockHeight)
	if s.trial.Lesson {
		s.showRooms(ctx, centre)
	} else {
		s.showClock(u, centre)
	}
	u.ToastsBelow(u.Screen().H() / 3)

	hint, byTouch, size := s.retryHint(ctx), s.Seats[0].Device() == input.Touch, u.TouchSize(clockHeight)
	strip := geom.R(top.Min.X, top.Min.Y, top.W(), size)
	switch {
	case s.trial.Lesson && byTouch:
		return u.TextButton(ui.Right(&strip, size+24), "shortcut", "Skip")
	case byTouch:
		return u.IconButton(ui.Right(&strip, size), "shortcut", "Retry", retryIcon)
	case s.trial.Lesson:
		hint = u.Hint(input.MenuPause, "Skip")
	}
	if width := u.HintsWidth(hint) + 24; hint.Key != "" {
		box := geom.R(top.Max.X-width, top.Min.Y, width, clockHeight)
		u.Panel(box, 14, panelColour)
		u.Hints(box, paint.Centre, 1, hint)
	}
	return false
}

// goalsEnd is how far down the goals' panel reaches.
func (s *Screen) goalsEnd() float64 {
	const titleEnd = 50
	rows := len(s.trial.Goals)
	if s.trial.Shots > 0 {
		rows++
	}
	return titleEnd + float64(rows)*goalRow
}

func (s *Screen) showGoals(u *ui.UI, r geom.Rect) {
	rules, w := s.attempt.Rules(), s.attempt.World()
	r.Max.Y = s.goalsEnd()
	u.Panel(r, 14, panelColour)
	r = geom.R(r.Min.X+12, r.Min.Y+8, r.W()-24, 24)
	u.Text(r, s.trial.Title, ui.Style{Size: 18, Colour: paint.Gold})
	line := func(label, value string, colour paint.Colour) {
		r = r.Move(geom.V(0, goalRow))
		u.Text(r, label, ui.Style{Size: 15, Colour: paint.Mist})
		u.Text(r, value, ui.Style{Size: 16, Colour: colour, Align: paint.Right})
	}
	for i, goal := range s.trial.Goals {
		done, total := rules.TrialProgress(w, i)
		colour := paint.White
		if done == total {
			colour = paint.Mint
		}
		line(goal.Unit(), u.Numbers("%d / %d", done, total), colour)
	}
	if left := rules.ShotsLeft(w); left > 0 {
		line("Shots", u.Numbers("%d", left), paint.White)
	} else if s.trial.Shots > 0 {
		line("Shots", "none", paint.Coral)
	}
}

// showClock shows the time, over the best medal that is still in reach.
func (s *Screen) showClock(u *ui.UI, r geom.Rect) {
	const digits, cell = "0123456789", 17.0
	taken, medal := s.trial.Medals.Bronze-s.View.Clock, sim.Gold
	for medal > sim.Bronze && taken > s.trial.Medals.Of(medal) {
		medal--
	}
	below := geom.R(r.Min.X+12, r.Max.Y-6, r.W()-24, 24)
	u.Panel(r.Union(below.Grow(4)), 14, panelColour)
	// Each digit has a cell of its own, so that the clock neither wobbles nor makes a new text in every frame.
	hundredths, at := int(taken)*100/sim.TickRate, r.Centre().Add(geom.V(1.8*cell, 0))
	style := ui.Style{Size: 27, Align: paint.Centre}
	for place := 0; place < 4 || hundredths > 0; place++ {
		u.Text(geom.Around(at, geom.V(cell, 16)), digits[hundredths%10:][:1], style)
		hundredths, at.X = hundredths/10, at.X-cell
		if place == 1 {
			u.Text(geom.Around(at.Add(geom.V(0.2*cell, 0)), geom.V(cell, 16)), ".", style)
			at.X -= 0.6 * cell
		}
	}
	below = ui.Middle(below, 76, below.H())
	u.Icon(medalIcons[medal], geom.At(ui.Left(&below, 18).Centre(), 9), paint.White)
	u.Text(below, seconds(u, s.trial.Medals.Of(medal)), ui.Style{Size: 15, Colour: medalColours[medal]})
}

// showRooms is a dot for each room of the lesson.
func (s *Screen) showRooms(ctx *screen.Context, r geom.Rect) {
	u, rooms, here := ctx.UI, 0, 0
	for i := range ctx.Library.Trials {
		if t := &ctx.Library.Trials[i]; t.Lesson {
			if t.Name == s.trial.Name {
				here = rooms
			}
			rooms++
		}
	}
	u.Panel(r, 14, panelColour)
	for i := range rooms {
		colour := paint.Slate
		if i < here || i == here && s.outcome != nil {
			colour = paint.Mint
		} else if i == here {
			colour = paint.Gold
		}
		u.Panel(ui.Middle(ui.Cell(ui.Inset(r, 10, 0), rooms, 1, i), 13, 13), 6.5, colour)
	}
}
