package hud

import (
	"math"
	"slices"

	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

const feedSeconds = 4.5

// feedEntry is an event and when it happened.
type feedEntry struct {
	sim.Event
	at float64
}

// Show takes in one tick's view, at a time in seconds.
func (h *HUD) Show(v *sim.View, now float64) {
	h.feed = slices.DeleteFunc(h.feed, func(n feedEntry) bool { return now > n.at+feedSeconds })
	for _, ev := range v.Events {
		if ev.IsDeath() && h.seated(ev.Player) {
			h.deaths[ev.Player] = feedEntry{ev, now}
		}
		if first, _, _ := h.wording(&ev); h.seated(first) {
			if len(h.feed) == feedLines {
				h.feed = slices.Delete(h.feed, 0, 1)
			}
			h.feed = append(h.feed, feedEntry{ev, now})
		}
	}
	h.announce(v, now)
	for i := range v.Brawlers {
		if value := h.standing(&v.Brawlers[i]); value != h.scores[i].value {
			h.scores[i] = change{value, now}
		}
	}
}

// Clear forgets its messages, as after a seek to a view.
func (h *HUD) Clear(v *sim.View) {
	h.feed, h.banners, h.phase = h.feed[:0], h.banners[:0], v.Phase
	h.ruleFrom = math.Inf(1)
	for i := range h.deaths {
		h.deaths[i].at = math.Inf(-1)
	}
	for i := range v.Brawlers {
		h.scores[i] = change{h.standing(&v.Brawlers[i]), math.Inf(-1)}
	}
}

func (h *HUD) seated(p sim.PlayerID) bool { return p >= 0 && int(p) < len(h.names) }

// wording is an event's line in the feed: a name, words, and maybe another name.
// An event that has no line starts with Nobody.
func (h *HUD) wording(ev *sim.Event) (first sim.PlayerID, words string, second sim.PlayerID) {
	credited := h.seated(ev.Other) && ev.Other != ev.Player
	switch {
	case !h.seated(ev.Player):
	case ev.IsOwnGoal():
		return ev.Other, "scored an own goal", sim.Nobody
	case ev.IsGoal():
		return ev.Other, "scored", sim.Nobody
	case flagDeeds[ev.Type] != "":
		return ev.Player, flagDeeds[ev.Type], sim.Nobody
	case h.reachesLastWeapon(ev):
		return ev.Player, "reached the last weapon", sim.Nobody
	case ev.Type == sim.Left:
		return ev.Player, "left", sim.Nobody
	case !ev.IsDeath():
	case ev.DamageType == sim.ByHazard && credited:
		return ev.Other, hazardAt(h.stage, ev).verb, ev.Player
	case ev.DamageType == sim.ByHazard:
		return ev.Player, hazardAt(h.stage, ev).fate, sim.Nobody
	case ev.DamageType == sim.ByRope && credited:
		return ev.Other, "cut down", ev.Player
	case ev.DamageType == sim.ByCollapse && credited:
		return ev.Other, "brought down", ev.Player
	case ev.Type == sim.RangOut && !credited:
		return ev.Player, "fell", sim.Nobody
	case ev.Type == sim.RangOut && h.Name(ev.Player) == "You":
		return ev.Other, "knocked you out", sim.Nobody
	case ev.Type == sim.RangOut:
		return ev.Other, "knocked out", ev.Player
	case !credited:
		return ev.Player, "self-destructed", sim.Nobody
	case ev.IsBurst():
		return ev.Other, "smashed", ev.Player
	default:
		return ev.Other, "", ev.Player
	}
	return sim.Nobody, "", sim.Nobody
}

func (h *HUD) damageIcon(n *feedEntry) *paint.Sprite {
	switch {
	case n.DamageType == sim.ByWeapon && int(n.Weapon) < len(h.stage.Weapons):
		return h.cache.Weapon(&h.stage.Weapons[n.Weapon])
	case n.DamageType == sim.ByGrenade:
		return h.cache.Bullet("grenade")
	case n.DamageType == sim.ByParry:
		return h.cache.Symbol(art.Guard)
	case n.DamageType == sim.ByDash, n.DamageType == sim.ByPound:
		return h.cache.Symbol(art.Fist)
	case n.DamageType == sim.ByProp, n.DamageType == sim.ByCollapse:
		return h.cache.Symbol(art.Block)
	}
	return nil
}

func (h *HUD) drawFeed() {
	newest := h.feed[max(len(h.feed)-h.layout.Lines, 0):]
	for i := range newest {
		n := &newest[i]
		age := h.now - n.at
		fade := min(geom.Ramp(age, 0, 0.1), geom.Ramp(age, feedSeconds, feedSeconds-0.4))
		line := h.box(h.layout.Feed.Min, 0, float64(i)*feedHeight, h.layout.Feed.W()/h.u, feedHeight-3)
		h.fadeNearBrawlers(line)
		h.drawFeedEntry(n, line, fade)
	}
}

func (h *HUD) drawFeedEntry(n *feedEntry, room geom.Rect, fade float64) {
	first, words, second := h.wording(&n.Event)
	size, gap, picture := 14*h.u, 5*h.u, h.damageIcon(n)
	var middle, pictureWidth float64
	if words != "" {
		middle = paint.Width(words, size) + gap
	}
	if picture != nil {
		pictureWidth = min(picture.Bounds.W()/picture.Bounds.H()*17, 34)*h.u + gap
	}
	// A short name leaves its share of the room to a long one.
	firstWidth, secondWidth := paint.Width(h.Name(first), size), -gap
	if second != sim.Nobody {
		secondWidth = paint.Width(h.Name(second), size)
	}
	others := middle + pictureWidth + 5*gap
	names := room.W() - others
	maxName := max(names/2, names-min(firstWidth, secondWidth))
	room.Min.X = room.Max.X - others - min(firstWidth, maxName) - min(secondWidth, maxName)
	h.panel(room, 8, fade)

	pen := geom.V(room.Min.X+2*gap, room.Centre().Y)
	name := paint.Style{Size: size, Colour: h.nameColour(first).Fade(fade), MaxWidth: maxName}
	pen.X += h.c.Text(h.Name(first), pen, name) + gap
	if picture != nil {
		h.icon(picture, geom.R(pen.X, room.Min.Y+2*h.u, pictureWidth-gap, room.H()-4*h.u), paint.White.Fade(fade))
		pen.X += pictureWidth
	}
	h.c.Text(words, pen, paint.Style{Size: size, Colour: paint.White.Fade(fade)})
	if second != sim.Nobody {
		name.Colour = h.nameColour(second).Fade(fade)
		h.c.Text(h.Name(second), pen.Add(geom.V(middle, 0)), name)
	}
}
