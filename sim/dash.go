package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// DashState is the state of a brawler's charged dash.
type DashState struct {
	Strength fixed.Num // of the dash under way
	Struck   Targets   // each is pushed once
	Charge   Ticks     // held so far
	Windup   Timer
	Active   Timer
	Cooldown Timer
}

// Ready reports whether a charge can build.
func (d *DashState) Ready(now Tick) bool {
	return !d.Cooldown.Running(now) && !d.UnderWay(now)
}

// UnderWay reports whether a charge has been released, and its dash has yet to end.
func (d *DashState) UnderWay(now Tick) bool { return d.Windup.Running(now) || d.Active.Running(now) }

// disarmed is the price of the dash: from the start of a charge to its end, nothing is fired or thrown.
func (a *actor) disarmed(now Tick) bool {
	return a.character.Dash.Disarms && (a.Dash.Charge > 0 || a.Dash.UnderWay(now))
}

// knock is one target found by one dash.
type knock struct {
	strength fixed.Num
	away     int8
	dasher   PlayerID
	target   Target
}

// runDashes finds every hit before it deals any, so that seat order decides
// nothing and two brawlers who hit each other are both pushed.
func runDashes(f *Frame) {
	if !f.mode.Dash {
		return
	}
	f.knocks = f.knocks[:0]
	for _, a := range f.living {
		switch d := &a.Dash; {
		case d.Windup.JustEnded(f.Tick):
			dash(f, a)
		case d.Active.Running(f.Tick):
			findTargets(f, a)
		case d.Ready(f.Tick):
			charge(f, a)
		}
	}
	for _, k := range f.knocks {
		if k.target.IsBrawler() {
			stopDasher(&f.actors[k.dasher])
		}
	}
	for _, k := range f.knocks {
		applyKnock(f, k)
	}
}

func charge(f *Frame, a *actor) {
	d, spec := &a.Dash, &a.character.Dash
	switch {
	case a.held.Has(Cancel | Absent):
		d.Charge = 0
	case a.held.Has(Dash):
		d.Charge = min(d.Charge+1, spec.Charge)
		a.Shield = 0
	case d.Charge > 0:
		*d = DashState{
			Strength: max(fixed.Ratio(d.Charge, spec.Charge), spec.LeastStrength),
			Windup:   f.Tick.After(spec.Delay),
			Cooldown: f.Tick.After(spec.Cooldown),
		}
	}
}

func dash(f *Frame, a *actor) {
	spec, ahead := &a.character.Dash, a.ahead()
	a.Dash.Active = f.Tick.After(spec.Active)
	a.push(ahead.Scale(spec.Impulse.Mul(a.Dash.Strength)))
	a.OwnDrift = true
	f.EmitFor(a.id, Event{Type: Dashed, Pos: a.body.Pos, Dir: ahead, Power: a.Dash.Strength})
}

func (b *Brawler) ahead() fixed.Vec { return fixed.Vec{X: fixed.Int(b.Facing)} }

func (s *Sim) hitShape(w *World, p PlayerID) phys.Placed {
	centre := w.Body(p).Pos.Add(w.Brawlers[p].ahead().Scale(s.Character(p).Dash.Reach))
	return phys.Placed{Shape: &s.seats[p].hitShape, Pos: centre, Rot: upright()}
}

func findTargets(f *Frame, a *actor) {
	shape := f.hitShape(f.World, a.id)
	for _, t := range f.movable {
		body := &f.Bodies[t]
		ally := t.IsBrawler() && a.side.Has(PlayerID(t))
		underfoot := t.IsMapBody() && a.Grounded && a.Under == t
		if ally || underfoot || a.Dash.Struck.has(t) || !shape.Overlaps(f.space.Place(body)) {
			continue
		}
		f.solver.Index(f.physics()) // only now, since most ticks find nobody
		if !f.inSight(a.body.Pos, f.space.Place(body).Nearest(a.body.Pos), body) {
			continue
		}
		away := int8((body.Pos.X - a.body.Pos.X).Sign())
		if away == 0 {
			away = a.Facing
		}
		a.Dash.Struck.add(t)
		f.knocks = append(f.knocks, knock{strength: a.Dash.Strength, away: away, dasher: a.id, target: t})
	}
}

// stopDasher stops a dasher who has connected.
func stopDasher(a *actor) {
	a.body.Vel = a.body.Vel.Sub(a.Ground.Along.Scale(a.speed(a.body.Vel)))
	a.Drift = 0
}

// knock is what a dash of some strength deals in a direction.
func (d *DashSpec) knock(away fixed.Vec, strength fixed.Num) (impulse fixed.Vec, stun Ticks) {
	return away.Scale(d.Knockback.Mul(strength)), d.Stun.Scaled(strength)
}

func applyKnock(f *Frame, k knock) {
	spec, body := &f.Character(k.dasher).Dash, &f.Bodies[k.target]
	away := fixed.Vec{X: fixed.Int(k.away)}
	hit := Hit{Cause: Cause{By: k.dasher, DamageType: ByDash}, At: body.Pos}
	hit.Impulse, hit.Stun = spec.knock(away, k.strength)
	if !f.ApplyHit(k.target, hit) {
		return
	}
	victim := Nobody
	if k.target.IsBrawler() {
		victim = PlayerID(k.target)
		a := &f.actors[victim]
		a.AirJumps, a.Coyote, a.OwnDrift, a.KnockedAt = 0, 0, false, body.Pos.X
		a.Spent.Jet = a.character.Jet.Time
	} else {
		prop := f.Prop(k.target)
		prop.Knock = k.strength.Mul(spec.PropShare)
	}
	f.Emit(Event{
		Type: Knocked, Player: k.dasher, Other: victim, DamageType: ByDash,
		Pos: f.space.Place(body).Nearest(f.Bodies[k.dasher].Pos), Dir: away, Power: k.strength,
	})
}
