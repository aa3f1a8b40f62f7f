// Package assets holds the built-in content files, and turns them and a user's
// folders into sim.Content. It checks everything once, here, so that the rules
// can trust what they are given. It knows nothing of matches or of drawing.
package assets

import (
	"embed"
	"io/fs"
	"slices"
	"sync"

	"ringout/sim"
)

//go:embed */*.toml maps trials/*.tmx trials/*.txt
var builtIn embed.FS

// Library is every asset and every map. It is read-only, so goroutines may share one.
type Library struct {
	sim.Catalog
	// Trials are the trials and the rooms of the lesson, by Order and then by name.
	Trials []Trial
	// Warnings are of files and properties that were left out. See also CheckMap.
	Warnings Problems
	// Layers are those of its Stack, the stored and then the given.
	Layers []LayerReport

	stack       Stack
	names       names
	definitions map[assetKey]*definition
	maps        map[string]*mapEntry
	listMaps    func() []sim.Map
	broken      bool // an asset has an error, as only Check lets pass
}

// Load lays each folder or pack over the built-in content, in order. Its error is a
// Problems, with all that is wrong.
func Load(paths ...string) (*Library, error) { return Stack{Given: Layers(paths...)}.Load() }

// LoadFS is Load for folders that are not on disk.
func LoadFS(overlays ...fs.FS) (*Library, error) { return Stack{Given: layersOf(overlays)}.Load() }

// LoadAlone reads one folder with no built-in content beneath it, as tests do
// that must not change when the game is tuned.
func LoadAlone(dir string) (*Library, error) { return Stack{base: new(Folder(dir))}.Load() }

// LoadAloneFS is LoadFS with the first folder in place of the built-in content.
func LoadAloneFS(layers ...fs.FS) (*Library, error) {
	return Stack{base: &Layer{files: layers[0]}, Given: layersOf(layers[1:])}.Load()
}

func layersOf(folders []fs.FS) (layers []Layer) {
	for _, files := range folders {
		layers = append(layers, Layer{files: files})
	}
	return layers
}

// unlessBroken gives the library with its warnings, or else its errors.
func (lib *Library) unlessBroken(found *report) (*Library, error) {
	if err := found.err(); err != nil {
		return nil, err
	}
	lib.Warnings = found.warnings.sorted()
	return lib, nil
}

// build makes a library of folders' sources. If it adds errors to found, that is
// good only for finding more.
func build(sources []*source, found *report) *Library {
	if all := latest(sources, mapsFolder); len(all) > MaxPerKind {
		found.add(all[MaxPerKind].place(), "more than %d %s", MaxPerKind, mapsFolder)
	}
	lib := parse(sources, nil, found)
	for _, entry := range lib.maps {
		entry.built = sync.OnceValue(func() *mapBuilder { return lib.addInheritedModes(entry.parsed()) })
	}
	lib.readTrials(sources, trialMapsFolder, found)
	return lib
}

// parse reads assets, and then the maps that refer to them. Modes may also name otherMaps.
func parse(sources []*source, otherMaps []string, found *report) *Library {
	lib := &Library{names: names{mapsFolder: otherMaps}, definitions: map[assetKey]*definition{}}
	found.mapBytes, found.wastedBytes = 0, 0
	mapSources := latest(sources, mapsFolder)
	for _, src := range mapSources {
		if !slices.Contains(otherMaps, src.Name) {
			lib.names[mapsFolder] = append(lib.names[mapsFolder], src.Name)
		}
	}
	lib.readCatalog(sources, found)
	lib.broken = len(found.errors) > 0
	entries := map[string]*mapEntry{}
	for _, src := range mapSources {
		entries[src.Name] = lib.newEntry(src, found)
	}
	lib.setMaps(entries)
	return lib
}

// Content is the catalog with one map: one of the library's, by name, or a file on disk.
// It holds every asset, so Trim it before it is recorded or uploaded.
func (lib *Library) Content(mapNameOrFile string) (*sim.Content, error) {
	lib, arena, err := lib.findMap(mapNameOrFile)
	if err != nil {
		return nil, err
	}
	packed, err := lib.packWhole(arena)
	if err != nil {
		return nil, err
	}
	return newContent(lib.Catalog, arena, false, packed), nil
}

// LocalContent is Content with no Sources or Fingerprint, which take most of the
// time. It is for a match that is neither recorded nor sent.
func (lib *Library) LocalContent(mapNameOrFile string) (*sim.Content, error) {
	lib, arena, err := lib.findMap(mapNameOrFile)
	if err != nil {
		return nil, err
	}
	return &sim.Content{Catalog: lib.Catalog, Map: arena[0]}, nil
}

func newContent(catalog sim.Catalog, arenas []sim.Map, bag bool, packed []byte) *sim.Content {
	sum := fingerprint([]any{catalog, arenas})
	content := &sim.Content{Catalog: catalog, Map: arenas[0], Fingerprint: sum, Sources: packed}
	if bag {
		content.Bag = arenas
	}
	return content
}
