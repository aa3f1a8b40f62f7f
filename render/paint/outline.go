package paint

import (
	"github.com/hajimehoshi/ebiten/v2/vector"

	"ringout/render/geom"
)

// clipMargin is how many pixels a clipped outline may pass its rectangle by.
const clipMargin = 1

// outline adds closed curves to a path, clipped so that they keep out of the masks beside
// theirs. What lies outside is clamped to the rectangle's edge, which changes no winding number inside.
type outline struct {
	path       *vector.Path
	clip       geom.Rect
	segments   int        // added since begin
	open       bool       // a curve has been started
	start, pen geom.Vec   // of that curve, before clipping
	drawn      geom.Vec   // where the path has got to
	corners    []geom.Vec // scratch
}

func (o *outline) begin(path *vector.Path, clip geom.Rect) {
	o.path, o.clip, o.segments = path, clip, 0
}

// lineTo starts a curve if there is none.
func (o *outline) lineTo(to geom.Vec) {
	if !o.open {
		o.open, o.start, o.pen, o.drawn = true, to, to, o.clamped(to)
		o.path.MoveTo(float32(o.drawn.X), float32(o.drawn.Y))
		return
	}
	if box := geom.Bound(o.pen, to); !o.inside(box) && !o.outside(box) {
		if at, crosses := o.crossing(to); crosses {
			o.lineTo(at)
			o.lineTo(to)
			return
		}
	}
	o.straightTo(to)
}

// crossing finds where a line from the pen passes the level of one of the rectangle's sides.
func (o *outline) crossing(to geom.Vec) (at geom.Vec, crosses bool) {
	for _, side := range [...]geom.Vec{o.clip.Min, o.clip.Max} {
		if (o.pen.X-side.X)*(to.X-side.X) < 0 {
			return geom.V(side.X, geom.Lerp(o.pen.Y, to.Y, geom.Ramp(side.X, o.pen.X, to.X))), true
		}
		if (o.pen.Y-side.Y)*(to.Y-side.Y) < 0 {
			return geom.V(geom.Lerp(o.pen.X, to.X, geom.Ramp(side.Y, o.pen.Y, to.Y)), side.Y), true
		}
	}
	return at, false
}

// quadTo halves a Bézier curve by de Casteljau's method until each part is inside or outside.
func (o *outline) quadTo(control, to geom.Vec) {
	switch hull := geom.Bound(o.pen, control, to); {
	case o.outside(hull):
		o.straightTo(to)
	case o.inside(hull):
		o.endLine()
		o.path.QuadTo(float32(control.X), float32(control.Y), float32(to.X), float32(to.Y))
		o.pen, o.drawn = to, to
		o.segments += 2 // a chord, and the bulge beyond it
	default:
		before, after := o.pen.Lerp(control, 0.5), control.Lerp(to, 0.5)
		o.quadTo(before, before.Lerp(after, 0.5))
		o.quadTo(after, to)
	}
}

func (o *outline) close() {
	o.lineTo(o.start)
	o.endLine()
	o.path.Close()
	o.open = false
}

// straightTo puts the line off while it may go on the same way, as it does along a side.
func (o *outline) straightTo(to geom.Vec) {
	pen, next := o.clamped(o.pen), o.clamped(to)
	if pen.Sub(o.drawn).Cross(next.Sub(pen)) != 0 {
		o.endLine()
	}
	o.pen = to
}

func (o *outline) endLine() {
	if pen := o.clamped(o.pen); pen != o.drawn {
		o.path.LineTo(float32(pen.X), float32(pen.Y))
		o.drawn = pen
		o.segments++
	}
}

// outside reports whether all of a box is beyond one side.
func (o *outline) outside(box geom.Rect) bool { return !box.Overlaps(o.clip) }

func (o *outline) inside(box geom.Rect) bool {
	limit := o.clip.Grow(clipMargin)
	return limit.Has(box.Min) && limit.Has(box.Max)
}

func (o *outline) clamped(p geom.Vec) geom.Vec { return o.clip.Grow(clipMargin).Nearest(p) }
