package assets

import (
	"slices"

	"ringout/assets/tiled"
	"ringout/sim"
)

// Draft is a map that may be unfinished. It is read-only, so goroutines may share one.
type Draft struct {
	// Map is all that could be read. It is good for drawing, and for playing only through Library.
	Map *sim.Map
	// Problems are those that reading found, errors first.
	Problems Problems

	base    *Library
	builder *mapBuilder
}

// ReadDraft reads a map against the library's assets, whatever is wrong with it.
func (lib *Library) ReadDraft(f MapFile) *Draft {
	var found report
	b := new(mapBuilder)
	if src := f.folder().readSource(mapsFolder, f.Name, &found); src != nil {
		b = lib.addInheritedModes(lib.readMap(src, &found))
	}
	return &Draft{Map: &b.Map, Problems: found.all(), base: lib, builder: b}
}

// Centre is where the world's origin is among the file's own places, in pixels.
func (d *Draft) Centre() tiled.Point {
	m := &d.builder.used
	return tiled.Point{X: m.Width*m.Tile/2 - m.Shift.X, Y: m.Height*m.Tile/2 - m.Shift.Y}
}

// Flattened is the map as a replay carries it: one file, with its tilesets, and nothing that the game does not read.
func (d *Draft) Flattened() (MapFile, error) {
	text, err := d.builder.used.Encode()
	return MapFile{Name: d.Map.Name + ".tmj", Text: string(text)}, err
}

// MissesFiles reports whether a template, a tileset or a picture that it refers to could not be read.
func (d *Draft) MissesFiles() bool { return d.builder.missesFiles }

// Needs names what the map uses that another machine may not have.
func (d *Draft) Needs() (needs []string) {
	if len(d.builder.media) > 0 {
		needs = append(needs, "its pictures")
	}
	for _, ref := range d.builder.references {
		if to := d.base.definitions[ref.to]; to != nil && !isBuiltIn(ref.to) {
			need := "the " + singular(ref.to.folder) + " " + to.Title
			if !slices.Contains(needs, need) {
				needs = append(needs, need)
			}
		}
	}
	return needs
}

// Pack is the map with all that it Needs.
func (d *Draft) Pack() (*Kept, error) {
	lib, err := d.Library()
	if err != nil {
		return nil, err
	}
	none := []string{}
	content, err := lib.ContentFor(d.Map.Name, Use{
		Modes: append(none, d.Map.Modes...), Characters: none, Variants: none, Hats: none,
	})
	if err != nil {
		return nil, err
	}
	return new(Library).Keep(content.Sources)
}

// Err is the errors that keep the draft from being played, as a Problems, or nil.
func (d *Draft) Err() error {
	errs := slices.DeleteFunc(slices.Clone(d.Problems), func(p Problem) bool { return p.Warning })
	if len(errs) == 0 {
		return nil
	}
	return errs
}

// Library is the one that it was read against, with the draft in place of any map of its name.
func (d *Draft) Library() (*Library, error) {
	if err := d.Err(); err != nil {
		return nil, err
	}
	return d.base.withBuilder(d.builder), nil
}

// Check is Problems and, if none is an error, what CheckMap finds. That is slow, so it calls pause often.
func (d *Draft) Check(pause func()) Problems {
	lib, err := d.Library()
	if err != nil {
		return d.Problems
	}
	found := report{warnings: slices.Clone(d.Problems)}
	lib.checkPlayable(d.Map.Name, &found, pause)
	return found.all()
}
