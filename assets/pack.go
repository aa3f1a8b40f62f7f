package assets

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"ringout/sim"
)

// packWhole packs every asset, with one map.
func (lib *Library) packWhole(arena []sim.Map) ([]byte, error) {
	b, err := lib.bundle(arena, false, lib.everything())
	if err != nil {
		return nil, err
	}
	return b.encode(lib.builder(arena[0].Name).file)
}

// bundle gathers some assets with one map, or a bag of them. Each is written anew from its parsed
// values, so no comment, ancestor, path or unused property goes with it.
func (lib *Library) bundle(arenas []sim.Map, bag bool, chosen selection) (*bundle, error) {
	b := &bundle{bundleHead: bundleHead{Version: bundleVersion, Bag: bag}, media: mediaSet{}}
	mapName := arenas[0].Name
	for _, folder := range assetFolders() {
		for _, name := range lib.names[folder] {
			if key := (assetKey{folder, name}); chosen[key] {
				if err := b.addAsset(lib.definitions[key], mapName, chosen); err != nil {
					return nil, err
				}
			}
		}
	}
	slices.Sort(b.Maps)
	b.Maps = slices.Compact(b.Maps)
	for _, arena := range arenas {
		if err := b.addMap(lib.builder(arena.Name), chosen); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// addAsset has it name the bundle's map in place of any that is not chosen.
func (b *bundle) addAsset(d *definition, mapName string, chosen selection) error {
	replaced := map[*value]string{}
	for _, ref := range d.references {
		switch {
		case ref.to.folder != mapsFolder:
		case chosen[ref.to]:
			b.Maps = append(b.Maps, ref.to.name)
		default:
			replaced[ref.in] = mapName
		}
	}
	text, err := d.flatten(replaced, b.media)
	b.add(&source{Folder: d.folder, Name: d.Name, Text: text, Shipped: d.shipped})
	return err
}

// flatten writes an asset with all that it inherits, and adds its pictures and sounds to a set.
func (d *definition) flatten(replaced map[*value]string, used mediaSet) (string, error) {
	flat := &value{data: maps.Clone(d.table())}
	delete(flat.table(), extendsKey)
	if err := flat.collectMedia(used, replaced); err != nil {
		return "", err
	}
	text, err := toml.Marshal(flat.plain(replaced))
	return string(text), err
}

func (b *bundle) addMap(builder *mapBuilder, chosen selection) error {
	modes := slices.DeleteFunc(slices.Clone(builder.Modes), func(name string) bool {
		return !chosen[assetKey{modesFolder, name}]
	})
	used := builder.used
	used.Properties = maps.Clone(used.Properties)
	used.Properties[modesKey] = strings.Join(modes[:min(len(modes), maxModesOfMap)], ",")
	maps.Copy(b.media, builder.media)
	text, err := used.Encode()
	b.add(&source{Folder: mapsFolder, Name: builder.Name, Text: string(text)})
	return cmp.Or(builder.fault, err)
}

// encode blames the map for a bundle that is too large.
func (b *bundle) encode(mapFile Place) ([]byte, error) {
	var plain, packed bytes.Buffer
	values := json.NewEncoder(&plain)
	values.SetEscapeHTML(false)
	err := values.Encode(b.bundleHead)
	for _, src := range b.sources {
		err = cmp.Or(err, values.Encode(src))
	}
	zip := gzip.NewWriter(&packed)
	_, zipErr := zip.Write(plain.Bytes())
	if err := cmp.Or(err, zipErr, zip.Close()); err != nil {
		return nil, err
	}
	if plain.Len() > MaxUnpacked || packed.Len() > MaxPackedText {
		cause := fmt.Sprintf("with the assets it is over the limit of %d MiB, or %d MiB compressed",
			MaxUnpacked>>20, MaxPackedText>>20)
		return nil, Problems{{Place: mapFile, Cause: cause}}
	}
	whole := b.media.appendTo(packed.Bytes())
	err = b.media.checkLimits(1)
	if err == nil && len(whole) > MaxPacked {
		err = fmt.Errorf("it is over the limit of %d MiB", MaxPacked>>20)
	}
	if err != nil {
		return nil, Problems{{Place: mapFile, Cause: "with the assets, " + err.Error()}}
	}
	return whole, nil
}
