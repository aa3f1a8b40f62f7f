//go:build !js

package platform

import (
	"errors"
	"io"
	"io/fs"
	"runtime"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
)

// OnWindows reports whether the machine runs Windows.
func OnWindows() bool { return runtime.GOOS == "windows" }

// CanFullscreen reports whether full screen is worth offering.
func CanFullscreen() bool { return true }

// OpenedFile returns the file that was dropped since the last frame, or nil.
func OpenedFile() *File {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		return &File{Name: "the dropped file", Open: func() (io.ReadCloser, error) { return nil, err }}
	}
	if len(entries) == 0 {
		return nil
	}
	name := entries[0].Name()
	open := func() (io.ReadCloser, error) { return dropped.Open(name) }
	return &File{Name: name, IsFolder: entries[0].IsDir(), Open: open}
}

// SetQuery sets one parameter of the page's address, or removes it if value is empty.
func SetQuery(_, _ string) {}

// Fragment is the part of the page's address from its #, as it was when the page was loaded.
func Fragment() string { return "" }

// SetMatch tells the page whether a match is open, and whether it is being played.
func SetMatch(_, _ bool) {}

// Copy puts text on the clipboard.
func Copy(text string) error {
	_, err := useClipboard(func() (string, error) { return "", clipboard.WriteAll(text) })
	return err
}

// Paste returns the clipboard's text.
func Paste() (string, error) {
	return useClipboard(func() (string, error) {
		text, err := clipboard.ReadAll()
		if err != nil {
			return "", errors.New("there is no text on the clipboard")
		}
		return text, nil
	})
}

// useClipboard bounds the wait: on Linux the text comes from whichever program owns
// it, and that one may hang.
func useClipboard(use func() (string, error)) (string, error) {
	if clipboard.Unsupported {
		return "", errors.New("the clipboard needs xclip, xsel or wl-clipboard")
	}
	type result struct {
		text string
		err  error
	}
	done := make(chan result, 1)
	go func() {
		text, err := use()
		done <- result{text, err}
	}()
	select {
	case r := <-done:
		return r.text, r.err
	case <-time.After(clipboardTimeout):
		return "", errors.New("the clipboard does not answer")
	}
}
