package online

import (
	"errors"

	"ringout/input"
	lobbyscreen "ringout/scenes/lobby"
	"ringout/scenes/match"
	"ringout/scenes/play"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

// room is the screen that holds a Connection. It shows while the room is being
// reached, and then lies under the room's lobby and matches until it is left.
type room struct {
	network Network
	conn    Connection
	status  Status // as of this frame
	// rejoining says that the room was reached before, so it is worth trying again.
	rejoining bool
	people    []lobby.Profile // to rejoin with

	lobby *lobbyscreen.Screen // nil until the room is entered
	match *match.Screen       // the room's latest; a replay's take-over is another
	hosts *sim.Content
	host  lobby.MemberID // whom the player knows to be host
	known lobby.MemberID // the last whom the player knows to have come

	muted            []lobby.MemberID                      // at this machine alone
	lastLine, unread int                                   // of the chat
	onward           struct{ host, guest []screen.Action } // from the results, made once
}

// Enter goes to a room: to its lobby, or straight into its match if one is on.
func Enter(ctx *screen.Context, network Network, conn Connection) {
	ctx.Push(&room{network: network, conn: conn})
}

func (*room) Name() string { return "connecting" }

func (r *room) Update(ctx *screen.Context) {
	if ctx.UI.Dialog("Connecting…", r.status.Link, screen.Cancel) >= 0 {
		ctx.Pop()
	}
}

func (r *room) Close(*screen.Context) { r.conn.Leave() }

// Leave implements lobbyscreen.Remote.
func (r *room) Leave(ctx *screen.Context) { ctx.Close(r) }

// HostsContent is that of the last match that another machine chose, or nil. Its mods may be kept.
func (r *room) HostsContent() *sim.Content { return r.hosts }

// UpdateBackground follows the room, whichever screen is on top.
func (r *room) UpdateBackground(ctx *screen.Context) {
	told := r.status.Notices
	r.status = r.conn.Status()
	if r.status.Notices != told {
		ctx.Toast(screen.Sentence(errors.New(r.status.Notice)))
	}
	shown, playing := screen.Find[*match.Screen](ctx)
	ours := playing && shown == r.match
	if ours && shown.Over() {
		r.offerExits(ctx)
	}
	if r.status.Err != nil {
		// Results can still be read, and a take-over played out.
		if !playing || ours && !shown.Over() {
			r.fail(ctx, ours)
		}
		return
	}
	if r.lobby == nil {
		if !r.status.Entered || ctx.Top() != r { // a message is read first
			return
		}
		found := r.conn.State()
		r.host, r.known, r.lastLine = found.Host(), found.LastID, found.LastLine
		r.lobby = lobbyscreen.New(ctx, r.conn, r)
		r.lobby.Open(ctx)
	}
	state := r.conn.State()
	r.announceHost(ctx, state)
	r.announceArrivals(ctx, state)
	r.announceChat(ctx, state)
	switch next := r.conn.NextMatch(); {
	case next != nil && (!state.Stopped() || next.Number > state.Match.Number):
		r.play(ctx, next)
	case ours && state.Stopped() && state.Match.Number >= shown.Round().Number && !r.finished(shown):
		ctx.PopTo(r.lobby)
		if state.Host() != r.conn.Me() {
			ctx.Toast("The host has ended the match.")
		}
	case ours && ctx.Top() == shown && !shown.RoundOver() && asksToChat(ctx):
		r.openChat(ctx, true)
	}
}

// finished reports whether the match on show came to its own end.
func (*room) finished(shown *match.Screen) bool { return shown.Over() && !shown.Round().Stopped }

// send gives a command, and reports whether it was accepted. The player is told if it was not.
func (r *room) send(ctx *screen.Context, command lobby.Command) bool {
	err := r.conn.Send(command)
	if err != nil {
		ctx.Toast(screen.Sentence(err))
	}
	return err == nil
}

// fail leaves the room and says why. One that was reached may be tried again: its seats wait a while.
func (r *room) fail(ctx *screen.Context, playing bool) {
	r.Leave(ctx)
	title, why := "No room was reached", screen.Sentence(r.status.Err)
	if r.lobby != nil {
		title, r.rejoining, r.people = "The room is lost", true, nil
		if card, seated := r.conn.State().FirstCard(r.conn.Me()); seated {
			r.people = []lobby.Profile{card.Profile}
		}
	}
	if playing {
		title = "The match has stopped"
	}
	if !r.rejoining || errors.Is(r.status.Err, lobby.ErrRemoved) {
		ctx.Notify(title, why)
		return
	}
	ctx.Confirm(title, why, "Rejoin", func() { r.rejoin(ctx) })
	ctx.Page().Select("confirm")
}

func (r *room) rejoin(ctx *screen.Context) {
	conn, err := r.network.Join(r.status.Link, "", r.people)
	if err != nil {
		notifyUnreached(ctx, err)
		return
	}
	ctx.Push(&room{network: r.network, conn: conn, rejoining: true, people: r.people})
}

func notifyUnreached(ctx *screen.Context, err error) {
	ctx.Notify("No room was reached", screen.Sentence(err))
}

func (r *room) play(ctx *screen.Context, m *Match) {
	if r.conn.State().Host() != r.conn.Me() {
		r.hosts = m.Content
	}
	devices := r.lobby.Devices(&m.Match)
	open := func(options session.Options) (session.Session, error) {
		s, err := m.Play(options)
		if err == nil && (len(devices) > input.MaxSeats || len(devices) != len(s.Seats())) {
			err = errors.New("the server gave this machine the wrong seats")
		}
		return s, err
	}
	var err error
	if shown, playing := screen.Find[*match.Screen](ctx); playing && shown == r.match && m.Follows(shown.Round()) {
		err = shown.NextRound(ctx, &m.Match, open, devices)
	} else {
		err = r.open(ctx, m, open, devices)
	}
	if err != nil {
		r.Leave(ctx)
		match.NotifyFailure(ctx, err)
	}
}

// open shows a match in place of whatever is over the lobby.
func (r *room) open(ctx *screen.Context, m *Match, open play.Opener, devices []input.Device) error {
	ctx.PopTo(r.lobby)
	runner, err := play.Start{Content: m.Content, Setup: m.Setup, Open: open, Replay: &screen.ReplayFile{}}.Run(ctx)
	if err != nil {
		return err
	}
	first := r.match == nil
	r.match = match.Open(ctx, runner, devices)
	r.match.Follow(r.conn, &m.Match)
	r.match.Exits.InMatch = []screen.Action{
		{ID: "chat", Label: "Chat", Do: func() { r.chatFromPause(ctx) }},
		{ID: "members", Label: "Room", Do: func() { ctx.Push(&members{r}) }},
	}
	r.onward.host = nil
	if word := r.welcome(m, first); word != "" && m.Phase != lobby.Over {
		ctx.Toast(word)
	}
	return nil
}
