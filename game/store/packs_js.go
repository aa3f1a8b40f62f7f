package store

import (
	"io/fs"
	"strings"
	"syscall/js"

	"ringout/platform"
	"ringout/platform/jscall"
)

// Packs share the table of the replays' parts, under keys that are text and not lists. A
// table of their own would need an upgrade, which waits for every other tab to close.
const packPrefix = contentFolder + "/"

// PackFolder is where a person would look for the packs.
func (*Store) PackFolder() string { return "this browser" }

// Packs lists the stored files whose names match.
func (*Store) Packs(matches func(file string) bool) (files []string, err error) {
	err = transact("readonly", func(tx *transaction) {
		all := js.Global().Get("IDBKeyRange").Call("bound", packPrefix, packPrefix+"\uffff")
		tx.then(tx.parts.Call("getAllKeys", all), func(keys js.Value) {
			for i := range keys.Length() {
				if file := strings.TrimPrefix(keys.Index(i).String(), packPrefix); matches(file) {
					files = append(files, file)
				}
			}
		})
	})
	return files, err
}

func withPack(mode, file string, work func(tx *transaction, zipped js.Value)) error {
	return transact(mode, func(tx *transaction) {
		tx.then(tx.parts.Call("get", packPrefix+file), func(zipped js.Value) {
			if zipped.IsUndefined() {
				tx.abort(fs.ErrNotExist)
				return
			}
			work(tx, zipped)
		})
	})
}

// ReadPack gives one of Packs.
func (*Store) ReadPack(file string) (data []byte, err error) {
	err = withPack("readonly", file, func(_ *transaction, zipped js.Value) { data = jscall.Bytes(zipped) })
	return data, err
}

// WritePack is atomic.
func (*Store) WritePack(file string, zipped []byte) error {
	platform.PersistStorage()
	return transact("readwrite", func(tx *transaction) {
		tx.parts.Call("put", jscall.Uint8Array(zipped), packPrefix+file)
	})
}

// RenamePack replaces any pack that has the new name.
func (*Store) RenamePack(from, to string) error {
	return withPack("readwrite", from, func(tx *transaction, zipped js.Value) {
		tx.parts.Call("delete", packPrefix+from)
		tx.parts.Call("put", zipped, packPrefix+to)
	})
}

// DeletePack deletes one of Packs.
func (*Store) DeletePack(file string) error {
	return transact("readwrite", func(tx *transaction) { tx.parts.Call("delete", packPrefix+file) })
}
