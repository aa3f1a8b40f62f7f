package main

import (
	"image"
	"math"

	"ringout/assets"
	"ringout/render/geom"
	"ringout/scenes/studio"
	"ringout/sim"
)

// searched is how much of each match is searched.
const searched = 120 * sim.TickRate

// bestMoment plays a match with several seeds, and gives one that stands at the
// first tick of the liveliest stretch of a length. The pictures so stay good
// when the game is tuned.
func bestMoment(config studio.Config, screen image.Point, seeds uint64, length sim.Ticks) (*studio.Match, error) {
	library, err := assets.Load()
	if err != nil {
		return nil, err
	}
	start := func(seed uint64) (*studio.Match, error) {
		config.Seed = seed
		match, err := studio.Start(library, config)
		if err == nil {
			match.Screen = screen
		}
		return match, err
	}
	best, bestSeed, bestTick := math.Inf(-1), uint64(0), sim.Ticks(0)
	for seed := range seeds {
		match, err := start(seed)
		if err != nil {
			return nil, err
		}
		// An event shows for a few ticks, so over a long stretch it must count for more.
		rater := scorer{last: map[sim.EventType]sim.Tick{}, eventWeight: math.Pow(float64(length), 0.25)}
		sums := []float64{0}
		for tick := sim.Ticks(1); tick <= searched && match.View.Phase == sim.Playing; tick++ {
			match.Step()
			sums = append(sums, sums[tick-1]+rater.rate(match))
			if from := tick - length; from > 10*sim.TickRate && sums[tick]-sums[from] > best {
				best, bestSeed, bestTick = sums[tick]-sums[from], seed, from+1
			}
		}
	}
	match, err := start(bestSeed)
	if err == nil {
		match.Play(bestTick)
	}
	return match, err
}

// scorer remembers when each kind of event last happened.
type scorer struct {
	last        map[sim.EventType]sim.Tick
	eventWeight float64
}

// eventScores say what an event adds to a picture, and in which ticks after it.
var eventScores = []struct {
	event    sim.EventType
	from, to sim.Tick
	worth    float64
}{
	{sim.Knocked, 3, 9, 5}, {sim.Blasted, 6, 11, 1.5}, {sim.Shot, 0, 1, 1},
	{sim.Struck, 0, 6, -0.5}, {sim.Killed, 0, 20, -0.2}, {sim.RangOut, 6, 24, 1},
}

// rate is how good a picture a match's present tick makes: much going on, seen
// from close by, with nobody hidden behind another.
func (c *scorer) rate(match *studio.Match) (score float64) {
	v := &match.View
	for _, ev := range v.Events {
		if ev.Type != sim.Knocked || ev.Other != sim.Nobody {
			c.last[ev.Type] = v.Tick
		}
	}
	for _, s := range eventScores {
		if age := v.Tick - c.last[s.event]; s.from <= age && age <= s.to {
			score += s.worth * c.eventWeight
		}
	}
	var fan float64
	for _, b := range v.Bullets {
		flown := geom.Of(b.Pos.Sub(v.Brawlers[b.Owner].Pos)).Len()
		if match.Sim.Stage().Bullets[b.Kind].Look == "pellet" && 4 < flown && flown < 9 {
			fan++
		}
	}
	score += 4 * geom.Ramp(fan, 1.5, 3)
	for p := range sim.PlayerID(len(v.Brawlers)) {
		at, alive := match.Arena.Brawler(p)
		if !alive {
			continue
		}
		score += 3
		for q := range p {
			if other, alive := match.Arena.Brawler(q); alive {
				score -= 6 * geom.Ramp(at.Sub(other).Len(), 3, 1.2)
			}
		}
	}
	screen := geom.Pixels(image.Rectangle{Max: match.Screen})
	seen := geom.Bound(match.Arena.ToWorld(0, screen.Min), match.Arena.ToWorld(0, screen.Max))
	busy := 0.5*float64(min(len(v.Bullets), 6)) + 0.4*float64(min(len(v.Props), 5))
	distant := 0.9*max(seen.H(), 18) + 0.4*math.Abs(seen.Centre().Y-1.5)
	return score + busy - distant
}
