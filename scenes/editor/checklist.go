package editor

import (
	"slices"
	"strings"

	"ringout/assets"
	"ringout/render"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
)

// checklist is the page on which several of a property's choices are ticked.
type checklist struct {
	inspector *inspector
	property  *assets.Property
	pictures  []ui.Picture // by choice, if they are weapons
}

func newChecklist(lib *assets.Library, of *inspector, property *assets.Property) *checklist {
	c := &checklist{inspector: of, property: property}
	if property.Key == "weapon" {
		for i := range lib.Weapons {
			draw := func(canvas *paint.Canvas, box geom.Rect) { render.WeaponIcon(canvas, box, &lib.Weapons[i]) }
			c.pictures = append(c.pictures, draw)
		}
	}
	return c
}

func (*checklist) Name() string { return "editor-choices" }

func (c *checklist) Update(ctx *screen.Context) {
	const pad, pictureWidth = 8, 64
	u, key, choices := ctx.UI, c.property.Key, c.property.Choices
	body, back := u.Sheet(c.inspector.label(key), 1100)
	note := "With none on, the mode chooses."
	if key == "modes" {
		note = "With none on, it is offered for every mode."
	}
	u.Text(ui.Top(&body, 24), note, ui.Style{Size: 15, Outline: true})
	columns := 2
	if u.Tall() {
		columns = 1
	}
	rows := (len(choices) + columns - 1) / columns
	height := ui.Rows(rows, u.TouchSize(ui.Row))
	card := ui.Top(&body, min(height+2*pad, body.H()))
	u.Card(card)
	list := u.Scroll(ui.Inset(card, pad, pad), height)
	ticked := c.inspector.items(c.inspector.get(key))
	for i, choice := range choices {
		cell := ui.Cell(list, columns, rows, i%rows*columns+i/rows)
		if i < len(c.pictures) {
			u.Picture(ui.Inset(ui.Left(&cell, pictureWidth), 4, 4), c.pictures[i])
		}
		was := slices.Contains(ticked, choice)
		on := was
		u.Group(i / rows)
		u.Toggle(cell, ui.ID(choice), c.property.Titles[i], &on)
		if on != was {
			c.inspector.set(key, strings.Join(toggled(ticked, choice), ","))
		}
	}
	u.EndScroll()
	if back {
		ctx.Pop()
	}
}

func toggled(items []string, item string) []string {
	if slices.Contains(items, item) {
		return slices.DeleteFunc(slices.Clone(items), func(other string) bool { return other == item })
	}
	return append(slices.Clip(items), item)
}
