package online

import (
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
)

const (
	scrollBarWidth = 8
	// slowPing is the round trip, in milliseconds, above which a room's is shown as a warning.
	slowPing = 150
)

// roomList is the room browser: one page of a server's public rooms, after those on the local network.
type roomList struct {
	server   string
	page     int
	browser  Browser // nil while it is not on show
	previews screen.Previews
}

func (l *roomList) turnTo(server string, page int) {
	l.close()
	l.server, l.page = server, page
}

func (l *roomList) close() {
	if l.browser != nil {
		l.browser.Close()
		l.browser = nil
	}
}

// update shows the list, and gives the link of a room that is chosen.
func (l *roomList) update(ctx *screen.Context, network Network, r geom.Rect) (chosen string) {
	u := ctx.UI
	if l.browser == nil {
		l.browser, l.previews = network.Browse(l.server, l.page), screen.Previews{}
	}
	list := l.browser.List()
	if len(list.Rooms) == 0 {
		about := ui.Middle(r, r.W()-40, 90)
		u.Paragraph(about, l.whyEmpty(list), ui.Style{Size: 17, Colour: paint.Mist, Align: paint.Centre})
	}
	var pager geom.Rect
	if list.Pages > 1 || l.page > 1 {
		pager = ui.Bottom(&r, u.TouchSize(34))
	}
	height := u.TouchSize(54)
	r.Max.X -= scrollBarWidth
	rows := u.Scroll(r, ui.Rows(len(list.Rooms), height))
	for i := range list.Rooms {
		if room := &list.Rooms[i]; l.row(ctx, ui.Top(&rows, height), room) {
			chosen = room.Link
		}
	}
	u.EndScroll()
	if pages := max(list.Pages, l.page); pages > 1 {
		if step := u.Choice(pager, "page", "Page", u.Numbers("%d of %d", l.page, pages)); step != 0 {
			l.turnTo(l.server, 1+ui.Wrap(l.page-1+step, pages))
		}
	}
	return chosen
}

func (l *roomList) whyEmpty(list RoomList) string {
	switch {
	case l.server == "":
		return "Rooms on your network appear here by themselves. Give a server to see its public rooms too."
	case list.Loading:
		return "Looking for rooms…"
	case list.Err != nil:
		return "No list of rooms comes from this server. Is its address right?"
	}
	return "No public room is open. Quick play opens one, with bots until people come."
}

func (l *roomList) row(ctx *screen.Context, r geom.Rect, room *ListedRoom) bool {
	u := ctx.UI
	u.Panel(r, 10, paint.Ink)
	chosen := u.Tile(r, ui.ID(room.Link), u.Join(room.ModeTitle, " on ", room.MapTitle)).Chosen()
	r = ui.Middle(ui.Inset(r, 6, 0), r.W(), 44)
	picture := ui.Left(&r, 70)
	if arena := findMap(ctx.Library.Maps(), room.Map); arena != nil {
		u.Picture(picture, l.previews.Of(arena))
	} else {
		u.Panel(picture, 6, paint.Slate)
		u.Text(picture, "?", ui.Style{Size: 24, Colour: paint.Mist, Align: paint.Centre})
	}
	figures, where := ui.Inset(ui.Right(&r, 150), 4, 0), "In the lobby"
	if room.Nearby {
		where = "Your network"
	} else if room.Playing {
		where = "Playing"
	}
	u.Text(ui.Cell(r, 1, 2, 0), room.ModeTitle, ui.Style{Size: 18})
	u.Text(ui.Cell(r, 1, 2, 1), room.MapTitle, ui.Style{Size: 15, Colour: paint.Mist})

	style := ui.Style{Size: 17, Colour: paint.Mint, Align: paint.Right}
	if !room.Open {
		style.Colour = paint.Gold
	}
	u.Text(ui.Cell(figures, 1, 2, 0), u.Numbers("%d of %d players", room.Players, room.Seats), style)
	style.Size, style.Colour = 14, paint.Mist
	if room.Ping > slowPing {
		style.Colour = paint.Gold
	}
	u.Text(ui.Cell(figures, 1, 2, 1), u.Join(where, ", ", u.Numbers("%d ms", room.Ping)), style)
	return chosen
}

func findMap(maps []sim.Map, name string) *sim.Map {
	for i := range maps {
		if maps[i].Name == name {
			return &maps[i]
		}
	}
	return nil
}
