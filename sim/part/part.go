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
// It panics if the name is taken or not in lower case, or the example is not a struct.
func Register[I any](name string, example I) {
	slot, kind := reflect.TypeFor[I](), Kind{name, reflect.TypeOf(example)}
	i, taken := search(slot, name)
	switch {
	case slot.Kind() != reflect.Interface || kind.Type.Kind() != reflect.Struct:
		panic(fmt.Sprintf("part: %q must be a struct, registered for an interface", name))
	case name == "" || name != strings.ToLower(name):
		panic(fmt.Sprintf("part: the name %q must be in lower case", name))
	case taken:
		panic(fmt.Sprintf("part: %v already has a kind called %q", slot, name))
	}
	kinds[slot] = slices.Insert(kinds[slot], i, kind)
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
