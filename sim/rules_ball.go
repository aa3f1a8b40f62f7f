package sim

import (
	"ringout/sim/fixed"
	"ringout/sim/part"
)

func init() { part.Register[Rules]("ball", Ball{}) }

// Ball scores for getting a ball into the other team's goal. Team 1 defends the
// left one. A map without goals gets them over its outermost spawn points.
type Ball struct {
	Points
	Prop  PropKindID `toml:"prop" doc:"What is played with"`
	Pause Ticks      `toml:"pause" range:"0.02,60" doc:"Time from a goal to the next ball"`
	Stale Ticks      `toml:"stale" range:"1,600" doc:"Time without a touch after which the ball is served again"`
}

type ballMemory struct {
	NextServe Timer
	Untouched Ticks
	Serves    uint32
}

// Play implements Rules.
func (r Ball) Play(f *Frame) { r.play(f) }

// PlayOvertime implements Rules: the next goal wins.
func (r Ball) PlayOvertime(f *Frame) {
	if scorer := r.play(f); scorer != Nobody {
		f.End(scorer, GoldenGoal)
	}
}

// play serves the ball or looks for a goal, and gives whoever got a point.
func (r Ball) play(f *Frame) PlayerID {
	memory := Memory[ballMemory](f.World)
	ball, sent := &f.Bodies[BallBody], f.Prop(BallBody).Credit
	if !ball.IsLive() {
		if !memory.NextServe.Running(f.Tick) {
			addProp(f, BallBody, r.Prop, r.serve(f, memory.Serves))
			memory.Serves, memory.Untouched = memory.Serves+1, 0
		}
		return Nobody
	}
	for _, team := range bothTeams() {
		if f.Entered(BallBody, f.Goal(team)) {
			scorer := scoreGoal(f, team.Rival(), sent.By, ball.Pos)
			removeProp(f, BallBody)
			memory.NextServe = f.Tick.After(r.Pause)
			return scorer
		}
	}
	memory.Untouched++
	if sent.Until == f.Tick.After(f.mode.Credit) { // a touch on this tick has just renewed the credit
		memory.Untouched = 0
	}
	if memory.Untouched >= r.Stale {
		removeProp(f, BallBody)
	}
	return Nobody
}

// scoreGoal gives a team its goal, and says whose score holds it: the sender's or,
// if none of the team sent it, its first seat's.
func scoreGoal(f *Frame, team Team, sender PlayerID, at fixed.Vec) PlayerID {
	scorer := Nobody
	for i := range f.seated() {
		if a := &f.actors[i]; a.Team == team && a.player.Status != Vacant && (scorer == Nobody || a.id == sender) {
			scorer = a.id
		}
	}
	if scorer == Nobody {
		return Nobody
	}
	p := &f.Players[scorer]
	p.Score++
	switch sender {
	case scorer:
		p.Stats.Goals++
	case Nobody:
		p.Stats.Awarded++
	default:
		p.Stats.Awarded++
		f.Players[sender].Stats.OwnGoals++
	}
	f.Emit(Event{Type: Scored, Player: scorer, Other: sender, Pos: at, Power: fixed.One})
	return scorer
}

// Describe implements Rules.
func (r Ball) Describe() Description {
	d := r.Points.Describe().with("goals", "+1 a goal", ScoreItem{StatGoals, 1}, ScoreItem{StatAwarded, 1})
	d.Tiebreak = "Next goal"
	return d
}

// NeedsTeams implements Rules: each goal is a team's.
func (Ball) NeedsTeams() bool { return true }

// Zones implements Rules.
func (Ball) Zones(s *Sim, _ *World, into []Zone) []Zone {
	for _, team := range bothTeams() {
		into = append(into, Zone{Area: s.Goal(team), Kind: GoalZone, Holder: Nobody, Team: team})
	}
	return into
}

// Task implements Rules.
func (Ball) Task(s *Sim, _ *World, p PlayerID) Task {
	team := s.Seat(p).Team
	return Task{Kind: Push, Body: BallBody, Area: s.Goal(team.Rival()), Home: s.Goal(team)}
}

func (r Ball) serve(f *Frame, serves uint32) fixed.Vec {
	m := &f.content.Map
	if len(m.Balls) > 0 {
		return m.Balls[serves%uint32(len(m.Balls))]
	}
	const drop = 4 * fixed.One
	spawns := f.spawnArea
	at := fixed.V(spawns.Centre().X, spawns.Max.Y+drop)
	for at.Y < m.Bounds.Max.Y && f.space.Overlaps(f.propAt(r.Prop, at)) {
		at.Y += fixed.One
	}
	return at
}
