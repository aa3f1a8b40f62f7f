package session

import (
	"slices"

	"ringout/sim"
)

// BotName is what the nth bot of a match is called, counting from 0.
func BotName(nth int) string {
	names := [sim.MaxPlayers]string{
		"Bolt", "Pepper", "Moss", "Ziggy", "Nova", "Tank", "Pip", "Echo",
		"Rusty", "Jinx", "Mango", "Dot", "Flint", "Waffle", "Comet", "Fig",
	}
	return names[nth%len(names)]
}

// WithBot seats one more bot after the given seats. Bots take the names and the
// characters in turn, and the first colour that is free.
func WithBot(seats []sim.Seat, catalog *sim.Catalog, level sim.Level) []sim.Seat {
	nth := 0
	for _, s := range seats {
		if s.Level != sim.Person {
			nth++
		}
	}
	bot := sim.Seat{Name: BotName(nth), Character: catalog.Characters[nth%len(catalog.Characters)].Name, Level: level}
	for bot.Colour < sim.MaxPlayers-1 && slices.ContainsFunc(seats, func(s sim.Seat) bool { return s.Colour == bot.Colour }) {
		bot.Colour++
	}
	return append(seats, bot)
}
