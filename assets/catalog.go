package assets

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"ringout/sim"
)

// The keys that every asset's file may have, beside its fields.
const (
	extendsKey  = "extends"
	abstractKey = "abstract"
)

// names lists the assets of each folder; an ID is an index into its list.
type names map[string][]string

// readCatalog settles the order of every kind first, and adds it to known,
// because assets refer to each other by their place in it.
func readCatalog(sources []*source, known names, found *report) sim.Catalog {
	drafts := map[string][]*draft{}
	for _, folder := range Folders() {
		if folder == mapsFolder {
			continue
		}
		drafts[folder] = readDrafts(sources, folder, found)
		for _, d := range drafts[folder] {
			if !d.abstract {
				known[folder] = append(known[folder], d.Name)
			}
		}
	}
	for folder, name := range map[string]string{modesFolder: sim.DefaultMode, charactersFolder: sim.DefaultCharacter} {
		if !slices.Contains(known[folder], name) {
			found.add(Place{File: folder + "/" + name + ".toml"}, "this is the default %s: it must exist, and not be abstract", singular(folder))
		}
	}
	return sim.Catalog{
		Characters: finish[sim.Character](drafts[charactersFolder], known, found),
		Weapons:    finish[sim.Weapon](drafts[weaponsFolder], known, found),
		Bullets:    finish[sim.BulletKind](drafts[bulletsFolder], known, found),
		Props:      finish[sim.PropKind](drafts[propsFolder], known, found),
		Modes:      finish[sim.Mode](drafts[modesFolder], known, found),
	}
}

func finish[T any](drafts []*draft, known names, found *report) []T {
	var assets []T
	for _, d := range drafts {
		var asset T
		into := reflect.ValueOf(&asset).Elem()
		dec := decoder{known: known, found: found, home: d.src.place(), partial: d.abstract || d.broken}
		dec.fillStruct(into, d.values, "", extendsKey, abstractKey)
		into.FieldByName("Asset").Set(reflect.ValueOf(d.Asset))
		if !d.abstract {
			assets = append(assets, asset)
		}
	}
	return assets
}

// draft is an asset's file on its way into the catalog.
type draft struct {
	sim.Asset
	src      *source
	values   *value // its own, and once resolved, its ancestors' too
	replaces *draft
	abstract bool
	broken   bool // it or an ancestor could not be read, so fields may be missing
	resolved bool
}

// readDrafts gives the assets of one kind, with extends applied, in catalog order.
func readDrafts(sources []*source, folder string, found *report) []*draft {
	family := family{byName: map[string]*draft{}, found: found}
	count := 0
	for _, src := range sources {
		if src.Folder != folder {
			continue
		}
		if count++; count > MaxPerKind {
			found.add(src.place(), "more than %d %s", MaxPerKind, folder)
			break
		}
		d := &draft{src: src, values: parseTOML(src.Text, src.place(), found), replaces: family.byName[src.Name]}
		if d.values == nil {
			d.values, d.broken = &value{src.place(), table{}}, true
		}
		family.byName[src.Name] = d
	}
	var drafts []*draft
	for _, name := range family.names() {
		d := family.byName[name]
		family.resolve(d, nil)
		d.readHead(found)
		drafts = append(drafts, d)
	}
	slices.SortFunc(drafts, listOrder)
	return drafts
}

// readHead reads what is needed to list the asset.
func (d *draft) readHead(found *report) {
	dec := decoder{found: found}
	own := d.values.data.(table)
	dec.fillFields(reflect.ValueOf(&d.Asset).Elem(), own, "")
	d.Asset = named(d.Asset, d.src.Name)
	if v := own[abstractKey]; v != nil {
		d.abstract = dec.boolean(v, abstractKey)
	}
}

// named gives an asset its name and, unless it has one, a title made from that.
func named(a sim.Asset, name string) sim.Asset {
	a.Name = name
	if a.Title == "" {
		title := []rune(strings.NewReplacer("-", " ", "_", " ").Replace(name))
		for i := range title {
			if i == 0 || title[i-1] == ' ' {
				title[i] = unicode.ToTitle(title[i])
			}
		}
		a.Title = string(title)
	}
	return a
}

// family is the assets of one kind, which may extend each other.
type family struct {
	byName map[string]*draft
	found  *report
}

func (f family) names() []string { return slices.Sorted(maps.Keys(f.byName)) }

// resolve lays d over its ancestors. Descendants are those waiting on it.
func (f family) resolve(d *draft, descendants []*draft) {
	own := d.values.data.(table)
	extends := own[extendsKey]
	if d.resolved || extends == nil {
		return
	}
	defer func() { d.resolved = true }()

	line := append(descendants, d) //nolint:gocritic // a stack: the caller keeps its own length
	parent := f.parent(d, extends)
	if i := slices.Index(line, parent); i >= 0 {
		var cycle []string
		for _, member := range line[i:] {
			cycle = append(cycle, member.src.Name)
		}
		f.found.add(extends.at, "extends goes round in a cycle: %s -> %s", strings.Join(cycle, " -> "), cycle[0])
		parent = nil
	}
	if parent == nil {
		d.broken = true
		return
	}
	f.resolve(parent, line)
	inherited := maps.Clone(parent.values.data.(table))
	// A file that adjusts the asset of its own name keeps that one's place in the lists.
	if parent != d.replaces {
		delete(inherited, abstractKey)
		for _, field := range fieldsOf(reflect.TypeFor[sim.Asset]()) {
			delete(inherited, field.key)
		}
	}
	d.values = d.values.over(&value{data: inherited})
	d.broken = d.broken || parent.broken
}

// parent gives nil for one that it has reported.
func (f family) parent(d *draft, extends *value) *draft {
	name, ok := decoder{found: f.found}.text(extends, extendsKey)
	if !ok {
		return nil
	}
	if name = fold(name); name == d.src.Name && d.replaces != nil {
		return d.replaces
	}
	if f.byName[name] == nil {
		f.found.unknown(extends.at, singular(d.src.Folder), name, f.names())
	}
	return f.byName[name]
}

func singular(folder string) string { return strings.TrimSuffix(folder, "s") }
