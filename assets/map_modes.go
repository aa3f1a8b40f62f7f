package assets

import (
	"slices"
	"strings"
)

// addInheritedModes extends the list of modes that a map suits: by each mode whose
// own map it is, and by each that extends one on the list. Inheritance stops at a
// mode that the built-in maps list, since each of those has maps made for it.
func (lib *Library) addInheritedModes(b *mapBuilder) *mapBuilder {
	listed := b.Modes
	var suits func(d *definition) bool
	suits = func(d *definition) bool {
		if slices.Contains(listed, d.Name) || d.table().text("map") == b.Name {
			return true
		}
		return d.parent != nil && suits(d.parent) && (d.parent.Name == d.Name || !lib.hasShippedMaps(d.Name))
	}
	for _, mode := range lib.names[modesFolder] {
		// With none listed, it suits all.
		if len(listed) > 0 && !slices.Contains(listed, mode) && suits(lib.definitions[assetKey{modesFolder, mode}]) {
			b.Modes = append(b.Modes, mode)
		}
	}
	return b
}

// hasShippedMaps parses as little as it can: only maps whose text has the mode's name, the shortest first.
func (lib *Library) hasShippedMaps(mode string) bool {
	var candidates []*mapEntry
	for _, entry := range lib.maps {
		if entry.source.Shipped && strings.Contains(entry.source.Text, mode) {
			candidates = append(candidates, entry)
		}
	}
	slices.SortFunc(candidates, func(a, b *mapEntry) int { return len(a.source.Text) - len(b.source.Text) })
	return slices.ContainsFunc(candidates, func(entry *mapEntry) bool {
		return slices.Contains(SplitList(entry.parsed().used.Properties[modesKey]), mode)
	})
}
