package hud

import (
	"math"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// Times, in seconds.
const (
	bannerSeconds = 2.2
	bannerFade    = 0.25
	bellSeconds   = 0.9 // for which "Time!" comes before sudden death
	ruleSeconds   = 5   // for which the rule stays, from the first tick that is seen
)

// banner is a large call across the middle of the screen.
type banner struct {
	title, detail string
	colour        paint.Colour
	from, until   float64
}

// announce follows the phase and not its events, which a rollback may drop or take back.
func (h *HUD) announce(v *sim.View, now float64) {
	if v.Tick == 0 { // the countdown gives the rule
		h.ruleFrom = math.Inf(1)
	} else {
		h.ruleFrom = min(h.ruleFrom, now)
	}
	call := func(title, detail string, colour paint.Colour) {
		h.banners = append(h.banners[:0], banner{title, detail, colour, now, now + bannerSeconds})
	}
	for _, ev := range v.Events {
		switch {
		case ev.IsOwnGoal():
			call("Own goal!", "", paint.Coral)
		case ev.IsGoal():
			call("Goal!", "", paint.Gold)
		case ev.Type == sim.FlagCaptured:
			call("Captured!", "", paint.Gold)
		}
	}
	if v.Phase == h.phase {
		return
	}
	h.phase, h.banners = v.Phase, h.banners[:0]
	switch v.Phase {
	case sim.Overtime:
		tie := now + bellSeconds
		h.banners = append(h.banners,
			banner{"Time!", "It is a tie", paint.Gold, now, tie},
			banner{"Sudden death", h.stage.Mode.Tiebreak, paint.Coral, tie, tie + bannerSeconds})
	case sim.Over:
		call(endTitle(v), h.caption(v, now), paint.Gold)
	}
}

func endTitle(v *sim.View) string {
	switch v.Reason {
	case sim.TimeUp:
		return "Time!"
	case sim.LastStanding, sim.Outlasted:
		return "Knockout!"
	case sim.GoldenGoal:
		return "Golden goal!"
	case sim.ScoreReached, sim.ObjectiveMet:
		return "Game!"
	case sim.Draw:
		return "Draw!"
	}
	return "Match over"
}

// caption is the line under the clock: what wins, or why the match ended.
func (h *HUD) caption(v *sim.View, now float64) string {
	switch {
	case v.Phase == sim.Over:
		if h.ending.reason != v.Reason {
			h.ending.reason, h.ending.text = v.Reason, h.stage.Mode.Explain(v.Reason)
		}
		return h.ending.text
	case v.Phase == sim.Overtime:
		return h.stage.Mode.Tiebreak
	case v.Tick > 0 && now < h.ruleFrom+ruleSeconds:
		return h.stage.Mode.Rule
	}
	return ""
}

func (h *HUD) bannerAt(now float64) (banner, bool) {
	for _, b := range h.banners {
		if b.from <= now && now < b.until {
			return b, true
		}
	}
	return banner{}, false
}

// fitted is the size at which a line is no wider than the screen allows.
func (h *HUD) fitted(text string, size float64) paint.Style {
	const minShare = 0.5
	room := h.layout.Screen.W() - 2*margin*h.u
	size = math.Floor(geom.Clamp(room/paint.Width(text, 1), minShare*size*h.u, size*h.u))
	return paint.Style{Size: size, Colour: paint.White, Align: paint.Centre, MaxWidth: room}
}

// drawCaption leaves the words to a banner while that has some.
func (h *HUD) drawCaption() {
	const size, pad = 14, 10
	h.captionBox = geom.Rect{}
	text := h.caption(h.view, h.now)
	if b, _ := h.bannerAt(h.now); text == "" || b.detail != "" {
		return
	}
	style := h.fitted(text, size)
	h.captionBox = h.layout.Caption(min(paint.Width(text, style.Size), style.MaxWidth) + 2*pad*h.u)
	h.fadeNearBrawlers(h.captionBox)
	h.panel(h.captionBox, 8, 1)
	h.c.Text(text, h.captionBox.Centre(), style)
}

func (h *HUD) drawBanner() {
	const titleSize, detailSize, detailDrop = 56, 22, 50
	b, shown := h.bannerAt(h.now)
	if !shown {
		return
	}
	arriving := geom.Ramp(h.now-b.from, bannerFade, 0)
	fade := min(1-arriving, geom.Ramp(b.until-h.now, 0, bannerFade))
	at := h.layout.Screen.At(0.5, 0.3-0.08*arriving*arriving)

	title := h.fitted(b.title, titleSize)
	title.Colour, title.Outline = b.colour.Fade(fade), 3*h.u
	h.c.Text(b.title, at, title)
	detail := h.fitted(b.detail, detailSize)
	detail.Colour, detail.Outline = paint.White.Fade(fade), 2*h.u
	h.c.Text(b.detail, at.Add(geom.V(0, detailDrop*h.u)), detail)
}
