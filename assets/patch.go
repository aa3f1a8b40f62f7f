package assets

import (
	"reflect"
	"slices"
	"strings"

	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/part"
)

// maxFactor keeps the largest field, multiplied, from overflowing.
const maxFactor = 100

// operationKeys are the tables of a patch's file, by sim.Operation.
var operationKeys = []string{sim.Set: "set", sim.AddPart: "parts", sim.Add: "add", sim.Multiply: "multiply"}

// subjectKeys are the first keys within those tables, and subjectTypes what they lead to, by sim.Subject.
var (
	subjectKeys = []string{
		sim.OnCharacter: "character", sim.OnWeapons: "weapons", sim.OnBullets: "bullets", sim.OnGrenade: "grenade",
		sim.OnMode: "mode", sim.OnProps: "props", sim.OnSurfaces: "surfaces",
	}
	subjectTypes = []reflect.Type{
		sim.OnCharacter: reflect.TypeFor[sim.Character](),
		sim.OnWeapons:   reflect.TypeFor[sim.Weapon](),
		sim.OnBullets:   reflect.TypeFor[sim.BulletKind](),
		sim.OnGrenade:   reflect.TypeFor[sim.BulletKind](),
		sim.OnMode:      reflect.TypeFor[sim.Mode](),
		sim.OnProps:     reflect.TypeFor[sim.PropKind](),
		sim.OnSurfaces:  reflect.TypeFor[sim.Material](),
	}
)

// lobbyKeys are the fields of a mode that the lobby acts on, before there is a match to patch.
var lobbyKeys = []string{"map", "teams", "lives", "series", "gauntlet"}

// patchDecoder turns the tables of a perk or a variant into edits.
type patchDecoder struct {
	decoder
	edit  sim.Edit // its subject and operation
	edits []sim.Edit
}

func decodePatches(definitions []*definition, known names, found *report) []sim.Patch {
	var patches []sim.Patch
	for _, d := range definitions {
		var patch sim.Patch
		dec := patchDecoder{decoder: decoder{known: known, found: found, references: &d.references, home: d.home}}
		otherKeys := append([]string{extendsKey, abstractKey}, operationKeys...)
		problems := len(found.errors)
		dec.fillStruct(reflect.ValueOf(&patch).Elem(), d.values, "", otherKeys...)
		for operation, key := range operationKeys {
			if v := d.table()[key]; v != nil {
				dec.edit.Operation = sim.Operation(operation)
				dec.readSubjects(v, d.folder == perksFolder)
			}
		}
		if d.abstract {
			continue
		}
		if len(dec.edits) == 0 && len(found.errors) == problems && !d.broken {
			found.add(d.home, "it changes nothing; give it a table [%s]", strings.Join(operationKeys, "] or ["))
		}
		patch.Asset, patch.Edits = d.Asset, dec.edits
		patches = append(patches, patch)
	}
	return patches
}

func (d *patchDecoder) readSubjects(v *value, isPerk bool) {
	given, _ := d.table(v, operationKeys[d.edit.Operation])
	for _, key := range given.keys() {
		subject := slices.Index(subjectKeys, key)
		switch {
		case subject < 0:
			d.unknownSubject(given[key].at, key)
		case isPerk && sim.Subject(subject) > sim.OnGrenade:
			d.found.add(given[key].at, "a perk changes only its owner's things; move it to %s to change the %s",
				variantsFolder, key)
		default:
			d.edit.Subject = sim.Subject(subject)
			d.readFields(given[key], subjectTypes[subject:subject+1], nil)
		}
	}
}

// unknownSubject knows the commonest slip: a field without the subject before it.
func (d *patchDecoder) unknownSubject(at Place, key string) {
	var meant []string
	for subject, t := range subjectTypes {
		if slices.Contains(keysOf(t), key) {
			meant = append(meant, subjectKeys[subject]+"."+key)
		}
	}
	if _, typo := nearest(key, subjectKeys); typo || meant == nil {
		d.found.unknown(at, "subject", key, subjectKeys)
		return
	}
	d.found.add(at, "say whose %s it is: %s", key, strings.Join(meant, " or "))
}

func (d *patchDecoder) name(path []string) string {
	return strings.Join(append([]string{subjectKeys[d.edit.Subject]}, path...), ".")
}

// readFields reads a table against the structs that may stand at its path: one, or each kind of a part.
func (d *patchDecoder) readFields(v *value, holders []reflect.Type, path []string) {
	var known []string
	for _, holder := range holders {
		known = append(known, patchableKeys(holder)...)
	}
	slices.Sort(known)
	known = slices.Compact(known)
	given := v.table()
	if given == nil {
		d.found.add(v.at, "%s has fields of its own; name one of them: %s", d.name(path), strings.Join(known, ", "))
	}
	for _, key := range given.keys() {
		if d.edit.Subject == sim.OnMode && path == nil && slices.Contains(lobbyKeys, key) {
			d.found.add(given[key].at, "a variant cannot change mode.%s; make a mode that extends another", key)
		} else if !slices.Contains(known, key) {
			d.found.unknown(given[key].at, "field", key, known)
		}
		for _, holder := range holders {
			if i := slices.Index(keysOf(holder), key); i >= 0 && slices.Contains(known, key) {
				d.readField(given[key], holder, fieldsOf(holder)[i], append(slices.Clip(path), key))
			}
		}
	}
}

// patchableKeys leaves out what names an asset, and the lobbyKeys.
func patchableKeys(t reflect.Type) []string {
	var keys []string
	for _, f := range fieldsOf(t) {
		settled := t == subjectTypes[sim.OnMode] && slices.Contains(lobbyKeys, f.key)
		if !settled && !slices.Contains(keysOf(reflect.TypeFor[sim.Asset]()), f.key) {
			keys = append(keys, f.key)
		}
	}
	return keys
}

func (d *patchDecoder) readField(v *value, holder reflect.Type, f field, path []string) {
	isPart := f.Type.Kind() == reflect.Interface
	switch {
	case isSection(f.Type):
		d.readFields(v, []reflect.Type{f.Type}, path)
	case isPart && v.table() != nil && v.table()[kindKey] == nil:
		var kinds []reflect.Type
		for _, kind := range part.Kinds(f.Type) {
			kinds = append(kinds, kind.Type)
		}
		d.readFields(v, kinds, path)
	default:
		edit := d.edit
		edit.Path, edit.Holder = path, holder.String()
		if d.readOperand(&edit, v, f) {
			d.edits = append(d.edits, edit)
		}
	}
}

// readOperand reports whether the field takes the edit's operation.
func (d *patchDecoder) readOperand(edit *sim.Edit, v *value, f field) bool {
	name, operand := d.name(edit.Path), reflect.New(f.Type).Elem()
	isPart, isList := f.Type.Kind() == reflect.Interface, f.Type.Kind() == reflect.Slice
	isNumber := operand.CanInt() || f.Type == reflect.TypeFor[fixed.Vec]()
	least, most := f.least, f.most
	edit.Least, edit.Most = rawQuantity(f.Type, least), rawQuantity(f.Type, most)
	switch op := edit.Operation; {
	case op == sim.Set:
		d.fill(operand, v, f, name)
	case op == sim.AddPart && isPart:
		d.fill(operand, v, f, name)
		edit.Default = d.defaultKind(f)
	case op == sim.Add && isList:
		d.fill(operand, v, f.within(1, most), name)
	case op == sim.Add && isNumber:
		d.fill(operand, v, f.within(least-most, most-least), name)
	case op == sim.Multiply && isNumber:
		edit.Factor = fixed.FromFloat(d.number(v, f.within(0, maxFactor), "the factor of "+name))
		return true
	case isPart:
		d.found.add(v.at, "%s is a part: put it under [parts] or [set], or name a field of it and no kind", name)
		return false
	default:
		d.found.add(v.at, "%s cannot be under [%s]; put it under [set]", name, operationKeys[op])
		return false
	}
	edit.Value = operand.Interface()
	return true
}

// defaultKind is the Go type of the part that a field has when no file gives it one.
func (d *patchDecoder) defaultKind(f field) string {
	if v := f.fallback; v != nil {
		kind, _ := part.Lookup(f.Type, v.table().text(kindKey))
		return kind.Type.String()
	}
	return ""
}
