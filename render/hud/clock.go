package hud

import (
	"fmt"

	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// lastSeconds is when the clock starts to warn.
const lastSeconds = 10

func (h *HUD) drawClock() {
	r := h.layout.Clock
	if h.view.Phase == sim.Overtime {
		h.c.Panel(r, 14*h.u, paint.Coral.Mix(paint.Ink, 0.25))
		for i, word := range [...]string{"SUDDEN", "DEATH"} {
			h.c.Text(word, r.At(0.5, 0.3+0.4*float64(i)), centred(15*h.u, paint.White))
		}
		return
	}
	seconds := h.view.Clock.WholeSeconds()
	if seconds != h.clock.seconds || h.clock.text == "" {
		h.clock.seconds, h.clock.text = seconds, fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	h.panel(r, 14, 1)
	if seconds <= lastSeconds && h.view.Phase == sim.Playing {
		h.c.Panel(r, 14*h.u, paint.Coral.Fade(0.8*float64(h.view.Clock%sim.TickRate)/sim.TickRate))
	}
	// Every digit gets a cell of one width, so that the clock does not wobble.
	text := h.clock.text
	cell := min(17*h.u, r.W()/float64(len(text)))
	x := r.Centre().X - cell*(float64(len(text))-0.45)/2
	for i := range len(text) {
		width := cell
		if text[i] == ':' {
			width *= 0.55
		}
		h.c.Text(text[i:i+1], geom.V(x+width/2, r.Centre().Y), centred(cell*1.6, paint.White))
		x += width
	}
}

// drawTeams shows each team's total under the clock.
func (h *HUD) drawTeams() {
	var totals [sim.MaxTeams + 1]int32
	var playing [sim.MaxTeams + 1]bool
	var count float64
	for i := range h.view.Brawlers {
		b, team := &h.view.Brawlers[i], h.stage.Seats[i].Team
		if team == sim.NoTeam || team > sim.MaxTeams || b.Status == sim.Vacant {
			continue
		}
		if !playing[team] {
			playing[team] = true
			count++
		}
		if h.countsRounds() { // each of the team has them all
			totals[team] = max(totals[team], h.wins(b))
			continue
		}
		totals[team] += h.standing(b)
		if h.stage.Mode.Lives == 0 {
			totals[team] += b.Stats.Awarded // own goals are no player's
		}
	}
	x := -(count*(teamWidth+spacing) - spacing) / 2
	for team, total := range totals {
		if !playing[team] {
			continue
		}
		r := h.box(h.layout.Teams.At(0.5, 0), x, 0, teamWidth, teamHeight)
		h.panel(r, 10, 1)
		h.icon(h.cache.Badge(sim.Nobody, art.Skin{Team: sim.Team(team)}), h.box(r.Min, 5, 4, 22, 22), paint.White)
		h.c.Text(h.number(total), r.At(0.69, 0.5), centred(18*h.u, paint.White))
		h.drawFlagState(r, sim.Team(team))
		x += teamWidth + spacing
	}
}
