package lobby

import (
	"cmp"
	"slices"

	"ringout/sim"
)

// NewQuick is the lobby of a room that a server opens for Quick play. It is always public,
// and its match starts as the first person sits down.
func NewQuick(options Options, content *sim.Content) (State, error) {
	s := New(true)
	s.Public, s.Quick = true, true
	options.AutoStart = 1
	return s.Apply(System, Choose{Options: options, Content: content})
}

// DueSoon reports whether a server should start a match after a break, so that nobody who has walked
// away holds strangers up: in a Quick room always, and in another public one once half are ready.
func (s State) DueSoon() bool {
	ready, of := s.Readiness()
	return s.Public && s.Chosen() && !s.Playing() && of > 0 && (s.Quick || 2*ready >= of)
}

// SetPublic lists the room for strangers, or takes it off the list, and is the host's to give.
type SetPublic struct {
	Public bool
	// Content is the server's own for the room's options, and is filled in by it. nil keeps the lobby's.
	Content *sim.Content `json:"-"`
}

func (c SetPublic) apply(s *State, who MemberID) error {
	switch {
	case who != s.Host():
		return ErrNotHost
	case c.Public == s.Public:
		return nil
	case s.Quick:
		return ErrQuick
	case !c.Public:
		s.Public = false
		return nil
	case c.Content != nil && s.Playing() && s.Match.Content.Fingerprint != c.Content.Fingerprint:
		return ErrUnderWay
	}
	s.Public, s.Chat = true, nil // that was said among friends
	s.Content = cmp.Or(c.Content, s.Content)
	if s.Content != nil && !s.spellVariants() {
		return ErrNotArrived
	}
	return nil
}

// GaveWay reports whether a seat of a public room's match is that of a bot whose card has gone to a person.
func (s State) GaveWay(seat sim.PlayerID) bool {
	place := s.Match.Places[seat]
	return s.Public && place.Taken && place.Card.Member == System && s.card(place.Card) == nil
}

// Listing is all that strangers are told of a public room. Nothing in it was typed by a player.
type Listing struct {
	// Mode and Map are names, and the titles are for showing.
	Mode      string `json:"mode"`
	ModeTitle string `json:"mode_title"`
	Map       string `json:"map"`
	MapTitle  string `json:"map_title"`
	// Players counts the people who are present, and Seats is how many the map is made for.
	Players int  `json:"players"`
	Bots    int  `json:"bots"`
	Seats   int  `json:"seats"`
	Playing bool `json:"playing"`
	// Open says that a newcomer would play at once, or from the next round.
	Open bool `json:"open"`
}

// Listing reports false for a room that is private, locked, empty or not yet set up.
func (s State) Listing() (Listing, bool) {
	if !s.Public || s.Locked || s.Host() == System || !s.Chosen() {
		return Listing{}, false
	}
	mode, arena := s.Mode().Asset, s.Content.Map.Asset
	if s.Playing() {
		mode, arena = s.Match.Mode().Asset, s.Match.arena().Asset
	} else if s.Content.Bag != nil {
		arena = sim.Asset{Name: sim.AllMaps, Title: "Shuffle"}
	}
	return Listing{
		Mode: mode.Name, ModeTitle: mode.Title, Map: arena.Name, MapTitle: arena.Title,
		Players: count(s.People(), s.Present), Bots: len(s.Bots()), Seats: s.seats(),
		Playing: s.Playing(), Open: s.hasPlace(),
	}, true
}

func (m *Match) arena() *sim.Map {
	return cmp.Or(findAsset(m.Content.Bag, m.Setup.Drawn), &m.Content.Map)
}

func (s State) seats() int {
	if s.Playing() && !s.Match.Setup.Series.On() {
		return s.Match.arena().MaxPlayers
	}
	return s.MapHolds()
}

func (s State) hasPlace() bool {
	if !s.Chosen() || s.Full() || count(s.People(), s.Present) >= s.seats() {
		return false
	}
	m := s.Match
	return !s.Playing() || slices.Contains(m.Places, Place{}) && (m.Phase == Open || m.Setup.Series.On())
}
