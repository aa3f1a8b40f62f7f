package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/art"
	"ringout/render/camera"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// spriteSet is the sprites of one match at one size of screen.
type spriteSet struct {
	cache       *art.Cache
	brawlers    []*art.Brawler
	badges      []*paint.Sprite
	guns, props []*paint.Sprite
	propCoats   []*paint.Sprite
}

// loadSprites bakes for the closest that the camera comes in play, so zooming never does.
func (a *Arena) loadSprites() {
	cache := art.MatchCache(float64(a.spriteSide()) / (camera.MinHeight + 2))
	if cache == a.sprites.cache {
		return
	}
	w := spriteSet{cache: cache, props: cache.Props(a.stage.Props), propCoats: cache.PropCoats(a.stage.Props)}
	cache.BakeSymbols()
	cache.Cloud()
	cache.Bullet("grenade")
	a.scene.Bake(cache)
	for i, seat := range a.stage.Seats {
		w.brawlers = append(w.brawlers, cache.Brawler(art.SkinOf(&seat)))
		w.badges = append(w.badges, cache.Badge(sim.PlayerID(i), art.SkinOf(&seat)))
	}
	for _, look := range a.stage.Weapons {
		w.guns = append(w.guns, cache.Weapon(&look))
	}
	bakeBullets := func(looks []sim.BulletLook) {
		for _, look := range looks {
			cache.BulletOf(&look)
		}
	}
	bakeBullets(a.stage.Bullets)
	for _, seat := range a.stage.Seats {
		bakeBullets(seat.Bullets)
	}
	a.sprites = w
}

// paneRenderer is what one pane is drawn with.
type paneRenderer struct {
	*Arena
	c      *paint.Canvas
	cache  *art.Cache
	rect   geom.Rect
	world  geom.Transform // with shake
	unit   float64        // pixels
	player sim.PlayerID
}

func (a *Arena) eachPane(dst *ebiten.Image, draw func(paneRenderer)) {
	for i, r := range a.rects {
		p, rect := &a.panes[i], geom.Pixels(r)
		if p.target != dst || p.image.Bounds() != r {
			p.target, p.image = dst, dst.SubImage(r).(*ebiten.Image)
		}
		a.canvas.Begin(p.image)
		world := p.world.Move(a.effects.Shake(p.world.LocalBound(rect), a.now).Scale(a.Shake))
		draw(paneRenderer{a, &a.canvas, a.sprites.cache, rect, world, world.Size(), p.player})
	}
	a.canvas.Begin(dst)
}

// sparedFrames are an arena's first, which have enough to do and prewarm nothing.
const sparedFrames = 10

// Draw covers the screen that Update was given. It draws nothing before that.
func (a *Arena) Draw(dst *ebiten.Image) {
	if len(a.rects) == 0 {
		return
	}
	a.canvas.MayDefer = true
	a.loadSprites()
	a.bakeNext()
	if a.framesDrawn++; a.framesDrawn >= sparedFrames {
		a.sprites.cache.PrewarmSome()
	}
	a.brawlerPixels = a.brawlerPixels[:0]
	a.eachPane(dst, paneRenderer.draw)
	a.drawDividers()
	if a.HUD && !a.NoStandings {
		a.hud.Draw(&a.canvas, a.sprites.cache, &a.after, a.now, a.brawlerPixels)
	}
	if a.HUD {
		a.drawCrosshairs()
	}
	a.canvas.Flush()
}

// DrawBackdrop draws the panes' skies alone.
func (a *Arena) DrawBackdrop(dst *ebiten.Image) { a.eachPane(dst, paneRenderer.drawBackdrop) }

// DrawCalls counts the draw calls made so far.
func (a *Arena) DrawCalls() int { return a.canvas.Calls() }

// PendingSprites counts the sprites that a later frame may have to bake, once one has been drawn.
func (a *Arena) PendingSprites() int { return a.sprites.cache.Pending() }

func (s paneRenderer) drawBackdrop() {
	s.scene.Backdrop.Draw(s.c, s.rect, s.world.Local(s.rect.Centre()), s.now)
	s.scene.DrawLayers(s.c, s.world, s.now)
	if s.Dim > 0 {
		const darkest = 0.75 // short of the ink of outlines
		s.c.Rect(s.rect, paint.Ink.Fade(darkest*s.Dim))
	}
}

// draw goes from back to front, keeping plain colour and sprites in long runs.
func (s paneRenderer) draw() {
	s.drawBackdrop()
	s.drawZones()
	s.scene.Draw(s.c, s.world, s.now)
	s.drawClouds()
	s.drawPickupRings()
	s.effects.DrawBehind(s.c, s.world, s.now, s.Flash)
	s.drawFields()
	s.drawRopes()
	s.eachBrawler(paneRenderer.drawWeaponReach)
	s.eachBrawler(paneRenderer.drawChargeRing)

	s.effects.DrawParticles(s.c, s.cache, s.world, s.now, s.Flash, false)
	s.drawZoneEmblems()
	s.drawPickups()
	s.drawProps()
	s.drawGhost()
	s.eachBrawler(paneRenderer.drawOther)
	s.eachBrawler(paneRenderer.drawOwn)
	s.eachBrawler(paneRenderer.drawMuzzleCharge)
	s.scene.DrawFront(s.c, s.world, s.now)
	s.drawBullets()
	s.effects.DrawParticles(s.c, s.cache, s.world, s.now, s.Flash, true)

	s.drawBounds()
	if s.HUD {
		s.markers = s.markers[:0]
		s.eachBrawler(paneRenderer.drawBars)
		s.eachBrawler(paneRenderer.drawBeacon)
		s.eachBrawler(paneRenderer.drawName)
		s.eachBrawler(paneRenderer.drawCrackedSign)
		s.eachBrawler(paneRenderer.drawBadge)
		s.eachBrawler(paneRenderer.drawNewWeapon)
		s.eachBrawler(paneRenderer.drawTauntTail)
		s.eachBrawler(paneRenderer.drawTaunt)
		s.drawAimGuides()
		s.drawObjectiveArrows()
	}
}

func (s paneRenderer) eachBrawler(draw func(paneRenderer, *sim.BrawlerView, *animator)) {
	for i := range s.animators {
		if b := &s.after.Brawlers[i]; b.Status == sim.Alive {
			draw(s, b, &s.animators[i])
		}
	}
}

func (s paneRenderer) drawSymbol(m art.Symbol, in geom.Transform, tint paint.Colour) {
	s.c.Sprite(s.cache.Symbol(m), in, tint)
}

func (a *Arena) drawDividers() {
	half := max(float64(a.screen.Dy())/360, 1)
	for _, r := range a.rects {
		pane := geom.Pixels(r)
		if r.Min.X > a.screen.Min.X {
			a.canvas.Rect(geom.R(pane.Min.X-half, pane.Min.Y, 2*half, pane.H()), paint.Ink)
		}
		if r.Min.Y > a.screen.Min.Y {
			a.canvas.Rect(geom.R(pane.Min.X, pane.Min.Y-half, pane.W(), 2*half), paint.Ink)
		}
	}
}
