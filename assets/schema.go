package assets

import (
	"cmp"
	"reflect"
	"slices"

	"ringout/assets/tiled"
	"ringout/sim"
)

// Class is a kind of object on a map, as an editor needs to know it.
type Class struct {
	Name       string
	Shapes     []tiled.Shape
	Properties []Property
}

// Property is a custom property of a map or an object, as its tags describe it.
type Property struct {
	Key, Doc, Unit string
	Type           PropertyType
	Default        string
	Required       bool
	Least, Most    float64  // of a number
	Choices        []string // of OneOf and SomeOf
	Titles         []string // of the Choices
}

// PropertyType is the kind of value that a Property takes.
type PropertyType uint8

// The types.
const (
	TextProperty PropertyType = iota
	NumberProperty
	WholeProperty
	BoolProperty
	OneOfProperty
	SomeOfProperty // with commas
)

// Classes lists every registered class, by name.
func (lib *Library) Classes() (all []Class) {
	for _, name := range classNames() {
		all = append(all, Class{name, slices.Clone(classes[name].shapes), lib.describe(classes[name].properties)})
	}
	return all
}

// MapProperties lists those of a map itself.
func (lib *Library) MapProperties() []Property { return lib.describe(reflect.TypeFor[mapProperties]()) }

func (lib *Library) describe(fields reflect.Type) (all []Property) {
	for _, f := range fieldsOf(fields) {
		p := Property{Key: f.key, Doc: f.Tag.Get("doc"), Unit: f.Tag.Get("unit"), Choices: f.choices}
		text, optional := f.Tag.Lookup("default")
		p.Default, p.Required = text, !optional
		p.Least, p.Most = f.least, f.most
		item, isList := f.Type, f.Type.Kind() == reflect.Slice
		if isList {
			item = item.Elem()
		}
		folder := cmp.Or(f.Tag.Get("ref"), idFolders[item])
		if f.key == themeKey {
			folder = themesFolder
		}
		for _, name := range lib.names[folder] {
			if !slices.Contains(p.Choices, name) {
				p.Choices = append(slices.Clip(p.Choices), name)
			}
		}
		p.Titles = lib.titles(folder, p.Choices)
		switch {
		case isList:
			p.Type = SomeOfProperty
		case folder != "" || p.Choices != nil:
			p.Type = OneOfProperty
		case item.Kind() == reflect.Bool:
			p.Type = BoolProperty
		case item.Kind() == reflect.String:
			p.Type = TextProperty
		case item.PkgPath() == "":
			p.Type = WholeProperty
		default:
			p.Type = NumberProperty
		}
		if item == reflect.TypeFor[sim.Ticks]() {
			p.Unit = "seconds"
		}
		all = append(all, p)
	}
	return all
}

func (lib *Library) titles(folder string, names []string) (titles []string) {
	for _, name := range names {
		asset := named(sim.Asset{}, name)
		if d := lib.definitions[assetKey{folder, name}]; d != nil {
			asset = d.Asset
		}
		titles = append(titles, asset.Title)
	}
	return titles
}

// SplitList gives the items of a SomeOfProperty's value.
func SplitList(text string) []string { return splitList(fold(text)) }
