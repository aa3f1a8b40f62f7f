package sim

import "ringout/sim/fixed"

// Explosion is area damage. Damage and Push are at its centre, and fall to nothing at Radius.
type Explosion struct {
	Cause
	At                   fixed.Vec
	Radius, Damage, Push fixed.Num
	SparesOwner          bool
}

// Explode strikes everything in reach and in sight, once each and whoever set
// it off too. It reports whether it reached another brawler.
func (f *Frame) Explode(e Explosion) (reached bool) {
	blasted := e.event(Blasted, e.By, Nobody, e.At)
	blasted.Power = e.Radius
	f.Emit(blasted)
	blastScenery(f, e)
	blastRopes(f, e)
	for _, t := range f.movable {
		body := &f.Bodies[t]
		if !body.IsLive() || e.SparesOwner && t == Target(e.By) {
			continue
		}
		nearest := f.space.Place(body).Nearest(e.At)
		// The skin that a bullet keeps must not cost a direct hit its full damage.
		distance := max(nearest.Sub(e.At).Len()-2*skin, 0)
		if distance >= e.Radius || !f.inSight(e.At, nearest, body) {
			continue
		}
		share := fixed.One - distance.Div(e.Radius)
		away, _ := body.Pos.Sub(e.At).Unit()
		impulse := away.Scale(e.Push.Mul(share))
		hit := Hit{Cause: e.Cause, At: nearest, Damage: e.Damage.Mul(share), Impulse: impulse}
		if f.ApplyHit(t, hit) && t.IsBrawler() && PlayerID(t) != e.By {
			reached = true
		}
	}
	return reached
}
