package scenes

import (
	"math"

	"ringout/render"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/sim"
)

// These put the arena's art on menus.

// easels hold the pictures of one frame.
type easels struct {
	portraits easel[render.Figure]
	weapons   easel[string] // by look
	badges    easel[badge]
}

func (e *easels) clear() { e.portraits.used, e.weapons.used, e.badges.used = 0, 0, 0 }

func (e *easels) portrait(f render.Figure) ui.Picture { return e.portraits.hold(f, render.Portrait) }

func (e *easels) weapon(w *sim.Weapon) ui.Picture { return e.weapons.hold(w.Look, render.WeaponIcon) }

// badge is a player's sign or, for Nobody, a team's.
type badge struct {
	player sim.PlayerID
	colour uint8
	team   sim.Team
}

func (e *easels) badge(b badge) ui.Picture {
	return e.badges.hold(b, func(c *paint.Canvas, box geom.Rect, b badge) { render.Badge(c, box, b.player, b.colour, b.team) })
}

// easel keeps subjects until they are drawn. It reuses the closures of the frame before.
type easel[T any] struct {
	subjects []T
	pictures []ui.Picture
	used     int
}

// hold must always be given the same draw.
func (e *easel[T]) hold(subject T, draw func(*paint.Canvas, geom.Rect, T)) ui.Picture {
	at := e.used
	if e.used++; at == len(e.pictures) {
		e.pictures = append(e.pictures, func(c *paint.Canvas, box geom.Rect) { draw(c, box, e.subjects[at]) })
	}
	e.subjects = append(e.subjects[:at], subject)
	return e.pictures[at]
}

// teamColour is a team's colour, made light enough to read on a dark panel.
func teamColour(team sim.Team) paint.Colour {
	colour := paint.Team(team)
	return colour.Mix(paint.White, max(0.75-colour.Lightness(), 0))
}

// previews are the pictures of maps that one screen has shown.
type previews map[*sim.Map]ui.Picture

func (p previews) of(m *sim.Map) ui.Picture {
	if p[m] != nil {
		return p[m]
	}
	preview := render.NewMapPreview(m)
	p[m] = func(c *paint.Canvas, box geom.Rect) {
		// A preview is painted again when its size changes, so sliding must not round that differently.
		whole := func(v float64) float64 { return math.Floor(v + 0.01) }
		preview.Draw(c, geom.R(whole(box.Min.X), whole(box.Min.Y), whole(box.W()), whole(box.H())), box.H()/16)
	}
	return p[m]
}
