package rollback_test

import (
	"flag"
	"testing"

	"ringout/sim"
	"ringout/sim/fixed"
)

var (
	matches = flag.Int("matches", 21, "how many matches TestRoughNetwork plays")
	seconds = flag.Int("seconds", 5, "how long each lasts before any sudden death")
)

// TestRoughNetwork plays bots through 150 ms, 30 ms of jitter each way, 10%
// loss, reordering and duplicates, on clocks that are up to 0.5% off.
func TestRoughNetwork(t *testing.T) {
	modes := []string{"rumble", "brawl", "deathmatch"}
	var inputs, late, worst int
	played := *matches
	if testing.Short() {
		played /= 3
	}
	for seed := range played {
		players := 2 + seed%7
		n := newNetwork(t, setupFor(modes[seed%len(modes)], uint64(seed), *seconds, players))
		for seat := range sim.PlayerID(players) {
			n.join(lossy, seat)
		}
		n.finish()

		ticks := int(n.server.World().Tick)
		for seat, c := range n.clients {
			if c.snapshots > 0 {
				t.Errorf("seed %d: player %d was restored %d times", seed, seat, c.snapshots)
			}
			if c.peer.Late()*100 >= ticks {
				t.Errorf("seed %d: %d of player %d's %d inputs were late", seed, c.peer.Late(), seat, ticks)
			}
			isAbsent := func(in []sim.Input, _ *sim.View) bool { return in[seat].Buttons.Has(sim.Absent) }
			if absent := n.firstTick(1, isAbsent); absent > 0 {
				t.Errorf("seed %d: player %d was absent on tick %d", seed, seat, absent)
			}
			inputs, late, worst = inputs+ticks, late+c.peer.Late(), max(worst, c.peer.Late()*10_000/ticks)
		}
	}
	t.Logf("%d matches: %d of %d inputs late, and %d in 10,000 for the worst player", played, late, inputs, worst)
}

func TestPayloadOfFourPlayersIsWithinBudget(t *testing.T) {
	for name, w := range map[string]conditions{"calm": nearby, "far": far, "rough": lossy} {
		n := newNetwork(t, setupFor("rumble", 1, 60, 4))
		for seat := range sim.PlayerID(4) {
			c := n.join(w, seat)
			// A mouse never rests.
			bot := c.play
			c.play = func(seat sim.PlayerID) sim.Input {
				in := bot(seat)
				in.Aim += fixed.Angle(n.rand.IntN(1000))
				return in
			}
		}
		n.untilTick(1)
		c, began := n.clients[0], n.now
		c.up.bytes, c.down.bytes = 0, 0
		n.untilTick(6 * sim.TickRate)
		up, down := micros(c.up.bytes)*8*second/(n.now-began), micros(c.down.bytes)*8*second/(n.now-began)
		t.Logf("%s: %d bit/s up, %d down", name, up, down)
		if up > 20_000 || down > 40_000 {
			t.Errorf("%s: %d bit/s up and %d down, want at most 20,000 and 40,000", name, up, down)
		}
	}
}
