package match

import (
	"time"

	"ringout/input"
	"ringout/render/paint"
	"ringout/scenes/play"
	"ringout/scenes/results"
	"ringout/scenes/screen"
	"ringout/scenes/standings"
	"ringout/sim/lobby"
	"ringout/sim/session"
)

// rounds is what the screen knows of a series. It is zero for a match that no lobby keeps.
type rounds struct {
	room    lobby.Room
	current *lobby.Match    // the round on show, as the room last had it
	local   *session.Series // nil unless this machine runs the series
	devices []input.Device  // one for each of the session's seats

	reported int // the rounds that Config.RoundEnded has been told of
}

// goOn reports whether another round may follow this one.
func (r *rounds) goOn() bool {
	return r.current != nil && r.current.Setup.Series.On() && r.current.Phase != lobby.Over
}

// Follow tells the screen which room's round it shows, so that it knows what comes after.
func (m *Screen) Follow(room lobby.Room, round *lobby.Match) {
	m.rounds.room, m.rounds.current = room, round
}

// Round is the one on show, as its lobby has it, or nil if there is no lobby.
func (m *Screen) Round() *lobby.Match { return m.rounds.current }

// NextRound cuts to another round of the series. Any menu over the match stays open.
func (m *Screen) NextRound(ctx *screen.Context, round *lobby.Match, open play.Opener, devices []input.Device) error {
	made := m.upcoming.take(round.Content, round.Setup)
	next := play.Start{Content: round.Content, Setup: round.Setup, Open: open, Prepared: made}
	if err := m.Runner.NextRound(ctx, next); err != nil {
		return err
	}
	m.Assign(ctx.Hub, devices)
	m.rounds.current, m.rounds.devices = round, devices
	m.sinceEnd, m.replayOffered, m.prewarmed = 0, false, false
	m.lock, m.countdown = results.InputLock{}, countdown{}
	if m.showsInterlude(ctx) {
		ctx.Pop()
	}
	m.animate(ctx)
	return nil
}

// followSeries keeps up with the room, and opens each round that this machine runs.
func (m *Screen) followSeries(ctx *screen.Context) {
	r := &m.rounds
	if r.room == nil {
		return
	}
	if latest := r.room.State().Match; latest != nil && latest.Number == r.current.Number {
		r.current = latest
	}
	if c := m.config; c != nil && c.RoundEnded != nil && !c.Preview && len(r.current.Played) > r.reported {
		r.reported = len(r.current.Played)
		m.Exits.Remark = c.RoundEnded(r.current)
	}
	if m.Over() {
		m.StopRecording()
	}
	if r.local == nil || !r.local.Due() {
		m.prepareAhead(ctx)
		return
	}
	open := m.config.opener(r.local, session.Options{Countdown: lobby.RoundCountdown})
	if err := m.NextRound(ctx, r.local.Match(), open, r.devices); err != nil {
		ctx.Close(m)
		ctx.Notify("The next round cannot start", err.Error())
	}
}

// showsInterlude reports whether the screen on top is part of the match, so that its time goes on.
func (*Screen) showsInterlude(ctx *screen.Context) bool {
	switch ctx.Top().(type) {
	case *standings.Screen, *instantReplay:
		return true
	}
	return false
}

// endOutro goes on to the standings at once, if there are any and nobody elsewhere is still watching.
func (m *Screen) endOutro(ctx *screen.Context) {
	if r := &m.rounds; r.local != nil {
		r.local.Room.SkipOutro()
		r.current = r.local.Match()
	}
	if m.standingsDue() {
		m.openStandings(ctx)
	}
}

func (m *Screen) standingsDue() bool {
	return m.RoundOver() && m.rounds.goOn() && m.rounds.current.ShowsStandings()
}

func (m *Screen) openStandings(ctx *screen.Context) {
	ctx.Push(m.standings(func() { m.Pause(ctx) }))
}

// prewarmWhatFollows uses the outro to bake the standings or the results.
func (m *Screen) prewarmWhatFollows(ctx *screen.Context) {
	const after = 300 * time.Millisecond // the frames before have other things to start
	if m.prewarmed || m.sinceEnd < after || !ctx.Concurrent {
		return
	}
	switch {
	case m.Over():
		m.prewarmed = true
		ctx.Prewarm(results.New(m.Runner, m.rounds.current, &m.Exits, results.InputLock{}))
	case m.rounds.current.Phase == lobby.Intermission:
		m.prewarmed = true
		ctx.Prewarm(m.standings(func() {}))
	}
}

func (m *Screen) standings(pause func()) *standings.Screen {
	config := standings.Config{
		Room: m.rounds.room, Round: m.Round, Stage: m.Session.Stage(),
		Shared: m.Session.Status().Shared, Pause: pause,
	}
	for i, seat := range m.Session.Seats() {
		config.Players = append(config.Players, standings.Player{Seat: seat, Device: m.rounds.devices[i]})
	}
	return standings.New(config)
}

// explainClouds tells each person here what their cloud does, for their first seconds in one.
func (m *Screen) explainClouds(ctx *screen.Context) {
	const explainFor = 7 * time.Second
	u := ctx.UI
	for i, seat := range m.Seats {
		if m.View.Brawlers[seat.Player()].Cloud.Up && m.asCloud[i] < explainFor {
			m.asCloud[i] += ctx.Frame.Elapsed
			m.pill(u, u.Screen().At(0.5, 0.8), "Out, but not done! Steer your cloud, and jump to drop.", paint.White)
			return
		}
	}
}
