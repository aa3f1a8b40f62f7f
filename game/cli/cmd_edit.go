//go:build !js

package cli

import "ringout/game"

type editCmd struct {
	File string `arg:"" optional:"" help:"A .tmx or .tmj file, saved as you go, or a map's link."`
	assetsFlag
	windowFlags
}

func (c *editCmd) Run(console *Console) error {
	start, err := game.Edit(c.File)
	if err != nil {
		return err
	}
	launch, err := game.NewLaunch(console.Say, c.Assets, "")
	if err != nil {
		return err
	}
	return c.openWindow(console, launch, start)
}
