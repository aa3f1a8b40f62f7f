package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

// historyLength is how many ticks of observations are kept: more than the
// slowest reaction, and more than the quickest with a look-ahead after it.
const historyLength = 64

// perception is what every bot can see, gathered once a tick.
type perception struct {
	tick    sim.Tick
	begun   bool
	history [historyLength][sim.MaxPlayers]observation // by tick
	props   []sim.Target
	// hasAttacked says who has fired, thrown or charged since the bots began to watch.
	hasAttacked [sim.MaxPlayers]bool
}

// observation is a brawler as it looked on one tick.
type observation struct {
	pos, vel fixed.Vec
	drift    fixed.Num // from a hit, and not from its own dash
	health   fixed.Num // as a share of full
	hopSpeed fixed.Num // of its last jump, if that came straight after a landing
	life     uint32

	charge, groundTime             sim.Ticks
	dash, cooldown, stun, launched sim.Timer

	aim      fixed.Angle
	weapon   sim.WeaponID
	firing   bool // a stream, of which more is to come
	grounded bool
	floating bool // it is in the air, but gravity does not speed it up
}

func newPerception() perception {
	return perception{props: make([]sim.Target, 0, sim.MaxProps)}
}

// row is everyone's observation of a tick, which may lie a little before the first.
func (sight *perception) row(tick sim.Tick) *[sim.MaxPlayers]observation {
	return &sight.history[(tick+historyLength)%historyLength]
}

func (sight *perception) observe(match *sim.Sim, w *sim.World) {
	if sight.begun && w.Tick == sight.tick {
		return
	}
	row, before := sight.row(w.Tick), sight.row(w.Tick-1)
	for p := range sim.PlayerID(match.Seats()) {
		row[p] = observe(match, w, p)
		row[p].trackHopping(&before[p])
		if w.Players[p].Input.Buttons.Has(sim.Fire | sim.Grenade | sim.Dash) {
			sight.hasAttacked[p] = true
		}
	}
	// Ticks that were never seen are taken to have looked like this one.
	missed := w.Tick - sight.tick - 1
	if !sight.begun || missed < -staleAfter {
		missed = historyLength
	}
	for back := range min(missed, historyLength-1) {
		*sight.row(w.Tick - 1 - back) = *row
	}
	sight.listProps(w)
}

// listProps also makes the world's tick the present one.
func (sight *perception) listProps(w *sim.World) {
	sight.tick, sight.begun = w.Tick, true
	sight.props = sight.props[:0]
	for i := sim.FirstProp; i < sim.FirstMapBody; i++ {
		if w.Bodies[i].IsLive() {
			sight.props = append(sight.props, i)
		}
	}
}

func observe(match *sim.Sim, w *sim.World, p sim.PlayerID) observation {
	const streamGap = sim.TickRate / 4 // the longest time between two shots of a stream
	body, b, c := w.Body(p), &w.Brawlers[p], match.Character(p)
	slot := &b.Slots[b.Current]
	o := observation{
		pos: body.Pos, vel: body.Vel, health: b.Health.Div(c.Health.Full), life: body.Serial,
		charge: b.Dash.Charge, dash: b.Dash.Active, cooldown: b.Dash.Cooldown, stun: b.Stun, launched: b.Launch,
		aim: w.Players[p].Input.Aim, weapon: slot.Weapon, grounded: b.Grounded,
		floating: !b.Grounded && b.Stance != sim.Free,
	}
	if !b.OwnDrift {
		o.drift = b.Drift
	}
	if b.Dash.Windup.Running(w.Tick) {
		o.dash = b.Dash.Windup + sim.Timer(c.Dash.Active)
	}
	rapid := b.LastPeriod > 0 && b.LastPeriod <= fixed.Int(streamGap)
	o.firing = rapid && slot.Used && !slot.Locked && fixed.Int(w.Tick-b.LastShot.Tick()) <= b.LastPeriod+fixed.One
	return o
}

// trackHopping notes a brawler that jumps as soon as it lands, since it is likely to do so again.
func (o *observation) trackHopping(before *observation) {
	const longestStay sim.Ticks = 6
	if o.life != before.life {
		return
	}
	o.hopSpeed = before.hopSpeed
	if o.grounded {
		o.groundTime = before.groundTime + 1
	}
	switch {
	case o.groundTime > longestStay:
		o.hopSpeed = 0
	case before.grounded && !o.grounded && before.groundTime <= longestStay:
		o.hopSpeed = max(o.vel.Y, 0)
	}
}

// seen is a brawler as it was a reaction time ago.
func (b *bot) seen(p sim.PlayerID) *observation {
	return &b.perception.row(b.now - sim.Tick(b.skill.reaction))[p]
}

// noticed reports whether an opponent is in the arena, and has been for long enough to be seen.
func (b *bot) noticed(p sim.PlayerID) bool {
	return b.world.Players[p].Status == sim.Alive && b.seen(p).life == b.world.Body(p).Serial && !b.sim.Allies(b.id, p)
}

func (o *observation) cracked() bool { return o.health == 0 }
