package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// Stage is what stays the same through a match, as it is drawn. It is plain
// data that a replay stores whole, so that watching needs no content or rules.
type Stage struct {
	Map     Map
	Mode    ModeLook
	Seats   []SeatLook
	Weapons []WeaponLook // by WeaponID
	Bullets []BulletLook // by BulletID
	Props   []PropLook   // by PropKindID
}

// ModeLook is what the HUD needs of a mode.
type ModeLook struct {
	Asset
	Length     Ticks
	Lives      int32
	Guns, Dash bool
}

// SeatLook is a seat, with the team that it really plays for, and its character's build.
type SeatLook struct {
	Seat
	Title          string // of the character
	Radius, Height fixed.Num
	Health         fixed.Num
}

// WeaponLook is how a weapon is shown.
type WeaponLook struct {
	Asset
	Look   string
	Muzzle fixed.Vec // from the grip, when aiming right
	Ammo   int32
	Bullet BulletID
}

// BulletLook is how a bullet is shown.
type BulletLook struct {
	Asset
	Look string
}

// PropLook is how a prop is shown.
type PropLook struct {
	Asset
	Look    string
	Outline Outline
}

// Outline is every point within Radius of a convex polygon, a line or a point.
type Outline struct {
	Points []fixed.Vec
	Radius fixed.Num
}

// Stage is what stays the same through the match, as it is drawn.
func (s *Sim) Stage() *Stage {
	c, m := s.content, s.mode
	stage := &Stage{Map: c.Map, Mode: ModeLook{Asset: m.Asset, Length: s.length, Lives: m.Lives, Guns: m.Guns, Dash: m.Dash}}
	for _, seat := range s.seats {
		ch := seat.character
		stage.Seats = append(stage.Seats, SeatLook{Seat: seat.Seat, Title: ch.Title, Radius: ch.Radius, Height: 2 * ch.HalfHeight(), Health: ch.Health.Full})
	}
	for _, w := range c.Weapons {
		stage.Weapons = append(stage.Weapons, WeaponLook{Asset: w.Asset, Look: w.Look, Muzzle: w.Muzzle, Ammo: w.Ammo, Bullet: w.Bullet})
	}
	for _, b := range c.Bullets {
		stage.Bullets = append(stage.Bullets, BulletLook{Asset: b.Asset, Look: b.Look})
	}
	for _, p := range c.Props {
		shape := p.Shape.Shape()
		stage.Props = append(stage.Props, PropLook{Asset: p.Asset, Look: p.Look, Outline: outline(phys.Placed{Shape: &shape, Rot: upright()})})
	}
	return stage
}

func outline(p phys.Placed) Outline {
	o := Outline{Radius: p.Shape.Radius}
	for _, point := range p.Shape.Points() {
		o.Points = append(o.Points, p.Pos.Add(point.Turn(p.Rot)))
	}
	return o
}
