package sim_test

import (
	"testing"

	"ringout/sim"
)

func ladder(names ...string) option {
	return func(p *plan) {
		rules := sim.Ladder{Setback: true}
		for _, name := range names {
			rules.Weapons = append(rules.Weapons, sim.WeaponID(find(p.Weapons, name)))
		}
		m := p.rules()
		m.Rules, m.OneHit, m.Shield = rules, true, 0
	}
}

func TestEachKillClimbsTheLadderAndTheLastWins(t *testing.T) {
	m := play(t, 400, "10 0 fire\n150 0 fire\n300 0 fire", brawlersAt(0, 8),
		ladder("railgun", "shotgun", "machine-gun"))
	kills := m.events(sim.Killed)
	equal(t, "kills", len(kills), 3)
	for i, weapon := range []string{"railgun", "shotgun", "machine-gun"} {
		equal(t, "weapon before a kill", m.at(kills[i].tick-1, 0).weapon, weapon)
		equal(t, "marks", len(m.views[kills[i].tick-1].Zones), i/2)
	}
	m.wantTicks(sim.Promoted, kills[0].tick, kills[1].tick)
	equal(t, "the victim's weapon", m.at(149, 1).weapon, "railgun")
	m.wantTicks(sim.Ended, kills[2].tick)
	m.wantWinners(0)
	look := m.rules().Look()
	equal(t, "explanation", look.Explain(m.last().Reason), "First through every weapon")
}

func TestAFallCostsARungButNeverGoesBelowTheFirst(t *testing.T) {
	m := play(t, 600, "10 0 fire\n20-600 0 left", brawlersAt(0, 8), floor(-4, 12),
		ladder("railgun", "shotgun", "bazooka"))
	falls := m.events(sim.RangOut)
	between(t, "falls", float64(len(falls)), 2, 9)
	m.wantTicks(sim.Demoted, falls[0].tick)
	equal(t, "weapon", m.at(falls[1].tick-1, 0).weapon, "railgun")
	m.wantScores(0, 0)
	m.wantScoresAddUp()
}

func TestATeamSharesItsLadderWithALatecomer(t *testing.T) {
	m := play(t, 100, "10 0 fire\n1-50 3 absent", brawlersAt(0, 8, -20, -30), teams(1, 2, 1, 1),
		ladder("railgun", "shotgun", "bazooka"), func(p *plan) { p.Seats[3].Vacant = true })
	for p, weapon := range []string{"shotgun", "railgun", "shotgun", "shotgun"} {
		equal(t, "weapon", m.end(p).weapon, weapon)
	}
}
