package render

import (
	"math"

	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// hillWarning is the ticks before a hill moves in which it flickers.
const hillWarning = 3 * sim.TickRate

// zoneColour is the colour of whoever has a zone.
func (s paneRenderer) zoneColour(z *sim.Zone) paint.Colour {
	switch {
	case z.Team != sim.NoTeam:
		return paint.Team(z.Team).Mix(paint.White, 0.15)
	case z.Contested:
		return paint.Coral.Mix(paint.White, 0.3+0.3*math.Sin(s.now*10))
	case !s.seated(z.Holder):
		return paint.Hex(0xFFF3C4)
	case s.stage.Seats[z.Holder].Team != sim.NoTeam:
		return paint.Team(s.stage.Seats[z.Holder].Team)
	}
	return s.sprites.brawlers[z.Holder].Colour
}

func (s paneRenderer) drawZones() {
	for i := range s.after.Zones {
		z := &s.after.Zones[i]
		r, colour := s.world.Bound(geom.RectOf(z.Area)), s.zoneColour(z)
		switch z.Kind {
		case sim.GoalZone:
			s.drawGoal(r, colour)
		case sim.BaseZone:
			s.drawHill(r, colour.Fade(0.8))
		case sim.LaterZone:
			s.drawLaterGate(r)
		case sim.LineZone:
			s.drawToppleLine(r)
		case sim.HillZone:
			if z.Moves > 0 && z.Moves < hillWarning {
				colour = colour.Fade(0.65 + 0.35*math.Sin(s.now*12))
			}
			s.drawHill(r, colour)
		}
	}
}

func (s paneRenderer) drawHill(r geom.Rect, colour paint.Colour) {
	s.c.Gradient(r, colour.Fade(0.06), colour.Fade(0.42))
	s.drawCorners(r, colour)
	for i := range min(int(r.W()/s.unit*2), 40) {
		rise := math.Mod(s.now*0.35+geom.Noise(i, 1), 1)
		s.c.SoftDot(r.At(geom.Noise(i, 2), 1-rise), 0.13*s.unit, colour.Fade(1-rise))
	}
}

func (s paneRenderer) drawCorners(r geom.Rect, colour paint.Colour) {
	corners := r.Corners()
	for i, corner := range corners {
		for _, next := range [...]geom.Vec{corners[(i+1)%4], corners[(i+3)%4]} {
			along := next.Sub(corner).Unit().Scale(s.unit)
			s.c.Stroke(corner.Sub(along.Scale(0.055)), corner.Add(along.Scale(0.7)), 0.11*s.unit, colour)
		}
	}
}

func (s paneRenderer) drawGoal(r geom.Rect, colour paint.Colour) {
	s.c.Rect(r, colour.Fade(0.22))
	cells := r.Size().Scale(1.6 / s.unit)
	across, down := math.Ceil(min(cells.X, 40)), math.Ceil(min(cells.Y, 40))
	net := paint.White.Fade(0.3)
	for i := 1.0; i < across; i++ {
		s.c.Stroke(r.At(i/across, 0), r.At(i/across, 1), 0.035*s.unit, net)
	}
	for i := 1.0; i < down; i++ {
		s.c.Stroke(r.At(0, i/down), r.At(1, i/down), 0.035*s.unit, net)
	}
	corners := r.Corners()
	for i, corner := range corners {
		s.c.Stroke(corner, corners[(i+1)%4], 0.1*s.unit, colour)
	}
}

// drawZoneEmblems crowns a hill, plants flags, and marks a goal or an empty base with its team's emblem.
func (s paneRenderer) drawZoneEmblems() {
	for i := range s.after.Zones {
		z := &s.after.Zones[i]
		area, bob := geom.RectOf(z.Area), geom.V(0, 0.1*math.Sin(s.now*2.5))
		switch {
		case z.Kind == sim.GoalZone, z.Kind == sim.BaseZone && z.Contested:
			s.c.Sprite(s.emblem(z.Team), s.world.Move(area.Centre()).Scale(1.7), paint.White.Fade(0.8))
		case z.Kind == sim.HillZone:
			s.drawSymbol(art.Crown, s.world.Move(area.At(0.5, 1).Add(bob)).Scale(0.55), s.zoneColour(z))
		case z.Kind == sim.TargetZone:
			s.drawTarget(area.Centre())
		case z.Kind == sim.FlagZone:
			s.drawFlag(i)
		case z.Kind == sim.MarkZone && s.seated(z.Holder):
			s.drawMark(z.Holder)
		}
	}
}

func (s paneRenderer) emblem(team sim.Team) *paint.Sprite {
	return s.cache.Badge(sim.Nobody, art.Skin{Team: team})
}

// drawMark rings a brawler whom everyone should watch, and crowns it.
func (s paneRenderer) drawMark(p sim.PlayerID) {
	anim := &s.animators[p]
	s.drawSymbol(art.Glow, s.world.Move(anim.drawn).Scale(2.2+0.2*math.Sin(s.now*6)), paint.Gold.Fade(0.7))
	over := s.overhead(&s.after.Brawlers[p], anim, 1.75)
	s.drawSymbol(art.Crown, geom.Upright(over, 0.42*s.overheadScale()), paint.Gold)
}
