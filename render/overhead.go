package render

import (
	"math"
	"slices"

	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// The bars' heights over a brawler, in units of overheadScale.
const healthBarRise, ammoBarRise = 0.24, 0.07

// overheadScale is the pixels a unit of what floats over heads, which stays readable from afar.
func (s paneRenderer) overheadScale() float64 { return max(s.unit, 27*s.layout.Unit) }

// overhead is the pixel some way above a brawler's hat, in units of overheadScale.
func (s paneRenderer) overhead(b *sim.BrawlerView, anim *animator, rise float64) geom.Vec {
	top := geom.V(0, s.halfHeight(b.Player)+0.5*s.stature(b.Player)+1.1*anim.canopy)
	return s.world.Point(anim.drawn.Add(top)).Sub(geom.V(0, rise*s.overheadScale()))
}

func (s paneRenderer) drawBars(b *sim.BrawlerView, anim *animator) {
	full := max(s.stage.Seats[b.Player].Health.Float(), 1)
	if b.Cracked() {
		s.drawCrackedBar(s.overhead(b, anim, healthBarRise))
	} else if health := b.Health.Float() / full; health < 1 {
		low := paint.Coral.Mix(paint.Gold, geom.Ramp(health, 0.25, 0.45))
		colour := low.Mix(paint.Mint, geom.Ramp(health, 0.5, 0.7))
		s.drawBar(s.overhead(b, anim, healthBarRise), 0.12, health, anim.health/full, colour)
	}
	if slot, armed := s.held(b); armed {
		if ammo := float64(slot.Ammo) / float64(s.stage.WeaponOf(b.Player, slot.Weapon).Ammo); ammo < 1 {
			colour := paint.Hex(0xFFE9B0)
			if slot.Locked {
				colour = paint.Coral
			}
			s.drawBar(s.overhead(b, anim, ammoBarRise), 0.06, ammo, 0, colour)
		}
	}
}

// drawCrackedBar is the health bar at zero: snapped in two, and throbbing.
func (s paneRenderer) drawCrackedBar(centre geom.Vec) {
	scale := s.overheadScale()
	colour := paint.Coral.Mix(paint.White, s.Flash*(0.3+0.3*math.Sin(s.now*12)))
	for _, side := range [...]float64{-1, 1} {
		inner := centre.Add(geom.V(0.2*side, 0.03).Scale(scale))
		outer := centre.Add(geom.V(0.6*side, -0.08).Scale(scale))
		s.c.Stroke(inner, outer, 0.2*scale, paint.Ink)
		s.c.Stroke(inner.Lerp(outer, 0.1), inner.Lerp(outer, 0.9), 0.12*scale, colour)
	}
}

// drawCrackedSign is a pass of its own, since strokes and sprites cannot share a draw call.
func (s paneRenderer) drawCrackedSign(b *sim.BrawlerView, anim *animator) {
	if b.Cracked() {
		s.drawSymbol(art.Split, geom.Upright(s.overhead(b, anim, healthBarRise), 0.24*s.overheadScale()), paint.Gold)
	}
}

// drawBar fills a share of a bar, and shows in white what was there a moment ago.
func (s paneRenderer) drawBar(centre geom.Vec, height, share, was float64, colour paint.Colour) {
	scale := s.overheadScale()
	half, edge := geom.V(0.55*scale, 0), 0.04*scale
	left, right := centre.Sub(half), centre.Add(half)
	s.c.Stroke(left.Sub(geom.V(edge, 0)), right.Add(geom.V(edge, 0)), height*scale+2*edge, paint.Ink)
	if was > share {
		s.c.Stroke(left, left.Lerp(right, min(was, 1)), height*scale, paint.White)
	}
	s.c.Stroke(left, left.Lerp(right, max(share, 0)), height*scale, colour)
}

func (s paneRenderer) local(p sim.PlayerID) bool {
	for _, l := range s.Locals {
		if l.Player == p {
			return s.player == sim.Nobody || s.player == p
		}
	}
	return false
}

// drawName labels people who play from elsewhere.
func (s paneRenderer) drawName(b *sim.BrawlerView, anim *animator) {
	if seat := &s.stage.Seats[b.Player]; seat.Level != sim.Person || seat.Dummy || slices.Contains(s.locals, b.Player) {
		return
	}
	u := s.layout.Unit
	s.c.Text(s.hud.Name(b.Player), s.overhead(b, anim, 1.05).Sub(geom.V(0, 8*u)),
		paint.Style{Size: 14 * u, Colour: paint.White, Align: paint.Centre, MaxWidth: 120 * u, Outline: u})
}

// drawBadge puts a seat's number over its head, or at the pane's edge while it is outside.
func (s paneRenderer) drawBadge(b *sim.BrawlerView, anim *animator) {
	badge, colour := s.sprites.badges[b.Player], s.sprites.brawlers[b.Player].Colour
	if at, outside := s.drawArrow(anim.drawn, colour); outside {
		away := s.world.Point(anim.drawn).Sub(at).Len() / s.unit
		s.c.Sprite(badge, geom.Upright(at, geom.Lerp(40, 28, geom.Ramp(away, 2, 20))*s.layout.Unit), paint.White)
		return
	}
	if s.stage.Seats[b.Player].Dummy {
		return
	}
	transform := geom.Upright(s.overhead(b, anim, 0.7), s.overheadScale())
	if s.local(b.Player) {
		// Its own player must find it at a glance, most of all on coming back.
		transform = transform.Move(geom.V(0, 0.22)).Scale(1.15 + 0.7*b.Shield.Float())
		s.drawSymbol(art.Pointer, transform.Move(geom.V(0, -0.32)).Turn(-math.Pi/2).Scale(0.2), paint.White)
	}
	s.c.Sprite(badge, transform, paint.White)
}
