package scenes

import (
	"image"

	"ringout/render/ui"
	"ringout/sim"
)

// Report is what the last frame showed, for tests and tools. Places are in pixels.
type Report struct {
	Screen string `json:"screen"`
	ui.Outline
	Mode      string       `json:"mode"`
	Map       string       `json:"map"`
	Countdown sim.Ticks    `json:"countdown"`
	Seats     []SeatReport `json:"seats"`
}

// SeatReport is one of the players at this machine.
type SeatReport struct {
	Player sim.PlayerID    `json:"player"`
	Device string          `json:"device"`
	Pane   image.Rectangle `json:"pane"`
	X      float64         `json:"x"` // of the brawler's centre
	Y      float64         `json:"y"`
	Unit   float64         `json:"unit"` // one of the arena's
}

// Screen names the screen on top.
func (a *App) Screen() string { return a.top().name() }

// Match is the players' match, or nil outside one. The view has the events of all
// the ticks that the last frame ran. Neither may be changed or kept.
func (a *App) Match() (*sim.Stage, *sim.View) {
	if a.match == nil {
		return nil, nil
	}
	return a.match.session.Stage(), &a.match.view
}

// Report describes the last frame.
func (a *App) Report() Report {
	r := Report{Screen: a.Screen(), Outline: a.ui.Outline(), Seats: []SeatReport{}}
	b := a.match
	if b == nil {
		return r
	}
	stage := b.session.Stage()
	r.Mode, r.Map, r.Countdown = stage.Mode.Name, stage.Map.Name, b.session.Status().Countdown
	for _, seat := range b.seats {
		p := seat.Player()
		at := b.onScreen(p, 0)
		r.Seats = append(r.Seats, SeatReport{p, seat.Device().String(), b.arena.Pane(p), at.X, at.Y, at.Y - b.onScreen(p, 1).Y})
	}
	return r
}
