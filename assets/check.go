package assets

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"ringout/sim"
)

// Check finds every error and warning of some folders and packs, each laid over those
// before it, and of map files as they would be played with those. Given neither, it
// checks the built-in content.
func Check(paths, mapFiles []string) Problems { return CheckLayers(Layers(paths...), mapFiles) }

// CheckLayers is Check for layers, of which none is taken as optional.
func CheckLayers(layers []Layer, mapFiles []string) Problems {
	var found report
	var lib *Library
	base, dirs := readBuiltIn(), readLayers(layers)
	checksBase := len(dirs)+len(mapFiles) == 0
	// Layer by layer, so that a file is checked even if a later one replaces it.
	for n := min(len(dirs), 1); n <= len(dirs); n++ {
		if !checksBase {
			trustBuiltIn(base, dirs[:n])
		}
		lib = buildInto(&found, base, dirs[:n])
	}
	for _, path := range mapFiles {
		if dir := filepath.Dir(path); len(dirs) == 0 && fold(filepath.Base(dir)) == mapsFolder {
			// It may name the assets of its own folder, whose problems were not asked for.
			lib, _ = Stack{}.buildLayers(base, readLayers(Layers(filepath.Dir(dir))))
		}
		found.warnings = found.warnings.without(path) // it is no stray file, since it was named
		lib = cmp.Or(lib.withMap(aroundMap(path), filepath.Base(path), &found), lib)
		lib.checkMap(&found, nameOf(path))
	}
	for _, name := range slices.Sorted(maps.Keys(lib.maps)) {
		if checksBase || len(dirs) > 0 && !lib.maps[name].source.Shipped {
			lib.checkMap(&found, name)
		}
	}
	return found.all()
}

// checkMap does what only a library without errors can be asked.
func (lib *Library) checkMap(found *report, name string) {
	if len(found.errors) > 0 || lib.broken {
		return
	}
	_, err := lib.packWhole([]sim.Map{*lib.Map(name)})
	found.errors, _ = errors.AsType[Problems](err)
	lib.checkPlayable(name, found, func() {})
}
