package sim

import (
	"slices"

	"ringout/sim/fixed"
)

const maxGoals = 4 // the range of Trial.Goals

// trialRules end a trial when its goals are met, its player is out, or its time is up.
type trialRules struct {
	BaseRules
	*Trial
}

type trialMemory struct {
	Done  [maxGoals]int32
	Shots int32
}

// MaySpawn gives each seat the point of its own number.
func (trialRules) MaySpawn(s *Sim, p PlayerID, point fixed.Vec) bool {
	return slices.Index(s.content.Map.Spawns, point) == int(p)
}

// Spawn hands out the weapons.
func (r trialRules) Spawn(f *Frame, p PlayerID) {
	switch turrets := r.Dummies.Weapons; {
	case p == Challenger:
		f.Arm(p, r.Weapons...)
		return
	case len(turrets) > 0:
		f.Arm(p, turrets[int(p-1)%len(turrets)])
	default:
		f.Arm(p)
	}
	f.Brawlers[p].Health = min(f.Brawlers[p].Health, r.Dummies.Health)
}

// Play implements Rules.
func (r trialRules) Play(f *Frame) {
	memory, met := Memory[trialMemory](f.World), true
	for _, e := range f.events {
		if (e.Type == Shot || e.Type == Thrown) && e.Player == Challenger {
			memory.Shots++
		}
	}
	f.Players[Challenger].Score = 0
	for i, goal := range r.Goals {
		memory.Done[i] = goal.Count(f, memory.Done[i])
		done, total := f.TrialProgress(f.World, i)
		f.Players[Challenger].Score += done
		met = met && done == total
	}
	switch player := &f.actors[Challenger]; {
	case !player.alive():
		end(f, 0, TrialLost)
	case met:
		f.End(Challenger, ObjectiveMet)
	case r.Lesson && !inBounds(f.Bounds(f.World).Grown(-lessonMargin), player.body.Pos):
		end(f, 0, TrialLost)
	case f.Tick >= Tick(f.length):
		end(f, 0, TrialTimeUp)
	}
}

// lessonMargin is more than a brawler moves in a tick, so a room of the lesson ends before a ring-out.
const lessonMargin = 2 * fixed.One

// Describe implements Rules.
func (r trialRules) Describe() Description {
	return Description{Rule: "Meet the goals against the clock", Unit: "points", Victory: "Trial passed"}
}

// Zones implements Rules.
func (r trialRules) Zones(s *Sim, w *World, into []Zone) []Zone {
	for i, goal := range r.Goals {
		if done, total := s.TrialProgress(w, i); done < total {
			into = goal.Zones(s, w, done, into)
		}
	}
	return into
}

// Valid implements Rules.
func (trialRules) Valid(_ *Sim, w *World) bool {
	return slices.Min(Memory[trialMemory](w).Done[:]) >= 0
}

// runTrial holds the player to a trial's limits, and steers its dummies.
func runTrial(f *Frame) {
	t := f.trial
	if t == nil {
		return
	}
	player := &f.actors[Challenger]
	var banned Buttons
	if !t.Jump {
		banned |= Jump
	}
	if t.Shots > 0 && f.ShotsLeft(f.World) == 0 {
		banned |= Fire | Grenade
	}
	player.held &^= banned
	player.pressed &^= banned
	if t.Lesson && player.alive() {
		player.Health = player.character.Health.Full
	}
	for p := Challenger + 1; int(p) < len(f.seats); p++ {
		steerDummy(f, &f.actors[p], &t.Dummies)
	}
}

// steerDummy has a dummy watch the player, and fire when its turn comes.
func steerDummy(f *Frame, a *actor, spec *DummySpec) {
	in := Input{Aim: f.Body(Challenger).Pos.Sub(f.grip(f.World, a.id)).Angle()}
	turn := spec.Every * Ticks(a.id) / Ticks(len(f.seats)-1)
	due := Ticks(f.Tick)%spec.Every == turn%spec.Every && !a.Stun.Running(f.Tick)
	if slot := &a.Slots[0]; due && slot.Used && seesChallenger(f, a) {
		in.Buttons, slot.Ammo, slot.Locked = Fire, a.catalog.Weapons[slot.Weapon].Ammo, false
	}
	a.player.Input = in
	a.held, a.pressed, a.move = in.Buttons, in.Buttons, 0
	a.Health = min(a.Health, spec.Health)
}

// seesChallenger keeps a dummy from firing into its own floor.
func seesChallenger(f *Frame, a *actor) bool {
	f.solver.Index(f.physics())
	return f.lineOfSight(f.grip(f.World, a.id), f.Body(Challenger).Pos)
}
