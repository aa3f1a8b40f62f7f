package game

import (
	"ringout/assets"
	"ringout/game/store"
	"ringout/scenes"
	"ringout/scenes/mods"
)

// addMods offers the player's packs on the title screen, and loads the content anew when they change.
func addMods(host *scenes.Host, saved *store.Store) *mods.Manager {
	packs := mods.NewManager(saved)
	packs.PickFile = filePicker("Open a pack", assets.IsPack, packs.OpenFile)
	host.Menu = append(host.Menu, packs.Entry())
	host.EachFrame = append(host.EachFrame, func(app *scenes.App) { packs.Update(app.Context(), app.Reload) })
	return packs
}
