package game

import (
	"context"
	"syscall/js"

	"ringout/game/net/protocol"
	"ringout/game/store"
	"ringout/platform"
	"ringout/scenes"
	"ringout/scenes/online"
	"ringout/scenes/screen"
	"ringout/sim/lobby"
)

// findNearby finds none, since a page cannot ask its network.
func findNearby(context.Context, func(protocol.Server)) {}

func pageServer() protocol.Server {
	server, _ := protocol.ParseServer(js.Global().Get("location").Get("href").String())
	return server
}

// JoinFromPage joins a room on the server that the page came from.
func JoinFromPage(app *scenes.App, code string) error {
	n := Network(store.Open())
	person := app.Context().Profiles.ForRoom(app.Settings().Name)
	conn, err := n.Join(code, pageServer().String(), []lobby.Profile{person})
	if err == nil {
		online.Enter(app.Context(), n, conn)
	}
	return err
}

// newPhones gives none, since a page cannot listen.
func newPhones() (screen.PhoneServer, phonePoller) { return nil, nil }

// showRoom puts a room's code in the address bar, so that reloading the page comes back to it.
func showRoom(address protocol.Address) {
	if address.Server == pageServer() {
		platform.SetQuery("room", string(address.Code))
	}
}
