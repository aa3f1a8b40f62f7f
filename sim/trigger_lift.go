package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/part"
)

func init() { part.Register[Trigger]("lift", Lift{}) }

// Lift draws a prop to the muzzle while fire is held, and throws it on the
// release. With no prop in its grip, the release fires the weapon's bullet.
type Lift struct {
	Reach fixed.Num   `toml:"reach" default:"9" range:"1,100" unit:"units" doc:"How far away it finds a prop"`
	Angle fixed.Angle `toml:"angle" default:"35" range:"1,179" doc:"How far to each side of the aim it looks"`
	Speed fixed.Num   `toml:"speed" default:"32" range:"1,200" unit:"units/s" doc:"Speed of the throw"`
	Hold  Ticks       `toml:"hold" default:"4" range:"0.02,600" doc:"Time after which it throws by itself"`
}

// A held prop follows its place by a proportional controller.
const (
	liftGap          = fixed.One * 5 / 4 // from the muzzle to that place
	liftGain         = 14                // units/s for each unit that it is away
	liftSpeed        = 22 * fixed.One
	liftAcceleration = 360 * fixed.One
)

// Pull implements Trigger. Count is 1 while it searches, and then counts the ticks for which it has held a prop.
func (l Lift) Pull(f *Frame, h *Hand) {
	state := &h.Slot.Trigger
	if h.Interrupted || !h.Held && state.Count == 0 || !h.Ready() {
		*state = TriggerState{}
		return
	}
	prop, holding := l.grip(f, h)
	switch {
	case h.Held && !holding:
		*state = TriggerState{Level: fixed.Half, Count: 1}
	case h.Held && state.Count <= int32(l.Hold):
		*state = TriggerState{Level: fixed.One, Count: state.Count + 1, Load: f.RefTo(prop)}
		carryProp(f, h.Shot(), prop)
	case holding:
		shot, _ := h.Spend(0)
		accelerateProp(f, shot.Cause, prop, shot.Aim.Dir().Scale(l.Speed).Sub(f.Bodies[prop].Vel))
		*state = TriggerState{}
	default:
		h.Fire(0)
		*state = TriggerState{}
	}
}

// grip finds the prop that is held already, or else the nearest in the beam.
func (l Lift) grip(f *Frame, h *Hand) (prop Target, found bool) {
	shot, carrier := h.Shot(), &f.Brawlers[h.Player]
	// Lifting what one stands on would be flight.
	liftable := func(t Target) bool {
		return t.IsProp() && !t.IsMapBody() && (!carrier.Grounded || carrier.Under != t)
	}
	beam := Sector{From: shot.From, Aim: shot.Aim, Angle: l.Angle, Reach: l.Reach}
	if held, there := f.Resolve(h.Slot.Trigger.Load); there && liftable(held) {
		if f.Sees(Around(shot.From, l.Reach+liftGap), held) {
			return held, true
		}
	}
	return f.Nearest(beam, liftable)
}

func carryProp(f *Frame, shot Launch, prop Target) {
	body := &f.Bodies[prop]
	dir, distance := carryPlace(shot, body.Pos).Sub(body.Pos).Unit()
	wanted := f.Body(shot.By).Vel.Add(dir.Scale(min(distance*liftGain, liftSpeed)))
	dir, change := wanted.Sub(body.Vel).Unit()
	accelerateProp(f, shot.Cause, prop, dir.Scale(min(change, PerTick(liftAcceleration))))
}

// carryPlace is where a held prop makes for. From behind its carrier it orbits over
// their head, since going straight would shove them along, faster and faster.
func carryPlace(shot Launch, prop fixed.Vec) fixed.Vec {
	const orbitStep = fixed.QuarterTurn / 2
	place := shot.Muzzle.Add(shot.Aim.Dir().Scale(liftGap))
	from, to := prop.Sub(shot.From), place.Sub(shot.From)
	if from.X.Sign() == to.X.Sign() || from.Dot(to) >= 0 {
		return place
	}
	next := from.Angle() + orbitStep*fixed.Angle(from.X.Sign())
	return shot.From.Add(next.Dir().Scale(to.Len() + fixed.Half))
}

// accelerateProp changes a prop's velocity whatever its mass, as a hit, so that what it then does is credited.
func accelerateProp(f *Frame, cause Cause, prop Target, change fixed.Vec) {
	kind := f.PropKind(&f.Bodies[prop])
	f.ApplyHit(prop, Hit{Cause: cause, At: f.Bodies[prop].Pos, Impulse: change.Scale(kind.Mass)})
}

// Describe implements Describer.
func (l Lift) Describe(t *Traits) { t.Lift, t.ThrowSpeed = l.Reach, l.Speed }
