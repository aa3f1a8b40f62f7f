package assets

import (
	"path"
	"slices"
	"strings"
)

// Kept is the mods of some content that has travelled, as a pack.
type Kept struct {
	Name     string // of its file
	Contents string
	Zipped   []byte
}

// Keep makes a pack of all in a content's Sources that is not the game's own. It is nil
// if the library has all of that already.
func (lib *Library) Keep(packed []byte) (*Kept, error) {
	b, err := readBundle(packed)
	if err != nil {
		return nil, err
	}
	isOurs := func(src *source) bool { return src.Shipped || src.Folder == mapsFolder && IsBuiltInMap(src.Name) }
	mods := slices.DeleteFunc(slices.Clone(b.sources), isOurs)
	if !slices.ContainsFunc(mods, lib.lacks) {
		return nil, nil
	}
	theirs, err := b.library()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, src := range mods {
		text, used, err := theirs.keptFile(src)
		if err != nil {
			return nil, err
		}
		files[path.Join(src.Folder, fileName(src.Name)+keptExtension(src))] = []byte(text)
		for name, file := range used {
			files[path.Join(src.Folder, name)] = []byte(file.Data)
		}
	}
	zipped, err := zipFiles(files)
	namesake := mods[0]
	if last := mods[len(mods)-1]; last.Folder == mapsFolder {
		namesake = last
	}
	return &Kept{Name: fileName(namesake.Name) + PackExtension, Contents: countByKind(mods), Zipped: zipped}, err
}

// lacks compares an asset of a bundle by its values, and a map by its name.
func (lib *Library) lacks(src *source) bool {
	if src.Folder == mapsFolder {
		return lib.maps[src.Name] == nil
	}
	d := lib.definitions[assetKey{src.Folder, src.Name}]
	if d == nil {
		return true
	}
	text, err := d.flatten(map[*value]string{}, mediaSet{})
	return err != nil || text != src.Text
}

// fileName is a name as one file's. A bullet that was a table in another file has slashes in its own.
func fileName(name string) string { return strings.ReplaceAll(name, "/", "-") }

func keptExtension(src *source) string {
	if src.Folder == mapsFolder {
		return ".tmj"
	}
	return ".toml"
}

// keptFile gives the text of a bundle's source as a file of its own, and the pictures and sounds that it names.
func (lib *Library) keptFile(src *source) (text string, used mediaSet, err error) {
	if src.Folder == mapsFolder {
		return src.Text, lib.builder(src.Name).media, nil
	}
	d := lib.definitions[assetKey{src.Folder, src.Name}]
	if d == nil { // it is abstract
		return src.Text, nil, nil
	}
	replaced, used := map[*value]string{}, mediaSet{}
	for _, ref := range d.references {
		if to := lib.definitions[ref.to]; to != nil && !to.shipped {
			replaced[ref.in] = fileName(ref.to.name)
		}
	}
	text, err = d.flatten(replaced, used)
	return text, used, err
}
