package ui

import (
	"math"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
)

// arrowWidth is the room that each arrow of a choice takes.
const arrowWidth = 20

// The shares of a row that its label takes.
const usualLabel, halfLabel, wideLabel = 0.4, 0.52, 0.64

// rowTextSize suits a row, which holds more words than a button does.
func rowTextSize(r geom.Rect) float64 { return min(textSize(r), 21) }

// labelled adds a row that uses left and right, and gives the part beside its label.
func (u *UI) labelled(r geom.Rect, id ID, label, value string, share float64) (Use, geom.Rect) {
	use := u.add(control{key: key{id: id}, label: label, area: r, value: value, sideways: true})
	u.background(r, use)
	r = Inset(r, 4, 0)
	r.Min.X += 10
	u.Text(Left(&r, r.W()*share), label, Style{Size: rowTextSize(r), Colour: paint.Mist.Mix(paint.White, use.Glow)})
	return use, r
}

// Choice is a label and a value between two arrows. It gives the step that the
// player takes through the values: -1, 0 or 1.
func (u *UI) Choice(r geom.Rect, id ID, label, value string) int {
	return stepOrNext(u.Picker(r, id, label, value))
}

// stepOrNext takes a choice with no page to open on to its next value.
func stepOrNext(step int, opened bool) int {
	if opened {
		return 1
	}
	return step
}

// Picker is a Choice that can also be opened, to see all its values.
func (u *UI) Picker(r geom.Rect, id ID, label, value string) (step int, opened bool) {
	return u.picker(r, id, label, value, usualLabel)
}

// Percentage is a Choice of a percentage, which leaves its label more room.
func (u *UI) Percentage(r geom.Rect, id ID, label string, value int) int {
	return stepOrNext(u.picker(r, id, label, u.Numbers("%d%%", value), halfLabel))
}

func (u *UI) picker(r geom.Rect, id ID, label, value string, labelShare float64) (step int, opened bool) {
	use, r := u.labelled(r, id, label, value, labelShare)
	u.Text(Inset(r, arrowWidth, 0), value, Style{Size: rowTextSize(r), Align: paint.Centre})
	return u.arrows(r, use)
}

// Entry is a label and a value that is changed on another page. It reports whether
// that page is to open.
func (u *UI) Entry(r geom.Rect, id ID, label, value string) bool {
	use, r := u.labelled(r, id, label, value, usualLabel)
	u.Text(Inset(r, arrowWidth, 0), value, Style{Size: rowTextSize(r), Align: paint.Centre})
	if use.Chosen() {
		u.Sound(Chosen)
	}
	return use.Chosen()
}

// Spinner is a Picker with no label, around whatever the screen draws in it.
func (u *UI) Spinner(r geom.Rect, id ID, label, value string, fill func(inside geom.Rect)) (step int, opened bool) {
	use := u.add(control{key: key{id: id}, label: label, area: r, value: value, sideways: true})
	u.background(r, use)
	fill(Inset(r, arrowWidth, 0))
	return u.arrows(r, use)
}

func (u *UI) arrows(r geom.Rect, use Use) (step int, opened bool) {
	if u.locked {
		return 0, false
	}
	tint := paint.Mist.Fade(0.7).Mix(paint.Gold, use.Glow)
	u.Icon(ChevronBack, geom.At(r.At(0, 0.5).Add(geom.V(12, 0)), 6), tint)
	u.Icon(Chevron, geom.At(r.At(1, 0.5).Sub(geom.V(12, 0)), 6), tint)
	// An arrow answers well beyond its picture, for thumbs.
	switch x, reach := u.pointer.At.X, min(r.W()*0.3, 56); {
	case use.Clicked && math.Abs(x-r.Min.X) < reach:
		step = -1
	case use.Clicked && x > r.Max.X-reach:
		step = 1
	case use.Chosen():
		u.Sound(Chosen)
		return 0, true
	default:
		step = u.sideways(use)
	}
	if step != 0 {
		u.Sound(Moved)
	}
	return step, false
}

func (u *UI) sideways(use Use) int {
	if !use.Focused {
		return 0
	}
	return Step(u.intents, input.MenuLeft, input.MenuRight)
}

// Toggle is a switch.
func (u *UI) Toggle(r geom.Rect, id ID, label string, on *bool) {
	value := "Off"
	if *on {
		value = "On"
	}
	use, r := u.labelled(r, id, label, value, wideLabel)
	if use.Chosen() || u.sideways(use) != 0 {
		*on = !*on
		u.Sound(Chosen)
	}
	r.Max.X -= 8
	track, t := Middle(Right(&r, 46), 46, 24), u.ease(key{id: id, group: u.group, scope: u.scope, knob: true}, *on)
	u.Panel(track, 12, paint.Ink.Mix(paint.Mint, t))
	u.Panel(geom.R(track.Min.X+3+22*t, track.Min.Y+3, 18, 18), 9, paint.Mist.Mix(paint.Ink, t))
	u.Text(Inset(r, 4, 0), value, Style{Size: rowTextSize(r), Align: paint.Right})
}

// Slider sets a fraction, in steps of a twentieth.
func (u *UI) Slider(r geom.Rect, id ID, label string, value *float64) {
	const steps = 20
	was, percent := *value, u.Numbers("%d%%", int(math.Round(*value*100)))
	use, r := u.labelled(r, id, label, percent, usualLabel)
	r.Max.X -= 8
	style := Style{Size: rowTextSize(r), Align: paint.Right}
	u.Text(Right(&r, min(u.Width("100%", style.Size), r.W()/3)), percent, style)
	to, moved := u.track(Inset(r, 10, 0), use, was, 2.0/steps, paint.Ink)
	if to = math.Round(to*steps) / steps; moved && to != was {
		*value = to
		u.Sound(Moved)
	}
}

// Timeline is a bare track with its knob at a fraction. Left and right move that
// by step, and the pointer drags it. It gives where to, if it was moved.
func (u *UI) Timeline(r geom.Rect, id ID, label string, at, step float64) (to float64, moved bool) {
	use := u.add(control{key: key{id: id}, label: label, area: r, sideways: true})
	return u.track(r, use, at, step, paint.Slate.Mix(paint.Mist, 0.35))
}

func (u *UI) track(r geom.Rect, use Use, at, step float64, unfilled paint.Colour) (to float64, moved bool) {
	if use.Held && u.pointer.Pressed && u.pointer.At.X < r.Min.X-arrowWidth {
		u.page.pressed = key{} // a click on the label only selects
	} else if use.Held {
		at, moved = geom.Ramp(u.pointer.At.X, r.Min.X, r.Max.X), true
	} else if side := u.sideways(use); side != 0 {
		at, moved = geom.Clamp(at+float64(side)*step, 0, 1), true
	}
	bar, size := Middle(r, r.W(), 8), 9+2*use.Glow
	u.Panel(bar, 4, unfilled)
	u.Panel(geom.Rect{Min: bar.Min, Max: bar.At(at, 1)}, 4, paint.Mint)
	u.Panel(geom.Around(bar.At(at, 0.5), geom.V(size, size)), size, paint.White.Mix(paint.Gold, use.Glow))
	return at, moved
}
