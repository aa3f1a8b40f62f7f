// Package touch draws the touch controls. Package input says where they are and
// what is held; nothing here decides what a touch does.
package touch

import (
	"github.com/hajimehoshi/ebiten/v2"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
)

// Painter draws the controls. Its zero value is ready.
type Painter struct {
	canvas  paint.Canvas
	atlas   paint.Atlas
	density float64
	icons   map[input.Action]*paint.Sprite
}

// Draw puts the controls over a frame, if someone is playing by touch.
func (p *Painter) Draw(screen *ebiten.Image, hub *input.Hub) {
	layout, shown := hub.TouchControls()
	if !shown {
		return
	}
	if p.density < layout.Move.Radius {
		p.bake(layout.Move.Radius)
	}
	p.canvas.Begin(screen)
	p.stick(&layout.Move, input.Left, "Move")
	p.stick(&layout.Aim, input.Fire, "Aim and fire")
	for _, b := range layout.Buttons {
		if !b.Hidden {
			p.button(geom.Vec(b.Centre), b.Radius, b.Action, b.Held)
		}
	}
	p.canvas.Flush()
}

func (p *Painter) stick(s *input.TouchStick, icon input.Action, label string) {
	if s.Hidden {
		return
	}
	centre := geom.Vec(s.Centre)
	p.disc(centre, s.Radius, paint.Ink.Fade(0.25), paint.White.Fade(0.3))
	p.button(geom.Vec(s.Knob), s.Radius/2, icon, s.Held)
	if !s.Used {
		p.canvas.Text(label, centre.Add(geom.V(0, s.Radius*1.25)), paint.Style{
			Size: s.Radius * 0.25, Colour: paint.White, Align: paint.Centre, Outline: s.Radius * 0.035,
		})
	}
}

func (p *Painter) button(at geom.Vec, radius float64, a input.Action, held bool) {
	fill, icon := paint.Ink.Fade(0.5), paint.White.Fade(0.9)
	if held {
		fill, icon, radius = paint.Mint.Fade(0.85), paint.Ink, radius*1.08
	}
	p.disc(at, radius, fill, paint.White.Fade(0.45))
	p.canvas.Sprite(p.icons[a], geom.At(at, radius*0.55), icon)
}

func (p *Painter) disc(at geom.Vec, radius float64, fill, edge paint.Colour) {
	box := geom.Around(at, geom.V(radius, radius))
	p.canvas.Panel(box, radius, fill)
	p.canvas.Border(box, radius, max(p.density/36, 1), edge)
}

func (p *Painter) bake(density float64) {
	p.density, p.icons = density, map[input.Action]*paint.Sprite{}
	for action, control := range controls {
		p.icons[action] = p.atlas.Bake((*control.Icon)(), density)
	}
}
