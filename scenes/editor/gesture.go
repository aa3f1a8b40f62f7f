package editor

import (
	"slices"

	"ringout/render/geom"
	"ringout/render/ui"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

// grid is what places snap to, in units.
const grid = 0.5

// The cursor's tolerances, in points.
const (
	dragSlop   = 6
	pickReach  = 7
	fingerBias = 1.8 // times pickReach
)

// gesture is one press of the cursor, until it is let go. It is one step of undo.
type gesture struct {
	stroke
	began    geom.Vec // pixels
	base     mapdoc.State
	apply    func(*gesture)
	tapped   func() // if set, runs at the end of one that was never dragged
	marquee  bool
	steering bool // it sets where something goes, and not its size
}

// stroke is the way that the cursor has gone over the map.
type stroke struct {
	from, to geom.Vec
	path     []geom.Vec
	dragged  bool // or else it is a tap, so far
}

func (e *Editor) snapped(at geom.Vec) geom.Vec {
	step := 1.0 / 32
	if e.snap {
		step = grid
	}
	return at.Scale(1 / step).Round().Scale(step)
}

// pointed is the place on the map under the cursor.
func (e *Editor) pointed() geom.Vec { return e.camera.view().Local(e.cursor.at) }

// reach is how near, in units, the cursor must come to something.
func (e *Editor) reach(ctx *screen.Context) float64 {
	reach := pickReach * pixelsPerPoint(ctx) / e.camera.zoom
	if ctx.UI.Touching() {
		return reach * fingerBias
	}
	return reach
}

func (e *Editor) followCursor(ctx *screen.Context) {
	if e.cursor.cancelled {
		e.cancelGesture()
		return
	}
	at := e.pointed()
	if e.cursor.pressed && e.gesture == nil {
		tap := stroke{from: at, to: at, path: []geom.Vec{at}}
		e.gesture = &gesture{stroke: tap, began: e.cursor.at, base: e.State()}
		e.tools[e.tool].begin(e, ctx, e.gesture)
		e.gesture.apply(e.gesture)
	}
	g := e.gesture
	if g == nil {
		return
	}
	g.dragged = g.dragged || e.cursor.at.Sub(g.began).Len() > dragSlop*pixelsPerPoint(ctx)
	if g.dragged && at != g.to {
		g.to, g.path = at, append(g.path, at)
		g.apply(g)
	}
	if !e.cursor.held {
		if !g.base.Equal(e.State()) {
			ctx.UI.Sound(ui.Chosen)
		}
		if g.tapped != nil && !g.dragged {
			g.tapped()
		}
		e.doc.Commit()
		e.gesture = nil
	}
}

func (e *Editor) cancelGesture() {
	if e.gesture != nil {
		e.doc.Cancel()
		e.gesture = nil
	}
}

// beginDrawing adds what a tool makes of the stroke, and selects it.
func (e *Editor) beginDrawing(t *tool, g *gesture) {
	g.apply = func(g *gesture) {
		s := stroke{from: e.snapped(g.from), to: e.snapped(g.to), path: g.path, dragged: g.dragged}
		objects := t.make(g.base, s)
		if e.mirror {
			objects = append(objects, g.base.Mirrored(objects)...)
		}
		var with mapdoc.State
		with, e.selected = g.base.Add(objects...)
		e.doc.Preview(with)
	}
}

func beginErasing(e *Editor, ctx *screen.Context, g *gesture) {
	reach := e.reach(ctx)
	erase := func(at geom.Vec) {
		// From the map as it was, so that a hand which lingers does not dig through to what is behind.
		if o := g.base.Pick(at, reach); o != nil {
			e.doc.Preview(e.State().Remove(g.base.WithJoints(o.ID)...))
		}
	}
	g.apply = func(g *gesture) {
		erase(g.to)
		if e.mirror {
			erase(geom.V(g.base.Size.X-g.to.X, g.to.Y))
		}
	}
}

// beginSelecting drags a handle, or the selection, or a marquee, by what is under the cursor.
// A body is selected with its whole assembly, and by a second tap alone.
func beginSelecting(e *Editor, ctx *screen.Context, g *gesture) {
	reach := e.reach(ctx)
	if handle := e.handleAt(g.from, reach); handle >= 0 {
		e.changeByDragging(g, func(o mapdoc.Object) mapdoc.Object { return o.Reshaped(handle, e.snapped(g.to)) })
		return
	}
	var kept []mapdoc.ID
	if shiftHeld(ctx) {
		kept = slices.Clone(e.selected)
	}
	o := g.base.Pick(g.from, reach)
	if o == nil {
		g.marquee = true
		g.apply = func(g *gesture) { e.selected = union(kept, g.base.Within(geom.Bound(g.from, g.to))) }
		return
	}
	switch {
	case !slices.Contains(e.selected, o.ID):
		e.selected = union(kept, g.base.Assembly(o))
	case kept != nil:
		g.tapped = func() { e.selected = slices.DeleteFunc(kept, func(id mapdoc.ID) bool { return id == o.ID }) }
	default:
		g.tapped = func() { e.selected = []mapdoc.ID{o.ID} }
	}
	e.changeByDragging(g, func(o mapdoc.Object) mapdoc.Object { return o.Moved(e.snapped(g.to.Sub(g.from))) })
}

func union(a, b []mapdoc.ID) []mapdoc.ID {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

func (e *Editor) changeByDragging(g *gesture, edit func(mapdoc.Object) mapdoc.Object) {
	ids := slices.Clone(e.selected)
	g.apply = func(g *gesture) {
		if g.dragged {
			e.doc.Preview(g.base.Change(ids, edit))
		}
	}
}
