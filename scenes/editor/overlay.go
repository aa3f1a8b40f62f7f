package editor

import (
	"math"
	"strconv"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
)

// drawTravel shows where things will be: a mover at its other end, a rotor's sweep, a pool once it has risen.
func (p *painter) drawTravel(state mapdoc.State) {
	const width = 1.5
	line, fill := paint.White.Fade(0.6), paint.White.Fade(0.14)
	for _, o := range state.Objects {
		box, travel := o.Bounds(), o.Travel()
		switch {
		case o.Class == "rotor":
			p.Ring(p.view.Point(box.Centre()), o.Size.Len()/2*p.view.Size(), width*p.point, line.Fade(0.6))
		case travel == geom.Vec{}:
		case o.Class == mapdoc.HazardClass:
			top := box.Min.Add(travel)
			p.Rect(geom.Rect{Min: p.view.Point(top), Max: p.view.Point(box.At(1, 0))}, fill)
			p.dotted(top, top.Add(geom.V(box.W(), 0)), line)
		default:
			p.dotted(box.Centre(), box.Centre().Add(travel), line)
			here := p.view
			p.view = here.Move(travel)
			p.outline(o, width, line)
			p.view = here
		}
	}
}

func (p *painter) dotted(from, to geom.Vec, colour paint.Colour) {
	const spacing, radius, mostDots = 9, 1.5, 200 // in points
	from, to = p.view.Point(from), p.view.Point(to)
	gaps := int(geom.Clamp(to.Sub(from).Len()/(spacing*p.point), 1, mostDots))
	for i := range gaps + 1 {
		at := from.Lerp(to, float64(i)/float64(gaps))
		p.Panel(geom.Around(at, geom.V(radius, radius).Scale(p.point)), radius*p.point, colour)
	}
}

// dressedClasses are those that the scenery or drawThings shows.
var dressedClasses = map[string]bool{
	"solid": true, "platform": true, "body": true, "hazard": true, "mover": true, "rotor": true,
	"rope": true, "hinge": true, "weld": true, "spawn": true, "pickup": true, "prop": true,
}

// drawMarkers outlines and names every object of any other class.
func (p *painter) drawMarkers(state mapdoc.State, whole geom.Rect) {
	for _, o := range state.Objects {
		if dressedClasses[o.Class] {
			continue
		}
		at := p.view.Point(o.Bounds().Centre())
		p.outline(o, 1.5, paint.White.Fade(0.55))
		if !o.Closed() {
			at.Y -= 18 * p.point
		}
		if whole.Has(at) {
			p.label(memoised(&p.labels, o.Class, classTitle), at)
		}
	}
}

func (p *painter) label(text string, at geom.Vec) {
	p.Text(text, at, paint.Style{Size: 13 * p.point, Colour: paint.White, Align: paint.Centre, Outline: p.point})
}

func (p *painter) outline(o *mapdoc.Object, width float64, colour paint.Colour) {
	corners := o.Outline()
	if len(corners) == 1 {
		p.Ring(p.view.Point(corners[0]), 7*p.point, width*p.point, colour)
		return
	}
	p.polyline(corners, o.Closed(), width, colour)
}

func (p *painter) polyline(corners []geom.Vec, closed bool, width float64, colour paint.Colour) {
	for i, from := range corners {
		if to := corners[(i+1)%len(corners)]; (closed || i < len(corners)-1) && from != to {
			p.Stroke(p.view.Point(from), p.view.Point(to), width*p.point, colour)
		}
	}
}

func (p *painter) disc(at geom.Vec, radius float64, colour paint.Colour) {
	radius *= p.point
	p.Panel(geom.Around(at, geom.V(radius+1.5*p.point, radius+1.5*p.point)), radius+1.5*p.point, paint.Ink)
	p.Panel(geom.Around(at, geom.V(radius, radius)), radius, colour)
}

func (e *Editor) drawProblems() {
	p := &e.painter
	for _, problem := range e.builder.problems {
		at, onMap := e.placeOf(problem)
		if !onMap {
			continue
		}
		colour := problemColour(problem)
		if o := e.State().Object(mapdoc.ID(problem.ObjectID)); o != nil {
			p.outline(o, 2, colour)
		}
		badge := p.view.Point(at).Add(geom.V(16, -16+2*math.Sin(p.seconds*4)).Scale(p.point))
		p.disc(badge, 9, colour)
		p.Text("!", badge, paint.Style{Size: 15 * p.point, Colour: paint.Ink, Align: paint.Centre})
	}
}

func (e *Editor) drawSelection(ctx *screen.Context) {
	p, state, g := &e.painter, e.State(), e.gesture
	if e.cursor.shown && g == nil && ctx.Top() == e {
		if e.tools[e.tool].gesture == nil {
			p.disc(p.view.Point(e.snapped(e.pointed())), 3, paint.Mint)
		} else if o := state.Pick(e.pointed(), e.reach(ctx)); o != nil {
			p.outline(o, 2, paint.White.Fade(0.7))
		}
	}
	for _, id := range e.selected {
		if o := state.Object(id); o != nil {
			p.outline(o, 2, paint.Mint)
		}
	}
	for _, handle := range e.handles() {
		p.disc(p.view.Point(handle), 4.5, paint.White)
	}
	for o := range e.gripped {
		grip, _ := o.Grip()
		p.disc(p.view.Point(grip), 6, paint.Gold)
	}
	if g != nil && g.marquee {
		corners := geom.Bound(g.from, g.to).Corners()
		p.polyline(corners[:], true, 1.5, paint.White)
	} else if g != nil && e.tools[e.tool].name == "Freehand" {
		p.polyline(g.path, false, 2, paint.White)
	} else if box := state.Bounds(e.selected); g != nil && g.dragged && box.W() > 0 && !g.steering {
		p.label(sizeText(box.Size()), p.view.Point(box.At(0.5, 0)).Sub(geom.V(0, 16*p.point)))
	}
	if e.cursor.byPad && e.cursor.shown {
		p.Ring(e.cursor.at, 9*p.point, 5*p.point, paint.Ink)
		p.Ring(e.cursor.at, 9*p.point, 2.5*p.point, paint.Gold)
	}
}

func sizeText(size geom.Vec) string {
	return strconv.FormatFloat(size.X, 'f', 1, 64) + " × " + strconv.FormatFloat(size.Y, 'f', 1, 64)
}
