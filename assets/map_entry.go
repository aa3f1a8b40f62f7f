package assets

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"ringout/sim"
)

// mapEntry is one map of a library. A built-in one is parsed lazily, since most runs play one or two.
type mapEntry struct {
	source *source
	parsed func() *mapBuilder // of which only used may be read
	built  func() *mapBuilder // parsed, with the modes that it inherits
}

// newEntry parses a map at once, unless it is trusted to have no problem.
func (lib *Library) newEntry(src *source, found *report) *mapEntry {
	if !src.trusted {
		return entryOf(lib.readMap(src, found))
	}
	parse := sync.OnceValue(func() *mapBuilder {
		own := new(report)
		b := lib.readMap(src, own)
		b.fault = own.err()
		return b
	})
	return &mapEntry{source: src, parsed: parse, built: parse}
}

func entryOf(b *mapBuilder) *mapEntry {
	get := func() *mapBuilder { return b }
	return &mapEntry{source: b.source, parsed: get, built: get}
}

// trustBuiltIn marks the game's own sources, which its tests check. A mod can break
// one only by replacing a file that it refers to, so then none is trusted.
func trustBuiltIn(base *readLayer, layers []*readLayer) {
	breaks := func(src *source) bool { return src.Folder != mapsFolder && base.has(src) }
	changed := slices.ContainsFunc(layers, func(l *readLayer) bool { return slices.ContainsFunc(l.sources, breaks) })
	for _, src := range base.sources {
		src.trusted = !changed
	}
}

// Maps lists every map, by Order and then by name. The first call parses those that nobody has
// asked for, so Map is quicker for one. The list is shared: clone it before changing it.
func (lib *Library) Maps() []sim.Map { return lib.listMaps() }

// Map is nil for a name that the library does not have.
func (lib *Library) Map(name string) *sim.Map {
	if entry := lib.maps[fold(name)]; entry != nil {
		return &entry.built().Map
	}
	return nil
}

func (lib *Library) builder(name string) *mapBuilder { return lib.maps[name].built() }

func (lib *Library) setMaps(entries map[string]*mapEntry) {
	lib.maps = entries
	lib.listMaps = sync.OnceValue(func() (all []sim.Map) {
		for _, entry := range entries {
			all = append(all, entry.built().Map)
		}
		slices.SortFunc(all, listOrder)
		return all
	})
}

func listOrder[T interface{ Named() sim.Asset }](a, b T) int {
	return cmp.Or(cmp.Compare(a.Named().Order, b.Named().Order), cmp.Compare(a.Named().Name, b.Named().Name))
}

// withMaps is a copy of the library, with a change to its maps.
func (lib *Library) withMaps(change func(map[string]*mapEntry)) *Library {
	with, entries := *lib, maps.Clone(lib.maps)
	change(entries)
	with.setMaps(entries)
	return &with
}

func (lib *Library) withBuilder(b *mapBuilder) *Library {
	return lib.withMaps(func(all map[string]*mapEntry) { all[b.Name] = entryOf(b) })
}

// IsFile tells the path of a map's file from a map's name.
func IsFile(mapNameOrFile string) bool { return strings.ContainsAny(mapNameOrFile, `./\`) }

// findMap gives a list of one map, and the library that has it.
func (lib *Library) findMap(mapNameOrFile string) (with *Library, arena []sim.Map, err error) {
	name := mapNameOrFile
	if lib.Map(name) == nil && IsFile(name) {
		lib, err = lib.WithMap(name)
		if err != nil {
			return nil, nil, err
		}
		name = nameOf(name)
	}
	if m := lib.Map(name); m != nil {
		return lib, []sim.Map{*m}, nil
	}
	_, err = sim.Find(lib.Maps(), "map", name)
	return nil, nil, err
}

// WithMap is the library with a map from a file on disk, in place of any of its name.
func (lib *Library) WithMap(path string) (*Library, error) {
	found := report{warnings: lib.Warnings.without(path)}
	return lib.withMap(aroundMap(path), filepath.Base(path), &found).unlessBroken(&found)
}

// withMap gives nil for a file that cannot be read.
func (lib *Library) withMap(from folder, file string, found *report) *Library {
	src := from.readSource(mapsFolder, file, found)
	if src == nil {
		return nil
	}
	return lib.withBuilder(lib.addInheritedModes(lib.readMap(src, found)))
}

// WithoutMap is the library without a map of the player's.
func (lib *Library) WithoutMap(name string) *Library {
	if entry := lib.maps[name]; entry == nil || entry.source.Shipped {
		return lib
	}
	return lib.withMaps(func(all map[string]*mapEntry) { delete(all, name) })
}
