// Package award gives each player a title for something that they really did. It reads
// only sim.Stats, so it is the same for a latecomer, after a reload and in a replay.
package award

import (
	"cmp"
	"fmt"
	"slices"

	"ringout/sim"
)

// Award is a title, and the deed that earned it.
type Award struct{ Title, Deed string }

// claim is one player's case for one kind of award.
type claim struct {
	player, kind int
	count        int32
	leads        bool // nobody else has as many
	merit        int64
}

// Give returns one award for each of the players. No two have the same title, unless
// there is no way to give them all different ones that are true.
func Give(mode *sim.ModeLook, players []sim.Stats) []Award {
	m := matching{claims: claimsOf(mode, players), won: make([]*claim, len(players))}
	// Greedy first, so that the best stories are told.
	for i := range m.claims {
		if c := &m.claims[i]; m.won[c.player] == nil && m.holder[c.kind] == nil {
			m.grant(c)
		}
	}
	for player := range players {
		if m.won[player] == nil {
			m.augment(player, new([len(kinds)]bool))
		}
	}
	awards := make([]Award, len(players))
	for player, c := range m.won {
		if c == nil { // it shares the best that it has a claim to
			c = &m.claims[slices.IndexFunc(m.claims, func(c claim) bool { return c.player == player })]
		}
		awards[player] = c.award()
	}
	return awards
}

// claimsOf lists all that is true of each player, the most remarkable first.
func claimsOf(mode *sim.ModeLook, players []sim.Stats) (claims []claim) {
	const whole, leadBonus = 100, 1_000_000
	counts := make([]int32, len(players))
	for k, kind := range kinds {
		for player := range players {
			counts[player] = kind.count(&record{&players[player], mode})
		}
		for player, count := range counts {
			if count <= 0 {
				continue
			}
			c := claim{player: player, kind: k, count: count, leads: leads(counts, player)}
			c.merit = kind.interest * whole * int64(count) / int64(slices.Max(counts))
			if c.leads {
				c.merit += leadBonus
			}
			claims = append(claims, c)
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(b.merit, a.merit) })
	return claims
}

func leads(counts []int32, player int) bool {
	for other, count := range counts {
		if other != player && count >= counts[player] {
			return false
		}
	}
	return len(counts) > 1
}

func (c *claim) award() Award {
	kind := kinds[c.kind]
	switch {
	case kind.fact != "":
		return Award{kind.title, kind.fact}
	case c.count == 1:
		return Award{kind.title, "1 " + kind.one}
	case c.leads:
		return Award{kind.title, fmt.Sprintf("Most %s: %d", kind.many, c.count)}
	}
	return Award{kind.title, fmt.Sprintf("%d %s", c.count, kind.many)}
}

// matching is a bipartite matching of players to kinds.
type matching struct {
	claims []claim
	won    []*claim           // by player
	holder [len(kinds)]*claim // by kind
}

func (m *matching) grant(c *claim) { m.won[c.player], m.holder[c.kind] = c, c }

// augment is a step of Kuhn's algorithm: it finds a player a kind, by moving its holder to another.
func (m *matching) augment(player int, visited *[len(kinds)]bool) bool {
	for i := range m.claims {
		c := &m.claims[i]
		if c.player != player || visited[c.kind] {
			continue
		}
		visited[c.kind] = true
		if held := m.holder[c.kind]; held == nil || m.augment(held.player, visited) {
			m.grant(c)
			return true
		}
	}
	return false
}
