package editor

import (
	"ringout/render/geom"
	"ringout/scenes/editor/mapdoc"
)

// handleReach is how much further away than an object a handle can be taken from.
const handleReach = 1.5

// handles are those of the selection, if that is one object.
func (e *Editor) handles() []geom.Vec {
	if len(e.selected) != 1 || e.tool != selectTool {
		return nil
	}
	if o := e.State().Object(e.selected[0]); o != nil {
		return o.Handles()
	}
	return nil
}

// handleAt is the nearest handle in reach, or -1. The middle of a small object still moves it.
func (e *Editor) handleAt(at geom.Vec, reach float64) int {
	nearest, least := -1, min(handleReach*reach, e.State().Bounds(e.selected).Centre().Sub(at).Len())
	for i, handle := range e.handles() {
		if d := handle.Sub(at).Len(); d < least {
			nearest, least = i, d
		}
	}
	return nearest
}

// gripped yields the selected objects whose grips show: one, or the twins that Symmetry has drawn.
// A grip works with any tool in hand, so that a lift can be sent on its way as soon as it is drawn.
func (e *Editor) gripped(yield func(*mapdoc.Object) bool) {
	twins := len(e.selected) == 2 && e.mirror
	if len(e.selected) != 1 && !twins {
		return
	}
	for _, id := range e.selected {
		o := e.State().Object(id)
		if o == nil {
			continue
		}
		if _, has := o.Grip(); has && (!twins || !o.Stretches()) && !yield(o) {
			return
		}
	}
}

// gripAt is the object whose grip is in reach, or nil.
func (e *Editor) gripAt(at geom.Vec, reach float64) *mapdoc.Object {
	for o := range e.gripped {
		if grip, _ := o.Grip(); grip.Sub(at).Len() < handleReach*reach {
			return o
		}
	}
	return nil
}

func (e *Editor) beginGripping(held *mapdoc.Object, g *gesture) {
	g.steering = !held.Stretches()
	e.changeByDragging(g, func(o mapdoc.Object) mapdoc.Object {
		by := e.snapped(g.to.Sub(g.from))
		switch {
		case o.ID == held.ID:
		case o.Class == held.Class && o.Shape == held.Shape:
			by.X = -by.X
		default:
			return o
		}
		return o.Gripped(by)
	})
}
