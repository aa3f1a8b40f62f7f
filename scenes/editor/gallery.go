package editor

import (
	"cmp"
	"slices"
	"strconv"

	"ringout/assets"
	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/editor/mapdoc"
	"ringout/scenes/screen"
	"ringout/sim"
)

// gallery is the page on which a map is begun, or one is chosen to go on with or to copy.
type gallery struct {
	host     *Host
	cards    []card
	own      int  // how many of the cards, the first, are the player's
	current  bool // or else the cards are read again
	previews screen.Previews
}

type card struct {
	file       assets.MapFile
	arena      *sim.Map
	unfinished bool
}

func (*gallery) Name() string { return "editor-maps" }

// UpdateBackground notes that whatever covers the page may change the maps.
func (g *gallery) UpdateBackground(ctx *screen.Context) { g.current = g.current && ctx.Top() == g }

func (g *gallery) read(ctx *screen.Context) {
	files, err := g.host.Store.Maps()
	if err != nil {
		ctx.Toast(screen.Sentence(err))
	}
	g.cards, g.own, g.current, g.previews = nil, len(files), true, screen.Previews{}
	for _, f := range files {
		draft := ctx.Library.ReadDraft(f)
		g.cards = append(g.cards, card{f, draft.Map, draft.Err() != nil})
	}
	for i := range ctx.Library.Maps() {
		m := &ctx.Library.Maps()[i]
		if f, ok := assets.BuiltInMap(m.Name); ok {
			g.cards = append(g.cards, card{file: f, arena: m})
		}
	}
}

func (g *gallery) Update(ctx *screen.Context) {
	const leastWidth, headingHeight, labelHeight = 200, 26, 30
	if !g.current {
		g.read(ctx)
	}
	u := ctx.UI
	var hint ui.Hint
	if g.own > 0 {
		hint = u.Hint(input.MenuErase, "Delete")
	}
	var paste ui.Hint
	if !ctx.Hub.Last().IsPad() && !u.Tall() {
		paste = ui.Hint{Key: "Ctrl+V", Does: "Open a link"}
	}
	body, back := u.Sheet("Editor", 1000, paste, hint)
	g.showStarts(ctx, ui.Top(&body, u.TouchSize(48)))

	columns := int(body.W() / leastWidth)
	height := body.W()/float64(columns)*0.5 + labelHeight
	rowsOf := func(n int) int { return (n + columns - 1) / columns }
	sections := [...]struct {
		heading string
		cards   []card
	}{{"Your maps", g.cards[:g.own]}, {"Or start from one of these", g.cards[g.own:]}}
	rows := rowsOf(g.own) + rowsOf(len(g.cards)-g.own)
	list := u.Scroll(body, ui.Rows(rows, height)+float64(min(g.own, 1)+1)*(headingHeight+ui.Gap))
	for s, section := range sections {
		if len(section.cards) == 0 {
			continue
		}
		u.Scope(section.heading)
		u.Text(ui.Top(&list, headingHeight), section.heading, ui.Style{Size: 17, Outline: true})
		sheet := ui.Top(&list, ui.Rows(rowsOf(len(section.cards)), height))
		for i := range section.cards {
			g.showCard(ctx, ui.Cell(sheet, columns, rowsOf(len(section.cards)), i), &section.cards[i], s == 0)
		}
	}
	u.Scope("")
	u.EndScroll()
	switch {
	case ctx.Top() != g:
	case mapdoc.IsLink(ctx.Frame.Pasted):
		g.host.OpenLink(ctx, ctx.Frame.Pasted)
	case back:
		ctx.Pop()
	}
}

func (g *gallery) showStarts(ctx *screen.Context, r geom.Rect) {
	u, columns := ctx.UI, 2
	if g.host.PickFile != nil {
		columns = 3
	}
	if u.Primary(ui.Inset(ui.Cell(r, columns, 1, 0), 3, 0), "new", "New arena") {
		g.begin(ctx, mapdoc.Starter)
	}
	if u.Button(ui.Inset(ui.Cell(r, columns, 1, 1), 3, 0), "blank", "Empty sky") {
		g.begin(ctx, mapdoc.Blank)
	}
	if g.host.PickFile != nil && u.Button(ui.Inset(ui.Cell(r, columns, 1, 2), 3, 0), "open", "Open file") {
		g.host.PickFile(ctx)
	}
}

func (g *gallery) begin(ctx *screen.Context, from func(name, title string) assets.MapFile) {
	title := g.freeTitle("My Arena")
	notifyUnopened(ctx, g.host.EditNew(ctx, from(ownName(title, ".tmx"), title)))
}

func (g *gallery) freeTitle(first string) string {
	var taken []sim.Map
	for _, c := range g.cards {
		taken = append(taken, *c.arena)
	}
	return freeTitle(first, taken)
}

// freeTitle numbers a title until none of some maps has it.
func freeTitle(first string, taken []sim.Map) string {
	title := first
	for n := 2; slices.ContainsFunc(taken, func(m sim.Map) bool { return m.Title == title }); n++ {
		title = first + " " + strconv.Itoa(n)
	}
	return title
}

func (g *gallery) showCard(ctx *screen.Context, r geom.Rect, c *card, own bool) {
	const pad, labelHeight = 5, 22
	u, title := ctx.UI, cmp.Or(c.arena.Title, c.file.Name)
	use := u.Tile(r, ui.ID(c.file.Name), title)
	inside := ui.Inset(r, pad, pad)
	label := ui.Bottom(&inside, labelHeight)
	u.Text(label, title, ui.Style{Size: 15, Align: paint.Centre})
	if c.unfinished {
		u.Text(inside, "Unfinished", ui.Style{Size: 16, Colour: paint.Gold, Align: paint.Centre})
	} else {
		u.Picture(inside, g.previews.Of(c.arena))
	}
	size := u.TouchSize(28)
	corner := geom.R(inside.Max.X-size, inside.Min.Y, size, size)
	crossed := own && u.IconButton(corner, ui.ID(u.Join("delete ", c.file.Name)), u.Join("Delete ", title), ui.Cross)
	switch {
	case crossed, own && use.Focused && u.Asked(input.MenuErase):
		ctx.Confirm("Delete "+title+"?", "It cannot be brought back.", "Delete", func() { g.delete(ctx, c.file) })
	case use.Chosen() && own:
		notifyUnopened(ctx, g.host.Edit(ctx, c.file))
	case use.Chosen():
		notifyUnopened(ctx, g.remix(ctx, c))
	}
}

// remix opens a copy of a built-in map.
func (g *gallery) remix(ctx *screen.Context, c *card) error {
	doc, err := mapdoc.Open(c.file)
	if err != nil {
		return err
	}
	title := g.freeTitle("My " + c.arena.Title)
	f := doc.Write(doc.State().With("title", title).With("order", ""))
	f.Name = ownName(title, f.Name)
	return g.host.EditNew(ctx, f)
}

func (g *gallery) delete(ctx *screen.Context, f assets.MapFile) {
	if err := g.host.Store.DeleteMap(f.Name); err != nil {
		ctx.Notify("The map could not be deleted", screen.Sentence(err))
		return
	}
	ctx.Library, g.current = ctx.Library.WithoutMap(f.MapName()), false
}

func notifyUnopened(ctx *screen.Context, err error) {
	if err != nil {
		ctx.Notify(cannotOpen, screen.Sentence(err))
	}
}
