package render

import (
	"math"
	"slices"

	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// halfHeight is the distance from a brawler's centre to its head.
func (a *Arena) halfHeight(p sim.PlayerID) float64 {
	seat := &a.stage.Seats[p]
	return max(seat.Height/2, seat.Radius).Float()
}

// held is the weapon in a brawler's hands, if there is one.
func (a *Arena) held(b *sim.BrawlerView) (sim.SlotView, bool) {
	slot := b.Slots[b.Current%sim.MaxSlots]
	return slot, b.Carried > 0 && int(slot.Weapon) < len(a.stage.Weapons)
}

// grip is where a brawler's gun is held in this frame.
func (act *actor) grip(b *sim.BrawlerView) geom.Vec { return act.drawn.Add(geom.Of(b.Grip.Sub(b.Pos))) }

func (s shot) drawBrawler(b *sim.BrawlerView, act *actor) {
	outfit, facing := s.wardrobe.outfits[b.Player], math.Copysign(1, float64(b.Facing))
	pose, body := act.pose(b, &s.stage.Seats[b.Player], s.now)
	pose.Flash *= 0.3 + 0.7*s.Flash
	if slot, armed := s.held(b); armed {
		pose.Gun = s.wardrobe.guns[slot.Weapon]
		pose.Reach = geom.Clamp(s.stage.Weapons[slot.Weapon].Muzzle.X.Float(), 0.9, 1.5)
		pose.Aim -= 1.2 * math.Pow(fading(s.now, act.switched, 0.16), 2)
	}
	if b.Dashing {
		for i := 3.0; i > 0; i-- {
			behind := s.world.Move(geom.V(act.vel.X*-0.028*i, 0))
			s.c.Sprite(outfit.Ghost, behind.Holding(body), outfit.Colour.Fade(0.56-0.15*i))
		}
	}
	outfit.Draw(s.c, s.world.Holding(body), s.world.Move(act.grip(b)).Stretch(facing, 1), &pose)

	centre, reach := s.world.Move(act.drawn), s.halfHeight(b.Player)+0.5
	if s.rect.Has(centre.Origin) {
		s.inSight = append(s.inSight, centre.Origin)
	}
	if left := b.Shield.Float(); left > 0 {
		wobble := 0.025 * math.Sin(s.now*7)
		// It wavers before it goes.
		light := 1 - geom.Ramp(left, 0.3, 0.2)*(0.35+0.35*math.Sin(s.now*18))
		s.mark(art.Bubble, centre.Move(geom.V(0, 0.1)).Stretch(reach+wobble, reach-wobble), outfit.Colour.Mix(paint.White, 0.65).Fade(light))
	}
	if act.charge > 0 && !b.Dashing {
		for i := range 1 + int(act.charge*2) {
			ahead := reach + 0.42 + 0.3*float64(i) + 0.05*math.Sin(s.now*14-float64(i))
			s.mark(art.Chevron, centre.Stretch(facing, 1).Move(geom.V(ahead, 0)).Scale(0.34), s.chargeColour(b, act))
		}
	}
	if b.Stunned {
		for i := range 3 {
			orbit := geom.Polar(s.now*9+float64(i)*2.1, 1)
			s.mark(art.Twinkle, centre.Move(geom.V(orbit.X*0.65, reach-0.3+orbit.Y*0.16)).Scale(0.2), paint.Gold)
		}
	}
}

// chargeColour is the seat's, and pulses to white at full charge.
func (s shot) chargeColour(b *sim.BrawlerView, act *actor) paint.Colour {
	own := s.wardrobe.outfits[b.Player].Colour
	if act.charge < 1 {
		return own
	}
	return own.Mix(paint.White, 0.6+0.4*s.Flash*math.Cos((s.now-max(act.charged, 0))*17))
}

func (s shot) drawChargeRing(b *sim.BrawlerView, act *actor) {
	if act.charge == 0 || b.Dashing {
		return
	}
	centre, radius := s.world.Point(act.drawn), (s.halfHeight(b.Player)+0.48)*s.unit
	width, sweep := max(0.15*s.unit, 2), 2*math.Pi*act.charge*math.Copysign(1, float64(b.Facing))
	if act.charge < 1 {
		s.c.Arc(centre, radius, width*0.6, -math.Pi/2, sweep-math.Copysign(2*math.Pi, sweep), paint.White.Fade(0.28))
	}
	s.c.Arc(centre, radius, width*1.7, -math.Pi/2, sweep, paint.Ink.Fade(0.7))
	s.c.Arc(centre, radius, width, -math.Pi/2, sweep, s.chargeColour(b, act))
	if pulse := fading(s.now, act.charged, 0.3); pulse > 0 {
		s.c.Ring(centre, radius*(1.7-0.7*pulse*pulse), width*2*pulse, paint.White.Fade(pulse))
	}
}

// tagScale is the pixels a unit of what floats over heads, which stays readable from afar.
func (s shot) tagScale() float64 { return max(s.unit, 27*s.layout.Unit) }

// overhead is the pixel some way above a brawler's crest, in units of tagScale.
func (s shot) overhead(b *sim.BrawlerView, act *actor, rise float64) geom.Vec {
	return s.world.Point(act.drawn.Add(geom.V(0, s.halfHeight(b.Player)+0.5))).Sub(geom.V(0, rise*s.tagScale()))
}

func (s shot) drawBars(b *sim.BrawlerView, act *actor) {
	full := max(s.stage.Seats[b.Player].Health.Float(), 1)
	if health := b.Health.Float() / full; health < 1 {
		colour := paint.Coral.Mix(paint.Gold, geom.Ramp(health, 0.25, 0.45)).Mix(paint.Mint, geom.Ramp(health, 0.5, 0.7))
		s.drawBar(s.overhead(b, act, 0.24), 0.12, health, act.health/full, colour)
	}
	if slot, armed := s.held(b); armed {
		if ammo := float64(slot.Ammo) / float64(s.stage.Weapons[slot.Weapon].Ammo); ammo < 1 {
			colour := paint.Hex(0xFFE9B0)
			if slot.Locked {
				colour = paint.Coral
			}
			s.drawBar(s.overhead(b, act, 0.07), 0.06, ammo, 0, colour)
		}
	}
}

// drawBar fills a share of a bar, and shows in white what was there a moment ago.
func (s shot) drawBar(centre geom.Vec, height, share, was float64, colour paint.Colour) {
	scale := s.tagScale()
	half, edge := geom.V(0.55*scale, 0), 0.04*scale
	left, right := centre.Sub(half), centre.Add(half)
	s.c.Stroke(left.Sub(geom.V(edge, 0)), right.Add(geom.V(edge, 0)), height*scale+2*edge, paint.Ink)
	if was > share {
		s.c.Stroke(left, left.Lerp(right, min(was, 1)), height*scale, paint.White)
	}
	s.c.Stroke(left, left.Lerp(right, max(share, 0)), height*scale, colour)
}

func (s shot) local(p sim.PlayerID) bool {
	for _, l := range s.Locals {
		if l.Player == p {
			return s.player == sim.Nobody || s.player == p
		}
	}
	return false
}

// drawName labels people who play from elsewhere.
func (s shot) drawName(b *sim.BrawlerView, act *actor) {
	if s.stage.Seats[b.Player].Level != sim.Person || slices.Contains(s.locals, b.Player) || len(s.locals) == 0 {
		return
	}
	u := s.layout.Unit
	s.c.Text(s.hud.Name(b.Player), s.overhead(b, act, 1.05).Sub(geom.V(0, 8*u)),
		paint.Style{Size: 14 * u, Colour: paint.White, Align: paint.Centre, Most: 120 * u, Outline: u})
}

// drawBadge puts a seat's number over its head, or at the pane's edge while it is outside.
func (s shot) drawBadge(b *sim.BrawlerView, act *actor) {
	badge, colour := s.wardrobe.badges[b.Player], s.wardrobe.outfits[b.Player].Colour
	if at, outside := s.drawArrow(act.drawn, colour); outside {
		away := s.world.Point(act.drawn).Sub(at).Len() / s.unit
		s.c.Sprite(badge, geom.Upright(at, geom.Lerp(40, 28, geom.Ramp(away, 2, 20))*s.layout.Unit), paint.White)
		return
	}
	frame := geom.Upright(s.overhead(b, act, 0.7), s.tagScale())
	if s.local(b.Player) {
		// Its own player must find it at a glance, most of all on coming back.
		frame = frame.Move(geom.V(0, 0.22)).Scale(1.15 + 0.7*b.Shield.Float())
		s.mark(art.Pointer, frame.Move(geom.V(0, -0.32)).Turn(-math.Pi/2).Scale(0.2), paint.White)
	}
	s.c.Sprite(badge, frame, paint.White)
}

// drawArrow points from the pane's edge to a point outside it, and says where its sign goes.
func (s shot) drawArrow(to geom.Vec, colour paint.Colour) (sign geom.Vec, outside bool) {
	pixel, u := s.world.Point(to), s.layout.Unit
	if s.rect.Grow(0.3 * s.unit).Has(pixel) {
		return geom.Vec{}, false
	}
	sign = s.layout.Clear(s.rect.Grow(-28*u).Nearest(pixel), 16*u)
	s.mark(art.Pointer, geom.At(sign, u).Along(pixel.Sub(sign).Unit()).Move(geom.V(17, 0)).Scale(9), colour)
	return sign, true
}
