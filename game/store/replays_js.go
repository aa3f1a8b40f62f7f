package store

import (
	"bytes"
	"io"
	"math"
	"syscall/js"
)

// ReplayFolder is where a person would look for the replays.
func (*Store) ReplayFolder() string { return "this browser" }

// listReplays says of each name whether it is kept.
func (*Store) listReplays() (map[string]bool, error) {
	var names, values js.Value
	err := transact("readonly", func(kept, _ js.Value) { names, values = kept.Call("getAllKeys"), kept.Call("getAll") })
	if err != nil {
		return nil, err
	}
	names, values = names.Get("result"), values.Get("result")
	kept := map[string]bool{}
	for i := range names.Length() {
		kept[names.Index(i).String()] = values.Index(i).Truthy()
	}
	return kept, nil
}

// replayFile adds a part with each write.
type replayFile struct {
	name  string
	parts int
}

func (*Store) createReplay(name string) (io.WriteCloser, error) {
	return &replayFile{name: name}, transact("readwrite", func(kept, _ js.Value) { kept.Call("add", false, name) })
}

func (f *replayFile) Write(data []byte) (int, error) {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	f.parts++
	if err := transact("readwrite", func(_, parts js.Value) { parts.Call("put", array, []any{f.name, f.parts}) }); err != nil {
		return 0, err
	}
	return len(data), nil
}

func (*replayFile) Close() error { return nil }

func partsOf(name string) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", []any{name, 0}, []any{name, math.MaxInt32})
}

// readParts gives an array of byte arrays.
func readParts(name string) (js.Value, error) {
	var request js.Value
	if err := transact("readonly", func(_, parts js.Value) { request = parts.Call("getAll", partsOf(name)) }); err != nil {
		return js.Value{}, err
	}
	return request.Get("result"), nil
}

// OpenReplay reads one of Replays.
func (*Store) OpenReplay(name string) (io.ReadCloser, error) {
	parts, err := readParts(name)
	if err != nil {
		return nil, err
	}
	var whole bytes.Buffer
	for i := range parts.Length() {
		part := make([]byte, parts.Index(i).Length())
		js.CopyBytesToGo(part, parts.Index(i))
		whole.Write(part)
	}
	return io.NopCloser(&whole), nil
}

// KeepReplay takes a replay out of the rotation for good.
func (*Store) KeepReplay(name string) error {
	return transact("readwrite", func(kept, _ js.Value) { kept.Call("put", true, name) })
}

// DeleteReplay deletes a replay, even a kept one.
func (*Store) DeleteReplay(name string) error {
	return transact("readwrite", func(kept, parts js.Value) {
		kept.Call("delete", name)
		parts.Call("delete", partsOf(name))
	})
}

func (st *Store) dropRecording(name string) error { return st.DeleteReplay(name) }

// DownloadReplay hands a replay to the browser, to save as a file.
func (*Store) DownloadReplay(name string) error {
	const patience = 60_000 // milliseconds for the browser to take the bytes
	parts, err := readParts(name)
	if err != nil {
		return err
	}
	urls := js.Global().Get("URL")
	url := urls.Call("createObjectURL", js.Global().Get("Blob").New(parts, map[string]any{"type": "application/octet-stream"}))
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	js.Global().Call("setTimeout", urls.Get("revokeObjectURL"), patience, url)
	return nil
}
