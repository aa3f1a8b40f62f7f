package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/phys"
)

// RulesVersion changes whenever the same content and inputs would give another
// match. Replays and online peers compare it.
const RulesVersion = 13

// The capacities of a world. A full array refuses the newcomer, but for bullets: see bulletQuota.
const (
	MaxPlayers = 16
	MaxSlots   = 4
	MaxProps   = 64
	MaxBullets = 512

	mapSlots  = MaxMapBodies + MaxPieces
	maxBodies = MaxPlayers + MaxMachines + MaxProps + mapSlots

	baseContacts    = 256
	contactsPerBody = 3 // of the map's
)

// worldEdge is how far from the origin anything may be, which keeps squared distances from overflowing.
const worldEdge = 1000 * fixed.One

// World is all that changes in a match, as one plain value with no pointer and
// no padding: an assignment copies it, and the hash needs no list of fields.
// Only Sim writes to it.
type World struct {
	Rand          fixed.Rand
	Tick          Tick
	OvertimeTicks Ticks // of sudden death so far
	Spawner       Timer
	LastID        EntityID
	BulletCount   int16 // how many of Bullets are in use
	Phase         Phase
	HasOpponents  bool    // two sides have taken seats, so it is not practice
	EndedAt       Tick    // once Over
	Reason        Reason  // why it is Over
	NextPiece     uint8   // the slot, among those of pieces, that is taken next
	Spare         [2]byte // in place of padding
	Extent        Extent

	RulesMemory RulesMemory

	Players  [MaxPlayers]Player
	Brawlers [MaxPlayers]Brawler
	Clouds   [MaxPlayers]Cloud
	Pickups  [MaxPickups]Timer     // running while the weapon is gone
	Stock    [MaxPickups]WeaponID  // what waits at each pickup, or will
	Placed   [MaxPlacedProps]Timer // running while the prop is gone

	Broken [MaxJoints / 64]uint64       // a bit for each joint
	Off    [MaxBreakables/64 + 1]uint64 // a bit for each group of statics that is gone

	// Of these, only a part is in use: see spans.
	Props    [MaxProps + mapSlots]Prop // of the bodies from FirstProp on
	Bodies   [maxBodies]phys.Body      // brawlers, machines, props, the map's bodies, pieces
	Sleep    [maxBodies]phys.Sleep
	Anchors  [maxBodies]phys.Anchor
	Contacts [baseContacts + contactsPerBody*mapSlots]phys.Contact
	Wear     [MaxBreakables]Wear
	Bullets  [MaxBullets]Bullet
}

// Player is what a seat keeps from one life to the next.
type Player struct {
	Stats        Stats
	Score        int32
	Lives        int32
	Respawn      Timer
	EliminatedAt Tick
	Away         Ticks // absent ticks in a row
	Input        Input // the last one, from which presses are found
	Status       Status
	Fate         Fate
	Spare        [4]byte // in place of padding
}

// Fate is whether a player can still win.
type Fate uint8

// The fates.
const (
	Contending Fate = iota
	Eliminated
	Victor
)

// Brawler is one life of a player. Where it is, is in its body.
type Brawler struct {
	Health     fixed.Num
	Drift      fixed.Num // the part of its speed that came from a dash, a hit or a blast
	KnockedAt  fixed.Num // x when a dash last struck it
	LastShot   Instant
	LastPeriod fixed.Num // ticks between shots of the weapon that fired it
	DiveFrom   fixed.Num // y when its ground pound began
	Ledge      fixed.Vec // the corner that it hangs from
	Ground     Ground
	Dash       DashState
	Slots      [MaxSlots]Slot
	Credit     Credit // who gets its ring-out

	Shield, Stun, RegenDelay, Coyote, JumpBuffer, Grenade Timer

	Launch    Timer // running while it flies from a launch
	Respite   Timer // running while no light hit launches it
	PropHit   Timer // running while a prop has a part in its death
	Taunting  Timer // running while it cannot taunt again
	WallTouch Timer // ends on the tick after it last touched a wall
	HangTime  Ticks // on this ledge so far
	RunUp     Ticks // of running one way, toward a sprint
	Spent     AirSpent
	Under     Target // what it stands on
	Stance    Stance
	WallSide  int8    // of the wall or ledge that it last touched
	Spare     [5]byte // in place of padding

	AirJumps  int8
	SteepSide int8 // the side on which it touches scenery too steep to climb
	Facing    int8
	Current   uint8 // slot
	Grounded  bool
	Rising    bool // by its own jump, which letting go cuts short
	OwnDrift  bool // its drift is from its own dash
}

// Body is the body of a player's brawler.
func (w *World) Body(p PlayerID) *phys.Body { return &w.Bodies[p] }

// UsedBodies are the slots that this match can use, by Target. A free one is not Live.
func (w *World) UsedBodies() []phys.Body { return w.Bodies[:w.Extent.bodies()] }

// PropBodies are the bodies of the first MaxProps of Props, which leaves out the map's own.
func (w *World) PropBodies() []phys.Body { return w.Bodies[FirstProp:FirstMapBody] }

// Prop is what the rules keep of a target that IsProp.
func (w *World) Prop(t Target) *Prop { return &w.Props[t-FirstProp] }

// InFlight are the bullets in use, oldest first.
func (w *World) InFlight() []Bullet { return w.Bullets[:w.BulletCount] }

func (w *World) newID() EntityID {
	w.LastID++
	return w.LastID
}
