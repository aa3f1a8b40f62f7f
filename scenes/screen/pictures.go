package screen

import (
	"math"
	"slices"

	"ringout/render"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/sim"
)

// Pictures put the arena's art on menus. Each is valid for one frame.
type Pictures struct {
	portraits picturePool[render.Figure]
	weapons   picturePool[*sim.Weapon]
	patches   picturePool[string] // by icon
	badges    picturePool[badge]
}

// Reset starts a frame.
func (p *Pictures) Reset() {
	p.portraits.reset()
	p.weapons.reset()
	p.patches.reset()
	p.badges.reset()
}

// Changed reports whether any is of another subject than in the frame before.
func (p *Pictures) Changed() bool {
	return p.portraits.changed() || p.weapons.changed() || p.patches.changed() || p.badges.changed()
}

// Portrait is a brawler.
func (p *Pictures) Portrait(f render.Figure) ui.Picture { return p.portraits.get(f, render.Portrait) }

// Weapon is a weapon's icon.
func (p *Pictures) Weapon(w *sim.Weapon) ui.Picture { return p.weapons.get(w, render.WeaponIcon) }

// Patch is the icon of a perk or a variant, by its name.
func (p *Pictures) Patch(icon string) ui.Picture { return p.patches.get(icon, render.PatchIcon) }

type badge struct {
	player sim.PlayerID
	colour uint8
	team   sim.Team
}

// Badge is a player's sign or, for Nobody, a team's.
func (p *Pictures) Badge(player sim.PlayerID, colour uint8, team sim.Team) ui.Picture {
	return p.badges.get(badge{player, colour, team}, func(c *paint.Canvas, box geom.Rect, b badge) {
		render.Badge(c, box, b.player, b.colour, b.team)
	})
}

// picturePool keeps subjects until they are drawn. It reuses the closures of the frame before.
type picturePool[T comparable] struct {
	subjects, previous []T
	pictures           []ui.Picture
}

func (p *picturePool[T]) reset() { p.subjects, p.previous = p.previous[:0], p.subjects }

func (p *picturePool[T]) changed() bool { return !slices.Equal(p.subjects, p.previous) }

// get must always be given the same draw.
func (p *picturePool[T]) get(subject T, draw func(*paint.Canvas, geom.Rect, T)) ui.Picture {
	at := len(p.subjects)
	if at == len(p.pictures) {
		p.pictures = append(p.pictures, func(c *paint.Canvas, box geom.Rect) { draw(c, box, p.subjects[at]) })
	}
	p.subjects = append(p.subjects, subject)
	return p.pictures[at]
}

// TeamColour is a team's colour, made light enough to read on a dark panel.
func TeamColour(team sim.Team) paint.Colour {
	colour := paint.Team(team)
	return colour.Mix(paint.White, max(0.75-colour.Lightness(), 0))
}

// Previews are the pictures of maps that one screen has shown.
type Previews map[*sim.Map]ui.Picture

// Of is a map's picture.
func (p Previews) Of(m *sim.Map) ui.Picture {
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
