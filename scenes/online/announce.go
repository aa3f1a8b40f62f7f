package online

import (
	"ringout/scenes/screen"
	"ringout/sim/lobby"
)

func (r *room) announceHost(ctx *screen.Context, state lobby.State) {
	host := state.Host()
	if host == r.host {
		return
	}
	r.host = host
	if host == r.conn.Me() {
		ctx.Toast("You are the host now.")
	} else if card, seated := state.FirstCard(host); seated {
		ctx.Toast(card.Seat.Name + " is the host now.")
	}
}

// announceArrivals names the people who have come, unless the lobby is there to show their cards.
func (r *room) announceArrivals(ctx *screen.Context, state lobby.State) {
	for _, card := range state.People() {
		if card.ID.Member > r.known && ctx.Top() != r.lobby {
			ctx.Toast(card.Seat.Name + " has joined.")
		}
	}
	r.known = state.LastID
}

// welcome is what someone who is brought into a match should know, if anything.
func (r *room) welcome(m *Match, first bool) string {
	state, me := r.conn.State(), r.conn.Me()
	card, seated := state.FirstCard(me)
	switch {
	case !seated && state.Full():
		return "Every seat is taken, so you are watching."
	case seated && len(m.SeatsOf(me)) == 0 && m.Setup.Series.On():
		return "You play from the next round."
	case seated && len(m.SeatsOf(me)) == 0:
		return "It is too late to join this match. You play in the next."
	case seated && first && card.Profile.Name == "":
		return "You are " + card.Seat.Name + ". Give your name in Settings."
	}
	return ""
}
