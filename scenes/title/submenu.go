package title

import (
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
)

// submenu lists some entries, each with its icon and what it is about.
type submenu struct {
	heading Entry
	entries []Entry
}

// Submenu makes a heading into a button that opens a list of entries. That screen is named by the heading's ID.
func Submenu(heading Entry, entries []Entry) Entry {
	menu := &submenu{heading, entries}
	heading.Open = func(ctx *screen.Context) { ctx.Push(menu) }
	return heading
}

func (m *submenu) Name() string { return string(m.heading.ID) }

func (m *submenu) Update(ctx *screen.Context) {
	const width, rowHeight = 760, 128
	u := ctx.UI
	body, back := u.Sheet(m.heading.Label, width)
	rows := ui.Middle(body, body.W(), ui.Rows(len(m.entries), rowHeight))
	for i := range m.entries {
		m.entries[i].showRow(ctx, ui.Cell(rows, 1, len(m.entries), i).Grow(-2))
	}
	if back {
		ctx.Pop()
	}
}

func (e *Entry) showRow(ctx *screen.Context, r geom.Rect) {
	const headingHeight, aboutSize, iconRoom = 36, 17, 76
	u := ctx.UI
	u.Panel(r, 10, paint.Ink)
	chosen := u.Tile(r, e.ID, e.Label).Chosen()
	r = ui.Inset(r, 16, 4)
	if picture := ui.Left(&r, iconRoom); e.Icon != nil {
		u.Icon(e.Icon, geom.At(picture.Centre(), 28), paint.White)
	}
	r.Min.X += ui.Gap
	r = ui.Middle(r, r.W(), headingHeight+ui.Gap+u.Height(e.About, r.W(), aboutSize))
	heading := ui.Top(&r, headingHeight)
	if e.Status != nil {
		style := ui.Style{Size: 17, Colour: paint.Gold, Align: paint.Right}
		u.Text(ui.Right(&heading, heading.W()*0.56), e.Status(ctx), style)
	}
	u.Text(heading, e.Label, ui.Style{Size: 26})
	u.Paragraph(r, e.About, ui.Style{Size: aboutSize, Colour: paint.Mist})
	if chosen {
		e.Open(ctx)
	}
}
