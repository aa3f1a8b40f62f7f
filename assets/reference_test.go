package assets

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/part"
)

var update = flag.Bool("update", false, "rewrite the tables of fields in docs/fields.md")

const (
	manual     = "../docs/fields.md"
	tablesMark = "<!-- The rest is written from the struct tags by: go test ./assets -update -->\n"
)

var surface = reflect.TypeFor[surfaceProperties]()

func TestTheManualListsEveryField(t *testing.T) {
	page, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	prose, tables, _ := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), tablesMark)

	r := fieldTables{T: t, published: tables}
	r.table("Every asset", reflect.TypeFor[sim.Asset]())
	for _, kind := range reflect.VisibleFields(reflect.TypeFor[sim.Catalog]()) {
		r.table("`"+strings.ToLower(kind.Name)+"/`", kind.Type.Elem())
	}
	r.table("A `look` that is a picture", reflect.TypeFor[sim.Picture]())
	r.table("`trials/`", reflect.TypeFor[sim.Trial]())
	r.table("An entry of a trial's `hints`", reflect.TypeFor[sim.Hint]())
	r.slots = append(r.slots, newField(reflect.StructField{Type: reflect.TypeFor[sim.Goal]()}, "goals"))
	for done := 0; done != len(r.slots); done++ { // a part may add a slot of its own
		r.kinds(r.slots[done])
	}
	r.table("Properties of a map", reflect.TypeFor[mapProperties]())
	r.table("Properties of a layer", reflect.TypeFor[layerProperties]())
	r.table("Properties of a `solid`, `platform`, `mover`, `rotor` or `body`", surface)
	for _, name := range classNames() {
		if properties := classes[name].properties; properties.NumField() > 0 && properties != surface {
			r.table("Properties of a `"+name+"`", properties)
		}
	}

	if *update {
		if err := os.WriteFile(manual, []byte(prose+tablesMark+r.text.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if tables != r.text.String() {
		t.Error("docs/fields.md is behind the struct tags; run: go test ./assets -update")
	}
}

// fieldTables writes tables of fields, and fails for a field whose tags say too little.
type fieldTables struct {
	*testing.T
	published string
	text      strings.Builder
	slots     []field // the first field of each interface type
}

func (r *fieldTables) heading(title, firstColumn string) {
	fmt.Fprintf(&r.text, "\n## %s\n\n| %s | Unit | Default | Range | Meaning |\n|---|---|---|---|---|\n", title,
		firstColumn)
}

func (r *fieldTables) table(title string, t reflect.Type) {
	r.heading(title, "Field")
	r.rows(t, "", "")
}

func (r *fieldTables) kinds(slot field) {
	r.heading("Kinds of `"+slot.key+"`", "`kind`, and field")
	for _, registered := range part.Kinds(slot.Type) {
		name, kind := registered.Name, registered.Type
		if kind.PkgPath() != reflect.TypeFor[sim.Asset]().PkgPath() {
			continue // registered by a test
		}
		// Trying out a new part should not need the manual changed first.
		if !*update && !strings.Contains(r.published, "| **"+name+"** ") {
			r.Logf("docs/fields.md does not have %s yet; -update adds it", name)
			continue
		}
		if len(fieldsOf(kind)) == 0 {
			fmt.Fprintf(&r.text, "| **%s** | | | | It has no fields |\n", name)
		}
		r.rows(kind, "**"+name+"** ", "")
	}
}

func (r *fieldTables) rows(t reflect.Type, label, prefix string) {
	asset := reflect.TypeFor[sim.Asset]()
	for _, f := range fieldsOf(t) {
		switch {
		case t != asset && slices.Contains(keysOf(asset), f.key):
		case t != surface && len(f.Index) > 1 && t.Field(f.Index[0]).Type == surface:
		case isSection(f.Type):
			r.rows(f.Type, label, prefix+f.key+".")
		default:
			sameSlot := func(slot field) bool { return slot.Type == f.Type }
			if f.Type.Kind() == reflect.Interface && !slices.ContainsFunc(r.slots, sameSlot) {
				r.slots = append(r.slots, f)
			}
			fallback, optional := f.Tag.Lookup("default")
			if !optional {
				fallback = "required"
			} else if fallback != "" {
				fallback = "`" + fallback + "`"
			}
			if f.Tag.Get("doc") == "" {
				r.Errorf("%v.%s has no doc", t, f.Name)
			}
			fmt.Fprintf(&r.text, "| %s`%s` | %s | %s | %s | %s |\n", label, prefix+f.key, unit(f), fallback,
				r.allowed(f), f.Tag.Get("doc"))
			if f.Type == reflect.TypeFor[[]sim.Wave]() {
				r.rows(f.Type.Elem(), label, prefix+f.key+"[].")
			}
		}
	}
}

func unit(f field) string {
	switch f.Type {
	case reflect.TypeFor[sim.Ticks]():
		return "seconds"
	case reflect.TypeFor[fixed.Angle]():
		return "degrees"
	case reflect.TypeFor[fixed.Vec]():
		return "[x, y] in " + f.Tag.Get("unit")
	}
	return f.Tag.Get("unit")
}

func (r *fieldTables) allowed(f field) string {
	item := f.Type
	if item.Kind() == reflect.Slice {
		item = item.Elem()
	}
	folder := idFolders[item] + f.Tag.Get("ref")
	least, most := f.least, f.most
	switch {
	case folder != "" && item == f.Type:
		return "a " + singular(folder) + "'s name"
	case f.Type == reflect.TypeFor[sim.Media]():
		return "a file's name"
	case f.Type == reflect.TypeFor[sim.Colour]():
		return "`\"#rrggbb\"`"
	case item == reflect.TypeFor[sim.Colour]():
		folder = "colours"
	case f.choices != nil:
		return strings.Join(f.choices, ", ")
	case f.Type.Kind() == reflect.String:
		return "text"
	case f.Type.Kind() == reflect.Bool:
		return "true, false"
	case f.Type.Kind() == reflect.Interface:
		return "a table with a `kind`, as below"
	case least >= most:
		r.Errorf("%s has no range", f.Name)
	}
	return strings.TrimSpace(fmt.Sprintf("%g to %g %s", least, most, folder))
}
