package assets

import (
	"cmp"
	_ "embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

//go:embed starter/starter.tmx
var starterMap []byte

// StartFolder makes dir a content folder, with a map to start from and, in a
// subfolder that is never loaded, the built-in files to read and copy. It
// replaces no file.
func StartFolder(dir string) error {
	for _, kind := range Folders() {
		if err := os.MkdirAll(filepath.Join(dir, kind), 0o755); err != nil {
			return err
		}
	}
	if err := createFile(filepath.Join(dir, mapsFolder, "starter.tmx"), starterMap); err != nil {
		return err
	}
	return fs.WalkDir(builtIn, ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(dir, "built-in", name)
		if err != nil || entry.IsDir() {
			return cmp.Or(err, os.MkdirAll(path, 0o755))
		}
		data, err := builtIn.ReadFile(name)
		if err != nil {
			return err
		}
		return createFile(path, data)
	})
}

// createFile leaves one that exists alone.
func createFile(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Close())
}
