package ui

import (
	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
)

// Hint says what a key or a button does. One with no key is left out.
type Hint struct {
	Key, Does string
	Icon      Icon // of a control on a touch screen, which stands on the key; may be nil
}

// Hint is the hint for an intent, on the device in hand.
func (u *UI) Hint(intent input.Intents, does string) Hint {
	return Hint{Key: u.hub.MenuHint(input.Anything, intent), Does: does}
}

const hintSize = 14

const (
	keyHeight   = 24
	keyIconRoom = 20 // the width that an icon takes on a key
)

// Key draws a key's cap at the left of r, and gives its width.
func (u *UI) Key(r geom.Rect, name string, opacity float64) float64 {
	return u.keycap(r, Hint{Key: name}, opacity)
}

func (u *UI) keycap(r geom.Rect, h Hint, opacity float64) float64 {
	name, width := h.Key, u.keyWidth(h)
	height := geom.Clamp(r.H()-2, keyHeight, keyHeight+u.enlarged(hintSize)-hintSize)
	key := Middle(Left(&r, width), width, height)
	u.Panel(key, 6, paint.Mist.Fade(opacity))
	key.Max.Y -= 3
	u.Panel(key, 6, paint.White.Fade(opacity))
	if h.Icon != nil {
		u.Icon(h.Icon, geom.At(key.At(0, 0.5).Add(geom.V(keyIconRoom*0.7, 0)), 8), paint.Ink.Fade(opacity))
		key.Min.X += keyIconRoom
	}
	style := Style{Size: hintSize - 1, Colour: paint.Ink.Fade(opacity), Align: paint.Centre}
	switch name { // these would be specks
	case ".", ",":
		style.Size, key = 30, key.Move(geom.V(0, -9))
	case "'", "`":
		style.Size, key = 30, key.Move(geom.V(0, 6))
	}
	u.Text(key, name, style)
	return width
}

func (u *UI) keyWidth(h Hint) float64 {
	width := max(u.Width(h.Key, hintSize-1)+14, 24)
	if h.Icon != nil {
		width += keyIconRoom
	}
	return width
}

// HintsWidth is the room that Hints takes.
func (u *UI) HintsWidth(hints ...Hint) (width float64) {
	for _, h := range hints {
		if h.Key != "" {
			width += u.keyWidth(h) + u.Width(h.Does, hintSize) + 4*Gap
		}
	}
	return max(width-3*Gap, 0)
}

// Hints sets hints in a line.
func (u *UI) Hints(r geom.Rect, align paint.Align, opacity float64, hints ...Hint) {
	r.Min.X += max(r.W()-u.HintsWidth(hints...), 0) * float64(align)
	for _, h := range hints {
		if h.Key != "" {
			r.Min.X += u.keycap(r, h, opacity) + Gap
			style := Style{Size: hintSize, Colour: paint.White.Fade(opacity), Outline: true}
			u.Text(Left(&r, min(u.Width(h.Does, hintSize), r.W())), h.Does, style)
			r.Min.X += 2 * Gap
		}
	}
}

// Dim darkens the arena, so that a menu stands out. It takes no part in a page's
// entrance, and so does not blink between two pages.
func (u *UI) Dim() {
	u.queue(command{kind: drawWash, area: u.screen, colour: paint.Ink.Fade(0.65), lower: dusk.Fade(0.72)})
}

// dusk is what to darken a bright sky with. Ink would turn it grey.
var dusk = paint.Hex(0x35177A)

// Body is the part of the screen that menus use: clear of its edges, and not
// stretched on a very wide one.
func (u *UI) Body() geom.Rect { return Middle(Inset(u.screen, 20, 12), 1100, 1100) }

// Footer cuts the line of hints off the bottom of body: how to choose, any more,
// and how to go back if back says what that does. It reports whether that was asked.
func (u *UI) Footer(body *geom.Rect, back string, more ...Hint) bool {
	var room [8]Hint
	hints := append(append(room[:0], u.Hint(input.MenuConfirm, "Select")), more...)
	if back != "" {
		hints = append(hints, u.Hint(input.MenuBack, back))
	}
	// Fingers need the room more than the hints, and while a control is being
	// bound no button does what they say.
	if !u.Touching() {
		if line := Bottom(body, 28); !u.hub.Rebinding() {
			u.Hints(line, paint.Centre, 1, hints...)
		}
	}
	if back == "" || !u.Asked(input.MenuBack) {
		return false
	}
	u.Sound(Backed)
	return true
}

const headerHeight = 46

// Header cuts a title and a button that goes back off the top of body. It reports
// whether that button was pressed.
func (u *UI) Header(body *geom.Rect, title string) bool {
	head := Top(body, u.TouchSize(headerHeight))
	back := u.IconButton(Left(&head, u.TouchSize(56)), "back", "Back", ChevronBack)
	u.Text(Inset(head, 8, 0), title, Style{Size: 28, Outline: true})
	if back {
		u.Sound(Backed)
	}
	return back
}

// BesideHeader is the strip of the Header above a Sheet's body, for a button at its right.
func (u *UI) BesideHeader(body geom.Rect) geom.Rect {
	height := u.TouchSize(headerHeight)
	return geom.R(body.Min.X, body.Min.Y-Gap-height, body.W(), height)
}

// Sheet is the frame of an ordinary menu, at most width wide: Dim, Header and
// Footer. It gives the room that is left, and whether the player is going back.
func (u *UI) Sheet(title string, width float64, more ...Hint) (body geom.Rect, back bool) {
	u.Dim()
	body = u.Body()
	back = u.Footer(&body, "Back", more...)
	body = Middle(body, width, body.H())
	return body, u.Header(&body, title) || back
}
