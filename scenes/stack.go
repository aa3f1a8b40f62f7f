package scenes

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/input"
	"ringout/render/ui"
)

// screen is one page of the game. Its update runs each frame that it is on top,
// and both lays it out and acts on what the player does.
type screen interface {
	name() string
	update(a *App)
}

// steered is a screen that chooses whose buttons move its selection.
type steered interface{ intents(a *App) input.Intents }

// painter is a screen with a picture of its own, in place of the arena.
type painter interface {
	paint(dst *ebiten.Image)
}

// closer is a screen that holds something which must be let go when it is left.
type closer interface{ close() }

type opened struct {
	screen
	page ui.Page
}

func (a *App) top() *opened { return a.stack[len(a.stack)-1] }

// push opens a screen over the one on top.
func (a *App) push(s screen) *opened {
	a.hub.StopRebinding()
	a.stack = append(a.stack, &opened{screen: s})
	return a.top()
}

// pop goes back one screen.
func (a *App) pop() { a.popTo(len(a.stack) - 1) }

// popTo leaves n screens open, and never fewer than the title. Going back past a
// match's own screen ends it.
func (a *App) popTo(n int) {
	a.hub.StopRebinding()
	for _, gone := range a.stack[max(n, 1):] {
		if s, holds := gone.screen.(closer); holds {
			s.close()
		}
	}
	a.stack = slices.Delete(a.stack, max(n, 1), len(a.stack)) // which lets go of a replay or a room
	a.top().page.Reopen()
	if a.match != nil && find[*matchScreen](a) < 0 {
		a.match.leave(a)
		a.match = nil
	}
}

// home goes back to the title screen.
func (a *App) home() { a.popTo(1) }

// find is the place in the stack of the screen of a type, or -1.
func find[S screen](a *App) int {
	return slices.IndexFunc(a.stack, func(o *opened) bool {
		_, is := o.screen.(S)
		return is
	})
}

// playing reports whether the devices drive a match, and not a menu.
func (a *App) playing() bool {
	_, is := a.top().screen.(*matchScreen)
	return is
}
