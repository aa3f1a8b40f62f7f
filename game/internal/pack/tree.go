package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"testing/fstest"
	"time"
)

// tree is a package's files, in memory, so that no owner, umask or clock of this machine gets into it.
type tree fstest.MapFS

func file(data []byte) *fstest.MapFile       { return &fstest.MapFile{Data: data, Mode: 0o644} }
func executable(data []byte) *fstest.MapFile { return &fstest.MapFile{Data: data, Mode: 0o755} }

func symlink(to string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte(to), Mode: fs.ModeSymlink | 0o777}
}

// read adds a file or a whole folder from the disk, under a name.
func (t tree) read(name, from string) error {
	return filepath.WalkDir(from, func(found string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		within, err := filepath.Rel(from, found)
		if err != nil {
			return err
		}
		data, err := os.ReadFile(found)
		t[path.Join(name, filepath.ToSlash(within))] = file(data)
		return err
	})
}

// under is the same files inside a folder.
func (t tree) under(folder string) tree {
	moved := tree{}
	for name, f := range t {
		moved[path.Join(folder, name)] = f
	}
	return moved
}

// dated is the tree with its folders, and one date on everything.
func (t tree) dated(date time.Time) fstest.MapFS {
	all := fstest.MapFS{}
	for name, f := range t {
		all[name] = &fstest.MapFile{Data: f.Data, Mode: f.Mode, ModTime: date}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			all[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: date}
		}
	}
	return all
}

func (t tree) zip(name string, date time.Time) (artifact, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	err := errors.Join(w.AddFS(t.dated(date)), w.Close())
	return artifact{name + ".zip", archive.Bytes()}, err
}

func (t tree) tarGz(name string, date time.Time) (artifact, error) {
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	w := tar.NewWriter(compressed)
	err := errors.Join(w.AddFS(t.dated(date)), w.Close(), compressed.Close())
	return artifact{name + ".tar.gz", archive.Bytes()}, err
}
