package game

import (
	"runtime"
	"time"

	"ringout/assets"
	"ringout/game/store"
	"ringout/scenes"
	"ringout/scenes/gauntlet"
	"ringout/scenes/online"
	"ringout/scenes/title"
	"ringout/scenes/trials"
)

// NewHost wires the screens to what is stored, and to rooms. It opens no window,
// sound device or socket, so a test can play the whole game on it.
func NewHost(library *assets.Library, saved *store.Store, network online.Network) scenes.Host {
	const inPage = runtime.GOOS == "js"
	settings, damagedSettings := saved.LoadSettings()
	profiles, damagedProfiles := saved.LoadProfiles()
	progress, damagedProgress := saved.LoadProgress()
	best, damagedRuns := saved.LoadGauntlet()
	settings.Fullscreen = settings.Fullscreen && !inPage // a page may not start so
	host := scenes.Host{
		Library: library, Settings: settings, Save: saved.SaveSettings,
		Profiles: profiles, SaveProfiles: saved.SaveProfiles,
		Seed: NewSeed, CanQuit: !inPage, Concurrent: true, SaveGIF: saved.SaveGIF,
		Career: &trials.Career{Progress: progress, Store: saved},
		Solo:   []title.Entry{gauntlet.Item(gauntlet.Records{Best: best, Save: saved.SaveGauntlet, Now: time.Now})},
		Menu:   []title.Entry{online.Entry(network)},
	}
	if !inPage { // where any collection takes the frames' thread
		host.AfterDraw = newIdleCollector().afterDraw
	}
	AddReplays(&host, saved)
	packs := addMods(&host, saved) // first, so that the player's maps join a new library in the same frame
	maps := addEditor(&host, saved, network)
	host.EachFrame = append(host.EachFrame, func(app *scenes.App) { openFile(app.Context(), maps, packs) })
	notifyAtLaunch(&host, "Your settings could not be read", damagedSettings)
	notifyAtLaunch(&host, "Your profiles could not be read", damagedProfiles)
	notifyAtLaunch(&host, "Your medals could not be read", damagedProgress)
	notifyAtLaunch(&host, "Your gauntlet records could not be read", damagedRuns)
	return host
}

// notifyAtLaunch shows a message in the first frame, unless its text is empty.
func notifyAtLaunch(host *scenes.Host, heading, text string) {
	if text != "" {
		host.EachFrame = append(host.EachFrame, inFrame(1, func(app *scenes.App) { app.Notify(heading, text) }))
	}
}
