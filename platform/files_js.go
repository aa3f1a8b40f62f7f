package platform

import (
	"bufio"
	"context"
	"io"
	"sync"
	"syscall/js"

	"ringout/platform/jscall"
)

// PickFile opens the browser's file chooser; OpenedFile gives the choice. Call it in
// the frame of a click, tap or key press.
func PickFile() {
	_ = jscall.Try(func() { picker().Call("click") })
}

// picker accepts any file, since a phone greys out extensions that it does not know.
var picker = sync.OnceValue(func() js.Value {
	input := document.Call("createElement", "input")
	input.Set("type", "file")
	input.Set("hidden", true)
	document.Get("body").Call("append", input) // iOS sends no change to a detached input
	jscall.Listen(input, "change", func(js.Value) {
		takeFirst(input.Get("files"))
		input.Set("value", "") // so that the same file can be chosen again
	})
	return input
})

var opened *File

// OpenedFile returns the file that was dropped or picked since the last frame, or nil.
func OpenedFile() *File {
	listenForDrops()
	file := opened
	opened = nil
	return file
}

// guards.js keeps drops from Ebitengine, which panics on a file that is not on disk.
var listenForDrops = sync.OnceFunc(func() {
	jscall.Listen(window, "ringoutdrop", func(e js.Value) { takeFirst(e.Get("detail")) })
})

func takeFirst(files js.Value) {
	if files.Length() == 0 {
		return
	}
	const chunk = 1 << 20
	blob := files.Index(0)
	opened = &File{Name: blob.Get("name").String(), Open: func() (io.ReadCloser, error) {
		return io.NopCloser(bufio.NewReaderSize(&blobReader{blob: blob}, chunk)), nil
	}}
}

// blobReader reads a slice at a time, so that a huge file can be refused by its first bytes.
type blobReader struct {
	blob   js.Value
	offset int
}

func (r *blobReader) Read(p []byte) (int, error) {
	buffer, err := jscall.Await(context.Background(), func() js.Value {
		return r.blob.Call("slice", r.offset, r.offset+len(p)).Call("arrayBuffer")
	})
	if err != nil {
		return 0, err
	}
	n := copy(p, jscall.Bytes(buffer))
	if n == 0 {
		return 0, io.EOF
	}
	r.offset += n
	return n, nil
}
