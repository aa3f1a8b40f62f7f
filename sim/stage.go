package sim

import "ringout/sim/fixed"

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
