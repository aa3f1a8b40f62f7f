package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

func applyDamage(f *Frame, a *actor, hit Hit) {
	if hit.Damage == 0 {
		return
	}
	if t := hit.DamageType; f.mode.OneHit && (t == ByWeapon || t == ByGrenade || t == ByParry) {
		hit.Damage, hit.Lethal = a.Health, true
	}
	a.RegenDelay = f.Tick.After(a.character.Health.Delay)
	wasCracked := a.Cracked()
	a.Health = max(a.Health-hit.Damage, 0)
	switch {
	case a.Health > 0:
	case hit.Lethal || !f.mode.Launch.On:
		kill(f, a, hit.Cause)
	case !wasCracked:
		f.justCracked.add(a.id)
		f.Emit(hit.event(Cracked, a.id, hit.By, a.body.Pos))
	}
}

func kill(f *Frame, a *actor, cause Cause) {
	if cause.By == Nobody {
		// Knocking someone under a falling crate is a kill too.
		cause.By = a.Credit.at(f.Tick).By
	}
	die(f, a, cause, Event{Type: Killed})
}

func regenerateHealth(f *Frame) {
	for _, a := range f.living {
		health := &a.character.Health
		if a.alive() && a.Health < health.Full && !a.RegenDelay.Running(f.Tick) {
			a.Health = min(a.Health+PerTick(health.Rate), health.Full)
		}
	}
}

// ringOut settles whoever has left the map.
func ringOut(f *Frame) {
	bounds := f.Bounds(f.World)
	for _, a := range f.living {
		if !a.alive() {
			continue
		}
		measureKnock(f, a)
		if pos := a.body.Pos; !inBounds(bounds, pos) {
			inward := fixed.Vec{Y: fixed.One}
			if pos.Y >= bounds.Min.Y {
				inward = fixed.Vec{X: fixed.One * (bounds.Centre().X - pos.X).Sign()}
			}
			die(f, a, a.Credit.at(f.Tick), Event{Type: RangOut, Dir: inward})
		}
	}
}

func measureKnock(f *Frame, a *actor) {
	if c := a.Credit.at(f.Tick); c.DamageType == ByDash && a.Drift != 0 && !a.OwnDrift {
		longest := &f.Players[c.By].Stats.LongestKnock
		*longest = max(*longest, (a.body.Pos.X - a.KnockedAt).Abs())
	}
}

// die ends a life with the given event, Killed or RangOut, of which it fills in who, where and by what.
func die(f *Frame, a *actor, cause Cause, how Event) {
	event := cause.event(how.Type, a.id, cause.By, a.body.Pos)
	event.Dir, event.Power, event.WithProp = how.Dir, how.Power, a.PropHit.Running(f.Tick)
	f.Emit(event)
	despawn(f, a, Dead)
	if f.Phase == Over {
		return
	}
	p := a.player
	p.Respawn = f.Tick.After(f.mode.Respawn)
	if f.HasOpponents { // practice costs no lives
		p.Lives = max(p.Lives-1, 0)
	}
	if f.Phase == Overtime || f.mode.Lives > 0 && p.Lives == 0 {
		p.Status = Out
		p.eliminate(f.Tick)
	}

	p.Stats.Deaths++
	by := cause.By
	switch {
	case by == Nobody || by == a.id:
		by = a.id
		p.Stats.Falls++
	case how.Type == Killed:
		f.Players[by].Stats.Kills++
	default:
		f.Players[by].Stats.RingOuts++
	}
	f.mode.Rules.Score(f, a.id, by)
}

// despawn takes a brawler out of the arena. Its body stays where it was, for the camera.
func despawn(f *Frame, a *actor, status Status) {
	a.player.Status = status
	*a.body = phys.Body{Pos: a.body.Pos, Rot: upright(), Serial: a.body.Serial}
	*a.Brawler = Brawler{Facing: a.Facing, Slots: a.Slots, Current: a.Current}
	f.justDied.add(a.id)
}
