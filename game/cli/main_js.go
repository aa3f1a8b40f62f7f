package cli

import (
	"os"
	"strings"
	"syscall/js"

	"ringout/assets"
	"ringout/game"
	"ringout/scenes"
	"ringout/scenes/match"
)

// Main runs the game on the page that loaded it, as its address asks.
func Main() {
	if err := openPage(js.Global().Get("location").Get("search").String()); err != nil {
		js.Global().Call("ringoutStopped", "Ringout cannot go on: "+err.Error())
	}
}

func openPage(search string) error {
	lib, err := game.LoadInPage()
	if err != nil {
		return err
	}
	query, fault := ParseQuery(search)
	launch := game.Launch{Library: lib, Start: func(app *scenes.App) error {
		app.ShowWarnings()
		if fault == nil {
			fault = query.start(app, lib)
		}
		if fault != nil { // the game itself is sound, so it stays open
			app.Notify("This link cannot be played", strings.ReplaceAll(fault.Error(), "--", ""))
		}
		return nil
	}}
	if query.Trace {
		launch.Trace = os.Stdout // the console
	}
	return game.Open(launch)
}

func (q *Query) start(app *scenes.App, lib *assets.Library) error {
	if q.Room != "" {
		return game.JoinFromPage(app, q.Room)
	}
	if q.Trial != "" {
		return app.PlayTrial(q.Trial)
	}
	if !q.Play {
		return nil
	}
	room, err := q.Lobby(lib, 1)
	if err != nil {
		return err
	}
	return app.Play(room, match.Agents{}, q.Split)
}
