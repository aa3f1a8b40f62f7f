package assets

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// MaxPacks is the most that are loaded at once.
const MaxPacks = 32

// Stack is what a library is loaded from. Each layer lies over those before it.
type Stack struct {
	// Stored are the player's own packs, and Given all that lies over them.
	Stored, Given []Layer
	MapFile       string // a map on disk, if there is one

	base *Layer // nil for the built-in content
}

// LayerReport says what became of one layer.
type LayerReport struct {
	Path     string
	Stored   bool
	Contents string // such as "2 weapons, 1 map"; empty for nothing
	// LeftOut says that it was optional, and that Problems has its errors.
	LeftOut  bool
	Problems Problems
	// Clashes tell of each of its files that has the name of another layer's.
	Clashes []string
}

// Stack is what the library was loaded from.
func (lib *Library) Stack() Stack { return lib.stack }

// Load makes a library. Its error is a Problems, with all that is wrong. An
// optional layer with an error is left out, with a warning.
func (s Stack) Load() (*Library, error) {
	_, lib, err := s.load()
	if err != nil || s.MapFile == "" {
		return lib, err
	}
	return lib.WithMap(s.MapFile)
}

func (s Stack) readBase() *readLayer {
	if s.base != nil {
		return s.base.read(true)
	}
	return readBuiltIn()
}

func readBuiltIn() *readLayer { return Layer{files: builtIn}.read(true) }

func (s Stack) load() ([]*readLayer, *Library, error) {
	base, packs := s.readBase(), 0
	var all []*readLayer
	for _, l := range slices.Concat(s.Stored, s.Given) {
		if l.zipped != nil {
			packs++
			if packs > MaxPacks {
				l.fault = fmt.Errorf("more than %d packs are switched on", MaxPacks)
			}
		}
		all = append(all, l.read(false))
	}
	kept, leftOut := slices.Clone(all), map[*readLayer]Problems{}
	lib, found := s.buildLayers(base, kept)
	for len(found.errors) > 0 {
		i, why := s.findCulprit(base, kept, found.errors)
		if i < 0 {
			return nil, nil, found.err()
		}
		leftOut[kept[i]] = why.sorted()
		kept = slices.Delete(kept, i, i+1)
		lib, found = s.buildLayers(base, kept)
	}
	lib.stack = s
	for i, l := range all {
		r := LayerReport{Path: l.Path, Stored: i < len(s.Stored), Contents: countByKind(l.sources)}
		r.Problems, r.LeftOut = leftOut[l]
		if r.LeftOut {
			found.warn(Place{File: l.Path}, "this pack is left out: %v", r.Problems[0])
		} else {
			r.Problems, r.Clashes = found.warnings.in(l, all), l.clashes(base, kept)
		}
		lib.Layers = append(lib.Layers, r)
	}
	lib.Warnings = found.warnings.sorted()
	return all, lib, nil
}

// buildLayers is build for layers that have been read.
func (s Stack) buildLayers(base *readLayer, layers []*readLayer) (*Library, *report) {
	if s.base == nil {
		trustBuiltIn(base, layers)
	}
	found := new(report)
	return buildInto(found, base, layers), found
}

func buildInto(found *report, base *readLayer, layers []*readLayer) *Library {
	var sources []*source
	for _, l := range slices.Concat([]*readLayer{base}, layers) {
		sources = append(sources, l.sources...)
		for _, p := range l.found.errors {
			found.errors = found.errors.with(p)
		}
		for _, p := range l.found.warnings {
			found.warnings = found.warnings.with(p)
		}
	}
	return build(sources, found)
}

// in picks out a layer's problems. A pack comes before the folder that it lies in, so the first owner is the nearest.
func (all Problems) in(l *readLayer, layers []*readLayer) (own Problems) {
	for _, p := range all {
		if i := slices.IndexFunc(layers, func(l *readLayer) bool { return l.owns(p) }); i >= 0 && layers[i] == l {
			own = append(own, p)
		}
	}
	return own
}

// findCulprit finds an optional layer that causes some of the errors, or gives -1. One may break
// files that are not its own, and is then known by there being fewer errors without it.
func (s Stack) findCulprit(base *readLayer, layers []*readLayer, errs Problems) (culprit int, why Problems) {
	for i, l := range layers {
		if l.Optional && len(l.found.errors) > 0 {
			return i, l.found.errors
		}
		isTwin := func(other *readLayer) bool { return other != l && other.Path == l.Path }
		if own := errs.in(l, layers); l.Optional && len(own) > 0 && !slices.ContainsFunc(layers, isTwin) {
			return i, own
		}
	}
	for i, l := range slices.Backward(layers) {
		if !l.Optional {
			continue
		}
		others := slices.Delete(slices.Clone(layers), i, i+1)
		if _, without := s.buildLayers(base, others); len(without.errors) < len(errs) {
			return i, errs
		}
	}
	return -1, nil
}

func (l *readLayer) has(src *source) bool {
	same := func(own *source) bool { return own.Folder == src.Folder && own.Name == src.Name }
	return slices.ContainsFunc(l.sources, same)
}

func (l *readLayer) clashes(base *readLayer, layers []*readLayer) (clashes []string) {
	at := slices.Index(layers, l)
	for _, src := range l.sources {
		what := fmt.Sprintf("%s %q", singular(src.Folder), src.Name)
		if base.has(src) {
			clashes = append(clashes, "It changes the built-in "+what)
		}
		for i, other := range layers {
			switch name := filepath.Base(other.Path); {
			case i == at || !other.has(src):
			case i < at:
				clashes = append(clashes, "It replaces the "+what+" of "+name)
			default:
				clashes = append(clashes, "Its "+what+" is replaced by that of "+name)
			}
		}
	}
	return clashes
}

// countByKind gives a text such as "2 weapons, 1 map".
func countByKind(sources []*source) string {
	var counts []string
	for _, folder := range Folders() {
		switch n := len(latest(sources, folder)); {
		case n == 1:
			counts = append(counts, "1 "+singular(folder))
		case n > 1:
			counts = append(counts, fmt.Sprint(n, " ", folder))
		}
	}
	return strings.Join(counts, ", ")
}
