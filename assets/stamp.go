package assets

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"
)

// Stamp changes whenever a content file is saved, added or removed in one of
// the folders, or a map's file or a template, tileset or picture beside it is, or one of
// its LinkedFiles. It reads no file, so it can be taken several times a second.
func Stamp(dirs []string, mapFile string, linked ...string) uint64 {
	templates := slices.Concat(linkedExtensions, mediaExtensions)
	watched := slices.Concat(templates, archiveExtensions, []string{".toml", ".tmx", ".tmj", ".json"})
	sum := xxh3.New()
	for _, dir := range dirs {
		if IsPack(dir) {
			stampFile(sum, dir)
		}
		stampFolder(sum, dir, watched, maxStrayDepth)
	}
	if mapFile != "" {
		stampFile(sum, mapFile)
		stampFolder(sum, filepath.Dir(mapFile), templates, 0)
	}
	for _, path := range linked {
		stampFile(sum, path)
	}
	return sum.Sum64()
}

// What cannot be read adds nothing to a stamp; loading it is what reports why.
func stampFolder(sum io.Writer, dir string, extensions []string, depth int) {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		switch path := filepath.Join(dir, e.Name()); {
		case strings.HasPrefix(e.Name(), "."):
		case slices.Contains(extensions, extension(e.Name())):
			stampFile(sum, path)
		case depth > 0 && !e.Type().IsRegular(): // a folder, or a link to one
			stampFolder(sum, path, extensions, depth-1)
		}
	}
}

func stampFile(sum io.Writer, path string) {
	if info, err := os.Stat(path); err == nil {
		fmt.Fprintln(sum, path, info.Size(), info.ModTime().UnixNano())
	}
}
