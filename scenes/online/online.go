// Package online is the screens for finding, hosting, joining and running a room. It knows
// no socket: the program hands it a Network.
package online

import (
	"strings"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/scenes/title"
	"ringout/sim/lobby"
)

// Entry is the title screen's way to the Online screen.
func Entry(network Network) title.Entry {
	open := func(ctx *screen.Context) {
		o, first := &online{network: network, servers: network.Servers()}, ui.ID("host-on-this-network")
		if len(o.servers) > 0 {
			o.server, first = o.servers[0], "quick-play"
		}
		o.rooms.turnTo(o.server, 1)
		ctx.Push(o).Select(first)
	}
	const about = "Quick play with strangers, or a room for your friends"
	return title.Entry{ID: "online", Label: "Online", About: about, Open: open}
}

// online is where a room is found, hosted or joined.
type online struct {
	network      Network
	servers      []string
	server, code string
	rooms        roomList
}

const (
	longestAddress = 200
	padding        = 10
	formRows       = 5
	// captionHeight is that of the words over each part of the form, where there is room for them.
	captionHeight = 50
)

func (*online) Name() string { return "online" }

// UpdateBackground stops looking for rooms as soon as another screen covers this one.
func (o *online) UpdateBackground(ctx *screen.Context) {
	if ctx.Top() != o {
		o.rooms.close()
	}
}

func (o *online) Close(*screen.Context) { o.rooms.close() }

func (o *online) Update(ctx *screen.Context) {
	u := ctx.UI
	body, back := u.Sheet("Play online", 1100)
	row := u.TouchSize(42)
	least := ui.Rows(formRows, row) + 2*padding
	captions := 2.0 * (captionHeight + ui.Gap)
	var form geom.Rect
	if u.Tall() {
		if ctx.Frame.Handheld {
			captions = 0
		}
		form = ui.Bottom(&body, least+captions)
	} else {
		body = ui.Middle(body, body.W(), least+captions+2*padding)
		form = ui.Right(&body, body.W()*0.46)
	}
	if !ctx.Page().Selects("server") && o.server != o.rooms.server { // an address half typed is never asked
		o.rooms.turnTo(o.server, 1)
	}
	o.publicCard(ctx, body, row)
	o.form(ctx, form, row)
	if back {
		ctx.Pop()
	}
}

// enter follows a try at reaching a room.
func (o *online) enter(ctx *screen.Context) func(Connection, error) {
	return func(conn Connection, err error) {
		if err != nil {
			notifyUnreached(ctx, err)
			return
		}
		Enter(ctx, o.network, conn)
	}
}

// hasServer reports whether one is given, and otherwise asks for it.
func (o *online) hasServer(ctx *screen.Context) bool {
	if strings.TrimSpace(o.server) != "" {
		return true
	}
	ctx.Toast("That needs a server. Type its address, or host on this network.")
	ctx.Page().Select("server")
	return false
}

func onePerson(ctx *screen.Context) []lobby.Profile {
	return []lobby.Profile{ctx.Profiles.ForRoom(ctx.Settings.Name)}
}

// card draws one, and gives the room on it.
func card(u *ui.UI, r geom.Rect) geom.Rect {
	u.Card(r)
	return ui.Inset(r, padding, padding)
}

// column is the ith of some buttons side by side.
func column(r geom.Rect, columns, i int) geom.Rect { return ui.Inset(ui.Cell(r, columns, 1, i), 1, 0) }

func (o *online) publicCard(ctx *screen.Context, r geom.Rect, row float64) {
	u := ctx.UI
	r = card(u, r)
	if u.Primary(ui.Inset(ui.Top(&r, max(row, 52)), 2, 0), "quick-play", "Quick play") && o.hasServer(ctx) {
		o.enter(ctx)(o.network.Quick(o.server, onePerson(ctx)))
	}
	if link := o.rooms.update(ctx, o.network, r); link != "" {
		o.enter(ctx)(o.network.Join(link, "", onePerson(ctx)))
	}
}

// form is who the player is, and the ways to a room among friends.
func (o *online) form(ctx *screen.Context, r geom.Rect, row float64) {
	u := ctx.UI
	r = card(u, r)
	spare := (r.H()-ui.Rows(formRows, row))/2 - ui.Gap
	caption := func(title, about string) {
		if spare < captionHeight/2 {
			return
		}
		area := ui.Top(&r, spare)
		area = ui.Inset(ui.Bottom(&area, captionHeight/2), 8, 0)
		u.Text(ui.Left(&area, 56), title, ui.Style{Size: 22, Colour: paint.Gold})
		u.Text(area, about, ui.Style{Size: 14, Colour: paint.Mist})
	}
	ctx.Field(ui.Top(&r, row), "name", "Name", &ctx.Settings.Name, lobby.MaxName)
	o.serverRow(ctx, ui.Top(&r, row))
	caption("Host", "Open a room, and send its link to your friends")
	o.hostRow(ctx, ui.Top(&r, row))
	caption("Join", "Give the link or the code that you were sent")
	o.joinRows(ctx, ui.Top(&r, row), ui.Top(&r, row))
}

func (o *online) serverRow(ctx *screen.Context, r geom.Rect) {
	var recent geom.Rect
	if len(o.servers) > 1 {
		recent = ui.Inset(ui.Right(&r, 96), 1, 0)
	}
	if ctx.Field(r, "server", "Server", &o.server, longestAddress) {
		ctx.Page().Select("quick-play")
	}
	if len(o.servers) > 1 && ctx.UI.Button(recent, "recent", "Recent") {
		o.server = ui.Cycle(o.servers, o.server, 1)
	}
}

func (o *online) hostRow(ctx *screen.Context, r geom.Rect) {
	u := ctx.UI
	desktop, native := o.network.(Desktop)
	var nearby geom.Rect
	if native {
		nearby = ui.Inset(ui.Right(&r, r.W()*0.58), 1, 0)
	}
	if u.Button(ui.Inset(r, 1, 0), "open-a-room", "Open a room") && o.hasServer(ctx) {
		o.enter(ctx)(o.network.Host(o.server, onePerson(ctx)))
	}
	if native && u.Button(nearby, "host-on-this-network", "Host on this network") {
		o.enter(ctx)(desktop.HostNearby(onePerson(ctx)))
	}
}

func (o *online) joinRows(ctx *screen.Context, row, buttons geom.Rect) {
	u := ctx.UI
	desktop, native := o.network.(Desktop)
	var paste geom.Rect
	if native {
		paste = ui.Inset(ui.Right(&row, 96), 1, 0)
	}
	joining := ctx.Field(row, "room", "Room", &o.code, longestAddress)
	pasted := ctx.Hub.Pasted(longestAddress)
	if native && u.Button(paste, "paste", "Paste") {
		var err error
		if pasted, err = desktop.Paste(); err != nil {
			ctx.Toast(err.Error())
		}
	}
	if pasted != "" {
		o.code = pasted
		ctx.Page().Select("join")
	}
	if u.Button(column(buttons, 2, 0), "join", "Join") || joining {
		o.enter(ctx)(o.network.Join(o.code, o.server, onePerson(ctx)))
	}
	if u.Button(column(buttons, 2, 1), "watch", "Watch") {
		o.enter(ctx)(o.network.Join(o.code, o.server, nil))
	}
}
