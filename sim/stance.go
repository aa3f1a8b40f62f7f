package sim

import "ringout/sim/fixed"

// Stance is a move that lasts, beyond running and jumping. Replays store these numbers: add at the end.
type Stance uint8

// The stances.
const (
	Free Stance = iota
	Hanging
	WallSliding
	Clinging
	Gliding
	Jetting
	Pounding
	Sprinting

	LastStance = Sprinting
)

// String is the stance's name in a trace.
func (s Stance) String() string {
	names := [...]string{
		Free: "free", Hanging: "hang", WallSliding: "slide", Clinging: "cling",
		Gliding: "glide", Jetting: "jet", Pounding: "pound", Sprinting: "sprint",
	}
	return enumName(names[:], s)
}

// AirSpent is what a brawler has used up since it last stood. Every move that
// holds it up draws on one of these, so no mix of traits stays aloft for ever.
type AirSpent struct {
	Jet, Cling       Ticks
	WallJumps, Grabs int16
}

// JetSpec is a jet pack.
type JetSpec struct {
	Time  Ticks     `toml:"time" default:"0" range:"0,60" doc:"How long holding jump lifts it, once its air jumps are spent"`
	Speed fixed.Num `toml:"speed" default:"7" range:"0,100" unit:"units/s" doc:"How fast the jet climbs"`
}

// SprintSpec is a run that picks up speed.
type SprintSpec struct {
	Boost fixed.Num `toml:"boost" default:"0" range:"0,50" unit:"units/s" doc:"Speed that a sprint adds to a run"`
	Delay Ticks     `toml:"delay" default:"0.4" range:"0.02,60" doc:"Time of running one way before it sprints"`
}

// airBrake is how much a jet, a glide or a wall changes a fall's speed in one tick.
const airBrake = 3 * fixed.One

// takeStance applies the one lasting move that the inputs ask for. The order of the cases is their priority.
func takeStance(f *Frame, a *actor) {
	c := a.character
	falling := a.body.Vel.Y <= 0
	onWall := falling && a.pressesWall(f.Tick)
	switch {
	case a.Grounded:
		a.Stance = Free
		if a.sprinting() {
			a.Stance = Sprinting
		}
	case a.Stance == Pounding || startsPound(a):
		pound(a)
	case onWall && a.Spent.Cling < c.Wall.Cling:
		a.Spent.Cling++
		a.brakeFall(Clinging, 0)
	case a.held.Has(Jump) && a.AirJumps == 0 && a.Spent.Jet < c.Jet.Time && a.body.Vel.Y <= c.Jet.Speed:
		a.Spent.Jet++
		a.Rising = false
		a.brakeFall(Jetting, -c.Jet.Speed)
	case onWall && c.Wall.Slide > 0:
		a.brakeFall(WallSliding, c.Wall.Slide)
	case falling && a.held.Has(Jump) && c.Jump.Glide > 0:
		a.brakeFall(Gliding, c.Jump.Glide)
	default:
		a.Stance = Free
	}
}

// brakeFall slows a fall toward a top speed, which for a climb is negative.
func (a *actor) brakeFall(stance Stance, fallSpeed fixed.Num) {
	move, body := &a.character.Move, a.body
	fallSpeed = min(fallSpeed, move.FallSpeed)
	a.Stance = stance
	if body.Vel.Y < -fallSpeed {
		body.Vel.Y = body.Vel.Y.Toward(-fallSpeed, airBrake)
	}
	body.Gravity = cappedGravity(body.Vel.Y, move.Gravity, fallSpeed)
}

func (a *actor) sprinting() bool {
	sprint := &a.character.Sprint
	return sprint.Boost > 0 && a.RunUp >= sprint.Delay
}

// runSpeed is the top speed of steering. own is the speed that steering has given so far.
func runSpeed(a *actor, own fixed.Num) fixed.Num {
	c := a.character
	switch forward := own * fixed.Num(a.move).Sign(); {
	case c.Sprint.Boost == 0 || forward <= c.Move.Speed/2:
		a.RunUp = 0
	case a.Grounded:
		a.RunUp = min(a.RunUp+1, c.Sprint.Delay)
	}
	if a.sprinting() {
		return c.Move.Speed + c.Sprint.Boost
	}
	return c.Move.Speed
}
