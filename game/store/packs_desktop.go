//go:build !js

package store

import (
	"path"
	"path/filepath"

	"ringout/assets"
)

func packKey(file string) string { return path.Join(contentFolder, filepath.Base(file)) }

// ContentFolder is where the user's own content and maps go. It need not exist.
func (st *Store) ContentFolder() (string, error) { return st.place(contentFolder), st.dirErr }

// PackFolder is where a person would look for the packs.
func (st *Store) PackFolder() string { return st.place(contentFolder) }

// Packs lists the files of the content folder whose names match.
func (st *Store) Packs(matches func(file string) bool) ([]string, error) {
	if st.dirErr != nil {
		return nil, st.dirErr
	}
	return assets.PacksIn(st.PackFolder(), matches), nil
}

// ReadPack gives one of Packs, or as much of it as shows that it is too large.
func (st *Store) ReadPack(file string) ([]byte, error) {
	return st.read(packKey(file), assets.MaxPackBytes+1)
}

// WritePack is atomic.
func (st *Store) WritePack(file string, zipped []byte) error { return st.write(packKey(file), zipped) }

// RenamePack replaces any pack that has the new name.
func (st *Store) RenamePack(from, to string) error { return st.rename(packKey(from), packKey(to)) }

// DeletePack deletes one of Packs.
func (st *Store) DeletePack(file string) error { return st.remove(packKey(file)) }
