package lobby

import (
	"slices"

	"ringout/input"
	"ringout/scenes/screen"
	"ringout/scenes/seating"
	"ringout/sim/lobby"
)

func (l *Screen) onPhone(ctx *screen.Context, card lobby.Card) bool {
	return l.mine(card) && ctx.Hub.IsPhone(l.controllerOf(card).device)
}

// updatePhones seats the phones that come, takes the names that are typed on them, and tells each whose it is.
func (l *Screen) updatePhones(ctx *screen.Context) {
	if !l.state.Chosen() {
		return
	}
	l.phones.Update(ctx, l)
	for _, card := range l.state.People() {
		if !l.onPhone(ctx, card) || !seating.Listening(ctx) {
			continue
		}
		d := l.controllerOf(card).device
		if name, typed := ctx.Hub.PlayerName(d); typed {
			l.rename(ctx, card.ID, name)
			keepLook(ctx, name, card)
		}
		seating.ShowSeat(ctx, d, &card.Seat)
	}
}

// SeatPhone implements seating.Screen.
func (l *Screen) SeatPhone(ctx *screen.Context, d input.Device) {
	if !slices.Contains(l.taken(nil), d) {
		l.join(ctx, d)
	}
}

// DropPhones implements seating.Screen.
func (l *Screen) DropPhones(ctx *screen.Context) {
	for _, card := range l.room.State().People() {
		if l.onPhone(ctx, card) {
			_ = l.room.Send(lobby.Remove{Card: card.ID}) // a room that has been lost needs no telling
		}
	}
	l.state = l.room.State()
}

// Close implements screen.Closer.
func (l *Screen) Close(ctx *screen.Context) { l.phones.Close(ctx, l) }
