package ui

import (
	"math"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
)

var (
	touchRing = NewIcon(func() *paint.Drawing {
		return new(paint.Drawing).Fill(paint.Disc(0, 0, 1), paint.Ink.Fade(0.55)).Fill(paint.Disc(0, 0, 0.97).Edge(0.06), paint.White)
	})
	touchKnob = Glyph(paint.Disc(0, 0, 1))
	moveIcon  = Glyph(chevron.Scale(0.6).Move(0.65, 0).Paired())
	aimIcon   = Glyph(paint.Disc(0, 0, 0.62).Edge(0.2).Plus(paint.Line(0.2, 0.4, 0, 1, 0).Paired()).
			Plus(paint.Line(0.2, 0.4, 0, 1, 0).Paired().Turn(math.Pi / 2)))

	actionIcons = map[input.Action]Icon{
		input.Jump: Glyph(chevron.Turn(-math.Pi/2).Move(0, -0.25).Plus(paint.Line(0.4, 0, -0.5, 0, 0.9))),
		input.Dash: Glyph(chevron.Scale(0.8).Move(-0.4, 0).Plus(chevron.Scale(0.8).Move(0.5, 0))),
		input.Grenade: Glyph(paint.Disc(-0.1, 0.25, 0.75).Plus(paint.Line(0.4, 0.1, -0.2, 0.35, -0.5)).
			Plus(paint.Star(5, 0.16, 0.36).Move(0.78, -0.85))),
		input.Next:  Glyph(paint.Line(0.5, 0.85, -0.35, -0.5, -0.35, -0.7, 0.6).Plus(paint.Line(0.2, -0.3, 0.25, 0.1, 0.25, 0.15, -0.2))),
		input.Pause: Pause,
	}
)

// TouchControls draws the sticks and buttons that thumbs play with.
func (u *UI) TouchControls(l *input.TouchLayout) {
	u.touchStick(&l.Move, moveIcon)
	if l.Guns() {
		u.touchStick(&l.Aim, aimIcon)
	}
	for _, b := range l.Buttons {
		if !b.Hidden {
			in := u.touchFrame(b.Centre, b.Radius)
			u.Icon(touchRing, in, touchTint(b.Held))
			u.Icon(actionIcons[b.Action], in.Scale(0.45), touchTint(b.Held))
		}
	}
}

func (u *UI) touchStick(s *input.TouchStick, icon Icon) {
	knob := u.touchFrame(s.Knob, s.Radius*0.45)
	u.Icon(touchRing, u.touchFrame(s.Centre, s.Radius), paint.White.Fade(0.45))
	u.Icon(touchKnob, knob, touchTint(s.Held))
	u.Icon(icon, knob.Scale(0.62), paint.Ink.Fade(0.8))
}

func (u *UI) touchFrame(at input.Point, radius float64) geom.Frame {
	return geom.At(u.Points(geom.Vec(at)), radius/u.scale)
}

func touchTint(held bool) paint.Colour {
	if held {
		return paint.Gold
	}
	return paint.White.Fade(0.7)
}
