package scenes

import (
	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
)

// dialog is a message or a question that waits for an answer.
type dialog struct {
	title, text string
	answers     []string // the last is also what going back does
	answered    func(answer int)
}

func (*dialog) name() string { return "dialog" }

func (d *dialog) update(a *App) {
	if answer := a.ui.Dialog(d.title, d.text, d.answers...); answer >= 0 {
		a.pop()
		if d.answered != nil {
			d.answered(answer)
		}
	}
}

// Notify shows a message until the player dismisses it.
func (a *App) Notify(title, text string) {
	a.push(&dialog{title: title, text: text, answers: []string{"OK"}})
}

// Toast shows a message for a moment, and interrupts nothing.
func (a *App) Toast(text string) { a.ui.Toast(text) }

// confirm asks before doing what cannot be undone. Not doing it is selected.
func (a *App) confirm(title, text, verb string, do func()) {
	a.push(&dialog{title, text, []string{verb, "Cancel"}, func(answer int) {
		if answer == 0 {
			do()
		}
	}}).page.Select("Cancel")
}

// field is a text field that opens a keyboard on the screen for pads and fingers.
// It reports whether Enter was pressed in it.
func (a *App) field(r geom.Rect, label string, text *string, limit int) bool {
	entered, keyless := a.ui.Field(r, label, text, limit)
	if keyless {
		a.push(&keyboard{label, text, limit}).page.Select("Q")
	}
	return entered
}

// keyboard edits a text with keys on the screen.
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
	u.Text(ui.Top(&body, 52), *k.text+"_", ui.Style{Size: 26, Align: paint.Centre})
	done := ui.Bottom(&body, 46)
	u.Keys(body, k.text, k.limit)
	if u.Primary(done, "Done") || back {
		a.pop()
	}
}
