// Package hud lays a match's standing over the picture: cards, the ranking, the
// clock, the kill feed and banners. It knows the screen and the view, and no camera.
package hud

import (
	"cmp"
	"image"
	"strconv"

	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// HUD is the overlay of one match.
type HUD struct {
	stage  *sim.Stage
	names  []string
	teams  bool
	perks  bool // some seat has one
	layout Layout
	screen Screen
	feed   []feedEntry
	deaths [sim.MaxPlayers]feedEntry // the latest of each seat
	scores []change                  // by seat

	phase        sim.Phase // as last announced
	banners      []banner
	ruleFrom     float64 // when the rule was first shown
	announcement announcement
	captionBox   geom.Rect // as last drawn
	ending       struct {
		reason sim.Reason
		text   string
	}

	order   []sim.PlayerID
	numbers map[int32]string
	clock   struct {
		seconds int
		text    string
	}

	// These hold for one Draw.
	c        *paint.Canvas
	cache    *art.Cache
	view     *sim.View
	now      float64
	u        float64 // pixels in a layout unit
	icons    []icon
	brawlers []geom.Vec
}

// change is when a number last changed.
type change struct {
	value int32
	at    float64
}

// icon waits until all panels and text are drawn, which saves draw calls.
type icon struct {
	sprite *paint.Sprite
	frame  geom.Transform
	tint   paint.Colour
}

var panelColour = paint.Ink.Fade(0.86)

// New makes the HUD of a match.
func New(stage *sim.Stage) *HUD {
	h := &HUD{stage: stage, scores: make([]change, len(stage.Seats)), numbers: map[int32]string{}}
	h.announcement = announcementOf(stage.Variants)
	h.banners = make([]banner, 0, 2)
	for i, seat := range stage.Seats {
		h.names = append(h.names, nameOf(stage, sim.PlayerID(i)))
		h.teams = h.teams || seat.Team != sim.NoTeam
		h.perks = h.perks || len(seat.PerkLooks) > 0
	}
	return h
}

// Name is what a seat is called on screen. Online that can change, as when a latecomer takes it.
func (h *HUD) Name(p sim.PlayerID) string { return cmp.Or(h.stage.Seats[p].Name, h.names[p]) }

// Screen is what the layout depends on.
type Screen struct {
	Bounds image.Rectangle
	// Density is the pixels in a point; zero means one.
	Density float64
	// Larger enlarges the HUD by up to this share.
	Larger float64
	// Locals are those who play here. With Panes, the first of them each have one.
	Locals []sim.PlayerID
	Panes  []image.Rectangle
	// TouchControls keeps the bottom of the screen free for touch controls.
	TouchControls bool

	perks bool // each card has a row for them
}

// Arrange lays the HUD out, and must come before Draw.
func (h *HUD) Arrange(s Screen) *Layout {
	s.perks = h.perks
	h.screen = s
	h.layout.arrange(s, len(h.stage.Seats), h.teams)
	if s.TouchControls && h.stage.Series.Gauntlet() { // the two sides' totals say as much, in less room
		h.layout.Ranking, h.layout.Rows = geom.Rect{}, 0
	}
	h.layout.placeLadder(len(h.stage.Mode.Ladder))
	return &h.layout
}

// Cards are the places of the players' cards, as last arranged.
func (h *HUD) Cards() []Card { return h.layout.Cards }

// Headroom is where the HUD ends in the middle of the screen's top, as last arranged.
func (h *HUD) Headroom() float64 {
	l := &h.layout
	y := max(l.Clock.Max.Y, h.captionBox.Max.Y, l.Ladder.Max.Y)
	if h.teams {
		y = max(y, l.Teams.Max.Y)
	}
	for _, card := range l.Cards {
		if card.Rect.Has(geom.V(l.Screen.Centre().X, l.Clock.Centre().Y)) {
			y = max(y, card.Rect.Max.Y)
		}
	}
	return y
}

// Draw draws the HUD as of a view and a time in seconds. Its parts turn
// see-through over the brawlers, which are at the given pixels.
func (h *HUD) Draw(c *paint.Canvas, cache *art.Cache, v *sim.View, now float64, brawlers []geom.Vec) {
	h.c, h.cache, h.view, h.now, h.u, h.brawlers = c, cache, v, now, h.layout.Unit, brawlers
	h.icons = h.icons[:0]
	for _, card := range h.layout.Cards {
		if v.Brawlers[card.Player].Status != sim.Vacant {
			h.fadeNearBrawlers(card.Rect)
			h.drawCard(card.Face, &v.Brawlers[card.Player])
			h.drawPerks(card.Perks, h.stage.Seats[card.Player].PerkLooks)
		}
	}
	h.drawRanking()
	h.fadeNearBrawlers(h.layout.Clock)
	h.drawClock()
	h.drawVariants()
	h.drawTeams()
	h.drawLadder()
	h.drawFeed()
	h.drawCaption()
	h.drawNotices()
	h.drawAnnouncement()
	c.Transparency = 0
	h.drawBanner()
	for _, i := range h.icons {
		c.Sprite(i.sprite, i.frame, i.tint)
	}
	for _, card := range h.layout.Cards {
		h.fadeNearBrawlers(card.Rect)
		h.drawPortrait(card.Face, &v.Brawlers[card.Player])
	}
	c.Transparency = 0
}

// fadeNearBrawlers fades what is drawn next, the nearer a brawler is to a rectangle.
func (h *HUD) fadeNearBrawlers(r geom.Rect) {
	h.c.Transparency = 0
	for _, at := range h.brawlers {
		h.c.Transparency = max(h.c.Transparency, 0.5*geom.Ramp(r.Nearest(at).Sub(at).Len(), 24*h.u, 0))
	}
}

func centred(size float64, colour paint.Colour) paint.Style {
	return paint.Style{Size: size, Colour: colour, Align: paint.Centre}
}

// panel has a faint edge, which parts it from a night sky.
func (h *HUD) panel(r geom.Rect, radius, fade float64) {
	h.c.Panel(r, radius*h.u, panelColour.Fade(fade))
	h.c.Border(r, radius*h.u, h.u, paint.Mist.Fade(0.2*fade))
}

// icon puts a sprite in the middle of a box, as large as fits.
func (h *HUD) icon(s *paint.Sprite, box geom.Rect, tint paint.Colour) {
	h.icons = append(h.icons, icon{s, geom.Fit(s.Bounds, box), tint.Fade(1 - h.c.Transparency)})
}

// box is a rectangle given in layout units from a corner.
func (h *HUD) box(corner geom.Vec, x, y, w, height float64) geom.Rect {
	return geom.R(corner.X+x*h.u, corner.Y+y*h.u, w*h.u, height*h.u)
}

func (h *HUD) number(n int32) string {
	if _, ok := h.numbers[n]; !ok {
		h.numbers[n] = strconv.Itoa(int(n))
	}
	return h.numbers[n]
}

// standing is a seat's own part of what its side is ranked by.
func (h *HUD) standing(b *sim.BrawlerView) int32 {
	if h.countsRounds() {
		return h.wins(b)
	}
	if h.stage.Mode.Lives > 0 {
		return b.Lives
	}
	return b.Earned()
}

func (h *HUD) skin(p sim.PlayerID) art.Skin { return art.SkinOf(&h.stage.Seats[p]) }

// nameColour is a seat's colour, light enough to read on a panel.
func (h *HUD) nameColour(p sim.PlayerID) paint.Colour {
	return paint.Seat(h.stage.Seats[p].Colour).Mix(paint.White, 0.2)
}
