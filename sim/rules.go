package sim

import (
	"encoding/binary"
	"fmt"
	"unsafe"

	"ringout/sim/fixed"
)

// Rules is what makes one mode differ from another. It may be in any package: embed
// Points or BaseRules, and override only the difference. What it must remember goes
// in Memory, and it ends the match with Frame.End.
type Rules interface {
	// Begin runs before the first brawler appears.
	Begin(f *Frame)
	// MaySpawn reports whether a player uses a spawn point. One who may use none uses all.
	MaySpawn(s *Sim, p PlayerID, point fixed.Vec) bool
	// Spawn is told of each new brawler, once it has its place and its weapons.
	Spawn(f *Frame, p PlayerID)
	// Play runs once a tick, after deaths are settled.
	Play(f *Frame)
	// PlayOvertime runs in its place in sudden death.
	PlayOvertime(f *Frame)
	// Score is told of each death; by is the victim when nobody else earned it.
	Score(f *Frame, victim, by PlayerID)
	// Standing is what a player adds to their side's place in the ranking.
	Standing(p *Player) int32
	// Describe says what Standing counts, for the screen.
	Describe() Description
	// NeedsTeams reports whether only two teams can score.
	NeedsTeams() bool
	// Zones appends what is played for, to be drawn.
	Zones(s *Sim, w *World, into []Zone) []Zone
	// Task says what a living player should go for. It is all that bots know of a mode.
	Task(s *Sim, w *World, p PlayerID) Task
	// Valid reports whether its Memory is safe to play on, in a world that came over the network.
	Valid(s *Sim, w *World) bool
}

// BaseRules ranks sides by score, and does nothing else.
type BaseRules struct{}

// Begin implements Rules.
func (BaseRules) Begin(*Frame) {}

// MaySpawn implements Rules.
func (BaseRules) MaySpawn(*Sim, PlayerID, fixed.Vec) bool { return true }

// Spawn implements Rules.
func (BaseRules) Spawn(*Frame, PlayerID) {}

// Play implements Rules.
func (BaseRules) Play(*Frame) {}

// PlayOvertime implements Rules.
func (BaseRules) PlayOvertime(*Frame) {}

// Score implements Rules.
func (BaseRules) Score(_ *Frame, _, _ PlayerID) {}

// Standing implements Rules.
func (BaseRules) Standing(p *Player) int32 { return p.Score }

// Describe implements Rules.
func (BaseRules) Describe() Description { return Description{Unit: "points"} }

// NeedsTeams implements Rules.
func (BaseRules) NeedsTeams() bool { return false }

// Zones implements Rules.
func (BaseRules) Zones(_ *Sim, _ *World, into []Zone) []Zone { return into }

// Task implements Rules.
func (BaseRules) Task(*Sim, *World, PlayerID) Task { return Task{} }

// Valid implements Rules.
func (BaseRules) Valid(*Sim, *World) bool { return true }

// RulesMemory is the room in a World for whichever Rules are in play.
type RulesMemory [32]uint64

// Memory is the rules' part of a world as a struct of their own, which starts at zero.
// Like the rest of the World it must have numbers of fixed size only, and no padding.
func Memory[T any](w *World) *T {
	memory := (*T)(unsafe.Pointer(&w.RulesMemory))
	size := unsafe.Sizeof(*memory)
	if size > unsafe.Sizeof(w.RulesMemory) || binary.Size(memory) != int(size) {
		panic(fmt.Sprintf("sim.Memory: %T must fit %d bytes, with no pointer, int or padding; "+
			"fill a gap with a field such as Spare [3]byte",
			memory, unsafe.Sizeof(w.RulesMemory)))
	}
	return memory
}
