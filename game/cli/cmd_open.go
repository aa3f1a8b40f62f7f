//go:build !js

package cli

import (
	"io"
	"os"
	"path/filepath"

	"ringout/game"
	"ringout/scenes"
	"ringout/scenes/replays"
)

// openCmd is `ringout FILE.ringout`, as a file manager runs it. Nobody reads its
// standard error, so the window tells of any fault, as it does for a dropped file.
type openCmd struct {
	File string `arg:"" help:"The replay."`
	windowFlags
}

func (c *openCmd) Run(console *Console) error {
	launch, err := game.NewLaunch(console.Say, nil, "")
	if err != nil {
		return err
	}
	return c.openWindow(console, launch, func(app *scenes.App) error {
		replays.OpenFile(app.Context(), filepath.Base(c.File), func() (io.ReadCloser, error) { return os.Open(c.File) })
		return nil
	})
}
