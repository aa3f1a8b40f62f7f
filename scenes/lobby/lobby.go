// Package lobby is the screen on which the next match is set up. It shows the State
// of a Room from sim/lobby and sends it commands, and holds no rule of its own, so it
// is the same on the couch and online.
package lobby

import (
	"slices"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/scenes/seating"
	"ringout/sim"
	"ringout/sim/lobby"
)

// Screen is a room's lobby. The first person seated, the pointer and any device
// with no seat share the selection; everyone else steers their own card.
type Screen struct {
	room   lobby.Room
	remote Remote      // nil on the couch
	state  lobby.State // as of this frame, and of the last command

	controllers [sim.MaxPlayers]controller // by the slot of a card at this machine
	name        string                     // the settings' name when the room was last told it
	renaming    *renaming
	phones      seating.Phones
	page        openPage
	gauntlet    func(*screen.Context) // opens it; nil where there is none
	proposed    bool                  // a first match, for a room that had none
	suggested   string                // the mode that followSuggestion last chose
	voted       string                // the map that followVote last chose

	loadouts loadouts
	previews screen.Previews
	cards    []lobby.Card // in the order shown
	featured sim.Asset    // what is being chosen in this frame, if anything
}

// Remote is what a room on a server adds to its lobby.
type Remote interface {
	// Banner fills a strip above the cards.
	Banner(ctx *screen.Context, r geom.Rect)
	// Toolbar fills a row or two below it.
	Toolbar(ctx *screen.Context, r geom.Rect)
	// Ping is a member's round trip to the server, in milliseconds.
	Ping(lobby.MemberID) int
	// StartsIn is the seconds until a match starts by itself, or zero if none will.
	StartsIn() int
	Leave(ctx *screen.Context)
}

// New makes a room's lobby, for Open to show.
func New(ctx *screen.Context, room lobby.Room, remote Remote) *Screen {
	l := &Screen{room: room, remote: remote, name: ctx.Settings.Name, previews: screen.Previews{}}
	for slot := range l.controllers {
		l.controllers[slot].device = usualDevice(slot)
	}
	return l
}

// Open shows the lobby.
func (l *Screen) Open(ctx *screen.Context) {
	l.state = l.room.State()
	l.claimFirstCard(ctx)
	l.phones.Open(ctx)
	if page := ctx.Push(l); l.mayStart() {
		page.Select("start")
	}
}

// Name implements screen.Screen.
func (*Screen) Name() string { return "lobby" }

// send gives a command, and reports whether it was accepted. The player is told if it was not.
func (l *Screen) send(ctx *screen.Context, command lobby.Command) bool {
	err := l.room.Send(command)
	if err != nil {
		ctx.Toast(screen.Sentence(err))
	}
	l.state = l.room.State()
	return err == nil
}

func (l *Screen) hosting() bool  { return l.state.Host() == l.room.Me() }
func (l *Screen) mayStart() bool { return l.state.MayStart(l.room.Me()) }

// UpdateBackground tells the room what has changed at this machine, even during a match.
func (l *Screen) UpdateBackground(ctx *screen.Context) {
	l.state = l.room.State()
	l.followVote(ctx)
	l.updateNames(ctx)
	l.updatePlugs(ctx)
	l.updatePhones(ctx)
	l.muteBystanders(ctx)
}

// Update implements screen.Screen.
func (l *Screen) Update(ctx *screen.Context) {
	u := ctx.UI
	if !l.state.Chosen() {
		l.awaitChoice(ctx)
		return
	}
	l.page = openPage{opener: ctx.Hub.Last()}
	defer l.notePage(ctx)
	l.readDevices(ctx)
	l.followSuggestion(ctx)

	u.Dim()
	body := u.Body()
	back := l.footer(ctx, &body)
	layOut := l.layOutWindow
	if ctx.Frame.Handheld {
		layOut = l.layOutPhone
	}
	backPressed, start := layOut(ctx, body)
	switch {
	case back || backPressed:
		seating.ConfirmLeaving(ctx, "Leave the lobby?", func() { l.leave(ctx) })
	case start || l.mayStart() && u.Asked(input.MenuPause):
		l.send(ctx, lobby.Start{Options: l.state.Options})
	}
}

// footer gives the hints of the device in hand, and reports whether the way back was asked for.
func (l *Screen) footer(ctx *screen.Context, body *geom.Rect) (back bool) {
	u, inHand := ctx.UI, ctx.Hub.Last()
	var start ui.Hint
	if inHand.IsPad() && l.mayStart() {
		start = u.Hint(input.MenuPause, "Start")
	}
	for _, card := range l.state.People() {
		if l.steersOwnCard(card) && l.controllerOf(card).device == inHand && inHand.IsPad() {
			return u.Footer(body, "Give up the seat", start)
		}
	}
	return u.Footer(body, "Back", u.Hint(input.MenuNext, "Next card"), start)
}

func (l *Screen) leave(ctx *screen.Context) {
	if l.remote != nil {
		l.remote.Leave(ctx)
	} else {
		ctx.Pop()
	}
}

// awaitChoice stands in for the lobby of a room that has only just been opened.
func (l *Screen) awaitChoice(ctx *screen.Context) {
	if l.hosting() && !l.proposed {
		l.proposed = true
		l.choose(ctx, l.state.Options)
	}
	if ctx.UI.Dialog("Waiting for the host", "No match has been chosen yet.", screen.Cancel) >= 0 {
		l.leave(ctx)
	}
}

func (l *Screen) startButton(u *ui.UI, r geom.Rect) bool {
	label, startsIn := "Start", 0
	if l.remote != nil {
		startsIn = l.remote.StartsIn()
	}
	switch {
	case startsIn > 0 && l.mayStart():
		label = u.Numbers("Start now (%d)", startsIn)
	case startsIn > 0:
		label = u.Numbers("Starting in %d", startsIn)
	case !l.mayStart():
		label = "Waiting for the host"
	}
	u.Group(0)
	u.Lock(!l.mayStart())
	defer u.Lock(false)
	return u.Primary(ui.Inset(r, 2, 1), "start", label)
}

// notice cuts a strip off the bottom of r, if there is something that the players should know.
func (l *Screen) notice(ctx *screen.Context, r *geom.Rect) {
	var text string
	u := ctx.UI
	sleeps := func(card lobby.Card) bool { return card.Unplugged && l.onPhone(ctx, card) }
	asleep := slices.IndexFunc(l.state.Cards, sleeps)
	switch s := &l.state; {
	case s.Full() && s.CardsHeld(l.room.Me()) == 0:
		text = "Every seat is taken, so you are watching."
	case asleep >= 0:
		text = u.Join(s.Cards[asleep].Seat.Name, ", wake your phone to play.")
	case s.Warning() == lobby.NoOpponent && s.Players() == 1:
		text = "Nobody to fight: this will be practice."
	case s.Warning() == lobby.NoOpponent:
		text = "Nobody to fight: everyone is on one team."
	case s.Warning() == lobby.MapTooSmall:
		text = u.Numbers("This map is made for up to %d players, not %d.", s.MapHolds(), s.Players())
	default:
		return
	}
	strip := ui.Bottom(r, 34)
	u.Panel(strip, 12, paint.Gold)
	u.Text(ui.Inset(strip, 10, 0), text, ui.Style{Size: 17, Colour: paint.Ink, Align: paint.Centre})
}
