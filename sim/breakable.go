package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// Wear is the state of one of Map.Breakables.
type Wear struct {
	Damage  fixed.Num // taken so far, up to its health
	Crumble Timer     // idle until it is stood on
	Regrow  Timer     // idle until it breaks; once ended, it waits for room
	Grown   Tick      // when it last came back
	By      PlayerID  // who last wore it down
	Spare   [3]byte   // in place of padding
}

const (
	// smashSpeed is the least speed of a collision that damages scenery. It is above a run.
	smashSpeed = 12 * fixed.One
	// mostSmashMass caps the mass in such damage, which is mass times speed.
	mostSmashMass = 10 * fixed.One
)

// Stands reports whether a solid, a machine, a body or a joint is still there.
func (s *Sim) Stands(w *World, f Feature) bool {
	switch f.Kind {
	case SolidFeature:
		return !phys.BitSet(w.Off[:]).Has(int(s.feature(f).group()))
	case MachineFeature, BodyFeature:
		return w.Bodies[f.Target()].IsLive()
	case JointFeature:
		return !w.JointBroken(f.Index)
	}
	return true
}

// Crumbling reports whether a feature has been stood on and is about to break, and how soon.
func (s *Sim) Crumbling(w *World, f Feature) (left Ticks, crumbling bool) {
	i := s.feature(f).wear
	if i == noWear {
		return 0, false
	}
	return w.Wear[i].Crumble.Left(w.Tick), w.Wear[i].Crumble != 0
}

// wearDown damages a feature, if there is one and it has health. It breaks later in the tick, in breakScenery.
func wearDown(f *Frame, ft *feature, damage fixed.Num, by PlayerID) {
	if ft == nil || ft.Health == 0 || damage <= 0 {
		return
	}
	if wear := &f.Wear[ft.wear]; wear.Damage < ft.Health {
		wear.Damage, wear.By = min(wear.Damage+damage, ft.Health), by
	}
}

// startCrumbling starts the timer of a floor that a brawler stands on.
func startCrumbling(f *Frame, ft *feature, a *actor) {
	if wear := &f.Wear[ft.wear]; wear.Crumble == 0 && f.Phase != Over {
		wear.Crumble, wear.By = f.Tick.After(ft.Crumble), a.id
		f.EmitFor(a.id, Event{Type: Creaked, Pos: a.feet()})
	}
}

// smashScenery damages what was run into hard: by a dash, a launch, a pound or a heavy body, but not by a landing.
func smashScenery(f *Frame) {
	if len(f.breakables) == 0 {
		return
	}
	for _, touch := range f.touches {
		if touch.Approach >= smashSpeed {
			body, other := Target(touch.Body), targetOf(touch.Other)
			smash(f, f.featureOf(touch.Other), body, touch.Normal, touch.Approach)
			smash(f, f.featureAt(body), other, touch.Normal.Neg(), touch.Approach)
		}
	}
}

// smash damages a feature by what struck it along a normal.
func smash(f *Frame, ft *feature, with Target, normal fixed.Vec, speed fixed.Num) {
	if ft == nil || ft.Health == 0 {
		return
	}
	mass, by := mostSmashMass, Nobody
	if ft.Kind == BodyFeature {
		prop, kind := f.prop(ft.Target())
		mass, by = min(mass, kind.Mass), prop.Credit.at(f.Tick).By
	}
	switch {
	case with.IsBrawler():
		a := &f.actors[with]
		if normal.Y >= a.minGroundY && a.Stance != Pounding {
			return
		}
		mass, by = min(mass, a.character.Mass), a.id
		if a.Stun.Running(f.Tick) {
			by = a.Credit.at(f.Tick).By
		}
	case with.IsProp():
		prop, kind := f.prop(with)
		mass = min(mass, kind.Mass)
		if sender := prop.Credit.at(f.Tick).By; sender != Nobody {
			by = sender
		}
	}
	wearDown(f, ft, mass.Mul(speed), by)
}

// piercePlatforms damages the one-way platforms that a bullet enters between two points.
func piercePlatforms(f *Frame, b *Bullet, from, to fixed.Vec) {
	if f.KindOf(b).Gravity > 0 { // what falls lands on them
		return
	}
	damage, _ := f.Strength(b)
	for range maxBounces {
		hit, ok := f.platforms.Cast(from, to, phys.Filter{})
		if !ok {
			return
		}
		i, _ := hit.Collider.Static()
		if platform := f.ofPlatform[i]; f.Stands(f.World, platform.Feature) {
			wearDown(f, platform, damage, b.By)
			f.EmitFor(b.By, Event{Type: Sparked, Pos: hit.Point, Dir: hit.Normal})
		}
		from = hit.Point.Sub(hit.Normal.Scale(skin))
	}
}

// blastScenery damages the solids and machines that a blast can see. Bodies are struck as props are.
func blastScenery(f *Frame, e Explosion) {
	reach := fixed.Around(e.At, fixed.V(e.Radius, e.Radius))
	for _, ft := range f.breakables {
		if ft.Kind > MachineFeature || !f.Stands(f.World, ft.Feature) || !reach.Overlaps(f.areaOf(ft)) {
			continue
		}
		nearest := f.nearestOn(ft, e.At)
		toward, distance := nearest.Sub(e.At).Unit()
		distance = max(distance-2*skin, 0)
		if distance < e.Radius && f.lineOfSight(e.At, e.At.Add(toward.Scale(distance))) {
			wearDown(f, ft, e.Damage.Mul(fixed.One-distance.Div(e.Radius)), e.By)
		}
	}
}

// areaOf is the least rectangle around a solid, or a machine or body that stands.
func (f *Frame) areaOf(ft *feature) fixed.Rect {
	if ft.Kind == SolidFeature {
		return ft.bounds
	}
	return f.boundsOf(ft.Target())
}

func (f *Frame) nearestOn(ft *feature, to fixed.Vec) (nearest fixed.Vec) {
	if ft.Kind != SolidFeature {
		return f.NearestPoint(ft.Target(), to)
	}
	for i := range ft.statics {
		p := placeStatic(&ft.statics[i]).Nearest(to)
		if i == 0 || p.Sub(to).Len() < nearest.Sub(to).Len() {
			nearest = p
		}
	}
	return nearest
}

func placeStatic(s *phys.Static) phys.Placed {
	return phys.Placed{Shape: &s.Shape, Pos: s.Pos, Rot: s.Rot}
}

// breakScenery breaks what has run out of health or of time, and brings back what is due.
func breakScenery(f *Frame) {
	// Each body of an assembly has a timer, but until something changes they all get the same answer.
	var blocked [maxBodies]bool // by an assembly's first body
	for i, ft := range f.breakables {
		wear := &f.Wear[i]
		spent := ft.Health > 0 && wear.Damage >= ft.Health || wear.Crumble.elapsed(f.Tick)
		switch {
		case ft.Kind == JointFeature:
		case spent && f.Stands(f.World, ft.Feature):
			breakFeature(f, ft)
			clear(blocked[:])
		case !wear.Regrow.elapsed(f.Tick), ft.Kind == BodyFeature && blocked[ft.assembly.bodies[0].Index]:
		case regrow(f, ft):
			clear(blocked[:])
		case ft.Kind == BodyFeature:
			blocked[ft.assembly.bodies[0].Index] = true
		}
	}
}

func breakFeature(f *Frame, ft *feature) {
	wear, area := &f.Wear[ft.wear], f.areaOf(ft)
	f.EmitFor(wear.By, Event{Type: Broke, Pos: area.Centre(), Power: area.Size().Len() / 2})
	blameCollapse(f, area, Cause{By: wear.By, DamageType: ByCollapse})
	releaseJoints(f, ft.Feature, wear.By)
	scatterPieces(f, ft, wear.By)
	wear.Crumble = 0
	switch ft.Kind {
	case SolidFeature:
		phys.BitSet(f.Off[:]).Add(int(ft.group()))
		dropStuckBullets(f, ft)
	case MachineFeature:
		f.Bodies[ft.Target()] = phys.Body{}
	case BodyFeature:
		removeProp(f, ft.Target())
		startRegrowing(f, ft.assembly)
	}
	if ft.Regrow > 0 && wear.Regrow == 0 {
		wear.Regrow = f.Tick.After(ft.Regrow)
	}
}

// dropStuckBullets frees what was stuck to a solid that has gone.
func dropStuckBullets(f *Frame, solid *feature) {
	const reach = 4 * skin
	for i := range f.InFlight() {
		b := &f.Bullets[i]
		if b.Stuck && b.Host == (Ref{}) && solid.bounds.Grown(reach).Contains(b.Pos) {
			b.Stuck = !f.nearestOn(solid, b.Pos).Sub(b.Pos).Within(reach)
		}
	}
}
