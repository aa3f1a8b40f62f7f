package lobby

import (
	"slices"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/sound"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/scenes/seating"
	"ringout/sim/lobby"
)

// joining finds a device that asks for a seat. A pad may ask with Start, too.
func (l *Screen) joining(ctx *screen.Context) (input.Device, bool) {
	taken := l.taken(make([]input.Device, 0, input.MaxSeats))
	for i := range input.MaxPads {
		if pad := input.Pad(i); ctx.Hub.Menu(pad).Has(input.MenuPause) && !slices.Contains(taken, pad) {
			return pad, true
		}
	}
	return ctx.Hub.Joining(taken...)
}

func (l *Screen) join(ctx *screen.Context, d input.Device) {
	held := l.state.CardsHeld(l.room.Me())
	if held >= input.MaxSeats {
		ctx.Toast(screen.Sentence(lobby.ErrNoSeat))
		return
	}
	sit := lobby.Sit{Profile: lobby.Profile{Name: ctx.Settings.Name}}
	if held > 0 {
		sit = lobby.Sit{Slot: l.freeSlot(d)}
	}
	if name, _ := ctx.Hub.PlayerName(d); name != "" {
		sit.Profile.Name = name
	}
	if l.send(ctx, sit) {
		l.controllers[sit.Slot] = controller{device: d, landing: 1}
		ctx.Speaker.Cue(sound.Join)
	}
}

// freeSlot is the one whose usualDevice is d, unless the command line has dealt it to another.
func (l *Screen) freeSlot(d input.Device) uint8 {
	id := lobby.CardID{Member: l.room.Me(), Slot: uint8(d) + 1}
	for {
		if _, held := l.state.Card(id); !held {
			return id.Slot
		}
		id.Slot = id.Slot%uint8(len(l.controllers)-1) + 1
	}
}

// invitation says what to press to take a seat. It is a button too, for the mouse and for fingers.
func (l *Screen) invitation(ctx *screen.Context, r geom.Rect) {
	u, taken := ctx.UI, l.taken(make([]input.Device, 0, input.MaxSeats))
	u.Group(0)
	if ctx.Phones != nil {
		l.phones.Button(ctx, ui.Right(&r, 116))
	}
	if len(taken) >= input.MaxSeats || l.state.Full() {
		return
	}
	u.Panel(r, 14, paint.Ink.Fade(0.95))
	if d := ctx.Hub.Last(); (d == input.KeyboardMouse || d == input.Touch) && !slices.Contains(taken, d) {
		if u.IconButton(ui.Right(&r, r.H()), "join", "Join", ui.Plus) {
			l.join(ctx, d)
		}
	}
	r = ui.Inset(r, 14, 0)
	seating.Invite(u, ui.Left(&r, 112), ui.Style{Size: 16})
	hints := seating.AppendJoinHints(ctx, make([]ui.Hint, 0, 4), taken)
	for len(hints) > 1 && u.HintsWidth(hints...) > r.W() {
		hints = hints[:len(hints)-1]
	}
	u.Hints(r, paint.Centre, 1, hints...)
}
