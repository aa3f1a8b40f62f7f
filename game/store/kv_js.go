package store

import (
	"io/fs"
	"syscall/js"

	"ringout/platform/jscall"
)

// kvStore is a key-value store of text in the browser's local storage.
type kvStore struct{}

func userKVStore() kvStore { return kvStore{} }

// keyPrefix sets the game's keys apart on a host that it shares.
const keyPrefix = "ringout/"

// place is where a person would look for name.
func (kvStore) place(name string) string { return keyPrefix + name + " in local storage" }

// storage calls a method of localStorage, which throws when it is full or forbidden.
func storage(method string, args ...any) (result js.Value, err error) {
	err = guard(func() { result = jscall.Get(js.Global(), "localStorage").Call(method, args...) })
	return result, err
}

// locked only runs work. Local storage has no lock, but it is synchronous: the
// reads and writes of one task follow each other within microseconds.
func (kvStore) locked(work func() error) error { return work() }

// read gives at most limit bytes, or fs.ErrNotExist.
func (kvStore) read(name string, limit int64) ([]byte, error) {
	item, err := storage("getItem", keyPrefix+name)
	if err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	data := []byte(item.String())
	return data[:min(int64(len(data)), limit)], nil
}

// write is atomic. The data must be UTF-8.
func (kvStore) write(name string, data []byte) error {
	_, err := storage("setItem", keyPrefix+name, string(data))
	return err
}

func (s kvStore) rename(from, to string) error {
	item, err := storage("getItem", keyPrefix+from)
	if err == nil {
		_, err = storage("setItem", keyPrefix+to, item)
	}
	if err == nil {
		err = s.remove(from)
	}
	return err
}

func (kvStore) remove(name string) error {
	_, err := storage("removeItem", keyPrefix+name)
	return err
}
