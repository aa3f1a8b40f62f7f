// Package store keeps what outlives a run: in the user's config folder on the
// desktop, and in local storage in the browser. It knows nothing of screens.
package store

import (
	"errors"
	"fmt"
	"io/fs"

	"ringout/scenes/settings"
)

const settingsName = "settings.toml"

// Store is one user's saved things.
type Store struct {
	shelf
	// unsaved says why settings must not be written: they would replace some
	// that could be neither read nor put aside.
	unsaved error
}

// Open finds the user's store. It touches nothing, and so cannot fail.
func Open() *Store { return &Store{shelf: userShelf()} }

// LoadSettings gives the saved settings, or else the defaults. If some were saved
// and cannot be used, the notice tells the player why and where they are kept.
func (st *Store) LoadSettings() (s settings.Settings, notice string) {
	data, err := st.read(settingsName, settings.MaxSize+1)
	if errors.Is(err, fs.ErrNotExist) {
		return settings.Default(), ""
	}
	if err == nil {
		if s, err = settings.Parse(data); err == nil {
			return s, ""
		}
		kept, moveErr := st.putAside(err)
		if moveErr == nil {
			return settings.Default(), fmt.Sprintf("Settings are back to their defaults. The old ones (%v) are kept as %s", err, kept)
		}
		err = fmt.Errorf("%s: %w; %w", st.place(settingsName), err, moveErr)
	}
	st.unsaved = err
	return settings.Default(), fmt.Sprintf("Settings cannot be read, so changes will not be saved: %v", err)
}

// PlayerName is the name in the saved settings, if they can be read. Unlike
// LoadSettings it leaves unusable ones alone, for the window to tell of.
func (st *Store) PlayerName() string {
	data, _ := st.read(settingsName, settings.MaxSize+1)
	s, _ := settings.Parse(data)
	return s.Name
}

// putAside gives unusable settings a name that nothing has, and says where that is.
func (st *Store) putAside(why error) (string, error) {
	kind := "damaged"
	if errors.Is(why, settings.ErrNewer) {
		kind = "newer"
	}
	for n := 1; ; n++ {
		name := fmt.Sprintf("settings.%s-%d.toml", kind, n)
		switch _, err := st.read(name, 0); {
		case errors.Is(err, fs.ErrNotExist):
			return st.place(name), st.rename(settingsName, name)
		case err != nil:
			return "", err
		}
	}
}

// SaveSettings replaces the saved settings, wholly or not at all.
func (st *Store) SaveSettings(s settings.Settings) error {
	if st.unsaved != nil {
		return st.unsaved
	}
	data, err := s.Encode()
	if err != nil {
		return err
	}
	return st.write(settingsName, data)
}
