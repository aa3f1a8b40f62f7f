package mapdoc

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"ringout/assets"
	"ringout/assets/tiled"
	"ringout/render/geom"
)

// File is a map's file as it was opened. It is read-only, so goroutines may share one.
type File struct {
	// HasTiles says that it has painted or image layers, which fix the map's size.
	HasTiles bool

	source   assets.MapFile
	tile     float64  // pixels
	shift    geom.Vec // pixels from the file's places to a State's, in an infinite map
	original State
}

// tree is a whole file, with all that it holds, in either of Tiled's formats.
type tree interface {
	root() node
	objects() []node // of every layer, in the file's order
	hasTiles() bool
	addObject() node // to a layer that has no offset
	removeObject(object node)
	text() string
}

// node is the map or an object of a tree.
type node interface {
	has(key string) bool
	number(key string) float64
	set(key string, value any) // a float64 or a string; nil removes it
	setShape(shape tiled.Shape, points []geom.Vec)
	setProperty(name, value string) // an empty value removes it
}

func parseTree(text string) (tree, error) {
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		return parseXML(text)
	}
	return parseJSON(text)
}

func readFile(from assets.MapFile) (*File, error) {
	// The loader's reader goes first, for its limits and its messages.
	parsed, _, problems := tiled.Parse(from.Text, from.Template)
	if parsed == nil {
		return nil, problems[0]
	}
	t, err := parseTree(from.Text)
	if err != nil {
		return nil, err
	}
	if numberObjects(t) {
		from.Text = t.text()
		parsed, _, problems = tiled.Parse(from.Text, from.Template)
		if parsed == nil {
			return nil, problems[0]
		}
	}
	f := &File{source: from, tile: parsed.Tile, shift: geom.Vec(parsed.Shift)}
	f.HasTiles = t.hasTiles() || f.shift != geom.Vec{}
	f.original = State{Size: geom.V(parsed.Width, parsed.Height), Properties: parsed.Properties, nextID: 1}
	if next := t.root().number("nextobjectid"); validID(next) {
		f.original.nextID = ID(next)
	}
	drawn := map[ID]bool{}
	for _, n := range t.objects() {
		id := ID(n.number("id"))
		drawn[id], f.original.nextID = !n.has("gid"), max(f.original.nextID, id+1)
	}
	for _, o := range parsed.Objects {
		if !drawn[ID(o.ID)] || o.Shape == tiled.Text || o.Shape == tiled.TileImage {
			continue
		}
		drawn[ID(o.ID)] = false
		object := f.inTiles(o)
		if size := object.bounds.Size().Len() + object.At.Len(); !(size < farthest) {
			return nil, errors.New(o.String() + " is too far from the map to be edited")
		}
		f.original.Objects = append(f.original.Objects, object)
	}
	return f, nil
}

// farthest, in tiles, keeps out NaN and what could not be drawn.
const farthest = 1e5

func validID(id float64) bool { return id >= 1 && id < math.MaxInt32/2 && id == math.Trunc(id) }

// numberObjects gives each object an ID of its own, if a file written by hand has not.
// Their order, which is all that the rules know of IDs, stays.
func numberObjects(t tree) (changed bool) {
	objects := t.objects()
	slices.SortStableFunc(objects, func(a, b node) int { return cmp.Compare(a.number("id"), b.number("id")) })
	for i, n := range objects {
		changed = changed || !validID(n.number("id")) || i > 0 && n.number("id") == objects[i-1].number("id")
	}
	for i := 0; changed && i < len(objects); i++ {
		objects[i].set("id", float64(i+1))
	}
	return changed
}

// Dir is the folder in which the files that it refers to are found, if there is one.
func (f *File) Dir() string { return f.source.Dir }

// Place is where one of the file's own places, in pixels, is in a State.
func (f *File) Place(p tiled.Point) geom.Vec { return geom.Vec(p).Add(f.shift).Scale(1 / f.tile) }

func (f *File) inTiles(from tiled.Object) *Object {
	o := Object{
		ID: ID(from.ID), Class: cmp.Or(strings.ToLower(strings.TrimSpace(from.Class)), SolidClass), Shape: from.Shape,
		At: geom.Vec(from.At).Scale(1 / f.tile), Size: geom.V(from.Width, from.Height).Scale(1 / f.tile),
		Rotation: from.Rotation, Properties: from.Properties,
	}
	for _, p := range from.Points {
		o.Points = append(o.Points, geom.Vec(p).Scale(1/f.tile))
	}
	return o.finished()
}

// Write gives the file with a state's edits. With none, that is the file as it was.
func (f *File) Write(s State) assets.MapFile {
	if s.Equal(f.original) {
		return f.source
	}
	return f.write(s, false)
}

// WriteAlone is Write for a file that leaves its folder, and so its templates, behind.
func (f *File) WriteAlone(s State) assets.MapFile {
	alone := f.write(s, true)
	alone.Dir = ""
	return alone
}

func (f *File) write(s State, inlineTemplates bool) assets.MapFile {
	t, _ := parseTree(f.source.Text) // readFile has parsed it
	root := t.root()
	if s.Size != f.original.Size {
		root.set("width", s.Size.X)
		root.set("height", s.Size.Y)
	}
	if s.nextID != f.original.nextID {
		root.set("nextobjectid", float64(s.nextID))
	}
	patchProperties(root, f.original.Properties, s.Properties)
	for _, n := range t.objects() {
		id := ID(n.number("id"))
		switch was, now := f.original.Object(id), s.Object(id); {
		case was == nil: // it is not the editor's
		case now == nil:
			t.removeObject(n)
		case inlineTemplates && n.has("template"):
			n.set("template", nil)
			f.patchObject(n, &Object{At: was.At}, now)
		default:
			f.patchObject(n, was, now)
		}
	}
	for _, o := range s.Objects {
		if f.original.Object(o.ID) == nil {
			n := t.addObject()
			n.set("id", float64(o.ID))
			f.patchObject(n, &Object{At: f.Place(tiled.Point{})}, o)
		}
	}
	written := f.source
	written.Text = t.text()
	return written
}

func (f *File) patchObject(n node, was, now *Object) {
	if was.Class != now.Class {
		n.set("type", now.Class)
	}
	if was.At != now.At || !n.has("x") { // by the difference, since its layers may have offsets
		by := now.At.Sub(was.At).Scale(f.tile)
		n.set("x", hundredths(n.number("x")+by.X))
		n.set("y", hundredths(n.number("y")+by.Y))
	}
	if was.Size != now.Size {
		n.set("width", hundredths(now.Size.X*f.tile))
		n.set("height", hundredths(now.Size.Y*f.tile))
	}
	if was.Rotation != now.Rotation {
		n.set("rotation", hundredths(now.Rotation))
	}
	patchProperties(n, was.Properties, now.Properties)
	if was.Shape != now.Shape || !slices.Equal(was.Points, now.Points) {
		pixels := make([]geom.Vec, len(now.Points))
		for i, p := range now.Points {
			pixels[i] = geom.V(hundredths(p.X*f.tile), hundredths(p.Y*f.tile))
		}
		n.setShape(now.Shape, pixels)
	}
}

// hundredths rounds to what Tiled, which writes six digits, saves again unchanged.
func hundredths(n float64) float64 { return math.Round(n*100) / 100 }

func patchProperties(n node, was, now tiled.Properties) {
	names := slices.AppendSeq(slices.Collect(maps.Keys(was)), maps.Keys(now))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if was[name] != now[name] {
			n.setProperty(name, now[name])
		}
	}
}

// propertyType is the type that Tiled is to show a value as.
func propertyType(value string) string {
	n, err := strconv.ParseFloat(value, 64)
	switch {
	case value == "true" || value == "false":
		return "bool"
	case err == nil && math.Abs(n) <= math.MaxInt32 && FormatNumber(n) == value:
		return "float"
	}
	return "string"
}

func sameName(a, b string) bool { return strings.EqualFold(strings.TrimSpace(a), b) }

// layerName is that of the layer which new objects go into.
const layerName = "Arena"

// nextLayerID takes an ID for a new layer.
func nextLayerID(root node) float64 {
	id := max(root.number("nextlayerid"), 1)
	root.set("nextlayerid", id+1)
	return id
}

// takesNewObjects reports whether an object layer adds nothing to what is put in it.
func takesNewObjects(name string, layer node) bool {
	return name == layerName && layer.number("offsetx") == 0 && layer.number("offsety") == 0
}
