package assets

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Layer is one folder or pack of content. One that cannot be read says so when it is loaded.
type Layer struct {
	Path string // as messages show it
	// Optional says that the game goes on without it if it has an error.
	Optional bool

	files  fs.FS
	zipped []byte // of a pack
	fault  error
}

// Folder is the files of a folder on disk, without the packs that lie in it.
func Folder(dir string) Layer { return Layer{Path: dir, files: disk(dir)} }

// Pack is the files of a zip. Its bytes may come from anyone.
func Pack(name string, zipped []byte) Layer {
	files, err := unzip(zipped)
	return Layer{Path: name, files: files, zipped: zipped, fault: err}
}

// PackFrom is Pack for a file that has yet to be read.
func PackFrom(name string, read func() ([]byte, error)) Layer {
	zipped, err := read()
	if err != nil {
		return Layer{Path: name, fault: withoutPath(err)}
	}
	return Pack(name, zipped)
}

func packOnDisk(file string) Layer {
	return PackFrom(file, func() ([]byte, error) {
		f, err := os.Open(file)
		if err != nil {
			return nil, err
		}
		defer f.Close()
		return ReadPack(f)
	})
}

// Layers are those of some paths, in order. A folder gives the packs that lie in it, by name, and then itself.
func Layers(paths ...string) (layers []Layer) {
	for _, dir := range paths {
		if info, err := os.Stat(dir); err == nil && info.Mode().IsRegular() && IsPack(dir) {
			layers = append(layers, packOnDisk(dir))
			continue
		}
		packs := PacksIn(dir, IsPack)
		for _, name := range packs[:min(len(packs), MaxPacks+1)] {
			pack := packOnDisk(filepath.Join(dir, name))
			pack.Optional = true
			layers = append(layers, pack)
		}
		layers = append(layers, Folder(dir))
	}
	return layers
}

// PacksIn lists the plain files of a folder whose names match, but for hidden ones.
func PacksIn(dir string, matches func(name string) bool) (names []string) {
	entries, _ := os.ReadDir(dir) // loading the folder is what reports
	for _, e := range entries {
		if !matches(e.Name()) || strings.HasPrefix(e.Name(), ".") {
			continue
		}
		if info, err := os.Stat(filepath.Join(dir, e.Name())); err == nil && info.Mode().IsRegular() {
			names = append(names, e.Name())
		}
	}
	return names
}

// readLayer is a layer with its files read, and not yet parsed.
type readLayer struct {
	Layer
	folder  folder
	sources []*source
	found   report
}

func (l Layer) read(shipped bool) *readLayer {
	r := &readLayer{Layer: l, folder: newFolder(l.files, l.Path)}
	if l.fault != nil {
		r.found.add(Place{File: l.Path}, "%v", l.fault)
		return r
	}
	r.sources = r.folder.read(&r.found)
	for _, src := range r.sources {
		src.Shipped = shipped
	}
	if l.zipped != nil && len(r.sources) == 0 && len(r.found.errors) == 0 {
		r.found.add(Place{File: l.Path}, "it holds no content; a pack has folders such as %s and %s",
			weaponsFolder, mapsFolder)
	}
	return r
}

func readLayers(layers []Layer) (read []*readLayer) {
	for _, l := range layers {
		read = append(read, l.read(false))
	}
	return read
}

// owns reports whether a problem is in one of the layer's files.
func (l Layer) owns(p Problem) bool {
	root := filepath.Clean(l.Path)
	return l.Path != "" && (p.File == l.Path || strings.HasPrefix(p.File, root+string(filepath.Separator)))
}

// Zips makes a pack of each layer that has content, and checks that they load together. Of a
// folder, that is its content and notes, and only those pictures and sounds that it uses.
func Zips(layers []Layer) (packs []Layer, err error) {
	read, lib, err := Stack{Given: layers}.load()
	if err != nil {
		return nil, err
	}
	for i, l := range read {
		if len(l.sources) == 0 || lib.Layers[i].LeftOut {
			continue
		}
		if l.zipped == nil {
			if l.zipped, err = l.zip(); err != nil {
				return nil, err
			}
		}
		packs = append(packs, Pack(l.Path, l.zipped))
	}
	_, err = Stack{Given: packs}.Load()
	return packs, err
}

// Zipped is a pack's file, and nil for a folder.
func (l Layer) Zipped() []byte { return l.zipped }

// isCompanion reports whether a file belongs with the content: a note, a template, a tileset or a trial's script.
func isCompanion(name string) bool {
	dir := fold(path.Dir(name))
	return dir == "." && noteName.MatchString(name) || dir == trialsFolder && extension(name) == ".txt" ||
		slices.Contains(linkedExtensions, extension(name))
}

func (l *readLayer) zip() ([]byte, error) {
	names := slices.Clone(l.folder.media.used)
	for _, src := range l.sources {
		names = append(names, src.file)
	}
	err := fs.WalkDir(l.files, ".", func(name string, e fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case e.IsDir() && (name == referenceFolder || isLitter(name)):
			return fs.SkipDir
		case e.Type().IsRegular() && !isLitter(name) && isCompanion(name):
			names = append(names, name)
		}
		return nil
	})
	files := map[string][]byte{}
	for _, name := range names {
		var readErr error
		files[name], readErr = readInside(l.files, name, MaxPackUnzipped+1)
		err = cmp.Or(err, readErr)
	}
	if err != nil {
		return nil, err
	}
	return zipFiles(files)
}
