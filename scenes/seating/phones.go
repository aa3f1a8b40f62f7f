package seating

import (
	"slices"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
)

// Screen is one that seats phones. The game listens for them no longer than one is open.
type Screen interface {
	screen.Screen
	// SeatPhone is called once for each phone that comes. It need not give it a seat.
	SeatPhone(ctx *screen.Context, d input.Device)
	// DropPhones takes every phone's seat away.
	DropPhones(ctx *screen.Context)
}

// Phones is what one Screen knows of the phones. Its zero value is ready.
type Phones struct {
	listening bool
	offered   [input.MaxPads]int // the ID of the phone in each slot that was last offered a seat
}

// Listening reports whether phones are let in.
func Listening(ctx *screen.Context) bool { return ctx.Phones != nil && ctx.Phones.Listening() }

// Open is for a screen that opens. Phones that are in already must ask it for a seat, as pads do.
func (p *Phones) Open(ctx *screen.Context) {
	*p = Phones{}
	for i := range p.offered {
		if d := input.Pad(i); ctx.Hub.IsPhone(d) {
			p.offered[i] = ctx.Hub.PhoneID(d)
		}
	}
}

// Update offers each phone a seat as it comes, or once s shows again. Call it in every frame.
func (p *Phones) Update(ctx *screen.Context, s Screen) {
	if p.listening && !Listening(ctx) {
		s.DropPhones(ctx)
	}
	p.listening = Listening(ctx)
	code, scanning := ctx.Top().(*codeScreen)
	if showing := ctx.Top() == s || scanning && code.phones == p; !showing || !p.listening {
		return
	}
	for i := range p.offered {
		if d := input.Pad(i); ctx.Hub.IsPhone(d) && ctx.Hub.Connected(d) && ctx.Hub.PhoneID(d) != p.offered[i] {
			p.offered[i] = ctx.Hub.PhoneID(d)
			s.SeatPhone(ctx, d)
		}
	}
}

// Close is for a screen that has closed. The phones are sent away, unless another lies under it.
func (p *Phones) Close(ctx *screen.Context, s Screen) {
	if p.listening || Listening(ctx) {
		s.DropPhones(ctx)
	}
	if _, another := screen.Find[Screen](ctx); !another && Listening(ctx) {
		ctx.Phones.Stop()
	}
}

// ShowSeat has a device that is a phone show a seat's name and colour, in this frame.
func ShowSeat(ctx *screen.Context, d input.Device, seat *sim.Seat) {
	if ctx.Hub.IsPhone(d) {
		ctx.Hub.SetOwner(d, input.PhoneOwner{Name: seat.Name, Colour: paint.Seat(seat.Colour).RGB()})
	}
}

// owners appends those of the phones that have seats.
func owners(hub *input.Hub, list []input.PhoneOwner) []input.PhoneOwner {
	for i := range input.MaxPads {
		list = append(list, hub.Owner(input.Pad(i)))
	}
	return slices.DeleteFunc(list, func(owner input.PhoneOwner) bool { return owner.Name == "" })
}

// ConfirmLeaving asks first if phones would lose their seats, which one press too many could otherwise cause.
func ConfirmLeaving(ctx *screen.Context, question string, leave func()) {
	if len(owners(ctx.Hub, nil)) == 0 {
		leave()
		return
	}
	ctx.Confirm(question, "The phones will have to scan a new code.", "Leave", leave)
}

var phoneIcon = ui.Glyph(paint.Line(0.2, 0, -0.9, 0.55, -0.9, 0.55, 0.9, -0.55, 0.9, -0.55, -0.9, 0, -0.9).
	Plus(paint.Line(0.2, -0.12, 0.58, 0.12, 0.58)))

// Button starts to listen and shows the code, when it is pressed. There must be a Context.Phones.
func (p *Phones) Button(ctx *screen.Context, r geom.Rect) {
	const iconSize, margin = 11, 16
	u := ctx.UI
	u.Panel(r, 10, paint.Slate)
	chosen := u.Tile(r, "phones", "Phones").Chosen()
	label := ui.Style{Size: 16}
	r = ui.Middle(r, u.Width("Phones", label.Size)+iconSize+margin, r.H())
	u.Icon(phoneIcon, geom.At(ui.Left(&r, margin+2).Centre(), iconSize), paint.Mint)
	u.Text(r, "Phones", label)
	if !chosen {
		return
	}
	link, err := ctx.Phones.Start()
	var card *screen.LinkCard
	if err == nil {
		card, err = screen.NewLinkCard(link, "Scan this with a phone that is on the same Wi-Fi, and it becomes a pad.")
	}
	if err != nil {
		ctx.Notify("Phones cannot join", screen.Sentence(err))
		return
	}
	ctx.Page().Select("start") // which comes next
	ctx.Push(&codeScreen{p, card}).Select("done")
}

// codeScreen shows the code that lets a phone in, and who has come.
type codeScreen struct {
	phones *Phones
	card   *screen.LinkCard
}

func (*codeScreen) Name() string { return "phones" }

// Intents leaves out the phones, so that one being tried out does not take the code away from the others.
func (*codeScreen) Intents(ctx *screen.Context) input.Intents {
	for i := range input.MaxPads {
		if d := input.Pad(i); ctx.Hub.IsPhone(d) {
			ctx.Hub.MuteMenu(d)
		}
	}
	return ctx.Hub.Menu(input.Anything)
}

func (s *codeScreen) Update(ctx *screen.Context) {
	u := ctx.UI
	body, back := u.Sheet("Phones as pads", screen.LinkWidth)
	rest := s.card.Show(u, body)
	buttons := ui.Bottom(&rest, u.TouchSize(46))
	listOwners(ctx, rest)
	done := u.Primary(ui.Inset(ui.Cell(buttons, 2, 1, 0), 3, 0), "done", "Done")
	off := u.Button(ui.Inset(ui.Cell(buttons, 2, 1, 1), 3, 0), "turn-off", "Turn off")
	if off {
		ctx.Phones.Stop()
	}
	// Pause is for a couch that has nothing but phones in hand.
	if done || off || back || u.Asked(input.MenuPause) {
		ctx.Pop()
	}
}

func listOwners(ctx *screen.Context, r geom.Rect) {
	const columns, rows, rowHeight = 2, input.MaxPads / 2, 34
	u, seated := ctx.UI, owners(ctx.Hub, make([]input.PhoneOwner, 0, input.MaxPads))
	r = ui.Top(&r, min(r.H()-ui.Gap, ui.Rows(rows, rowHeight)))
	for i, owner := range seated {
		cell := ui.Cell(r, columns, rows, i)
		u.Panel(cell, 10, paint.Hex(owner.Colour))
		u.Text(ui.Inset(cell, 8, 0), owner.Name, ui.Style{Size: 16, Colour: paint.Ink, Align: paint.Centre})
	}
	if len(seated) == 0 {
		colour := paint.Mist.Mix(paint.White, 0.3+0.3*u.Wave(1.4, 0))
		u.Text(r, "Waiting for a phone…", ui.Style{Size: 16, Colour: colour, Align: paint.Centre})
	}
}
