package assets

import (
	"reflect"
	"slices"
	"strings"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/part"
)

// decoder fills tagged structs from what files say, and reports all that does
// not fit. Each method takes the dotted name of its field, for messages.
type decoder struct {
	known      names
	found      *report
	references *[]reference // collects those that it resolves
	home       Place        // where a missing field is reported
	asset      reflect.Type // whose file it is, if an asset's
	partial    bool         // whether required fields may be missing
}

// fillStruct fills from a table, in which other keys may stand beside the fields.
func (d decoder) fillStruct(into reflect.Value, v *value, prefix string, otherKeys ...string) {
	given, ok := d.table(v, strings.TrimSuffix(prefix, "."))
	if !ok {
		return
	}
	known := append(keysOf(into.Type()), otherKeys...)
	for _, key := range given.keys() {
		if slices.Contains(known, key) {
			continue
		}
		if where := d.properPlace(key); where != "" {
			d.found.add(given[key].at, "%s does not belong here, but %s", key, where)
		} else {
			d.found.unknown(given[key].at, "field", key, known)
		}
		// One typo is one problem: the field that was meant is not also missing.
		if _, ok := nearest(key, known); ok {
			d.partial = true
		}
	}
	d.fillFields(into, given, prefix)
}

// properPlace says where in its file a stray key is a field, if anywhere.
func (d decoder) properPlace(key string) string {
	if d.asset == nil {
		return ""
	}
	var places []string
	for _, f := range fieldsOf(d.asset) {
		section := f.Type
		if f.key == bulletKey {
			section = reflect.TypeFor[sim.BulletKind]()
		}
		if f.key == key {
			return "above the first [table]"
		} else if isSection(section) && slices.Contains(keysOf(section), key) {
			places = append(places, "under ["+f.key+"]")
		}
	}
	return strings.Join(places, " or ")
}

func (d decoder) fillFields(into reflect.Value, given table, prefix string) {
	for _, f := range fieldsOf(into.Type()) {
		v := given[f.key]
		if f.key == lookKey && !isSection(f.Type) {
			v = d.fillPicture(into, v, prefix+f.key)
		}
		// With ancestors unknown, a part's kind may be theirs and not the default.
		if v == nil || !d.partial {
			v = v.over(f.fallback)
		}
		if v == nil && isSection(f.Type) {
			v = &value{d.home, table{}}
		}
		if v != nil {
			d.fill(into.FieldByIndex(f.Index), v, f, prefix+f.key)
		} else {
			d.missing(prefix + f.key)
		}
	}
}

func (d decoder) missing(name string) {
	if !d.partial {
		d.found.add(d.home, "%s is missing", name)
	}
}

// isSection reports whether a type is written as a table of fixed fields.
func isSection(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t != reflect.TypeFor[fixed.Vec]() && t != reflect.TypeFor[sim.Media]()
}

func (d decoder) fill(into reflect.Value, v *value, f field, name string) {
	switch t := into.Type(); {
	case idFolders[t] != "":
		into.SetUint(uint64(d.resolve(v, name, idFolders[t])))
	case t == reflect.TypeFor[sim.Media]():
		into.Set(reflect.ValueOf(d.media(v, f, name)))
	case t == reflect.TypeFor[sim.Colour]():
		into.SetString(string(d.colour(v, name)))
	case isSection(t):
		d.fillStruct(into, v, name+".")
	case t.Kind() == reflect.Struct:
		into.Set(reflect.ValueOf(d.vector(v, f, name)))
	case t.Kind() == reflect.Interface:
		d.fillPart(into, v, name)
	case t.Kind() == reflect.Slice:
		d.fillList(into, v, f, name)
	case t.Kind() == reflect.String:
		into.SetString(d.label(v, f, name))
	case t.Kind() == reflect.Bool:
		into.SetBool(d.boolean(v, name))
	default:
		into.SetInt(d.quantity(t, v, f, name))
	}
}

func (d decoder) fillPart(into reflect.Value, v *value, name string) {
	given, ok := d.table(v, name)
	if !ok {
		return
	}
	if given[kindKey] == nil {
		d.missing(name + "." + kindKey)
		return
	}
	var names, allKeys []string
	for _, kind := range part.Kinds(into.Type()) {
		names = append(names, kind.Name)
		allKeys = append(allKeys, keysOf(kind.Type)...)
	}
	d.choose(given[kindKey], name+"."+kindKey, "kind of "+name, names)
	kind, ok := part.Lookup(into.Type(), given.text(kindKey))
	if !ok {
		return
	}
	ofAnotherKind := func(key string) bool { return given[key] != nil && !slices.Contains(keysOf(kind.Type), key) }
	if slices.ContainsFunc(allKeys, ofAnotherKind) {
		d.asset = nil // it is the kind that is wrong, not the key's place
	}
	filled := reflect.New(kind.Type).Elem()
	d.fillStruct(filled, v, name+".", kindKey)
	into.Set(filled)
}

func (d decoder) fillList(into reflect.Value, v *value, f field, name string) {
	items, ok := v.data.(list)
	if text, isUntyped := v.data.(untyped); isUntyped {
		for _, item := range splitList(string(text)) {
			items = append(items, &value{v.at, untyped(item)})
		}
	} else if !ok {
		d.found.add(v.at, "%s must be a list in [brackets]", name)
		return
	}
	if least, most := f.least, f.most; len(items) < int(least) || len(items) > int(most) {
		d.found.add(v.at, "%s has %d entries; it must have %g to %g", name, len(items), least, most)
		return
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		d.fill(into.Index(i), item, f, name)
	}
}

func (d decoder) table(v *value, name string) (table, bool) {
	t, ok := v.data.(table)
	if !ok {
		d.found.add(v.at, "%s must be a table: a line [%s], with its fields below", name, name)
	}
	return t, ok
}
