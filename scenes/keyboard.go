package scenes

import (
	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
)

// field is a text field that opens a keyboard on the screen for pads and fingers.
// It reports whether Enter was pressed in it.
func (a *App) field(r geom.Rect, label string, text *string, limit int) bool {
	entered, keyless := a.ui.Field(r, label, text, limit)
	if keyless {
		a.edit(label, text, limit)
	}
	return entered
}

// edit opens a page on which any device can type into a text.
func (a *App) edit(label string, text *string, limit int) {
	first := "Done"
	if a.hub.Last().IsPad() {
		first = "Q"
	}
	a.push(&keyboard{label, text, limit}).page.Select(first)
}

// keyboard edits a text with real keys, or with keys on the screen.
type keyboard struct {
	label string
	text  *string
	limit int
}

func (*keyboard) name() string { return "keyboard" }

func (k *keyboard) update(a *App) {
	u := &a.ui
	body, back := u.Sheet(k.label, 720, u.Hint(input.MenuErase, "Erase"))
	body = ui.Middle(body, body.W(), 410)
	u.Card(body)
	body = ui.Inset(body, 14, 14)
	*k.text = a.hub.Type(*k.text, k.limit)
	u.Text(ui.Top(&body, 52), u.Join(*k.text, "_"), ui.Style{Size: 26, Align: paint.Centre})
	done := ui.Bottom(&body, 46)
	u.Keys(body, k.text, k.limit)
	if u.Primary(done, "Done") || back || u.Asked(input.MenuPause) {
		a.pop()
	}
}
