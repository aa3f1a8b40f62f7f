package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// seatPlayers stands player i on the i-th spawn point.
func seatPlayers(f *Frame) {
	for i := range f.seated() {
		a := &f.actors[i]
		a.player.Lives = f.mode.Lives
		if !a.Vacant {
			admit(f, a)
			spawnBrawler(f, a, f.homeSpawn(a))
		}
	}
	for i := range f.seated() { // afterwards, since admit evens lives out
		if a := &f.actors[i]; a.Lives > 0 && f.mode.Lives > 0 {
			a.player.Lives = a.Lives
		}
	}
}

func respawnBrawlers(f *Frame) {
	for i := range f.seated() {
		a := &f.actors[i]
		if p := a.player; p.Status == Dead && !p.Respawn.Running(f.Tick) {
			spawnBrawler(f, a, safestSpawn(f, a))
			f.EmitFor(a.id, Event{Type: Respawned, Pos: a.body.Pos})
		}
	}
}

// shareSpawns gives each seat the spawn points that the rules allow it.
func (s *Sim) shareSpawns() {
	for i := range s.seats {
		seat := &s.seats[i]
		for _, point := range s.content.Map.Spawns {
			if s.mode.Rules.MaySpawn(s, PlayerID(i), point) {
				seat.spawns = append(seat.spawns, point)
			}
		}
		if len(seat.spawns) == 0 {
			seat.spawns = s.content.Map.Spawns
		}
	}
}

func (f *Frame) homeSpawn(a *actor) fixed.Vec {
	spawns := f.content.Map.Spawns
	if series := f.setup.Series; series.Gauntlet() {
		return gauntletSpawn(spawns, int(a.id), int(series.Challengers))
	}
	if len(a.spawns) < len(spawns) { // team-mates take their own in turn
		earlier := a.side & (1<<a.id - 1)
		return a.spawns[earlier.Count()%len(a.spawns)]
	}
	return spawns[f.startingPlace(a)%len(spawns)]
}

// startingPlace is a player's number. In a series those without a team move on by one each round,
// so that nobody always starts between two others.
func (f *Frame) startingPlace(a *actor) int {
	taken := len(f.seats)
	for taken > 0 && f.seats[taken-1].Vacant {
		taken--
	}
	if a.Team != NoTeam || int(a.id) >= taken {
		return int(a.id)
	}
	return (int(a.id) + int(max(f.setup.Series.Round, 1)-1)%taken) % taken
}

// safestSpawn is the safe point whose nearest living opponent is farthest away.
func safestSpawn(f *Frame, a *actor) fixed.Vec {
	clearance := func(spawn fixed.Vec) fixed.Num {
		nearest := fixed.MaxProduct
		for i := range f.seated() {
			if other := &f.actors[i]; other.alive() && !a.side.Has(other.id) {
				nearest = min(nearest, other.body.Pos.Sub(spawn).Len())
			}
		}
		return nearest
	}
	f.solver.Index(f.physics())
	best, most := fixed.Vec{}, fixed.Num(-1)
	consider := func(spawn fixed.Vec) {
		if c := clearance(spawn); c > most && safeFooting(f, a, spawn.Add(fixed.Vec{Y: a.character.HalfHeight()})) {
			best, most = spawn, c
		}
	}
	consider(f.homeSpawn(a)) // first, so that it wins a tie
	for _, spawn := range a.spawns {
		consider(spawn)
	}
	if most < 0 {
		return fallbackSpawn(f, a, clearance)
	}
	return best
}

// spawnBrawler gives a player a new brawler at a spawn point.
func spawnBrawler(f *Frame, a *actor, spawn fixed.Vec) {
	const touching = fixed.One / 32 // a floor this near is stood on
	c := a.character
	f.solver.Index(f.physics()) // floorBelow must see the machines
	if cramped(f, a, spawn.Add(fixed.Vec{Y: c.HalfHeight()})) {
		wanted := spawn
		spawn = fallbackSpawn(f, a, func(feet fixed.Vec) fixed.Num { return 4*worldEdge - feet.Sub(wanted).Len() })
	}
	*a.body = phys.Body{
		Pos: roomNear(f, a, spawn.Add(fixed.Vec{Y: c.HalfHeight()})), Rot: upright(),
		Serial: a.body.Serial + 1, Model: phys.ModelID(a.id), Flags: phys.Live,
	}
	*a.Brawler = Brawler{
		Health: c.Health.Full, Shield: f.Tick.After(f.mode.Shield),
		Ground: Ground{Along: levelGround()}, Under: Scenery, AirJumps: int8(c.Jump.InAir), Facing: 1,
	}
	f.Arm(a.id, f.mode.Loadout(c)...)
	if hit, ok := f.floorBelow(a.body.Pos, c.HalfHeight()+touching); ok && hit.Normal.Y >= a.minGroundY {
		a.Grounded, a.Ground.Normal, a.Under = true, hit.Normal, targetOf(hit.Collider)
	}
	a.player.Status = Alive
	f.mode.Rules.Spawn(f, a.id)
}

// roomNear finds a place for a brawler's centre when another may already stand
// there: side by side as far as the floor goes, then in rows above.
func roomNear(f *Frame, a *actor, centre fixed.Vec) fixed.Vec {
	const gap = fixed.One / 5
	c := a.character
	bounds := f.Bounds(f.World)
	_, overFloor := f.floorBelow(centre, longestDrop)
	safe := safeFooting(f, a, centre)
	for row := range fixed.Num(MaxPlayers) {
		for k := range fixed.Num(2 * MaxPlayers) {
			column := (k + 1) / 2 * (k%2*2 - 1) // 0, 1, -1, 2, -2 and so on
			at := centre.Add(fixed.V(column*(2*c.Radius+gap), row*(2*c.HalfHeight()+gap)))
			if occupied(f, a, at) {
				continue
			}
			if at == centre {
				return at
			}
			lifted := phys.Placed{Shape: &f.shapes[a.id], Pos: at.Add(fixed.Vec{Y: gap / 4}), Rot: upright()}
			_, walled := f.solver.Cast(centre, at, phys.Filter{NoBodies: true})
			_, floored := f.floorBelow(at, longestDrop)
			free := !walled && !f.solver.Overlaps(lifted) && inBounds(bounds, at)
			if free && (floored || !overFloor) && (!safe || safeFooting(f, a, at)) {
				return at
			}
		}
	}
	return centre
}

func occupied(f *Frame, a *actor, at fixed.Vec) bool {
	for i := range f.seated() {
		other := &f.actors[i]
		if d := other.body.Pos.Sub(at); other.alive() &&
			d.X.Abs() < a.character.Radius+other.character.Radius &&
			d.Y.Abs() < a.character.HalfHeight()+other.character.HalfHeight() {
			return true
		}
	}
	return false
}
