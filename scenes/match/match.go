// Package match is the screen on which people play, with its hints and its pause
// menu. It decides when a play.Runner runs and through which camera; it does not know
// who set the match up, or whether it is online.
package match

import (
	"slices"
	"time"

	"ringout/input"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/play"
	"ringout/scenes/results"
	"ringout/scenes/screen"
	"ringout/sim"
)

// outro is how long the camera closes in on a match that is over.
const outro = 2200 * time.Millisecond

// Screen is on top while the devices drive the match, and lies under its menus. The
// arena draws the HUD; this adds what is about the people at the machine.
type Screen struct {
	*play.Runner
	Exits screen.Exits

	config   *Config // nil unless the match is this machine's own
	rounds   rounds
	upcoming upcoming
	sinceEnd time.Duration // of the round

	replayOffered bool // the instant replay has had its turn
	prewarmed     bool // the screen that follows the round

	lock      results.InputLock
	countdown countdown
	hints     [input.MaxSeats]hints
	asCloud   [input.MaxSeats]time.Duration
}

// Name implements screen.Screen.
func (*Screen) Name() string { return "match" }

// Gameplay implements screen.Gameplay.
func (*Screen) Gameplay() {}

// Setup is that of the round on show.
func (m *Screen) Setup() *sim.Setup { return &m.rounds.current.Setup }

// RoundOver reports whether the round on show has ended. A match that stands alone is one round.
func (m *Screen) RoundOver() bool { return m.View.Phase == sim.Over }

// Over reports whether the match has ended, with no round to follow.
func (m *Screen) Over() bool { return m.RoundOver() && !m.rounds.goOn() }

// UpdateBackground lets one frame's time pass. The match waits while a menu is over
// it, unless it is shared or has ended.
func (m *Screen) UpdateBackground(ctx *screen.Context) {
	speed := play.Stopped
	if status := m.Session.Status(); ctx.Top() == m || m.showsInterlude(ctx) || status.Shared || m.Over() {
		speed = play.Normal + play.Speed(status.TimeScale)
	}
	if m.RoundOver() && speed != play.Stopped {
		m.sinceEnd += ctx.Frame.Elapsed
	}
	_, replaying := ctx.Top().(*instantReplay)
	m.Advance(ctx, speed, speed != play.Stopped && m.sinceEnd < outro && !replaying)
	m.followSeries(ctx)
	m.prewarmWhatFollows(ctx)
	m.animate(ctx)
}

// Motion implements screen.Mover.
func (m *Screen) Motion(ctx *screen.Context) screen.Motion {
	_, replaying := ctx.Top().(*instantReplay)
	_, ended := ctx.Top().(results.Screen)
	switch {
	case replaying, m.Session.Status().Shared && !m.Over():
		return screen.Live
	case ended, m.showsInterlude(ctx):
		return screen.Ambient
	}
	return screen.Still
}

// allOut reports whether the people here have only bots left to watch.
func (m *Screen) allOut() bool {
	stillIn := func(s *play.Seat) bool {
		b := &m.View.Brawlers[s.Player()]
		return b.Status != sim.Out || b.Cloud.Up
	}
	return len(m.Seats) > 0 && !slices.ContainsFunc(m.Seats, stillIn)
}

// Update implements screen.Screen.
func (m *Screen) Update(ctx *screen.Context) {
	u := ctx.UI
	m.KeepToastsOffHUD(u)
	status, over := m.Session.Status(), m.Over()
	if m.RoundOver() {
		m.lock.Watch(ctx)
		if m.showReplay(ctx) {
			return
		}
	} else {
		for i, seat := range m.Seats {
			m.hints[i].show(ctx, m, seat.Seat)
		}
		m.countdown.update(ctx, m, status.Countdown)
		m.explainClouds(ctx)
	}
	if !m.RoundOver() && !status.Shared && m.allOut() {
		m.pill(u, u.Screen().At(0.5, 0.8), "You are out. Watch the end, or pause and restart.", paint.White)
	}
	if status.Shared {
		m.showConnection(u, status)
	}

	pause := u.Asked(input.MenuPause)
	if len(m.Seats) == 0 { // someone who only watches has no touch controls
		body, size := u.Body(), u.TouchSize(44)
		pause = u.IconButton(ui.Middle(ui.Bottom(&body, size), size, size), "pause", "Pause", ui.Pause) || pause
	}
	switch {
	case status.Err != nil && !over:
		ctx.Home()
		ctx.Notify("The match has stopped", screen.Sentence(status.Err))
	case over && (pause || m.sinceEnd >= outro):
		m.learnAll(ctx)
		page := results.New(m.Runner, m.rounds.current, &m.Exits, m.lock)
		if c := m.config; c == nil || c.TakeOver == nil && !c.Preview {
			page.Count(ctx)
		}
		ctx.Push(page)
	case !over && (pause || ctx.Hub.Interrupted() && !status.Shared && len(m.Seats) > 0):
		u.Sound(ui.Chosen)
		m.Pause(ctx)
	case m.standingsDue():
		m.openStandings(ctx)
	}
}
