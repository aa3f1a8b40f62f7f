package online

import (
	"ringout/render/ui"
	lobbyscreen "ringout/scenes/lobby"
	"ringout/scenes/screen"
	"ringout/sim/lobby"
)

// offerExits keeps the ways out of the results up to date, as hosts come and go.
func (r *room) offerExits(ctx *screen.Context) {
	exits, state := &r.match.Exits, r.conn.State()
	if exits.Back.Do == nil {
		exits.Back = lobbyscreen.Return(ctx)
	}
	connected := r.status.Err == nil && !r.status.Reconnecting
	if !connected || !state.MayStart(r.conn.Me()) {
		exits.Rematch = nil
	} else if exits.Rematch == nil {
		exits.Rematch = func() { r.send(ctx, lobby.Start{Options: r.conn.State().Options}) }
	}
	exits.Note = r.awaited(ctx.UI, state)
	switch me := r.conn.Me(); {
	case !connected || state.Host() != me && state.CardsHeld(me) == 0:
		exits.Onward = nil
	case state.Host() == me:
		exits.Onward = r.hostExits(ctx)
	default:
		exits.Onward = r.guestExits(ctx, state)
	}
}

// awaited is what the next match waits for, unless that is this player.
func (r *room) awaited(u *ui.UI, state lobby.State) string {
	switch {
	case r.status.Err != nil:
		return "The room is lost"
	case r.status.Reconnecting:
		return "Reconnecting…"
	case r.status.StartsIn > 0:
		return u.Numbers("Next match in %d", r.status.StartsIn)
	case !state.MayStart(r.conn.Me()):
		return "Waiting for the host"
	}
	return ""
}

// hostExits are the host's ways on from the results.
func (r *room) hostExits(ctx *screen.Context) []screen.Action {
	if r.onward.host == nil {
		r.onward.host = r.lobby.Onward(ctx)
	}
	return r.onward.host
}

// guestExits are those of a guest with a seat.
func (r *room) guestExits(ctx *screen.Context, state lobby.State) []screen.Action {
	if r.onward.guest == nil {
		r.onward.guest = []screen.Action{
			{ID: "ready", Do: func() { r.toggleReady(ctx) }},
			{ID: "vote", Label: "Vote on map", Do: func() { r.lobby.Vote(ctx) }},
		}
	}
	r.onward.guest[0].Label = r.readyLabel(ctx.UI, state)
	return r.onward.guest
}
