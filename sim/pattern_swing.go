package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/part"
	"ringout/sim/phys"
)

func init() { part.Register[Pattern]("swing", Swing{}) }

// Swing is a melee attack on all that is in an arc, as far from the brawler's centre as
// the bullet's range. It sends a bullet at each, so any impact can be on a blade,
// and a swing is parried as a shot is.
type Swing struct {
	Angle fixed.Angle `toml:"angle" default:"60" range:"0,179" doc:"How far the arc reaches to each side"`
}

// Spawn implements Pattern.
func (s Swing) Spawn(f *Frame, shot Launch) {
	shot.Muzzle = shot.From
	arc := Sector{From: shot.From, Aim: shot.Aim, Angle: s.Angle, Reach: f.Catalog(shot.By).Bullets[shot.Kind].Range}
	for _, t := range f.Movable() {
		if t.IsBrawler() && f.Allies(shot.By, PlayerID(t)) || !f.Sees(arc, t) {
			continue
		}
		// Of two in line only the first gets a bullet, or it would be struck twice.
		for _, point := range [...]fixed.Vec{f.Bodies[t].Pos, f.NearestPoint(t, shot.From)} {
			aimed := shot
			aimed.Aim = point.Sub(shot.From).Angle()
			if firstInLine(f, aimed, arc.Reach) == t {
				f.Launch(aimed)
				break
			}
		}
	}
	if !firstInLine(f, shot, arc.Reach).Movable() {
		f.Launch(shot) // for the walls, and whatever else only a bullet finds
	}
}

// firstInLine is what a shot would strike within a distance. Nothing at all is Scenery too.
func firstInLine(f *Frame, shot Launch, reach fixed.Num) Target {
	var skip Targets
	skip.addBrawlers(f.seats[shot.By].side)
	to := shot.From.Add(shot.Aim.Dir().Scale(reach))
	if at, ok := f.Cast(shot.From, to, phys.Filter{Skip: skip[:], Inside: true}); ok {
		return at.Target
	}
	return Scenery
}

// Describe implements Describer.
func (s Swing) Describe(t *Traits) { t.Melee, t.Arc = true, s.Angle }
