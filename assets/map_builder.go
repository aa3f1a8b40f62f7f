package assets

import (
	"errors"
	"math"
	"slices"

	"ringout/assets/tiled"
	"ringout/sim"
	"ringout/sim/fixed"
)

// The limits of a map, beside those in sim and in tiled.
const (
	MaxTile     = 1024   // pixels
	MaxCorners  = 256    // of one polygon
	MaxOutline  = 20_000 // corners of all scenery together
	MaxPerClass = 256    // objects of each class that sim does not limit
	// MaxReach is how far from the map's centre anything may be, in units.
	MaxReach = sim.MaxMapSide/2 + 100
	// MaxAllMapBytes is for all the maps together: their cells, and each reading of a template or a
	// tileset. Both can be small in a pack, and be repeated by every map.
	MaxAllMapBytes = 128 << 20
	// maxWastedBytes is how much of that goes to maps with errors, before the rest are left unread.
	maxWastedBytes = 2 << 20
)

// mapBuilder converts a Tiled map into a sim.Map.
type mapBuilder struct {
	sim.Map
	known  names
	themes []sim.Theme
	found  *report
	file   Place
	fault  error // of one that was parsed lazily, when there was no load to fail

	used       tiled.Map // the file, with only what the game reads of it
	references []reference
	source     *source
	media      mediaSet // the pictures that it draws

	tile        int64               // pixels to a unit
	origin      fixed.Vec           // the map's centre, in pixels
	tiles       map[*tiled.Tile]int // those in use, each with its place in Painting.Tiles or noTile
	showsTiles  bool
	missesFiles bool
	brushes     map[tiled.Brush]int // places in Painting.Brushes
	tileCorners int
	tileParts   int
	corners     int
	breakables  int
	drawnJoints []drawnJoint        // as in Joints, once they are tied
	counts      map[string]int      // by class, refused objects included
	objects     map[string][]object // by class
}

// readMap converts a map. If it adds to found, the result is not to be played.
func (lib *Library) readMap(src *source, found *report) *mapBuilder {
	b := &mapBuilder{
		known: lib.names, themes: lib.Themes, found: found, file: src.place(), source: src,
		media: mediaSet{}, counts: map[string]int{}, objects: map[string][]object{},
	}
	b.Name = src.Name
	if found.full() || found.mapBytes > MaxAllMapBytes || found.wastedBytes > maxWastedBytes {
		return b // the load has failed already
	}
	errs, bytes := found.reported, found.mapBytes
	if file := b.parse(src); file != nil && b.setBounds(file) {
		b.convert(file)
	}
	if found.reported > errs {
		found.wastedBytes += len(src.Text) + found.mapBytes - bytes
	}
	return b
}

func (b *mapBuilder) convert(file *tiled.Map) {
	b.used = tiled.Map{Width: file.Width, Height: file.Height, Tile: file.Tile, Shift: file.Shift}
	b.setProperties(file.Properties)
	b.openTiles(file)
	for _, o := range file.Objects {
		if o.Shape != tiled.Text && !b.found.full() {
			b.add(object{Object: o, at: Place{File: b.file.File, Object: o.String(), ObjectID: o.ID}})
		}
	}
	b.addLayers(file)
	for _, name := range classNames() {
		if finish := classes[name].finish; finish != nil {
			finish(b)
		}
	}
	b.tieJoints()
}

func (b *mapBuilder) parse(src *source) *tiled.Map {
	const cellBytes = 4
	fetch := func(name string) (string, error) {
		text, err := src.template(name)
		b.found.mapBytes += len(text)
		b.missesFiles = b.missesFiles || err != nil
		return text, err
	}
	file, cells, problems := tiled.Parse(src.Text, fetch)
	b.found.mapBytes += cellBytes * cells
	if b.found.mapBytes > MaxAllMapBytes {
		b.found.add(b.file, "the maps' tiles and tilesets together are over the limit of %d MiB", MaxAllMapBytes>>20)
		return nil
	}
	for _, err := range problems {
		// A template's syntax error is wrapped: its line is not the map's.
		if syntax, ok := errors.AsType[*tiled.SyntaxError](err); ok && file == nil {
			b.found.add(Place{File: src.path, Line: syntax.Line}, "%s", syntax.Cause)
		} else {
			b.found.add(b.file, "%v", err)
		}
	}
	return file
}

func (b *mapBuilder) setBounds(file *tiled.Map) bool {
	within := func(n, most float64) bool { return n >= 1 && n <= most && n == math.Trunc(n) }
	switch {
	case !within(file.Width, sim.MaxMapSide) || !within(file.Height, sim.MaxMapSide):
		b.found.add(b.file, "the map is %g by %g tiles; each side must be from 1 to %d",
			file.Width, file.Height, sim.MaxMapSide)
		return false
	case !within(file.Tile, MaxTile):
		b.found.add(b.file, "a tile is %g pixels; it must be from 1 to %d", file.Tile, MaxTile)
		return false
	}
	half := fixed.V(fixed.FromFloat(file.Width), fixed.FromFloat(file.Height)).Over(2)
	b.Bounds = fixed.Around(fixed.Vec{}, half)
	b.tile = int64(file.Tile)
	b.origin = fixed.V(half.X*fixed.Num(b.tile), half.Y*fixed.Num(b.tile))
	return true
}

func (b *mapBuilder) add(o object) {
	b.locate(&o.at, o.At)
	name := fold(o.Class)
	if name == "" {
		name = solidClass
	}
	class, ok := classes[name]
	if !ok {
		b.found.unknown(o.at, "class", name, classNames())
		return
	}
	b.counts[name]++
	switch {
	case !slices.Contains(class.shapes, o.Shape):
		b.found.add(o.at, "its shape is %s, but the class %s takes: %s", o.Shape, name, class.shapeNames())
	case b.counts[name] == class.limit+1:
		b.found.add(o.at, "more than %d of the class %s", class.limit, name)
	case b.counts[name] <= class.limit:
		if o.outline == nil { // as a tile object's is not
			o.outline, ok = b.outline(o)
		}
		if ok {
			b.addOutlined(name, o)
		}
	}
}

func (b *mapBuilder) addOutlined(className string, o object) {
	class := classes[className]
	o.at.Pos = o.middle()
	o.Properties = b.ownProperties(o.Properties, class.properties, o.at)
	class.add(b, o)
	b.objects[className] = append(b.objects[className], o)
	if o.Brush.Tile == nil { // a tile object stays in its layer
		b.used.Objects = append(b.used.Objects, o.Object)
	}
}
