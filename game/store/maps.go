package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"ringout/assets"
)

// A player's maps are in their content folder. While one is being edited it is also a
// draft, apart from that, so that an unfinished map never keeps the folder from loading.
const (
	contentFolder = "mods"
	mapsFolder    = contentFolder + "/maps"
	draftsFolder  = "drafts"
	// A draft's first line has the version of this format, and the hash of the map that it is to replace.
	draftHeader = "ringout draft 1 "
)

// Maps gives the latest of each of the player's maps, and says which could not be read.
func (st *Store) Maps() (all []assets.MapFile, err error) {
	return st.readMaps(st.mapNames(), st.latestMap)
}

// UnloadedMaps gives those that are not loaded with the content folders, each before any that is to replace it.
func (st *Store) UnloadedMaps() []assets.MapFile {
	// The editor's list is what reports a map that cannot be read.
	drafts, _ := st.readMaps(st.mapsIn(draftsFolder), st.latestMap)
	if st.mapsDir() != "" {
		return drafts
	}
	published, _ := st.readMaps(st.mapsIn(mapsFolder), st.publishedMap)
	return append(published, drafts...)
}

func (st *Store) readMaps(names []string, read func(string) (string, error)) (all []assets.MapFile, err error) {
	for _, name := range names {
		if text, fault := read(name); fault != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", name, fault))
		} else {
			all = append(all, assets.MapFile{Name: name, Text: text, Dir: st.mapsDir()})
		}
	}
	return all, err
}

func (st *Store) mapNames() []string {
	return slices.Compact(slices.Sorted(slices.Values(append(st.mapsIn(mapsFolder), st.mapsIn(draftsFolder)...))))
}

// readMap gives the empty text for a map that is not there.
func (s kvStore) readMap(name string) (string, error) {
	data, err := s.read(name, 2*assets.MaxMapBytes+4) // UTF-16 takes twice the room
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return assets.ReadMapText(bytes.NewReader(data))
}

func (st *Store) publishedMap(name string) (string, error) {
	return st.readMap(mapsFolder + "/" + name)
}

// draft gives no text if there is none.
func (st *Store) draft(name string) (text, replaces string, err error) {
	stored, err := st.readMap(draftsFolder + "/" + name)
	if stored == "" {
		return "", "", err
	}
	header, text, _ := strings.Cut(stored, "\n")
	replaces, ok := strings.CutPrefix(strings.TrimSpace(header), draftHeader)
	if !ok {
		return "", "", errors.New("its draft is damaged, or from a newer version of the game")
	}
	return text, replaces, nil
}

func (st *Store) latestMap(name string) (string, error) {
	if text, _, err := st.draft(name); text != "" || err != nil {
		return text, err
	}
	return st.publishedMap(name)
}

func textHash(text string) string { return strconv.FormatUint(xxh3.HashString(text), 16) }

// SaveDraft stores a map that is being edited, and gives its name. It is a compare-and-swap: was is
// the text last read or saved, or empty for a new map. If the stored one is not that, both are kept.
func (st *Store) SaveDraft(f assets.MapFile, was string) (name string, err error) {
	name = f.Name
	err = st.locked(func() error {
		if latest, err := st.latestMap(name); err != nil || latest != was || was == "" {
			name = freeName(name, st.mapNames())
		}
		_, replaces, _ := st.draft(name)
		if replaces == "" {
			published, _ := st.publishedMap(name) // it has just been read, or is not there
			replaces = textHash(published)
		}
		return st.writeMap(draftsFolder+"/"+name, draftHeader+replaces+"\n"+f.Text)
	})
	return name, err
}

// PublishMap moves a draft into the content folder, and gives its name there. A map that
// another program has changed since the draft began is not replaced.
func (st *Store) PublishMap(f assets.MapFile) (name string, err error) {
	name = f.Name
	err = st.locked(func() error {
		text, replaces, err := st.draft(name)
		if err != nil || text != f.Text { // there is none, or another window has gone on with it
			return err
		}
		if published, err := st.publishedMap(name); err != nil || published != "" && textHash(published) != replaces {
			name = freeName(name, st.mapNames())
		}
		if err := st.writeMap(mapsFolder+"/"+name, text); err != nil {
			return err
		}
		return st.remove(draftsFolder + "/" + f.Name)
	})
	return name, err
}

// DeleteMap removes a map and its draft.
func (st *Store) DeleteMap(name string) error {
	return st.locked(func() error {
		return errors.Join(st.remove(mapsFolder+"/"+name), st.remove(draftsFolder+"/"+name))
	})
}

// writeMap refuses what could not be read back.
func (s kvStore) writeMap(name, text string) error {
	if len(text) > assets.MaxMapBytes {
		return fmt.Errorf("the map is larger than the limit of %d KiB", assets.MaxMapBytes>>10)
	}
	return s.write(name, []byte(text))
}

// freeName numbers a file's name until its map's name is not that of any taken one.
func freeName(name string, taken []string) string {
	extension := path.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	clashes := func(other string) bool {
		return assets.MapFile{Name: other}.MapName() == assets.MapFile{Name: name}.MapName()
	}
	for n := 2; slices.ContainsFunc(taken, clashes); n++ {
		name = stem + "-" + strconv.Itoa(n) + extension
	}
	return name
}
