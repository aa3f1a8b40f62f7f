package gauntlet

import (
	"cmp"
	"slices"

	"ringout/input"
	"ringout/render"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/sound"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/scenes/seating"
	"ringout/sim"
	"ringout/sim/lobby"
)

// send ignores a refusal. The only one is of a colour or a hat that the partner has, and the card then keeps its own.
func (s *Screen) send(commands ...lobby.Command) { _ = lobby.SendAll(s.room, commands...) }

func (s *Screen) card(slot uint8) lobby.CardID { return lobby.CardID{Member: s.room.Me(), Slot: slot} }

func (s *Screen) paired() bool { return len(s.room.State().People()) > 1 }

// seatFirst leaves only one player, as their profile has them.
func (s *Screen) seatFirst(ctx *screen.Context, d input.Device) {
	if s.paired() {
		s.send(lobby.Remove{Card: s.card(1)})
	}
	s.devices[0] = d
	onPhone, _ := ctx.Hub.PlayerName(d)
	s.rename(ctx, 0, cmp.Or(onPhone, ctx.Settings.Name))
}

// rename gives a card a name, and the hat and colour of any profile that has it.
func (s *Screen) rename(ctx *screen.Context, slot uint8, name string) {
	card := s.card(slot)
	s.send(lobby.Rename{Card: card, Name: name})
	if name == "" && slot == 0 {
		name = lobby.SoloName
	}
	if p := ctx.Profiles.Find(name); p != nil {
		s.send(lobby.SetHat{Card: card, Hat: p.Hat})
		s.send(lobby.SetColour{Card: card, Colour: p.Colour})
	}
}

func (s *Screen) playingDevices(ctx *screen.Context) []input.Device {
	switch {
	case s.paired():
		return slices.Clone(s.devices[:])
	case seating.Listening(ctx) && ctx.Hub.Connected(s.devices[0]): // the phones are in other hands
		return []input.Device{s.devices[0]}
	}
	return []input.Device{input.Anything}
}

func (s *Screen) joining(ctx *screen.Context) (input.Device, bool) {
	d, asks := ctx.Hub.Joining(s.devices[0])
	return d, asks && !s.paired()
}

// Intents leaves out the second player's device, which steers their own card, and the press by which it joins.
func (s *Screen) Intents(ctx *screen.Context) input.Intents {
	if _, joining := s.joining(ctx); joining {
		return 0
	}
	intents := ctx.Hub.Menu(input.Anything)
	if s.paired() {
		intents = intents&^ctx.Hub.Menu(s.devices[1]) | ctx.Hub.Menu(s.devices[0])
	}
	return intents
}

func (s *Screen) readDevices(ctx *screen.Context) {
	if d, joining := s.joining(ctx); joining {
		s.join(ctx, d)
		return
	}
	if !s.paired() {
		return
	}
	intents := ctx.Hub.Menu(s.devices[1]) &^ ctx.Hub.Menu(s.devices[0])
	switch step := ui.Step(intents, input.MenuLeft, input.MenuRight); {
	case !ctx.Hub.Connected(s.devices[0]):
		s.leave(ctx, 0)
	case intents.Has(input.MenuBack) || !ctx.Hub.Connected(s.devices[1]):
		s.leave(ctx, 1)
	case step != 0:
		s.stepCharacter(s.room.State().People()[1], step)
		ctx.UI.Sound(ui.Moved)
	}
}

func (s *Screen) join(ctx *screen.Context, d input.Device) {
	s.devices[1] = d
	s.send(lobby.Sit{Slot: 1})
	name, _ := ctx.Hub.PlayerName(d)
	s.rename(ctx, 1, name)
	ctx.Speaker.Cue(sound.Join)
}

// leave takes one of a pair away. The one who is left has the first place.
func (s *Screen) leave(ctx *screen.Context, slot uint8) {
	partner := s.room.State().People()[1]
	s.send(lobby.Remove{Card: partner.ID})
	if slot == 0 {
		s.devices[0] = s.devices[1]
		s.send(lobby.SetCharacter{Card: s.card(0), Character: partner.Seat.Character})
		s.rename(ctx, 0, partner.Profile.Name)
	}
	ctx.UI.Sound(ui.Backed)
}

func (s *Screen) character(card lobby.Card) (all []sim.Character, at int) {
	all = s.room.State().Content.Characters
	return all, slices.IndexFunc(all, func(c sim.Character) bool { return c.Name == card.Seat.Character })
}

func (s *Screen) stepCharacter(card lobby.Card, by int) {
	all, at := s.character(card)
	s.send(lobby.SetCharacter{Card: card.ID, Character: all[ui.Wrap(at+by, len(all))].Name})
}

func (s *Screen) challengers(ctx *screen.Context, r geom.Rect) {
	people := s.room.State().People()
	places := sim.MaxChallengers
	if ctx.UI.Touching() && !s.paired() && !slices.ContainsFunc(ctx.Hub.Devices(), input.Device.IsPad) {
		places = 1 // a phone has nothing for a partner to play on
	}
	for i, card := range people {
		s.challenger(ctx, ui.Cell(r, places, 1, i), card)
	}
	if len(people) < places {
		s.invitation(ctx, ui.Cell(r, places, 1, 1))
	}
}

func (s *Screen) challenger(ctx *screen.Context, r geom.Rect, card lobby.Card) {
	u, colour := ctx.UI, paint.Seat(card.Seat.Colour)
	all, at := s.character(card)
	u.Panel(r, 14, paint.Ink.Mix(colour, 0.15))
	u.Border(r, 14, 2, colour)
	r = ui.Inset(r, 6, 6)
	id := [...]ui.ID{"character", "partner"}[card.ID.Slot]
	row := ui.Bottom(&r, u.TouchSize(ui.Row))
	step, confirmed := u.Spinner(row, id, "Character", all[at].Title, func(in geom.Rect) {
		u.Text(in, all[at].Title, ui.Style{Size: 17, Align: paint.Centre})
	})
	if confirmed {
		step = 1
	}
	if step != 0 {
		s.stepCharacter(card, step)
	}
	size := u.TouchSize(28)
	leave := [...]ui.ID{"leave-first", "leave"}[card.ID.Slot]
	if s.paired() && u.IconButton(geom.R(r.Max.X-size, r.Min.Y, size, size), leave, "Leave", ui.Cross) {
		s.leave(ctx, card.ID.Slot)
	}
	u.Text(ui.Bottom(&r, 20), all[at].About, ui.Style{Size: 15, Colour: paint.Mist, Align: paint.Centre})
	u.Text(ui.Bottom(&r, 20), card.Seat.Name, ui.Style{Size: 17, Colour: colour, Align: paint.Centre})
	figure := render.FigureIn(&s.room.State().Content.Catalog, &card.Seat, &all[at], u.Age())
	u.Picture(ui.Inset(r, r.W()*0.12, 4), ctx.Pictures.Portrait(figure))
}

// invitation says what to press to take the second place. It is a button too, for the mouse and for fingers.
func (s *Screen) invitation(ctx *screen.Context, r geom.Rect) {
	const hintHeight = 26
	u := ctx.UI
	u.Panel(r, 14, paint.Ink.Fade(0.9))
	u.Border(r, 14, 2, paint.Slate)
	if ctx.Phones != nil {
		s.phones.Button(ctx, ui.Inset(ui.Bottom(&r, u.TouchSize(ui.Row)+12), 6, 6))
	}
	if u.Clicked(r, "join", "Join") {
		if d := ctx.Hub.Last(); d != s.devices[0] {
			s.join(ctx, d)
		} else {
			ctx.Toast("A second player needs a pad, or keys of their own.")
		}
	}
	hints := seating.AppendJoinHints(ctx, make([]ui.Hint, 0, 4), s.devices[:1])
	r = ui.Middle(ui.Inset(r, 8, 4), r.W(), ui.Rows(1+len(hints), hintHeight))
	seating.Invite(u, ui.Top(&r, hintHeight), ui.Style{Size: 17, Align: paint.Centre})
	for _, hint := range hints {
		if r.H() >= hintHeight-1 {
			u.Hints(ui.Top(&r, hintHeight), paint.Centre, 1, hint)
		}
	}
}
