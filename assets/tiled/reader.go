package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// reader gathers what nested layers hold. Its methods fail only when a limit is passed.
type reader struct {
	*Map
	fetch    func(path string) (string, error)
	problems []error

	templates map[string]*templateFile // nil for one that could not be read
	listed    []tilesetFile            // the map's, by rising first ID
	tilesets  map[tilesetKey]*tileset  // nil likewise
	brushes   map[uint32]Cell          // by global ID
	zstd      *zstd.Decoder

	count struct{ objects, tileLayers, tiles, chunks, cells, storedCells int }
}

func newReader(file *mapFile, fetch func(path string) (string, error)) *reader {
	slices.SortStableFunc(file.Tilesets, func(a, b tilesetFile) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	return &reader{
		Map: &Map{
			Width: file.Width, Height: file.Height, Tile: file.TileWidth, Properties: byName(file.Properties),
			Leftward: strings.HasPrefix(file.RenderOrder, "left"), Upward: strings.HasSuffix(file.RenderOrder, "up"),
			ParallaxOrigin: Point{file.ParallaxOriginX, file.ParallaxOriginY},
		},
		fetch: fetch, listed: file.Tilesets,
		templates: map[string]*templateFile{}, tilesets: map[tilesetKey]*tileset{}, brushes: map[uint32]Cell{},
	}
}

func (r *reader) report(where any, err error) {
	r.problems = append(r.problems, fmt.Errorf("%v: %w", where, err))
}

func (r *reader) readLayers(all []layer, group Layer, depth int) error {
	if depth > MaxNesting {
		return fmt.Errorf("groups are nested more than %d deep", MaxNesting)
	}
	for i := range all {
		saved := &all[i]
		l, err := saved.within(group)
		if err != nil {
			return fmt.Errorf("%v: %w", l, err)
		}
		switch cmp.Or(saved.Type, saved.XMLName.Local) {
		case "group":
			err = r.readLayers(saved.Layers, l, depth+1)
		case "tilelayer", "layer":
			err = r.readTileLayer(saved, &l)
		case "imagelayer":
			l.Image, l.RepeatX, l.RepeatY = saved.image(""), saved.RepeatX, saved.RepeatY
		default:
			err = r.readObjects(saved, &l)
		}
		if err := cmp.Or(err, r.keep(l)); err != nil {
			return err
		}
	}
	return nil
}

// keep leaves out an empty layer, such as every new map starts with.
func (r *reader) keep(l Layer) error {
	if l.Cells != nil || l.Objects != nil || l.Image.Path != "" {
		r.Layers = append(r.Layers, l)
	}
	if len(r.Layers) > MaxLayers {
		return fmt.Errorf("more than %d layers show tiles or an image", MaxLayers)
	}
	return nil
}

func (r *reader) readObjects(from *layer, l *Layer) error {
	r.count.objects += len(from.Objects)
	if r.count.objects > MaxObjects {
		return fmt.Errorf("more than %d objects", MaxObjects)
	}
	for i := range from.Objects {
		o, ok := r.readObject(&from.Objects[i], l.Offset)
		if len(from.Objects[i].Properties) > MaxProperties {
			return fmt.Errorf("%v: %w", o, errProperties)
		}
		if err := r.checkCounts(); err != nil {
			return err
		}
		o.Hidden = o.Hidden || l.Hidden
		switch {
		case !ok:
		case o.Shape == TileImage:
			l.Objects = append(l.Objects, o)
		default:
			o.Class = cmp.Or(o.Class, l.Class)
			r.Objects = append(r.Objects, o)
		}
	}
	if from.DrawOrder != byIndex {
		slices.SortStableFunc(l.Objects, func(a, b Object) int { return cmp.Compare(a.At.Y, b.At.Y) })
	}
	return nil
}

// byIndex is the draw order of a layer whose objects are not sorted from the top down.
const byIndex = "index"

func (r *reader) checkCounts() error {
	switch {
	case len(r.templates) > MaxTemplates:
		return fmt.Errorf("more than %d templates", MaxTemplates)
	case len(r.tilesets) > MaxTilesets:
		return fmt.Errorf("more than %d tilesets are in use", MaxTilesets)
	case r.count.tiles > MaxTiles:
		return fmt.Errorf("more than %d different tiles are in use, counting flips and frames", MaxTiles)
	}
	return nil
}

// readObject is not ok for one that it has reported.
func (r *reader) readObject(saved *object, offset Point) (o Object, ok bool) {
	o = Object{ID: int(saved.ID), Shape: Rectangle, At: offset.add(Point{saved.X, saved.Y})}
	var base *templateFile
	if saved.Template != "" {
		base = r.template(saved.Template, o)
		if base == nil {
			return o, false
		}
		base.Object.applyTo(&o)
	}
	saved.applyTo(&o)
	switch {
	case o.Shape != TileImage:
		return o, true
	case saved.GID != 0:
		o.Brush = r.brushOfMap(globalID(saved.GID), o)
	default:
		o.Brush = r.brushOf(&base.Tileset, path.Dir(saved.Template), globalID(base.Object.GID), o)
	}
	return o, o.Brush.Tile != nil
}

// template reads each file once, and blames a broken one on its first user.
func (r *reader) template(path string, user Object) *templateFile {
	if known, ok := r.templates[path]; ok {
		return known
	}
	file := new(templateFile)
	text, err := r.fetch(path)
	if err == nil {
		err = unmarshal(text, file)
	}
	if err == nil && file.Object == nil {
		err = errors.New("it holds no object")
	} else if err == nil && len(file.Object.Properties) > MaxProperties {
		err = errProperties
	}
	if err != nil {
		r.report(user, fmt.Errorf("template %.200q: %w", path, err))
		file = nil
	}
	r.templates[path] = file
	return file
}
