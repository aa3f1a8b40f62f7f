//go:build !js

package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"ringout/sim/replay"
)

// A replay is kept by moving it to a folder that rotation never looks in.
const (
	recordingsFolder = "replays"
	keptFolder       = "replays/kept"
)

// ReplayFolder is where a person would look for the replays.
func (st *Store) ReplayFolder() string { return st.place(recordingsFolder) }

func replayKey(folder, name string) string { return folder + "/" + filepath.Base(name) }

// listReplays says of each name whether it is kept.
func (st *Store) listReplays() (map[string]bool, error) {
	if st.dirErr != nil {
		return nil, st.dirErr
	}
	kept := map[string]bool{}
	for _, folder := range []string{recordingsFolder, keptFolder} {
		entries, err := os.ReadDir(st.place(folder))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for _, e := range entries {
			if !e.IsDir() && strings.EqualFold(filepath.Ext(e.Name()), replay.Extension) {
				kept[e.Name()] = folder == keptFolder
			}
		}
	}
	return kept, nil
}

func (st *Store) createReplay(name string) (io.WriteCloser, error) {
	file, err := st.create(replayKey(recordingsFolder, name))
	return syncedFile{file}, err
}

// syncedFile is on the disk once it is closed.
type syncedFile struct{ *os.File }

func (f syncedFile) Close() error { return errors.Join(f.Sync(), f.File.Close()) }

// findReplay gives the key of the kept replay of a name, or else of the recording.
func (st *Store) findReplay(name string) string {
	kept := replayKey(keptFolder, name)
	if _, err := os.Lstat(st.place(kept)); errors.Is(err, fs.ErrNotExist) {
		return replayKey(recordingsFolder, name)
	}
	return kept
}

// OpenReplay reads one of Replays.
func (st *Store) OpenReplay(name string) (io.ReadCloser, error) {
	file, err := os.Open(st.place(st.findReplay(name)))
	if err != nil {
		return nil, orGone(err)
	}
	return file, nil
}

// KeepReplay takes a replay out of the rotation.
func (st *Store) KeepReplay(name string) error {
	if err := st.makeFolder(keptFolder); err != nil {
		return err
	}
	return orGone(st.rename(st.findReplay(name), replayKey(keptFolder, name)))
}

// UnkeepReplay puts a kept replay back into the rotation.
func (st *Store) UnkeepReplay(name string) error {
	if isRenamed(name) {
		return errors.New("a replay that you have renamed is always kept")
	}
	from, to := st.findReplay(name), replayKey(recordingsFolder, name)
	if _, err := os.Lstat(st.place(to)); err == nil && from != to {
		return fmt.Errorf("another replay is called %s", st.place(to))
	}
	return orGone(st.rename(from, to))
}

// DeleteReplay deletes a replay, even a kept one. One that has gone already is no error.
func (st *Store) DeleteReplay(name string) error { return st.remove(st.findReplay(name)) }

func orGone(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return ErrGone
	}
	return err
}

// dropRecording deletes a replay unless it has been kept, even a moment ago.
func (st *Store) dropRecording(name string) error {
	return st.remove(replayKey(recordingsFolder, name))
}
