// Package bot plays seats: it reads a world and gives the input that a player
// might. It knows no asset or mode by name, never changes a world, and has no
// power that a person lacks.
//
// Start reading at bot.play, which lists what a bot does in order.
package bot

import (
	"slices"

	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
)

// Controller runs the bots of one match, and holds what they share: the navigation
// graphs and what has lately been seen. The same seed and the same worlds give the
// same inputs. It belongs to the goroutine of its Sim.
type Controller struct {
	sim        *sim.Sim
	graphs     *nav.Cache
	landmarks  []fixed.Vec // the spawn points and pickups
	perception perception
	history    *history // nil with no expert
	bots       []bot
}

// New builds the navigation graphs and readies a bot for every seat, whoever plays it for now.
func New(s *sim.Sim, seed uint64) *Controller {
	content := s.Content()
	c := &Controller{sim: s, graphs: nav.NewCache(s), perception: newPerception(), bots: make([]bot, s.Seats())}
	c.landmarks = slices.Clone(content.Map.Spawns)
	for _, p := range content.Map.Pickups {
		c.landmarks = append(c.landmarks, p.Pos)
	}
	arsenals := map[*sim.Catalog]*arsenal{}
	// The world's generator starts from the same seed, and must not run in step with these.
	seeds := fixed.NewRand(^seed)
	for i := range c.bots {
		id := sim.PlayerID(i)
		character, catalog := s.Character(id), s.Catalog(id)
		if arsenals[catalog] == nil {
			arsenals[catalog] = newArsenal(catalog)
		}
		b := &c.bots[i]
		*b = bot{
			Controller: c, id: id, character: character, nav: c.graphs.For(character),
			arsenal: arsenals[catalog], grenade: newGrenade(catalog, character),
			rand: fixed.NewRand(uint64(seeds.Uint32())),
		}
		b.personality = newPersonality(&b.rand)
		b.reset()
	}
	for seat := range sim.PlayerID(s.Seats()) {
		if skillOf(s.Seat(seat).Level).looksAhead {
			c.addLookahead(seat)
		}
	}
	return c
}

// Input is what a seat does on the tick after w. A bot may take a seat at any
// tick, and ticks may jump or repeat. Person plays as Normal.
func (c *Controller) Input(w *sim.World, seat sim.PlayerID, level sim.Level) sim.Input {
	if c.history != nil && (!c.perception.begun || c.perception.tick != w.Tick) {
		c.history.keep(w)
	}
	c.perception.observe(c.sim, w)
	c.graphs.Observe(w)
	b := &c.bots[seat]
	alive := w.Players[seat].Status == sim.Alive
	if gap := w.Tick - b.now; !alive || gap < -staleAfter || gap > staleAfter {
		b.reset()
	}
	b.look(w)
	b.skill = skillOf(level)
	if !alive {
		return b.steerCloud()
	}
	if b.skill.looksAhead {
		if b.lookahead == nil { // the seat was not an expert's in the setup
			c.addLookahead(seat)
		}
		b.lookahead.think(b)
	}
	return b.play()
}

// Orders narrow what a seat's bot does, to measure what a tool is worth or to make a sparring partner.
type Orders struct {
	NoDash bool
	NoGuns bool       // nor grenades
	Post   *fixed.Vec // it stands here, and walks back whenever it is moved
}

// Order gives a seat's bot its orders, from now on.
func (c *Controller) Order(seat sim.PlayerID, orders Orders) { c.bots[seat].orders = orders }

// staleAfter is the jump in time after which plans are stale.
const staleAfter = sim.TickRate / 2
