package hud

import (
	"math"
	"strconv"
	"strings"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// nameOf is what a seat is called on screen.
func nameOf(stage *sim.Stage, p sim.PlayerID) string {
	if name := stage.Seats[p].Name; name != "" {
		return name
	}
	return "Player " + strconv.Itoa(int(p)+1)
}

// sentence is some words in parts, which can be drawn without joining them.
type sentence [5]string

// Tell says who and what brought about a death, a goal or a capture.
func Tell(stage *sim.Stage, e sim.Event) string {
	parts := tell(stage, &e)
	return strings.Join(parts[:], "")
}

func tell(stage *sim.Stage, e *sim.Event) sentence {
	switch {
	case e.Type == sim.FlagCaptured:
		return sentence{nameOf(stage, e.Player), " captured the flag"}
	case e.IsOwnGoal():
		return sentence{nameOf(stage, e.Other), " scored an own goal"}
	case e.IsGoal() && e.Other == sim.Nobody:
		return sentence{"The ball went in"}
	case e.IsGoal():
		return sentence{nameOf(stage, e.Other), " scored"}
	}
	victim := nameOf(stage, e.Player)
	how, what := meansOf(stage, e)
	if e.Other == sim.Nobody || e.Other == e.Player {
		switch {
		case e.DamageType == sim.ByHazard:
			return sentence{victim, " went into ", hazardAt(stage, e).name}
		case e.Type == sim.RangOut:
			return sentence{victim, " fell"}
		case e.IsBurst():
			return sentence{victim, " hit a wall"}
		case e.Other == sim.Nobody && what != "":
			return sentence{victim, " got hit by ", what}
		}
		return sentence{victim, " self-destructed", how, what}
	}

	if victim == "You" {
		victim = "you"
	}
	by, verb := nameOf(stage, e.Other), " finished "
	switch {
	case e.DamageType == sim.ByHazard:
		return sentence{by, " sent ", victim, " into ", hazardAt(stage, e).name}
	case e.IsBurst():
		verb = " smashed "
	case e.Type == sim.RangOut && victim == "you":
		verb, victim = " knocked ", "you out"
	case e.Type == sim.RangOut:
		verb = " knocked out "
	}
	return sentence{by, verb, victim, how, what}
}

var meansWords = map[sim.DamageType]string{
	sim.ByGrenade: "a grenade", sim.ByDash: "a dash", sim.ByProp: "a prop", sim.ByParry: "a parried shot",
	sim.ByPound: "a ground pound", sim.ByCollapse: "a collapse", sim.ByRope: "a cut rope",
}

// meansOf is what dealt a death, and the words that lead up to it. Both are empty for a plain fall.
func meansOf(stage *sim.Stage, e *sim.Event) (how, what string) {
	if e.DamageType == sim.ByWeapon && int(e.Weapon) < len(stage.Weapons) {
		return " with the ", stage.Weapons[e.Weapon].Title
	}
	if what, known := meansWords[e.DamageType]; known {
		return " with ", what
	}
	return "", ""
}

// hazardWords are a hazard's name, and what the feed says of a death in it, with and without help.
type hazardWords struct{ name, verb, fate string }

var hazards = map[sim.HazardKind]hazardWords{
	sim.Lava: {"the lava", "melted", "melted"}, sim.Water: {"the water", "drowned", "drowned"},
	sim.Spikes: {"the spikes", "spiked", "hit the spikes"},
}

// hazardAt names the nearest hazard that reaches a death's place. If none does, a surface did the harm.
func hazardAt(stage *sim.Stage, e *sim.Event) hazardWords {
	words, nearest := hazardWords{"a hazard", "wrecked", "hit a hazard"}, stage.Seats[e.Player].Height.Float()
	for i := range stage.Map.Hazards {
		h, at := &stage.Map.Hazards[i], geom.Of(e.Pos)
		area := geom.RectOf(h.Bounds)
		area.Max.Y += max(h.Rise.Float(), 0)
		if known, ok := hazards[h.Kind]; ok && h.Damage > 0 && area.Nearest(at).Sub(at).Len() < nearest {
			words, nearest = known, area.Nearest(at).Sub(at).Len()
		}
	}
	return words
}

const noticeSeconds = 3

// drawNotices tells each local player who has just died what did it, high in their own pane.
func (h *HUD) drawNotices() {
	const size, height, pad = 17, 32, 14
	if _, called := h.bannerAt(h.now); called { // which stands in the same place
		return
	}
	stacked := 0.0
	for i, p := range h.screen.Locals {
		death := &h.deaths[p]
		age := h.now - death.at
		if age < 0 || age >= noticeSeconds || h.view.Phase == sim.Over {
			continue
		}
		pane, drop := h.layout.Screen, stacked
		if len(h.screen.Panes) > 1 && i < len(h.screen.Panes) {
			pane, drop = geom.Pixels(h.screen.Panes[i]), 0
		}
		stacked += (height + 4) * h.u

		parts := tell(h.stage, &death.Event)
		style := paint.Style{Size: math.Floor(size * h.u)}
		room := pane.W() - 4*pad*h.u
		if width := parts.width(style.Size); width > room {
			style.Size = math.Floor(style.Size * max(room/width, 0.5))
		}
		half := geom.V(min(parts.width(style.Size), room)/2+pad*h.u, height*h.u/2)
		box := geom.Around(pane.At(0.5, 0.3).Add(geom.V(0, drop)), half)
		if box.Overlaps(h.captionBox) {
			box = box.Move(geom.V(0, h.captionBox.Max.Y+spacing*h.u-box.Min.Y))
		}
		fade := min(geom.Ramp(age, 0, 0.15), geom.Ramp(age, noticeSeconds, noticeSeconds-0.4))
		h.fadeNearBrawlers(box)
		h.panel(box, 12, fade)
		h.c.Border(box, 12*h.u, 2*h.u, h.nameColour(p).Fade(fade))
		style.Colour = paint.White.Fade(fade)
		pen := geom.V(box.Min.X+pad*h.u, box.Centre().Y)
		for _, part := range parts {
			style.MaxWidth = box.Max.X - pad*h.u/2 - pen.X
			if style.MaxWidth <= 0 {
				break
			}
			h.c.Text(part, pen, style)
			pen.X += paint.Width(part, style.Size)
		}
	}
}

func (s *sentence) width(size float64) (width float64) {
	for _, part := range s {
		width += paint.Width(part, size)
	}
	return width
}
