package game

import (
	"cmp"

	"ringout/assets"
	"ringout/game/store"
	"ringout/platform"
	"ringout/scenes"
	"ringout/scenes/editor"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/online"
)

func newEditor(maps editor.Store, network online.Network) *editor.Host {
	page := func() string { return cmp.Or(network.Servers()...) }
	host := &editor.Host{Store: maps, Copy: platform.Copy, Page: page}
	host.PickFile = filePicker("Open a map", assets.IsMapFile, host.OpenFile)
	return host
}

// addEditor offers the editor on the title screen, keeps the player's maps in the
// library however that is replaced, and plays a map that is in the page's address.
func addEditor(host *scenes.Host, saved *store.Store, network online.Network) *editor.Host {
	maps := newEditor(saved, network)
	host.Menu = append(host.Menu, maps.Entry())
	var withMaps *assets.Library
	host.EachFrame = append(host.EachFrame, func(app *scenes.App) {
		if ctx := app.Context(); ctx.Library != withMaps {
			ctx.Library = editor.AddMaps(ctx.Library, saved.UnloadedMaps())
			withMaps = ctx.Library
		}
	})
	if link := platform.Fragment(); mapdoc.IsLink(link) {
		open := func(app *scenes.App) { maps.OpenLink(app.Context(), link) }
		host.EachFrame = append(host.EachFrame, inFrame(1, open))
	}
	return maps
}
