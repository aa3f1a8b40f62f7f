package scenes

import "ringout/render/geom"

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

// makeRoomForHUD keeps toasts off the HUD, on the screens that show one.
func (a *App) makeRoomForHUD() {
	var b *bout
	switch s := a.top().screen.(type) {
	case *matchScreen:
		b = a.match
	case *viewer:
		b = s.bout
	default:
		return
	}
	a.ui.ToastsBelow(a.ui.Points(geom.V(0, b.arena.Headroom())).Y)
}

// confirm asks before doing what cannot be undone. Not doing it is selected.
func (a *App) confirm(title, text, verb string, do func()) {
	a.push(&dialog{title, text, []string{verb, "Cancel"}, func(answer int) {
		if answer == 0 {
			do()
		}
	}}).page.Select("Cancel")
}
