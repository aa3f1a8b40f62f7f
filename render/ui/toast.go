package ui

import (
	"slices"

	"ringout/render/geom"
	"ringout/render/paint"
)

type toasts struct {
	list     []toast
	top, end float64 // of the room that they take
}

type toast struct {
	text      string
	age, life float64
}

// Toast shows a message over whatever page is open, for as long as it takes to read.
func (u *UI) Toast(text string) {
	const most = 3
	u.toasts.list = slices.DeleteFunc(u.toasts.list, func(t toast) bool { return t.text == text })
	u.toasts.list = append(u.toasts.list, toast{text: text, life: min(2+float64(len(text))/18, 12)})
	u.toasts.list = u.toasts.list[max(len(u.toasts.list)-most, 0):]
}

// ClearToasts takes away those that are about a screen which has gone.
func (u *UI) ClearToasts() { u.toasts.list = u.toasts.list[:0] }

// ToastsBelow keeps this frame's toasts under a height, clear of what stands above it.
func (u *UI) ToastsBelow(y float64) { u.toasts.top = y + Gap }

// ToastsEnd is how far down the last frame's toasts reached. It glides as they come and go.
func (u *UI) ToastsEnd() float64 { return u.toasts.end }

func (u *UI) showToasts() {
	const size, pad = 15, 10
	// At the top, where no page has its buttons, and clear of the one that goes back.
	room := Middle(Inset(u.Body(), 60, 0), 640, 2000)
	room.Min.Y = max(room.Min.Y, u.toasts.top)
	u.toasts.end = room.Min.Y
	for i := len(u.toasts.list) - 1; i >= 0; i-- {
		t := &u.toasts.list[i]
		t.age += u.elapsed
		shown := min(geom.Ramp(t.age, 0, 0.15), geom.Ramp(t.age, t.life, t.life-0.3))
		width := min(u.Width(t.text, size)+1, room.W()-4*pad)
		box := Middle(Top(&room, u.Height(t.text, width, size)+2*pad), width+4*pad, 2000).Move(geom.V(0, -14*(1-shown)))
		u.toasts.end += (box.H() + Gap) * shown
		if shown > 0 {
			u.Panel(box, 14, paint.Ink.Fade(shown))
			u.Border(box, 14, 2, paint.Mint.Fade(shown))
			style := Style{Size: size, Colour: paint.White.Fade(shown), Align: paint.Centre}
			u.Paragraph(Inset(box, 2*pad, pad), t.text, style)
		}
	}
	u.toasts.list = slices.DeleteFunc(u.toasts.list, func(t toast) bool { return t.age >= t.life })
}
