package bot

import "ringout/sim"

// A look-ahead's budget is counted in ticks, never in time, so that one seed gives one match on
// any machine. A tick is weighed by what it holds; BenchmarkExperts says what the weights come to.
const (
	emptyWeight, brawlerWeight, bulletWeight = 24, 8, 1
	awakeWeight, asleepWeight                = 10, 1 // a body
	stackedWeight                            = 26    // one of the map's, awake, with its contacts and joints

	// frameWeight is what all of a match's experts may step in a frame. None takes over a third.
	frameWeight = 12000
	leastShares = 3

	// With fewer ticks a search would be out of date before it was done, so none is made.
	leastTicks, mostTicks sim.Ticks = 7, 40
)

// tickWeight estimates what it costs to step a world.
func tickWeight(w *sim.World) int {
	weight := emptyWeight + int(w.BulletCount)*bulletWeight
	bodies := w.UsedBodies()
	for i := range bodies {
		switch {
		case !bodies[i].IsLive():
		case sim.Target(i).IsBrawler():
			weight += brawlerWeight
		case w.Sleep[i].Asleep():
			weight += asleepWeight
		case sim.Target(i).IsMapBody():
			weight += stackedWeight
		default:
			weight += awakeWeight
		}
	}
	return weight
}

// tickBudget is how many ticks of some weight the bot may step in one frame.
func (b *bot) tickBudget(weight int) sim.Ticks {
	ticks := sim.Ticks(frameWeight / max(b.history.experts, leastShares) / weight)
	if ticks < leastTicks {
		return 0
	}
	return min(ticks, mostTicks)
}

// RolloutTicks is how many ticks a seat's bot has stepped in looking ahead.
func (c *Controller) RolloutTicks(seat sim.PlayerID) int64 { return c.bots[seat].rolloutTicks }
