package screen

import "ringout/render/ui"

// dialog is a message or a question that waits for an answer.
type dialog struct {
	title, text string
	answers     []ui.Answer // the last is also what going back does
	do          []func()    // by answer; any may be nil
}

// Cancel is the answer that changes nothing.
var Cancel = ui.Answer{ID: "cancel", Label: "Cancel"}

func (*dialog) Name() string { return "dialog" }

func (d *dialog) Update(ctx *Context) {
	answer := ctx.UI.Dialog(d.title, d.text, d.answers...)
	if answer < 0 {
		return
	}
	ctx.Pop()
	if do := d.do[answer]; do != nil {
		do()
	}
}

// Notify shows a message until the player dismisses it, unless it is showing already.
func (ctx *Context) Notify(title, text string) {
	showing := false
	Each(ctx, func(d *dialog) { showing = showing || d.text == text })
	if !showing {
		ctx.Push(&dialog{title, text, []ui.Answer{{ID: "ok", Label: "OK"}}, []func(){nil}})
	}
}

// Ask offers some actions, and Cancel.
func (ctx *Context) Ask(title, text string, actions ...Action) *ui.Page {
	d := &dialog{title: title, text: text}
	for _, a := range actions {
		d.answers, d.do = append(d.answers, ui.Answer{ID: a.ID, Label: a.Label}), append(d.do, a.Do)
	}
	d.answers, d.do = append(d.answers, Cancel), append(d.do, nil)
	return ctx.Push(d)
}

// Confirm asks before doing what cannot be undone. Not doing it is selected.
func (ctx *Context) Confirm(title, text, verb string, do func()) {
	ctx.Ask(title, text, Action{ID: "confirm", Label: verb, Do: do}).Select(Cancel.ID)
}
