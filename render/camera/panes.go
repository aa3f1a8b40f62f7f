// Package camera decides what part of the arena each pane of the screen shows.
// It is arithmetic alone, and knows nothing of how anything is drawn.
package camera

import (
	"image"

	"ringout/render/geom"
)

// MaxPanes is the most players that a screen is split for.
const MaxPanes = 4

// Panes appends the rectangles of a screen split for some players. Two halve
// its longer side. Three get four quarters, the last being for the whole arena.
func Panes(into []image.Rectangle, screen image.Rectangle, players int) []image.Rectangle {
	across, down := 2, 2
	switch {
	case players <= 1:
		across, down = 1, 1
	case players == 2 && screen.Dx() >= screen.Dy():
		down = 1
	case players == 2:
		across = 1
	}
	corner := func(x, y int) image.Point {
		return screen.Min.Add(image.Pt(screen.Dx()*x/across, screen.Dy()*y/down))
	}
	for i := range across * down {
		x, y := i%across, i/across
		into = append(into, image.Rectangle{Min: corner(x, y), Max: corner(x+1, y+1)})
	}
	return into
}

// withAspect widens or heightens an area to the shape of a pane.
func withAspect(area, pane geom.Rect) geom.Rect { return geom.Fit(area, pane).LocalBound(pane) }
