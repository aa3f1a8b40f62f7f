//go:build !js

package store

import (
	"os"
	"path/filepath"
	"strings"

	"ringout/assets"
)

const sharedMapsFolder = "shared-maps"

// mapsDir is the folder on disk that the player's maps are loaded from.
func (st *Store) mapsDir() string { return st.place(mapsFolder) }

func (s kvStore) mapsIn(folder string) (names []string) {
	if s.dirErr != nil {
		return nil
	}
	entries, _ := os.ReadDir(s.place(folder)) // it need not exist
	for _, e := range entries {
		if assets.IsMapFile(e.Name()) && !strings.HasPrefix(e.Name(), ".") {
			names = append(names, e.Name())
		}
	}
	return names
}

// DownloadsFolder is where, in the user's home, files from elsewhere usually lie.
const DownloadsFolder = "Downloads"

// Export writes a new file to hand to someone, and gives its path. That is among
// the user's downloads if there are any, since a file manager hides the game's own folder.
func (st *Store) Export(name string, data []byte) (place string, err error) {
	folder := kvStore{dir: st.place(sharedMapsFolder), dirErr: st.dirErr}
	if home, err := os.UserHomeDir(); err == nil {
		if info, err := os.Stat(filepath.Join(home, DownloadsFolder)); err == nil && info.IsDir() {
			folder = kvStore{dir: filepath.Join(home, DownloadsFolder)}
		}
	}
	err = st.locked(func() error {
		var taken []string
		entries, _ := os.ReadDir(folder.dir) // it need not exist
		for _, e := range entries {
			if strings.EqualFold(filepath.Ext(e.Name()), filepath.Ext(name)) {
				taken = append(taken, e.Name())
			}
		}
		name = freeName(name, taken)
		return folder.write(name, data)
	})
	return folder.place(name), err
}

// MapsInPlace is a Store that saves a map over its own file, wherever that is, with no draft.
type MapsInPlace struct{ *Store }

// ReadMapFile reads a map from any path. One that does not exist has no text.
func ReadMapFile(path string) (assets.MapFile, error) {
	f := assets.MapFile{Name: filepath.Base(path), Dir: filepath.Dir(path)}
	var err error
	f.Text, err = kvStore{dir: f.Dir}.readMap(f.Name)
	return f, err
}

// SaveDraft is that of a Store: if the file is no longer as it was, the map is saved beside it.
func (m MapsInPlace) SaveDraft(f assets.MapFile, was string) (name string, err error) {
	name, folder := f.Name, kvStore{dir: f.Dir}
	err = m.locked(func() error {
		if stored, err := folder.readMap(name); err != nil || stored != was {
			name = freeName(name, append(folder.mapsIn("."), name))
		}
		return folder.writeMap(name, f.Text)
	})
	return name, err
}

// PublishMap has nothing left to do.
func (MapsInPlace) PublishMap(f assets.MapFile) (string, error) { return f.Name, nil }
