package ui

import (
	"slices"

	"ringout/render/geom"
	"ringout/render/paint"
)

// Outline is what the last frame showed, in words, with places in pixels.
type Outline struct {
	Controls []Placed `json:"controls"`
	Texts    []string `json:"texts"`
	// TextAreas and TextSizes have the place and the size of each of Texts.
	TextAreas []geom.Rect `json:"-"`
	TextSizes []float64   `json:"-"`
	// Clipped has the texts that were cut short or ran off the screen.
	Clipped []string `json:"clipped"`
}

// Placed is one control of an Outline.
type Placed struct {
	ID      ID      `json:"id"`
	Name    string  `json:"name"` // its label
	Group   int     `json:"group"`
	Value   string  `json:"value"`
	Focused bool    `json:"focused"`
	X       float64 `json:"x"` // of its centre
	Y       float64 `json:"y"`
	W       float64 `json:"w"`
	H       float64 `json:"h"`
}

// Find gives the first control of a name, in one of the groups if any are given.
func (o *Outline) Find(name string, groups ...int) (Placed, bool) {
	for _, p := range o.Controls {
		if p.Name == name && (groups == nil || slices.Contains(groups, p.Group)) {
			return p, true
		}
	}
	return Placed{}, false
}

// Outline describes the last frame.
func (u *UI) Outline() Outline {
	out := Outline{Controls: []Placed{}, Texts: []string{}, Clipped: []string{}}
	if u.page == nil {
		return out
	}
	for _, c := range u.page.controls {
		r := u.pixels(c.area)
		out.Controls = append(out.Controls, Placed{
			ID: c.id, Name: c.label, Group: c.group, Value: c.value, Focused: c.key == u.page.focus,
			X: r.Centre().X, Y: r.Centre().Y, W: r.W(), H: r.H(),
		})
	}
	for i := range u.commands {
		m := &u.commands[i]
		if m.kind != drawText {
			continue
		}
		out.Texts = append(out.Texts, m.text)
		out.TextAreas = append(out.TextAreas, u.pixels(m.area))
		style := u.fit(m)
		out.TextSizes = append(out.TextSizes, style.Size)
		width := paint.Width(m.text, style.Size)
		start := m.area.At(float64(style.Align), 0.5).Sub(geom.V(width/u.scale*float64(style.Align), 0))
		inside := u.screen.Has(start) && u.screen.Has(start.Add(geom.V(width/u.scale, 0)))
		if width > style.MaxWidth || !inside && m.clip == u.screen {
			out.Clipped = append(out.Clipped, m.text)
		}
	}
	return out
}
