package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"ringout/input"
	"ringout/render/paint"
)

// Prewarm gives a UI that takes no input, on which to lay out a page that will open soon. The frames
// from now on draw that unseen, with the time that they have left to bake its text and its pictures.
func (u *UI) Prewarm() *UI {
	const entered = 2 // seconds, by when a page shows all that it has
	u.ahead = &UI{
		LargerText: u.LargerText, larger: u.larger, groupSizes: map[textGroup]float64{},
		hub: u.hub, screen: u.screen, scale: u.scale, handheld: u.handheld, device: u.device, finger: u.finger,
		clip: u.screen, pointer: input.Pointer{At: input.Point{X: -1, Y: -1}}, canvas: paint.Canvas{Transparency: 1},
	}
	u.ahead.Open(&Page{age: entered}, 0)
	u.justLaidOut = true
	return u.ahead
}

func (u *UI) drawAhead(screen *ebiten.Image) {
	if u.ahead == nil {
		return
	}
	if u.justLaidOut { // that was enough for one frame
		u.justLaidOut = false
		return
	}
	u.ahead.icons = u.icons
	u.ahead.Draw(screen)
	u.icons = u.ahead.icons
	if !paint.Deferred() {
		u.ahead = nil
	}
}
