package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/art"
	"ringout/render/camera"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/scenery"
	"ringout/sim"
)

// Figure is a brawler as a menu shows it.
type Figure struct {
	Colour uint8
	Team   sim.Team
	// Weapon is the look of the gun in its hands; empty for bare fists.
	Weapon string
	// Seconds, as it grows, makes it breathe and blink.
	Seconds    float64
	Won, Dazed bool
}

// Portrait draws a brawler standing in a box, as large as fits.
func Portrait(c *paint.Canvas, box geom.Rect, f Figure) {
	kit := art.MenuKit(art.PortraitDensity(box))
	pose := art.Pose{Time: f.Seconds, Mood: art.Idle(f.Seconds + float64(f.Colour)), Reach: 1}
	if f.Weapon != "" {
		pose.Gun = kit.Gun(f.Weapon)
	}
	switch {
	case f.Won:
		pose.Mood, pose.Aim = art.Happy, 0.5
	case f.Dazed:
		pose.Mood, pose.Aim = art.Dazed, -0.5
	}
	kit.Outfit(art.Dress{Colour: f.Colour, Team: f.Team}).Portrait(c, box, &pose)
}

// WeaponIcon draws a gun by its look in a box, as large as fits.
func WeaponIcon(c *paint.Canvas, box geom.Rect, look string) {
	gun := art.MenuKit(min(box.W()/1.2, box.H()/0.5)).Gun(look)
	c.Sprite(gun, geom.Fit(gun.Bounds, box), paint.White)
}

// Badge draws a seat's number on its colour, or on its team's emblem. For
// sim.Nobody it draws the emblem alone.
func Badge(c *paint.Canvas, box geom.Rect, player sim.PlayerID, colour uint8, team sim.Team) {
	badge := art.MenuKit(min(box.W(), box.H())/art.BadgeRadius/2).Badge(player, art.Dress{Colour: colour, Team: team})
	c.Sprite(badge, geom.Fit(badge.Bounds, box), paint.White)
}

// TeamName is what a team is called, from 1.
func TeamName(team sim.Team) string {
	return [sim.MaxTeams]string{"Sun", "Tide", "Ember", "Leaf"}[(team-1)%sim.MaxTeams]
}

// Sky covers a box with a theme's backdrop, which drifts as the seconds grow.
func Sky(c *paint.Canvas, box geom.Rect, theme string, seconds float64) {
	whole := c.Target()
	c.Begin(whole.SubImage(box.Image()).(*ebiten.Image))
	scenery.BackdropOf(theme).Draw(c, box, geom.V(seconds*0.5, 0), seconds)
	c.Begin(whole)
}

// MapPreview is a small picture of a map, painted again only when its size changes.
type MapPreview struct {
	arena   *sim.Map
	picture *ebiten.Image
}

// NewMapPreview costs nothing until the preview is drawn.
func NewMapPreview(m *sim.Map) *MapPreview { return &MapPreview{arena: m} }

// Draw fills a box, whose corners are rounded by radius.
func (p *MapPreview) Draw(c *paint.Canvas, box geom.Rect, radius float64) {
	at := box.Image()
	if at.Empty() {
		return
	}
	if p.picture == nil || p.picture.Bounds().Size() != at.Size() {
		p.paint(at.Size(), radius)
	}
	c.Flush()
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(at.Min.X), float64(at.Min.Y))
	c.Target().DrawImage(p.picture, &op)
}

// paint works at twice the size, where outlines a pixel wide are not too heavy.
func (p *MapPreview) paint(size image.Point, radius float64) {
	large := ebiten.NewImage(2*size.X, 2*size.Y)
	defer large.Deallocate()
	var c paint.Canvas
	c.Begin(large)
	set, director, box := scenery.New(p.arena), camera.NewDirector(p.arena), geom.Pixels(large.Bounds())
	world := geom.Fit(director.Arena(), box)
	set.Bake(art.MenuKit(world.Size()))
	set.Backdrop.Draw(&c, box, geom.Vec{}, 0)
	set.Draw(&c, world, 0)
	for i, m := range p.arena.Machines {
		set.DrawMachine(&c, i, world.Move(geom.Of(m.Centre)).Turn(m.Angle.Radians()))
	}

	p.picture = ebiten.NewImage(size.X, size.Y)
	c.Begin(p.picture)
	c.Panel(geom.Pixels(p.picture.Bounds()), radius, paint.White)
	c.Flush()
	op := ebiten.DrawImageOptions{Blend: ebiten.BlendSourceIn, Filter: ebiten.FilterLinear}
	op.GeoM.Scale(0.5, 0.5)
	p.picture.DrawImage(large, &op)
}
