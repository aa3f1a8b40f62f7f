// Package title is the first screen, its submenus, and the bot match that plays behind
// every menu. It knows other screens only as entries.
package title

import (
	"slices"
	"strings"

	"ringout/input"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
)

// Entry is a button of the title, or a row of a Submenu.
type Entry struct {
	ID           ui.ID
	Label, About string
	Open         func(*screen.Context)
	Place        Place
	Icon         ui.Icon // for a submenu or the corner; may be nil in a submenu
	// Status says, in a submenu, how far the player has come. It may be nil.
	Status func(*screen.Context) string
}

// Place is where on the title an Entry stands.
type Place uint8

// The places.
const (
	UnderPlay Place = iota // for the few ways to play
	UnderMore              // in a submenu, which keeps the title short
	InCorner               // as its icon
)

// Offer is a button for a newcomer, which stands beside Play while it is due.
type Offer struct {
	Entry
	Due func(*screen.Context) bool
}

// Quit is the ID of the entry that going back selects.
const Quit ui.ID = "quit"

// Screen opens with Play selected, so one press starts a match.
type Screen struct {
	backdrop
	// Play is what the main button does.
	Play         func(*screen.Context)
	Offer        *Offer // may be nil
	menu, corner []Entry
	about        string // of the selected button, in this frame
}

// New is a title whose Play button calls play. One of its entries at least must stand under that.
func New(play func(*screen.Context), entries []Entry) *Screen {
	placed := map[Place][]Entry{}
	for _, entry := range entries {
		placed[entry.Place] = append(placed[entry.Place], entry)
	}
	t := &Screen{Play: play, menu: placed[UnderPlay], corner: placed[InCorner]}
	if more := placed[UnderMore]; more != nil {
		var labels []string
		for _, entry := range more {
			labels = append(labels, entry.Label)
		}
		t.menu = append(t.menu, Submenu(Entry{ID: "more", Label: "More", About: strings.Join(labels, ", ")}, more))
	}
	return t
}

// Name implements screen.Screen.
func (*Screen) Name() string { return "title" }

// Intents takes the step down from Play to the first entry, whichever lies beneath it.
func (t *Screen) Intents(ctx *screen.Context) input.Intents {
	intents := ctx.Hub.Menu(input.Anything)
	if ctx.UI.Touching() && !ctx.Hub.Pointer().Held { // a finger needs no selection, so Play stays gold
		ctx.Page().Select("play")
	}
	if page := ctx.Page(); intents.Has(input.MenuDown) && page.Selects("play") {
		page.Select(t.menu[0].ID)
		ctx.UI.Sound(ui.Moved)
		intents &^= input.MenuDown
	}
	return intents
}

// Update implements screen.Screen. The buttons keep to the bottom, and leave the fight behind them in view.
func (t *Screen) Update(ctx *screen.Context) {
	const buttonWidth, leastWidth = 176, 704
	u := ctx.UI
	body := u.Body()
	var caption geom.Rect
	if !u.Touching() {
		caption = ui.Bottom(&body, 34)
	}
	columns, top := len(t.menu), u.TouchSize(ui.Row+ui.Gap)
	logo := geom.R(body.Min.X, body.Min.Y, body.W(), body.H()*0.36)
	if u.Tall() { // the logo is as wide as the screen, and goes under the corner
		columns = min(columns, 2)
		logo = geom.R(body.Min.X, body.Min.Y+top, body.W(), 190)
	}
	u.Logo(ui.Middle(logo, 620, 200))
	rows := (len(t.menu) + columns - 1) / columns
	buttons := ui.Middle(ui.Inset(body, 0, ui.Gap), max(buttonWidth*float64(columns), leastWidth), body.H())
	menu := ui.Bottom(&buttons, ui.Rows(rows, u.TouchSize(44)+4))
	if !u.Tall() {
		menu = ui.Middle(menu, buttonWidth*float64(columns), menu.H())
	}

	t.about = "A rumble against three bots, right now"
	t.showPlay(ctx, buttons)
	for i := range t.menu {
		entry, cell := &t.menu[i], ui.Cell(menu, columns, rows, i)
		if i == len(t.menu)-1 { // it fills its row
			cell.Max.X = menu.Max.X
		}
		t.use(ctx, entry, u.Button(ui.Inset(cell, 3, 2), entry.ID, entry.Label))
	}
	corner := ui.Top(&body, top)
	for i := range slices.Backward(t.corner) {
		entry := &t.corner[i]
		t.use(ctx, entry, u.GlyphButton(ui.Right(&corner, top), entry.ID, entry.Label, entry.Icon))
		if entry.ID == Quit && u.Asked(input.MenuBack) {
			ctx.Page().Select(Quit)
		}
	}
	if hint := u.Hint(input.MenuConfirm, t.about); hint.Key != "" && !u.Touching() {
		u.Panel(ui.Middle(caption, u.HintsWidth(hint)+30, caption.H()), 12, paint.Ink.Fade(0.85))
		u.Hints(caption, paint.Centre, 1, hint)
	}
}

// showPlay puts Play at the bottom of some room, with any offer beside it or, upright, over it.
func (t *Screen) showPlay(ctx *screen.Context, room geom.Rect) {
	const aloneWidth = 352
	u, offered := ctx.UI, t.Offer != nil && t.Offer.Due(ctx)
	height := u.TouchSize(58) + 4
	play, offer := ui.Bottom(&room, height), ui.Bottom(&room, height)
	switch {
	case u.Tall():
	case offered:
		play, offer = ui.Cell(play, 2, 1, 0), ui.Cell(play, 2, 1, 1)
	default:
		play = ui.Middle(play, aloneWidth, height)
	}
	if u.Primary(ui.Inset(play, 3, 2), "play", "Play") {
		t.Play(ctx)
	}
	if offered {
		t.use(ctx, &t.Offer.Entry, u.Primary(ui.Inset(offer, 3, 2), t.Offer.ID, t.Offer.Label))
	}
}

// use acts on an entry's button, which has just been laid out.
func (t *Screen) use(ctx *screen.Context, entry *Entry, chosen bool) {
	if ctx.UI.Selected(entry.ID) {
		t.about = entry.About
	}
	if chosen {
		entry.Open(ctx)
	}
}
