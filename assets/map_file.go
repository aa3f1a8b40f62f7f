package assets

import (
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// MapFile is a map's file that is held in memory, as an editor holds it.
type MapFile struct {
	Name string // with its extension
	Text string
	// Dir is the folder on disk in which the files that it refers to are found, if there is one.
	Dir string
}

// IsMapFile reports whether a file's name is that of a map.
func IsMapFile(name string) bool { return hasExtension(mapsFolder, name) }

// ReadMapText reads a map's file in any encoding that the loader takes, within MaxMapBytes.
func ReadMapText(r io.Reader) (string, error) { return decodeText(r, MaxMapBytes) }

// BuiltInMap is the file of one of the game's own maps.
func BuiltInMap(name string) (MapFile, bool) {
	for _, extension := range extensionsOf(mapsFolder) {
		if text, err := builtIn.ReadFile(path.Join(mapsFolder, name+extension)); err == nil {
			return MapFile{Name: name + extension, Text: string(text)}, true
		}
	}
	return MapFile{}, false
}

// IsBuiltInMap reports whether the game has a map of a name.
func IsBuiltInMap(name string) bool { return isBuiltIn(assetKey{mapsFolder, name}) }

func isBuiltIn(key assetKey) bool {
	return slices.ContainsFunc(extensionsOf(key.folder), func(extension string) bool {
		_, err := fs.Stat(builtIn, key.folder+"/"+key.name+extension)
		return err == nil
	})
}

// MapName is what the map is called in a Library.
func (f MapFile) MapName() string { return nameOf(f.Name) }

// Template reads a file that the map refers to.
func (f MapFile) Template(name string) (string, error) {
	return f.folder().readText(name, MaxTilesetBytes)
}

func (f MapFile) folder() folder {
	if f.Dir == "" {
		return newFolder(heldFS{file: f}, "")
	}
	beside := aroundMap(filepath.Join(f.Dir, f.Name))
	beside.files = heldFS{f, beside.files}
	return beside
}

// heldFS lays one file over a folder, which may be nil.
type heldFS struct {
	file  MapFile
	under fs.FS
}

func (h heldFS) Open(name string) (fs.File, error) {
	switch {
	case name == h.file.Name:
		return heldFile{strings.NewReader(h.file.Text)}, nil
	case h.under == nil:
		return nil, fs.ErrNotExist
	}
	return h.under.Open(name)
}

type heldFile struct{ io.Reader }

func (heldFile) Stat() (fs.FileInfo, error) { return nil, fs.ErrInvalid }
func (heldFile) Close() error               { return nil }
