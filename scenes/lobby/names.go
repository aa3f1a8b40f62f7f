package lobby

import (
	"slices"
	"strings"

	"ringout/render/ui"
	"ringout/scenes/people"
	"ringout/scenes/screen"
	"ringout/sim/lobby"
)

// A card with a name is that name's profile: it takes the profile's character, colour and hat, and changes them.

// renaming is a name that is being typed, on a page above the lobby.
type renaming struct {
	card lobby.CardID
	text string
	page screen.Screen
}

// chooseName offers the profiles or, while there are none, the keys to type the first.
func (l *Screen) chooseName(ctx *screen.Context, card lobby.Card) {
	switch {
	case ctx.Top() != l: // two have asked at once
	case len(ctx.Profiles) > 0:
		l.openRoster(ctx, card)
	default:
		l.typeName(ctx, card.ID, card.Profile.Name)
	}
}

func (l *Screen) typeName(ctx *screen.Context, card lobby.CardID, from string) {
	l.renaming = &renaming{card: card, text: from}
	ctx.Edit("Your name", &l.renaming.text, lobby.MaxName)
	l.renaming.page = ctx.Top()
}

// updateNames sends a name once its page has closed. The first card's name is the
// one in the settings, wherever that is changed.
func (l *Screen) updateNames(ctx *screen.Context) {
	if r := l.renaming; r != nil && ctx.Top() != r.page {
		l.renaming = nil
		if card, seated := l.state.Card(r.card); seated && r.text != card.Profile.Name {
			l.rename(ctx, r.card, r.text)
			keepLook(ctx, r.text, card)
		}
	}
	if l.name != ctx.Settings.Name {
		l.name = ctx.Settings.Name
		if _, seated := l.state.Card(l.firstCard()); seated {
			l.send(ctx, lobby.Rename{Card: l.firstCard(), Name: l.name})
		}
	}
	l.wearProfiles(ctx)
}

// keepLook makes a profile for a new name, with the character, colour and hat that a card has.
func keepLook(ctx *screen.Context, name string, card lobby.Card) {
	if ctx.Profiles.Find(lobby.Printable(name, lobby.MaxName)) != nil {
		return
	}
	if p := ctx.Profiles.Add(name, card.Seat.Colour); p != nil {
		p.Hat, p.Character = card.Profile.Hat, card.Profile.Character
	}
}

func (l *Screen) rename(ctx *screen.Context, card lobby.CardID, name string) {
	l.send(ctx, lobby.Rename{Card: card, Name: name})
	if card == l.firstCard() {
		ctx.Settings.Name, l.name = name, name
	}
}

// profileName is empty for a guest. The first player has a profile even before they give a name.
func (l *Screen) profileName(card lobby.Card) string {
	if card.Profile.Name == "" && card.ID == l.firstCard() {
		return lobby.SoloName
	}
	return card.Profile.Name
}

// wearProfiles gives each card here whose name has changed the hat of its profile, the colour if that
// is free, and the character unless the host's flags have chosen them.
func (l *Screen) wearProfiles(ctx *screen.Context) {
	for _, card := range l.state.People() {
		name := l.profileName(card)
		if !l.mine(card) || l.controllerOf(card).profile == name {
			continue
		}
		l.controllerOf(card).profile = name
		p := ctx.Profiles.Find(name)
		if p == nil && card.Profile.Name != "" {
			continue
		}
		if p == nil { // a guest does not keep the last one's hat
			p = &people.Profile{Colour: card.Seat.Colour}
		}
		if p.Colour != card.Seat.Colour && !l.state.ColourTaken(p.Colour, card.ID) {
			l.send(ctx, lobby.SetColour{Card: card.ID, Colour: p.Colour})
		}
		if p.Hat != card.Profile.Hat && l.state.HasHat(p.Hat) {
			l.send(ctx, lobby.SetHat{Card: card.ID, Hat: p.Hat})
		}
		if p.Character != "" && p.Character != card.Profile.Character && len(l.state.Options.Characters) == 0 {
			l.send(ctx, lobby.SetCharacter{Card: card.ID, Character: p.Character})
		}
	}
}

// change steps a card's trait, and keeps a new character, colour or hat in its profile.
func (l *Screen) change(ctx *screen.Context, card lobby.Card, t *trait, by int) {
	command := t.step(ctx, l.state, card, by)
	if !l.send(ctx, command) || !l.mine(card) || t == &teamTrait {
		return
	}
	p := ctx.Profiles.Add(l.profileName(card), card.Seat.Colour)
	if p == nil {
		return
	}
	p.Hat = card.Profile.Hat
	switch c := command.(type) {
	case lobby.SetColour:
		p.Colour = c.Colour
	case lobby.SetHat:
		p.Hat = c.Hat
	case lobby.SetCharacter:
		p.Character = c.Character
	}
}

// seatedAs reports whether another card here than self has a profile.
func (l *Screen) seatedAs(name string, self lobby.CardID) bool {
	return slices.ContainsFunc(l.state.People(), func(c lobby.Card) bool {
		return l.mine(c) && c.ID != self && strings.EqualFold(c.Profile.Name, name)
	})
}

// stepProfile moves a card through no name and the profiles that are free, with no page in the others' way.
func (l *Screen) stepProfile(ctx *screen.Context, card lobby.Card, by int) {
	names := []string{""}
	for _, p := range ctx.Profiles {
		if !l.seatedAs(p.Name, card.ID) {
			names = append(names, p.Name)
		}
	}
	at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, card.Profile.Name) })
	l.rename(ctx, card.ID, names[ui.Wrap(max(at, 0)+by, len(names))])
}
