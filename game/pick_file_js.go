package game

import (
	"ringout/platform"
	"ringout/scenes/files"
	"ringout/scenes/screen"
)

// filePicker is what a screen's Open button does. A browser shows its own chooser, and the file comes as a drop does.
func filePicker(string, func(name string) bool, files.Opener) func(*screen.Context) {
	return func(*screen.Context) { platform.PickFile() }
}
