package options

import (
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/scenes/settings"
)

// accessScreen changes settings.Access at once, and explains whichever row is selected.
type accessScreen struct{}

// percentage is a row that steps through a range.
type percentage struct {
	id           ui.ID
	label, about string
	value        *int
	settings.Range
}

func percentages(a *settings.Access) [6]percentage {
	return [...]percentage{
		{"text", "Text and HUD", "Larger text and HUD, wherever there is room", &a.TextSize, settings.TextSizes},
		{"aim-help", "Aim help", "How far your aim is drawn to a target", &a.AimHelp, settings.AimHelps},
		{"dim", "Dim the sky", "Darkens the background, so that the fight stands out", &a.Dim, settings.Dims},
		{"move-zone", "Move dead zone", "Raise it if you drift at rest", &a.MoveDeadZone, settings.DeadZones},
		{"speed", "Game speed", "Slows every match that is not online", &a.Speed, settings.Speeds},
		{"aim-zone", "Aim dead zone", "Lower it to aim with a light push", &a.AimDeadZone, settings.DeadZones},
	}
}

func (accessScreen) Name() string { return "accessibility" }

func (accessScreen) Update(ctx *screen.Context) {
	const cells, pad, aboutHeight = 8, 14, 30
	u, access := ctx.UI, &ctx.Settings.Access
	body, back := u.Sheet("Accessibility", 1100)
	columns := 2
	if u.Tall() {
		columns = 1
	}
	rows := cells / columns
	card := ui.Middle(body, body.W(), ui.Rows(rows, u.TouchSize(54))+aboutHeight+ui.Gap+2*pad)
	u.Card(card)
	card = ui.Inset(card, pad, pad)
	caption, about := ui.Bottom(&card, aboutHeight), ""
	for i, row := range percentages(access) {
		cell := ui.Cell(card, columns, rows, i)
		if step := u.Percentage(cell, row.id, row.label, *row.value); step != 0 {
			at := (*row.value - row.Least) / row.Step
			*row.value = row.Least + row.Step*ui.Wrap(at+step, (row.Most-row.Least)/row.Step+1)
		}
		if u.Selected(row.id) {
			about = row.about
		}
	}
	if u.Button(ui.Inset(ui.Cell(card, columns, rows, cells-2), 2, 0), "hints", "Show hints again") {
		ctx.Settings.Learnt = nil
		ctx.Toast("The next match will show the controls.")
	}
	u.Toggle(ui.Cell(card, columns, rows, cells-1), "toggle", "Toggle charge", &access.ToggleCharge)
	if u.Selected("toggle") {
		about = "Press once to charge a dash, and again to let it go"
	}
	u.Text(caption, about, ui.Style{Size: 16, Colour: paint.Mist, Align: paint.Centre})
	if back {
		ctx.Pop()
	}
}
