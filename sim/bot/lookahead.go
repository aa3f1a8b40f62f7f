package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// The expert is a rollout algorithm over the ordinary bot. It plays a copy of itself
// 0.6 s on in a copy of the world: first as it would play anyway, and then
// with one manoeuvre after another. It takes the first that ends clearly better.
//
// The search is resumable, and steps a few ticks in each frame.
const (
	triesPerRound = 6
	horizon       = sim.Ticks(36)
	// latestStart is how far into the horizon a manoeuvre may begin, and still show its worth.
	latestStart = horizon / 2
	// No search is worth making while the foe is farther off, and the bot is on its feet.
	engagementRange = 18 * fixed.One
)

// lookahead is one expert's search.
type lookahead struct {
	sandbox Controller // the copies' own Sim and perception
	stage   searchStage
	start   sim.Tick // the round's present

	// Where each rollout of the round starts from, and the one under way.
	root, world    sim.World
	rootBot, clone bot
	opponents      [sim.MaxPlayers]opponentModel
	inputs         [sim.MaxPlayers]sim.Input

	// What it knows of itself without delay.
	own struct {
		inputs  [quickestReaction]sim.Input
		player  sim.Player
		brawler sim.Brawler
		body    phys.Body
	}

	tries      int
	turn       int       // which steps are tried next
	toBeat     fixed.Num // the value of playing on as it is
	wouldDash  bool      // in that rollout
	lost, took int       // lives, in the rollout under way
}

type searchStage uint8

const (
	resting searchStage = iota
	catchingUp
	rollingOut
)

// addLookahead gives a seat its search. Only an expert has one, since it holds several worlds.
func (c *Controller) addLookahead(seat sim.PlayerID) {
	if c.history == nil {
		c.history = &history{sim: c.sim.Fork(0)} // without the match's seed, which would tell the future
	}
	c.history.experts++
	l := &lookahead{sandbox: *c}
	l.sandbox.sim, l.sandbox.perception = c.history.sim, newPerception()
	c.bots[seat].lookahead = l
}

// think spends one frame's budget.
func (l *lookahead) think(b *bot) {
	if stale := b.now-l.start > sim.Tick(horizon) || b.now < l.start; stale || l.own.body.Serial != b.body.Serial {
		l.stage = resting
	}
	budget := b.tickBudget(tickWeight(b.world))
	for spent := sim.Ticks(0); ; spent++ {
		if l.stage == rollingOut { // a rollout may wake what really sleeps
			budget = min(budget, b.tickBudget(tickWeight(&l.world)))
		}
		if spent >= budget {
			return
		}
		if l.stage == resting && !l.begin(b) {
			return
		}
		b.rolloutTicks++
		if l.stage == catchingUp {
			l.catchUp()
			continue
		}
		l.step()
		if l.world.Tick < l.start+sim.Tick(horizon) {
			continue
		}
		// The next manoeuvre cannot start before the frame in which its rollout will be done.
		late := max(horizon-(budget-spent-1), 0)
		due := b.now + sim.Tick((late+budget-1)/budget)
		if !l.judge(b, due) {
			l.stage = resting
			return // a round on this same tick would see nothing new
		}
	}
}

// begin starts a round from the last world that it has had time to see.
func (l *lookahead) begin(b *bot) bool {
	engaged := b.foe != sim.Nobody && distance(b.foePos, b.body.Pos) < engagementRange
	seen, ok := b.history.at(b.now - sim.Tick(quickestReaction))
	if !ok || !engaged && !b.falling || b.me.Stun.Running(b.now+sim.Tick(latestStart)) {
		return false
	}
	if seen.Body(b.id).Serial != b.body.Serial {
		return false
	}
	for i := range l.own.inputs {
		past, ok := b.history.at(seen.Tick + sim.Tick(i) + 1)
		if !ok {
			return false
		}
		l.own.inputs[i] = past.Players[b.id].Input
	}
	l.own.player, l.own.brawler, l.own.body = b.world.Players[b.id], *b.me, *b.body

	l.root.CopyFrom(seen)
	l.root.Rand = fixed.NewRand(uint64(b.rand.Uint32())) // the real one would tell the future
	l.rootBot = *b
	l.rootBot.Controller = &l.sandbox
	// Where bodies move the floors, a route may have to build links, which no budget of ticks allows for.
	l.rootBot.keepsRoute = len(b.sim.Content().Map.Bodies) > 0
	sight := &l.sandbox.perception
	*sight.row(seen.Tick), sight.hasAttacked = *b.perception.row(seen.Tick), b.perception.hasAttacked
	sight.listProps(&l.root)
	for p := range b.seats() {
		l.opponents[p] = newOpponentModel(b, seen, p)
	}
	l.stage, l.start, l.tries = catchingUp, b.now, 0
	return true
}

// catchUp is client-side prediction: it steps what was seen toward the present, on its own real inputs.
func (l *lookahead) catchUp() {
	id, w := l.rootBot.id, &l.root
	l.advance(w, l.own.inputs[sim.Tick(quickestReaction)-(l.start-w.Tick)])
	if w.Tick == l.start {
		w.Players[id], w.Brawlers[id], *w.Body(id) = l.own.player, l.own.brawler, l.own.body
		l.stage, l.wouldDash = rollingOut, false
		l.rewind()
	}
}

func (l *lookahead) rewind() {
	l.world.CopyFrom(&l.root)
	l.clone, l.lost, l.took = l.rootBot, 0, 0
	l.sandbox.perception.listProps(&l.world)
}

// step plays one tick of a rollout.
func (l *lookahead) step() {
	clone := &l.clone
	var in sim.Input
	clone.look(&l.world)
	if l.world.Players[clone.id].Status == sim.Alive {
		in = clone.play()
	}
	if l.tries == 0 && clone.me.Dash.Charge > 0 && !in.Buttons.Has(sim.Dash) {
		l.wouldDash = true
	}
	for _, e := range l.advance(&l.world, in) {
		switch {
		case !e.IsDeath():
		case e.Player == clone.id:
			l.lost++
		case e.Other == clone.id:
			l.took++
		}
	}
}

// advance steps a world with the bot's input, and with guesses at the others'.
func (l *lookahead) advance(w *sim.World, own sim.Input) []sim.Event {
	rules, id := l.sandbox.sim, l.rootBot.id
	inputs := l.inputs[:rules.Seats()]
	for p := range sim.PlayerID(len(inputs)) {
		inputs[p] = l.opponents[p].input(w, p, id)
	}
	inputs[id] = own
	events := rules.Step(w, inputs)
	l.sandbox.perception.observe(rules, w)
	return events
}

// judge settles a finished rollout, and starts the next with a manoeuvre from a tick.
// It is false when the round is over.
func (l *lookahead) judge(b *bot, from sim.Tick) bool {
	l.clone.look(&l.world)
	value := l.clone.evaluate() + lifeValue*fixed.Num(l.took-l.lost)
	switch {
	case l.tries == 0:
		l.toBeat = value + leastGain
	case value > l.toBeat:
		b.manoeuvre = l.clone.next
		return false
	}
	if l.tries == triesPerRound || from > l.start+sim.Tick(latestStart) {
		return false
	}
	l.rewind()
	l.clone.next = l.propose(from)
	l.tries++
	return true
}

// propose gives the next manoeuvre to try: the dash first, since its timing matters most, and then the steps in turn.
func (l *lookahead) propose(from sim.Tick) manoeuvre {
	clone := &l.clone
	clone.look(&l.world)
	m := manoeuvre{from: from, until: from.After(manoeuvreTime)}
	mayDash := clone.canDash() && clone.me.Dash.Ready(from+1)
	switch {
	case mayDash && l.tries == 0:
		m.dash = side(clone.foePos.X - clone.body.Pos.X)
	case mayDash && l.tries == 1 && l.wouldDash:
		m.waits = true
	default:
		l.turn++
		steps := [...]struct {
			move  sim.Axis
			jumps bool
		}{{-1, false}, {1, true}, {0, false}, {1, false}, {-1, true}}
		step := steps[l.turn%len(steps)]
		m.steers, m.move, m.jumps = true, step.move*sim.FullMove, step.jumps
	}
	return m
}
