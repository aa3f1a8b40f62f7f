package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// Frame is one tick under way: the world, the constants of the match, and
// scratch that is made anew each tick. Systems and parts are handed one.
type Frame struct {
	*Sim
	*World

	events   []Event
	knocks   []knock
	touches  []phys.Touch
	muzzles  []fixed.Vec // of the bullets launched this tick
	quota    bulletQuota
	actors   [MaxPlayers]actor
	before   [maxBodies]motion
	justDied Players // died this tick, while casts still know their bodies

	justCracked Players // reached zero health this tick
	burnt       Targets // props that are under lava this tick
	notFloors   Targets // the slots of all that moves but the map's own bodies

	// Who was in the arena when the tick began.
	living    []*actor
	movable   []Target // those brawlers, then the props
	props     []Target
	mapBodies []Target // the last of the props

	currentHand   Hand
	livingBuffer  [MaxPlayers]*actor
	movableBuffer [maxBodies]Target
}

// actor gathers all that belongs to one seat, for the length of a tick.
type actor struct {
	*Brawler
	*seat
	id     PlayerID
	player *Player
	body   *phys.Body

	held, pressed Buttons
	move          Axis
}

func (a *actor) alive() bool { return a.player.Status == Alive }

// prepareFrame takes all the scratch memory that a tick can need, so that none allocates.
func (s *Sim) prepareFrame() {
	s.frame = Frame{
		Sim:     s,
		events:  make([]Event, 0, 2*MaxBullets),
		knocks:  make([]knock, 0, maxBodies),
		muzzles: make([]fixed.Vec, 0, MaxBullets),
	}
	for t := range Target(maxBodies) {
		if t.Movable() && (t < FirstMapBody || t >= s.firstPiece()) {
			s.frame.notFloors.add(t)
		}
	}
}

func (s *Sim) beginFrame(w *World) *Frame {
	f := &s.frame
	f.World, f.events, f.muzzles, f.justDied = w, f.events[:0], f.muzzles[:0], 0
	f.justCracked, f.burnt = 0, Targets{}
	for i := range s.seats {
		f.actors[i] = actor{
			Brawler: &w.Brawlers[i], seat: &s.seats[i], id: PlayerID(i), player: &w.Players[i], body: &w.Bodies[i],
		}
	}
	countBullets(f)
	return f
}

// seated is every seat, in the arena or not.
func (f *Frame) seated() []actor { return f.actors[:len(f.seats)] }

// collectActive lists who is in the arena, so that no system walks the empty slots.
func (f *Frame) collectActive() {
	f.living, f.movable = f.livingBuffer[:0], f.movableBuffer[:0]
	for i := range f.seated() {
		if a := &f.actors[i]; a.alive() {
			f.living, f.movable = append(f.living, a), append(f.movable, Target(i))
		}
	}
	f.collectLive(FirstProp, FirstMapBody)
	others := len(f.movable)
	f.collectLive(FirstMapBody, Target(f.Extent.bodies()))
	f.props, f.mapBodies = f.movable[len(f.living):], f.movable[others:]
}

func (f *Frame) collectLive(first, end Target) {
	for t := first; t < end; t++ {
		if f.Bodies[t].IsLive() {
			f.movable = append(f.movable, t)
		}
	}
}

// Emit reports an event of this tick.
func (f *Frame) Emit(e Event) { f.events = append(f.events, e) }

// EmitFor reports an event that is about one player alone, or about Nobody.
func (f *Frame) EmitFor(p PlayerID, e Event) {
	e.Player, e.Other = p, Nobody
	f.Emit(e)
}
