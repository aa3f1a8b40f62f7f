package hud

import (
	"math"

	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// The ladder's sizes, in layout units.
const (
	rungWidth, rungHeight = 36, 24
	climberSize           = 15
	longestLadder         = 440
)

var flagDeeds = map[sim.EventType]string{
	sim.FlagTaken: "took the flag", sim.FlagDropped: "dropped the flag",
	sim.FlagReturned: "returned the flag", sim.FlagCaptured: "captured the flag",
}

// drawFlagState shows, on the outer side of a team's total, where its flag is:
// at home, with its carrier, or on the ground for so many seconds more.
func (h *HUD) drawFlagState(total geom.Rect, team sim.Team) {
	const width = 54
	for _, z := range h.view.Zones {
		if z.Kind != sim.FlagZone || z.Team != team {
			continue
		}
		x := float64(teamWidth + spacing)
		if team == 1 {
			x = -width - spacing
		}
		r := h.box(total.Min, x, 0, width, teamHeight)
		h.panel(r, 10, 1)
		if h.seated(z.Holder) || z.Moves > 0 {
			h.c.Border(r, 10*h.u, 2*h.u, paint.Coral.Fade(0.7+0.3*math.Sin(h.now*8)))
		}
		flag := h.box(r.Min, 5, 5, 20, 20)
		switch {
		case h.seated(z.Holder):
			h.icon(h.cache.Badge(z.Holder, h.skin(z.Holder)), h.box(r.Min, 27, 4, 22, 22), paint.White)
		case z.Moves > 0:
			h.c.Text(h.number(int32(z.Moves.WholeSeconds())), r.At(0.7, 0.5), centred(15*h.u, paint.White))
		default:
			flag = flag.Move(geom.V(12*h.u, 0))
		}
		h.icon(h.cache.Symbol(art.Flag), flag, paint.Team(team).Mix(paint.White, 0.15))
	}
}

// rung is how far up the ladder a player's side is.
func (h *HUD) rung(v *sim.View, p sim.PlayerID) int {
	var score int32
	team := h.stage.Seats[p].Team
	for i := range v.Brawlers {
		if sim.PlayerID(i) == p || team != sim.NoTeam && h.stage.Seats[i].Team == team {
			score += v.Brawlers[i].Score
		}
	}
	return min(max(int(score), 0), len(h.stage.Mode.Ladder)-1)
}

// reachesLastWeapon reports whether an event is the last promotion, as far as its weapon tells.
func (h *HUD) reachesLastWeapon(ev *sim.Event) bool {
	ladder := h.stage.Mode.Ladder
	return ev.Type == sim.Promoted && len(ladder) > 0 && ev.Weapon == ladder[len(ladder)-1]
}

func (h *HUD) drawRung(rung int, box geom.Rect, tint paint.Colour) {
	if weapon := h.stage.Mode.Ladder[rung]; int(weapon) < len(h.stage.Weapons) {
		h.icon(h.cache.Weapon(&h.stage.Weapons[weapon]), box, tint)
	}
}

// drawNextWeapon follows a card's only slot with what the next kill brings.
func (h *HUD) drawNextWeapon(row geom.Rect, b *sim.BrawlerView) {
	if len(h.stage.Mode.Ladder) == 0 || b.Carried != 1 {
		return
	}
	h.icon(h.cache.Symbol(art.Chevron), h.box(row.Min, 52, 7, 10, 12), paint.Mist)
	box := h.box(row.Min, 67, 3, 42, 20)
	if next := h.rung(h.view, b.Player) + 1; next < len(h.stage.Mode.Ladder) {
		h.drawRung(next, box, paint.White.Fade(0.75))
	} else {
		h.icon(h.cache.Symbol(art.Crown), box, paint.Gold)
	}
}

// placeLadder finds the ladder a place under the clock, where the screen has room for it.
func (l *Layout) placeLadder(rungs int) {
	if rungs > 0 && l.Lines == feedLines {
		l.Ladder = l.underClock(min(rungWidth*float64(rungs), longestLadder)*l.Unit, (rungHeight+climberSize)*l.Unit)
	}
}

// drawLadder shows every weapon in order, and under each who has got to it.
func (h *HUD) drawLadder() {
	r, rungs := h.layout.Ladder, len(h.stage.Mode.Ladder)
	if r.W() == 0 {
		return
	}
	width := r.W() / float64(rungs)
	h.fadeNearBrawlers(r)
	h.panel(geom.R(r.Min.X, r.Min.Y, r.W(), (rungHeight+4)*h.u), 10, 1)
	for rung := range rungs {
		cell := geom.R(r.Min.X+float64(rung)*width, r.Min.Y, width, rungHeight*h.u)
		h.order = h.order[:0]
		for i := range h.view.Brawlers {
			if p := sim.PlayerID(i); h.view.Brawlers[p].Status != sim.Vacant && h.rung(h.view, p) == rung {
				h.order = append(h.order, p)
			}
		}
		tile := paint.Mist.Fade(0.35)
		if len(h.order) > 0 {
			tile = paint.Mist
		}
		h.c.Panel(cell.Move(geom.V(0, 2*h.u)).Grow(-1.5*h.u), 7*h.u, tile)
		h.drawRung(rung, cell.Move(geom.V(0, h.u)).Grow(-3*h.u), paint.White)
		size := climberSize * h.u
		step := min(size, (width-size)/float64(max(len(h.order)-1, 1)))
		for i, p := range h.order {
			x := cell.Centre().X - size/2 + step*(float64(i)-float64(len(h.order)-1)/2)
			h.icon(h.cache.Badge(p, h.skin(p)), geom.R(x, cell.Max.Y, size, size), paint.White)
		}
	}
}
