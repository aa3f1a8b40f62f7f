package assets

import (
	"maps"
	"reflect"
	"slices"

	"ringout/assets/tiled"
	"ringout/sim"
)

const themeKey = "theme"

// withOwnTheme resolves a theme that a mod made. It gives the properties with the built-in
// theme that that one is like, and the palette that goes over it.
func (b *mapBuilder) withOwnTheme(given tiled.Properties) (tiled.Properties, sim.Palette) {
	name := fold(given[themeKey])
	i := slices.Index(b.known[themesFolder], name)
	if i < 0 {
		b.suggestOwnTheme(name)
		return given, sim.Palette{}
	}
	b.references = append(b.references, reference{to: assetKey{themesFolder, name}})
	given = maps.Clone(given)
	given[themeKey] = b.themes[i].Like
	return given, b.themes[i].Palette
}

// suggestOwnTheme is for a misspelling, of which the property's own choices know nothing.
func (b *mapBuilder) suggestOwnTheme(name string) {
	near, ok := nearest(name, b.known[themesFolder])
	if ok && !slices.Contains(builtInThemes(), name) {
		b.found.unknown(b.file, themeKey, name, []string{near})
	}
}

func builtInThemes() []string {
	t := reflect.TypeFor[mapProperties]()
	return fieldsOf(t)[slices.Index(keysOf(t), themeKey)].choices
}
