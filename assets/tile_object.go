package assets

import (
	"math"
	"slices"

	"ringout/assets/tiled"
	"ringout/sim"
	"ringout/sim/fixed"
)

// tileObject is a tile that is placed as an object.
type tileObject struct {
	object
	placement
	toWorld func(fixed.Vec) fixed.Vec // from grid space
	drawn   bool
}

// addTileObjects leaves the saved layer those that the game reads.
func (l *layerBuilder) addTileObjects() {
	var kept []tiled.Object
	for _, saved := range l.saved.Objects {
		o, ok := l.placeObject(saved)
		if !ok {
			continue
		}
		saved.Class, saved.Properties = l.knownClass(saved.Class, o.at), l.knownProperties(saved.Properties, o.at)
		o.Class = classOfTileObject(saved, l.saved)
		o.Properties = propertiesFor(o.Class, l.saved.Properties, o.Tile.Properties, saved.Properties)
		l.addStamp(o.placement, o.drawn, o.toWorld, l.addTileObject(&o))
		if o.drawn || o.Class != "" {
			kept = append(kept, saved)
		}
	}
	l.saved.Objects = kept
}

func (l *layerBuilder) placeObject(saved tiled.Object) (o tileObject, ok bool) {
	o.object = object{Object: saved, at: Place{File: l.file.File, Object: saved.String(), ObjectID: saved.ID}}
	l.locate(&o.at, saved.At)
	tile := saved.Brush.Tile
	if saved.Width == 0 || saved.Height == 0 {
		o.Width, o.Height = float64(tile.Image.Area.Dx()), float64(tile.Image.Area.Dy())
	}
	pivot, near := l.pixels(saved.At)
	size, small := l.pixels(tiled.Point{X: o.Width, Y: o.Height})
	if near && small && min(size.X, size.Y) > 0 && math.Abs(o.Rotation) <= maxRotation {
		o.placement, ok = l.place(saved.Brush, l.toGrid(size), tile.Anchor)
	}
	if !ok {
		l.found.add(o.at, "its place, size or rotation is out of range")
		return o, false
	}
	origin, turn := l.toWorld(pivot), o.clockwise().Dir()
	o.toWorld = func(v fixed.Vec) fixed.Vec { return origin.Add(l.fromGrid(v.Turn(turn))) }
	o.drawn = showsTile(saved, l.saved) && l.tiles[tile] != noTile
	return o, true
}

// addTileObject adds what the object's class makes of it, and gives what its picture moves or breaks with.
func (l *layerBuilder) addTileObject(o *tileObject) (of sim.Feature) {
	if o.Class == "" {
		return of
	}
	l.play()
	if isGround(o.Class) {
		return l.addObjectGround(o)
	}
	machines, bodies := len(l.Machines), len(l.Bodies)
	if l.outlineTile(o) {
		l.add(o.object)
	}
	switch {
	case len(l.Machines) > machines:
		return sim.Feature{Kind: sim.MachineFeature, Index: machines}
	case len(l.Bodies) > bodies:
		return sim.Feature{Kind: sim.BodyFeature, Index: bodies}
	}
	return of
}

func (l *layerBuilder) addObjectGround(o *tileObject) (of sim.Feature) {
	parts := l.groundOf(o.placement, o.Class, o.Properties, o.at)
	for i, part := range parts {
		parts[i].painted = l.isPainted(o.drawn, o.Hidden, part.surface)
	}
	if slices.ContainsFunc(parts, groundPart.breaks) {
		return l.addBreakable(parts, o.toWorld, o.at)
	}
	for _, part := range parts {
		l.addParts(part.groundKind, [][]fixed.Vec{part.corners}, o.toWorld, o.at)
	}
	return of
}

// outlineTile makes of a tile the shape that its class takes: its one collision shape,
// the box around its ground, or a point.
func (l *layerBuilder) outlineTile(o *tileObject) bool {
	takes, shapes := classes[o.Class].shapes, o.shapes()
	var all []fixed.Vec
	for _, shape := range shapes {
		all = append(all, shape.corners...)
	}
	if len(all) == 0 {
		all = o.box()
	}
	box := fixed.BoundsOf(all)
	size := l.fromGrid(box.Size())
	o.Width, o.Height = size.X.Float()*float64(l.tile), -size.Y.Float()*float64(l.tile)
	o.Shape, o.Points = tiled.Rectangle, nil
	corners := (&placement{corner: box.Min, size: box.Size()}).box()
	switch only := shapes[0].Shape; {
	case o.Class == spawnClass:
		o.Shape, corners = tiled.Dot, []fixed.Vec{fixed.V(box.Centre().X, box.Max.Y)}
	case slices.Contains(takes, tiled.Dot):
		o.Shape, corners = tiled.Dot, []fixed.Vec{box.Centre()}
	case len(shapes) > 1 || !slices.Contains(takes, only):
	case only == tiled.Ellipse && (size.X+size.Y).Abs() <= minSide:
		o.Shape = tiled.Ellipse
	case only != tiled.Rectangle && len(shapes[0].corners) > 0:
		o.Shape, corners = tiled.Polygon, shapes[0].corners
	}
	for _, p := range corners {
		o.outline = append(o.outline, o.toWorld(p))
	}
	if min(size.X, -size.Y) < minSide || slices.ContainsFunc(o.outline, func(p fixed.Vec) bool { return !inReach(p) }) {
		l.found.add(o.at, "it is too thin, or more than %d tiles from the map's centre", MaxReach)
		return false
	}
	return true
}
