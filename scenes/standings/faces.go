package standings

import (
	"slices"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
	"ringout/sim/lobby"
)

// face fills the inside of a perk's card.
type face func(ctx *screen.Context, r geom.Rect, perk sim.Patch)

// describe is a perk's icon, its title and what it does.
func describe(ctx *screen.Context, r geom.Rect, perk sim.Patch) {
	u, icon := ctx.UI, ctx.Pictures.Patch(perk.Icon)
	title, about := ui.Style{Size: 16}, ui.Style{Size: smallAbout, Colour: paint.Mist}
	switch {
	case r.H() > 160: // upright
		title.Size, title.Align, about.Size, about.Align = 21, paint.Centre, 16, paint.Centre
		u.Picture(ui.Middle(ui.Top(&r, 96), 80, 80), icon)
		u.Text(ui.Top(&r, 26), perk.Title, title)
	case r.W() > 300:
		title.Size, about.Size = 24, 18
		u.Picture(ui.Middle(ui.Left(&r, r.H()), 76, 76), icon)
		u.Text(ui.Top(&r, 30), perk.Title, title)
	default:
		top := ui.Top(&r, smallIcon)
		u.Picture(ui.Left(&top, smallIcon), icon)
		u.Text(top, perk.Title, title)
	}
	u.Paragraph(r, perk.About, about)
}

// describesAll reports whether the inside of a small card has room to describe each perk of an offer.
func (s *Screen) describesAll(u *ui.UI, inside geom.Rect, offer lobby.Offer) bool {
	return !slices.ContainsFunc(offer.Perks, func(name string) bool {
		return u.Height(s.perk(name).About, inside.W(), smallAbout) > inside.H()-smallIcon-ui.Gap
	})
}

// accordion gives the ith of n cards in a row with no room to describe them all. Only the open one is.
func accordion(row geom.Rect, n, i, open int) (geom.Rect, face) {
	const closedShare = 0.13
	closed := row.W() * closedShare
	for card := range n {
		width, fill := closed, face(iconAlone)
		if card == open {
			width, fill = row.W()-float64(n-1-card)*(closed+ui.Gap), twoLines
		}
		if cell := ui.Left(&row, width); card == i {
			return cell, fill
		}
	}
	return row, iconAlone
}

const accordionIcon = 40

func iconAlone(ctx *screen.Context, r geom.Rect, perk sim.Patch) {
	ctx.UI.Picture(ui.Middle(r, accordionIcon, accordionIcon), ctx.Pictures.Patch(perk.Icon))
}

func twoLines(ctx *screen.Context, r geom.Rect, perk sim.Patch) {
	iconAlone(ctx, ui.Left(&r, min(r.H(), accordionIcon)), perk)
	r = ui.Middle(r, r.W(), 48)
	title, about := geom.Rect{Min: r.Min, Max: r.At(1, 0.5)}, geom.Rect{Min: r.At(0, 0.5), Max: r.Max}
	ctx.UI.Text(title, perk.Title, ui.Style{Size: 16})
	ctx.UI.Text(about, perk.About, ui.Style{Size: smallAbout, Colour: paint.Mist})
}
