package render

import (
	"math"

	"ringout/render/art"
	"ringout/render/fx"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

func (a *Arena) bulletLook(f *fx.Flight) (look sim.BulletLook) {
	if int(f.Kind) < len(a.stage.Bullets) {
		return *a.stage.BulletOf(f.Owner, f.Kind)
	}
	return look
}

func (s paneRenderer) bulletAt(f *fx.Flight) geom.Vec { return f.From.Lerp(geom.Of(f.Pos), s.alpha) }

func (s paneRenderer) drawBullets() {
	for i := range s.effects.Flights {
		f := &s.effects.Flights[i]
		if int(f.Kind) >= len(s.stage.Bullets) {
			continue
		}
		look, age := s.effects.BulletStyleOf(f.Owner, f.Kind), (float64(f.Age)+s.alpha)*fx.Tick
		transform, tint := s.world.Move(s.bulletAt(f)).Along(f.Heading), paint.White
		switch {
		case look.Spin != 0 && !f.Stuck:
			transform = s.world.Move(s.bulletAt(f)).Turn(-look.Spin * age * math.Copysign(1, f.Heading.X))
		case look.Flame:
			transform, tint = s.flame(f, age)
		case look.Gust:
			transform, tint = transform.Scale(0.8+min(age*4, 1.2)), tint.Fade(max(1-age*2, 0.3))
		}
		// A fuse that is about to end throbs red.
		if f.Fuse > 0 && f.Fuse < 36 && look.Spin != 0 {
			throb := 0.5 + 0.5*math.Sin(float64(f.Fuse)*0.8)
			s.drawSymbol(art.Glow, transform.Scale(0.6+0.4*throb), paint.Coral.Fade(0.5+0.5*throb*s.Flash))
		}
		if look.Lamp && f.Active {
			s.drawBlink(f)
		}
		kind := s.stage.BulletOf(f.Owner, f.Kind)
		s.c.Sprite(s.cache.BulletOf(kind), transform.Scale(1+kind.Swell.Float()), tint)
		if look.Lamp {
			s.drawSymbol(art.Dot, transform.Scale(0.11), s.ownerColour(f.Owner))
		}
	}
}

func (s paneRenderer) drawRopes() {
	for i := range s.effects.Flights {
		f := &s.effects.Flights[i]
		tied := s.effects.BulletStyleOf(f.Owner, f.Kind).Rope || s.bulletLook(f).Rope
		if _, alive := s.Brawler(f.Owner); !alive || !tied {
			continue
		}
		anim := &s.animators[f.Owner]
		from := anim.grip(&s.after.Brawlers[f.Owner]).Add(geom.Polar(anim.aim, 0.7))
		to := s.bulletAt(f).Sub(f.Heading.Scale(0.6))
		slack := to.Sub(from).Unit().Perp().Scale(0.22)
		if f.Stuck {
			slack = geom.Vec{}
		}
		const links = 18
		point := func(i int) geom.Vec {
			t := float64(i) / links
			return s.world.Point(from.Lerp(to, t).Add(slack.Scale(math.Sin(t*math.Pi) * math.Sin(t*11-s.now*40))))
		}
		for i := range links {
			s.c.Stroke(point(i), point(i+1), 0.13*s.unit, paint.Ink)
			s.c.Stroke(point(i), point(i+1), 0.06*s.unit, art.RopeColour)
		}
	}
}

// drawFields marks how far a bullet harms around itself, with a rim of its owner's colour.
func (s paneRenderer) drawFields() {
	const smallest = 1.5 // under which the bullet's own picture covers it
	for i := range s.effects.Flights {
		f := &s.effects.Flights[i]
		radius := s.bulletLook(f).Field.Float()
		if radius == 0 {
			continue
		}
		at, colour := s.world.Point(s.bulletAt(f)), s.effects.BulletStyleOf(f.Owner, f.Kind).Colour
		if radius < smallest {
			s.c.Radial(at, radius*s.unit, s.ownerColour(f.Owner).Fade(0.55), paint.Colour{})
			continue
		}
		radius *= s.unit * geom.Ramp(float64(f.Age)+s.alpha, -2, 10)
		s.c.Radial(at, radius, colour.Fade(0.45), colour.Fade(0.08))
		s.c.Ring(at, radius, 0.06*s.unit, s.ownerColour(f.Owner).Fade(0.7))
		pale := colour.Mix(paint.White, 0.6)
		for k := range 9 {
			t := 1 - math.Mod(s.now*1.1+float64(k)/9, 1)
			s.c.Arc(at, t*radius, 0.1*s.unit, float64(k)*2.4-4*t, 1.1, pale.Fade(min(3*(1-t), 0.8)))
		}
	}
}

// flame is how a burning bullet is drawn: it swells and cools in the air, and stands up where it sticks.
func (s paneRenderer) flame(f *fx.Flight, age float64) (geom.Transform, paint.Colour) {
	at, phase := s.world.Move(s.bulletAt(f)), float64(f.ID)*2.4
	left := 1.0
	if f.Fuse > 0 {
		left = geom.Ramp(float64(f.Fuse)-s.alpha, 0, 14)
	}
	if s.bulletLook(f).Field == 0 {
		cooled := paint.White.Mix(paint.Hex(0xF05060), geom.Ramp(age, 0.1, 0.36))
		// The flames of one shot fly abreast, so each lags by its own share of the gap to the next shot's.
		lag := geom.Of(f.Vel).Scale(-min(age, 0.066) * math.Mod(float64(f.ID)*0.382, 1))
		at = at.Move(lag).Move(geom.V(0, 2*age*age)).Turn(phase + 5*age)
		return at.Scale(0.75 + 3.2*min(age, 0.5)), cooled.Fade(left)
	}
	if !f.Stuck {
		return at.Along(f.Heading.Perp()).Scale(0.6), paint.White
	}
	flicker := math.Sin(s.now*13 + phase)
	sway := 0.1 * math.Sin(s.now*7+phase)
	return at.Move(geom.V(0, -0.1)).Turn(sway).Stretch(left*(1.35-0.1*flicker), left*(1.25+0.2*flicker)), paint.White
}

// drawBlink warns, in its owner's colour, of a mine that is armed or a missile that has locked on.
func (s paneRenderer) drawBlink(f *fx.Flight) {
	blink := 0.5 + 0.5*s.Flash*math.Sin(s.now*8+float64(f.ID))
	at := s.world.Move(s.bulletAt(f)).Scale(0.7 + 0.4*blink)
	s.drawSymbol(art.Glow, at, s.ownerColour(f.Owner).Fade(0.4+0.6*blink).Glow())
}
