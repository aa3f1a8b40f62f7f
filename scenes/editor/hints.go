package editor

import (
	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

// hint is the line at the top of the map. What is wrong goes first, then the button that is pointed at.
func (e *Editor) hint(ctx *screen.Context, button string) (string, paint.Colour) {
	problem, found := e.pressingProblem(ctx)
	switch {
	case e.saver.failure != nil:
		return ctx.UI.Join("This map is not saved: ", e.saver.failure.Error()), paint.Coral
	case found && e.gesture == nil:
		return memoised(&e.explained, problem.Cause, explain), problemColour(problem)
	case button != "":
		return button, paint.White
	}
	if text := e.selectionHint(); text != "" {
		return text, paint.White
	}
	return e.tools[e.tool].hint, paint.White
}

// selectionHint tells of what can be done with the selection and is not plain to see.
func (e *Editor) selectionHint() string {
	if e.gesture != nil {
		return ""
	}
	for o := range e.gripped {
		switch {
		case o.Class == mapdoc.MoverClass:
			return "Drag the gold handle to where it should go."
		case o.Class == mapdoc.HazardClass && !o.Stretches():
			return "Drag the gold handle up to make it rise."
		case e.tool == selectTool:
			return "White handles move a corner. The gold one stretches it all."
		}
	}
	if len(e.selected) > 1 && e.tool == selectTool {
		return "Drag to move them all. Press one again to select it alone."
	}
	return ""
}

func (e *Editor) showHint(ctx *screen.Context, area geom.Rect, button string) {
	const size, pad = 14, 6
	u := ctx.UI
	text, colour := e.hint(ctx, button)
	width := min(u.Width(text, size)+4*pad+size, area.W())
	height := u.Height(text, width-2*pad, size) + pad
	box := ui.Middle(ui.Top(&area, height), width, height)
	u.Panel(box, 10, paint.Ink.Fade(0.8))
	u.Paragraph(ui.Inset(box, pad, pad/2), text, ui.Style{Size: size, Colour: colour, Align: paint.Centre})
	u.ToastsBelow(box.Max.Y)
	e.showControls(ctx, ui.Bottom(&area, 32))
}

// showControls names a pad's buttons. Other devices are told how to look around, until the first edit.
func (e *Editor) showControls(ctx *screen.Context, r geom.Rect) {
	u := ctx.UI
	name := func(c input.Control) string { return ctx.Hub.Name(ctx.Hub.Last(), c) }
	switch {
	case e.cursor.byPad && !u.Tall():
		showHints(u, r,
			u.Hint(input.MenuConfirm, "Hold to draw"), ui.Hint{Key: name(input.PadTop), Does: "Buttons"},
			u.Hint(input.MenuNext, "Tool"), ui.Hint{Key: name(input.RightTrigger), Does: "Zoom"},
			ui.Hint{Key: name(input.PadSelect), Does: "Undo"}, u.Hint(input.MenuPause, "Play"))
	case e.cursor.byPad, e.camera.moved, e.doc.CanUndo(), e.doc.CanRedo():
	case u.Touching():
		showHints(u, r, ui.Hint{Key: "Two fingers", Does: "Move and zoom"})
	default:
		showHints(u, r, ui.Hint{Key: "Wheel", Does: "Zoom"}, ui.Hint{Key: "Right drag", Does: "Move"})
	}
}

// showHints gives them a panel, since the map behind may be of any colour.
func showHints(u *ui.UI, r geom.Rect, hints ...ui.Hint) {
	const pad = 8
	u.Panel(ui.Middle(r, u.HintsWidth(hints...)+2*pad, r.H()), 10, paint.Ink.Fade(0.8))
	u.Hints(r, paint.Centre, 1, hints...)
}
