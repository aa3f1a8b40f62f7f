// Package tiled reads a map saved by the Tiled editor, as .tmx or .tmj. It flattens
// groups, templates, chunks and tilesets, and opens no picture. It knows nothing of
// the game: lengths are pixels, and y is down.
package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The limits of a file.
const (
	MaxObjects    = 4096
	MaxNesting    = 16 // groups within groups
	MaxTemplates  = 64
	MaxProperties = 64      // of the map, or of an object or a template
	MaxValues     = 150_000 // in JSON, tile layers aside
	MaxElements   = 50_000  // XML tags or JSON objects, of which each corner of a polygon may be one

	MaxTileLayers  = 32
	MaxLayers      = 256  // that show tiles or an image
	MaxTilesets    = 32   // in use
	MaxTiles       = 4096 // different ones in use, counting each flip and each frame of an animation
	MaxTileSide    = 8192 // pixels
	MaxShapes      = 16   // collision shapes of one tile
	MaxChunks      = 4096
	MaxCells       = 1 << 19            // in the boxes around what is painted on each layer, together
	MaxLayerCells  = 1 << 20            // painted or not, as a layer or a chunk is stored
	MaxStoredCells = 16 * MaxLayerCells // likewise, of all layers
)

var errProperties = fmt.Errorf("more than %d properties", MaxProperties)

// Map is a whole file.
type Map struct {
	Width, Height float64 // in tiles
	Tile          float64 // the side of a tile
	Properties    Properties
	Objects       []Object // by rising ID; tile objects are in their Layers

	Layers  []Layer // those that show tiles or an image, from back to front
	Brushes []Brush // what the layers' cells hold
	// Leftward and Upward are the order in which cells are drawn.
	Leftward, Upward bool
	// ParallaxOrigin is where the middle of the view is when every layer is in its place.
	ParallaxOrigin Point
	// Shift has been added to every place of an infinite map, to give it a corner at 0, 0.
	Shift Point
}

// Object is one shape, with its template applied and its layers' offsets added.
type Object struct {
	ID            int
	Name          string
	Class         string // its own, or else that of the nearest layer that has one
	Shape         Shape
	At            Point
	Width, Height float64
	Rotation      float64 // degrees clockwise about At
	Points        []Point // of a polygon or a polyline, from At
	Properties    Properties
	Hidden        bool  // it or its layer
	Brush         Brush // of a TileImage, whose At is at its tile's Anchor
}

// String names the object as the editor shows it.
func (o Object) String() string {
	if o.Name == "" {
		return fmt.Sprintf("object %d", o.ID)
	}
	return fmt.Sprintf("object %d %.40q", o.ID, o.Name)
}

// Point is a place or an offset.
type Point struct{ X, Y float64 }

func (p Point) add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Shape is the tool that an object was drawn with.
type Shape string

// The shapes.
const (
	Rectangle Shape = "rectangle"
	Ellipse   Shape = "ellipse"
	Polygon   Shape = "polygon"
	Polyline  Shape = "polyline"
	Capsule   Shape = "capsule"
	Dot       Shape = "point"
	Text      Shape = "text"
	TileImage Shape = "tile"
)

// Parse reads a map in either format; fetch gives a template or a tileset, by its
// path from the map. With no map it gives the one reason, and with one, all that was left out.
// Either way it says how many cells it unpacked, for a caller that bounds the work of many maps.
func Parse(text string, fetch func(path string) (string, error)) (m *Map, cells int, problems []error) {
	var file mapFile
	if err := unmarshal(text, &file); err != nil {
		return nil, 0, []error{err}
	}
	if err := file.check(); err != nil {
		return nil, 0, []error{err}
	}
	r := newReader(&file, fetch)
	err := r.readLayers(file.Layers, topLayer(), 0)
	cells = max(min(r.count.storedCells, MaxStoredCells), r.count.cells)
	if err != nil {
		return nil, cells, []error{err}
	}
	slices.SortStableFunc(r.Objects, func(a, b Object) int { return cmp.Compare(a.ID, b.ID) })
	if file.Infinite {
		r.fitToContents()
	}
	return r.Map, cells, r.problems
}

func (f *mapFile) check() error {
	switch {
	case !f.Infinite && (f.Width == 0 || f.Height == 0) || f.TileWidth == 0:
		return errors.New("not a Tiled map: it needs a width, a height and a tile size")
	case f.Orientation != "" && !strings.EqualFold(f.Orientation, "orthogonal"):
		return fmt.Errorf("the orientation is %.40q; only orthogonal maps are supported", f.Orientation)
	case len(f.Properties) > MaxProperties:
		return errProperties
	case f.TileWidth != f.TileHeight:
		return fmt.Errorf("tiles are %g by %g pixels; they must be square", f.TileWidth, f.TileHeight)
	}
	return nil
}

// applyTo overrides what the saved object holds, and leaves the rest.
func (saved *object) applyTo(o *Object) {
	o.Name = cmp.Or(saved.Name, o.Name)
	o.Class = cmp.Or(saved.Type, saved.Class, o.Class)
	o.Width = *cmp.Or(saved.Width, &o.Width)
	o.Height = *cmp.Or(saved.Height, &o.Height)
	o.Rotation = *cmp.Or(saved.Rotation, &o.Rotation)
	o.Shape = cmp.Or(saved.shape(), o.Shape)
	o.Hidden = !*cmp.Or(saved.Visible, new(!o.Hidden))
	if saved.Polygon != nil {
		o.Points = saved.Polygon
	} else if saved.Polyline != nil {
		o.Points = saved.Polyline
	}
	own := byName(saved.Properties)
	if o.Properties == nil {
		o.Properties = own
	} else {
		maps.Copy(o.Properties, own)
	}
}
