package store

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"syscall/js"

	"ringout/platform"
	"ringout/platform/jscall"
)

// ReplayFolder is where a person would look for the replays.
func (*Store) ReplayFolder() string { return "this browser" }

// listReplays says of each name whether it is kept.
func (*Store) listReplays() (map[string]bool, error) {
	kept := map[string]bool{}
	err := transact("readonly", func(tx *transaction) {
		keys := tx.kept.Call("getAllKeys")
		tx.then(tx.kept.Call("getAll"), func(values js.Value) {
			names := jscall.Get(keys, "result")
			for i := range names.Length() {
				kept[names.Index(i).String()] = values.Index(i).Truthy()
			}
		})
	})
	return kept, err
}

// withReplay works on a replay in the transaction that found it, so another tab
// cannot keep or delete it in between.
func withReplay(mode, name string, work func(tx *transaction, kept bool)) error {
	return transact(mode, func(tx *transaction) {
		tx.then(tx.kept.Call("get", name), func(kept js.Value) {
			if kept.IsUndefined() {
				tx.abort(ErrGone)
				return
			}
			work(tx, kept.Truthy())
		})
	})
}

// partWriter adds a part with each write.
type partWriter struct {
	name  string
	parts int
}

func (*Store) createReplay(name string) (io.WriteCloser, error) {
	err := transact("readwrite", func(tx *transaction) { tx.kept.Call("add", false, name) })
	return &partWriter{name: name}, err
}

func (w *partWriter) Write(data []byte) (int, error) {
	w.parts++
	err := withReplay("readwrite", w.name, func(tx *transaction, _ bool) {
		tx.parts.Call("put", jscall.Uint8Array(data), []any{w.name, w.parts})
	})
	if err != nil {
		return 0, err
	}
	return len(data), nil
}

func (*partWriter) Close() error { return nil }

func partsOf(name string) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", []any{name, 0}, []any{name, math.MaxInt32})
}

// readParts hands use an array of byte arrays.
func readParts(name string, use func(parts js.Value)) error {
	return withReplay("readonly", name, func(tx *transaction, _ bool) {
		tx.then(tx.parts.Call("getAll", partsOf(name)), use)
	})
}

// OpenReplay reads one of Replays.
func (*Store) OpenReplay(name string) (io.ReadCloser, error) {
	var whole bytes.Buffer
	err := readParts(name, func(parts js.Value) {
		for i := range parts.Length() {
			whole.Write(jscall.Bytes(parts.Index(i)))
		}
	})
	if err != nil {
		return nil, err
	}
	return io.NopCloser(&whole), nil
}

// KeepReplay takes a replay out of the rotation.
func (*Store) KeepReplay(name string) error {
	platform.PersistStorage()
	return setKept(name, true)
}

// UnkeepReplay puts a kept replay back into the rotation.
func (*Store) UnkeepReplay(name string) error { return setKept(name, false) }

func setKept(name string, kept bool) error {
	return withReplay("readwrite", name, func(tx *transaction, _ bool) { tx.kept.Call("put", kept, name) })
}

// DeleteReplay deletes a replay, even a kept one. One that has gone already is no error.
func (*Store) DeleteReplay(name string) error {
	return transact("readwrite", func(tx *transaction) { tx.deleteReplay(name) })
}

// dropRecording deletes a replay unless it has been kept, even a moment ago.
func (*Store) dropRecording(name string) error {
	return withReplay("readwrite", name, func(tx *transaction, kept bool) {
		if !kept {
			tx.deleteReplay(name)
		}
	})
}

func (tx *transaction) deleteReplay(name string) {
	tx.kept.Call("delete", name)
	tx.parts.Call("delete", partsOf(name))
}

// DownloadReplay hands a replay to the browser, to save as a file.
func (*Store) DownloadReplay(name string) error {
	var refused error
	err := readParts(name, func(parts js.Value) { refused = platform.Download(name, binaryType, parts) })
	return cmp.Or(err, refused)
}
