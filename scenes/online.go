package scenes

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/sim"
)

// Network is how the screens reach rooms. No method waits for an answer: an
// error is about what the player typed, and the rest is told by the Visit.
type Network interface {
	// Server is the address to suggest: the page's own, or the last one used.
	Server() string
	// Host opens a room on a server.
	Host(server string, players []sim.Seat) (Visit, error)
	// Join enters the room of a link, or of a code on server.
	Join(codeOrLink, server string, players []sim.Seat) (Visit, error)
}

// Desktop is a Network that can do what a page in a browser cannot.
type Desktop interface {
	// HostNearby opens a room on this machine, for the local network.
	HostNearby(players []sim.Seat) (Visit, error)
	// Paste gives the start of the clipboard's text, as one line.
	Paste() (string, error)
}

// OnlineDoor is the title screen's way to the Host and Join screen.
func OnlineDoor(network Network) Door {
	return Door{"Online", "Host a room and send its link, or join a friend's", func(a *App) {
		o, first := &online{network: network, server: network.Server()}, "Open a room"
		if o.server == "" {
			first = "Host on this network"
		}
		a.push(o).page.Select(first)
	}}
}

// online is where a room is hosted or joined.
type online struct {
	network      Network
	server, code string
}

const longestAddress = 200

func (*online) name() string { return "online" }

func (o *online) update(a *App) {
	u := &a.ui
	body, back := u.Sheet("Play online", 880)
	var who, host, join geom.Rect
	if u.Tall() {
		body = ui.Middle(body, body.W(), 680)
		who, host = ui.Top(&body, 118), ui.Top(&body, 280)
		join = body
	} else {
		body = ui.Middle(body, body.W(), 370)
		who = ui.Top(&body, 72)
		host, join = ui.Cell(body, 2, 1, 0), ui.Cell(body, 2, 1, 1)
	}
	o.who(a, who)
	o.hostCard(a, host)
	o.joinCard(a, join)
	if back {
		a.pop()
	}
}

func (o *online) who(a *App, r geom.Rect) {
	u, columns, rows := &a.ui, 2, 1
	if u.Tall() {
		columns, rows = 1, 2
	}
	u.Card(r)
	r = ui.Inset(r, 14, 14)
	a.field(ui.Cell(r, columns, rows, 0), "Name", &a.settings.Name, longestName)
	a.field(ui.Cell(r, columns, rows, 1), "Server", &o.server, longestAddress)
}

// heading starts a card, and gives the room that is left on it.
func heading(u *ui.UI, r geom.Rect, title, about string) geom.Rect {
	u.Card(r)
	r = ui.Inset(r, 16, 14)
	u.Text(ui.Top(&r, 36), title, ui.Style{Size: 26, Colour: paint.Gold})
	u.Paragraph(r, about, ui.Style{Size: 15, Colour: paint.Mist})
	return r
}

// setOut gives what follows a try at reaching a room.
func setOut(a *App, arrival Arrival) func(Visit, error) {
	return func(visit Visit, err error) {
		if err != nil {
			a.Notify("No room was reached", sentence(err))
			return
		}
		a.Visit(visit, arrival)
	}
}

func (o *online) hostCard(a *App, r geom.Rect) {
	u, players := &a.ui, []sim.Seat{{Name: a.settings.Name}}
	desktop, native := o.network.(Desktop)
	about := "Open a room on the server, and send its link to your friends. They can join from a browser, even once the match is on."
	if native {
		about += " On one network you need no server."
	}
	r = heading(u, r, "Host", about)
	open := ui.Bottom(&r, 50)
	if native && u.Button(ui.Inset(ui.Bottom(&r, 46), 2, 2), "Host on this network") {
		setOut(a, Arrival{})(desktop.HostNearby(players))
	}
	if u.Primary(ui.Inset(open, 2, 2), "Open a room") {
		setOut(a, Arrival{})(o.network.Host(o.server, players))
	}
}

func (o *online) joinCard(a *App, r geom.Rect) {
	u := &a.ui
	r = heading(u, r, "Join", "Give the link that you were sent, or the code of a room on the server. Friends at this machine can sit down in the lobby.")
	buttons, row := ui.Bottom(&r, 50), ui.Inset(ui.Bottom(&r, 46), 0, 1)
	desktop, native := o.network.(Desktop)
	var paste geom.Rect
	if native {
		paste = ui.Inset(ui.Right(&row, 84), 2, 1)
	}
	joining := a.field(row, "Room", &o.code, longestAddress)
	if native && (u.Button(paste, "Paste") || pasting(a)) {
		if text, err := desktop.Paste(); err != nil {
			a.Toast(err.Error())
		} else {
			o.code = text
			a.top().page.Select("Join")
		}
	}
	if u.Primary(ui.Inset(ui.Cell(buttons, 2, 1, 0), 2, 2), "Join") || joining {
		setOut(a, Arrival{})(o.network.Join(o.code, o.server, []sim.Seat{{Name: a.settings.Name}}))
	}
	if u.Button(ui.Inset(ui.Cell(buttons, 2, 1, 1), 2, 2), "Watch") {
		setOut(a, Arrival{Watch: true})(o.network.Join(o.code, o.server, nil))
	}
}

// pasting reports whether Ctrl+V or Cmd+V has just been pressed.
func pasting(a *App) bool {
	return a.hub.Pressed("V") && slices.ContainsFunc(a.frame.Held, func(key input.Control) bool {
		return strings.HasPrefix(string(key), "Control") || strings.HasPrefix(string(key), "Meta")
	})
}

// sentence dresses an error for a dialog.
func sentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	return string(unicode.ToUpper(first)) + err.Error()[size:] + "."
}
