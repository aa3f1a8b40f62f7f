package hud

import (
	"slices"

	"ringout/render/geom"
	"ringout/sim"
)

// Sizes, in layout units: a pixel each at 1280x720.
const (
	margin                  = 14
	cardWidth, cardHeight   = 252, 68
	clockWidth, clockHeight = 104, 42
	teamWidth, teamHeight   = 66, 30
	teamsWidth              = 4 * (teamWidth + spacing)
	rankingWidth            = 150
	rankingPad, rowHeight   = 5, 21
	feedWidth, feedHeight   = 280, 25
	feedLines               = 4
	spacing                 = 6

	// A screen has a pixel to the unit at usualWidth by usualHeight, and never fewer than leastHeight units.
	usualWidth, usualHeight, leastHeight = 1000, 720, 400
	// Under crampedHeight the feed is halved, and the ranking cut to crampedRows.
	crampedHeight, crampedRows = 560, 4
	// quarteredShare shrinks the HUD for three or four panes.
	quarteredShare = 0.82
	// rankingEnd is how far down its area the ranking may reach.
	rankingEnd = 0.62

	// minUnit keeps the smallest text readable on a small screen.
	minUnit = 0.72
	// uprightUnit is for a phone held upright, where the parts stack and have room to be larger.
	uprightUnit = 0.88
)

// Layout is where the parts of the HUD go, in pixels.
type Layout struct {
	Unit   float64
	Screen geom.Rect
	Cards  []Card
	Clock  geom.Rect
	Teams  geom.Rect // the totals share it
	Ladder geom.Rect // of weapons, if the mode has one and there is room
	Feed   geom.Rect
	Lines  int // of the feed
	// Ranking has room for Rows; there are none when every seat has a card.
	Ranking geom.Rect
	Rows    int
	// SplitScreen leaves those who have a card out of the ranking.
	SplitScreen bool
	// Stacked says that the screen is too narrow for anything to stand beside the ranking but the feed.
	Stacked bool
}

// Card is the place of a seat's card.
type Card struct {
	Player sim.PlayerID
	Rect   geom.Rect
	// Rect holds the card itself and, on its side toward the middle of the screen, the row of perks.
	Face, Perks geom.Rect
}

// cardRoom is the height of a card with its row of perks.
func (s Screen) cardRoom() float64 {
	if s.perks {
		return cardHeight + perkRow
	}
	return cardHeight
}

func (l *Layout) addCard(p sim.PlayerID, r geom.Rect, atBottom bool) {
	const indent = 5
	u := l.Unit
	card := Card{Player: p, Rect: r, Face: geom.R(r.Min.X, r.Min.Y, r.W(), cardHeight*u)}
	card.Perks = geom.R(r.Min.X+indent*u, r.Max.Y-perkSize*u, r.W()-2*indent*u, perkSize*u)
	if atBottom {
		card.Face = card.Face.Move(geom.V(0, r.Max.Y-card.Face.Max.Y))
		card.Perks = card.Perks.Move(geom.V(0, r.Min.Y-card.Perks.Min.Y))
	}
	l.Cards = append(l.Cards, card)
}

// free reports whether a box is on the screen, and clear of the cards and the ranking.
func (l *Layout) free(r geom.Rect) bool {
	covered := slices.ContainsFunc(l.Cards, func(c Card) bool { return c.Rect.Overlaps(r) })
	return !covered && l.Screen.Has(r.Min) && !l.Ranking.Overlaps(r)
}

func (l *Layout) hasCard(p sim.PlayerID) bool {
	return slices.ContainsFunc(l.Cards, func(c Card) bool { return c.Player == p })
}

// anchor places a box against the sides of an area: x and y are 0, 1 or between.
func (l *Layout) anchor(area geom.Rect, x, y, w, h float64) geom.Rect {
	at := area.Grow(-margin*l.Unit).At(x, y)
	return geom.R(at.X-x*w*l.Unit, at.Y-y*h*l.Unit, w*l.Unit, h*l.Unit)
}

// below moves a box down until no card is in its way.
func (l *Layout) below(r geom.Rect) geom.Rect {
	for _, c := range l.Cards {
		if c.Rect.Overlaps(r) && c.Rect.Min.Y < l.Screen.Centre().Y {
			r = r.Move(geom.V(0, c.Rect.Max.Y+spacing*l.Unit-r.Min.Y))
		}
	}
	return r
}

func (l *Layout) arrange(s Screen, seats int, teams bool) {
	screen := geom.Pixels(s.Bounds)
	const narrowest = 2*cardWidth + clockWidth + 4*margin
	narrow := screen.W() < narrowest*uprightUnit*max(s.Density, 1)
	if narrow && screen.H() > screen.W() && len(s.Locals) <= 2 {
		l.stack(s, seats, teams)
		return
	}
	unit := min(screen.H()/usualHeight, screen.W()/usualWidth)
	if len(s.Panes) > 2 {
		unit *= quarteredShare
	}
	unit = max(unit, minUnit*max(s.Density, 1))
	if len(s.Locals) <= 4 { // more cards leave no room
		unit *= 1 + s.Larger
	}
	*l = Layout{Unit: min(unit, screen.W()/narrowest, screen.H()/leastHeight), Screen: screen, Cards: l.Cards[:0]}
	l.placeCards(s, seats)

	l.Clock = l.anchor(screen, 0.5, 0, clockWidth, clockHeight)
	if teams {
		underClock := screen.Move(geom.V(0, (clockHeight+spacing)*l.Unit))
		l.Teams = l.below(l.anchor(underClock, 0.5, 0, teamsWidth, teamHeight))
	}

	// The rest keeps out of the players' panes if one is spare, and is short where room is.
	area := screen
	if len(s.Panes) > max(len(s.Locals), 1) {
		area = geom.Pixels(s.Panes[len(s.Panes)-1])
	}
	l.SplitScreen, l.Lines = len(s.Panes) > 1, feedLines
	cramped := l.SplitScreen || s.TouchControls || screen.H() < crampedHeight*l.Unit
	if cramped {
		l.Lines = feedLines / 2
	}
	l.Feed = l.below(l.anchor(area, 1, 0, feedWidth, float64(l.Lines)*feedHeight))
	if l.Feed.Overlaps(l.Teams) || l.Feed.Overlaps(l.Clock) {
		l.Feed.Min.X = max(l.Teams.Max.X, l.Clock.Max.X)
	}
	if len(l.Cards) < seats {
		l.Ranking = l.below(l.anchor(area, 0, 0, rankingWidth, rowHeight))
		l.Rows = min(seats, int((area.At(0, rankingEnd).Y-l.Ranking.Min.Y)/l.Unit/rowHeight))
		if cramped {
			l.Rows = min(seats, crampedRows)
		}
		l.Ranking.Max.Y = l.Ranking.Min.Y + (float64(l.Rows)*rowHeight+2*rankingPad)*l.Unit
		if l.Feed.Overlaps(l.Ranking) {
			l.Feed = l.anchor(area, 1, 1, feedWidth, float64(l.Lines)*feedHeight)
		}
	}
}

// stack lays out a screen that is too narrow for two cards in a row. From the top:
// the cards beside the clock, the teams, and the ranking beside the feed.
func (l *Layout) stack(s Screen, seats int, teams bool) {
	const narrowest = cardWidth + clockWidth + 3*margin
	screen := geom.Pixels(s.Bounds)
	u := min(uprightUnit*max(s.Density, 1)*(1+s.Larger), screen.W()/narrowest)
	*l = Layout{Unit: u, Screen: screen, Cards: l.Cards[:0], Lines: feedLines / 2, SplitScreen: len(s.Panes) > 1}
	l.Stacked = true
	for i, p := range s.Locals {
		pane := screen
		if l.SplitScreen {
			pane = geom.Pixels(s.Panes[i])
		}
		l.addCard(p, l.below(l.anchor(pane, 0, 0, cardWidth, s.cardRoom())), false)
	}
	l.Clock = l.anchor(screen, 1, 0, clockWidth, clockHeight)

	rest := screen.Move(geom.V(0, (clockHeight+spacing)*u))
	if teams {
		l.Teams = l.below(l.anchor(rest, 0.5, 0, teamsWidth, teamHeight))
		rest = screen.Move(geom.V(0, l.Teams.Max.Y-screen.Min.Y+(spacing-margin)*u))
	}
	l.Feed = l.below(l.anchor(rest, 1, 0, screen.W()/u-2*margin-rankingWidth-spacing, float64(l.Lines)*feedHeight))
	if len(l.Cards) < seats {
		l.Rows = min(seats, crampedRows)
		l.Ranking = l.below(l.anchor(rest, 0, 0, rankingWidth, float64(l.Rows)*rowHeight+2*rankingPad))
	}
}

func (l *Layout) placeCards(s Screen, seats int) {
	add := func(p sim.PlayerID, area geom.Rect, x, y float64) {
		l.addCard(p, l.anchor(area, x, y, cardWidth, s.cardRoom()), y > 0)
	}
	switch {
	case len(s.Panes) > 1:
		// Each in its pane's outer corner, which leaves the middle of the screen clear.
		for i, p := range s.Locals[:min(len(s.Locals), len(s.Panes))] {
			pane := geom.Pixels(s.Panes[i])
			x, y := geom.Ramp(pane.Min.X-l.Screen.Min.X, 0, 1), geom.Ramp(pane.Min.Y-l.Screen.Min.Y, 0, 1)
			if s.TouchControls { // the thumbs have the lower corners
				y = 0
			}
			add(p, pane, x, y)
		}
	case s.TouchControls && seats > 2:
		for i, p := range s.Locals[:min(len(s.Locals), 2)] {
			add(p, l.Screen, float64(i), 0)
		}
	case seats <= 4:
		for p := range seats {
			add(sim.PlayerID(p), l.Screen, float64(p%2), float64(p/2))
		}
	default:
		across := max(min(int((l.Screen.W()/l.Unit-2*margin)/(cardWidth+spacing)), len(s.Locals), 4), 2)
		for i, p := range s.Locals {
			area := l.Screen.Move(geom.V(0, -float64(i/across)*(s.cardRoom()+spacing)*l.Unit))
			add(p, area, float64(i%across)/float64(across-1), 1)
		}
	}
}

// Caption is the highest free place under the clock for a line of a width in pixels.
func (l *Layout) Caption(width float64) geom.Rect { return l.underClock(width, feedHeight*l.Unit) }

func (l *Layout) underClock(width, height float64) geom.Rect {
	r := geom.R(l.Screen.Centre().X-width/2, 0, width, height)
	under := func(part geom.Rect) { r = r.Move(geom.V(0, part.Max.Y+spacing*l.Unit-r.Min.Y)) }
	under(l.Clock)
	for was := (geom.Rect{}); r != was; {
		was, r = r, l.below(r)
		for _, part := range [...]geom.Rect{l.Teams, l.Ladder, l.Feed, l.Ranking} {
			if part.Overlaps(r) {
				under(part)
			}
		}
	}
	return r
}

// Avoid moves a point up or down until it is a distance from every card and the clock.
func (l *Layout) Avoid(p geom.Vec, distance float64) geom.Vec {
	avoid := func(r geom.Rect) {
		r = r.Grow(distance)
		if r.Has(p) && r.Centre().Y < l.Screen.Centre().Y {
			p.Y = r.Max.Y
		} else if r.Has(p) {
			p.Y = r.Min.Y
		}
	}
	avoid(l.Clock)
	for _, c := range l.Cards {
		avoid(c.Rect)
	}
	if l.Rows > 0 && l.Ranking.Grow(distance).Has(p) {
		p.X = l.Ranking.Max.X + 2*distance
	}
	return p
}
