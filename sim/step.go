package sim

import "ringout/sim/fixed"

// Begin makes w the world before the first tick.
func (s *Sim) Begin(w *World) {
	*w = World{Rand: fixed.NewRand(s.Seed()), Spawner: Tick(0).After(s.mode.Props.Every)}
	w.Objective.Holder = Nobody
	f := s.open(w)
	placeMachines(f)
	placeProps(f)
	seatPlayers(f)
}

// Step advances the match by one tick. inputs holds one Input for each seat; a
// seat past its end is absent. The events are valid until the next call.
//
// The order is part of the rules.
func (s *Sim) Step(w *World, inputs []Input) []Event {
	w.Tick++
	f := s.open(w)
	readInputs(f, inputs)
	trackPresence(f)
	respawnBrawlers(f)
	f.muster()

	driveMachines(f)
	steerBrawlers(f)
	runAttacks(f)
	pullProps(f)
	stepPhysics(f)
	feelSurroundings(f)
	collideProps(f)

	collectPickups(f)
	runWeapons(f)
	flyBullets(f)
	burstProps(f)

	mendBrawlers(f)
	ringOut(f)
	placeProps(f)
	spawnProps(f)
	judge(f)
	return f.events
}
