package assets

import (
	"cmp"
	"slices"

	"ringout/sim"
)

// MaxBag is the most maps that a series draws from.
const MaxBag = 64

// bagFor is the catalog with the maps that suit any of a use's modes; nil stands for every mode.
// While there are too many to travel, the largest is left out.
func (lib *Library) bagFor(use Use) (*sim.Content, error) {
	modes := use.Modes
	suits := func(m sim.Map) bool {
		return modes == nil || slices.ContainsFunc(modes, func(mode string) bool { return m.Suits(fold(mode)) })
	}
	bag := slices.DeleteFunc(slices.Clone(lib.Maps()), func(m sim.Map) bool { return !suits(m) })
	if len(bag) == 0 {
		bag = slices.Clone(lib.Maps())
	}
	for {
		if len(bag) <= MaxBag {
			content, err := lib.trimmedOn(bag, true, use)
			if err == nil || len(bag) == 1 {
				return content, err
			}
		}
		largest := slices.MaxFunc(bag, func(a, b sim.Map) int { return cmp.Compare(lib.weight(a), lib.weight(b)) })
		bag = slices.DeleteFunc(bag, func(m sim.Map) bool { return m.Name == largest.Name })
	}
}

// weight is roughly how many bytes a map adds to a bundle.
func (lib *Library) weight(m sim.Map) int {
	const bytesPerSolid = 32
	weight := bytesPerSolid * len(m.Solids)
	for _, picture := range lib.builder(m.Name).media {
		weight += len(picture.Data)
	}
	return weight
}

// meansBag reports whether a name is sim.AllMaps, and not that of a map.
func (lib *Library) meansBag(mapName string) bool {
	return fold(mapName) == sim.AllMaps && lib.maps[sim.AllMaps] == nil
}
