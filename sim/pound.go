package sim

import "ringout/sim/fixed"

// PoundSpec is a ground pound: a dive that ends in a shock wave.
type PoundSpec struct {
	Speed  fixed.Num `toml:"speed" default:"0" range:"0,100" unit:"units/s" doc:"Speed of the dive that pressing down in the air starts; 0 for none"`
	Drop   fixed.Num `toml:"drop" default:"4" range:"0.1,100" unit:"units" doc:"Length of dive from which the shock wave has its full strength"`
	Radius fixed.Num `toml:"radius" default:"3" range:"0.1,100" unit:"units" doc:"Reach of the shock wave, which hits only in a mode with the dash"`
	Damage fixed.Num `toml:"damage" default:"15" range:"0,10000" doc:"Health that it takes"`
	Push   fixed.Vec `toml:"push" default:"[14, 20]" range:"0,500" doc:"Its impulse, outward and upward"`
}

func startsPound(a *actor) bool { return a.character.Pound.Speed > 0 && a.pressed.Has(Down) }

func pound(a *actor) {
	if a.Stance != Pounding {
		a.Stance, a.DiveFrom, a.Rising = Pounding, a.body.Pos.Y, false
	}
	a.body.Vel.Y, a.body.Gravity = -a.character.Pound.Speed, fixed.Vec{}
}

// shockWave is a pound that has landed.
type shockWave struct {
	at       fixed.Vec
	strength fixed.Num
	by       PlayerID
}

// landPounds finds every shock wave before it deals any, so that seat order decides nothing.
func landPounds(f *Frame) {
	var buffer [MaxPlayers]shockWave
	waves := buffer[:0]
	for _, a := range f.living {
		if a.Stance != Pounding || !a.Grounded {
			continue
		}
		spec := &a.character.Pound
		strength := (a.DiveFrom - a.body.Pos.Y).Clamp(0, spec.Drop).Div(spec.Drop)
		a.Stance = Free
		f.EmitFor(a.id, Event{Type: Pounded, Pos: a.feet(), Power: spec.Radius.Mul(strength), DamageType: ByPound})
		if f.mode.Dash {
			a.Shield = 0
			waves = append(waves, shockWave{at: a.body.Pos, strength: strength, by: a.id})
		}
	}
	for _, wave := range waves {
		wave.strike(f)
	}
}

func (w shockWave) strike(f *Frame) {
	spec := &f.Character(w.by).Pound
	for _, t := range f.movable {
		body := &f.Bodies[t]
		if t == Target(w.by) || !body.IsLive() {
			continue
		}
		nearest := f.space.Place(body).Nearest(w.at)
		if nearest.Sub(w.at).Len() >= spec.Radius.Mul(w.strength) || !f.inSight(w.at, nearest, body) {
			continue
		}
		push := fixed.V(spec.Push.X*(body.Pos.X-w.at.X).Sign(), spec.Push.Y)
		if t == f.actors[w.by].Under {
			push.Y = 0 // lifting what it stands on would be a way to fly
		}
		f.ApplyHit(t, Hit{
			Cause: Cause{By: w.by, DamageType: ByPound}, At: body.Pos,
			Impulse: push.Scale(w.strength), Damage: spec.Damage.Mul(w.strength),
		})
	}
}
