package assets

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ringout/media"
)

// The limits of a folder.
const (
	MaxAssetBytes   = 32 << 10
	MaxTilesetBytes = 1 << 20
	MaxMapBytes     = 4 << 20
	MaxPerKind      = 256 // files, over all folders
	MaxValues       = 256 // in a TOML file
	MaxAncestors    = 16  // through extends
	MaxName         = 64  // bytes
)

// folder is one layer of content.
type folder struct {
	files fs.FS
	root  string // as messages show it

	media    *mediaReader
	mediaDir string // where it lies among media's files
}

func newFolder(files fs.FS, root string) folder {
	return folder{files: files, root: root, media: newMediaReader(files)}
}

func onDisk(dir string) folder { return newFolder(disk(dir), dir) }

// aroundMap is the folder of a map that is named by its path. As in a content
// folder, its pictures may lie one level up.
func aroundMap(file string) folder {
	f := onDisk(filepath.Dir(file))
	if dir, err := filepath.Abs(f.root); err == nil && dir != filepath.Dir(dir) {
		f.media, f.mediaDir = newMediaReader(disk(filepath.Dir(dir))), filepath.Base(dir)
	}
	return f
}

// disk is os.DirFS without its refusal of ".." and of absolute paths, which
// Tiled writes for templates.
type disk string

func (d disk) Open(name string) (fs.File, error) { return os.Open(d.path(name)) }

// Stat and ReadDir do not open a file, which for a named pipe would block.
func (d disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(d.path(name)) }

func (d disk) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(d.path(name)) }

func (d disk) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(string(d), name)
}

func (f folder) place(name string) Place { return Place{File: filepath.Join(f.root, name)} }

// list leaves out the hidden files that editors and file managers drop.
func (f folder) list(dir string, found *report) []string {
	entries, err := fs.ReadDir(f.files, dir)
	if err != nil {
		found.add(f.place(dir), "%v", withoutPath(err))
	}
	var names []string
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), ".") {
			names = append(names, e.Name())
		}
	}
	return names
}

func (f folder) isFolder(name string) bool {
	info, err := fs.Stat(f.files, name)
	return err == nil && info.IsDir()
}

func (f folder) read(found *report) []*source {
	var sources []*source
	var strays []string
	for _, name := range f.list(".", found) {
		if kind := strings.ToLower(name); slices.Contains(Folders(), kind) {
			sources = append(sources, f.readKind(kind, name, found)...)
		} else {
			strays = append(strays, name)
		}
	}
	for _, name := range strays {
		f.reportStray(name, len(sources) == 0, found)
	}
	return sources
}

func (f folder) readKind(ofFolder, dir string, found *report) []*source {
	var sources []*source
	for _, name := range f.list(dir, found) {
		file := path.Join(dir, name)
		kind, read := kindOfFile(ofFolder, name)
		if !read {
			continue
		}
		if !hasExtension(kind, name) {
			f.reportStrayOfKind(kind, file, found)
			continue
		}
		if countOf(sources, kind) == MaxPerKind {
			found.add(f.place(dir), "more than %d %s", MaxPerKind, kind)
			break
		}
		src := f.readSource(kind, file, found)
		if src == nil {
			continue
		}
		sameName := func(other *source) bool { return other.Name == src.Name && other.Folder == kind }
		if i := slices.IndexFunc(sources, sameName); i >= 0 {
			found.add(src.place(), "has the same name as %s; keep one of them", sources[i].path)
		}
		sources = append(sources, src)
	}
	return sources
}

func countOf(sources []*source, kind string) (n int) {
	for _, src := range sources {
		if src.Folder == kind {
			n++
		}
	}
	return n
}

// hasExtension reports whether a file's extension is that of the given kind.
func hasExtension(kind, name string) bool {
	return slices.Contains(extensionsOf(kind), extension(name))
}

// readSource gives nil for a file that it has reported.
func (f folder) readSource(kind, file string, found *report) *source {
	src := &source{
		Folder: kind,
		Name:   nameOf(file),
		path:   f.place(file).File,
		file:   file,
		readRelative: func(name string) (string, error) {
			if !filepath.IsAbs(name) {
				name = path.Join(path.Dir(file), name)
			}
			if slices.Contains(templateExtensions, extension(name)) {
				return f.readText(name, MaxAssetBytes)
			}
			return f.readText(name, MaxTilesetBytes)
		},
		readMedia: func(name string) (media.Info, error) {
			return f.media.read(path.Join(f.mediaDir, path.Dir(file)), name)
		},
	}
	err := checkName(src.Name)
	if err == nil {
		src.Text, err = f.readText(file, maxBytes(kind))
	}
	if err != nil {
		found.add(src.place(), "%v", err)
		return nil
	}
	return src
}

func maxBytes(kind string) int {
	if kind == mapsFolder || kind == trialMapsFolder {
		return MaxMapBytes
	}
	return MaxAssetBytes
}

func (f folder) readText(name string, limit int) (string, error) {
	file, err := f.files.Open(name)
	if err != nil {
		return "", withoutPath(err)
	}
	defer file.Close()
	return decodeText(file, limit)
}

// decodeText reads at most limit bytes of text as editors save it: UTF-8, with
// or without a byte order mark, or UTF-16 with one.
func decodeText(r io.Reader, limit int) (string, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, int64(limit)+1))
	if len(text) > limit {
		return "", fmt.Errorf("larger than the limit of %d KiB", limit>>10)
	}
	return string(text), withoutPath(err)
}

// withoutPath drops the path from an error that is about to be given a Place.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
