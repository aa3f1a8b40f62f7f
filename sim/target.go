package sim

import "ringout/sim/phys"

// Target is something that can be hit or stood on: an index into World.Bodies, or Scenery.
type Target int16

// Scenery is any fixed part of the map.
const Scenery Target = -1

// Where each kind of body starts in World.Bodies.
const (
	firstMachine Target = MaxPlayers
	FirstProp           = firstMachine + MaxMachines
	FirstMapBody        = FirstProp + MaxProps
)

func targetOf(c phys.Collider) Target {
	if i, ok := c.Body(); ok {
		return Target(i)
	}
	return Scenery
}

// IsBrawler reports whether t is the brawler of PlayerID(t).
func (t Target) IsBrawler() bool { return 0 <= t && t < firstMachine }

// IsMachine reports whether t is a rotor or a mover.
func (t Target) IsMachine() bool { return firstMachine <= t && t < FirstProp }

// IsProp reports whether t is a prop, or what the rules treat as one: see IsMapBody.
func (t Target) IsProp() bool { return t >= FirstProp }

// IsMapBody reports whether t is one of the map's bodies, or a piece of what broke.
func (t Target) IsMapBody() bool { return t >= FirstMapBody }

// Movable reports whether t can be pushed.
func (t Target) Movable() bool { return t.IsBrawler() || t.IsProp() }

// Ref is a generational handle to a body: it finds nothing once the slot is reused.
type Ref struct {
	Index  int16
	Serial uint16 // never zero for a real body
}

// RefTo makes a handle to a body, to keep from one tick to the next.
func (w *World) RefTo(t Target) Ref { return Ref{int16(t), serial(&w.Bodies[t])} }

// Resolve finds the body of a handle, if it is still there.
func (w *World) Resolve(r Ref) (t Target, there bool) {
	body := &w.Bodies[r.Index]
	return Target(r.Index), body.IsLive() && serial(body) == r.Serial
}

// serial has its top bit set, so that the zero Ref finds nothing.
func serial(b *phys.Body) uint16 { return uint16(b.Serial) | 1<<15 }

// Targets is a bit set of bodies.
type Targets [(maxBodies + 63) / 64]uint64

func (s *Targets) add(t Target)      { s[t>>6] |= 1 << (t & 63) }
func (s *Targets) has(t Target) bool { return s[t>>6]>>(t&63)&1 != 0 }

// addBrawlers relies on their being the first bodies, in the order of their seats.
func (s *Targets) addBrawlers(players Players) { s[0] |= uint64(players) }
