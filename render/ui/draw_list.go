package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"ringout/render/geom"
	"ringout/render/paint"
)

// command is one thing to paint, in points.
type command struct {
	kind          commandKind
	area, clip    geom.Rect
	colour, lower paint.Colour
	radius, width float64
	text          string
	style         Style
	largest       float64   // size of the text
	group         textGroup // zero for a line of a paragraph
	icon          Icon
	frame         geom.Transform
	picture       Picture
}

type commandKind uint8

const (
	drawPanel commandKind = iota
	drawBorder
	drawWash
	drawText
	drawIcon
	drawPicture
)

// Picture paints something that is not a widget, into a rectangle of pixels.
type Picture func(c *paint.Canvas, pixels geom.Rect)

func (u *UI) queue(m command) {
	m.clip = u.clip
	if m.area.Overlaps(u.clip) {
		u.commands = append(u.commands, m)
	}
}

// Panel is a rectangle with round corners.
func (u *UI) Panel(r geom.Rect, radius float64, colour paint.Colour) {
	u.queue(command{kind: drawPanel, area: r, radius: radius, colour: colour})
}

// Card is the dark panel that controls stand on.
func (u *UI) Card(r geom.Rect) { u.Panel(r, 16, paint.Ink.Fade(0.95)) }

// Border is the edge of a Panel.
func (u *UI) Border(r geom.Rect, radius, width float64, colour paint.Colour) {
	if colour.A > 0 {
		u.queue(command{kind: drawBorder, area: r, radius: radius, width: width, colour: colour})
	}
}

// Picture has p paint a rectangle.
func (u *UI) Picture(r geom.Rect, p Picture) {
	u.queue(command{kind: drawPicture, area: r, picture: p})
}

// Icon draws an icon whose unit, about half its size, is the frame's.
func (u *UI) Icon(icon Icon, in geom.Transform, tint paint.Colour) {
	reach := geom.V(2, 2).Scale(in.Size())
	u.queue(command{kind: drawIcon, area: geom.Around(in.Origin, reach), icon: icon, frame: in, colour: tint})
}

// slideIn is a page's entrance. Controls answer at their final places throughout.
func (u *UI) slideIn() {
	const seconds, distance = 0.22, 22
	t := geom.Ramp(u.page.age, 0, seconds)
	if t == 1 {
		return
	}
	by := geom.V(0, distance*(1-t)*(1-t))
	for i := range u.commands {
		if m := &u.commands[i]; m.kind != drawWash {
			m.area, m.frame.Origin, m.colour = m.area.Move(by), m.frame.Origin.Add(by), m.colour.Fade(min(0.3+2*t, 1))
		}
	}
}

// Draw paints the last frame's commands.
func (u *UI) Draw(screen *ebiten.Image) {
	c, clip := &u.canvas, u.screen
	c.MayDefer = true
	c.Begin(screen)
	for i := range u.commands {
		m := &u.commands[i]
		if m.clip != clip {
			clip = m.clip
			c.Begin(screen.SubImage(u.pixels(clip).Image()).(*ebiten.Image))
		}
		switch r := u.pixels(m.area); m.kind {
		case drawPanel:
			c.Panel(r, m.radius*u.scale, m.colour)
		case drawBorder:
			c.Border(r, m.radius*u.scale, m.width*u.scale, m.colour)
		case drawWash:
			c.Gradient(r, m.colour, m.lower)
		case drawText:
			if !c.DefersText(m.text) {
				c.Text(m.text, r.At(float64(m.style.Align), 0.5), u.fit(m))
			}
		case drawIcon:
			in := m.frame.Scale(u.scale)
			in.Origin = in.Origin.Scale(u.scale)
			c.Sprite(u.icons.sprite(m.icon, in.Size()), in, m.colour)
		case drawPicture:
			m.picture(c, r)
		}
	}
	c.Flush()
	u.drawAhead(screen)
}
