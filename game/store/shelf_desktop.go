//go:build !js

package store

import (
	"bytes"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// shelf keeps named bytes as files in a folder. Names use forward slashes.
type shelf struct {
	dir     string
	nowhere error // the system names no config folder
}

func userShelf() shelf {
	dir, err := os.UserConfigDir()
	return shelf{filepath.Join(dir, "ringout"), err}
}

// place is where a person would look for name.
func (s shelf) place(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// read gives at most limit bytes, or fs.ErrNotExist.
func (s shelf) read(name string, limit int64) ([]byte, error) {
	if s.nowhere != nil {
		return nil, s.nowhere
	}
	f, err := os.Open(s.place(name))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, limit))
}

// write is atomic: a crash leaves the old bytes or the new.
func (s shelf) write(name string, data []byte) error {
	if s.nowhere != nil {
		return s.nowhere
	}
	path := s.place(name)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // keep the link of someone who syncs their config files
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

func (s shelf) rename(from, to string) error { return os.Rename(s.place(from), s.place(to)) }
