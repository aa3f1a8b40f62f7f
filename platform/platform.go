// Package platform is the one home of the facilities that the game asks of a browser
// or a desktop: the clipboard, full screen, files, the page's address and its history.
// Any of them may be missing, refuse or throw, so each function here returns an error
// or does nothing, and none ends the game. It knows nothing of the game itself.
//
// What Ebitengine and oto call by themselves is guarded in game/web/page/guards.js.
package platform

import (
	"io"
	"time"
)

// File is a file that the player has dropped on the window, or chosen with PickFile.
type File struct {
	Name     string
	IsFolder bool
	Open     func() (io.ReadCloser, error)
}

// clipboardTimeout is the longest that a frame waits for the clipboard.
const clipboardTimeout = time.Second
