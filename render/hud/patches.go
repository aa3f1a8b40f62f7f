package hud

import (
	"strings"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

const (
	perkSize     = 24 // in layout units
	perkGap      = 3
	perkRow      = perkSize + perkGap
	variantSize  = 30
	announceTime = 2.5 // seconds for which the variants are announced, after the countdown
)

// drawPerks sets a seat's icons in a row, overlapping once it is full.
func (h *HUD) drawPerks(row geom.Rect, perks []sim.PatchLook) {
	size := perkSize * h.u
	step := min(perkRow*h.u, (row.W()-size)/float64(max(len(perks)-1, 1)))
	for i := range perks {
		box := geom.R(row.Min.X+float64(i)*step, row.Min.Y, size, size)
		h.icon(h.cache.PatchIcon(perks[i].Icon), box, paint.White)
		if count := perks[i].Count; count > 1 {
			h.icon(h.cache.PatchCount(count), h.box(box.Max, -11, -12, 13, 13), paint.White)
		}
	}
}

// drawVariants keeps their icons beside the clock, as many as there is room for.
func (h *HUD) drawVariants() {
	clock := h.layout.Clock
	for i := range h.stage.Variants {
		left := -float64(i+1)*(variantSize+perkGap) - perkGap
		box := h.box(clock.At(0, 0.5), left, -variantSize/2, variantSize, variantSize)
		if !h.layout.free(box) {
			return
		}
		h.icon(h.cache.PatchIcon(h.stage.Variants[i].Icon), box, paint.White)
	}
}

// announcement is the words for a match's variants.
type announcement struct{ title, detail string }

func announcementOf(variants []sim.PatchLook) announcement {
	const mostNamed = 3
	if len(variants) == 1 {
		return announcement{variants[0].Title, variants[0].About}
	}
	var titles []string
	for _, v := range variants {
		titles = append(titles, v.Title)
	}
	if len(titles) <= mostNamed {
		return announcement{title: strings.Join(titles, " + ")}
	}
	return announcement{"Variants", strings.Join(titles, ", ")}
}

// drawAnnouncement names the variants through the countdown and a little longer, low enough to leave that clear.
func (h *HUD) drawAnnouncement() {
	const height, pad, titleSize, detailSize = 68, 10, 26, 16
	const iconSize, iconStep, mostIcons = 48, 40, 3
	fade := geom.Ramp(min(h.ruleFrom+announceTime-h.now, 1), 0, bannerFade)
	if len(h.stage.Variants) == 0 || fade == 0 || h.view.Phase != sim.Playing {
		return
	}
	icons := h.stage.Variants[:min(len(h.stage.Variants), mostIcons)]
	lead := (float64(len(icons)-1)*iconStep + iconSize + 2*pad) * h.u
	room := h.layout.Screen.W() - lead - 2*(margin+pad)*h.u
	words := h.announcement
	title := paint.Style{Size: titleSize * h.u, Colour: paint.Gold, MaxWidth: room}
	detail := paint.Style{Size: detailSize * h.u, Colour: paint.White, MaxWidth: room}
	width := lead + min(max(paint.Width(words.title, title.Size), paint.Width(words.detail, detail.Size)), room)
	down := 0.79                                    // below the floor, as a rule, and above the cards
	if h.screen.TouchControls && h.layout.Stacked { // above the thumbs
		down = 0.58
	} else if h.screen.TouchControls {
		down = 0.7
	}
	card := geom.Around(h.layout.Screen.At(0.5, down), geom.V(width/2+pad*h.u, height/2*h.u))

	h.fadeNearBrawlers(card)
	h.c.Transparency = max(h.c.Transparency, 1-fade)
	h.panel(card, 16, 1)
	for i := range icons {
		box := h.box(card.Min, pad+float64(i)*iconStep, pad, iconSize, iconSize)
		h.icon(h.cache.PatchIcon(icons[i].Icon), box, paint.White)
	}
	at := card.At(0, 0.5).Add(geom.V(lead, 0))
	if words.detail != "" {
		h.c.Text(words.detail, at.Add(geom.V(0, 16*h.u)), detail)
		at.Y -= 11 * h.u
	}
	h.c.Text(words.title, at, title)
}
