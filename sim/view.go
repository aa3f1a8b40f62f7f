package sim

import "ringout/sim/fixed"

// View is what one tick looks like. With the Stage it is all that drawing,
// sound, traces and replays may know. Sim.FillView fills one, reusing its slices.
type View struct {
	Tick   Tick
	Clock  Ticks // until the bell
	Phase  Phase
	Reason Reason     // why it is Over
	Bounds fixed.Rect // closes in during sudden death

	Brawlers []BrawlerView // one for each seat
	Props    []PropView
	Bullets  []BulletView // by rising ID
	Machines []Pose       // one for each of the map's
	Pickups  []bool       // one for each of the map's: whether its weapon is there
	Stock    []WeaponID   // likewise: which weapon that is, or will be
	Zones    []Zone
	Events   []Event

	Bodies []BodyView // one for each of the map's
	Pieces []PieceView
	Joints []bool     // one for each of the map's: whether it holds
	Wear   []WearView // one for each of Stage.Breakables
}

// Phase is how far a match has come.
type Phase uint8

// The phases.
const (
	Playing  Phase = iota
	Overtime       // sudden death
	Over
)

// Pose is where something is and how it is turned.
type Pose struct {
	Pos   fixed.Vec
	Angle fixed.Angle
}

// Status is whether a player has a brawler in the arena and, if not, why.
type Status uint8

// The statuses.
const (
	Vacant Status = iota // the seat has never been taken
	Alive
	Dead    // and waiting to respawn
	Out     // dead for good
	Removed // for being absent
)

// BrawlerView is one seat: its brawler, if Status is Alive, and its standing.
// Fractions run from 0 to 1.
type BrawlerView struct {
	Player PlayerID
	Status Status
	Life   uint16 // changes at each respawn: never interpolate across two lives

	Pos, Vel fixed.Vec // of the centre
	Grip     fixed.Vec // shots leave on the line from here along Aim
	Aim      fixed.Angle
	Facing   int8 // -1 or 1
	Move     Axis
	Grounded bool
	Dashing  bool // from the impulse until it stops hitting
	Stunned  bool
	Launched bool // for as long as the launch stuns it
	Parrying bool
	OnIce    bool
	OnBelt   bool
	Stance   Stance
	WallSide int8 // of its wall or ledge, in a stance that has one

	Health    fixed.Num
	Shield    fixed.Num // fraction left
	Charge    fixed.Num // fraction built; kept from the release until the dash ends
	DashReady fixed.Num // fraction of the cooldown that has passed
	Grenade   fixed.Num // likewise
	Respawn   Ticks     // until a Dead brawler returns

	Slots   [MaxSlots]SlotView
	Carried uint8 // how many slots are in use: none in a mode without guns
	Current uint8
	Trigger fixed.Num // fraction of charge or spin of the weapon in hand
	Holding EntityID  // the prop that it has lifted, or 0

	Score int32
	Lives int32 // 0 in a mode without lives
	Rank  uint8 // of the player's side, from 1; ties share one
	Won   bool
	Stats Stats

	Cloud CloudView // while the player is Out, in a mode that has them
}

// Cracked reports whether the brawler lives at zero health, so that a hit launches it.
func (b *BrawlerView) Cracked() bool { return b.Status == Alive && b.Health == 0 }

// Skidding reports whether the brawler slides on ice, other than the way that it steers.
func (b *BrawlerView) Skidding() bool {
	return b.OnIce && b.Vel.X.Abs() > 2*fixed.One && b.Vel.X.Sign() != fixed.Num(b.Move).Sign()
}

// Earned is the part of Score that is the player's own doing.
func (b *BrawlerView) Earned() int32 { return b.Score - b.Stats.Awarded }

// SlotView is one carried weapon.
type SlotView struct {
	Weapon WeaponID
	Ammo   int16
	Locked bool // emptied, and unable to fire until full
}

// EntityID names a prop or a bullet. None is used twice in a match.
type EntityID uint32

// PropView is one prop.
type PropView struct {
	Pose
	Vel    fixed.Vec
	ID     EntityID
	Kind   PropKindID
	Lit    bool     // about to burst
	Sender PlayerID // whose dash it carries, or Nobody
}

// BulletView is one bullet or grenade.
type BulletView struct {
	Pos, Vel fixed.Vec
	ID       EntityID
	Fuse     Ticks // left; zero without one
	Kind     BulletID
	Owner    PlayerID
	Stuck    bool
	Active   bool // armed, locked on or turned back, as its flight has it
}

// CopyFrom makes v equal to from, reusing v's own slices.
func (v *View) CopyFrom(from *View) {
	*v = View{
		Tick: from.Tick, Clock: from.Clock, Phase: from.Phase, Reason: from.Reason, Bounds: from.Bounds,
		Brawlers: append(v.Brawlers[:0], from.Brawlers...),
		Props:    append(v.Props[:0], from.Props...),
		Bullets:  append(v.Bullets[:0], from.Bullets...),
		Machines: append(v.Machines[:0], from.Machines...),
		Pickups:  append(v.Pickups[:0], from.Pickups...),
		Stock:    append(v.Stock[:0], from.Stock...),
		Zones:    append(v.Zones[:0], from.Zones...),
		Events:   append(v.Events[:0], from.Events...),
		Bodies:   append(v.Bodies[:0], from.Bodies...),
		Pieces:   append(v.Pieces[:0], from.Pieces...),
		Joints:   append(v.Joints[:0], from.Joints...),
		Wear:     append(v.Wear[:0], from.Wear...),
	}
}
