package hud

import (
	"slices"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

func (h *HUD) drawRanking() {
	l := &h.layout
	if l.Rows == 0 || l.Stacked && h.view.Tick == 0 { // the countdown needs its room
		return
	}
	h.order = h.order[:0]
	for i := range h.view.Brawlers {
		if h.view.Brawlers[i].Status != sim.Vacant && (!l.SplitScreen || !l.hasCard(sim.PlayerID(i))) {
			h.order = append(h.order, sim.PlayerID(i))
		}
	}
	slices.SortStableFunc(h.order, func(p, q sim.PlayerID) int {
		a, b := &h.view.Brawlers[p], &h.view.Brawlers[q]
		if a.Rank != b.Rank {
			return int(a.Rank) - int(b.Rank)
		}
		return int(h.standing(b) - h.standing(a))
	})
	shown := h.order[:min(len(h.order), l.Rows)]
	if len(shown) == 0 {
		return
	}
	h.fadeNearBrawlers(l.Ranking)
	h.panel(h.box(l.Ranking.Min, 0, 0, rankingWidth, rowHeight*float64(len(shown))+2*rankingPad), 10, 0.85)
	for i, p := range shown {
		b := &h.view.Brawlers[p]
		row := h.box(l.Ranking.Min, rankingPad, rankingPad+rowHeight*float64(i), rankingWidth-2*rankingPad, rowHeight)
		if l.hasCard(p) {
			h.c.Panel(row, 6*h.u, paint.White.Fade(0.14))
		}
		fade := 1.0
		if b.Status == sim.Out || b.Status == sim.Removed {
			fade = 0.45
		}
		h.icon(h.cache.Badge(p, h.skin(p)), h.box(row.Min, 2, 1, rowHeight-2, rowHeight-2), paint.White.Fade(fade))
		score := paint.Style{Size: 15 * h.u, Colour: paint.White.Fade(fade), Align: paint.Right}
		taken := h.c.Text(h.number(h.standing(b)), row.At(0.97, 0.5), score)
		name := paint.Style{Size: 14 * h.u, Colour: h.nameColour(p).Fade(fade), MaxWidth: row.W() - 36*h.u - taken}
		h.c.Text(h.Name(p), row.At(0, 0.5).Add(geom.V(26*h.u, 0)), name)
	}
}
