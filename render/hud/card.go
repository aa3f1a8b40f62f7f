package hud

import (
	"math"

	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
	"ringout/sim/fixed"
)

// Where a card's columns start, in layout units.
const (
	nameColumn  = 61
	scoreColumn = 204
)

func (h *HUD) drawCard(r geom.Rect, b *sim.BrawlerView) {
	own := paint.Seat(h.stage.Seats[b.Player].Colour)
	h.panel(r, 15, 1)
	h.drawHealth(h.box(r.Min, 5, 5, 49, cardHeight-10), b, own)
	if h.leads(b) {
		h.c.Border(r, 15*h.u, 2*h.u, paint.Gold.Fade(0.9))
	}
	h.icon(h.cache.Badge(b.Player, h.skin(b.Player)), h.box(r.Min, nameColumn-1, 7.5, 20, 20), paint.White)
	h.c.Text(h.Name(b.Player), r.Min.Add(geom.V(nameColumn+23, 17.5).Scale(h.u)),
		paint.Style{Size: 17 * h.u, Colour: h.nameColour(b.Player), MaxWidth: (scoreColumn - nameColumn - 23) * h.u})

	row := h.box(r.Min, nameColumn, 34, scoreColumn-nameColumn, 26)
	switch {
	case b.Status == sim.Out:
		h.c.Text("Out", row.At(0, 0.5), paint.Style{Size: 14 * h.u, Colour: paint.Coral})
	case b.Status == sim.Removed:
		h.c.Text("Away", row.At(0, 0.5), paint.Style{Size: 14 * h.u, Colour: paint.Mist})
	case b.Status == sim.Dead && b.Respawn > sim.TickRate:
		style := paint.Style{Size: 14 * h.u, Colour: paint.Mist}
		width := h.c.Text("Back in ", row.At(0, 0.5), style)
		h.c.Text(h.number(int32(b.Respawn.WholeSeconds())), row.At(0, 0.5).Add(geom.V(width, 0)), style)
	case h.stage.Mode.Guns:
		h.drawSlots(row, b, own)
		h.drawNextWeapon(row, b)
		if ready := b.DashReady.Float(); h.stage.Mode.Dash && b.Status == sim.Alive && ready < 1 {
			h.c.Panel(h.box(r.Min, nameColumn, cardHeight-6, (scoreColumn-nameColumn-3)*ready, 3), 1.5*h.u, own)
		}
	case h.stage.Mode.Dash:
		h.drawGauge(row, h.cache.Symbol(art.Fist), b.DashReady.Float(), own)
	}
	h.drawScore(h.box(r.Min, scoreColumn, 0, cardWidth-scoreColumn-4, cardHeight), b)
}

// drawHealth is the tile behind a portrait, which drains with health and throbs at zero.
func (h *HUD) drawHealth(tile geom.Rect, b *sim.BrawlerView, own paint.Colour) {
	if b.Cracked() {
		h.c.Panel(tile, 11*h.u, paint.Coral.Fade(0.65+0.15*math.Sin(h.now*12)))
		return
	}
	health := geom.Clamp(b.Health.Float()/h.stage.Seats[b.Player].Health.Float(), 0, 1)
	h.c.Panel(tile, 11*h.u, own.Fade(0.12))
	h.c.Panel(geom.Rect{Min: tile.At(0, 1-health), Max: tile.Max}, 11*h.u, own.Fade(0.3))
}

// leads reports whether a seat's side is first, with someone behind it.
func (h *HUD) leads(b *sim.BrawlerView) bool {
	if h.countsRounds() {
		return h.leadsSeries(b)
	}
	for i := range h.view.Brawlers {
		if other := &h.view.Brawlers[i]; other.Status != sim.Vacant && other.Rank > 1 {
			return b.Rank == 1
		}
	}
	return false
}

func (h *HUD) drawSlots(row geom.Rect, b *sim.BrawlerView, own paint.Colour) {
	gap := 3 * h.u
	guns := row.W() - row.H() - gap
	width := min(guns/float64(max(b.Carried, 1)), 48*h.u)
	for i, slot := range b.Slots[:min(b.Carried, sim.MaxSlots)] {
		if int(slot.Weapon) >= len(h.stage.Weapons) {
			continue
		}
		weapon := h.stage.WeaponOf(b.Player, slot.Weapon)
		box := geom.R(row.Min.X+float64(i)*width, row.Min.Y, width-gap, row.H())
		fill := paint.Mist.Fade(0.3)
		switch {
		case slot.Locked:
			fill = paint.Coral.Fade(0.8)
		case i == int(b.Current):
			fill = own
		}
		h.drawGauge(box, h.cache.Weapon(weapon), float64(slot.Ammo)/float64(max(weapon.Ammo, 1)), fill)
		if i == int(b.Current) {
			h.c.Border(box.Grow(h.u), 7*h.u, 1.5*h.u, paint.White)
		}
	}
	if h.stage.Mode.NoGrenades {
		return
	}
	fill := paint.Mint
	if b.Grenade < fixed.One {
		fill = paint.Mist.Fade(0.4)
	}
	box := geom.R(row.Max.X-row.H()-gap, row.Min.Y, row.H(), row.H())
	h.drawGauge(box, h.cache.Bullet("grenade"), b.Grenade.Float(), fill)
}

// drawGauge is an icon on a tile that fills from the left.
func (h *HUD) drawGauge(box geom.Rect, s *paint.Sprite, share float64, fill paint.Colour) {
	h.c.Panel(box, 6*h.u, paint.Slate)
	h.c.Panel(geom.Rect{Min: box.Min, Max: box.At(geom.Clamp(share, 0, 1), 1)}, 6*h.u, fill)
	h.icon(s, box.Grow(-2*h.u), paint.White)
}

func (h *HUD) drawScore(box geom.Rect, b *sim.BrawlerView) {
	text := h.number(h.standing(b))
	pop := geom.Ramp(h.now-h.scores[b.Player].at, 0.5, 0)
	at := box.Centre().Sub(geom.V(0, 7*h.u*math.Sin(pop*pop*math.Pi)))
	size := 34 * h.u
	if h.stage.Mode.Lives > 0 {
		size, at.Y = 26*h.u, at.Y-8*h.u
		symbol, colour := art.Heart, paint.Coral
		if h.countsRounds() {
			symbol, colour = art.Crown, paint.Gold
		}
		h.icon(h.cache.Symbol(symbol), h.box(box.Centre(), -8, 8, 16, 16), colour)
	}
	size *= min(1, (box.W()-2*h.u)/paint.Width(text, size))
	h.c.Text(text, at, centred(math.Floor(size), paint.White.Mix(paint.Gold, pop)))
}

func (h *HUD) drawPortrait(card geom.Rect, b *sim.BrawlerView) {
	if b.Status == sim.Vacant {
		return
	}
	pose := art.Pose{Time: h.now + float64(b.Player), Mood: art.MoodOf(b, h.now), Cracked: b.Cracked()}
	h.cache.Brawler(h.skin(b.Player)).Portrait(h.c, h.box(card.Min, 5, 6, 49, cardHeight-13), &pose)
}
