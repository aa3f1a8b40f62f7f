package lobby

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"ringout/sim"
)

// SoloName is for someone who is alone on the couch and has given no name.
const SoloName = "You"

// PlayerName is what the nth person is called who gives no name, counting from 0.
func PlayerName(nth int) string { return "Player " + strconv.Itoa(nth+1) }

// BotName is what the nth bot is called, counting from 0.
func BotName(nth int) string {
	names := [sim.MaxPlayers]string{
		"Bolt", "Pepper", "Moss", "Ziggy", "Nova", "Tank", "Pip", "Echo",
		"Rusty", "Jinx", "Mango", "Dot", "Flint", "Waffle", "Comet", "Fig",
	}
	return names[nth%len(names)]
}

// Printable makes another machine's text safe to show: one line of at most so
// many letters, with nothing that would steer a terminal or turn the text around.
func Printable(text string, most int) string {
	letters := make([]rune, 0, min(most, len(text)))
	for _, letter := range strings.Join(strings.Fields(text), " ") {
		if len(letters) < most && unicode.IsPrint(letter) {
			letters = append(letters, letter)
		}
	}
	return strings.Join(strings.Fields(string(letters)), " ")
}

func isAssetName(name string) bool {
	unprintable := func(letter rune) bool { return !unicode.IsGraphic(letter) }
	return len([]rune(name)) <= maxAssetName && !strings.ContainsFunc(name, unprintable)
}

func (s *State) rename(card *Card, name string) {
	if name = Printable(name, MaxName); name != card.Profile.Name {
		card.Profile.Name = name
		card.Seat.Name = s.freeName(*card)
	}
}

// freeName is the name that a person asks for, told apart from everyone else's. Whoever had a name first keeps it.
func (s State) freeName(card Card) string {
	taken := namesOf(s.People(), card.ID)
	if s.Playing() {
		for i, place := range s.Match.Places {
			if place.Taken && place.Card != card.ID {
				taken = append(taken, s.Match.Setup.Seats[i].Name)
			}
		}
	}
	if card.Profile.Name != "" {
		return distinct(card.Profile.Name, taken)
	}
	nth := 0
	if !s.Online { // so that the number is the one over their head
		nth = len(s.People())
		if at := slices.IndexFunc(s.People(), func(c Card) bool { return c.ID == card.ID }); at >= 0 {
			nth = at
		}
	}
	for taken.has(PlayerName(nth)) || nth == 0 && taken.has(SoloName) && !s.Online {
		nth++
	}
	return PlayerName(nth)
}

// nameSolo gives SoloName, and takes it back when there is company.
func (s *State) nameSolo() {
	people := s.People()
	if s.Online || len(people) == 0 || people[0].Profile.Name != "" {
		return
	}
	if first := &people[0]; len(people) == 1 {
		first.Seat.Name = SoloName
	} else if first.Seat.Name == SoloName {
		first.Seat.Name = s.freeName(*first)
	}
}

type names []string

func namesOf(cards []Card, except CardID) (list names) {
	for _, c := range cards {
		if c.ID != except {
			list = append(list, c.Seat.Name)
		}
	}
	return list
}

func (list names) has(name string) bool {
	return slices.ContainsFunc(list, func(other string) bool { return strings.EqualFold(other, name) })
}

// distinct numbers a name that is taken: the second Bob is "Bob 2".
func distinct(name string, taken names) string {
	numbered := name
	for n := 2; taken.has(numbered); n++ {
		suffix := " " + strconv.Itoa(n)
		numbered = Printable(name, MaxName-len(suffix)) + suffix
	}
	return numbered
}
