package bot

import (
	"ringout/sim"
	"ringout/sim/bot/nav"
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// bot is the state of one seat's player: utility-based decisions over path following.
type bot struct {
	*Controller
	id        sim.PlayerID
	character *sim.Character
	nav       *nav.Graph
	*arsenal
	grenade     gun
	personality personality
	rand        fixed.Rand
	orders      Orders

	lookahead    *lookahead // nil below Expert
	rolloutTicks int64
	keepsRoute   bool // it is a copy in a rollout, and searches for no new one

	// These are set anew each tick.
	world *sim.World
	now   sim.Tick
	skill skill
	me    *sim.Brawler
	body  *phys.Body
	last  sim.Input

	// These are forgotten with each life.
	plan
	movement
	combat
	trigger
	dashButton
	ropeCutter
	manoeuvre manoeuvre
	next      manoeuvre // on trial, in a copy of the bot
	nextThink sim.Timer
	alert     bool // ready to parry, jab and sidestep, until nextMood
	nextMood  sim.Timer
	lettingGo sim.Timer // of a ledge
	swinging  sim.Timer // on a rope
}

// thinkEvery is the time between decisions. Steering and aiming go on every tick.
const thinkEvery sim.Ticks = 6

// moodTime is how long a bot stays alert, or stays inattentive.
const moodTime = sim.TickRate / 2

func (b *bot) reset() {
	b.plan = plan{foe: sim.Nobody, goal: nowhere()}
	b.movement = newMovement()
	b.combat = combat{target: noTarget}
	b.trigger, b.dashButton, b.ropeCutter = trigger{}, dashButton{}, ropeCutter{}
	b.manoeuvre = manoeuvre{}
	b.nextThink, b.nextMood, b.lettingGo, b.swinging = 0, 0, 0, 0
}

// play gives one tick's input.
func (b *bot) play() sim.Input {
	b.trackFoe()
	if !b.nextMood.Running(b.now) {
		b.alert, b.nextMood = b.chance(b.skill.alertness), b.now.After(moodTime)
	}
	if !b.nextThink.Running(b.now) {
		// Time slicing: an uneven interval spreads the bots' decisions over the ticks.
		b.nextThink = b.now.After(b.ticks(thinkEvery-1, thinkEvery+1))
		b.decide()
	}
	// Each works some of the controls, and may override those before it.
	var in sim.Input
	b.travel(&in)
	b.recover(&in)
	b.pound(&in)
	b.shoot(&in)
	b.cutRope(&in)
	b.dash(&in)
	b.dashAcross(&in)
	b.shootWall(&in)
	b.applyManoeuvre(&in)
	b.taunt(&in)
	return in
}

// decide chooses whom to fight, how, where to stand and what to shoot at.
func (b *bot) decide() {
	b.task = b.sim.Task(b.world, b.id)
	b.chooseFoe()
	b.chooseTactic()
	b.chooseGoal()
	b.keepFooting()
	b.dodge()
	b.dodgeBodies()
	b.chooseTarget()
	b.chooseRope()
}

// look readies it to decide in a world.
func (b *bot) look(w *sim.World) {
	b.world, b.now = w, w.Tick
	b.me, b.body, b.last = &w.Brawlers[b.id], w.Body(b.id), w.Players[b.id].Input
	b.relocate()
}

func (b *bot) canDash() bool  { return b.sim.Mode().Dash && !b.orders.NoDash }
func (b *bot) canShoot() bool { return b.sim.Mode().Guns && !b.orders.NoGuns }
func (b *bot) armed() bool    { return b.canShoot() && b.me.Carried() > 0 }

func (b *bot) seats() sim.PlayerID { return sim.PlayerID(len(b.bots)) }

// ticks draws a time from least to most.
func (b *bot) ticks(least, most sim.Ticks) sim.Ticks {
	return least + sim.Ticks(b.rand.Below(int(most-least)+1))
}

// chance is true so many times in a hundred.
func (b *bot) chance(percent int) bool { return b.rand.Below(100) < percent }

func (b *bot) feet() fixed.Vec { return b.body.Pos.Sub(fixed.Vec{Y: b.character.HalfHeight()}) }

func (b *bot) kindOf(prop sim.Target) *sim.PropKind { return b.sim.PropKind(&b.world.Bodies[prop]) }

// lineOfSight reports whether no wall stands between two points.
func (b *bot) lineOfSight(from, to fixed.Vec) bool {
	_, walled := b.sim.Space().Cast(from, to, phys.Filter{Off: b.world.Off[:]})
	return !walled
}

// distance is capped, since a predicted point may lie too far off to square.
func distance(a, b fixed.Vec) fixed.Num {
	const most = 2 * sim.MaxMapSide * fixed.One
	return fixed.V(min((a.X-b.X).Abs(), most), min((a.Y-b.Y).Abs(), most)).Len()
}

func seconds(t sim.Ticks) fixed.Num { return fixed.Ratio(t, sim.TickRate) }

// side is -1 for a negative number and otherwise 1, as a plain factor.
func side(n fixed.Num) fixed.Num { return n.Sign() | 1 }
