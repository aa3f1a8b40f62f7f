// Package part is the registry of the Go types that a content file can choose
// with `kind = "NAME"`: shapes, weapon parts, rules and goals. It is filled by
// init functions and only read afterwards. It knows nothing of files or of matches.
package part

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Kind is one implementation of an interface, under the name that files use.
type Kind struct {
	Name string
	Type reflect.Type // a struct, whose tags are its file format
}

// kinds is sorted by name, so the order of init functions does not matter.
var kinds = map[reflect.Type][]Kind{}

// Register lets content files fill any field of the interface type I with a
// value of the example's type. Call it from an init function, in any package:
//
//	func init() { part.Register[sim.Impact]("uppercut", Uppercut{}) }
//
// It panics if the name is taken or not in lower case, or no file could fill the struct.
func Register[I any](name string, example I) {
	slot, kind := reflect.TypeFor[I](), Kind{name, reflect.TypeOf(example)}
	i, taken := search(slot, name)
	switch {
	case slot.Kind() != reflect.Interface || kind.Type.Kind() != reflect.Struct:
		panic(fmt.Sprintf("part: %q must be a struct, registered for an interface", name))
	case name == "" || name != strings.ToLower(name):
		panic(fmt.Sprintf("part: the name %q must be in lower case", name))
	case !reflect.ValueOf(example).IsZero():
		panic(fmt.Sprintf("part: %q must be registered as its zero value; a default goes in a tag", name))
	case taken:
		panic(fmt.Sprintf("part: %v already has a kind called %q", slot, name))
	}
	for _, field := range reflect.VisibleFields(kind.Type) {
		if problem := checkField(field); problem != "" {
			panic(fmt.Sprintf("part: %v.%s %s", kind.Type, field.Name, problem))
		}
	}
	kinds[slot] = slices.Insert(kinds[slot], i, kind)
}

// checkField says why no file could fill a field, so that the program stops at its start and not at a load.
func checkField(f reflect.StructField) (problem string) {
	kind := f.Type.Kind()
	signed := reflect.Int <= kind && kind <= reflect.Int64
	id := kind == reflect.Uint16 && f.Type.PkgPath() != "" // such as sim.WeaponID
	ranged := signed || kind == reflect.Slice
	plain := kind == reflect.Bool || kind == reflect.String || kind == reflect.Struct || kind == reflect.Interface
	switch {
	case f.Anonymous:
	case !f.IsExported() || f.Tag.Get("toml") == "":
		return "must be exported, with a toml tag: a part holds what its file says, and its state goes in the World"
	case !ranged && !plain && !id:
		return fmt.Sprintf("cannot be a %v: use fixed.Num, fixed.Angle, sim.Ticks or int32", f.Type)
	case ranged && f.Tag.Get("range") == "":
		return `needs a tag such as range:"0,100"`
	}
	return ""
}

// Kinds lists what is registered for an interface type, by name.
func Kinds(slot reflect.Type) []Kind { return slices.Clone(kinds[slot]) }

// Lookup finds what is registered for an interface type under a name.
func Lookup(slot reflect.Type, name string) (Kind, bool) {
	i, found := search(slot, name)
	if !found {
		return Kind{}, false
	}
	return kinds[slot][i], true
}

func search(slot reflect.Type, name string) (int, bool) {
	return slices.BinarySearchFunc(kinds[slot], name, func(k Kind, name string) int {
		return strings.Compare(k.Name, name)
	})
}
