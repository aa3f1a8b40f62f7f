package ui

import (
	"ringout/render/geom"
	"ringout/render/paint"
)

// textSize suits a control's height.
func textSize(r geom.Rect) float64 { return geom.Clamp(r.H()*0.42, 14, 26) }

// Button is gold when it is selected, and reports whether it was chosen.
func (u *UI) Button(r geom.Rect, id ID, label string) bool {
	return u.button(r, id, label, paint.Slate, paint.White)
}

// Primary is the Button that a screen is there for.
func (u *UI) Primary(r geom.Rect, id ID, label string) bool {
	return u.button(r, id, label, paint.Mint, paint.Ink)
}

func (u *UI) button(r geom.Rect, id ID, label string, rest, ink paint.Colour) bool {
	const radius, lip = 12, 4
	use := u.Control(r, id, label)
	if u.locked {
		rest, ink = paint.Slate, paint.Mist
	}
	colour, size := rest.Mix(paint.Gold, use.Glow), textSize(r)
	words := Inset(r, 8, lip/2) // of one size, however the button swells
	r = Inset(r, -3*use.Glow, 0)
	u.Panel(r.Grow(2), radius+2, paint.Ink)
	u.Panel(r, radius, colour.Mix(paint.Ink, 0.35))
	if !use.Held {
		r.Max.Y -= lip
		words = words.Move(geom.V(0, -lip/2))
	}
	u.Panel(r, radius, colour)
	u.Text(words, label, Style{Size: size, Colour: ink.Mix(paint.Ink, use.Glow), Align: paint.Centre})
	if spare := (r.W() - u.Width(label, size)) / 2; spare > 44 {
		at := r.At(0, 0.5).Add(geom.V(22+2*u.Wave(0.9, 0), 0))
		u.Icon(Chevron, geom.At(at, size*0.4), paint.Ink.Fade(use.Glow))
	}
	return use.Chosen()
}

// Tile is a control that a screen fills with what it likes, such as a picture or
// a line of a list.
func (u *UI) Tile(r geom.Rect, id ID, label string) Use {
	use := u.Control(r, id, label)
	u.background(r, use)
	return use
}

// background is the ground of every control but a button.
func (u *UI) background(r geom.Rect, use Use) {
	u.Panel(r, 10, paint.Slate.Mix(paint.Mist, 0.14*use.Glow).Fade(0.75+0.25*use.Glow))
	u.Highlight(r, paint.Gold.Fade(use.Glow))
}

// Highlight rings a control, as the selection does.
func (u *UI) Highlight(r geom.Rect, colour paint.Colour) { u.Border(r.Grow(1), 11, 2.5, colour) }

// IconButton is a small button that only the pointer reaches, for what keys and
// pads do by a button of their own.
func (u *UI) IconButton(r geom.Rect, id ID, label string, icon Icon) bool {
	if u.locked {
		return false
	}
	use := u.pointerButton(r, id, label)
	u.Icon(icon, geom.At(r.Centre(), min(r.W(), r.H())*0.22), paint.White.Mix(paint.Ink, use.Glow))
	return use.Clicked
}

// Clicked reports a click or a tap on something that is not a control, such as a picture.
func (u *UI) Clicked(r geom.Rect, id ID, label string) bool {
	return u.add(control{key: key{id: id}, label: label, area: r, pointerOnly: true}).Clicked
}

// GlyphButton is a Tile with an icon in place of its label. Unlike an IconButton, keys and pads reach it.
func (u *UI) GlyphButton(r geom.Rect, id ID, label string, icon Icon) bool {
	use := u.Tile(r, id, label)
	u.Icon(icon, geom.At(r.Centre(), min(r.W(), r.H())*0.3), paint.White)
	return use.Chosen()
}

// TextButton is an IconButton that shows its label.
func (u *UI) TextButton(r geom.Rect, id ID, label string) bool {
	use := u.pointerButton(r, id, label)
	u.Text(Inset(r, 8, 0), label, Style{Size: 18, Colour: paint.White.Mix(paint.Ink, use.Glow), Align: paint.Centre})
	return use.Clicked
}

func (u *UI) pointerButton(r geom.Rect, id ID, label string) Use {
	use := u.add(control{key: key{id: id}, label: label, area: r, pointerOnly: true})
	u.Panel(r, 12, paint.Ink.Fade(0.8).Mix(paint.Gold, use.Glow))
	if use.Clicked {
		u.Sound(Chosen)
	}
	return use
}
