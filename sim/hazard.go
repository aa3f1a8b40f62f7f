package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// Hazard is an area that takes health. Only an upright rectangle rises.
type Hazard struct {
	Kind    HazardKind    `json:"Kind"`
	Outline []fixed.Vec   `json:"Outline"` // counter-clockwise
	Parts   [][]fixed.Vec `json:"Parts"`   // the outline cut into convex pieces
	Bounds  fixed.Rect    `json:"Bounds"`  // at the start
	Damage  fixed.Num     `json:"Damage"`  // health a second
	Rise    fixed.Num     `json:"Rise"`    // how far its top goes up
	Delay   Ticks         `json:"Delay"`   // before it starts to
	Trip    Ticks         `json:"Trip"`    // the time that it takes
	Tide    bool          `json:"Tide"`    // it then ebbs as it rose, and starts again
}

// HazardKind is what a hazard is made of.
type HazardKind string

// The kinds of hazard.
const (
	Lava   HazardKind = "lava"  // burns props, and floats the map's bodies
	Water  HazardKind = "water" // floats both, and can be swum
	Spikes HazardKind = "spikes"
)

// harmPeriod is how often steady damage is reported as a hit.
const harmPeriod = 10

// Liquid reports whether things float in it.
func (h *Hazard) Liquid() bool { return h.Kind != Spikes }

// Area is the least rectangle around the hazard on a tick, from which alone it follows.
func (h *Hazard) Area(t Tick) fixed.Rect {
	area, since := h.Bounds, Ticks(t)
	if h.Rise == 0 || h.Trip <= 0 {
		return area
	}
	if h.Tide {
		since %= max(h.Delay, 0) + 2*h.Trip
	}
	since = max(since-h.Delay, 0)
	if h.Tide && since > h.Trip {
		since = 2*h.Trip - since
	}
	area.Max.Y += h.Rise.Mul(fixed.Ratio(min(since, h.Trip), h.Trip))
	return area
}

// inHazard reports whether a shape with the given bounds is in the i-th hazard on a tick.
func (s *Sim) inHazard(i int, t Tick, shape phys.Placed, bounds fixed.Rect) bool {
	h := &s.content.Map.Hazards[i]
	if !h.Area(t).Overlaps(bounds) {
		return false
	}
	for part := range s.hazards[i] {
		if shape.Overlaps(phys.Placed{Shape: &s.hazards[i][part]}) {
			return true
		}
	}
	return h.Rise != 0
}

// HazardAt is the health a second that hazards would take from a player's brawler with its centre at a point.
func (s *Sim) HazardAt(p PlayerID, centre fixed.Vec, t Tick) (damage fixed.Num) {
	shape := phys.Placed{Shape: &s.shapes[p], Pos: centre}
	bounds := s.Character(p).BoundsAt(centre)
	for i := range s.content.Map.Hazards {
		if h := &s.content.Map.Hazards[i]; h.Damage > damage && s.inHazard(i, t, shape, bounds) {
			damage = h.Damage
		}
	}
	return damage
}

// harm is the worst that a brawler touches in a tick.
type harm struct {
	damage fixed.Num
	by     PlayerID
}

// applyHazards deals a tick's worth of the worst hazard or surface that each brawler touches.
func applyHazards(f *Frame) {
	if !f.hasSurfaces && len(f.hazards) == 0 {
		return
	}
	var worst [MaxPlayers]harm
	for _, a := range f.living {
		worst[a.id] = harm{f.HazardAt(a.id, a.body.Pos, f.Tick), Nobody}
	}
	for _, touch := range f.touches {
		if body := Target(touch.Body); body.IsBrawler() {
			worst[body].touch(f, &f.actors[body], f.featureOf(touch.Other))
		}
	}
	for _, a := range f.living {
		h := worst[a.id]
		if h.damage == 0 || !a.alive() || a.Shield.Running(f.Tick) {
			continue
		}
		hit := Hit{Cause: Cause{By: h.by, DamageType: ByHazard}, Damage: PerTick(h.damage), Lethal: true}
		harmedLastTick := a.RegenDelay == (f.Tick - 1).After(a.character.Health.Delay)
		if !harmedLastTick || f.Tick%harmPeriod == 0 {
			event := hit.event(Struck, a.id, hit.By, a.feet())
			event.Dir, event.Power = fixed.Vec{Y: fixed.One}, hit.Damage*harmPeriod
			f.Emit(event)
		}
		applyDamage(f, a, hit)
	}
}

func (h *harm) touch(f *Frame, a *actor, ft *feature) {
	if ft == nil || ft.Damage <= h.damage {
		return
	}
	*h = harm{ft.Damage, Nobody}
	if t := ft.Target(); t.IsProp() {
		if by := f.Prop(t).Credit.at(f.Tick).By; f.canBlame(a, by) {
			h.by = by
		}
	}
}
