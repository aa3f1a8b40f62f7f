package assets

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"ringout/sim"
)

const (
	// The keys that every asset's file may have, beside its fields.
	extendsKey  = "extends"
	abstractKey = "abstract"
	// bulletKey is where a weapon names its bullet, or holds one of its own.
	bulletKey = "bullet"
)

// draft is an asset on its way into the catalog.
type draft struct {
	sim.Asset
	home     Place
	prefix   string // of its fields' names, when it is a table in another asset's file
	values   *value // a table: its own, and once resolved, its ancestors' too
	replaces *draft
	depth    int // its number of ancestors
	abstract bool
	broken   bool // it or an ancestor could not be read, so fields may be missing
	resolved bool
}

func (d *draft) table() table { return d.values.data.(table) }

// family is the assets of one kind, which may extend each other.
type family struct {
	folder string
	byName map[string]*draft
	found  *report
}

func readFamily(sources []*source, folder string, found *report) family {
	f := family{folder, map[string]*draft{}, found}
	count := 0
	for _, src := range sources {
		if src.Folder != folder {
			continue
		}
		if count++; count == MaxPerKind+1 {
			found.add(src.place(), "more than %d %s", MaxPerKind, folder)
		}
		d := &draft{home: src.place(), values: parseTOML(src.Text, src.place(), found), replaces: f.byName[src.Name]}
		if d.Name = src.Name; d.values == nil {
			d.values, d.broken = &value{d.home, table{}}, true
		}
		f.byName[d.Name] = d
	}
	return f
}

func (f family) names() []string { return slices.Sorted(maps.Keys(f.byName)) }

// listed gives the assets with extends applied, in catalog order.
func (f family) listed() []*draft {
	var drafts []*draft
	for _, name := range f.names() {
		d, dec := f.byName[name], decoder{found: f.found}
		f.resolve(d, nil)
		dec.fillFields(reflect.ValueOf(&d.Asset).Elem(), d.table(), d.prefix)
		d.Asset = named(d.Asset, name)
		if v := d.table()[abstractKey]; v != nil {
			d.abstract = dec.boolean(v, abstractKey)
		}
		drafts = append(drafts, d)
	}
	slices.SortFunc(drafts, listOrder)
	return drafts
}

// adoptBullets takes in each bullet that a weapon holds, and leaves the weapon its name.
func (f family) adoptBullets(weapons family) {
	for _, weapon := range weapons.listed() {
		held := weapon.table()[bulletKey]
		if !held.isTable() {
			continue
		}
		d := &draft{home: weapon.home, prefix: bulletKey + ".", values: held, abstract: weapon.abstract, broken: weapon.broken}
		if d.Name = weapon.Name; f.byName[d.Name] != nil {
			d.Name = weaponsFolder + "/" + d.Name
		}
		f.byName[d.Name] = d
		if weapon.table()[bulletKey] = (&value{held.at, d.Name}); weapon.abstract {
			delete(weapon.table(), bulletKey)
		}
	}
}

// resolve lays d over its ancestors. Descendants are those waiting on it.
func (f family) resolve(d *draft, descendants []*draft) {
	extends := d.table()[extendsKey]
	if d.resolved || extends == nil {
		return
	}
	defer func() { d.resolved = true }()

	line := append(slices.Clip(descendants), d)
	parent := f.parent(d, extends)
	if i := slices.Index(line, parent); i >= 0 {
		var cycle []string
		for _, member := range line[i:] {
			cycle = append(cycle, member.Name)
		}
		f.found.add(extends.at, "extends goes round in a cycle: %s -> %s", strings.Join(cycle, " -> "), cycle[0])
		parent = nil
	}
	if parent == nil {
		d.broken = true
		return
	}
	f.resolve(parent, line)
	if d.depth = parent.depth + 1; d.depth > MaxAncestors {
		if d.broken = true; d.depth == MaxAncestors+1 {
			f.found.add(extends.at, "extends goes more than %d deep", MaxAncestors)
		}
		return
	}
	d.values = d.values.over(&value{data: d.inheritance(parent)})
	d.broken = d.broken || parent.broken
}

// inheritance is what d takes from its parent.
func (d *draft) inheritance(parent *draft) table {
	inherited := maps.Clone(parent.table())
	// A file that adjusts the asset of its own name keeps that one's place in the lists.
	if parent != d.replaces {
		delete(inherited, abstractKey)
		for _, key := range keysOf(reflect.TypeFor[sim.Asset]()) {
			delete(inherited, key)
		}
	}
	// A bullet's table changes the parent's bullet, unless it says what else it extends.
	if own, theirs := d.table()[bulletKey], inherited[bulletKey]; own.isTable() && theirs != nil {
		if own.data.(table)[extendsKey] != nil {
			delete(inherited, bulletKey)
		} else if !theirs.isTable() {
			inherited[bulletKey] = &value{theirs.at, table{extendsKey: theirs}}
		}
	}
	return inherited
}

// parent gives nil for one that it has reported.
func (f family) parent(d *draft, extends *value) *draft {
	name, ok := decoder{found: f.found}.text(extends, d.prefix+extendsKey)
	if !ok {
		return nil
	}
	if name = fold(name); name == d.Name && d.replaces != nil {
		return d.replaces
	}
	if f.byName[name] == nil {
		f.found.unknown(extends.at, singular(f.folder), name, f.names())
	}
	return f.byName[name]
}
