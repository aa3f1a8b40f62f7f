//go:build !js

package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// kvStore is a key-value store of files in a folder. Names use forward slashes.
type kvStore struct {
	dir    string
	dirErr error // the system names no config folder
}

func userKVStore() kvStore {
	dir, err := os.UserConfigDir()
	return kvStore{filepath.Join(dir, "ringout"), err}
}

// place is where a person would look for name.
func (s kvStore) place(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// read gives at most limit bytes, or fs.ErrNotExist.
func (s kvStore) read(name string, limit int64) ([]byte, error) {
	if s.dirErr != nil {
		return nil, s.dirErr
	}
	f, err := os.Open(s.place(name))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, limit))
}

// write is atomic: a crash leaves the old bytes or the new.
func (s kvStore) write(name string, data []byte) error {
	if err := s.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	file := s.place(name)
	if target, err := filepath.EvalSymlinks(file); err == nil {
		file = target // keep the link of someone who syncs their config files
	}
	return atomic.WriteFile(file, bytes.NewReader(data))
}

// A save holds the lock for milliseconds, so a longer wait means a copy that hangs.
const (
	lockTimeout = 5 * time.Second
	lockRetry   = 2 * time.Millisecond
)

// locked runs a read-modify-write under an advisory file lock, which keeps other
// copies of the game out. The system releases it if this one is killed.
func (s kvStore) locked(work func() error) error {
	if err := s.makeFolder("."); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(s.place(".lock"))
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		return fmt.Errorf("cannot lock %s: %w", s.dir, err)
	}
	return work()
}

// makeFolder makes a folder of the store, unless it is there.
func (s kvStore) makeFolder(name string) error {
	if s.dirErr != nil {
		return s.dirErr
	}
	return os.MkdirAll(s.place(name), 0o755)
}

// create fails with fs.ErrExist if the name is taken.
func (s kvStore) create(name string) (*os.File, error) {
	if err := s.makeFolder(path.Dir(name)); err != nil {
		return nil, err
	}
	return os.OpenFile(s.place(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
}

// remove takes a file that has gone already for no error.
func (s kvStore) remove(name string) error {
	if err := os.Remove(s.place(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (s kvStore) rename(from, to string) error { return os.Rename(s.place(from), s.place(to)) }
