package lobby

import (
	"slices"

	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/sim/lobby"
)

const (
	bannerHeight     = 56
	toolbarHeight    = 34
	invitationHeight = 44
	scrollBarWidth   = 8
	optionsPadding   = 10
)

// layOutWindow keeps the options in sight, beside or below the cards, which scroll.
func (l *Screen) layOutWindow(ctx *screen.Context, body geom.Rect) (back, start bool) {
	u := ctx.UI
	var panel geom.Rect
	if u.Tall() {
		panel = ui.Bottom(&body, max(ui.Rows(optionRows, 39)+76, body.H()*0.37))
	} else {
		body = ui.Middle(body, body.W(), 560)
		panel = ui.Right(&body, 300)
		body.Max.X -= 8
	}
	besideHeading := geom.R(body.Min.X+170, body.Min.Y, body.W()-176, 46)
	back = u.Header(&body, "Lobby")
	if l.remote != nil {
		l.remote.Banner(ctx, ui.Top(&body, bannerHeight))
		l.remote.Toolbar(ctx, ui.Top(&body, toolbarHeight))
	}
	start = l.optionsPanel(ctx, panel)
	l.invitation(ctx, ui.Bottom(&body, invitationHeight))
	l.notice(ctx, &body)

	columns := l.cardColumns(u, body.W())
	rows := l.cardRows(columns)
	if rows > 2 {
		body.Max.X -= scrollBarWidth
	}
	least := leastCardHeight(len(l.traits(personTraits)))
	l.cardGrid(ctx, u.Scroll(body, max(body.H(), ui.Rows(rows, least))), columns, rows)
	u.EndScroll()
	l.describe(u, besideHeading)
	return back, start
}

// cardColumns makes room for a fifth card if the names allow, since a second row would shrink them all.
func (l *Screen) cardColumns(u *ui.UI, width float64) int {
	const usual, leastNameSize = 4, 15
	cards := l.state.Cards
	tooWide := func(card lobby.Card) bool {
		return u.Width(card.Seat.Name, leastNameSize) > width/(usual+1)-4*cardPadding
	}
	switch {
	case u.Tall():
		return min(max((len(cards)+1)/2, 2), 3)
	case len(cards) == usual+1 && !slices.ContainsFunc(cards, tooWide):
		return usual + 1
	}
	return usual
}

// optionsPanel is the map's picture, the options and Start. It reports whether that was pressed.
func (l *Screen) optionsPanel(ctx *screen.Context, r geom.Rect) (start bool) {
	const rows, rowHeight = optionRows + 1, 29 // with the camera's
	u := ctx.UI
	u.Card(r)
	r = ui.Inset(r, optionsPadding, optionsPadding)
	button := ui.Bottom(&r, 50)
	if u.Tall() {
		column := ui.Left(&r, 190)
		l.preview(ctx, ui.Top(&column, column.W()*0.75))
		u.Paragraph(ui.Inset(column, 4, 4), l.state.Mode().About, ui.Style{Size: 14, Colour: paint.Mist})
	} else {
		above := ui.Top(&r, r.H()-ui.Rows(rows, rowHeight)-ui.Gap)
		l.preview(ctx, ui.Top(&above, min(above.H(), above.W()*0.75)))
	}
	l.options(ctx, grid{r, 1, rows})
	cameraRow(ctx, ui.Cell(r, 1, rows, rows-1))
	return l.startButton(u, button)
}

// layOutPhone makes every control large enough for a finger, and so scrolls all but Start.
func (l *Screen) layOutPhone(ctx *screen.Context, body geom.Rect) (back, start bool) {
	u := ctx.UI
	row := u.TouchSize(ui.Row)
	optionColumns, cardColumns := 3, 4
	button := geom.R(body.Max.X-300, body.Min.Y, 300, row+2)
	besideHeading := geom.R(body.Min.X+190, body.Min.Y, body.W()-500, row)
	if u.Tall() {
		optionColumns, cardColumns = 2, 2
		button, besideHeading.Max.X = ui.Bottom(&body, row+2), body.Max.X
	}
	back = u.Header(&body, "Lobby")
	l.notice(ctx, &body)
	body.Min.Y += ui.Gap
	body.Max.X -= scrollBarWidth

	// A phone has one player as a rule, and then no use for the camera's row.
	var banner, toolbar, camera float64
	if l.remote != nil {
		banner, toolbar = row+16, row
	}
	if l.remote != nil && u.Tall() {
		toolbar = ui.Rows(2, row)
	}
	if l.state.CardsHeld(l.room.Me()) > 1 {
		camera = row
	}
	lines, cardRows := (optionRows+optionColumns-1)/optionColumns, l.cardRows(cardColumns)
	options := ui.Rows(lines, row) + 2*optionsPadding
	cards := ui.Rows(cardRows, ui.Rows(1+len(l.traits(personTraits)), row)+2*cardPadding)
	page := u.Scroll(body, banner+toolbar+options+camera+cards+row+5*ui.Gap)
	if banner > 0 {
		l.remote.Banner(ctx, ui.Top(&page, banner))
		l.remote.Toolbar(ctx, ui.Top(&page, toolbar))
	}
	panel := ui.Top(&page, options)
	u.Card(panel)
	panel = ui.Inset(panel, optionsPadding, optionsPadding)
	if !u.Tall() {
		l.preview(ctx, ui.Left(&panel, min(panel.H()*1.6, panel.W()*0.26)))
	}
	l.options(ctx, grid{panel, optionColumns, lines})
	if camera > 0 {
		cameraRow(ctx, ui.Top(&page, camera))
	}
	l.cardGrid(ctx, ui.Top(&page, cards), cardColumns, cardRows)
	l.invitation(ctx, ui.Top(&page, row))
	u.EndScroll()
	l.describe(u, besideHeading)
	return back, l.startButton(u, button)
}

// grid is an area cut into equal cells.
type grid struct {
	area          geom.Rect
	columns, rows int
}

func (g grid) cell(i int) geom.Rect { return ui.Cell(g.area, g.columns, g.rows, i) }
