package editor

import (
	"ringout/assets/tiled"
	"ringout/render/geom"
	"ringout/scenes/editor/mapdoc"
)

// area is the box that was dragged. A tap gives one of the usual size, with its top there.
func (s stroke) area(usual, least geom.Vec) geom.Rect {
	if !s.dragged {
		return geom.R(s.from.X-usual.X/2, s.from.Y, usual.X, usual.Y)
	}
	area := geom.Bound(s.from, s.to)
	return geom.R(area.Min.X, area.Min.Y, max(area.W(), least.X), max(area.H(), least.Y))
}

func box(width, height float64) shaper {
	return func(class string, _ mapdoc.State, s stroke) []mapdoc.Object {
		return []mapdoc.Object{mapdoc.Box(class, s.area(geom.V(width, height), geom.V(grid, grid)))}
	}
}

func circle(class string, _ mapdoc.State, s stroke) []mapdoc.Object {
	return []mapdoc.Object{mapdoc.Circle(class, s.area(geom.V(3, 3), geom.V(grid, grid)))}
}

func island(_ string, _ mapdoc.State, s stroke) []mapdoc.Object {
	return []mapdoc.Object{mapdoc.Island(s.area(geom.V(8, 3), geom.V(2, 2)))}
}

// plank is level, whatever the stroke.
func plank(class string, _ mapdoc.State, s stroke) []mapdoc.Object {
	s.to.Y = s.from.Y
	return []mapdoc.Object{mapdoc.Box(class, s.area(geom.V(5, grid), geom.V(1, grid)))}
}

func bridge(_ string, on mapdoc.State, s stroke) []mapdoc.Object {
	if !s.dragged {
		s.from.X, s.to.X = s.from.X-4, s.from.X+4
	}
	return on.Bridge(s.from, s.to)
}

func freehand(class string, _ mapdoc.State, s stroke) []mapdoc.Object {
	if o, closed := mapdoc.Freehand(class, s.path); closed {
		return []mapdoc.Object{o}
	}
	return nil
}

func line(class string, _ mapdoc.State, s stroke) []mapdoc.Object {
	if s.to == s.from {
		s.to.Y -= 4
	}
	return []mapdoc.Object{mapdoc.Path(class, tiled.Polyline, s.from, s.to)}
}

func pin(class string, _ mapdoc.State, s stroke) []mapdoc.Object {
	return []mapdoc.Object{mapdoc.Point(class, s.to)}
}

// dot is a point that climbs out of the ground, to some height above it.
func dot(clearance float64) shaper {
	const step, highest = 0.25, 12
	return func(class string, on mapdoc.State, s stroke) []mapdoc.Object {
		for climbed := 0.0; climbed < highest; climbed += step {
			if at := s.to.Sub(geom.V(0, climbed)); !on.InGround(at.Add(geom.V(0, clearance-step/8))) {
				s.to = at
				break
			}
		}
		return pin(class, on, s)
	}
}

// feet is a dot that also steps down to a floor, since one presses where a brawler's body is to be.
func feet(class string, on mapdoc.State, s stroke) []mapdoc.Object {
	const brawlerHeight = 2
	s.to, _ = on.FloorUnder(s.to, brawlerHeight)
	return dot(0)(class, on, s)
}
