package render

import (
	"ringout/render/geom"
	"ringout/sim"
)

// Headroom is how many pixels the HUD takes from the top of the screen, about its
// middle. A message that starts there hides neither the clock nor a score.
func (a *Arena) Headroom() float64 {
	l := a.layout
	if l == nil { // the arena has had no room yet
		return 0
	}
	y := l.Clock.Max.Y
	if a.stage.Seats[0].Team != sim.NoTeam {
		y = max(y, l.Teams.Max.Y)
	}
	for _, card := range l.Cards {
		if card.Rect.Has(geom.V(l.Screen.Centre().X, l.Clock.Centre().Y)) {
			y = max(y, card.Rect.Max.Y)
		}
	}
	return y
}
