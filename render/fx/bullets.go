package fx

import (
	"math"

	"ringout/render/art"
	"ringout/render/geom"
	"ringout/render/paint"
	"ringout/sim"
)

// Flight is a bullet's way through one tick.
type Flight struct {
	sim.BulletView
	From   geom.Vec
	muzzle geom.Vec
	// Heading is where it points, which a stuck bullet keeps.
	Heading geom.Vec
	Age     sim.Ticks
}

// BulletStyleOf gives how a kind of bullet flies.
func (e *Effects) BulletStyleOf(owner sim.PlayerID, kind sim.BulletID) *art.BulletStyle {
	if int(kind) >= len(e.stage.Bullets) {
		return art.BulletStyleOf("")
	}
	return art.BulletStyleOf(e.stage.BulletOf(owner, kind).Look)
}

func (e *Effects) weaponStyle(owner sim.PlayerID, weapon sim.WeaponID) *art.BulletStyle {
	if int(weapon) >= len(e.stage.Weapons) {
		return art.BulletStyleOf("")
	}
	return e.BulletStyleOf(owner, e.stage.WeaponOf(owner, weapon).Bullet)
}

// followBullets lays each bullet's trail. A view holds only those still flying,
// so the last stretch of one that has struck, and the whole way of one that
// struck on the tick of its shot, are worked out from the events.
func (e *Effects) followBullets(after *sim.View) {
	e.claimed = append(e.claimed[:0], make([]bool, len(after.Events))...)
	old := e.Flights
	e.Flights, e.spare = e.spare[:0], old
	for _, b := range after.Bullets {
		for ; len(old) > 0 && old[0].ID < b.ID; old = old[1:] {
			e.endFlight(&old[0], after.Events)
		}
		f := Flight{BulletView: b, From: startOf(&b, after.Events), Heading: geom.Of(b.Vel).Unit()}
		f.muzzle = f.From
		if len(old) > 0 && old[0].ID == b.ID {
			f.From, f.muzzle, f.Age = geom.Of(old[0].Pos), old[0].muzzle, old[0].Age+1
			if b.Stuck {
				f.Heading = old[0].Heading
			}
			old = old[1:]
		}
		e.Flights = append(e.Flights, f)
		if !b.Stuck {
			e.addTrail(f.From, geom.Of(b.Pos), e.BulletStyleOf(b.Owner, b.Kind))
		}
	}
	for i := range old {
		e.endFlight(&old[i], after.Events)
	}
	for i := range after.Events {
		if shot := &after.Events[i]; shot.Type == sim.Shot {
			e.traceShot(shot, after.Events)
		}
	}
}

// startOf is where a new bullet came from.
func startOf(b *sim.BulletView, events []sim.Event) geom.Vec {
	for i := range events {
		if ev := &events[i]; (ev.Type == sim.Shot || ev.Type == sim.Thrown) && ev.Player == b.Owner {
			return geom.Of(ev.Pos)
		}
	}
	return geom.Of(b.Pos)
}

// strikes reports whether an event is a bullet of owner's striking something.
func strikes(ev *sim.Event, owner sim.PlayerID) bool {
	shot := ev.DamageType == sim.ByWeapon || ev.DamageType == sim.ByParry
	switch ev.Type {
	case sim.Struck:
		return ev.Other == owner && shot
	case sim.Sparked, sim.Blasted:
		return ev.Player == owner && shot
	}
	return ev.Type == sim.Deflected && ev.Other == owner
}

func (e *Effects) endFlight(f *Flight, events []sim.Event) {
	from, reach := geom.Of(f.Pos), geom.Of(f.Vel).Len()*Tick+0.5
	end := -1.0
	for i := range events {
		way := geom.Of(events[i].Pos).Sub(from)
		const behind, aside = 0.1, 0.3 // units by which a hit may lie off the bullet's way
		along := way.Dot(f.Heading)
		if strikes(&events[i], f.Owner) && along > -behind && along < reach && math.Abs(way.Cross(f.Heading)) < aside {
			e.claimed[i], end = true, max(end, along)
		}
	}
	if end > 0 {
		e.endTrail(f.muzzle, from, from.Add(f.Heading.Scale(end)), e.BulletStyleOf(f.Owner, f.Kind))
	}
}

func (e *Effects) traceInstantHits(shot *sim.Event, events []sim.Event) {
	const widest, farthest = 0.5, 1000 * Tick // the cosine of a spread; the fastest bullet's tick
	from, dir := geom.Of(shot.Pos), geom.Of(shot.Dir)
	for i := range events {
		way := geom.Of(events[i].Pos).Sub(from)
		if !e.claimed[i] && strikes(&events[i], shot.Player) && way.Unit().Dot(dir) > widest && way.Len() < farthest {
			e.endTrail(from, from, from.Add(way), e.weaponStyle(shot.Player, shot.Weapon))
		}
	}
}

// endTrail traces a bullet's last stretch. A rope is seen to snap taut.
func (e *Effects) endTrail(muzzle, from, to geom.Vec, look *art.BulletStyle) {
	e.addTrail(from, to, look)
	if look.Rope {
		e.streak(muzzle, to, 0.2, 0.25, paint.Ink)
		e.streak(muzzle, to, 0.11, 0.25, art.RopeColour)
	}
}

func (e *Effects) addTrail(from, to geom.Vec, look *art.BulletStyle) {
	if look.TrailSeconds == 0 || from == to {
		return
	}
	e.streak(from, to, look.TrailWidth, look.TrailSeconds, look.Colour)
	if look.Beam {
		e.streak(from, to, look.TrailWidth*0.4, look.TrailSeconds*0.8, paint.White)
		e.spray(2, from.Lerp(to, e.random(0, 1)), up, math.Pi, twinkle.tinted(look.Colour).scaled(0.6))
	}
	if look.Smoke {
		exhaust := dust.scaled(1.1)
		exhaust.speed = 1.5
		e.spray(1, from, up, math.Pi, exhaust)
	}
}
