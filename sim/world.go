// Package sim is the rules of Ringout: a World, stepped by one Input from each
// player, and seen as a View. It knows no screen, device, clock, file or
// network, so the same inputs give the same match on every machine.
package sim

type (
	// Sim steps worlds.
	Sim struct{}
	// World is all that changes in a match.
	World struct{}
	// Frame is one tick under way.
	Frame struct{}
	// Player is one seat's standing.
	Player struct{}
	// Bullet is one bullet in flight.
	Bullet struct{}
	// Launch is a bullet about to leave.
	Launch struct{}
	// Contact is where a bullet meets something.
	Contact struct{}
	// Outcome is what becomes of a bullet that hits.
	Outcome struct{}
)

// The capacities of a world.
const (
	MaxPlayers = 16
	MaxSlots   = 4
	MaxProps   = 64
	MaxBullets = 512
)
