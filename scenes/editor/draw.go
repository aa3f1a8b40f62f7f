package editor

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"ringout/assets"
	"ringout/render"
	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim"
)

// painter draws the map, and over it what only its author sees.
type painter struct {
	paint.Canvas
	seconds float64
	view    geom.Transform // from the document to pixels
	point   float64        // in pixels

	library *assets.Library
	cache   *art.Cache
	props   []*paint.Sprite
	labels  map[string]string // by class
}

func (p *painter) useLibrary(lib *assets.Library) { p.library, p.cache = lib, nil }

// Draw implements screen.Drawer.
func (e *Editor) Draw(ctx *screen.Context, dst *ebiten.Image) {
	if e.camera.screen == (geom.Vec{}) { // it has had no Update, to lay out the bars
		bar := margin + ctx.UI.TouchSize(buttonHeight) + ui.Gap
		e.camera.frame(ctx, ui.Inset(ctx.UI.Screen(), margin, bar), e.State().Size)
		defer func() { e.camera.screen = geom.Vec{} }() // so that it is fitted again
	}
	p, scene, state := &e.painter, e.builder.scene, e.State()
	p.view, p.point = e.camera.view(), pixelsPerPoint(ctx)
	if cache := art.MenuCache(e.camera.zoom); cache != p.cache {
		p.cache, p.props = cache, cache.Props(p.library.PropLooks())
	}
	world, whole := geom.Upright(p.view.Point(e.origin()), e.camera.zoom), geom.Pixels(dst.Bounds())

	p.Begin(dst)
	scene.Bake(p.cache)
	scene.Backdrop.Draw(&p.Canvas, whole, world.Local(whole.Centre()), p.seconds)
	scene.DrawLayers(&p.Canvas, world, p.seconds)
	p.drawGrid(state.Size, whole, e.snap)
	scene.Draw(&p.Canvas, world, p.seconds)
	p.drawThings(e.builder.draft.Map, world)
	scene.DrawFront(&p.Canvas, world, p.seconds)
	p.drawTravel(state)
	p.drawMarkers(state, whole)
	p.drawEdges(state.Size, whole, e.mirror)
	e.drawProblems()
	e.drawSelection(ctx)
	p.Flush()
}

// origin is where the dressed map has its own.
func (e *Editor) origin() geom.Vec { return e.doc.Place(e.builder.draft.Centre()) }

func (p *painter) drawGrid(size geom.Vec, whole geom.Rect, snap bool) {
	const closest = 9 // points between lines
	if !snap {
		return
	}
	step := math.Pow(2, max(math.Ceil(math.Log2(closest*p.point/p.view.Size())), 0))
	area, colour := geom.Rect{Min: p.view.Origin, Max: p.view.Point(size)}, paint.White.Fade(0.09)
	for x := step; x < size.X; x += step {
		if at := p.view.Point(geom.V(x, 0)).X; at > whole.Min.X && at < whole.Max.X {
			p.Rect(geom.R(math.Round(at), area.Min.Y, 1, area.H()), colour)
		}
	}
	for y := step; y < size.Y; y += step {
		if at := p.view.Point(geom.V(0, y)).Y; at > whole.Min.Y && at < whole.Max.Y {
			p.Rect(geom.R(area.Min.X, math.Round(at), area.W(), 1), colour)
		}
	}
}

// drawEdges shades what is out of the ring.
func (p *painter) drawEdges(size geom.Vec, whole geom.Rect, mirror bool) {
	shade := paint.Ink.Fade(0.45)
	in := geom.Rect{Min: whole.Nearest(p.view.Origin.Round()), Max: whole.Nearest(p.view.Point(size).Round())}
	p.Rect(geom.Rect{Min: whole.Min, Max: geom.V(whole.Max.X, in.Min.Y)}, shade)
	p.Rect(geom.Rect{Min: geom.V(whole.Min.X, in.Max.Y), Max: whole.Max}, shade)
	p.Rect(geom.Rect{Min: geom.V(whole.Min.X, in.Min.Y), Max: geom.V(in.Min.X, in.Max.Y)}, shade)
	p.Rect(geom.Rect{Min: geom.V(in.Max.X, in.Min.Y), Max: geom.V(whole.Max.X, in.Max.Y)}, shade)
	if mirror {
		axis := [...]geom.Vec{{X: size.X / 2}, {X: size.X / 2, Y: size.Y}}
		p.polyline(axis[:], false, 2, paint.Mint.Fade(0.7))
	}
}

// drawThings draws what a match would start with.
func (p *painter) drawThings(m *sim.Map, world geom.Transform) {
	const ringRadius = 0.78
	unit := world.Size()
	for _, prop := range m.Props {
		if int(prop.Kind) < len(p.props) {
			p.Sprite(p.props[prop.Kind], world.Move(geom.Of(prop.Pos)), paint.White)
		}
	}
	for _, pickup := range m.Pickups {
		at := world.Point(geom.Of(pickup.Pos))
		p.Ring(at, ringRadius*unit/2, ringRadius*unit, paint.Gold.Fade(0.22))
		p.Ring(at, ringRadius*unit, 0.08*unit, paint.Gold)
		if !pickup.Random && int(pickup.Weapon) < len(p.library.Weapons) {
			weapon := &p.library.Weapons[pickup.Weapon]
			gun := p.cache.GunOf(weapon.Look, weapon.Picture)
			p.Sprite(gun, world.Move(geom.Of(pickup.Pos).Sub(gun.Bounds.Centre())), paint.White)
		} else {
			p.Text("?", at, paint.Style{Size: math.Ceil(unit), Colour: paint.White, Align: paint.Centre})
		}
	}
	for i, feet := range m.Spawns {
		at := world.Point(geom.Of(feet))
		figure := render.Figure{Colour: uint8(i % 8), Look: sim.DefaultCharacter, Seconds: p.seconds}
		render.Portrait(&p.Canvas, geom.R(at.X-1.3*unit, at.Y-2.5*unit, 2.6*unit, 2.6*unit), figure)
	}
}
