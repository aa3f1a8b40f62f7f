package online

import (
	"ringout/render/geom"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim/lobby"
)

// Toolbar implements lobbyscreen.Remote: what any member can do between matches.
func (r *room) Toolbar(ctx *screen.Context, area geom.Rect) {
	u, state := ctx.UI, r.conn.State()
	columns, rows := 4, 1
	if area.H() > 2*u.TouchSize(ui.Row) {
		columns, rows = 2, 2
	}
	cell := func(i int) geom.Rect { return ui.Inset(ui.Cell(area, columns, rows, i), 1, 0) }
	u.Group(0)
	u.Lock(state.CardsHeld(r.conn.Me()) == 0)
	if u.Button(cell(0), "ready", r.readyLabel(u, state)) {
		r.toggleReady(ctx)
	}
	if u.Button(cell(1), "vote", "Vote on map") {
		r.lobby.Vote(ctx)
	}
	u.Lock(false)
	label := "Chat"
	if r.unread > 0 {
		label = u.Numbers("Chat (%d)", r.unread)
	}
	if u.Button(cell(2), "chat", label) {
		r.openChat(ctx, false)
	}
	label = "Private room"
	if state.Locked {
		label = "Locked room"
	} else if state.Public {
		label = "Public room"
	}
	if u.Button(cell(3), "members", label) {
		ctx.Push(&members{r})
	}
}

func (r *room) readyLabel(u *ui.UI, state lobby.State) string {
	if me, _ := state.Member(r.conn.Me()); me.Ready {
		ready, of := state.Readiness()
		return u.Numbers("%d of %d ready", ready, of)
	}
	return "Ready"
}

func (r *room) toggleReady(ctx *screen.Context) {
	me, _ := r.conn.State().Member(r.conn.Me())
	r.send(ctx, lobby.SetReady{Ready: !me.Ready})
}
