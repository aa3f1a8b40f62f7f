package game

import (
	"ringout/assets"
	"ringout/platform"
	"ringout/scenes/editor"
	"ringout/scenes/mods"
	"ringout/scenes/replays"
	"ringout/scenes/screen"
)

// openFile opens any file that was dropped on the window or picked in this frame, by its kind.
func openFile(ctx *screen.Context, maps *editor.Host, packs *mods.Manager) {
	switch file := platform.OpenedFile(); {
	case file == nil:
	case file.IsFolder || assets.IsPartOfPack(file.Name):
		ctx.Notify("This cannot be opened by itself", "If "+file.Name+" belongs to a mod, drop one zip "+
			"of the mod's folder. The game also opens a map (.tmx or .tmj) and a replay (.ringout).")
	case assets.IsMapFile(file.Name):
		maps.OpenFile(ctx, file.Name, file.Open)
	case assets.IsPack(file.Name):
		packs.OpenFile(ctx, file.Name, file.Open)
	default:
		replays.OpenFile(ctx, file.Name, file.Open)
	}
}
