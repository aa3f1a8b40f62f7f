package editor

import (
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
)

// showTools shows as many as fit. The last place but one is for the latest of the rest.
func (e *Editor) showTools(b *bars, area *geom.Rect) {
	rows, columns := 1, int((area.W()+ui.Gap)/(b.size.X+ui.Gap))
	if b.ui.Tall() {
		rows = 2
	}
	places := min(rows*columns, len(e.tools)+1)
	spare := places - 2
	if e.tool >= spare {
		e.spare = e.tool
	}
	strip := ui.Bottom(area, ui.Rows(rows, b.size.Y))
	strip = ui.Middle(strip, b.width(min(columns, places)), strip.H())
	for i := range places - 1 {
		at := i
		if i == spare {
			at = max(e.spare, spare)
		}
		if b.put(ui.Cell(strip, min(columns, places), rows, i), e.toolButton(at)) {
			b.chosen = func(e *Editor, ctx *screen.Context) { e.chooseTool(ctx, at) }
		}
	}
	b.add(ui.Cell(strip, min(columns, places), rows, places-1),
		button{id: "more", label: "More", icon: moreIcon, do: pickTool, about: "Lists every tool.", key: "T"})
}

// toolKeys take the first tools.
const toolKeys = "1234567890"

func (e *Editor) toolButton(i int) button {
	t := &e.tools[i]
	b := button{id: ui.ID(t.name), label: t.name, about: t.hint, icon: t.icon, lit: i == e.tool}
	if i < len(toolKeys) {
		b.key = toolKeys[i : i+1]
	}
	return b
}

func (e *Editor) chooseTool(ctx *screen.Context, i int) {
	e.takeTool(i)
	ctx.Page().Select(canvasID)
}

// toolbox is the page with every tool.
type toolbox struct{ editor *Editor }

func (*toolbox) Name() string { return "editor-tools" }

func (t *toolbox) Update(ctx *screen.Context) {
	const leastWidth, height, hintHeight = 104, 66, 24
	u, e := ctx.UI, t.editor
	body, back := u.Sheet("Tools", 900)
	hint := ui.Bottom(&body, hintHeight)
	columns := int(body.W() / leastWidth)
	rows := (len(e.tools) + columns - 1) / columns
	sheet, chosen := u.Scroll(body, ui.Rows(rows, u.TouchSize(height))), -1
	about := ""
	for i := range e.tools {
		b := e.toolButton(i)
		if b.show(u, ui.Cell(sheet, columns, rows, i)).Chosen() {
			chosen = i
		}
		if u.Selected(b.id) {
			about = e.tools[i].hint
		}
	}
	u.EndScroll()
	u.Text(hint, about, ui.Style{Size: 15, Align: paint.Centre, Outline: true})
	if back || chosen >= 0 {
		ctx.Pop()
	}
	if chosen >= 0 {
		e.chooseTool(ctx, chosen)
	}
}
