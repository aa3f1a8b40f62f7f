package assets

import (
	"errors"
	"maps"
	"math"
	"reflect"
	"slices"

	"ringout/assets/tiled"
	"ringout/sim"
	"ringout/sim/fixed"
)

// The limits of a map, beside those in sim and in tiled.
const (
	MaxTile    = 1024   // pixels
	MaxCorners = 256    // of one polygon
	MaxOutline = 20_000 // corners of all scenery together
	MaxMarks   = 256    // objects of each class that sim does not limit
	// Reach is how far from the map's centre anything may be, in units.
	Reach = sim.MaxMapSide/2 + 100
)

// mapProperties are the custom properties of the map itself.
type mapProperties struct {
	sim.Asset
	Theme      string           `toml:"theme" default:"dusk" choices:"dusk,noon,night,ice,foundry" doc:"Sky and scenery"`
	Modes      []string         `toml:"modes" default:"" ref:"modes" range:"0,64" doc:"The modes that it suits, with commas; empty for all"`
	MinPlayers int              `toml:"min_players" default:"1" range:"1,16" doc:"The fewest players that it suits"`
	MaxPlayers int              `toml:"max_players" default:"16" range:"1,16" doc:"The most players that it suits"`
	Props      []sim.PropKindID `toml:"props" default:"" range:"0,64" doc:"What the spawner drops, with commas; unset for the mode's own list"`
}

// arena is a sim.Map being built from a Tiled one.
type arena struct {
	sim.Map
	known names
	found *report

	tile    int64     // pixels to a unit
	origin  fixed.Vec // the map's centre, in pixels
	corners int
	counts  map[string]int // by class
	spawns  []Place        // one for each of Spawns
}

// readMap converts a map. If it adds to found, the result is not to be played.
func readMap(src *source, known names, found *report) sim.Map {
	file, problems := tiled.Parse(src.Text, src.template)
	for _, err := range problems {
		// A template's syntax error is wrapped: its line is not the map's.
		if syntax, ok := errors.AsType[*tiled.SyntaxError](err); ok && file == nil {
			found.add(Place{File: src.path, Line: syntax.Line}, "%s", syntax.Cause)
		} else {
			found.add(src.place(), "%v", err)
		}
	}
	a := arena{known: known, found: found, counts: map[string]int{}}
	if file == nil || !a.measure(file, src.place()) {
		return sim.Map{}
	}
	a.describe(file.Properties, src)
	for _, o := range file.Objects {
		if o.Shape != tiled.Text && !found.full() {
			a.add(object{Object: o, at: Place{File: src.path, Object: o.String()}})
		}
	}
	a.checkWhole(src.place())
	return a.Map
}

func (a *arena) measure(file *tiled.Map, at Place) bool {
	within := func(n, most float64) bool { return n >= 1 && n <= most && n == math.Trunc(n) }
	switch {
	case !within(file.Width, sim.MaxMapSide) || !within(file.Height, sim.MaxMapSide):
		a.found.add(at, "the map is %g by %g tiles; each side must be from 1 to %d", file.Width, file.Height, sim.MaxMapSide)
		return false
	case !within(file.Tile, MaxTile):
		a.found.add(at, "a tile is %g pixels; it must be from 1 to %d", file.Tile, MaxTile)
		return false
	}
	half := fixed.V(fixed.FromFloat(file.Width), fixed.FromFloat(file.Height)).Over(2)
	a.Bounds = fixed.Around(fixed.Vec{}, half)
	a.tile = int64(file.Tile)
	a.origin = fixed.V(half.X*fixed.Num(a.tile), half.Y*fixed.Num(a.tile))
	return true
}

func (a *arena) describe(given tiled.Properties, src *source) {
	p := readProperties[mapProperties](a, given, src.place())
	a.Asset, a.Theme = named(p.Asset, src.Name), p.Theme
	a.MinPlayers, a.MaxPlayers = p.MinPlayers, p.MaxPlayers
	if len(p.Modes) > 0 {
		a.Modes = p.Modes
	}
	if _, set := given["props"]; set {
		a.PropKinds = p.Props
	}
	if p.MaxPlayers > 0 && p.MinPlayers > p.MaxPlayers {
		a.found.add(src.place(), "min_players is %d, above max_players, %d", p.MinPlayers, p.MaxPlayers)
	}
}

// readProperties lets pass the notes that people keep in custom properties,
// unless one looks like a slip for a property that is not set.
func readProperties[T any](a *arena, given tiled.Properties, at Place) (properties T) {
	known := keysOf(reflect.TypeFor[T]())
	values := table{}
	for key, text := range given {
		near, ok := nearest(key, known)
		if _, set := given[near]; ok && (near == key || !set) {
			values[key] = &value{at, loose(text)}
		}
	}
	dec := decoder{known: a.known, found: a.found, home: at}
	dec.fillStruct(reflect.ValueOf(&properties).Elem(), &value{at, values}, "")
	return properties
}

// object is a Tiled object, and where it lies in the world.
type object struct {
	tiled.Object
	at Place
	// outline is a point alone, a polygon's corners, or those of the box around
	// anything else, starting with the one that Tiled turns it about.
	outline []fixed.Vec
}

func (a *arena) add(o object) {
	name := fold(o.Class)
	if name == "" {
		name = solidClass
	}
	class, ok := classes[name]
	if !ok {
		a.found.unknown(o.at, "class", name, slices.Sorted(maps.Keys(classes)))
		return
	}
	a.counts[name]++
	switch {
	case !slices.Contains(class.shapes, o.Shape):
		a.found.add(o.at, "its shape is %s, but the class %s takes: %s", o.Shape, name, class.shapeNames())
	case a.counts[name] == class.most+1:
		a.found.add(o.at, "more than %d of the class %s", class.most, name)
	case a.counts[name] <= class.most && a.locate(&o):
		class.add(a, o)
	}
}

// locate finds an object's outline. Pixels become fixed-point before any sum
// of products, which processors would round differently as floats.
func (a *arena) locate(o *object) bool {
	points := o.Points
	switch o.Shape {
	case tiled.Dot:
		points = []tiled.Point{{}}
	case tiled.Rectangle, tiled.Ellipse:
		points = []tiled.Point{{}, {Y: o.Height}, {X: o.Width, Y: o.Height}, {X: o.Width}}
		if !(min(o.Width, o.Height)/float64(a.tile) >= thinnest.Float()) {
			a.found.add(o.at, "it is %g by %g pixels; each side must be at least %.2f of a tile", o.Width, o.Height, thinnest.Float())
			return false
		}
	}
	if len(points) > MaxCorners {
		a.found.add(o.at, "it has %d corners; a polygon may have %d", len(points), MaxCorners)
		return false
	}
	if !(math.Abs(o.Rotation) <= 1e6) {
		a.found.add(o.at, "its rotation, %g, is not an angle", o.Rotation)
		return false
	}
	turn := o.clockwise().Dir()
	pivot, near := a.pixels(o.At)
	for _, p := range points {
		offset, ok := a.pixels(p)
		px := pivot.Add(offset.Turn(turn)).Sub(a.origin)
		corner := fixed.V(px.X.DivInt(a.tile), -px.Y.DivInt(a.tile))
		near = near && ok && inReach(corner)
		o.outline = append(o.outline, corner)
	}
	if !near {
		a.found.add(o.at, "it reaches more than %d tiles from the map's centre", Reach)
	}
	return near
}

func (o *object) clockwise() fixed.Angle { return fixed.Degrees(fixed.FromFloat(o.Rotation)) }

// pixels converts a point, unless it is so far off that turning it would overflow.
func (a *arena) pixels(p tiled.Point) (fixed.Vec, bool) {
	if limit := float64(3 * Reach * a.tile); !(math.Abs(p.X) <= limit && math.Abs(p.Y) <= limit) {
		return fixed.Vec{}, false
	}
	return fixed.V(fixed.FromFloat(p.X), fixed.FromFloat(p.Y)), true
}

func inReach(p fixed.Vec) bool { return max(p.X.Abs(), p.Y.Abs()) <= Reach*fixed.One }

// checkWhole reports what no single object is to blame for.
func (a *arena) checkWhole(at Place) {
	if a.counts[spawnClass] == 0 {
		a.found.add(at, "the map has no spawn point; add a point of the class %q", spawnClass)
	}
	if a.counts[goalClass] == 1 {
		a.found.add(at, "the map has one goal; it needs none or two")
	}
	slices.SortStableFunc(a.Goals, func(left, right fixed.Rect) int { return int((left.Centre().X - right.Centre().X).Sign()) })

	// Feet set a little into the floor are eased out; a body in a wall is not.
	knees, head := fixed.V(0, fixed.One*3/10), fixed.V(0, fixed.One*3/2)
	for i, feet := range a.Spawns {
		if slices.ContainsFunc(a.Solids, func(s sim.Solid) bool { return blocks(s, feet.Add(knees), feet.Add(head)) }) {
			a.found.add(a.spawns[i], "this spawn point is inside a wall; it marks a brawler's feet")
		}
	}
}
