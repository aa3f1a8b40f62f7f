package trials

import (
	"slices"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/fixed"
)

// hintedActions are what a sim.Hint's actions stand for.
var hintedActions = map[string]input.Action{
	"move": input.Left, "aim": input.AimRight, "down": input.Down, "jump": input.Jump,
	"dash": input.Dash, "fire": input.Fire, "grenade": input.Grenade, "next": input.Next,
}

// showHints says what to do: a trial before its clock starts, and the lesson throughout.
func (s *Screen) showHints(ctx *screen.Context) {
	u := ctx.UI
	switch over := s.View.Phase == sim.Over; {
	case over && s.outcome != nil:
		s.call(u, "Done!", paint.Mint)
		return
	case over:
		s.call(u, s.Session.Stage().Mode.Explain(s.View.Reason), paint.Coral)
		return
	case s.attempt.Waiting() || s.trial.Lesson:
		s.showBriefing(ctx)
	}
	for _, hint := range s.trial.Hints {
		if hint.When != always && s.holds(hint.When) {
			s.callOut(ctx, s.worded(ctx, hint))
		}
	}
}

const always = "always"

func (s *Screen) call(u *ui.UI, text string, colour paint.Colour) {
	at := geom.Around(u.Screen().At(0.5, 0.3), geom.V(u.Screen().W()/2, 40))
	u.Text(at, text, ui.Style{Size: 48, Colour: colour, Align: paint.Centre, Outline: true})
}

// The briefing's sizes.
const hintRow, briefingPad, aboutSize, noteSize = 30, 14, 18, 14

// showBriefing is a panel with the task, and under it the controls, in one line if they fit.
func (s *Screen) showBriefing(ctx *screen.Context) {
	const betweenThumbs = 0.32 // of the screen's width
	u := ctx.UI
	var room [6]ui.Hint
	hints, widest := room[:0], 0.0
	for _, hint := range s.trial.Hints {
		if worded := s.worded(ctx, hint); hint.When == always && worded.Key != "" {
			hints, widest = append(hints, worded), max(widest, u.HintsWidth(worded))
			ringTouchControl(ctx, hintedActions[hint.Action])
		}
	}
	most, perRow := u.Screen().W()-4*briefingPad, 1
	if s.briefsLow(u) && s.Seats[0].Device() == input.Touch {
		most = max(most*betweenThumbs, widest)
	}
	if all := u.HintsWidth(hints...); all <= most && len(hints) > 0 {
		widest, perRow = all, len(hints)
	}
	note := s.note(u)
	width := min(max(widest, u.Width(s.trial.About, aboutSize)+2, u.Width(note, noteSize)), most)
	about := u.Height(s.trial.About, width, aboutSize)
	height := about + float64(len(hints)/perRow)*hintRow
	if note != "" {
		height += goalRow
	}

	box := s.placeBriefing(u, width, height)
	u.Panel(ui.Inset(box, -briefingPad, -briefingPad*0.6), 14, panelColour)
	u.Paragraph(box, s.trial.About, ui.Style{Size: aboutSize, Align: paint.Centre})
	line := geom.R(box.Min.X, box.Min.Y+about+2, box.W(), hintRow)
	for i := 0; i < len(hints); i += perRow {
		u.Hints(line, paint.Centre, 1, hints[i:i+perRow]...)
		line = line.Move(geom.V(0, hintRow))
	}
	u.Text(ui.Top(&line, goalRow), note, ui.Style{Size: noteSize, Colour: paint.Mist, Align: paint.Centre})
}

// briefsLow reports whether the briefing belongs at the bottom, clear of the puzzle.
func (s *Screen) briefsLow(u *ui.UI) bool { return !s.trial.Lesson && !u.Tall() }

// placeBriefing puts it under the HUD or else, unless the player stands there, at the bottom.
func (s *Screen) placeBriefing(u *ui.UI, width, height float64) geom.Rect {
	left := u.Screen().Centre().X - width/2
	low := geom.R(left, u.Screen().Max.Y-briefingPad*1.3-height, width, height)
	if s.briefsLow(u) && !low.Grow(2*briefingPad).Has(u.Points(s.OnScreen(sim.Challenger, 0))) {
		return low
	}
	return geom.R(left, max(s.goalsEnd(), clockEnd)+briefingPad, width, height)
}

// note is the briefing's last line.
func (s *Screen) note(u *ui.UI) string {
	switch {
	case s.trial.Lesson && s.lastLoss == sim.TrialLost && s.attempt.Waiting():
		return "No harm done. Try again."
	case s.trial.Lesson:
		return ""
	case s.rival:
		return u.Join("The ghost is ", s.ghost.Name, ", in ", seconds(u, s.ghost.Ticks))
	case s.ghost != nil:
		return u.Join("The ghost is your best run: ", seconds(u, s.ghost.Ticks))
	}
	return "The clock starts when you do"
}

// worded names a hint's control on the device in hand.
func (s *Screen) worded(ctx *screen.Context, hint sim.Hint) ui.Hint {
	hub, d, action := ctx.Hub, s.Seats[0].Device(), hintedActions[hint.Action]
	worded := ctx.ControlHint(d, action, hint.Text)
	switch {
	case action == input.AimRight && d == input.KeyboardMouse:
		worded.Key = "Mouse"
	case action == input.AimRight && worded.Key == "": // aim follows movement
		worded.Key = ctx.UI.Join(hub.Hint(d, input.Left), " / ", hub.Hint(d, input.Up), " / ", hub.Hint(d, input.Right))
	case action == input.Dash && ctx.Settings.ToggleCharge && hint.When == "charged":
		worded.Does = "Tap again!"
	case action == input.Dash && ctx.Settings.ToggleCharge:
		worded.Does = "Tap to charge, and again to dash"
	}
	return worded
}

// ringTouchControl shows which button a hint means, or which stick until that has been used.
func ringTouchControl(ctx *screen.Context, action input.Action) {
	u := ctx.UI
	layout, shown := ctx.Hub.TouchControls()
	ring := func(centre input.Point, radius float64, due bool) {
		if shown && due {
			r := u.Area(geom.Bound(geom.Vec(centre)).Grow(radius)).Grow(2 + 2*u.Wave(1, 0))
			u.Border(r, r.W()/2, 4, paint.Gold)
		}
	}
	move, aim := &layout.Move, &layout.Aim
	ring(move.Centre, move.Radius, action == input.Left && !move.Used)
	ring(aim.Centre, aim.Radius, action == input.Fire && !aim.Used && !aim.Hidden)
	for _, b := range layout.Buttons {
		ring(b.Centre, b.Radius, b.Action == action && !b.Hidden)
	}
}

// holds reports whether a hint's moment has come.
func (s *Screen) holds(when string) bool {
	me := &s.View.Brawlers[sim.Challenger]
	switch when {
	case "charged":
		return me.Charge >= fixed.One*3/4 && !me.Parrying
	case "falling":
		return !me.Grounded && me.Vel.Y < 0
	}
	return !me.Parrying && slices.ContainsFunc(s.View.Bullets, func(b sim.BulletView) bool {
		const warning = 0.55 // seconds: a person's reaction, and half of the time that a dash parries
		to := geom.Of(me.Pos.Sub(b.Pos))
		return b.Owner != sim.Challenger && to.Dot(geom.Of(b.Vel)) > 0 && to.Len() < warning*geom.Of(b.Vel).Len()
	})
}

// callOut sets a hint over the player's head.
func (s *Screen) callOut(ctx *screen.Context, hint ui.Hint) {
	u := ctx.UI
	half := geom.V(u.HintsWidth(hint)/2+12, 19)
	at := u.Points(s.OnScreen(sim.Challenger, 2.4)).Sub(geom.V(0, half.Y+12))
	box := geom.Around(ui.Inset(u.Screen(), half.X, half.Y).Nearest(at), half)
	u.Panel(box, 12, panelColour)
	u.Border(box, 12, 2.5, paint.Gold)
	u.Hints(box, paint.Centre, 1, hint)
}
