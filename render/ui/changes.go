package ui

import "slices"

// Changed reports whether the widgets look other than in the frame before. It cannot see into a Picture.
func (u *UI) Changed() bool {
	return !slices.EqualFunc(u.commands, u.previous, func(a, b command) bool {
		return a.kind == b.kind && a.area == b.area && a.clip == b.clip && a.colour == b.colour &&
			a.text == b.text && a.icon == b.icon && a.frame == b.frame
	})
}
