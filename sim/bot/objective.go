package bot

import (
	"ringout/sim"
	"ringout/sim/fixed"
)

const leastHillStay, mostHillStay sim.Ticks = 20, 50 // at one place on it

// huntRange is how near a hunter comes before it fights as usual.
const huntRange = 7 * fixed.One

// doTask goes for what the mode asks, and reports false if that is to fight or something comes first.
func (b *bot) doTask() bool {
	switch b.task.Kind {
	case sim.Hold:
		return b.holdArea(b.task.Area)
	case sim.Touch:
		b.reach(b.task.Area.Centre())
		return true
	case sim.Push:
		return b.playBall()
	case sim.Hunt:
		return b.hunt()
	}
	return false
}

// matters reports whether the task makes an opponent, who is seen at a point, the one to fight.
func (b *bot) matters(p sim.PlayerID, at fixed.Vec) bool {
	return b.task.Quarry.Has(p) || b.task.Kind == sim.Hold && b.task.Area.Contains(at)
}

// reach heads for a point, and jumps for it if it hangs in the air.
func (b *bot) reach(point fixed.Vec) {
	b.headFor(point)
	d := point.Sub(b.body.Pos)
	if d.X.Abs() < 2*fixed.One && d.Y > b.character.HalfHeight() && b.segment.From == b.goal {
		b.hop(d.Y)
	}
}

// hunt closes on the nearest quarry, and lets no errand come between.
func (b *bot) hunt() bool {
	var nearest fixed.Vec
	least := fixed.MaxProduct
	for p := range b.seats() {
		if b.task.Quarry.Has(p) && b.noticed(p) && distance(b.body.Pos, b.seen(p).pos) < least {
			nearest = b.seen(p).pos
			least = distance(b.body.Pos, nearest)
		}
	}
	fighting := b.task.Quarry.Has(b.foe) && (b.tactic == duelling || b.tactic == rushing)
	if least == fixed.MaxProduct || fighting && least < huntRange && b.lineOfSight(b.body.Pos, nearest) {
		return false
	}
	b.headFor(nearest)
	return true
}

// holdArea paces about a hill, and reports false if something comes first.
func (b *bot) holdArea(hill fixed.Rect) bool {
	switch {
	case (b.tactic == fetching || b.tactic == roaming && b.foe != sim.Nobody) && !hill.Contains(b.body.Pos):
		return false
	case b.tactic == rushing && hill.Contains(b.foePos):
		return false
	case b.goalEnd.Running(b.now):
		return true
	}
	centre, width := hill.Centre(), hill.Size().X
	centre.X += side(centre.X-b.body.Pos.X) * b.rand.Between(width/8, width*3/8)
	b.headFor(centre)
	b.goalEnd = b.now.After(b.ticks(leastHillStay, mostHillStay))
	if d := hill.Min.Y - b.body.Pos.Y; d > 0 && b.segment.From.Floor == b.goal.Floor {
		b.hop(d + fixed.One) // it hangs in the air
	}
	return true
}
