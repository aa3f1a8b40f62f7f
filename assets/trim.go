package assets

import (
	"io/fs"
	"slices"

	"ringout/sim"
)

// Use says what content is for.
type Use struct {
	// For these, a nil list stands for all that there are.
	Modes, Characters, Variants, Hats []string
	// Perks are needed besides those that one of the modes may offer.
	Perks []string
}

// UsedBy is one match's Use.
func UsedBy(setup sim.Setup) Use {
	use := Use{Modes: []string{setup.Mode}, Characters: []string{}, Hats: []string{}}
	use.Variants = append(append([]string{}, setup.Variants...), setup.VariantBag...)
	for _, seat := range setup.Seats {
		use.Characters = append(use.Characters, seat.Character)
		use.Hats = append(use.Hats, seat.Hat)
		use.Perks = append(use.Perks, seat.Perks...)
	}
	return use
}

// ContentFor is Content, trimmed. For sim.AllMaps it has a Bag of the maps that suit the use's modes.
func (lib *Library) ContentFor(mapNameOrFile string, use Use) (*sim.Content, error) {
	if lib.meansBag(mapNameOrFile) {
		return lib.bagFor(use)
	}
	lib, arena, err := lib.findMap(mapNameOrFile)
	if err != nil {
		return nil, err
	}
	return lib.trimmedOn(arena, false, use)
}

// trimmedOn trims before it packs, so that pictures and sounds which are not used count against no limit.
func (lib *Library) trimmedOn(arenas []sim.Map, bag bool, use Use) (*sim.Content, error) {
	b, err := lib.bundle(arenas, bag, lib.everything())
	if err != nil {
		return nil, err
	}
	mapFile := lib.builder(arenas[0].Name).file
	if b.hasMods() {
		return b.trim(use, mapFile)
	}
	packed, err := b.encode(mapFile)
	if err != nil {
		return nil, err
	}
	return newContent(lib.Catalog, arenas, bag, packed), nil
}

// Trim leaves out the parts of a user's mods that a use cannot reach, for content
// that will be recorded or uploaded. That changes the catalog's IDs, so the match
// must be played with the result. Content with no mod in it is returned as it is.
func Trim(content *sim.Content, use Use) (*sim.Content, error) {
	if content.Sources == nil || content.Trial != nil { // a trial's is trimmed already
		return content, nil
	}
	b, err := readBundle(content.Sources)
	if err != nil {
		return nil, err
	}
	if !b.hasMods() {
		return content, nil
	}
	return b.trim(use, Place{File: content.Map.Name})
}

func (b *bundle) hasMods() bool {
	return slices.ContainsFunc(b.sources, func(src *source) bool { return src.Folder != mapsFolder && !src.Shipped })
}

func (b *bundle) trim(use Use, mapFile Place) (*sim.Content, error) {
	lib, err := b.library()
	if err != nil {
		return nil, err
	}
	trimmed, err := lib.bundle(lib.Maps(), b.Bag, lib.reachable(use))
	if err != nil {
		return nil, err
	}
	packed, err := trimmed.encode(mapFile)
	if err != nil {
		return nil, err
	}
	return Unpack(packed)
}

// assetKey identifies an asset or a map.
type assetKey struct{ folder, name string }

// reference is a place where a file names an asset or a map.
type reference struct {
	to assetKey
	in *value
}

// selection is the assets that a bundle holds, and the maps that it may name.
type selection map[assetKey]bool

func (lib *Library) everything() selection {
	all := selection{}
	for folder, names := range lib.names {
		for _, name := range names {
			all[assetKey{folder, name}] = true
		}
	}
	return all
}

// reachable marks all that a use, some more references and the library's maps refer to, directly or not. What
// no mod has touched is no secret, and stays too.
func (lib *Library) reachable(use Use, more ...reference) selection {
	marked := selection{}
	shippedMaps, _ := fs.ReadDir(builtIn, mapsFolder)
	for _, file := range shippedMaps {
		marked[assetKey{mapsFolder, nameOf(file.Name())}] = true
	}
	var mark func(assetKey)
	mark = func(key assetKey) {
		if d := lib.definitions[key]; d != nil && !marked[key] {
			marked[key] = true
			for _, ref := range d.references {
				mark(ref.to)
			}
		}
	}
	offersPerks := slices.ContainsFunc(lib.Modes, func(m sim.Mode) bool {
		return m.Series.Perks && use.includes(assetKey{modesFolder, m.Name})
	})
	modded := lib.modded()
	for key := range lib.definitions {
		offered := offersPerks && key.folder == perksFolder
		if !modded[key] || use.includes(key) || offered || defaultAssets[key.folder] == key.name {
			mark(key)
		}
	}
	for _, ref := range more {
		mark(ref.to)
	}
	for name, entry := range lib.maps {
		marked[assetKey{mapsFolder, name}] = true
		for _, ref := range entry.built().references {
			if ref.to.folder != modesFolder { // a map suits a mode, but does not need it
				mark(ref.to)
			}
		}
	}
	return marked
}

func (use Use) includes(key assetKey) bool {
	var names []string
	switch key.folder {
	case modesFolder:
		names = use.Modes
	case charactersFolder:
		names = use.Characters
	case perksFolder:
		names = append([]string{}, use.Perks...)
	case variantsFolder:
		names = use.Variants
	case hatsFolder:
		names = use.Hats
	default:
		return false
	}
	return names == nil || slices.ContainsFunc(names, func(name string) bool { return fold(name) == key.name })
}

// modded finds the assets that a mod made or changed, and those that refer to one, as a fixed point.
func (lib *Library) modded() selection {
	modded := selection{}
	isModded := func(ref reference) bool { return modded[ref.to] }
	for before := -1; before != len(modded); {
		before = len(modded)
		for key, d := range lib.definitions {
			if !d.shipped || slices.ContainsFunc(d.references, isModded) {
				modded[key] = true
			}
		}
	}
	return modded
}
