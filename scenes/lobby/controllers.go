package lobby

import (
	"slices"

	"ringout/input"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim/lobby"
)

// controller is what this machine knows of one of its own cards, beyond the room's state.
type controller struct {
	device  input.Device
	cursor  int     // the row that it steers: one of the card's traits, or nameRow
	steered bool    // it has moved that, or changed something
	profile string  // the name whose colour and hat it was last given
	landing float64 // the share of a newcomer's entrance that is left
}

// The places of a cursor that are no trait's.
const nameRow, noCursor = -1, -2

// usualDevice is that of a slot. The first card is on any device; the others take
// their device's number for a slot, so that after a reload each has the same one.
func usualDevice(slot int) input.Device { return input.Device(ui.Wrap(slot-1, int(input.Anything))) }

func (l *Screen) mine(card lobby.Card) bool { return card.ID.Member == l.room.Me() }

func (l *Screen) firstCard() lobby.CardID { return lobby.CardID{Member: l.room.Me()} }

func (l *Screen) controllerOf(card lobby.Card) *controller { return &l.controllers[card.ID.Slot] }

// taken appends the devices that hold cards here.
func (l *Screen) taken(devices []input.Device) []input.Device {
	for _, card := range l.state.People() {
		if l.mine(card) {
			devices = append(devices, l.controllerOf(card).device)
		}
	}
	return devices
}

// steersOwnCard reports whether a card is of someone here who does not share the selection.
func (l *Screen) steersOwnCard(card lobby.Card) bool {
	plugged := func(c lobby.Card) bool { return l.mine(c) && !c.Unplugged }
	return plugged(card) && l.state.Cards[slices.IndexFunc(l.state.Cards, plugged)].ID != card.ID
}

// Devices are those that play this machine's seats in a match, in order.
func (l *Screen) Devices(m *lobby.Match) (devices []input.Device) {
	for _, seat := range m.SeatsOf(l.room.Me()) {
		devices = append(devices, l.controllers[m.Places[seat].Card.Slot].device)
	}
	if len(devices) == 1 {
		devices[0] = input.Anything // alone, a player may pick up whatever is near
	}
	return devices
}

// claimFirstCard puts someone who sits alone at the device that opened the lobby. In
// company, as after a reload, the first card takes any device that the others leave.
func (l *Screen) claimFirstCard(ctx *screen.Context) {
	var others []input.Device
	for _, card := range l.state.People() {
		if l.mine(card) && len(l.taken(nil)) == 1 {
			l.controllerOf(card).device = ctx.Hub.Last()
		} else if l.mine(card) && card.ID != l.firstCard() {
			others = append(others, l.controllerOf(card).device)
		}
	}
	first := &l.controllers[0].device
	if others == nil || l.remote == nil {
		return
	}
	for _, *first = range append([]input.Device{ctx.Hub.Last()}, ctx.Hub.PickDevices(input.MaxSeats)...) {
		if !slices.Contains(others, *first) {
			break
		}
	}
}

// updatePlugs has a card wait while its pad is unplugged. A match has its own way to wait.
func (l *Screen) updatePlugs(ctx *screen.Context) {
	for _, card := range l.state.People() {
		if !l.mine(card) {
			continue
		}
		unplugged := !ctx.Hub.Connected(l.controllerOf(card).device)
		if unplugged != card.Unplugged && (!unplugged || ctx.Top() == l) {
			l.send(ctx, lobby.SetUnplugged{Card: card.ID, Unplugged: unplugged})
		}
	}
}

// Intents leaves out the devices that steer their own cards, and the press by which a device joins.
func (l *Screen) Intents(ctx *screen.Context) input.Intents {
	if _, joining := l.joining(ctx); joining {
		return 0
	}
	intents := ctx.Hub.Menu(input.Anything)
	if ctx.Hub.Pressed("Escape") {
		intents &^= input.MenuPause
	}
	var leader input.Intents
	for _, card := range l.state.People() {
		if !l.mine(card) {
			continue
		}
		own := ctx.Hub.Menu(l.controllerOf(card).device) &^ input.MenuPause
		if l.steersOwnCard(card) {
			intents &^= own
		} else {
			leader |= own
		}
	}
	return intents | leader
}

// openPage is what the lobby last opened, and the device that asked for it.
type openPage struct {
	screen screen.Screen
	opener input.Device
}

func (l *Screen) notePage(ctx *screen.Context) { l.page.screen = ctx.Top() }

// muteBystanders keeps those who steer their own cards out of a page that someone else has opened.
// Like the mouse, Enter and Esc work whoever has them.
func (l *Screen) muteBystanders(ctx *screen.Context) {
	if _, playing := ctx.Top().(screen.Gameplay); playing || ctx.Top() == l || ctx.Top() != l.page.screen {
		return
	}
	for _, card := range l.state.People() {
		if !l.steersOwnCard(card) {
			continue
		}
		if d := l.controllerOf(card).device; d != l.page.opener && d != input.KeyboardMouse {
			ctx.Hub.MuteMenu(d)
		}
	}
}

// readDevices seats newcomers, and lets each who has joined the first steer their own card.
func (l *Screen) readDevices(ctx *screen.Context) {
	if d, joining := l.joining(ctx); joining {
		l.join(ctx, d)
		return
	}
	for _, card := range l.state.People() {
		if l.steersOwnCard(card) {
			l.steer(ctx, card)
		}
	}
}

func (l *Screen) steer(ctx *screen.Context, card lobby.Card) {
	c, traits := l.controllerOf(card), l.traits(personTraits)
	intents := ctx.Hub.Menu(c.device)
	down := ui.Step(intents, input.MenuUp, input.MenuDown)
	across := ui.Step(intents, input.MenuLeft, input.MenuRight|input.MenuConfirm)
	c.cursor = nameRow + ui.Wrap(min(c.cursor, len(traits)-1)+down-nameRow, len(traits)+1)
	c.steered = c.steered || down != 0 || intents.Has(input.MenuLeft|input.MenuRight)
	switch onName := c.cursor == nameRow; {
	case intents.Has(input.MenuBack):
		l.send(ctx, lobby.Remove{Card: card.ID})
		ctx.UI.Sound(ui.Backed)
	case onName && intents.Has(input.MenuConfirm) && ctx.Hub.IsPhone(c.device):
		ctx.Toast(card.Seat.Name + ", type your name on your phone")
	case onName && intents.Has(input.MenuConfirm):
		l.page.opener = c.device
		l.chooseName(ctx, card)
	case onName && across != 0:
		l.stepProfile(ctx, card, across)
		ctx.UI.Sound(ui.Moved)
	case !onName && across != 0:
		l.change(ctx, card, traits[c.cursor], across)
		ctx.UI.Sound(ui.Moved)
	case down != 0:
		ctx.UI.Sound(ui.Moved)
	}
}
