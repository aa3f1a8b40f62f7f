package assets

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"ringout/sim"
)

// names lists the assets of each folder; an ID is an index into its list.
type names map[string][]string

// readCatalog settles the order of every kind first, and adds it to known,
// because assets refer to each other by their place in it.
func readCatalog(sources []*source, known names, found *report) sim.Catalog {
	families := map[string]family{}
	for _, folder := range Folders() {
		if folder != mapsFolder {
			families[folder] = readFamily(sources, folder, found)
		}
	}
	families[bulletsFolder].adoptBullets(families[weaponsFolder])

	drafts := map[string][]*draft{}
	for _, folder := range slices.Sorted(maps.Keys(families)) {
		drafts[folder] = families[folder].listed()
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
		dec := decoder{known: known, found: found, home: d.home, asset: into.Type(), partial: d.abstract || d.broken}
		if d.prefix != "" { // a bullet, in its weapon's file
			dec.asset = reflect.TypeFor[sim.Weapon]()
		}
		dec.fillStruct(into, d.values, d.prefix, extendsKey, abstractKey)
		into.FieldByName("Asset").Set(reflect.ValueOf(d.Asset))
		if !d.abstract {
			assets = append(assets, asset)
		}
	}
	return assets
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

func singular(folder string) string { return strings.TrimSuffix(folder, "s") }
