package sim

import "ringout/sim/fixed"

// Begin makes w the world before the first tick.
func (s *Sim) Begin(w *World) {
	*w = World{Rand: fixed.NewRand(s.Seed()), Spawner: Tick(0).After(s.mode.Props.Every)}
	w.Extent = s.extent()
	f := s.beginFrame(w)
	placeMachines(f)
	placeMapBodies(f)
	placeProps(f)
	stockPickups(f)
	beginObjective(f)
	seatPlayers(f)
}

// Step advances the match by one tick. inputs holds one Input for each seat; a
// seat past its end is absent. The events are valid until the next call.
//
// The order is part of the rules.
func (s *Sim) Step(w *World, inputs []Input) []Event {
	w.Tick++
	f := s.beginFrame(w)
	readInputs(f, inputs)
	taunt(f)
	if w.Phase == Over {
		windDown(f)
		return f.events
	}

	// Who is in the arena.
	runTrial(f)
	trackPresence(f)
	respawnBrawlers(f)
	f.collectActive()

	// Velocities and forces, and then the solver.
	driveMachines(f)
	steerBrawlers(f)
	runDashes(f)
	applyPropGravity(f)
	floatBodies(f)
	applyRiderWeight(f)
	stepPhysics(f)

	// What came of the contacts.
	readContacts(f)
	snapJoints(f)
	smashScenery(f)
	burstLaunched(f)
	grabLedges(f)
	landPounds(f)
	collideProps(f)
	spreadCredit(f)
	applyHazards(f)

	// Weapons, and what they destroy.
	collectPickups(f)
	parryBullets(f)
	runWeapons(f)
	flyBullets(f)
	burstProps(f)
	breakScenery(f)

	// Lives and points.
	regenerateHealth(f)
	ringOut(f)
	playObjective(f)

	// What leaves the arena and what enters it.
	removeLostProps(f)
	removeLostBodies(f)
	placeProps(f)
	spawnProps(f)
	steerClouds(f)

	countFeats(f)
	judge(f)
	return f.events
}
