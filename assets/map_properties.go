package assets

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"ringout/assets/tiled"
	"ringout/sim"
)

const (
	modesKey      = "modes"
	maxModesOfMap = 64 // the range of mapProperties.Modes
)

// mapProperties are the custom properties of the map itself.
type mapProperties struct {
	sim.Asset
	Theme      string           `toml:"theme" default:"dusk" choices:"dusk,noon,night,ice,foundry,sea,volcano,jungle" doc:"Sky and scenery; or the name of one in themes/"`
	Modes      []string         `toml:"modes" default:"" ref:"modes" range:"0,64" doc:"The modes that it suits, with commas; empty for all"`
	MinPlayers int              `toml:"min_players" default:"1" range:"1,16" doc:"The fewest players that it suits"`
	MaxPlayers int              `toml:"max_players" default:"16" range:"1,16" doc:"The most players that it suits"`
	Props      []sim.PropKindID `toml:"props" default:"" range:"0,64" doc:"What the spawner drops, with commas; unset for the mode's own list"`
}

func (b *mapBuilder) setProperties(given tiled.Properties) {
	given = b.ownProperties(given, reflect.TypeFor[mapProperties](), b.file)
	b.used.Properties = given
	given, b.Palette = b.withOwnTheme(given)
	p := readProperties[mapProperties](b, given, b.file)
	b.Asset, b.Theme = named(p.Asset, b.Name), p.Theme
	b.MinPlayers, b.MaxPlayers = p.MinPlayers, p.MaxPlayers
	if len(p.Modes) > 0 {
		b.Modes = p.Modes
	}
	if _, set := given["props"]; set {
		b.PropKinds = p.Props
	}
	if p.MaxPlayers > 0 && p.MinPlayers > p.MaxPlayers {
		b.found.add(b.file, "min_players is %d, above max_players, %d", p.MinPlayers, p.MaxPlayers)
	}
}

// ownProperties picks out those that a struct has fields for. The rest may be an
// author's notes, and are dropped; but one that seems meant for the game is reported.
func (b *mapBuilder) ownProperties(given tiled.Properties, fields reflect.Type, at Place) tiled.Properties {
	known, own := keysOf(fields), tiled.Properties{}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if slices.Contains(known, key) {
			own[key] = given[key]
			continue
		}
		near, isNear := nearest(key, known)
		_, nearIsSet := given[near]
		switch owners := classesWith(key); {
		case isNear && !nearIsSet: // a misspelling is then an unknown field
			own[key] = given[key]
		case len(owners) > 0:
			b.found.warn(at, "the property %q is ignored; it is for the class %s", key, strings.Join(owners, " or "))
		case isNear && isTypo(key, near):
			b.found.warn(at, "the property %q is ignored; did you mean %q?", key, near)
		}
	}
	return own
}

func readProperties[P any](b *mapBuilder, own tiled.Properties, at Place) (properties P) {
	values := table{}
	for key, text := range own {
		values[key] = &value{at, untyped(text)}
	}
	dec := decoder{known: b.known, found: b.found, references: &b.references, home: at}
	dec.fillStruct(reflect.ValueOf(&properties).Elem(), &value{at, values}, "")
	return properties
}
