package scenes

import (
	"math"
	"strconv"
	"time"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/sound"
	"ringout/render/ui"
	"ringout/sim"
)

// lastBlow is how long the camera closes in on a match that is over.
const lastBlow = 2200 * time.Millisecond

// matchScreen is on top while the devices drive the match. The arena draws the HUD;
// this adds what is about the people at the machine.
type matchScreen struct {
	counted int     // the number of the countdown that was last called
	since   float64 // seconds since then
	called  bool    // there has been a countdown, as there is not for a latecomer
	hints   [input.MaxSeats]hints
}

func (*matchScreen) name() string { return "match" }

func (m *matchScreen) update(a *App) {
	u, b := &a.ui, a.match
	status, over := b.session.Status(), b.view.Phase == sim.Over
	if !over {
		for i, seat := range b.seats {
			m.hints[i].show(a, seat.Seat)
		}
		m.countdown(a, status.Countdown)
	}
	if !over && !status.Shared && b.allOut() {
		pill(u, u.Screen().At(0.5, 0.8), "You are out. Watch the end, or pause and restart.", paint.White)
	}
	if status.Shared {
		showLink(u, status.Ping, status.Waiting)
	}

	pause := u.Asked(input.MenuPause)
	if len(b.seats) == 0 { // someone who only watches has no touch controls
		body := u.Body()
		pause = u.IconButton(ui.Middle(ui.Bottom(&body, 40), 52, 40), "Pause", ui.Pause) || pause
	}
	switch {
	case status.Err != nil && !over:
		b.exits.quit()
		a.Notify("The match has stopped", status.Err.Error())
	case over && (pause || b.over >= lastBlow):
		a.learnAll()
		a.push(newResults(b))
	case !over && (pause || a.hub.Interrupted() && !status.Shared && len(b.seats) > 0):
		u.Sound(ui.Chosen)
		a.pause()
	}
}

// countdown calls 3, 2, 1 and Go, below what the mode asks of the players.
func (m *matchScreen) countdown(a *App, left sim.Ticks) {
	u := &a.ui
	m.since += a.frame.Elapsed.Seconds()
	if count := int(left+sim.TickRate-1) / sim.TickRate; count != m.counted {
		m.counted, m.since = count, 0
		cue := sound.Count
		if count == 0 {
			cue = sound.Go
		}
		a.host.Speaker.Cue(cue)
		m.called = true
	}
	shown := 1.0
	call, colour := strconv.Itoa(m.counted), paint.White
	if m.counted == 0 {
		call, colour, shown = "Go!", paint.Gold, geom.Ramp(m.since, 0.7, 0.45)
	}
	if !m.called || shown == 0 {
		return
	}
	const goalAbove = 72
	at := u.Screen().At(0.5, 0.3)
	at.Y = max(at.Y, u.ToastsEnd()+goalAbove+18)
	pop := ui.Spring(geom.Ramp(m.since, 0, 0.25))
	u.Burst(at, 26+24*pop, shown)
	size := 6 * math.Round(5+3*pop) // each size of letter is made once, so there are few
	u.Text(geom.Around(at, geom.V(200, 50)), call, ui.Style{Size: size, Colour: colour.Fade(shown), Align: paint.Centre, Outline: true})

	if mode := a.match.session.Stage().Mode; m.counted > 0 {
		goal := mode.Title
		if mode.About != "" {
			goal = u.Join(goal, ": ", mode.About)
		}
		pill(u, at.Sub(geom.V(0, goalAbove)), goal, paint.White)
	}
}

// pill is a sentence on a panel of its own.
func pill(u *ui.UI, centre geom.Vec, text string, colour paint.Colour) {
	const size = 16
	width := min(u.Width(text, size)+1, u.Body().W()-32)
	r := geom.Around(centre, geom.V(width, u.Height(text, width, size)).Scale(0.5))
	u.Panel(ui.Inset(r, -16, -6), 17, paint.Ink.Fade(0.85))
	u.Paragraph(r, text, ui.Style{Size: size, Colour: colour, Align: paint.Centre})
}

// showLink says how the link to a server is doing.
func showLink(u *ui.UI, ping int, waiting bool) {
	const slow = 150 // milliseconds
	screen, colour := u.Screen(), paint.Mint
	if ping > slow {
		colour = paint.Gold
	}
	u.Text(ui.Bottom(&screen, 22), u.Numbers("%d ms", ping), ui.Style{Size: 12, Colour: colour, Align: paint.Centre, Outline: true})
	if waiting {
		pill(u, screen.Centre(), "Reconnecting…", paint.Gold)
	}
}
