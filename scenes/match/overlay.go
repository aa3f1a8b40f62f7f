package match

import (
	"math"
	"slices"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/sim"
	"ringout/sim/session"
)

// clearOfCards moves a box, in points, the shortest way off the HUD's cards, and off any other
// obstacles, that keeps it inside an area.
func (m *Screen) clearOfCards(u *ui.UI, box, inside geom.Rect, others ...geom.Rect) geom.Rect {
	obstacles := append(make([]geom.Rect, 0, 2*sim.MaxPlayers), others...)
	for _, card := range m.Arena.HUDCards() {
		obstacles = append(obstacles, u.Area(card.Rect))
	}
	covers := func(r geom.Rect) bool { return slices.ContainsFunc(obstacles, r.Overlaps) }
	if !covers(box) {
		return box
	}
	best, least := box, math.Inf(1)
	for _, obstacle := range obstacles {
		c := obstacle.Grow(ui.Gap)
		for _, move := range [...]geom.Vec{
			{Y: c.Max.Y - box.Min.Y}, {Y: c.Min.Y - box.Max.Y}, {X: c.Max.X - box.Min.X}, {X: c.Min.X - box.Max.X},
		} {
			to := box.Move(move)
			if move.Len() < least && inside.Has(to.Min) && inside.Has(to.Max) && !covers(to) {
				best, least = to, move.Len()
			}
		}
	}
	return best
}

// pill is ui.Pill, kept off the cards. It gives the room that it took.
func (m *Screen) pill(u *ui.UI, centre geom.Vec, text string, colour paint.Colour) geom.Rect {
	box := m.clearOfCards(u, geom.Around(centre, u.PillSize(text).Scale(0.5)), u.Screen())
	u.Pill(box.Centre(), text, colour)
	return box
}

// rule is what wins the match as it stands.
func (m *Screen) rule(u *ui.UI) string {
	mode := &m.Session.Stage().Mode
	if m.View.Phase == sim.Overtime {
		return u.Join("Sudden death. ", mode.Tiebreak)
	}
	return mode.Rule
}

func waitingWord(status session.Status) string {
	if status.Joining {
		return "Joining…"
	}
	return "Reconnecting…"
}

// showConnection says how the link to a server is doing.
func (m *Screen) showConnection(u *ui.UI, status session.Status) {
	const slow = 150    // milliseconds
	if status.Waiting { // and the last ping is no longer true
		m.pill(u, u.Screen().Centre(), waitingWord(status), paint.Gold)
		return
	}
	area, style := u.Screen(), ui.Style{Size: 12, Colour: paint.Mint, Align: paint.Centre, Outline: true}
	if status.Ping > slow {
		style.Colour = paint.Gold
	}
	u.Text(ui.Bottom(&area, 22), u.Numbers("%d ms", status.Ping), style)
}
