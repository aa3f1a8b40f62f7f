package online

import (
	"strings"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim/lobby"
)

// Ping implements lobbyscreen.Remote.
func (r *room) Ping(member lobby.MemberID) int { return r.status.Pings[member] }

// StartsIn implements lobbyscreen.Remote.
func (r *room) StartsIn() int { return r.status.StartsIn }

// Banner implements lobbyscreen.Remote: the room's code and link, and how the connection is doing.
func (r *room) Banner(ctx *screen.Context, area geom.Rect) {
	u := ctx.UI
	u.Card(area)
	area = ui.Inset(area, 8, 8)
	area.Min.X += 8
	if u.Button(ui.Right(&area, area.H()*1.5+56), "copy-link", "Copy link") {
		if err := r.conn.CopyLink(); err != nil {
			ctx.Notify("Send this link", r.status.Link+"\n"+screen.Sentence(err))
		} else {
			ctx.Toast("Link copied. Send it to your friends.")
		}
	}
	if u.GlyphButton(ui.Right(&area, area.H()), "qr-code", "QR code", ui.Scan) {
		ctx.ShowLink("Scan to join", r.status.Link, "Point a phone's camera at this code, to join the room from there.")
	}
	const codeSize = 22
	code := ui.Left(&area, min(180, area.W()*0.45))
	fits := min(code.W()/u.Width(r.status.Code, codeSize), 1) // a code may be all wide letters
	u.Text(code, r.status.Code, ui.Style{Size: codeSize * fits, Colour: paint.Gold})

	health, colour := u.Numbers("Ping %d ms", r.status.Ping), paint.Mint
	if r.status.Reconnecting {
		health, colour = "Reconnecting…", paint.Gold
	} else if watchers := r.conn.State().Watchers(); watchers > 0 {
		health = u.Numbers("Ping %d ms, %d watching", r.status.Ping, watchers)
	}
	// The code is beside it, so the server is all that is left to tell of the link.
	server, _, _ := strings.Cut(r.status.Link, "/?")
	area = ui.Middle(area, area.W(), 44)
	u.Text(ui.Cell(area, 1, 2, 0), strings.TrimPrefix(server, "http://"), ui.Style{Size: 14})
	u.Text(ui.Cell(area, 1, 2, 1), health, ui.Style{Size: 13, Colour: colour})
}
