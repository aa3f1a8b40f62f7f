package gauntlet

import (
	"ringout/input"
	"ringout/scenes/screen"
	"ringout/scenes/seating"
)

// UpdateBackground seats a phone that comes, takes the names that are typed on phones, and tells each whose it is.
func (s *Screen) UpdateBackground(ctx *screen.Context) {
	s.phones.Update(ctx, s)
	for _, card := range s.room.State().People() {
		d := s.devices[card.ID.Slot]
		if name, typed := ctx.Hub.PlayerName(d); typed {
			s.rename(ctx, card.ID.Slot, name)
		}
		seating.ShowSeat(ctx, d, &card.Seat)
	}
}

// SeatPhone implements seating.Screen.
func (s *Screen) SeatPhone(ctx *screen.Context, d input.Device) {
	if !s.paired() && d != s.devices[0] {
		s.join(ctx, d)
	}
}

// DropPhones implements seating.Screen.
func (s *Screen) DropPhones(ctx *screen.Context) {
	if ctx.Hub.IsPhone(s.devices[0]) || s.paired() && ctx.Hub.IsPhone(s.devices[1]) {
		s.seatFirst(ctx, input.KeyboardMouse)
	}
}

// Close implements screen.Closer.
func (s *Screen) Close(ctx *screen.Context) { s.phones.Close(ctx, s) }

// goBack asks first if that would send phones away, as it does unless a lobby lies beneath.
func (s *Screen) goBack(ctx *screen.Context) {
	seaters := 0
	screen.Each(ctx, func(seating.Screen) { seaters++ })
	if seaters > 1 {
		ctx.Pop()
	} else {
		seating.ConfirmLeaving(ctx, "Leave the gauntlet?", ctx.Pop)
	}
}
