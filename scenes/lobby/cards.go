package lobby

import (
	"ringout/input"
	"ringout/render"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/render/ui"
	"ringout/scenes/screen"
	"ringout/scenes/seating"
	"ringout/sim"
	"ringout/sim/lobby"
)

const (
	cardPadding = 7
	leastHead   = 62 // of a card: a portrait and two lines
	leastRow    = 25 // of a trait
)

func leastCardHeight(traits int) float64 {
	return 2*cardPadding + leastHead + ui.Rows(traits, leastRow)
}

var pencil = ui.Glyph(paint.Poly(-0.9, 0.9, -0.75, 0.25, 0.15, -0.65, 0.65, -0.15, -0.25, 0.75).
	Plus(paint.Poly(0.3, -0.8, 0.55, -1.05, 1.05, -0.55, 0.8, -0.3)))

func (l *Screen) cardRows(columns int) int { return max((len(l.state.Cards)+columns-1)/columns, 1) }

// cardGrid shows this machine's cards and then the rest. Its last row is made up with room for more bots.
func (l *Screen) cardGrid(ctx *screen.Context, area geom.Rect, columns, rows int) {
	l.cards, l.featured = l.cards[:0], sim.Asset{}
	for _, own := range [...]bool{true, false} {
		for _, card := range l.state.Cards {
			if l.mine(card) == own {
				l.cards = append(l.cards, card)
			}
		}
	}
	for i := range rows * columns {
		ctx.UI.Group(1 + i)
		if r := ui.Cell(area, columns, rows, i); i < len(l.cards) {
			l.card(ctx, r, l.cards[i])
		} else {
			l.vacancy(ctx, r)
		}
	}
}

func (l *Screen) vacancy(ctx *screen.Context, r geom.Rect) {
	u := ctx.UI
	u.Panel(r, 16, paint.Ink.Fade(0.45))
	u.Border(r, 16, 2, paint.Slate)
	if !l.hosting() || len(l.state.Cards) == sim.MaxPlayers {
		return
	}
	side := u.TouchSize(56)
	label := ui.Middle(r, r.W(), 20).Move(geom.V(0, side/2+6))
	u.Text(label, "Add a bot", ui.Style{Size: 15, Colour: paint.Mist, Align: paint.Centre})
	if u.IconButton(ui.Middle(r, side, side).Move(geom.V(0, -12)), "add-a-bot", "Add a bot", ui.Plus) {
		l.send(ctx, lobby.SetBots{Count: len(l.state.Bots()) + 1})
	}
}

// cardLayout is where the parts of a card go. One with no room for its weapons has an empty loadout.
type cardLayout struct {
	remove, figure, loadout, traits geom.Rect
	nameplate                       geom.Rect // holds the name and, if there is room, the caption
	name, caption                   geom.Rect
	style                           ui.Style // of the name
}

func layOutCard(ctx *screen.Context, r geom.Rect, traits int, removable bool) (c cardLayout) {
	const (
		usualHead = 76
		roomy     = 290 // the height from which the portrait stands above the name
		button    = 28
	)
	u, tall := ctx.UI, r.H() > roomy
	r = ui.Inset(r, cardPadding, cardPadding)
	rowHeight := u.TouchSize(geom.Clamp((r.H()-usualHead)/float64(traits)-ui.Gap, leastRow, 34))
	c.traits = ui.Bottom(&r, ui.Rows(traits, rowHeight))
	switch {
	case ctx.Frame.Handheld:
		if removable {
			side := u.TouchSize(button)
			c.remove = ui.Middle(ui.Right(&r, side), side, side)
		}
		c.figure = ui.Inset(ui.Left(&r, 44), 3, 0)
		c.nameplate, c.style = r, ui.Style{Size: 18}
	case tall:
		c.remove = geom.R(r.Max.X-button, r.Min.Y, button, button)
		c.loadout = ui.Bottom(&r, 30)
		c.nameplate, c.style = ui.Bottom(&r, 50), ui.Style{Size: 19, Align: paint.Centre}
		c.figure = ui.Middle(ui.Inset(r, 0, 10), r.W(), 150)
	default:
		c.nameplate, c.style = ui.Top(&r, 26), ui.Style{Size: 15, Align: paint.Centre}
		c.name = ui.Inset(c.nameplate, 4, 0)
		c.figure = ui.Middle(ui.Left(&r, min(r.H()*0.75, r.W()*0.3)), 110, 130)
		if removable {
			c.remove = ui.Middle(ui.Right(&r, button-ui.Gap), button, button)
		}
		c.caption = r
		return c
	}
	lines := ui.Middle(ui.Inset(c.nameplate, 5, 2), c.nameplate.W(), 46)
	c.name, c.caption = ui.Cell(lines, 1, 2, 0), ui.Cell(lines, 1, 2, 1)
	return c
}

func (l *Screen) card(ctx *screen.Context, r geom.Rect, card lobby.Card) {
	u, me, colour := ctx.UI, l.room.Me(), paint.Seat(card.Seat.Colour)
	traits := l.traits(personTraits)
	if card.IsBot() {
		traits = l.traits(botTraits)
	}
	removable := l.state.MayRemove(me, card)
	parts := layOutCard(ctx, r, len(traits), removable)
	character := lookUp(l.state.Content.Characters, card.Seat.Character)
	cursor := noCursor
	u.Card(r)
	if l.mine(card) {
		u.Border(r, 16, 3, colour)
	}
	if l.steersOwnCard(card) {
		cursor = min(l.controllerOf(card).cursor, len(traits)-1)
	}
	l.portrait(ctx, parts, card, character)
	l.nameplate(ctx, parts, card)
	if cursor == nameRow {
		u.Highlight(parts.nameplate, colour)
	}

	u.Lock(!l.state.MayEdit(me, card.ID))
	removed := false
	for i, t := range traits {
		row := ui.Cell(parts.traits, 1, len(traits), i)
		l.traitRow(ctx, row, card, t)
		selected := u.Selected(t.id)
		removed = removed || selected && u.Asked(input.MenuErase)
		if cursor == i {
			u.Highlight(row, colour)
		}
		inHand := cursor == i && ctx.Hub.Last() == l.controllerOf(card).device
		switch featured := inHand || selected && l.featured.Title == ""; {
		case featured && t == &characterTrait:
			l.featured = character.Asset
		case featured && t == &hatTrait:
			l.featured = nextUnlock(ctx)
		}
	}
	u.Lock(false)
	if !l.state.Present(card) {
		u.Panel(parts.traits.Grow(2), 10, paint.Ink.Fade(0.6))
	}
	if removable && (u.IconButton(parts.remove, "remove", "Remove", ui.Cross) || removed) {
		l.send(ctx, lobby.Remove{Card: card.ID})
	}
}

// portrait is a card's brawler, its wins tonight and, if there is room, the weapons that it carries.
func (l *Screen) portrait(ctx *screen.Context, parts cardLayout, card lobby.Card, character *sim.Character) {
	const landingSeconds, hopHeight = 0.4, 30
	u, arsenal := ctx.UI, l.state.Content.Weapons
	model := render.FigureIn(&l.state.Content.Catalog, &card.Seat, character, u.Age())
	weapons := l.loadouts.of(l.state, character.Name)
	if len(weapons) > 0 {
		model.Weapon, model.WeaponPicture = arsenal[weapons[0]].Look, arsenal[weapons[0]].Picture
	}
	if parts.loadout.W() > 0 {
		side := parts.figure.W() - 8
		u.Panel(ui.Middle(parts.figure, side, side), 100, paint.Seat(card.Seat.Colour).Fade(0.13))
	}
	if parts.loadout.W() > 0 && !l.showSteeringKeys(ctx, parts.loadout, card) {
		row := ui.Middle(parts.loadout, 60*float64(len(weapons)), parts.loadout.H())
		for i, id := range weapons {
			u.Picture(ui.Cell(row, len(weapons), 1, i), ctx.Pictures.Weapon(&arsenal[id]))
		}
	}
	bob := 2 * u.Wave(1.8, float64(card.Seat.Colour)/5)
	if l.mine(card) {
		c := l.controllerOf(card)
		c.landing = max(c.landing-ctx.Frame.Elapsed.Seconds()/landingSeconds, 0)
		bob -= hopHeight * (1 - ui.Spring(1-c.landing))
	}
	u.Picture(parts.figure.Move(geom.V(0, bob)), ctx.Pictures.Portrait(model))
	if wins := ctx.Tonight.Wins(card.Seat.Name); wins > 0 {
		at := parts.figure.Min.Add(geom.V(10, 8))
		u.Icon(ui.Crown, geom.At(at, 10), paint.White)
		style := ui.Style{Size: 15, Colour: paint.Gold, Align: paint.Centre, Outline: true}
		u.Text(geom.Around(at.Add(geom.V(0, 18)), geom.V(16, 9)), u.Numbers("%d", wins), style)
	}
}

// showSteeringKeys shows someone on a corner of the keyboard which keys are theirs, until they have used one.
func (l *Screen) showSteeringKeys(ctx *screen.Context, r geom.Rect, card lobby.Card) (shown bool) {
	if !l.steersOwnCard(card) {
		return false
	}
	c := l.controllerOf(card)
	if c.device != input.LetterKeys || c.steered {
		return false
	}
	steering := [...]input.Action{input.Left, input.Up, input.Down, input.Right}
	r = ui.Middle(r, 30*float64(len(steering)), r.H())
	for i, action := range steering {
		ctx.UI.Key(ui.Cell(r, len(steering), 1, i), ctx.Hub.Hint(c.device, action), 1)
	}
	return true
}

// nameplate is a card's name and caption. On one's own card it is a button, to change the profile.
func (l *Screen) nameplate(ctx *screen.Context, parts cardLayout, card lobby.Card) {
	const pencilSize = 5
	u, style := ctx.UI, parts.style
	captionStyle := ui.Style{Size: style.Size*0.4 + 7, Colour: paint.Mist, Align: style.Align}
	if !l.state.Present(card) {
		captionStyle.Colour = paint.Gold
	} else if l.ready(card) {
		captionStyle.Colour = paint.Mint
	}
	if l.mine(card) {
		if u.Tile(parts.nameplate, "name", "Name").Chosen() {
			l.chooseName(ctx, card)
		}
		spare := parts.name.W() - u.Width(card.Seat.Name, style.Size)
		if toTheRight := spare * (1 - float64(style.Align)); toTheRight > 3*pencilSize {
			u.Icon(pencil, geom.At(parts.name.At(1, 0.5).Sub(geom.V(pencilSize+2, 0)), pencilSize), paint.Mist)
		}
	}
	style.Colour = paint.Seat(card.Seat.Colour)
	u.Text(parts.name, card.Seat.Name, style)
	u.Text(parts.caption, l.caption(ctx, card), captionStyle)
}

func (l *Screen) caption(ctx *screen.Context, card lobby.Card) string {
	u := ctx.UI
	switch member := card.ID.Member; {
	case card.IsBot():
		return "Bot"
	case card.Unplugged && l.onPhone(ctx, card):
		return "Asleep"
	case card.Unplugged:
		return "Unplugged"
	case !l.state.Present(card):
		return "Away"
	case l.ready(card):
		return "Ready"
	case l.mine(card) || l.remote == nil:
		return seating.DeviceName(ctx.Hub, l.controllerOf(card).device)
	case member == l.state.Host():
		return u.Numbers("Host, %d ms", l.remote.Ping(member))
	default:
		return u.Numbers("%d ms", l.remote.Ping(member))
	}
}

func (l *Screen) ready(card lobby.Card) bool {
	member, _ := l.state.Member(card.ID.Member)
	return member.Ready
}

// describe says more of what is being chosen.
func (l *Screen) describe(u *ui.UI, r geom.Rect) {
	if c := l.featured; c.About != "" {
		r = ui.Middle(r, r.W(), 46)
		style := ui.Style{Size: 15, Colour: paint.Gold, Align: paint.Right, Outline: true}
		u.Text(ui.Cell(r, 1, 2, 0), c.Title, style)
		style.Colour = paint.White
		u.Text(ui.Cell(r, 1, 2, 1), c.About, style)
	}
}
