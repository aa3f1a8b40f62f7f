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

func portrait(f render.Figure) ui.Picture {
	return func(c *paint.Canvas, box geom.Rect) { render.Portrait(c, box, f) }
}

func weaponPicture(w *sim.Weapon) ui.Picture {
	return func(c *paint.Canvas, box geom.Rect) { render.WeaponIcon(c, box, w.Look) }
}

func teamPicture(team sim.Team) ui.Picture {
	return func(c *paint.Canvas, box geom.Rect) { render.Badge(c, box, sim.Nobody, 0, team) }
}

// teamColour is a team's colour, made light enough to read on a dark panel.
func teamColour(team sim.Team) paint.Colour {
	colour := paint.Team(team)
	return colour.Mix(paint.White, max(0.75-colour.Lightness(), 0))
}

// previews are the pictures of maps that one screen has shown.
type previews map[*sim.Map]*render.MapPreview

func (p previews) of(m *sim.Map) ui.Picture {
	if p[m] == nil {
		p[m] = render.NewMapPreview(m)
	}
	return func(c *paint.Canvas, box geom.Rect) {
		// A preview is painted again when its size changes, so sliding must not round that differently.
		whole := func(v float64) float64 { return math.Floor(v + 0.01) }
		p[m].Draw(c, geom.R(whole(box.Min.X), whole(box.Min.Y), whole(box.W()), whole(box.H())), box.H()/16)
	}
}
