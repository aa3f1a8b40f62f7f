package award

import (
	"slices"

	"ringout/sim"
)

// record is a player's figures, and the mode that gives its counters their meaning.
type record struct {
	*sim.Stats
	mode *sim.ModeLook
}

// kind is one award. A player has a claim to it if their count is above zero.
type kind struct {
	title     string
	one, many string // what is counted
	fact      string // in their place, for something that is simply so
	interest  int64  // which of two to give, from 1 to 100
	count     func(*record) int32
}

func counted(title, one, many string, interest int64, count func(*record) int32) kind {
	return kind{title: title, one: one, many: many, interest: interest, count: count}
}

func feat(f sim.Feat) func(*record) int32 {
	return func(r *record) int32 { return r.Feats[f] }
}

func stat(of sim.Stat) func(*record) int32 {
	return func(r *record) int32 { return r.Count(of) }
}

// never is the award for a count of zero. It must not be of a feat, which an older replay does not hold.
func never(title, fact string, interest int64, count func(*record) int32) kind {
	return kind{title: title, fact: fact, interest: interest, count: func(r *record) int32 {
		if count(r) == 0 {
			return 1
		}
		return 0
	}}
}

func deaths(r *record) int32    { return r.Deaths }
func ownGoals(r *record) int32  { return r.OwnGoals }
func knockouts(r *record) int32 { return r.Kills + r.RingOuts }

// counter counts what the mode's rules keep under a title, if they do.
func counter(title string) func(*record) int32 {
	return func(r *record) int32 {
		if i := slices.Index(r.mode.Counters, title); i >= 0 {
			return r.Counters[i]
		}
		return 0
	}
}

// ranks are those of a gun game that a player has gained, less those lost.
func ranks(r *record) int32 {
	if len(r.mode.Ladder) == 0 {
		return 0
	}
	return knockouts(r) - counter(sim.SetbacksTitle)(r)
}

// Everyone has either died or not, so everyone has a claim.
var kinds = [...]kind{
	counted("Striker", "goal", "goals", 100, stat(sim.StatGoals)),
	counted("Flag bearer", "capture", "captures", 100, counter(sim.CapturesTitle)),
	counted("Arms dealer", "rank gained", "ranks gained", 99, ranks),
	counted("Landlord", "hill point", "hill points", 98, stat(sim.StatHillPoints)),
	counted("Bouncer", "ring-out", "ring-outs", 95, stat(sim.StatRingOuts)),
	counted("Guard dog", "flag returned", "flags returned", 92, counter(sim.ReturnsTitle)),
	counted("Scrapper", "kill", "kills", 90, stat(sim.StatKills)),
	never("Untouchable", "Never went down", 88, deaths),
	counted("Double agent", "own goal", "own goals", 85, ownGoals),
	counted("Mirror", "parry", "parries", 80, feat(sim.FeatParry)),
	counted("Decorator", "wall smash", "wall smashes", 75, feat(sim.FeatBurst)),
	counted("Bowler", "prop hit", "prop hits", 70, feat(sim.FeatPropHit)),
	counted("Launch pad", "launch", "launches", 65, feat(sim.FeatLaunch)),
	counted("Bulldozer", "dash hit", "dash hits", 62, feat(sim.FeatKnock)),
	counted("Backslider", "rank lost", "ranks lost", 61, counter(sim.SetbacksTitle)),
	counted("Lemming", "own fall", "own falls", 60, stat(sim.StatFalls)),
	counted("Nutcracker", "crack", "cracks", 55, feat(sim.FeatCrack)),
	counted("Cliffhanger", "ledge grab", "ledge grabs", 50, feat(sim.FeatGrab)),
	counted("Loudmouth", "taunt", "taunts", 48, feat(sim.FeatTaunt)),
	counted("Frequent flyer", "flight", "flights", 45, feat(sim.FeatFlight)),
	counted("Magpie", "pickup", "pickups", 40, feat(sim.FeatPickup)),
	counted("Grenadier", "grenade", "grenades", 35, feat(sim.FeatGrenade)),
	counted("Gecko", "wall jump", "wall jumps", 30, feat(sim.FeatWallJump)),
	counted("Crash dummy", "death", "deaths", 25, deaths),
	counted("Live wire", "dash", "dashes", 20, feat(sim.FeatDash)),
	never("Gentle soul", "Knocked nobody out", 15, knockouts),
	counted("Pogo stick", "jump", "jumps", 10, feat(sim.FeatJump)),
}
