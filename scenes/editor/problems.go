package editor

import (
	"slices"

	"ringout/assets"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

func problemColour(p assets.Problem) paint.Colour {
	if p.Warning {
		return paint.Gold
	}
	return paint.Coral
}

// placeOf is where on the map a problem is. It follows its object, which may have moved since.
func (e *Editor) placeOf(p assets.Problem) (at geom.Vec, onMap bool) {
	if o := e.State().Object(mapdoc.ID(p.ObjectID)); o != nil {
		return o.Bounds().Centre(), true
	}
	return e.origin().Add(geom.V(p.Pos.X.Float(), -p.Pos.Y.Float())), p.OnMap
}

func (e *Editor) problemsButton(u *ui.UI) button {
	b := button{id: "problems", label: "All good", icon: tickIcon, do: nextProblem}
	b.about = "Goes through all that is wrong with the map."
	switch n := len(e.builder.problems); {
	case n > 0:
		b.label, b.icon = u.Numbers("%d to fix", n), warningIcon
		if !e.builder.problems[0].Warning {
			b.icon = errorIcon
		}
	case !e.builder.settled(e.doc):
		b.label, b.dimmed = "Checking", true
	}
	return b
}

func nextProblem(e *Editor, ctx *screen.Context) {
	all := e.builder.problems
	if len(all) == 0 {
		ctx.Toast("Nothing is wrong with this map.")
		return
	}
	p := all[e.problem%len(all)]
	e.problem++
	e.showProblem(p)
	if len(e.selected) == 0 { // or else the hint tells
		ctx.Toast(explain(p.Cause))
	}
}

// showProblem selects a problem's object, and brings it into view.
func (e *Editor) showProblem(p assets.Problem) {
	e.selected = nil
	if id := mapdoc.ID(p.ObjectID); e.State().Object(id) != nil {
		e.tool, e.selected = selectTool, []mapdoc.ID{id}
	}
	if at, onMap := e.placeOf(p); onMap && e.camera.screen != (geom.Vec{}) && !e.camera.window.Has(e.OnScreen(at)) {
		e.camera.lookAt(at)
	}
}

// pressingProblem is that of the selection, or of what the cursor is over, or of the whole map.
func (e *Editor) pressingProblem(ctx *screen.Context) (assets.Problem, bool) {
	reach := 3 * e.reach(ctx)
	for _, p := range e.builder.problems {
		at, onMap := e.placeOf(p)
		hovered := onMap && e.cursor.shown && at.Sub(e.pointed()).Len() < reach
		if hovered || slices.Contains(e.selected, mapdoc.ID(p.ObjectID)) {
			return p, true
		}
	}
	return assets.Problem{}, false
}
