package render

import (
	"math"

	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// What a weapon shows of its state: swings, charges and beams. All go by its WeaponLook's
// numbers, so that a mod's weapon has them whichever gun it looks like.

// weaponAnimation is when things last happened to a brawler's weapon, in seconds.
type weaponAnimation struct{ shot, pickedUp float64 }

func (w *weaponAnimation) onEvent(ev *sim.Event, now float64) {
	switch ev.Type {
	case sim.Shot:
		w.shot = now
	case sim.PickedUp, sim.Promoted:
		w.pickedUp = now
	case sim.Switched:
		w.shot, w.pickedUp = math.Inf(-1), math.Inf(-1)
	}
}

// A blow has struck by the time that it is shown, so the blade is quick, and its arc lingers.
const (
	swingSeconds    = 0.06
	arcSeconds      = 0.2
	recoverySeconds = 0.38
)

var sightColour = paint.Hex(0xFF4458)

// heldLook is the look of the weapon in a brawler's hands, or nil.
func (a *Arena) heldLook(b *sim.BrawlerView) *sim.WeaponLook {
	if slot, armed := a.held(b); armed {
		return a.stage.WeaponOf(b.Player, slot.Weapon)
	}
	return nil
}

func (a *Arena) ownerColour(p sim.PlayerID) paint.Colour {
	if !a.seated(p) {
		return paint.White
	}
	return a.sprites.brawlers[p].Colour
}

// muzzle is the transform at a brawler's muzzle, with x along its aim.
func (s paneRenderer) muzzle(b *sim.BrawlerView, anim *animator, w *sim.WeaponLook) geom.Transform {
	return s.world.Move(anim.grip(b)).Turn(anim.aim).Move(geom.V(w.Muzzle.X.Float(), 0))
}

// poseWeapon raises and swings a blade, and shakes what is wound up.
func (s paneRenderer) poseWeapon(pose *art.Pose, b *sim.BrawlerView, anim *animator, w *sim.WeaponLook) {
	level := b.Trigger.Float()
	pose.Aim += 0.025 * level * level * math.Sin(s.now*70)
	if !w.Melee {
		return
	}
	arc, since := w.Arc.Radians(), s.now-anim.weapon.shot
	raised := 0.55 + 1.7*geom.Smooth(level)
	swung := geom.Lerp(arc, -arc, geom.Ramp(since, 0, swingSeconds))
	pose.Aim += geom.Lerp(swung, raised, geom.Smooth(geom.Ramp(since, arcSeconds*0.7, recoverySeconds)))
	pose.Kick = 0
}

// drawWeaponReach draws, under the brawlers, where a weapon is about to strike or has just struck.
func (s paneRenderer) drawWeaponReach(b *sim.BrawlerView, anim *animator) {
	switch w := s.heldLook(b); {
	case w == nil:
	case w.Melee:
		s.drawSwing(b, anim, w)
	case b.Trigger == 0:
	case w.Lift > 0:
		s.drawTractorBeam(b, s.muzzle(b, anim, w), w.Lift.Float())
	case w.Charges:
		s.drawSightLine(b, anim, w)
	}
}

// drawSwing is a crescent as wide as the blow was. While one is charged, a thin line shows where it will fall.
func (s paneRenderer) drawSwing(b *sim.BrawlerView, anim *animator, w *sim.WeaponLook) {
	const segments = 16
	since, reach, arc := s.now-anim.weapon.shot, w.Reach.Float(), w.Arc.Radians()
	centre := s.world.Move(anim.drawn).Turn(anim.aim).Stretch(1, math.Copysign(1, float64(b.Facing)))
	own := s.ownerColour(b.Player)
	if level := b.Trigger.Float(); level > 0 {
		s.c.Arc(centre.Origin, reach*s.unit, 0.08*s.unit, -anim.aim-arc*level, 2*arc*level, own.Fade(0.4+0.5*level))
	}
	left := fading(s.now, anim.weapon.shot, arcSeconds)
	if left == 0 {
		return
	}
	swept := geom.Ramp(since, -swingSeconds/2, swingSeconds)
	edge := func(i int) (outer, inner geom.Vec, light float64) {
		t := float64(i) / segments
		angle, depth := arc*(1-2*t*swept), 0.5*left*math.Sin(math.Pi*t*math.Sqrt(t))
		outer, inner = centre.Point(geom.Polar(angle, reach)), centre.Point(geom.Polar(angle, reach*(1-depth)))
		return outer, inner, min(4*t*left, 1)
	}
	for i := range segments {
		outer, inner, light := edge(i)
		nextOuter, nextInner, nextLight := edge(i + 1)
		s.c.Quad([4]geom.Vec{outer, nextOuter, nextInner, inner}, [4]paint.Colour{
			paint.White.Fade(light), paint.White.Fade(nextLight), own.Fade(0.8 * nextLight), own.Fade(0.8 * light),
		})
		s.c.Line(paint.Endpoint{At: outer, Width: 0.1 * s.unit * light, Colour: paint.White.Fade(light)},
			paint.Endpoint{At: nextOuter, Width: 0.1 * s.unit * nextLight, Colour: paint.White.Fade(nextLight)})
	}
}

// drawSightLine gives a charged shot away as far as the first wall, and closes in as the charge builds.
func (s paneRenderer) drawSightLine(b *sim.BrawlerView, anim *animator, w *sim.WeaponLook) {
	const longest, widest = 26, 0.07 // units; radians
	muzzle, level := s.muzzle(b, anim, w), b.Trigger.Float()
	start := s.world.Local(muzzle.Origin)
	if s.scene.Raycast(anim.drawn, start) < 1 { // the muzzle is through a wall, and would fire into it
		return
	}
	line := func(angle, width float64, colour paint.Colour) {
		end := muzzle.Point(geom.Polar(angle, min(w.Reach.Float(), longest)))
		seen := s.scene.Raycast(start, s.world.Local(end))
		tip := paint.Endpoint{At: muzzle.Origin.Lerp(end, seen), Width: width * s.unit}
		tip.Colour = colour.Fade(geom.Lerp(1, 0.1, seen))
		s.c.Line(paint.Endpoint{At: muzzle.Origin, Width: tip.Width, Colour: colour}, tip)
	}
	if level < 1 {
		colour := sightColour.Mix(paint.White, 0.3).Fade(0.6 + 0.4*level)
		line(widest*(1-level), 0.06, colour)
		line(-widest*(1-level), 0.06, colour)
		return
	}
	line(0, 0.12, sightColour)
	line(0, 0.035, paint.White)
}

// drawTractorBeam is a cone while it searches, and strands round the prop once it has one.
func (s paneRenderer) drawTractorBeam(b *sim.BrawlerView, muzzle geom.Transform, reach float64) {
	colour := art.TractorColour
	for i, p := range s.after.Props {
		if p.ID != b.Holding || b.Holding == 0 {
			continue
		}
		const links = 10
		to := s.interpolated(s.props[i], p.Pose).Origin
		aside := to.Sub(muzzle.Origin).Unit().Perp().Scale(0.5 * s.unit)
		for strand := range 3 {
			point := func(link int) geom.Vec {
				t := float64(link) / links
				return muzzle.Origin.Lerp(to, t).Add(aside.Scale(t * math.Sin(t*5+s.now*14+float64(strand)*2.1)))
			}
			for link := range links {
				s.c.Stroke(point(link), point(link+1), 0.09*s.unit, colour.Mix(paint.White, 0.3*float64(strand)))
			}
		}
		s.c.Radial(to, 1.15*s.unit, colour.Fade(0.7), colour.Fade(0.2))
		for k := range 3 {
			s.c.Arc(to, 1.15*s.unit, 0.08*s.unit, s.now*5+float64(k)*2*math.Pi/3, 1.4, colour)
		}
		return
	}
	for i := range 5 {
		t := 1 - math.Mod(s.now*1.2+float64(i)/5, 1)
		heading := muzzle.X.Angle()
		s.c.Arc(muzzle.Origin, t*(reach-1)*s.unit, 0.11*s.unit, heading-0.45, 0.9, colour.Fade(0.8*(1-t)))
	}
}

// drawMuzzleCharge draws, over the gun, a light that swells with a charge or a whirl that quickens with a spin.
func (s paneRenderer) drawMuzzleCharge(b *sim.BrawlerView, anim *animator) {
	w, level := s.heldLook(b), b.Trigger.Float()
	if w == nil || level == 0 || w.Lift > 0 {
		return
	}
	at := s.muzzle(b, anim, w)
	if !w.Charges {
		for i := range 3 {
			size := (0.26 + 0.16*level) * (0.85 + 0.15*math.Sin(s.now*50+2*float64(i)))
			whirl := at.Move(geom.V(-0.1-0.2*float64(i), 0)).Turn(math.Pi / 2).Scale(size)
			s.drawSymbol(art.Hoop, whirl, paint.White.Mix(paint.Gold, level).Fade(min(2*level, 0.9)))
		}
		return
	}
	if w.Melee {
		pose := art.Pose{}
		s.poseWeapon(&pose, b, anim, w)
		at = s.world.Move(anim.grip(b)).Turn(anim.aim + pose.Aim*float64(b.Facing)).Move(geom.V(w.Muzzle.X.Float(), 0))
	}
	s.drawSymbol(art.Glow, at.Scale(0.3+0.7*level), sightColour.Mix(paint.Gold, level).Glow())
	if level == 1 {
		s.drawSymbol(art.Twinkle, at.Turn(s.now*4).Scale(0.45+0.08*s.Flash*math.Sin(s.now*20)), paint.White)
	}
}

// drawNewWeapon tells a player here what they have picked up, and how it is used.
func (s paneRenderer) drawNewWeapon(b *sim.BrawlerView, anim *animator) {
	const seconds = 2.4
	w, left := s.heldLook(b), fading(s.now, anim.weapon.pickedUp, seconds)
	if w == nil || left == 0 || !s.local(b.Player) {
		return
	}
	// Whole sizes that no zoom changes, or each frame would bake new letters.
	line := func(text string, rise, points float64, colour paint.Colour) {
		size := math.Round(points * s.layout.Unit)
		at, half := s.overhead(b, anim, rise), min(paint.Width(text, size)+size, s.rect.W())/2
		at.X = geom.Clamp(at.X, s.rect.Min.X+half, s.rect.Max.X-half)
		s.c.Text(text, at, paint.Style{
			Size: size, Colour: colour.Fade(min(6*left, 1)), Align: paint.Centre, Outline: s.layout.Unit,
			MaxWidth: s.rect.W() - size,
		})
	}
	line(w.Title, 2.35, 20, paint.Gold)
	line(w.About, 1.7, 13, paint.White)
}
