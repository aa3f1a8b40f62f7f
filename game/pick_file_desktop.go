//go:build !js

package game

import (
	"os"

	"ringout/game/store"
	"ringout/scenes/files"
	"ringout/scenes/screen"
)

// filePicker is what a screen's Open button does. On a desktop it shows the game's own chooser.
func filePicker(heading string, matches func(name string) bool, open files.Opener) func(*screen.Context) {
	home, _ := os.UserHomeDir() // with none, the chooser says that it cannot be read
	chooser := &files.Chooser{
		Heading: heading, Home: os.DirFS(home), Folder: store.DownloadsFolder, Matches: matches, Open: open,
	}
	return chooser.Show
}
