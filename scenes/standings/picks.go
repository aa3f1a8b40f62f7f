package standings

import (
	"math"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
)

const (
	// settleSeconds is how long presses are ignored at first, since the buttons that fight also pick.
	settleSeconds = 0.35
	// lastChance is the seconds left at which a cursor counts as a pick, in time to reach a server.
	lastChance = 0.4

	timerHeight  = 30
	pickerHeight = 108
	loneHeight   = 230 // of the cards of someone who picks alone
	pickerLabel  = 66

	cardPadX, cardPadY    = 8, 6
	smallIcon, smallAbout = 28, 13 // on a card among several people's
)

// picker is a person here who has been offered perks.
type picker struct {
	Player
	cursor int
}

func (s *Screen) picksHeight(u *ui.UI) float64 {
	switch n := len(s.pickers); {
	case n == 0:
		return 0
	case n == 1 && u.Tall():
		return timerHeight + ui.Gap + ui.Rows(lobby.OfferSize, pickerHeight)
	case n == 1:
		return timerHeight + ui.Gap + loneHeight
	default:
		return timerHeight + ui.Gap + ui.Rows(n, pickerHeight)
	}
}

// picks lets everyone here pick at once, each with their own device. The pointer may pick for any.
func (s *Screen) picks(ctx *screen.Context, area geom.Rect) {
	u := ctx.UI
	area = ui.Middle(area, area.W(), s.picksHeight(u))
	s.timer(ctx, ui.Top(&area, timerHeight))
	for i := range s.pickers {
		p, r := &s.pickers[i], ui.Cell(area, 1, len(s.pickers), i)
		offer, open := s.round.OfferTo(p.Seat)
		if !open {
			continue
		}
		s.steer(ctx, p, offer)
		columns, rows := len(offer.Perks), 1
		if len(s.pickers) > 1 {
			s.label(ctx, ui.Left(&r, pickerLabel), p)
		} else if u.Tall() {
			columns, rows = rows, columns
		}
		u.Group(int(p.Seat) + 1)
		inside := ui.Inset(ui.Cell(r, columns, 1, 0), cardPadX, cardPadY)
		cramped := len(s.pickers) > 1 && !s.describesAll(u, inside, offer)
		for choice := range offer.Perks {
			cell, fill := ui.Cell(r, columns, rows, choice), describe
			if cramped {
				cell, fill = accordion(r, columns, choice, p.cursor)
			}
			s.card(ctx, cell, p, offer, choice, fill)
		}
	}
}

func (s *Screen) steer(ctx *screen.Context, p *picker, offer lobby.Offer) {
	intents := ctx.Hub.Menu(p.Device)
	step := ui.Step(intents, input.MenuLeft, input.MenuRight)
	if len(s.pickers) == 1 && ctx.UI.Tall() {
		step += ui.Step(intents, input.MenuUp, input.MenuDown)
	}
	switch {
	case s.age < settleSeconds:
	case intents.Has(input.MenuConfirm), !offer.Picked && s.round.PicksAreTimed() && s.secondsLeft() < lastChance:
		s.pick(ctx, p, p.cursor)
	case step != 0:
		p.cursor = min(max(p.cursor+step, 0), len(offer.Perks)-1)
		ctx.UI.Sound(ui.Moved)
	}
}

func (s *Screen) pick(ctx *screen.Context, p *picker, choice int) {
	p.cursor = choice
	// A pick is refused only when it is too late, and then the round is about to start.
	if s.Room.Send(lobby.Pick{Match: s.round.Number, Seat: p.Seat, Choice: choice}) == nil {
		ctx.UI.Sound(ui.Chosen)
	}
}

// timer says what to do, over a bar that runs out.
func (s *Screen) timer(ctx *screen.Context, r geom.Rect) {
	u := ctx.UI
	u.Panel(r, 10, paint.Ink)
	text := "Behind? Pick a perk!"
	switch {
	case !s.round.Picking():
		text = "Here we go!"
	case !s.round.PicksAreTimed():
		text = "Pick a perk!"
	default:
		left, colour := s.secondsLeft(), paint.Mint
		if left < 2 {
			colour = paint.Coral
		}
		share := geom.Clamp(left*sim.TickRate/float64(lobby.PickTime), 0.04, 1)
		u.Panel(geom.Rect{Min: r.Min, Max: r.At(share, 1)}, 10, colour.Fade(0.45))
		seconds := u.Numbers("%d", int(math.Ceil(max(left, 0))))
		u.Text(ui.Inset(r, 12, 0), seconds, ui.Style{Size: 20, Align: paint.Right})
	}
	u.Text(ui.Inset(r, 12, 0), text, ui.Style{Size: 18})
	if len(s.pickers) == 1 && !u.Touching() && s.round.Picking() {
		u.Hints(ui.Inset(r, 44, 3), paint.Right, 1, u.Hint(input.MenuConfirm, "Take"))
	}
}

// label says whose a row of cards is, and which button takes one.
func (s *Screen) label(ctx *screen.Context, r geom.Rect, p *picker) {
	u, seat := ctx.UI, s.seat(p.Seat)
	colour := paint.Seat(seat.Colour)
	u.Panel(r, 12, paint.Ink.Mix(colour, 0.25))
	r = ui.Inset(r, 4, 4)
	if key := ctx.Hub.MenuHint(p.Device, input.MenuConfirm); key != "" && r.H() > 80 {
		u.Hints(ui.Bottom(&r, 22), paint.Centre, 1, ui.Hint{Key: key})
	}
	u.Text(ui.Bottom(&r, 14), seat.Name, ui.Style{Size: 13, Align: paint.Centre})
	u.Picture(r, s.portrait(ctx, p.Seat))
}

func (s *Screen) card(ctx *screen.Context, r geom.Rect, p *picker, offer lobby.Offer, choice int, fill face) {
	u, perk := ctx.UI, s.perk(offer.Perks[choice])
	if u.Clicked(r, ui.ID(perk.Name), perk.Title) && s.age >= settleSeconds {
		s.pick(ctx, p, choice)
	}
	dealt := ui.Spring(geom.Ramp(s.age-0.05*float64(choice), 0, 0.25))
	r = r.Move(geom.V(0, 18*(1-dealt)))
	colour, taken := paint.Seat(s.seat(p.Seat).Colour), offer.Picked && offer.Choice == choice
	if taken {
		u.Panel(r, 14, paint.Ink.Mix(colour, 0.4))
	} else {
		u.Panel(r, 14, paint.Ink.Mix(paint.Slate, 0.25))
		u.Border(r, 14, 1.5, paint.Slate)
	}
	fill(ctx, ui.Inset(r, cardPadX, cardPadY), perk)
	if offer.Picked && !taken {
		u.Panel(r, 14, paint.Ink.Fade(0.6))
	}
	if taken || p.cursor == choice {
		u.Border(r, 14, 3.5, colour)
	}
}
