package sim

import "ringout/sim/fixed"

// Event is something that happened in a tick, for whoever draws, sounds or
// counts it. No rule depends on one. It is comparable, so a rollback can
// tell a repeat from a new one.
type Event struct {
	Pos        fixed.Vec
	Dir        fixed.Vec
	Power      fixed.Num
	Type       EventType
	Player     PlayerID // whom it is about, or Nobody
	Other      PlayerID // the other party, or Nobody
	DamageType DamageType
	Weapon     WeaponID // when DamageType is ByWeapon
	Team       Team     // whose flag it is about
	WithProp   bool     // of a death: a prop struck the victim within the time that earns credit
}

// IsDeath reports whether e is the end of Player's life: a kill or a ring-out.
func (e Event) IsDeath() bool { return e.Type == Killed || e.Type == RangOut }

// IsBurst reports whether e is the death of a launched brawler against a wall, whose normal is Dir.
func (e Event) IsBurst() bool { return e.Type == Killed && e.Power > 0 }

// IsSnap reports whether e is the breaking of a rope, a hinge or a weld.
func (e Event) IsSnap() bool { return e.Type == Broke && e.Power == 0 }

// InAir reports whether e is a jump from the air.
func (e Event) InAir() bool { return e.Type == Jumped && e.Power > 0 }

// IsAirDash reports whether e is a jump from the air that dashes along Dir.
func (e Event) IsAirDash() bool { return e.InAir() && e.Dir.X != 0 }

// IsGoal reports whether e is a goal, and not a point for the hill.
func (e Event) IsGoal() bool { return e.Type == Scored && e.Power > 0 }

// IsOwnGoal reports whether e is a goal that Other, of the other team, put in.
func (e Event) IsOwnGoal() bool { return e.IsGoal() && e.Other != e.Player && e.Other != Nobody }

// EventType says what happened. Replays store these numbers: add at the end.
type EventType uint8

// The types of event, and what their fields hold beside Player and Pos.
const (
	Jumped       EventType = iota // Pos: the feet; see InAir and IsAirDash
	Landed                        // Pos: the feet; Power: the speed of the fall
	Dashed                        // Dir; Power: the strength
	Knocked                       // a dash or its prop hits Other, Nobody for a prop; Dir; Power: the strength
	Shot                          // Pos: the muzzle; Dir; Weapon; Power: the boost
	Struck                        // Player is struck by Other; Dir; Power: the damage; DamageType
	Blasted                       // Power: the radius; DamageType
	Killed                        // Player is killed by Other; DamageType; see IsBurst
	RangOut                       // Player leaves the map, by Other's doing; Dir: inward from the edge; DamageType
	Respawned                     // Pos: the centre
	Left                          // an absent Player is removed
	Thrown                        // a grenade; Dir
	Sparked                       // a bullet strikes scenery or a prop; Dir: the normal; DamageType
	Bounced                       // a bullet bounces or sticks; Dir: the normal; Power: its speed; DamageType
	Deflected                     // Player's shield stops something; Dir
	Switched                      // Weapon
	Emptied                       // Weapon
	Reloaded                      // an emptied Weapon is full again
	PickedUp                      // Weapon
	PropSpawned                   // Pos
	Thudded                       // a prop collides; Power: the speed
	Scored                        // Player's side gets a point; Other: who sent the ball; see IsGoal
	HillMoved                     // Pos: its new centre
	SuddenDeath                   // the bell rings on a tie
	Ended                         // the match is over
	Cracked                       // Player is brought to zero health by Other, and lives; DamageType
	Launched                      // Player is launched by Other; Dir; Power: the speed; DamageType
	Parried                       // Player sends back Other's bullet; Dir; Power: its damage; DamageType: as fired
	Grabbed                       // Pos: the ledge's corner; Dir: toward it
	WallJumped                    // Pos: on the wall; Dir: away from it
	Pounded                       // Pos: the feet; Power: the radius of the shock wave
	Broke                         // by Player's doing, or Nobody's; Power: the radius of what broke; see IsSnap
	Regrew                        // Power: the radius of what came back
	Creaked                       // Player steps on a floor that will crumble; Pos: the feet
	Sprang                        // a spring throws Player, or a prop; Dir; Power: the speed
	Splashed                      // something falls into a liquid; Power: the speed; DamageType: ByHazard for lava
	Taunted                       // Pos: the centre
	Dropped                       // Player's cloud lets a prop go
	FlagTaken                     // Player takes a Team's flag
	FlagDropped                   // Player loses a Team's flag
	FlagReturned                  // a Team's flag goes home from Pos, by Player's touch or Nobody's
	FlagCaptured                  // Player brings a Team's flag to their own base
	Promoted                      // Player goes up the ladder, to Weapon
	Demoted                       // Player goes down it, to Weapon
)

// String is the type's name in a trace.
func (t EventType) String() string {
	names := [...]string{
		Jumped: "jump", Landed: "land", Dashed: "dash", Knocked: "knock", Shot: "shot", Struck: "hit",
		Blasted: "blast", Killed: "kill", RangOut: "ringout", Respawned: "respawn", Left: "leave",
		Thrown: "throw", Sparked: "spark", Bounced: "bounce", Deflected: "deflect", Switched: "switch",
		Emptied: "empty", Reloaded: "reload", PickedUp: "pickup", PropSpawned: "prop", Thudded: "thud",
		Scored: "score", HillMoved: "hill", SuddenDeath: "sudden-death", Ended: "end", Cracked: "crack",
		Launched: "launch", Parried: "parry", Grabbed: "grab", WallJumped: "wall-jump", Pounded: "pound",
		Broke: "break", Regrew: "regrow", Creaked: "creak", Sprang: "spring", Splashed: "splash", Taunted: "taunt",
		Dropped: "drop", FlagTaken: "flag-take", FlagDropped: "flag-drop", FlagReturned: "flag-return",
		FlagCaptured: "flag-capture", Promoted: "promote", Demoted: "demote",
	}
	return enumName(names[:], t)
}

// enumName allows for a number out of range, which a damaged replay may hold.
func enumName[T ~uint8](names []string, n T) string {
	if int(n) >= len(names) {
		return "unknown"
	}
	return names[n]
}
