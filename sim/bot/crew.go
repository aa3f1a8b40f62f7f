// Package bot plays seats: it reads a world and gives the input that a player
// might. It knows no asset or mode by name, never changes a world, and has no
// power that a person lacks.
//
// Start reading at bot.play, which lists a bot's faculties in order.
package bot

import (
	"slices"

	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// Crew is the bots of one match, and what they share: the ways across the map
// and what has lately been seen. The same seed and the same worlds give the
// same inputs. It belongs to the goroutine of its Sim.
type Crew struct {
	sim     *sim.Sim
	arsenal []gun       // by WeaponID
	blasts  []fixed.Num // radius by BulletID
	sights  []fixed.Vec // the spawn points and pickups
	scene   scene
	bots    []bot
}

// New surveys the map and readies a bot for every seat, whoever plays it for now.
func New(s *sim.Sim, seed uint64) *Crew {
	content := s.Content()
	c := &Crew{sim: s, scene: newScene(), bots: make([]bot, s.Seats()), sights: slices.Clone(content.Map.Spawns)}
	for _, p := range content.Map.Pickups {
		c.sights = append(c.sights, p.Pos)
	}
	for i := range content.Weapons {
		c.arsenal = append(c.arsenal, newGun(content, &content.Weapons[i]))
	}
	for i := range content.Bullets {
		c.blasts = append(c.blasts, sim.TraitsOf(sim.Single{}, &content.Bullets[i]).Radius)
	}
	// The world's generator starts from the same seed, and must not run in step with these.
	seeds := fixed.NewRand(^seed)
	atlas := nav.Atlas{Map: &content.Map}
	for i := range c.bots {
		id := sim.PlayerID(i)
		character := s.Character(id)
		b := &c.bots[i]
		*b = bot{
			Crew: c, id: id, character: character, nav: atlas.For(character),
			grenade: newGrenade(content, character), rand: fixed.NewRand(uint64(seeds.Uint32())),
		}
		b.temper = newTemper(&b.rand)
		b.forget()
	}
	return c
}

// Input is what a seat does on the tick after w. A bot may take a seat at any
// tick, and ticks may jump or repeat. Person plays as Normal.
func (c *Crew) Input(w *sim.World, seat sim.PlayerID, level sim.Level) sim.Input {
	c.scene.observe(c.sim, w)
	b := &c.bots[seat]
	alive := w.Players[seat].Status == sim.Alive
	if gap := w.Tick - b.now; !alive || gap < -lapse || gap > lapse {
		b.forget()
	}
	b.world, b.now, b.skill = w, w.Tick, skillOf(level)
	b.me, b.body, b.last = &w.Brawlers[seat], w.Body(seat), w.Players[seat].Input
	if !alive {
		return sim.Input{Aim: b.last.Aim}
	}
	return b.play()
}

// lapse is the jump in time after which plans are stale.
const lapse = sim.TickRate / 2
